"""`write`: from a puzzle to text."""

from omino.api.arguments import shown
from omino.engine.puzzle import Puzzle, Rows
from omino.errors import FormatError, OptionError
from omino.formats.writing import NAMES, written
from omino.genres import genre_of
from omino.words import listed


def write(puzzle: Puzzle, format: str, *, position: Rows | None = None) -> str:
    """A puzzle as `url`, `json`, `pzprv3`, `tatham` or `grid` text, which `parse` reads back.

    If the format cannot hold all of the puzzle and the position, this raises `FormatError`.
    """
    genre = genre_of(puzzle)
    if not isinstance(format, str) or format.lower() not in NAMES:
        raise OptionError(f"unknown format {shown(format)}: use {listed(NAMES, 'or')}")
    filling = None if position is None else genre.read_rows(puzzle, position)
    text, loss = written(puzzle, format.lower(), filling)
    if loss:
        raise FormatError(loss)
    return text
