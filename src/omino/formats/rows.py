"""An answer or a position in a file of its own: just the grid's rows, typed or as JSON."""

import re
import unicodedata

from omino.engine.puzzle import Puzzle
from omino.errors import FormatError
from omino.formats import record
from omino.formats.lines import LONGEST_TEXT, TOO_LONG, Lines
from omino.genres import genre_of


def whole_text(lines: Lines) -> str:
    texts = []
    size = 0
    for line in lines:
        size += len(line.text)
        if line.too_long or size > LONGEST_TEXT:
            raise FormatError(TOO_LONG)
        texts.append(line.text)
    return "\n".join(texts)


def read_rows(puzzle: Puzzle, text: str) -> object:
    """The rows as a record would hold them. The genre checks them against the puzzle."""
    if text.lstrip().startswith("{"):
        raise FormatError(
            "expected just the grid's rows, not a record: give a record as the puzzle,"
            " with the attempt in its 'position'"
        )
    if text.lstrip().startswith("["):
        return record.loads(text)
    text = unicodedata.normalize("NFKC", text)
    lines = [line for line in text.split("\n" if "\n" in text else "/") if line]
    if len(lines) > puzzle.height:
        # A spreadsheet writes its empty rows as separators alone.
        lines = [line for line in lines if line.strip(",; ")]
    if len(lines) == puzzle.height + 1 and _is_size(puzzle, lines[0]):
        del lines[0]
    genre = genre_of(puzzle)
    return [[genre.read_typed_cell(cell) for cell in _cells(line, puzzle.width)] for line in lines]


def _is_size(puzzle: Puzzle, line: str) -> bool:
    return re.split(r"[\s,;]+", line.strip(" \t,;")) == [str(puzzle.height), str(puzzle.width)]


def _cells(line: str, width: int) -> list[str]:
    """Cells stand apart by commas, semicolons, tabs or spaces, or are packed one to a character."""
    if re.search("[,;\t]", line):
        cells = [cell.strip(' "') for cell in re.split("[,;\t]", line)]
        # Spreadsheets add empty cells to the end of a row, and editors strip trailing tabs.
        if not any(cells[width:]):
            return cells[:width] + [""] * ("\t" in line) * (width - len(cells))
        return cells
    cells = line.split()
    return list(cells[0]) if len(cells) == 1 and width > 1 else cells
