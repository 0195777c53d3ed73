"""Cells, neighbours, connected groups and shapes."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from omino.core.errors import PuzzleError

LARGEST_SIDE = 200


class Cell(NamedTuple):
    """A place in a grid, counted from 0 at the top left."""

    row: int
    col: int

    def __str__(self) -> str:
        return f"row {self.row + 1}, column {self.col + 1}"


# The side that two cells share. The upper or left cell comes first.
Edge = tuple[Cell, Cell]


@dataclass(frozen=True)
class Grid:
    """A rectangle of cells."""

    width: int
    height: int

    def __post_init__(self) -> None:
        if min(self.width, self.height) < 1:
            raise PuzzleError(f"the size {self} has no cells: each side must be at least 1")
        if max(self.width, self.height) > LARGEST_SIDE:
            raise PuzzleError(f"the size {self} is past the limit of {LARGEST_SIDE}x{LARGEST_SIDE}")

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell.row < self.height and 0 <= cell.col < self.width

    @property
    def area(self) -> int:
        return self.width * self.height

    def cells_by_row(self) -> list[list[Cell]]:
        cells = self.cells()
        return [cells[start : start + self.width] for start in range(0, self.area, self.width)]

    def cells(self) -> list[Cell]:
        """Every cell, row by row."""
        return list(_cells(self.width, self.height))

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells that share a side with this one."""
        return [other for other in beside(cell) if other in self]

    def vertical_edges(self) -> list[Edge]:
        """The edges between a cell and the one to its right, row by row."""
        return [edge for row in self.cells_by_row() for edge in pairwise(row)]

    def horizontal_edges(self) -> list[Edge]:
        """The edges between a cell and the one below it, row by row."""
        cells = self.cells()
        return list(zip(cells, cells[self.width :], strict=False))

    def edges(self) -> list[Edge]:
        return self.vertical_edges() + self.horizontal_edges()


# Making a Cell costs far more than finding one, so these two remember what they have made.
@lru_cache(maxsize=8)
def _cells(width: int, height: int) -> tuple[Cell, ...]:
    return tuple(Cell(row, col) for row in range(height) for col in range(width))


@lru_cache(maxsize=1 << 14)
def beside(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    """The four places that share a side with a cell, inside the grid or not."""
    row, col = cell
    return Cell(row - 1, col), Cell(row, col - 1), Cell(row, col + 1), Cell(row + 1, col)


def edge_between(one: Cell, other: Cell) -> Edge:
    return (one, other) if one < other else (other, one)


def flood(start: Cell, joins: Callable[[Cell, Cell], bool]) -> list[Cell]:
    """The cells that steps allowed by `joins(from, to)` lead to, in reading order."""
    found = {start}
    queue = [start]
    for cell in queue:
        for other in beside(cell):
            if other not in found and joins(cell, other):
                found.add(other)
                queue.append(other)
    return sorted(found)


def connected(
    cells: Collection[Cell], joins: Callable[[Cell, Cell], bool] = lambda _one, _other: True
) -> Iterator[list[Cell]]:
    """Split cells into the parts that hang together by their sides, in reading order."""
    left = set(cells)
    for start in sorted(left):
        if start in left:
            left.remove(start)
            part = [start]
            for cell in part:
                for other in beside(cell):
                    if other in left and joins(cell, other):
                        left.remove(other)
                        part.append(other)
            yield sorted(part)


def shape_of(cells: Iterable[Cell]) -> frozenset[Cell]:
    """The cells shifted to the top left, so that shifted copies compare equal."""
    listed = list(cells)
    top = min(cell.row for cell in listed)
    left = min(cell.col for cell in listed)
    return frozenset(Cell(cell.row - top, cell.col - left) for cell in listed)


def turned_and_flipped(cells: Iterable[Cell]) -> list[frozenset[Cell]]:
    """A shape in all eight ways round, starting with its own."""
    shapes = []
    turned = list(cells)
    for _ in range(4):
        shapes += [shape_of(turned), shape_of(Cell(row, -col) for row, col in turned)]
        turned = [Cell(col, -row) for row, col in turned]
    return shapes
