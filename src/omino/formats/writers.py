"""Writing a puzzle in a named format, and finding what of a position that loses."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from omino.core.puzzle import Filling, Puzzle
from omino.core.words import counted
from omino.formats import grid, pzpr, pzprv3, record, tatham
from omino.genres import genre_of

_CLUES_ONLY: dict[str, Callable[[Puzzle], str]] = {
    "url": lambda puzzle: puzzle.url,
    "tatham": tatham.write,
    "grid": grid.write,
}
NAMES = ("url", "json", "pzprv3", "tatham", "grid", "penpa")


class Written(NamedTuple):
    text: str
    loss: str | None
    """What the text does not hold of the position, as a message."""
    caveat: str | None = None
    """What else its reader should be told."""


def written(
    puzzle: Puzzle,
    name: str,
    position: Filling | None = None,
    *,
    fields: Mapping[str, object] | None = None,
    answer_check: bool | Filling = False,
) -> Written:
    """Raise FormatError if the format cannot hold all of the puzzle itself.

    Penpa+ shows the title and author in a record's `fields`. Its `answer_check` gives the answer
    away, and takes a proof, unless it is an answer that is proved the only one already.
    """
    if name == "penpa":
        from omino.formats.penpa.writer import checked_link_to, link_to

        if answer_check is True:
            text, caveat = checked_link_to(puzzle, position, fields or {})
            return Written(text, None, caveat)
        return Written(link_to(puzzle, position, fields or {}, answer_check or None), None)
    if name == "json":
        rows = None if position is None else genre_of(puzzle).formats.write_rows(puzzle, position)
        return Written(record.write(puzzle, {}, {"position": rows}), None)
    clues = puzzle.clues()
    if name in _CLUES_ONLY:
        return Written(_CLUES_ONLY[name](puzzle), position_loss(puzzle, name, position))
    text = pzprv3.write(puzzle, clues if position is None else position)
    if position is None:
        return Written(text, None)
    held = pzpr.read_file(iter(text.split("\n"))).position or clues
    lost = sorted(cell for cell, value in position.items() if held.get(cell) != value)
    if not lost:
        return Written(text, None)
    cells = f"{counted(len(lost), 'cell')} with a clue, the first at {lost[0]}"
    return Written(text, f"the format pzprv3 cannot hold what the position has in {cells}")


def position_loss(puzzle: Puzzle, name: str, position: Filling | None) -> str | None:
    """The message for a format that holds only clues, if the position has more."""
    if position is None or position == puzzle.clues():
        return None
    return f"the format {name} cannot hold the position: json, pzprv3 and penpa can"
