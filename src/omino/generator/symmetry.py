"""The symmetries that a puzzle's printed marks may have."""

from collections.abc import Callable, Collection

from omino.core.errors import OptionError
from omino.core.grid import Cell, Grid
from omino.languages.messages import Message
from omino.languages.names import choice_name

NO_SYMMETRY = "none"

_MOVES: dict[str, Callable[[Grid, Cell], Cell]] = {
    "rotational": lambda grid, cell: Cell(grid.height - 1 - cell.row, grid.width - 1 - cell.col),
    "mirror": lambda grid, cell: Cell(cell.row, grid.width - 1 - cell.col),
    "quarter": lambda grid, cell: Cell(cell.col, grid.width - 1 - cell.row),
    "diagonal": lambda _grid, cell: Cell(cell.col, cell.row),
    NO_SYMMETRY: lambda _grid, cell: cell,
}
_FOR_SQUARE_GRIDS = ("quarter", "diagonal")

SYMMETRIES = tuple(_MOVES)


def require_fit(symmetry: str, grid: Grid) -> None:
    if symmetry in _FOR_SQUARE_GRIDS and grid.width != grid.height:
        name = choice_name("symmetry", symmetry)
        raise OptionError(Message("refusal-square-grid", symmetry=name, size=grid))


def partner(symmetry: str, grid: Grid, cell: Cell) -> Cell:
    """Where the symmetry's one move takes a cell."""
    return _MOVES[symmetry](grid, cell)


def orbit(symmetry: str, grid: Grid, cell: Cell) -> list[Cell]:
    """A cell, then each other cell that must be marked as it is."""
    cells = [cell]
    while (after := partner(symmetry, grid, cells[-1])) != cell:
        cells.append(after)
    return cells


def unpartnered(symmetry: str, grid: Grid, cells: Collection[Cell]) -> list[Cell]:
    """Those of some cells whose partner is not among them. With none, they are symmetric."""
    return sorted(cell for cell in cells if partner(symmetry, grid, cell) not in cells)
