"""What `omino solve` tells the setter of a puzzle that is not unique."""

from omino.api.diagnose import Diagnosis, Repair
from omino.cli.terminal.printout import Printout
from omino.core.grid import Cell
from omino.core.words import counted, listed
from omino.diagnosis.ambiguity import Varying
from omino.diagnosis.conflicts import Conflict, is_too_large_to_read
from omino.diagnosis.partners import lone_clues_text
from omino.diagnosis.relaxations import Relaxation
from omino.diagnosis.typos import NO_TYPO, Typo

_LONGEST_LIST = 40
# A longer list would push the typos off the screen, and the grid marks its cells anyway.
_LONGEST_LIST_AFTER_TYPOS = 8


def fields(found: Diagnosis) -> dict[str, object]:
    """A record's added fields. Those that do not apply are None."""
    varying, repair, conflict = found.varying, found.repair, found.conflict
    has_faults = bool(varying or conflict)
    return {
        "varying": varying and vars(varying),
        "repair": repair
        and {
            "clues": repair.clues,
            "url": repair.puzzle.url,
            "answer": repair.answer,
            "minimal": repair.minimal,
        },
        "conflict": conflict
        and {
            "givens": [vars(given) for given in conflict.givens],
            "url": conflict.puzzle.url,
            "minimal": conflict.minimal,
        },
        "cut_short": found.cut_short,
        "typos": list(map(_with_url, found.typos)) if has_faults else None,
        "lone_clues": [vars(clue) for clue in found.lone_clues] or None,
        "relaxations": list(map(_with_url, found.relaxations)) or None,
    }


def _with_url(found: Typo | Relaxation) -> dict[str, object]:
    told = {name: value for name, value in vars(found).items() if name != "puzzle"}
    return told | {"url": found.puzzle.url}


def marked_cells(found: Diagnosis) -> set[Cell]:
    if found.conflict and found.typos and is_too_large_to_read(found.conflict):
        return {typo.cell for typo in found.typos}
    if found.conflict:
        return {cell for given in found.conflict.givens for cell in given.cells}
    return set(found.varying.cells if found.varying else ())


def finished_printout(printout: Printout, found: Diagnosis, timeout: float) -> str:
    """The printout's text, with the advice at its end."""
    if found.lone_clues:
        printout.say(lone_clues_text(found.lone_clues))
    if found.typos:
        _tell_typos(printout, found.typos)
    for relaxation in found.relaxations:
        printout.say(relaxation.text)
    if not found.typos and found.conflict and marked_cells(found) and not found.cut_short:
        printout.say(str(NO_TYPO))
    if found.varying:
        _tell_varying(printout, found.varying)
        _tell_repair(printout, found.repair)
    if found.conflict:
        _tell_conflict(printout, found.conflict, has_typos=bool(found.typos))
    if found.cut_short == "timeout":
        printout.say(f"Cut short: time ran out after {timeout:g} s. Try a longer --timeout.")
    elif found.cut_short and found.typos:
        printout.say("Cut short: the search reached its limit of effort, so it may miss a typo.")
    elif found.cut_short:
        printout.say(
            "Cut short: the search reached its limit of effort, which --timeout cannot raise."
        )
    if found.varying and not (found.repair and printout.puzzle.clues()):
        printout.say("If this is a draft, 'omino compose' can finish it.")
    links = [f"Mended: {typo.puzzle.url}" for typo in found.typos[:1]]
    links += [f"Repaired: {found.repair.puzzle.url}"] if found.repair else []
    links += [f"Relaxed: {one.puzzle.url}" for one in found.relaxations[:1]]
    # The puzzle's own link stays last: it ends the printout when that is piped back in.
    body, _, link = printout.text().rpartition("\n")
    return "\n".join([body, *links, link])


def _tell_typos(printout: Printout, typos: tuple[Typo, ...]) -> None:
    printout.say(
        "This may be a typo, as mending it makes the puzzle unique:"
        if len(typos) == 1
        else "One of these may be a typo, likeliest first. Mending any one makes the puzzle unique:"
    )
    _tell_list(printout, [typo.text for typo in typos])


def _tell_varying(printout: Printout, varying: Varying) -> None:
    count = len(varying.cells)
    cells = "The marked cell is" if count == 1 else f"The {count} marked cells are"
    rest = "Every other cell is." if varying.exact else "This is partial: other cells may vary too."
    if count == printout.puzzle.cell_count:
        rest = ""
    printout.say(f"These are two of the answers. {cells} not the same in all answers. {rest}")


def _tell_repair(printout: Printout, repair: Repair | None) -> None:
    if repair is None:
        printout.say("No clues that make it unique were found before the search stopped.")
        return
    printout.say(f"Adding {counted(len(repair.clues), 'clue')} makes it unique:")
    texts = [
        printout.genre.givens.new_clue_text(printout.puzzle, Cell(row, col), value)
        for row, col, value in repair.clues
    ]
    _tell_list(printout, texts)
    if not repair.minimal:
        printout.say("This is partial: some of them may not be needed.")


def _tell_conflict(printout: Printout, conflict: Conflict, *, has_typos: bool) -> None:
    count = len(conflict.givens)
    these = "this" if count == 1 else f"these {count} together"
    if has_typos and is_too_large_to_read(conflict):
        printout.say("Only the likely typos are marked. --format json lists what conflicts.")
        return
    if count > (_LONGEST_LIST_AFTER_TYPOS if has_typos else _LONGEST_LIST):
        rules = [given.text for given in conflict.givens if not given.cells]
        printout.say(
            f"No answer fits what is in the marked cells and {listed(rules)}, whatever the other"
            " clues are."
            if rules
            else "No answer fits what is in the marked cells, whatever the other clues are."
        )
    else:
        printout.say(
            f"No answer fits {these}, whatever the other clues are:"
            if any(given.cells for given in conflict.givens)
            else f"No grid of this size and shape has an answer that fits {these}:"
        )
        _tell_list(printout, [given.text for given in conflict.givens])
    if not conflict.minimal:
        printout.say("This is partial: some of them may play no part in the conflict.")


def _tell_list(printout: Printout, texts: list[str]) -> None:
    for text in texts[:_LONGEST_LIST]:
        printout.say(text, "  - ")
    if len(texts) > _LONGEST_LIST:
        printout.say(f"and {len(texts) - _LONGEST_LIST} more: --format json lists them all", "  - ")
