"""Small Fillominos for teaching, typed as text."""

from omino.core.grid import Cell, Grid
from omino.drawing.grid_scene import Marks
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.parts.course import Example


def signs_in(art: str) -> tuple[Grid, dict[Cell, str]]:
    """The grid and what stands in each cell, of rows with `/` between them."""
    rows = [row.split() for row in art.split("/")]
    grid = Grid(len(rows[0]), len(rows))
    signs = {cell: rows[cell.row][cell.col] for cell in grid.cells()}
    return grid, signs


def example(art: str, caption: str, breaks: str | None = None) -> Example[Fillomino]:
    """Rows of digits with `/` between them, and 0 for an open cell.

    A `c` follows a clue, and an `s` a shaded cell.
    """
    grid, signs = signs_in(art)
    position = {cell: int(sign[0]) for cell, sign in signs.items() if sign[0] != "0"}
    clues = tuple((cell, position[cell]) for cell, sign in signs.items() if "c" in sign)
    shaded = [cell for cell, sign in signs.items() if "s" in sign]
    return Example(Fillomino(grid, clues), position, Marks(shaded), caption, breaks)
