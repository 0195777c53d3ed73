"""Writing a book or worksheets."""

import os
from collections.abc import Collection, Mapping
from typing import Any

from omino.api.puzzle_arguments import Puzzles, entries_of
from omino.books.options import OPTIONS, VARIANTS, option_for, value_for, variants_to_read
from omino.books.plan import Book, BookPlan, require_pdf_names
from omino.books.reporter import Reporter
from omino.core.errors import OptionError
from omino.core.files import changing_together, guarding_inputs
from omino.core.integers import whole
from omino.core.words import shown
from omino.generator.recipe import SIZE
from omino.workers.options import local_workers

__all__ = ["Book", "book"]


def book(puzzles: Puzzles | None, path: str | os.PathLike[str], **options: Any) -> Book:
    """Write the PDF that `omino book` would. The file changes only when all of it is made.

    `options` are the keys of a book's TOML file. To print new puzzles, pass None and a `genre`.
    """
    if not isinstance(path, str | os.PathLike) or "\0" in os.fsdecode(path):
        raise OptionError(f"the path must name a PDF file, not {shown(path)}")
    given = {}
    for key, value in options.items():
        option = option_for(key, OPTIONS)
        # An empty collection of variants, as a plain puzzle has, asks for none.
        if value is not None and not (option is VARIANTS and value in ((), [], set())):
            given[option.name] = value_for(option, key, _as_in_toml(option.name, value))
    require_pdf_names(name := os.fsdecode(path), cover := given.get("cover"))
    is_new = puzzles is None or (isinstance(puzzles, list | tuple) and not puzzles)
    if is_new and "genre" not in given:
        raise OptionError("there are no puzzles to print: pass some, or a genre to make new ones")
    with guarding_inputs():
        entries = None if is_new else entries_of("puzzles", puzzles, variants_to_read(given))
        plan = BookPlan(given, entries, Reporter())
        with changing_together() as changes, local_workers(given.get("jobs", 1)) as workers:
            wrap = changes.open(cover) if cover else None
            return plan.write(changes.open(name), workers, wrap)


def _as_in_toml(name: str, value: object) -> object:
    """Python has more ways to say the same: a path, a grade, a set, or `(width, height)`."""
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, str):
        return str(value)
    if name == SIZE.name and isinstance(value, tuple):
        return "{}x{}".format(*SIZE.checked(value))
    if isinstance(value, Collection) and not isinstance(value, Mapping | bytes):
        return [_as_in_toml(name, item) for item in value]
    return value if (number := whole(value)) is None else number
