"""A rectangle of a sheet's cells."""

from collections.abc import Collection
from typing import NamedTuple

from omino.core.grid import Cell


class Box(NamedTuple):
    row_span: range
    col_span: range

    def __str__(self) -> str:
        return f"{len(self.col_span)}x{len(self.row_span)}"

    def cells(self) -> list[list[Cell]]:
        return [[Cell(row, col) for col in self.col_span] for row in self.row_span]

    def holds(self, cell: Cell) -> bool:
        return cell.row in self.row_span and cell.col in self.col_span

    def meets(self, other: "Box") -> bool:
        return all(a.start < b.stop and b.start < a.stop for a, b in zip(self, other, strict=True))

    @property
    def first(self) -> Cell:
        return Cell(self.row_span.start, self.col_span.start)

    @property
    def last(self) -> Cell:
        return Cell(self.row_span.stop - 1, self.col_span.stop - 1)

    @property
    def is_square(self) -> bool:
        return len(self.row_span) == len(self.col_span)


def box_around(cells: Collection[Cell]) -> Box:
    rows, cols = [cell.row for cell in cells], [cell.col for cell in cells]
    return Box(range(min(rows), max(rows) + 1), range(min(cols), max(cols) + 1))
