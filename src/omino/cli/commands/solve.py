"""`omino solve`."""

from argparse import ArgumentParser, Namespace
from time import monotonic

from omino.api.diagnose import Diagnosis, verdict_and_diagnosis
from omino.api.solve import as_proof, verdict_on
from omino.cli.batch import Query, Report, run_on_puzzles
from omino.cli.common_options import PUZZLE_HELP, add_output, add_timeout
from omino.cli.options import WORKERS, add_group
from omino.cli.terminal import advice
from omino.cli.terminal.page import Printout
from omino.prover.proof import Status, Verdict

SUCCESS = "every puzzle is unique"
EXAMPLES = (
    "'https://puzz.link/p?evolmino/3/2/i97005'",
    "puzzles.jsonl --timeout 10 --format json -o solved.jsonl",
)

# Drawing two answers takes about a second for this many cells, which a deadline must allow for.
_CELLS_PER_SECOND = 10_000


def add_options(command: ArgumentParser) -> None:
    command.add_argument("puzzles", metavar="PUZZLE", nargs="+", help=PUZZLE_HELP)
    command.add_argument(
        "--no-advice",
        dest="advice",
        action="store_false",
        help="stop at the proof: do not work out why a puzzle is not unique, which takes longer",
    )
    add_timeout(command)
    add_output(command)
    add_group(command, "workers", WORKERS)


def run(options: Namespace) -> int:
    return run_on_puzzles(options, _solve)


def _solve(query: Query) -> Report:
    deadline = monotonic() + query.options.timeout
    puzzle, timeout = query.entry.puzzle, query.options.timeout
    if query.options.advice:
        verdict, found = verdict_and_diagnosis(puzzle, timeout)
    else:
        verdict = verdict_on(puzzle, timeout)
        found = Diagnosis(as_proof(puzzle, verdict))
    proof = found.proof
    if query.wants_record:
        text = query.record(
            status=proof.status,
            answer=proof.answer,
            other_answer=proof.other_answer,
            **(advice.fields(found) if query.options.advice else {}),
        )
    else:
        text = _proof_text(query, verdict, found, deadline - monotonic())
    return Report(proof.status, proof.status is Status.UNIQUE, text)


def _proof_text(query: Query, verdict: Verdict, found: Diagnosis, seconds_left: float) -> str:
    page, proof = query.page(), found.proof
    answer, other, *_ = (*verdict.answers, None, None)
    if other and page.puzzle.grid.area > _CELLS_PER_SECOND * max(1, seconds_left):
        return _undrawn_text(page)
    marked = advice.marked_cells(found)
    page.grid(answer, marked)
    page.summary(answer)
    if other:
        page.grid(other, marked)
        page.summary(other)
    late = f"time ran out after {query.options.timeout:g} s"
    meaning = {
        Status.UNIQUE: "this is the only answer.",
        Status.MULTIPLE: "there is more than one answer, and these are two.",
        Status.NONE: "this puzzle has no answer.",
        Status.UNKNOWN: f"this is an answer, but {late} in the search for another."
        if answer
        else f"{late}, before any answer was found. Try a longer --timeout.",
    }
    page.verdict(proof.status, meaning[proof.status], good=proof.status is Status.UNIQUE)
    return advice.finished_page(page, found, query.options.timeout)


def _undrawn_text(page: Printout) -> str:
    page.grid()
    page.summary()
    page.verdict(Status.MULTIPLE, "there is more than one answer.", good=False)
    page.say(
        "Cut short: too little time is left to draw two answers of this size."
        " Try a longer --timeout, or --format json."
    )
    return page.text()
