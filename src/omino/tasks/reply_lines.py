"""Reading one line of a reply as rows of a grid."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from omino.core.grid import Grid

Row = Sequence[str]

# LaTeX's line ends and commands, and labels such as "row 2" or "r2".
_NO_CELLS = re.compile(
    r"\\\\|\\(?:begin|end)\{\w++\}(?:\{[clr|]++\})?|\\[a-z]{2,}|\b(?:row ?|r)\d++\b"
)
_BETWEEN_CELLS = "[](){},;/|&$\\\"'`*│┃"
_PARTINGS = str.maketrans(dict.fromkeys(_BETWEEN_CELLS, " "))
_BLANK_CELL = re.compile(r"(?<=[|│┃]) ++(?=[|│┃])")
_LABEL_END = re.compile(r"[:=→]|->")
_COLUMN_LABEL = re.compile(r"[\W_]*+(?:column|col|c) ?\d++[\s*]*+[:=]")
_ROW_LABEL_OR_BULLET = re.compile(r"[\s|*]*+(?:\d{1,3}[\s*]*+[|.)│┃]|[->•] |[a-n][\s|.)*])")
# These may open a remark, but they may also be cells or stand between cells.
_REMARK_OPENING = re.compile(r"\(|//|[;,|]|\s(?=[-#\[])|(?<=\d)\.|\s\s")
_MOST_OPENINGS = 4
# A remark in brackets may hold only numbers, and a row of numbers may end a sentence.
_CLOSING = re.compile(r"(?:\)|\d\.)\Z")
# Where a row's number stands, and the words that are then left for its cells.
NUMBER_PLACES = {"before": slice(1, None), "after": slice(-1), "both": slice(1, -1)}


class Line(NamedTuple):
    """The readings of one line. Only the lines beside it can tell a row's number from a cell."""

    rows: Sequence[Row] = ()
    """One row, or all of them."""
    numbered: Mapping[tuple[str, int], Row] = {}
    """Its row if it has a bare number, by the place of that number and its value."""
    is_plain: bool = False
    """Whether it holds nothing but its rows. Any other line may be talk that begins like a row."""


BLANK = Line()


class LineReader:
    """Reads rows of one grid, whose cells fit a pattern."""

    def __init__(self, grid: Grid, cell: re.Pattern[str], likely_rows: Iterable[Row]) -> None:
        """Without spaces, `1012` has several readings. One in `likely_rows` is preferred."""
        self._grid = grid
        self._cell = cell
        self._readings = {"".join(row): row for row in likely_rows}
        self._like_cells = re.compile(rf"(?:{cell.pattern}|[\s\d>•{re.escape(_BETWEEN_CELLS)}])*+")

    def read(self, text: str) -> Line | None:
        """None if the line is other text."""
        if rows := self._rows_of(text.split()):
            return Line(rows, is_plain=True)
        # A reply that checks its grid column by column has not given that grid turned over.
        if _COLUMN_LABEL.match(text):
            return None
        filled = _BLANK_CELL.sub(" . ", text)
        # A label, such as "Row 2:" or "grid =", is no part of the grid.
        parts = [_NO_CELLS.sub(" ", part) for part in _LABEL_END.split(filled)]
        words = _words(parts[-1])
        if not words and len(parts) == 1:
            return BLANK
        rows, numbered = self._rows_in(parts[-1], words), self._numbered(words)
        if rows:
            return Line(rows, numbered, is_plain=filled == text)
        # If the line has a label, the cells follow it. A remark may hold a colon too.
        for part in parts[1::-1]:
            for cells in self._before_a_remark(part, has_remark=part is not parts[-1]):
                words = _words(cells)
                rows = rows or self._rows_in(cells, words)
                numbered = self._numbered(words) | numbered
        return Line(rows or (), numbered) if rows or numbered else None

    def _before_a_remark(self, text: str, *, has_remark: bool) -> Iterator[str]:
        """Each start of the text that a remark may follow, from the longest.

        More cells are no remark, so a row that is too long is never cut to fit.
        """
        found = self._like_cells.match(text)
        cells = found[0] if found else ""
        if text[len(cells) : len(cells) + 1].isalpha():
            # A word may begin with a letter that is a cell's sign.
            cells = cells.rstrip(ascii_lowercase)
        has_remark = has_remark or cells != text or bool(_CLOSING.search(text.rstrip()[-2:]))
        if has_remark and cells.strip():
            yield cells
            openings = [opening.start() for opening in _REMARK_OPENING.finditer(cells.rstrip())]
            yield from (cells[:end] for end in openings[: -_MOST_OPENINGS - 1 : -1])

    def _rows_in(self, text: str, words: list[str]) -> list[Row] | None:
        if not words:
            return None
        if rows := self._rows_of(words):
            return rows
        if _ROW_LABEL_OR_BULLET.match(text) and (rows := self._rows_of(words[1:])):
            return rows
        # A grid on one line may end a sentence.
        rows = self._rows_of([*words[:-1], *words[-1].removesuffix(".").split()])
        return rows if rows and len(rows) == self._grid.height else None

    def _numbered(self, words: list[str]) -> dict[tuple[str, int], Row]:
        found: dict[tuple[str, int], Row] = {}
        if len(words) - self._grid.width not in (1, 2) and len(words) not in (2, 3):
            return found
        for place, cells in NUMBER_PLACES.items():
            rows = self._rows_of(words[cells])
            if rows and len(rows) == 1:
                number = words[-1 if place == "after" else 0].rstrip(".")
                is_same = place != "both" or number == words[-1]
                if number.isdecimal() and len(number) <= 3 and is_same:
                    found[place, int(number)] = rows[0]
        return found

    def _rows_of(self, words: list[str]) -> list[Row] | None:
        width, height = self._grid.width, self._grid.height
        readings: list[list[Row]] = []
        if len(words) in (width, width * height):
            readings.append([words[at : at + width] for at in range(0, len(words), width)])
        if len(words) in (1, height):
            readings.append([self._readings.get(word) or list(word) for word in words])
        # One word for each row is more likely the whole grid than one row, so that reading goes
        # first.
        if len(words) == height and width > 2:
            readings.reverse()
        return next((rows for rows in readings if all(map(self._is_row, rows))), None)

    def _is_row(self, row: Row) -> bool:
        return len(row) == self._grid.width and all(map(self._cell.fullmatch, row))


def _words(text: str) -> list[str]:
    return text.translate(_PARTINGS).split()
