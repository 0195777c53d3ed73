"""`omino grade`."""

from argparse import ArgumentParser, Namespace

from omino.api.arguments import limit_for
from omino.cli.batch import Query, Report, run_on_puzzles
from omino.cli.common_flags import PUZZLE_HELP, add_output, add_timeout, add_variant
from omino.cli.options import WORKERS, add_group
from omino.cli.terminal.grades import steps_taken
from omino.core.grade import TIERS, Grade
from omino.languages.messages import Message, say
from omino.walkthrough.solution import solution_of

SUCCESS = "every puzzle has a grade from easy to expert"
EXAMPLES = ("fillomino/4/1/3h1 evolmino/3/2/i97005", "puzzles.jsonl --jobs 2 --format json")


def add_flags(command: ArgumentParser) -> None:
    command.add_argument("puzzles", metavar="PUZZLE", nargs="+", help=PUZZLE_HELP)
    add_variant(command)
    add_timeout(command)
    add_output(command)
    add_group(command, "workers", WORKERS)


def run(flags: Namespace) -> int:
    return run_on_puzzles(flags, _grade)


def _grade(query: Query) -> Report:
    puzzle = query.entry.puzzle
    found = solution_of(puzzle, limit_for(query.flags.timeout))
    status = found.verdict.status
    if query.wants_record:
        text = query.record(
            status=status,
            grade=found.grade,
            rating=found.rating,
            tiers=found.tiers,
        )
    elif found.grade is None:
        text = f"no grade ({say('explain-why-no-grade', status=status)})  {puzzle.url}"
    else:
        how = steps_taken(found.tiers)
        if found.grade is Grade.BEYOND:
            how = Message("explain-stuck", has_steps=bool(found.steps), steps=how)
        rated = "" if found.rating is None else f"rating {found.rating}, "
        text = f"{found.grade} ({rated}{how})  {puzzle.url}"
    return Report(found.grade or "with no grade", found.grade in TIERS, text)
