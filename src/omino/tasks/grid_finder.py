"""Finding the last grid in a text.

The text is read from its end, and each part of it once, so no content makes the search slow.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import product

from omino.core.grid import Grid
from omino.formats.lines import plain
from omino.tasks.reply_lines import BLANK, NUMBER_PLACES, Line, LineReader, Row

# The answer's tags, and those of HTML or a chat template, such as <br> and <|im_end|>.
_TAG = re.compile(r"<[/|]?[a-z]\w{0,20}+[ /|]{0,2}>")
_RULER = re.compile(r"(?=.*(?:--|==|:-|[─━]))[-=+|:\s─-╋]+|\s*+\\hline\s*+")
_MOST_CHARACTERS_TO_A_CELL = 40


class GridFinder:
    """Finds grids of one size, whose cells fit a pattern."""

    def __init__(self, grid: Grid, cell: re.Pattern[str], likely_rows: Iterable[Row] = ()) -> None:
        self._grid = grid
        self._reader = LineReader(grid, cell, likely_rows)
        self._headings = [[str(start + n) for n in range(grid.width)] for start in (0, 1)]

    def last_in(self, text: str) -> list[Row] | None:
        height = self._grid.height
        # Both lists gather lines from the bottom up. `block` ends at a blank line, while `spaced`
        # passes over blank lines and ends only at other text.
        block: list[Line] = []
        spaced: list[Line] = []
        for line in self._lines_upwards(text):
            if line and line is not BLANK and len(line.rows) < height:
                block.append(line)
                spaced.append(line)
                continue
            # Grids may follow each other with no line between them.
            if block and (rows := self._grid_in(block, may_be_several=True)):
                return rows
            block = []
            if line is BLANK:
                continue
            if spaced and (rows := self._grid_in(spaced, may_be_several=False)):
                return rows
            if line:
                return list(line.rows)
            spaced = []
        return None

    def _grid_in(self, lines: list[Line], *, may_be_several: bool) -> list[Row] | None:
        """The lines go upwards. The first and the last may be no part of the grid."""
        height = self._grid.height
        below, above = (range(1 + self._may_be_extra(line)) for line in (lines[0], lines[-1]))
        for low, high in product(below, above):
            count = len(lines) - low - high
            fits = count == height or (may_be_several and count > 0 and count % height == 0)
            if fits and (rows := _rows_on(lines[low : low + height][::-1])):
                return rows
        return None

    def _may_be_extra(self, line: Line) -> bool:
        return not line.is_plain or line.rows[0] in self._headings

    def _lines_upwards(self, text: str) -> Iterator[Line | None]:
        """None stands for other text."""
        longest = _MOST_CHARACTERS_TO_A_CELL * (self._grid.area + 10)
        # A long reply that is made of short lines has few different ones.
        known: dict[str, Line | None] = {}
        for line in reversed(_TAG.sub("\n", text).replace("\\n", "\n").splitlines()):
            if line in known:
                yield known[line]
            elif len(line) > longest:
                yield None
            elif not _RULER.fullmatch(line):
                yield known.setdefault(line, self._reader.read(plain(line)))
        yield None


def _rows_on(lines: list[Line]) -> list[Row] | None:
    """Bare numbers are the rows' own only if every row has one, and they count up from 1 or 0."""
    for place, first in product(NUMBER_PLACES, (1, 0)):
        rows = [line.numbered.get((place, n), ()) for n, line in enumerate(lines, first)]
        if all(rows):
            return rows
    return [line.rows[0] for line in lines] if all(line.rows for line in lines) else None
