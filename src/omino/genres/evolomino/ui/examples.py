"""Small Evolominos for teaching, typed as text."""

from omino.core.grid import Cell, Grid
from omino.drawing.grid_scene import Marks
from omino.genres.evolomino.puzzle import EMPTY, SQUARE, Evolomino
from omino.genres.parts.course import Example

TURNED = "turned or flipped"


def example(art: str, caption: str, breaks: str | None = None) -> Example[Evolomino]:
    """One arrow runs along the last row.

    `o` is a square, `p` a printed, `s` a shaded and `+` a ringed one.
    """
    rows = art.split()
    grid = Grid(len(rows[0]), len(rows))

    def cells(signs: str) -> frozenset[Cell]:
        return frozenset(cell for cell in grid.cells() if rows[cell.row][cell.col] in signs)

    puzzle = Evolomino(
        grid, black=cells("#"), printed=cells("p"), arrows=(tuple(grid.cells_by_row()[-1]),)
    )
    position = dict.fromkeys(grid.cells(), EMPTY) | dict.fromkeys(cells("ops+"), SQUARE)
    return Example(puzzle, position, Marks(cells("s"), cells("+")), caption, breaks)
