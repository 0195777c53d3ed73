"""Finding the one grid that a reply gives as its answer.

A reply is read from its end, and each part of it once, so no content makes the search slow.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from omino.core.grid import Grid
from omino.formats.lines import plain

Row = Sequence[str]

_OPEN, _CLOSE = "<answer>", "</answer>"
# What stands between the tags when a reply only speaks of them, as the prompt does.
_MENTIONS = ("", "and", "...", "…")
_AROUND_A_MENTION = " \t\r\n`*\"'“”"
# These tags, and those of HTML or a chat template, such as <br>, </think> and <|im_end|>.
_TAG = re.compile(r"<[/|]?[a-z]\w{0,20}+[ /|]{0,2}>")
# LaTeX's line ends and commands, and labels such as "row 2" or "r2".
_NO_CELLS = re.compile(
    r"\\\\|\\(?:begin|end)\{\w++\}(?:\{[clr|]++\})?|\\[a-z]{2,}|\b(?:row ?|r)\d++\b"
)
_PARTINGS = str.maketrans(dict.fromkeys("[](){},;/|&$\\\"'`*│┃", " "))
_RULER = re.compile(r"(?=.*(?:--|==|:-|[─━]))[-=+|:\s─-╋]+|\s*+\\hline\s*+")
_ROW_NUMBER_OR_BULLET = re.compile(r"[\s|*]*+(?:\d{1,3}[\s*]*+[|.)│]|[->•] )")
_MOST_CHARACTERS_TO_A_CELL = 40


def answer_text(reply: str) -> str:
    """What the last pair of tags holds, or else the whole reply. It is in lower case."""
    text = reply.lower()
    end = len(text)
    while (close := text.rfind(_CLOSE, 0, end)) >= 0 and (end := text.rfind(_OPEN, 0, close)) >= 0:
        tagged = text[end + len(_OPEN) : text.find(_CLOSE, end)]
        if tagged.strip(_AROUND_A_MENTION) not in _MENTIONS:
            return tagged
    return text


class GridFinder:
    """Finds grids of one size, whose cells fit a pattern."""

    def __init__(self, grid: Grid, cell: re.Pattern[str], likely_rows: Iterable[Row] = ()) -> None:
        """Without spaces, `1012` has several readings. One in `likely_rows` is preferred."""
        self._grid = grid
        self._cell = cell
        self._readings = {"".join(row): row for row in likely_rows}
        self._headings = [[str(start + n) for n in range(grid.width)] for start in (0, 1)]

    def last_in(self, text: str) -> list[Row] | None:
        height = self._grid.height
        # Both lists gather rows from the bottom up. `block` ends at a blank line, while `spaced`
        # passes over blank lines and ends only at other text.
        block: list[Row] = []
        spaced: list[Row] = []
        for rows in self._lines_upwards(text):
            if rows and len(rows) < height:
                block += rows
                spaced += rows
                continue
            if len(block) == height + 1 and block[-1] in self._headings:
                block.pop()
            # Grids may follow each other with no line between them.
            if block and len(block) % height == 0:
                return block[:height][::-1]
            block = []
            if rows is None and len(spaced) == height:
                return spaced[::-1]
            if rows:
                return rows
            if rows is None:
                spaced = []
        return None

    def _lines_upwards(self, text: str) -> Iterator[list[Row] | None]:
        """The rows on each line: one, all, or none if it is blank. None stands for other text."""
        longest = _MOST_CHARACTERS_TO_A_CELL * (self._grid.area + 10)
        # A long reply that is made of short lines has few different ones.
        known: dict[str, list[Row] | None] = {}
        for line in reversed(_TAG.sub("\n", text).replace("\\n", "\n").splitlines()):
            if line in known:
                yield known[line]
            elif len(line) > longest:
                yield None
            elif not _RULER.fullmatch(line):
                yield known.setdefault(line, self._rows_on(plain(line)))
        yield None

    def _rows_on(self, line: str) -> list[Row] | None:
        # A label, such as "Row 2:" or "grid =", is no part of the grid.
        cells = line.rpartition(":")[2].rpartition("=")[2]
        words = _NO_CELLS.sub(" ", cells).translate(_PARTINGS).split()
        if not words:
            return [] if cells == line else None
        if rows := self._rows_of(words):
            return rows
        if _ROW_NUMBER_OR_BULLET.match(cells) and (rows := self._rows_of(words[1:])):
            return rows
        # A grid on one line may end a sentence.
        return self._rows_of([*words[:-1], *words[-1].removesuffix(".").split()], whole=True)

    def _rows_of(self, words: list[str], *, whole: bool = False) -> list[Row] | None:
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
        for rows in readings:
            if (len(rows) == height or not whole) and all(map(self._is_row, rows)):
                return rows
        return None

    def _is_row(self, row: Row) -> bool:
        return len(row) == self._grid.width and all(map(self._cell.fullmatch, row))
