"""The links on a sheet: typed in a cell, behind a label, or in a table under a header."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise

from omino.core.errors import FormatError
from omino.core.grid import Cell
from omino.formats import readers, table
from omino.formats.entry import BadEntry, Entry, credits
from omino.formats.lines import Lines
from omino.formats.workbook.sheet import UNSAVED_FORMULA, Sheet, address

LIKE_A_LINK = re.compile(r"[a-z]{4}/\w|://|\dx\d{1,3}:\w")

_MOST_COLUMNS = 100

Linked = dict[Cell, Entry | BadEntry]


def entries_in(number: int, text: str) -> list[Entry | BadEntry]:
    """A note may link to its source, so an address counts only as it would among other words."""
    text = f"link: {' '.join(text.split())}"
    if not (LIKE_A_LINK.search(text) and readers.is_puzzle_text(text)):
        return []
    return [replace(one, line=number) for one in readers.unsettled_entries(Lines.of_text(text))]


def behind_labels(sheet: Sheet) -> Linked:
    """The puzzle that each hyperlink leads to, unless its cell shows that puzzle anyway."""
    linked: Linked = {}
    for cell, target in sorted(sheet.targets.items()):
        label, number = sheet.texts.get(cell, ""), cell.row + 1
        if label == target or not (found := entries_in(number, target)):
            continue
        entry, cause = found[0], None
        shown = [one.puzzle for one in entries_in(number, label) if isinstance(one, Entry)]
        if target.startswith("="):
            if shown:
                continue
            cause = "has a HYPERLINK formula that omino cannot work out: paste the link itself"
        elif shown and isinstance(entry, Entry) and entry.puzzle not in shown:
            cause = "shows the link of one puzzle, but leads to another: remove one of them"
        if cause:
            entry = BadEntry(number, FormatError(f"cell {address(cell)} {cause}"))
        elif label != UNSAVED_FORMULA and not LIKE_A_LINK.search(label):
            entry = replace(entry, fields={**credits({"title": label}), **entry.fields})
        linked[cell] = entry
    return linked


def table_entries(sheet: Sheet, linked: Linked) -> list[Entry | BadEntry] | None:
    """The rows under a header, with their other columns as fields. None if it has no table."""
    cells = sheet.texts.keys() | linked.keys()
    numbers, cols = sorted({cell.row for cell in cells}), sorted({cell.col for cell in cells})
    if not 1 < len(cols) <= _MOST_COLUMNS:
        return None
    revealed = sheet.texts | {cell: sheet.targets[cell] for cell in linked}
    for top, first in islice(pairwise(numbers), readers.LONGEST_TITLE):
        header = _row(revealed, top, cols)
        for texts in (sheet.texts, revealed):
            if (column := table.link_column(header, _row(texts, first, cols))) is not None:
                above = [n for n in numbers if n < top]
                lines = [(n + 1, " ".join(_row(revealed, n, cols))) for n in above]
                found = [entry for line in lines for entry in entries_in(*line)]
                return [*found, *_under(sheet, linked, header, cols, column, numbers[len(above) :])]
    return None


def _under(
    sheet: Sheet, linked: Linked, header: list[str], cols: list[int], at: int, numbers: list[int]
) -> Iterator[Entry | BadEntry]:
    for last, number in pairwise(numbers):
        row, cell = _row(sheet.texts, number, cols), Cell(number, cols[at])
        # A line of words that stands apart under the table is a note.
        is_note = number > last + 1 and sum(map(bool, row)) == 1 and not row[at]
        if behind := linked.get(cell):
            row[at] = sheet.targets[cell]
        elif is_note or row == header:
            yield from entries_in(number + 1, " ".join(row))
            continue
        for entry in table.row_entries(number + 1, header, at, row):
            yield replace(behind, fields={**behind.fields, **entry.fields}) if behind else entry


def _row(texts: dict[Cell, str], number: int, cols: list[int]) -> list[str]:
    return [texts.get(Cell(number, col), "") for col in cols]
