"""From the text in a grid's cells to the puzzle."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from omino.core.errors import FormatError
from omino.core.grid import Cell, Grid
from omino.core.puzzle import Puzzle
from omino.formats.entry import Entry
from omino.formats.typed.cells import BLANK, Cells
from omino.formats.typed.kinds import fitting_cells
from omino.genres import GENRES
from omino.genres.parts.genre import Genre
from omino.genres.parts.rows import entries


def entry_of(number: int, genre: Genre[Any] | None, grid: Grid, rows: Cells) -> Entry:
    """With no genre given, it is the one that most of the cells fit."""
    clues = {
        cell: str(text) for cell, text in entries(grid, rows) if not BLANK.fullmatch(str(text))
    }
    puzzle = _puzzle_of(genre or max(GENRES, key=partial(_fit, clues.values())), grid, clues)
    return Entry(number, puzzle, is_genre_guessed=not genre, assumed=frozenset(puzzle.variants))


def _fit(clues: Iterable[str], genre: Genre[Any]) -> tuple[int, bool]:
    """The default genre has the signs of the other, `#` and `o`, only in its rarer puzzles."""
    fitting = fitting_cells(genre, clues)
    return fitting, genre.formats.notation.is_default != bool(fitting)


def _puzzle_of(genre: Genre[Any], grid: Grid, clues: dict[Cell, str]) -> Puzzle:
    for cell, text in clues.items():
        if not genre.formats.notation.clue.fullmatch(text):
            raise FormatError(
                f"{cell} of the grid holds {text!r:.20}: use {genre.formats.notation.key}"
            )
    puzzle: Puzzle = genre.formats.read_typed_clues(grid, clues)
    return puzzle


def grid_of(rows: Cells) -> Grid:
    """The width is that of most rows, so that a message names the odd one."""
    widths = [len(row) for row in rows]
    return Grid(max(dict.fromkeys(widths), key=widths.count, default=0), len(rows))
