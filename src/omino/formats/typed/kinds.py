"""Telling the lines of a typed grid apart: rows, size lines, headings, and the prose around."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from omino.formats.lines import TextLine
from omino.formats.typed.cells import BLANK, cells_of, used
from omino.genres import GENRES, genre_named
from omino.genres.parts.genre import Genre

_NAMES = "|".join(name for genre in GENRES for name in (genre.name, *genre.formats.link_names))
_HEADING = re.compile(
    rf"""[\s"',;]*+(?P<genre>{_NAMES})?[\s"',;:(]*+"""
    r"""(?:(?P<width>\d{1,18})\s*[x×]\s*(?P<height>\d{1,18}))?[\s"',;:)]*+""",
    re.I | re.ASCII,
)
_VARIANT_HEADING = re.compile(
    rf"""[\s"',;]*+(?P<genre>{_NAMES}) variant (?P<width>\d{{1,18}})x(?P<height>\d{{1,18}}):.+""",
    re.I | re.ASCII,
)
_PLAIN_ROW = re.compile(r"[\d\s.,;_?-]+", re.ASCII)
_DATE = re.compile(r"""[\s"]*(\d{4}-\d\d-\d\d|\d\d?\.\d\d?\.20\d\d)[\s",;]*""")
_WORD = re.compile(r"[^\W\d_]{2}")
_NO_VALUE = re.compile(r"nan|-?inf|#?n/?a|null|none|#[a-z/0]+[!?]", re.I)
_NUMBERING = re.compile(r"# *\d+")
_CROSSES = frozenset("xX×")
# Enough of a line to judge it by, however long it is.
_SAMPLE = 4000


class Heading(NamedTuple):
    genre: Genre[Any] | None
    size: tuple[int, int] | None
    rules: str | None
    """The whole line, if it names variants. They hold for this one grid."""


def heading(line: TextLine) -> Heading | None:
    """What a line such as "Evolomino", "7x5" or "Fillomino variant 7x5: no-2x2" says."""
    match = _HEADING.fullmatch(line.plain) or _VARIANT_HEADING.fullmatch(line.plain)
    if not match or not (match["genre"] or match["width"]):
        return None
    size = (int(match["width"]), int(match["height"])) if match["width"] else None
    rules = line.plain if match.re is _VARIANT_HEADING else None
    return Heading(genre_named(match["genre"]) if match["genre"] else None, size, rules)


def height_and_width(line: TextLine) -> tuple[int, int] | None:
    """The numbers of a line that holds just two."""
    found = used(sample(line))
    if len(found) == 2 and all(cell.isdecimal() and len(cell) < 19 and int(cell) for cell in found):
        return int(found[0]), int(found[1])
    return None


def sample(line: TextLine) -> list[str]:
    return _sample(line.text[:_SAMPLE])


def is_row(line: TextLine, neighbour: TextLine | None) -> bool:
    """Whether a line is meant as a row, slips and all. A row taken for a title would be lost."""
    if _PLAIN_ROW.fullmatch(line.text):
        return not (_DATE.fullmatch(line.text) and not _is_as_long(line, neighbour))
    if line.too_long or heading(line):
        return False
    signs = [cell for cell in _signs(line) if cell]
    fitting = max(fitting_cells(genre, signs) for genre in GENRES)
    if is_numbering(line):
        return _is_as_long(line, neighbour) and len(sample(neighbour or line)) == len(sample(line))
    if fitting == len(signs):
        return True
    if len(signs) > 1 and set(signs) <= _CROSSES:
        return _is_as_long(line, neighbour)
    if line.is_comment or any(_WORD.search(cell) for cell in sample(line)):
        # Where blanks are empty cells, one clue is all that a row may have to show for itself.
        is_sparse = "" in sample(line) and (fitting > 0 or any(map(_NO_VALUE.fullmatch, signs)))
        return (is_sparse or 2 * fitting > len(signs)) and _is_as_long(line, neighbour)
    return (fitting > 0 and len(sample(line)) > 1) or (
        (fitting > 0 or len(signs) == 1) and _is_as_long(line, neighbour)
    )


def is_numbering(line: TextLine) -> bool:
    """Whether it is like "# 12": a comment, unless it fits as a row that starts with a hole."""
    return bool(_NUMBERING.fullmatch(line.plain))


def is_crossed_row(line: TextLine, neighbour: TextLine | None) -> bool:
    """Whether "3 x 1" is no size but a row, with an x typed for its blank."""
    signs = _signs(line)
    if len(signs) != 3 or signs[1] not in _CROSSES or not _is_as_long(line, neighbour):
        return False
    return len(sample(line)) == 3 or has_cross(neighbour)


def has_cross(line: TextLine | None) -> bool:
    return line is not None and not _CROSSES.isdisjoint(_signs(line))


def is_no_value(cell: str) -> bool:
    """Whether a program wrote this where it had no number, as for a formula that failed."""
    return bool(_NO_VALUE.fullmatch(cell))


def is_ruler(line: TextLine) -> bool:
    return bool(re.fullmatch(r"[-=]{3,}", line.plain))


def cell_count(line: TextLine) -> int:
    row = sample(line)
    return len(row[0]) if len(row) == 1 else len(row)


def fitting_cells(genre: Genre[Any], cells: Iterable[str]) -> int:
    return sum(
        bool(BLANK.fullmatch(cell) or genre.formats.notation.clue.fullmatch(cell)) for cell in cells
    )


def _is_as_long(line: TextLine, other: TextLine | None) -> bool:
    return other is not None and len(_signs(line)) == len(_signs(other))


def _signs(line: TextLine) -> list[str]:
    cells = sample(line)
    return list(cells[0]) if len(cells) == 1 else cells


# Each line is looked at several times, beside the one before it and the one after.
_sample = lru_cache(maxsize=8)(cells_of)
