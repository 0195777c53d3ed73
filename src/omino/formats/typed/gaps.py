"""Blanks that were typed as nothing at all: an empty line for a row, or a space for a cell."""

import re
from itertools import pairwise

from omino.core.errors import FormatError
from omino.core.grid import LARGEST_SIDE
from omino.formats.lines import TextLine, plain
from omino.formats.typed import cells
from omino.formats.typed.cells import BLANK, Cells

_SIGN = "blanks that are typed as spaces need a sign, such as '.'"


def span(run: list[TextLine]) -> int:
    """How many lines the rows take, with the empty ones between them."""
    return run[-1].number - run[0].number + 1


def may_hide_rows(run: list[TextLine], rows: Cells) -> bool:
    """Whether the empty lines between rows may be rows: only where a blank is an empty cell."""
    return (
        len(run) < span(run) <= LARGEST_SIDE
        and all(map(any, rows))
        and any("" in row for row in rows)
        and not cells.marks_its_blanks(rows)
    )


def is_double_spaced(run: list[TextLine]) -> bool:
    """Some programs end every line twice. Editors empty a line of tabs, but not one of commas."""
    steps = {after.number - line.number for line, after in pairwise(run)}
    return len(steps) == 1 and (len(run) > 2 or not any("\t" in line.text for line in run))


def with_empty_rows(run: list[TextLine], rows: Cells) -> Cells:
    by_line = {line.number: row for line, row in zip(run, rows, strict=True)}
    blank = [""] * len(rows[0])
    return [by_line.get(run[0].number + step, blank) for step in range(span(run))]


def refuse_spaces(run: list[TextLine]) -> None:
    """Rows of uneven length, with spaces in them and no sign for a blank."""
    if _has_only_spaces(run) and any(
        after.number == line.number + 1 and len(line.plain.split()) != len(after.plain.split())
        for line, after in pairwise(run)
    ):
        raise FormatError(f"the rows differ in their number of cells: {_SIGN}")


def refuse_uneven_spaces(run: list[TextLine]) -> None:
    """Rows that happen to hold equally many clues, but do not line up as a full grid would."""
    if not _has_only_spaces(run):
        return
    spans = [[word.span() for word in re.finditer(r"\S+", plain(line.text))] for line in run]
    has_hole = any(after[0] - word[1] > 2 for row in spans for word, after in pairwise(row))
    indents = [row[0][0] for row in spans if row]
    is_lined_up = any(
        _has_one_pitch([[word[edge] for word in row] for row in spans]) for edge in (0, 1)
    )
    if not is_lined_up and (has_hole or max(indents) - min(indents) > 1):
        raise FormatError(
            "the grid can be read two ways: as having a clue in every cell, or as having blanks;"
            f" {_SIGN}"
        )


def _has_one_pitch(places: list[list[int]]) -> bool:
    steps = {after - place for row in places for place, after in pairwise(row)}
    return len(steps) == 1 and all(row == places[0] for row in places)


def _has_only_spaces(run: list[TextLine]) -> bool:
    text = "\n".join(line.plain for line in run)
    return " " in text and not re.search(r"[,;|\t._-]", text) and not _has_blank(run)


def _has_blank(run: list[TextLine]) -> bool:
    return any(BLANK.fullmatch(cell) for row in cells.split([x.text for x in run]) for cell in row)
