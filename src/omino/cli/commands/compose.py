"""`omino compose`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

from omino.cli import new_puzzles
from omino.cli.batch import Report, bad_report, write_reports
from omino.cli.common_flags import PUZZLE_FORMATS, PUZZLE_HELP, VARIANT_HELP, add_output
from omino.cli.files.attempts import recorded_position
from omino.cli.files.sources import expected_entries, placed_entries
from omino.cli.options import WORKERS, add_group, given_values
from omino.cli.terminal.style import Style
from omino.core.errors import OminoError
from omino.core.options import Option
from omino.core.puzzle import Filling
from omino.datasets.selection import Quota, Selection
from omino.formats import record, tatham
from omino.formats.entry import BadEntry, Entry
from omino.formats.other_rules import refuse_pattern
from omino.formats.results import earlier_results
from omino.generator.recipe import DIFFICULTY
from omino.genres import genre_of
from omino.genres.drafts import DRAFT_OPTIONS, EFFORT, as_answer, recipe_for
from omino.genres.options import recipe_options
from omino.workers.pool import WorkerError, Workers

SUCCESS = "every draft was finished"
EXAMPLES = (
    "fillomino/5/5/g.g.g.i.g.g.g.i.g.g.g --code harbour --answer",
    "evolmino/5/5/000000000c000o4000w --difficulty easy --count 3 --format url",
)

_HELP = {
    DIFFICULTY.name: "the grade: easy, medium, hard or expert (default: any)",
    "symmetry": "rotational, mirror, quarter or diagonal, for the whole puzzle (default none)",
    "variant": VARIANT_HELP,
}
_NOT_FULL = "its position is not full, so it is not kept as the answer"


def add_flags(command: ArgumentParser) -> None:
    add = command.add_argument
    add("puzzles", metavar="DRAFT", nargs=1, help=PUZZLE_HELP)
    new_puzzles.add_making(command)
    command.set_defaults(prompt=False, pictures=None)
    add("--steps", action="store_true", help=new_puzzles.STEPS_HELP)
    add("--distinct", action="store_true", help=new_puzzles.DISTINCT_HELP)
    add_group(command, "the puzzles", (*_draft_options(), EFFORT))
    add_output(command, *PUZZLE_FORMATS)
    add_group(command, "workers", WORKERS)


def _draft_options() -> list[Option]:
    drafts = (one for one in recipe_options() if one.name in DRAFT_OPTIONS)
    return [replace(one, help=_HELP.get(one.name, one.help)) for one in drafts]


def run(flags: Namespace) -> int:
    new_puzzles.warn_of_unprinted(flags)
    drafts = placed_entries(flags.puzzles, flags.variant)

    def reports(workers: Workers, style: Style) -> Iterator[Report]:
        # With one puzzle for each draft, the workers share the drafts. Otherwise they share codes.
        if flags.count == 1:
            return chain.from_iterable(workers.map(partial(_listed, flags, style), drafts))
        return chain.from_iterable(_reports(flags, style, one, workers) for one in drafts)

    def total() -> int:
        return int(flags.count) * (expected_entries(flags.puzzles) or 1)

    return write_reports(flags, reports, total)


def _listed(flags: Namespace, style: Style, placed: tuple[str, Entry | BadEntry]) -> list[Report]:
    return list(_reports(flags, style, placed, Workers()))


def _reports(
    flags: Namespace, style: Style, placed: tuple[str, Entry | BadEntry], workers: Workers
) -> Iterator[Report]:
    place, entry = placed
    if isinstance(entry, BadEntry):
        yield bad_report(place, entry.error, entry.fields, flags)
        return
    warnings = [entry.doubt] if entry.doubt else []
    try:
        refuse_pattern(entry)
        if flags.format == "tatham":
            tatham.require_genre(genre_of(entry.puzzle))
        answer = _kept_answer(entry, warnings)
        wanted = given_values(flags, _draft_options())
        quota = Quota(recipe_for(entry.puzzle, answer, wanted, flags.effort), flags.count)
        selection = Selection([quota], flags.code, distinct=flags.distinct)
        # What was said of the draft would be wrong for the finished puzzle.
        stale = {"position", "error", *earlier_results(entry.fields)}
        given = record.set_aside(entry.puzzle, entry.fields, stale)
        finish = partial(new_puzzles.report_of, flags, selection.name, style, given=given)
        for report in selection.rest(workers, finish):
            yield replace(report, warnings=tuple(warnings), place=place)
            warnings.clear()
    except WorkerError:
        raise
    except OminoError as error:
        yield bad_report(place, error, {"url": entry.puzzle.url, **entry.fields}, flags)


def _kept_answer(entry: Entry, warnings: list[str]) -> Filling | None:
    """A full position, or else the record's answer."""
    position = recorded_position(entry)
    if position is not None:
        if answer := as_answer(entry.puzzle, position):
            return answer
        if position != entry.puzzle.clues():
            warnings.append(_NOT_FULL)
    return recorded_position(entry, "answer")
