"""What the editor says of a draft. Each search has a limit, and claims nothing past it."""

from collections.abc import Sequence
from typing import NamedTuple

from omino.api.arguments import limit_for
from omino.api.parse import parse
from omino.api.solve import verdict_on
from omino.app.calls.findings import cells_of, finding, flaws_in
from omino.app.diagrams import diagram
from omino.app.request import Reply, Request, field
from omino.core.errors import OptionError
from omino.core.grid import Cell
from omino.core.limit import Limit
from omino.core.puzzle import Puzzle
from omino.core.words import a_number, counted, listed, sentence
from omino.diagnosis.ambiguity import varying_cells
from omino.diagnosis.conflicts import is_too_large_to_read
from omino.diagnosis.no_answer import faults_in
from omino.diagnosis.partners import lone_clues_text
from omino.diagnosis.spare_clues import SpareGivens, spare_givens
from omino.diagnosis.typos import NO_TYPO, Typo, unpartnered_in
from omino.drawing.grid_scene import Marks
from omino.genres import genre_of
from omino.prover.proof import Status, Verdict, prove
from omino.walkthrough.solution import solution_of

_LONGEST_SECONDS = 120
# A search counts its steps too, so a longer one needs more of those.
_STEPS_TO_A_SECOND = 60_000
_HEADLINES = {
    Status.UNIQUE: "One answer",
    Status.MULTIPLE: "More than one answer",
    Status.NONE: "No answer",
    Status.UNKNOWN: "Unknown",
}


class _Found(NamedTuple):
    findings: Sequence[Reply]
    is_cut_short: bool
    marks: Marks = Marks()
    grade: str | None = None
    rating: float | None = None


def review(request: Request) -> Reply:
    """The verdict and the grade, or else where the answers differ or which clues conflict."""
    puzzle, seconds = _asked(request)
    limit = limit_for(seconds)
    verdict = verdict_on(puzzle, seconds)
    status, steps = verdict.status, seconds * _STEPS_TO_A_SECOND
    if status is Status.UNIQUE:
        found = _of_one_answer(puzzle, limit_for(seconds))
    elif status is Status.MULTIPLE:
        found = _of_many_answers(puzzle, verdict, limit, steps)
    elif status is Status.NONE:
        found = _of_no_answer(puzzle, limit, steps)
    else:
        text = f"{seconds} seconds were not enough to tell how many answers there are."
        found = _Found([finding(text)], is_cut_short=True)
    answers = () if status is Status.UNKNOWN else verdict.answers
    return {
        "status": status,
        "headline": _HEADLINES[status],
        "grade": found.grade,
        "rating": found.rating,
        "findings": found.findings,
        "timed_out": found.is_cut_short,
        "diagram": diagram(puzzle, None, found.marks, rulers=True),
        "answers": [
            diagram(puzzle, answer, found.marks, rulers=True, as_answer=True) for answer in answers
        ],
    }


def spares(request: Request) -> Reply:
    """The clues that a unique draft does not need."""
    puzzle, seconds = _asked(request)
    genre, limit = genre_of(puzzle), limit_for(seconds)
    verdict = prove(genre.prover(), puzzle, limit)
    if verdict.status is Status.UNIQUE:
        found = spare_givens(genre.prover(), genre.givens, puzzle, verdict.answers[0], limit)
    elif verdict.status is Status.UNKNOWN:
        found = SpareGivens((), tuple(genre.givens.erasable(puzzle)))
    else:
        raise OptionError("only a puzzle with one answer can have clues to spare")
    findings = []
    if ringed := [given for given in found.givens if given.cells]:
        text = (
            "The ringed clue is not needed."
            if len(ringed) == 1
            else f"The {len(ringed)} ringed clues are not needed. Any one of them can go,"
            " but the others may then be needed."
        )
        findings.append(finding(text, (given.text for given in ringed)))
    findings += [
        finding(f"It has the same one answer without {given.text}.")
        for given in found.givens
        if not given.cells
    ]
    if found.unknown:
        clues = counted(len(found.unknown), "clue")
        findings.append(finding(f"The search reached its limit, so for {clues} it is unknown."))
    return {
        "findings": findings or [finding("Every clue is needed.")],
        "timed_out": bool(found.unknown) and limit.is_late(),
        "diagram": diagram(puzzle, None, Marks(narrowed=cells_of(found.givens)), rulers=True),
    }


def _asked(request: Request) -> tuple[Puzzle, int]:
    seconds = field(request, "seconds", int)
    if not 0 <= seconds <= _LONGEST_SECONDS:
        raise OptionError(f"a search may take from 0 to {_LONGEST_SECONDS} seconds")
    return parse(field(request, "url", str)), seconds


def _of_one_answer(puzzle: Puzzle, limit: Limit) -> _Found:
    solution = solution_of(puzzle, limit)
    if solution.grade is None:
        text = "The grade is unknown: the time ran out."
    elif solution.grade == "beyond":
        text = "omino’s techniques do not finish it, so a player may have to guess."
    else:
        text = "It can be solved step by step, with no guessing."
    return _Found([finding(text)], solution.grade is None, Marks(), solution.grade, solution.rating)


def _of_many_answers(puzzle: Puzzle, verdict: Verdict, limit: Limit, steps: int) -> _Found:
    genre = genre_of(puzzle)
    lone, typos, has_tried_all = unpartnered_in(
        genre.prover(), genre.givens, puzzle, limit.share(0.5), steps
    )
    varying, _ = varying_cells(genre.prover(), puzzle, verdict.answers, limit, steps)
    if len(varying.cells) == puzzle.cell_count:
        # Shading every cell would say nothing, and would hide the setter's pattern.
        text, shaded = "The answers differ in every cell.", set()
    else:
        text = f"The answers differ in {counted(len(varying.cells), 'shaded cell')}."
        shaded = set(varying.cells)
    if not varying.exact:
        text += " The search gave up before it could tell whether they differ in others."
    findings = [finding(text)]
    findings += [finding(lone_clues_text(lone))] if lone else []
    marks = Marks(shaded, narrowed=_cells_of_typos(typos) | {clue.cell for clue in lone})
    return _Found(findings + _of_typos(puzzle, typos), not (varying.exact and has_tried_all), marks)


def _of_no_answer(puzzle: Puzzle, limit: Limit, steps: int) -> _Found:
    genre = genre_of(puzzle)
    found = faults_in(genre.prover(), genre.givens, puzzle, limit, steps)
    conflict, typos = found.conflict, found.typos
    text = "No answer fits what is in the shaded cells, whatever the other clues are."
    if not cells_of(conflict.givens):
        text = "No grid of this size and shape has an answer under these rules."
    if not conflict.minimal:
        text += " The search gave up before it could tell whether each plays a part."
    causes = flaws_in(puzzle) + _of_typos(puzzle, typos)
    causes += [finding(relaxation.text) for relaxation in found.relaxations]
    if typos and is_too_large_to_read(conflict):
        # Shading so much of the grid would only hide the rings.
        return _Found(causes, not found.is_complete, Marks(narrowed=_cells_of_typos(typos)))
    findings = [*causes, finding(text, (given.text for given in conflict.givens))]
    findings += [finding(NO_TYPO)] if found.has_tried_every_slip and not causes else []
    marks = Marks(cells_of(conflict.givens), narrowed=_cells_of_typos(typos))
    return _Found(findings, not found.is_complete, marks)


def _of_typos(puzzle: Puzzle, typos: Sequence[Typo]) -> list[Reply]:
    """All that may mend the likeliest cell is in the sentences, as a list starts closed."""
    if not typos:
        return []
    first, *others = typos
    here = [typo for typo in others if typo.cell == first.cell]
    name = genre_of(puzzle).givens.clue_name
    numbers = [typo.now for typo in here if typo.now is not None and name(typo.now).isdigit()]
    texts = [f"Perhaps {first.text}. That cell is ringed, and mending it leaves one answer."]
    if numbers:
        values = listed(map(a_number, numbers), "or")
        texts.append(sentence(f"{values} in that cell also leaves one answer."))
    texts += [f"Or perhaps {typo.text}." for typo in here if typo.now not in numbers]
    findings = [finding(" ".join(texts))]
    if elsewhere := [typo for typo in others if typo.cell != first.cell]:
        cells = counted(len(_cells_of_typos(elsewhere)), "other cell")
        text = f"Also ringed: {cells}, where a typo is less likely."
        findings.append(finding(text, (typo.text for typo in elsewhere)))
    return findings


def _cells_of_typos(typos: Sequence[Typo]) -> set[Cell]:
    return {typo.cell for typo in typos}
