"""`omino count`."""

from argparse import ArgumentParser, Namespace

from omino.api.solve import Count, count
from omino.cli.batch import Query, Report, run_on_puzzles
from omino.cli.common_flags import PUZZLE_HELP, add_output, add_timeout, add_variant
from omino.cli.options import WORKERS, add_group
from omino.cli.values import positive
from omino.core.words import counted

SUCCESS = "the count is exact"
EXAMPLES = ("fillomino/7/1/1l --max 100",)


def add_flags(command: ArgumentParser) -> None:
    command.add_argument("puzzles", metavar="PUZZLE", nargs=1, help=PUZZLE_HELP)
    command.add_argument(
        "--max", metavar="N", type=positive, default=1000, help="stop at N (default 1000)"
    )
    add_variant(command)
    add_timeout(command)
    add_output(command)
    add_group(command, "workers", WORKERS)


def run(flags: Namespace) -> int:
    return run_on_puzzles(flags, _count)


def _count(query: Query) -> Report:
    found = count(query.entry.puzzle, max=query.flags.max, timeout=query.flags.timeout)
    if query.wants_record:
        text = query.record(count=found.count, exact=found.exact)
    else:
        text = _count_text(query, found)
    return Report("counted exactly" if found.exact else "stopped at a limit", found.exact, text)


def _count_text(query: Query, found: Count) -> str:
    printout = query.printout()
    printout.grid()
    printout.summary()
    answers = counted(found.count, "answer")
    late = f"time ran out after {query.flags.timeout:g} s. Try a longer --timeout."
    if found.exact:
        printout.say(f"Exactly {answers}." if found.count else "No answers.")
    elif found.count == query.flags.max:
        printout.say(f"At least {answers}: the count stopped at --max.")
    else:
        printout.say(f"At least {answers}: {late}" if found.count else f"No answer yet: {late}")
    return printout.text()
