"""`omino book`."""

import shlex
from argparse import ArgumentParser, Namespace
from contextlib import nullcontext
from typing import Any

from omino.books.options import GROUPS, OPTIONS, variants_to_read
from omino.books.toml_file import with_file
from omino.cli.common_flags import PUZZLE_HELP
from omino.cli.files import output
from omino.cli.files.sources import is_puzzle, placed_entries
from omino.cli.options import WORKERS, add_group, given_values
from omino.cli.terminal.messages import tell
from omino.cli.terminal.reporter import TerminalReporter
from omino.cli.workers import workers_for
from omino.core.errors import OptionError
from omino.core.files import changing_together
from omino.core.words import counted

SUCCESS = "the file is written"
EXAMPLES = (
    "--genre fillomino --size 10 --difficulty easy,medium,hard --count 120 -o book.pdf",
    "--genre evolomino --layout sheet --per-page 4 --paper letter -o sheet.pdf",
    "puzzles.jsonl --config book.toml -o book.pdf",
)


def add_flags(command: ArgumentParser) -> None:
    add = command.add_argument
    add("puzzles", metavar="PUZZLE", nargs="*", help=PUZZLE_HELP)
    add("-o", "--output", metavar="FILE.pdf", help="the file to write; it changes only at the end")
    add("--config", metavar="FILE.toml", help="read options from a file; flags override it")
    for title, settings in {**GROUPS, "workers": WORKERS}.items():
        add_group(command, title, settings, negatable=True)


def run(flags: Namespace) -> int:
    # These bring in ReportLab, which help and completion should not wait for.
    from omino.books.given_puzzles import NotUniqueError
    from omino.books.plan import BookPlan, require_pdf_names

    settings = _settings(flags)
    if (name := settings.get("output")) is None:
        raise OptionError("name the file to write with -o FILE.pdf")
    require_pdf_names(name, cover := settings.get("cover"))
    given = settings.get("puzzles")
    entries = placed_entries(given, variants_to_read(settings)) if given else None
    plan = BookPlan(settings, entries, TerminalReporter())
    flags.jobs = settings.get("jobs")
    try:
        with (
            changing_together() as changes,
            output.opened(cover, changes=changes) if cover else nullcontext() as wrap,
            output.opened(name, changes=changes) as stream,
            workers_for(flags) as workers,
        ):
            book = plan.write(stream.buffer, workers, wrap.buffer if wrap else None)
    except NotUniqueError as verdict:
        tell(f"omino: {verdict}")
        return 1
    puzzles, pages = counted(book.puzzle_count, "puzzle"), counted(book.page_count, "page")
    tell(f"Wrote {name}: {puzzles} on {pages}.")
    for number, grade in () if settings.get("grades", True) else book.sets:
        tell(f"Set {number} is {grade}." if grade else f"Set {number} has mixed grades.")
    if cover:
        look = shlex.join(
            ["--cover-style", str(book.cover_style), "--cover-colour", str(book.cover_colour)]
        )
        tell(f"Wrote {cover}: the cover for those pages, with {look}.")
    return 0


def _settings(flags: Namespace) -> dict[str, Any]:
    """The flags that were given, and what their `--config` file adds."""
    given = given_values(flags, OPTIONS)
    if flags.puzzles:
        given["puzzles"] = flags.puzzles
    if flags.output is not None:
        given["output"] = flags.output
    if flags.config is None:
        return given
    return with_file(given, flags.config, lambda item: item != "-" and not is_puzzle(item))
