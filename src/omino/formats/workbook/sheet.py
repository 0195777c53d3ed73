"""A sheet as plain values, and as it looks without some of its rows and columns."""

from bisect import bisect_left
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from omino.core.grid import Cell
from omino.formats.workbook.box import Box

UNSAVED_FORMULA = "=no saved result"

Row = dict[int, str]


class Style(NamedTuple):
    borders: Mapping[str, str] = {}
    """The kind of line on each side that has one."""
    fill: str | None = None
    is_dark: bool = False


@dataclass
class Sheet:
    name: str
    end: Cell
    """Just past the cells that were saved, which may include empty ones."""
    texts: dict[Cell, str] = field(default_factory=dict)
    styles: dict[Cell, Style] = field(default_factory=dict)
    merged: list[Box] = field(default_factory=list)
    targets: dict[Cell, str] = field(default_factory=dict)
    """Where each hyperlink leads, or its formula if that cannot be worked out."""
    hidden_rows: Collection[int] = ()
    hidden_cols: Collection[int] = ()
    unseen: list[tuple[Cell, Cell, str]] = field(default_factory=list)
    """Each text that `without` took away, after its old place and the place that it closed up."""

    def texts_by_row(self) -> dict[int, Row]:
        """The texts of each row that has any, from the top left."""
        rows: dict[int, Row] = {}
        for cell, text in sorted(self.texts.items()):
            rows.setdefault(cell.row, {})[cell.col] = text
        return rows

    def without(self, rows: Collection[int], cols: Collection[int]) -> "Sheet":
        """The rest of the sheet, closed up."""
        if not (rows or cols):
            return self
        above, before = sorted(rows), sorted(cols)

        def moved(row: int, col: int) -> Cell:
            return Cell(row - bisect_left(above, row), col - bisect_left(before, col))

        def stays(cell: Cell) -> bool:
            return cell.row not in rows and cell.col not in cols

        corners = [
            (moved(*box.first), moved(box.row_span.stop, box.col_span.stop)) for box in self.merged
        ]
        boxes = [Box(range(a.row, b.row), range(a.col, b.col)) for a, b in corners]
        return Sheet(
            self.name,
            moved(*self.end),
            {moved(*cell): text for cell, text in self.texts.items() if stays(cell)},
            {moved(*cell): style for cell, style in self.styles.items() if stays(cell)},
            [box for box in boxes if len(box.row_span) * len(box.col_span) > 1],
            unseen=[(c, moved(*c), text) for c, text in self.texts.items() if not stays(c)],
        )


def address(cell: Cell) -> str:
    """A cell's name in a spreadsheet, such as C3."""
    from openpyxl.utils import get_column_letter

    return f"{get_column_letter(cell.col + 1)}{cell.row + 1}"
