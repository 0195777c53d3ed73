"""Positions as rows of numbers, with 0 for an open cell or a hole."""

from omino.core.errors import PuzzleError
from omino.core.integers import whole
from omino.core.puzzle import Filling
from omino.genres.fillomino.formats.link import LARGEST_CLUE
from omino.genres.fillomino.formats.typed_grid import HOLE, without_mark
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.parts.rows import entries


def read_rows(puzzle: Fillomino, rows: object) -> Filling:
    position = puzzle.clues()
    for cell, entry in entries(puzzle.grid, rows):
        if cell in puzzle.holes and isinstance(entry, str) and entry == HOLE:
            continue
        if (number := whole(entry)) is None:
            raise PuzzleError(f"{cell} holds {entry!r:.20}: use a whole number, or 0 if it is open")
        if not 0 <= number <= LARGEST_CLUE:
            raise PuzzleError(f"the number at {cell} is not between 0 and {LARGEST_CLUE}")
        if number and cell in puzzle.holes:
            raise PuzzleError(f"{cell} is a hole, so it cannot hold {number}: write 0 there")
        if number:
            position[cell] = number
    return position


def read_typed_cell(text: str) -> int | str:
    """A number if it is one. Other text is left for `read_rows` to refuse, with its place."""
    text = without_mark(text)
    if text in ("", ".", "-", "_", "?"):
        return 0
    return int(text) if text.isdecimal() and len(text) < 20 else text


def write_rows(puzzle: Fillomino, position: Filling) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(position.get(cell, 0) for cell in row) for row in puzzle.grid.cells_by_row())
