"""`omino solve`."""

from argparse import ArgumentParser, Namespace
from time import monotonic

from omino.api.diagnose import Diagnosis, verdict_and_diagnosis
from omino.api.solve import as_proof, verdict_on
from omino.cli.batch import Query, Report, run_on_puzzles
from omino.cli.common_flags import PUZZLE_HELP, add_output, add_timeout, add_variant
from omino.cli.options import WORKERS, add_group
from omino.cli.terminal import advice
from omino.cli.terminal.printout import Printout
from omino.prover.proof import Status, Verdict

SUCCESS = "every puzzle is unique"
EXAMPLES = (
    "'https://puzz.link/p?evolmino/3/2/i97005'",
    "puzzles.jsonl --timeout 10 --format json -o solved.jsonl",
)

# Drawing two answers takes about a second for this many cells, which a deadline must allow for.
_CELLS_PER_SECOND = 10_000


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
    puzzle, timeout = query.entry.puzzle, query.flags.timeout
    if query.flags.advice:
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
            **(advice.fields(found) if query.flags.advice else {}),
        )
    else:
        text = _proof_text(query, verdict, found, deadline - monotonic())
    return Report(proof.status, proof.status is Status.UNIQUE, text)


def _proof_text(query: Query, verdict: Verdict, found: Diagnosis, seconds_left: float) -> str:
    printout, proof = query.printout(), found.proof
    answer, other, *_ = (*verdict.answers, None, None)
    if other and printout.puzzle.grid.area > _CELLS_PER_SECOND * max(1, seconds_left):
        return _undrawn_text(printout)
    marked = advice.marked_cells(found)
    printout.grid(answer, marked)
    printout.summary(answer)
    if other:
        printout.grid(other, marked)
        printout.summary(other)
    late = f"time ran out after {query.flags.timeout:g} s"
    meaning = {
        Status.UNIQUE: "this is the only answer.",
        Status.MULTIPLE: "there is more than one answer, and these are two.",
        Status.NONE: "this puzzle has no answer.",
        Status.UNKNOWN: f"this is an answer, but {late} in the search for another."
        if answer
        else f"{late}, before any answer was found. Try a longer --timeout.",
    }
    printout.verdict(proof.status, meaning[proof.status], good=proof.status is Status.UNIQUE)
    return advice.finished_printout(printout, found, query.flags.timeout)


def _undrawn_text(printout: Printout) -> str:
    printout.grid()
    printout.summary()
    printout.verdict(Status.MULTIPLE, "there is more than one answer.", good=False)
    printout.say(
        "Cut short: too little time is left to draw two answers of this size."
        " Try a longer --timeout, or --format json."
    )
    return printout.text()
