"""janko.at's files: lines of a key and a value, then the grids, each under a word of its own.

A puzzle runs from `begin` to `end`. The keys above the first `begin` hold for every puzzle.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from omino.core.errors import FormatError, OminoError
from omino.core.grid import Edge, Grid, beside, edge_between
from omino.core.words import listed
from omino.formats import other_rules, pzpr
from omino.formats.entry import BadEntry, Entry, credits
from omino.formats.lines import Lines, TextLine
from omino.formats.typed import cells
from omino.formats.typed.clues import entry_of
from omino.formats.typed.kinds import is_row
from omino.formats.typed.runs import MOST_ROWS
from omino.genres import genre_of
from omino.genres.parts.rows import entries

_FILE = "janko.at file"
# Some files put each section's word in brackets.
_KEY = re.compile(r"\[?([a-z]{3,20})\]?(?:\s+(.*))?", re.I | re.ASCII)
_STARTS = ("begin", "setup")
_SIZES = ("size", "rows", "cols")
_NOTES = ("title", "author", "solver", "source", "info", "mail", "date", "rights", "pid")
_KEYS = (*_STARTS, *_SIZES, *_NOTES, "unit", "depth", "check", "puzzle", "variant")
_SECTIONS = ("problem", "lines", "solution", "moves")
_LONGEST_HEAD = 30
# The bit for a wall on each side of a cell, in the order of `beside`.
_WALLS = (8, 4, 1, 2)

# Each key's value, and the lines under it.
_Sections = dict[str, tuple[str, list[TextLine]]]


def opens(line: TextLine, lines: Lines) -> bool:
    first = _key(line)
    # A title such as "Puzzle 12" has a capital, which no key has alone.
    if not first or (first not in _STARTS and line.plain.split()[0].istitle() and first != "size"):
        return False
    head: list[TextLine] = []
    while (
        len(head) < _LONGEST_HEAD and (after := lines.peek()) and (_key(after) or _is_note(after))
    ):
        head.append(next(lines))
    lines.put_back(head)
    keys = {first, *map(_key, head)}
    if keys.isdisjoint(_STARTS):
        return first in _KEYS and "problem" in keys and not keys.isdisjoint(_SIZES)
    return not keys.isdisjoint(("puzzle", *_SIZES)) and (first in _KEYS or line.plain.islower())


def read(first: TextLine, lines: Lines) -> Iterator[Entry | BadEntry]:
    lines.put_back([first])
    shared: _Sections = {}
    while line := lines.peek():
        if _is_note(line) and shared:
            next(lines)
            continue
        if line is not first and _key(line) not in _STARTS:
            return
        own = _take_sections(lines)
        if own.keys().isdisjoint((*_STARTS, "problem")) and lines.peek():
            shared = own
            continue
        try:
            yield _entry(line.number, shared, own)
        except OminoError as error:
            yield BadEntry(line.number, error)


def _key(line: TextLine) -> str | None:
    found = _KEY.fullmatch(line.plain)
    return found[1].lower() if found else None


def _is_note(line: TextLine) -> bool:
    return line.is_comment and not is_row(line, None)


def _take_sections(lines: Lines) -> _Sections:
    """All up to "end" or, where that is missing, up to what cannot be part of the puzzle."""
    sections: _Sections = {}
    under: list[TextLine] = []
    current = None
    while line := lines.peek():
        key = _key(line)
        if key == "end":
            next(lines)
            break
        if key:
            is_next = key in _STARTS or ("problem" in sections and key in ("puzzle", "problem"))
            is_next = is_next or (key in sections and key in _SIZES)
            if sections and (is_next or len(sections) > _LONGEST_HEAD):
                break
            value = "".join(line.plain.split(None, 1)[1:])
            current, under = key, []
            sections[key] = (f"{sections[key][0]}, {value}" if key in sections else value, under)
        elif not _is_note(line):
            is_cells = " " in line.plain or is_row(line, None)
            if not (";" in line.text if current == "moves" else is_cells):
                break
            if len(under) < MOST_ROWS:
                under.append(line)
        next(lines)
    return sections


def _entry(number: int, shared: _Sections, own: _Sections) -> Entry:
    sections = shared | own
    parts = [{key: value for key, (value, _) in part.items()} for part in (shared, own)]
    (above, named_above), (genre, naming) = (
        other_rules.kind_in(_FILE, part.get("puzzle", ""), part.get("variant", ""))
        for part in parts
    )
    for key, (_, under) in sections.items():
        if under and key not in _SECTIONS:
            raise FormatError(f"the {_FILE} has lines under {key!r}, which omino has no rule for")
    if "problem" not in sections:
        raise FormatError(f"the {_FILE} has no 'problem', so it was probably cut")
    grid = Grid(_side(parts, "cols"), _side(parts, "rows"))
    entry = entry_of(number, genre or above, grid, _rows(sections["problem"][1], grid))
    if "lines" in sections:
        if not (with_borders := genre_of(entry.puzzle).formats.with_borders):
            raise FormatError(f"the {_FILE} has 'lines', which its genre has no rule for")
        walls = frozenset(_walls(_rows(sections["lines"][1], grid), grid))
        entry = replace(entry, puzzle=with_borders(entry.puzzle, walls))
    entry = other_rules.named(entry, named_above.joined(naming), _FILE)
    titles = [part.get(key, "") for part in parts for key in ("title", "info", "rules")]
    entry = replace(
        other_rules.titled(entry, *titles, holder=_FILE), fields=credits(parts[0] | parts[1])
    )
    unknown = [repr(key) for key in sections if key not in (*_KEYS, *_SECTIONS)]
    return entry.doubting(f"read without its {listed(unknown)}" if unknown else None)


def _rows(lines: list[TextLine], grid: Grid) -> cells.Cells:
    return cells.fitted(cells.split([line.text for line in lines]), grid)


def _walls(rows: cells.Cells, grid: Grid) -> Iterator[Edge]:
    for cell, text in entries(grid, rows):
        bits = "0" if cells.BLANK.fullmatch(str(text)) else str(text)
        if not re.fullmatch("1[0-5]|[0-9]", bits):
            raise FormatError(f"{cell} of the {_FILE}'s 'lines' holds {text!r:.20}, not 0 to 15")
        for other, bit in zip(beside(cell), _WALLS, strict=True):
            if int(bits) & bit and other in grid:
                yield edge_between(cell, other)


def _side(parts: list[dict[str, str]], side: str) -> int:
    for part in reversed(parts):
        for key in (side, "size"):
            if key in part:
                return pzpr.side_in(_FILE, repr(key), part[key])
    raise FormatError(f"the {_FILE} gives neither {side!r} nor 'size'")
