"""`omino generate`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from omino.cli import new_puzzles
from omino.cli.batch import Report, write_reports
from omino.cli.common_options import PUZZLE_FORMATS, add_output
from omino.cli.files.sources import expected_entries, note_arguments, placed_entries
from omino.cli.options import WORKERS, add_genre, add_group, given_values
from omino.cli.terminal import progress
from omino.cli.terminal.messages import tell, warn
from omino.cli.terminal.style import Style
from omino.cli.workers import workers_for
from omino.core.errors import OptionError
from omino.core.options import Option
from omino.core.words import counted
from omino.datasets.append_only_file import append_only_file
from omino.datasets.exclusion import excluded_keys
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
    "fillomino --size 5 --count 100 --distinct --jobs 2 --resume -o set.jsonl",
)


def add_options(command: ArgumentParser) -> None:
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
        help="skip the puzzles in FILE, turned and mirrored too; may be given again",
    )
    add("--steps", action="store_true", help=new_puzzles.STEPS_HELP)
    add("--prompt", action="store_true", help="write JSON, with a question for a reasoning model")
    add(
        "--resume",
        action="store_true",
        help="write JSON to -o FILE as it is made, going on from what that holds",
    )


def run(options: Namespace) -> int:
    options.format = options.format or ("json" if options.resume or options.prompt else "text")
    wanted = given_values(options, recipe_options())
    quotas = pairings(genre_named(options.genre), wanted, options.count)
    _check_output(options, quotas)
    note_arguments(options.exclude)
    if options.count < len(quotas):
        warn("", f"it takes --count {len(quotas)} to go through every pairing of size and grade")
    if options.resume:
        return _resume(options, quotas)
    if options.count == 1 and not (options.exclude or options.scheduler):
        options.jobs = 1  # One puzzle is made in this process, where its progress can be shown.

    def reports(workers: Workers, style: Style) -> Iterator[Report]:
        selection = _selection(options, quotas, options.code, workers)
        return selection.rest(
            workers, partial(new_puzzles.report_of, options, selection.name, style)
        )

    return write_reports(options, reports, options.count)


def _resume(options: Namespace, quotas: list[Quota]) -> int:
    with append_only_file(options.output) as file, workers_for(options) as workers:
        code = code_for(file, options.code, quotas[0].recipe, options.count)
        selection = _selection(options, quotas, code, workers)
        line_of = partial(
            new_puzzles.line_of,
            selection.name,
            with_steps=options.steps,
            with_prompt=options.prompt,
        )
        extras = {"steps": options.steps, "prompt": options.prompt}
        resumption = Resumption(file, selection, line_of, extras, partial(warn, options.output))
        with progress.bar("resume", partial(expected_entries, [options.output])) as advance:
            resumption.catch_up(workers, advance)
        held = selection.kept
        with progress.bar("generate", options.count, done=held) as advance:
            resumption.finish(workers, advance)
    if held:
        added = options.count - held
        tell(f"{options.output} held {counted(held, 'puzzle')}: added {added or 'none'}.")
    return 0


def _selection(
    options: Namespace, quotas: list[Quota], code: str | None, workers: Workers
) -> Selection:
    excluded = None
    if options.exclude:
        with progress.bar("exclude", partial(expected_entries, options.exclude)) as advance:
            excluded = excluded_keys(_with_warnings(options.exclude), workers, advance)
    return Selection(quotas, code, distinct=options.distinct, excluded=excluded, in_turn=True)


def _with_warnings(files: list[str]) -> Iterator[tuple[str, Entry | BadEntry]]:
    for place, entry in placed_entries(files):
        if isinstance(entry, Entry) and entry.doubt:
            warn(place, entry.doubt)
        yield place, entry


def _check_output(options: Namespace, quotas: list[Quota]) -> None:
    if options.resume and options.output in (None, "", "-"):
        raise OptionError("--resume needs a file to go on with: give -o FILE")
    if options.resume and options.format != "json":
        raise OptionError("--resume needs --format json: only records say how they were made")
    if options.format == "tatham":
        # Refused before any puzzle is made. The format itself never changes what a code makes.
        tatham.require_genre(genre_named(options.genre))
        for recipe, _ in quotas:
            largest = min(options.max_region or 1, recipe.grid.area)
            new_puzzles.require_playable(recipe.grid, largest, "--max-region {}")
    if options.format == "penpa":
        from omino.formats.penpa.writer import require_size

        for recipe, _ in quotas:
            require_size(recipe.grid)
    new_puzzles.warn_of_unprinted(options)
