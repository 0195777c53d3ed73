"""Positions as rows of text: `o` for a square, `.` for an empty cell, `?` for an open one."""

from omino.core.errors import PuzzleError
from omino.core.puzzle import Filling
from omino.genres.evolomino.puzzle import EMPTY, SQUARE, Evolomino
from omino.genres.parts.rows import entries

_VALUES = {"o": SQUARE, "O": SQUARE, ".": EMPTY, "#": EMPTY}
_MARKS = {SQUARE: "o", EMPTY: ".", None: "?"}


def read_rows(puzzle: Evolomino, rows: object) -> Filling:
    position = puzzle.clues()
    for cell, mark in entries(puzzle.grid, rows):
        if not isinstance(mark, str) or mark not in (*_VALUES, "?"):
            raise PuzzleError(f"{cell} holds {mark!r:.20}: use o (square), . (empty) or ? (open)")
        if mark != "?":
            position[cell] = _VALUES[mark]
    return position


def read_typed_cell(text: str) -> str:
    """An answer that is typed over its puzzle keeps the arrows, which fill no cell."""
    if len(text) <= 2 and text != (mark := text.strip("<>^vV")):
        text = mark or "."
    return {"": "?", "_": "?", "-": ".", "x": ".", "X": "."}.get(text, text)


def write_rows(puzzle: Evolomino, position: Filling) -> tuple[str, ...]:
    return tuple(
        "".join(_MARKS[position.get(cell)] for cell in row) for row in puzzle.grid.cells_by_row()
    )
