"""A reader's doubts, as warnings for the program that called the library."""

import sys
import warnings
from collections.abc import Sequence

from omino.core.errors import ReadWarning
from omino.core.puzzle import Filling, Puzzle
from omino.core.words import at, listed
from omino.formats import rows
from omino.formats.entry import Entry
from omino.formats.lines import Lines
from omino.genres import genre_of


def heeded(entry: Entry, place: str = "") -> Entry:
    """The entry, after a warning of all that the command would warn of."""
    if entry.doubt:
        _warn(at(place, entry.doubt))
    _warn_of_losses(place, entry.losses)
    return entry


def position_in(puzzle: Puzzle, given: object) -> Filling:
    """The position in rows or in text, after a warning of what else the text held."""
    if isinstance(given, str):
        given, losses = rows.rows_in_text(puzzle, rows.whole_text(Lines.of_text(given)))
        _warn_of_losses("the position", losses)
    return genre_of(puzzle).formats.read_rows(puzzle, given)


def _warn_of_losses(place: str, losses: Sequence[str]) -> None:
    if losses:
        _warn(at(place, f"read without its {listed(losses)}"))


def _warn(message: str) -> None:
    """The warning names the caller's line, however deep in omino the text was read."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("omino."):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, ReadWarning, stacklevel=level)
