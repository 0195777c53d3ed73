"""A rectangle of a sheet's cells."""

from collections.abc import Collection
from typing import NamedTuple

from omino.core.grid import Cell


class Box(NamedTuple):
    rows: range
    cols: range

    def __str__(self) -> str:
        return f"{len(self.cols)}x{len(self.rows)}"

    def cells(self) -> list[list[Cell]]:
        return [[Cell(row, col) for col in self.cols] for row in self.rows]

    def holds(self, cell: Cell) -> bool:
        return cell.row in self.rows and cell.col in self.cols

    def meets(self, other: "Box") -> bool:
        return all(a.start < b.stop and b.start < a.stop for a, b in zip(self, other, strict=True))

    @property
    def first(self) -> Cell:
        return Cell(self.rows.start, self.cols.start)

    @property
    def last(self) -> Cell:
        return Cell(self.rows.stop - 1, self.cols.stop - 1)

    @property
    def is_square(self) -> bool:
        return len(self.rows) == len(self.cols)


def box_around(cells: Collection[Cell]) -> Box:
    rows, cols = [cell.row for cell in cells], [cell.col for cell in cells]
    return Box(range(min(rows), max(rows) + 1), range(min(cols), max(cols) + 1))
