"""`omino solve`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Collection
from functools import partial
from time import monotonic

from omino.api.diagnose import diagnosis_after
from omino.api.solve import as_proof, verdict_on
from omino.cli.batch import Query, Report, run_on_puzzles
from omino.cli.common_flags import PUZZLE_HELP, add_output, add_timeout, add_variant
from omino.cli.options import WORKERS, add_group
from omino.cli.terminal import advice
from omino.cli.terminal.printout import Printout
from omino.core.grid import Cell
from omino.core.limit import Limit
from omino.prover.proof import Status, Verdict

SUCCESS = "every puzzle is unique"
EXAMPLES = (
    "'https://puzz.link/p?evolmino/3/2/i97005'",
    "puzzles.jsonl --timeout 10 --format json -o solved.jsonl",
)

# Drawing two answers takes about a second for this many cells, which a deadline must allow for.
_CELLS_PER_SECOND = 10_000
_UNDRAWN = (
    "Cut short: too little time is left to draw two answers of this size."
    " Try a longer --timeout, or --format json."
)
_FAULTS = {
    Status.MULTIPLE: "there is more than one answer.",
    Status.NONE: "this puzzle has no answer.",
}


def add_flags(command: ArgumentParser) -> None:
    command.add_argument("puzzles", metavar="PUZZLE", nargs="+", help=PUZZLE_HELP)
    command.add_argument(
        "--no-advice",
        dest="advice",
        action="store_false",
        help="stop at the proof: do not work out why a puzzle is not unique, which takes longer",
    )
    add_variant(command)
    add_timeout(command)
    add_output(command)
    add_group(command, "workers", WORKERS)


def run(flags: Namespace) -> int:
    return run_on_puzzles(flags, _solve)


def _solve(query: Query) -> Report:
    deadline = monotonic() + query.flags.timeout
    verdict = verdict_on(query.entry.puzzle, query.flags.timeout)
    seconds_left = deadline - monotonic()
    report = partial(Report, verdict.status, verdict.status is Status.UNIQUE)
    if query.wants_record:
        return report(_record(query, verdict, seconds_left))
    if query.flags.advice and verdict.status in _FAULTS:
        # The verdict comes before the grids, as their marks must wait for the advice.
        printout = query.printout()
        printout.verdict(verdict.status, _FAULTS[verdict.status], good=False)
        sequel = partial(_advice_text, query, printout, verdict, seconds_left)
        return report(printout.so_far(), sequel=sequel)
    return report(_proof_text(query, verdict, seconds_left))


def _record(query: Query, verdict: Verdict, seconds_left: float) -> str:
    puzzle, fields = query.entry.puzzle, {}
    if query.flags.advice:
        fields = advice.fields(diagnosis_after(puzzle, verdict, Limit(seconds=seconds_left)))
    proof = as_proof(puzzle, verdict)
    return query.record(
        status=proof.status, answer=proof.answer, other_answer=proof.other_answer, **fields
    )


def _advice_text(query: Query, printout: Printout, verdict: Verdict, seconds_left: float) -> str:
    """All that follows what the printout holds so far."""
    deadline = monotonic() + seconds_left
    found = diagnosis_after(query.entry.puzzle, verdict, Limit(seconds=seconds_left))
    opening = printout.so_far()
    if _draw(printout, verdict, deadline - monotonic(), advice.marked_cells(found)):
        text = advice.finished_printout(printout, found, query.flags.timeout)
    else:
        printout.say(_UNDRAWN)
        text = printout.text()
    return text.removeprefix(opening + "\n")


def _proof_text(query: Query, verdict: Verdict, seconds_left: float) -> str:
    printout, status = query.printout(), verdict.status
    is_drawn = _draw(printout, verdict, seconds_left)
    late = f"time ran out after {query.flags.timeout:g} s"
    meaning = _FAULTS | {
        Status.UNIQUE: "this is the only answer.",
        Status.UNKNOWN: f"this is an answer, but {late} in the search for another."
        if verdict.answers
        else f"{late}, before any answer was found. Try a longer --timeout.",
    }
    if is_drawn:
        meaning[Status.MULTIPLE] = "there is more than one answer, and these are two."
    printout.verdict(status, meaning[status], good=status is Status.UNIQUE)
    if not is_drawn:
        printout.say(_UNDRAWN)
    return printout.text()


def _draw(
    printout: Printout, verdict: Verdict, seconds_left: float, marked: Collection[Cell] = ()
) -> bool:
    """Draw the answers, or else the bare puzzle. False if there was no time for the answers."""
    most_cells = _CELLS_PER_SECOND * max(1, seconds_left)
    has_time = len(verdict.answers) < 2 or printout.puzzle.grid.area <= most_cells
    for answer in (verdict.answers if has_time else ()) or [None]:
        printout.grid(answer, marked if has_time else ())
        printout.summary(answer)
    return has_time
