"""`write`: from a puzzle to text."""

import warnings

from omino.api.doubts import position_in
from omino.core.errors import FormatError, OptionError
from omino.core.puzzle import Puzzle, Rows
from omino.core.words import listed, shown
from omino.formats.writers import NAMES, written
from omino.genres import genre_of


def write(
    puzzle: Puzzle, format: str, *, position: Rows | None = None, answer: bool = False
) -> str:
    """A puzzle as `url`, `json`, `pzprv3`, `tatham`, `grid` or `penpa`, which `parse` reads back.

    If the format cannot hold all of the puzzle and the position, this raises `FormatError`.
    With `answer`, a Penpa+ link has an answer check, from which anyone can unpack the answer.
    Unless the puzzle is proved unique within 60 seconds, it has none, and a warning says why.
    """
    genre_of(puzzle)  # It refuses what is no puzzle.
    if not isinstance(format, str) or format.lower() not in NAMES:
        raise OptionError(f"unknown format {shown(format)}: use {listed(NAMES, 'or')}")
    if not isinstance(answer, bool):
        raise OptionError(f"answer must be True or False, not {shown(answer)}")
    if answer and format.lower() != "penpa":
        raise OptionError("only penpa has an answer check: give the answer as the position")
    filling = None if position is None else position_in(puzzle, position)
    text, loss, caveat = written(puzzle, format.lower(), filling, answer_check=answer)
    if loss:
        raise FormatError(loss)
    if caveat:
        warnings.warn(caveat, stacklevel=2)
    return text
