"""An answer or a position in a file of its own: the grid's rows, typed or as JSON."""

import re
from typing import Any

from omino.core.errors import FormatError
from omino.core.grid import LARGEST_SIDE
from omino.core.puzzle import Filling, Puzzle
from omino.formats import json_text, nested_lists, penpa, pzprv3, tatham_save
from omino.formats.entry import BadEntry, Entry
from omino.formats.lines import LONGEST_TEXT, TOO_LONG, Lines, TextLine
from omino.formats.other_rules import settled
from omino.formats.typed import cells
from omino.formats.typed.cells import BLANK, TABLE_RULER
from omino.formats.typed.kinds import heading, height_and_width, is_numbering, sample
from omino.genres import genre_of
from omino.genres.parts.genre import Genre

_MOST_LINES = 25 * LARGEST_SIDE


def whole_text(lines: Lines) -> str:
    texts = []
    size = 0
    for line in lines:
        size += len(line.text) + 1
        if line.too_long or size > LONGEST_TEXT:
            raise FormatError(TOO_LONG)
        texts.append(line.text)
    return "\n".join(texts)


def position_in(puzzle: Puzzle, rows: object) -> Filling:
    """The position in a record's rows, or in text such as a file of an answer holds."""
    if isinstance(rows, str):
        rows, _ = rows_in_text(puzzle, whole_text(Lines.of_text(rows)))
    return genre_of(puzzle).formats.read_rows(puzzle, rows)


def rows_in_text(puzzle: Puzzle, text: str) -> tuple[object, tuple[str, ...]]:
    """The rows as a record would hold them, and what was saved with them that they cannot hold."""
    if text.lstrip().startswith("{"):
        raise FormatError(
            "expected just the grid's rows, not a record: give a record as the puzzle,"
            " with the attempt in its 'position'"
        )
    lines = Lines.of_text(text)
    first = next(lines, None)
    if re.match(r'\s*\[\s*[\["\]\d]', text):
        try:
            return json_text.loads(text), ()
        except FormatError:
            if not (first and nested_lists.opens(first, lines)):
                raise
    if first and nested_lists.opens(first, lines):
        listed = [row for _, rows in nested_lists.take_grids(first, lines) for row in rows]
        return _as_in_a_record(puzzle, listed), ()
    if penpa.is_link(text):
        return _saved_rows(puzzle, "Penpa+ link", penpa.entry_of(1, text))
    for name, form in (("pzprv3 file", pzprv3), ("save", tatham_save)):
        if first and form.opens(first, lines):
            return _saved_rows(puzzle, name, next(form.read(first, lines)))
    texts = text.split("\n" if "\n" in text else "/")
    if len(texts) > _MOST_LINES:
        raise FormatError(f"it has {len(texts)} rows, which is past the limit of {LARGEST_SIDE}")
    genre = genre_of(puzzle)
    typed = _typed_rows(genre, puzzle, [TextLine(*numbered) for numbered in enumerate(texts, 1)])
    return _as_in_a_record(puzzle, typed), ()


def _as_in_a_record(puzzle: Puzzle, rows: cells.Cells) -> list[list[object]]:
    return [list(map(genre_of(puzzle).formats.read_typed_cell, row)) for row in rows]


def _saved_rows(
    puzzle: Puzzle, name: str, entry: Entry | BadEntry
) -> tuple[object, tuple[str, ...]]:
    if isinstance(entry, BadEntry):
        raise entry.error
    # pzprjs saves no `v:`, so its file of an attempt may lack the puzzle's variants.
    if getattr(settled(entry, puzzle.variants), "puzzle", None) != puzzle:
        raise FormatError(f"it is a {name} of another puzzle")
    unstarted = genre_of(puzzle).formats.write_rows(puzzle, puzzle.clues())
    return entry.fields.get("position", unstarted), entry.losses


def _typed_rows(genre: Genre[Any], puzzle: Puzzle, lines: list[TextLine]) -> cells.Cells:
    lines = [line for line in lines if line.text and not TABLE_RULER.fullmatch(line.text)]
    is_prose = [_is_prose(genre, puzzle, line) for line in lines]
    rows = [line for line, prose in zip(lines, is_prose, strict=True) if not prose]
    # A slip can make a row look like prose. Then it stays, so that the message names its cell.
    if len(rows) < puzzle.height == len(lines) and not re.search(r"\w{4}", lines[0].text):
        rows = lines
    if any(is_prose):
        # A spreadsheet's empty rows after a title come before any size line.
        start = cells.leading([any(sample(line)) for line in rows])
        rows = rows[start:] if _has_size_line(puzzle, rows[start:]) else rows
    if not _has_size_line(puzzle, rows):
        return _fitted(puzzle, rows)
    # The collections that write a size line sometimes leave stray lines after the last row.
    under = _fitted(puzzle, rows[1:])
    return under if len(under) <= puzzle.height else _fitted(puzzle, rows[1 : puzzle.height + 1])


def _fitted(puzzle: Puzzle, lines: list[TextLine]) -> cells.Cells:
    rows = cells.fitted(cells.split([line.text for line in lines]), puzzle.grid)
    if any("\t" in line.text for line in lines) and any("" in row for row in rows):
        return [row + [""] * (puzzle.width - len(row)) for row in rows]
    return rows


def _has_size_line(puzzle: Puzzle, lines: list[TextLine]) -> bool:
    size = (puzzle.height, puzzle.width)
    if not lines or height_and_width(lines[0]) not in (size, size[::-1]):
        return False
    is_like_a_row = len(sample(lines[0])) == puzzle.width
    return not is_like_a_row or len(_fitted(puzzle, lines)) > puzzle.height


def _is_prose(genre: Genre[Any], puzzle: Puzzle, line: TextLine) -> bool:
    """Whether a line is a title, a comment or a note: most of it can stand in no cell."""
    signs = sample(line)
    if len(signs) == 1 and puzzle.width > 1:
        signs = list(signs[0])
        if len(signs) != puzzle.width and re.fullmatch(r"-{3,}|\d{4}-\d\d-\d\d", line.plain):
            return True
    signs = ["." if sign == "#" and puzzle.holes else sign for sign in signs if sign]
    if is_numbering(line) and len(signs) != puzzle.width:
        return True
    strays = [
        s for s in signs if not (BLANK.fullmatch(s) or genre.formats.notation.entry.fullmatch(s))
    ]
    if heading(line) or (strays and 2 * len(strays) >= len(signs)):
        return True
    has_word = any(re.search(r"[^\W\d_]{2}|^#$", stray) for stray in strays)
    return has_word and len(signs) != puzzle.width
