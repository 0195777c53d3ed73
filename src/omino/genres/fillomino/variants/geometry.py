"""What several variants ask about a set of cells."""

from collections.abc import Collection, Iterator

from omino.core.grid import Cell, beside

Square = tuple[Cell, Cell, Cell, Cell]

# The fewest cells of a region that runs all round another.
SMALLEST_RING = 8


def square_at(corner: Cell) -> Square:
    """The 2×2 with this top left cell, clockwise."""
    row, col = corner
    return corner, Cell(row, col + 1), Cell(row + 1, col + 1), Cell(row + 1, col)


def squares_in(cells: Collection[Cell]) -> Iterator[Square]:
    for cell in sorted(cells):
        _, _, right, below = beside(cell)
        if right in cells and below in cells and (square := square_at(cell))[2] in cells:
            yield square


def extent(cells: Collection[Cell]) -> tuple[int, int]:
    """The height and the width of the least rectangle around the cells."""
    rows, cols = zip(*cells, strict=True)
    return max(rows) - min(rows) + 1, max(cols) - min(cols) + 1


def rim(cells: Collection[Cell]) -> tuple[Cell, ...]:
    """The places that share a side with the cells, inside the grid or not."""
    return tuple(sorted({other for cell in cells for other in beside(cell)}.difference(cells)))
