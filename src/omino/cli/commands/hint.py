"""`omino hint`."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from functools import partial

from omino.api.arguments import limit_for
from omino.cli.batch import Query, Report, run_on_puzzles
from omino.cli.common_flags import (
    PUZZLE_HELP,
    ROWS_HELP,
    add_lang,
    add_output,
    add_timeout,
    add_variant,
)
from omino.cli.files.attempts import position_of
from omino.cli.files.sources import position_text
from omino.cli.options import WORKERS, add_group
from omino.cli.terminal.printout import Printout
from omino.cli.terminal.steps import say_parts, say_step, step_records
from omino.core.puzzle import Filling
from omino.genres import genre_of
from omino.languages.messages import say
from omino.walkthrough.hint import HintKind, IllustratedHint, hint_for
from omino.walkthrough.steps import with_positions

SUCCESS = "there is a step or the puzzle is solved"
EXAMPLES = ("evolmino/3/2/i97005", "fillomino/4/1/3h1 attempt.txt")


def add_flags(command: ArgumentParser) -> None:
    command.add_argument("puzzles", metavar="PUZZLE", nargs=1, help=PUZZLE_HELP)
    command.add_argument("position", metavar="POSITION", nargs="?", help=ROWS_HELP)
    command.set_defaults(uses_position=True)
    add_variant(command)
    add_lang(command)
    add_timeout(command)
    add_output(command)
    add_group(command, "workers", WORKERS)


def run(flags: Namespace) -> int:
    attempt = position_text(flags.position, flags.puzzles)
    return run_on_puzzles(flags, partial(_hint, attempt=attempt))


def _hint(query: Query, attempt: str | None) -> Report:
    puzzle = query.entry.puzzle
    position = position_of(query, attempt)
    found = hint_for(puzzle, {**puzzle.clues(), **(position or {})}, limit_for(query.flags.timeout))
    succeeded = found.kind in (HintKind.STEP, HintKind.SOLVED)
    if query.wants_record:
        given = {}
        if attempt is not None and position is not None:
            given["position"] = genre_of(puzzle).formats.write_rows(puzzle, position)
        text = query.record(
            **given,
            kind=found.kind,
            cells=found.cells,
            steps=step_records(one.step for one in found.steps),
            hint=found.text,
            why=[*map(asdict, found.why.step.parts)] if found.why else [],
        )
    else:
        text = _hint_text(query.printout(), position, found, good=succeeded)
    return Report(found.kind, succeeded, text)


def _hint_text(
    printout: Printout, position: Filling | None, found: IllustratedHint, *, good: bool
) -> str:
    printout.grid(position, found.cells)
    printout.verdict(say("verdict-word", word=found.kind), found.text, good=good)
    if found.why:
        printout.gap()
        say_parts(printout, found.why, "  ", say("explain-why"), found.why_position)
    steps = with_positions({**printout.puzzle.clues(), **(position or {})}, found.steps)
    for number, (before, step) in enumerate(steps, 1):
        printout.gap()
        say_step(printout, step, f"{number:>3}. " if len(found.steps) > 1 else "  ", before)
    return printout.text()
