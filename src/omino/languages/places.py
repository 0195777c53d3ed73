"""Cells named by their rows and columns."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from omino.core.grid import Cell
from omino.languages.messages import Message, in_a_row, say


def cell_name(cell: Cell) -> str:
    """Such as "row 1, column 2"."""
    return str(place_of(cell))


def place_of(cell: Cell) -> Message:
    """A cell's name, to be said later or never."""
    return Message("place-cell", row=cell.row + 1, column=cell.col + 1)


def cell_names(cells: Iterable[Cell]) -> str:
    """A row at a time: "row 1, columns 2 and 3 and row 2, column 3"."""
    rows = [
        _in_row(row + 1, [cell.col + 1 for cell in in_row])
        for row, in_row in groupby(sorted(set(cells)), key=lambda cell: cell.row)
    ]
    if len(rows) < 2:
        return "".join(rows)
    first = in_a_row("place-rows-middle", rows[:-1])
    return say("place-rows", first=first, last=rows[-1], rows=len(rows))


@dataclass(frozen=True)
class Places:
    """The names of some cells, to be said later or never."""

    cells: tuple[Cell, ...]

    def __str__(self) -> str:
        return cell_names(self.cells)


def _in_row(row: int, columns: list[int]) -> str:
    if len(columns) > 2 and columns[-1] - columns[0] == len(columns) - 1:
        return say("place-run", row=row, first=columns[0], last=columns[-1])
    return say("place-cells", row=row, columns=columns, count=len(columns))
