"""`omino generate`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from omino.cli import new_puzzles
from omino.cli.batch import Report, write_reports
from omino.cli.common_flags import PUZZLE_FORMATS, add_output
from omino.cli.files.sources import expected_entries, note_arguments, placed_entries
from omino.cli.files.task_pictures import LostPictures, rest_with_pictures
from omino.cli.options import WORKERS, add_genre, add_group, given_values
from omino.cli.terminal import progress
from omino.cli.terminal.messages import tell, warn
from omino.cli.terminal.style import Style
from omino.cli.workers import workers_for
from omino.core.errors import OptionError
from omino.core.options import Option
from omino.core.words import counted
from omino.datasets.append_only_file import append_only_file
from omino.datasets.exclusion import excluded_by
from omino.datasets.mixture import pairings, sizes_in
from omino.datasets.resumption import Resumption, code_for
from omino.datasets.selection import Quota, Selection
from omino.formats import tatham
from omino.formats.entry import BadEntry, Entry
from omino.generator.recipe import DIFFICULTY, SIZE
from omino.genres import genre_named
from omino.genres.options import recipe_options
from omino.workers.pool import Workers

SUCCESS = "all were made"
EXAMPLES = (
    "evolomino --size 6 --code harbour --answer",
    "fillomino --size 10x6 --difficulty easy --count 3 --format url",
    "fillomino --size 5 --count 100 --distinct --resume -o set.jsonl",
)


def add_flags(command: ArgumentParser) -> None:
    add_genre(command)
    new_puzzles.add_making(command)
    add_group(command, "the puzzles", map(_as_a_list, recipe_options()))
    _add_data_set(command)
    add_output(command, *PUZZLE_FORMATS)
    command.set_defaults(format=None)  # It depends on --resume and --prompt.
    add_group(command, "workers", WORKERS)


class _SizesOption(Option):
    def parsed(self, text: str) -> list[tuple[int, int]]:
        return sizes_in(text)


def _as_a_list(option: Option) -> Option:
    if option.name not in (SIZE.name, DIFFICULTY.name):
        return option
    listing = replace(option, help=f"{option.help}; several, with commas, make a mixed set")
    return _SizesOption(**vars(listing)) if option.name == SIZE.name else listing


def _add_data_set(command: ArgumentParser) -> None:
    add = command.add_argument_group("for data sets").add_argument
    add("--distinct", action="store_true", help=new_puzzles.DISTINCT_HELP)
    add(
        "--exclude",
        metavar="FILE",
        action="append",
        default=[],
        help="skip the puzzles and answers in FILE, turned and mirrored too; may be given again",
    )
    add("--steps", action="store_true", help=new_puzzles.STEPS_HELP)
    add("--prompt", action="store_true", help="write JSON, with a question for a reasoning model")
    add(
        "--pictures",
        metavar="DIR",
        help="as --prompt, but the grid is a PNG in DIR, which the record's 'picture' names",
    )
    add(
        "--resume",
        action="store_true",
        help="write JSON to -o FILE as it is made, going on from what that holds",
    )


def run(flags: Namespace) -> int:
    flags.prompt = flags.prompt or flags.pictures is not None
    flags.format = flags.format or ("json" if flags.resume or flags.prompt else "text")
    wanted = given_values(flags, recipe_options())
    quotas = pairings(genre_named(flags.genre), wanted, flags.count)
    _check_output(flags, quotas)
    note_arguments(flags.exclude)
    if flags.count < len(quotas):
        warn("", f"it takes --count {len(quotas)} to go through every pairing of size and grade")
    if flags.resume:
        return _resume(flags, quotas)
    if flags.count == 1 and not (flags.exclude or flags.scheduler):
        flags.jobs = 1  # One puzzle is made in this process, where its progress can be shown.

    def reports(workers: Workers, style: Style) -> Iterator[Report]:
        selection = _selection(flags, quotas, flags.code, workers)
        report_of = partial(new_puzzles.report_of, flags, selection.name, style)
        return rest_with_pictures(flags.pictures, selection, workers, report_of)

    return write_reports(flags, reports, flags.count)


def _resume(flags: Namespace, quotas: list[Quota]) -> int:
    with append_only_file(flags.output) as file, workers_for(flags) as workers:
        code = code_for(file, flags.code, quotas[0].recipe, flags.count)
        selection = _selection(flags, quotas, code, workers)
        line_of = partial(
            new_puzzles.line_of,
            selection.name,
            with_steps=flags.steps,
            with_prompt=flags.prompt,
            pictures=flags.pictures,
        )
        extras = {"steps": flags.steps, "prompt": flags.prompt}
        lost = LostPictures(flags.pictures)
        resumption = Resumption(
            file, selection, line_of, extras, flags.pictures, lost.note, partial(warn, flags.output)
        )
        with progress.bar("resume", partial(expected_entries, [flags.output])) as advance:
            resumption.catch_up(workers, advance)
        lost.draw_again(workers)
        held = selection.kept
        with progress.bar("generate", flags.count, done=held) as advance:
            for line in rest_with_pictures(flags.pictures, selection, workers, line_of):
                file.add(line)
                advance()
    if held:
        added = flags.count - held
        tell(f"{flags.output} held {counted(held, 'puzzle')}: added {added or 'none'}.")
    return 0


def _selection(
    flags: Namespace, quotas: list[Quota], code: str | None, workers: Workers
) -> Selection:
    excluded = None
    if flags.exclude:
        with progress.bar("exclude", partial(expected_entries, flags.exclude)) as advance:
            recipes = [quota.recipe for quota in quotas]
            excluded = excluded_by(_with_warnings(flags.exclude), recipes, workers, advance)
    return Selection(quotas, code, distinct=flags.distinct, excluded=excluded, in_turn=True)


def _with_warnings(files: list[str]) -> Iterator[tuple[str, Entry | BadEntry]]:
    for place, entry in placed_entries(files):
        if isinstance(entry, Entry) and entry.doubt:
            warn(place, entry.doubt)
        yield place, entry


def _check_output(flags: Namespace, quotas: list[Quota]) -> None:
    if flags.resume and flags.output in (None, "", "-"):
        raise OptionError("--resume needs a file to go on with: give -o FILE")
    if flags.resume and flags.format != "json":
        raise OptionError("--resume needs --format json: only records say how they were made")
    if flags.pictures is not None:
        if flags.format != "json":
            raise OptionError("--pictures needs --format json: only records name their pictures")
        if not flags.pictures or (
            Path(flags.pictures).exists() and not Path(flags.pictures).is_dir()
        ):
            raise OptionError(f"--pictures needs a folder, and {flags.pictures!r} is not one")
    if flags.format == "tatham":
        # Refused before any puzzle is made. The format itself never changes what a code makes.
        tatham.require_genre(genre_named(flags.genre))
        if flags.variant:
            raise OptionError("--format tatham cannot hold a variant: use url, json or pzprv3")
        for recipe, _ in quotas:
            largest = min(flags.max_region or 1, recipe.grid.area)
            new_puzzles.require_playable(recipe.grid, largest, "--max-region {}")
    if flags.format == "penpa":
        from omino.formats.penpa.writer import require_size

        for recipe, _ in quotas:
            require_size(recipe.grid)
    new_puzzles.warn_of_unprinted(flags)
