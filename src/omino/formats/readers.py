"""Telling the formats apart by their content. One text may mix them."""

import re
from collections.abc import Iterator
from typing import Protocol

from omino.core.errors import FormatError
from omino.formats import (
    grid,
    janko,
    link,
    nested_lists,
    other_rules,
    other_sites,
    penpa,
    printout,
    puzzle_draw,
    pzprv3,
    record,
    table,
    tatham,
    tatham_save,
)
from omino.formats.entry import BadEntry, Entry, Scrap
from omino.formats.lines import Lines, TextLine

_LONGEST_TITLE = 20
# Rulers, a spreadsheet's empty rows, and the line that names its separator.
_FILLER = re.compile(r'[\s,;|"]*|[-=_*~#]+|"?sep=.?"?', re.I)


class Format(Protocol):
    def opens(self, line: TextLine, lines: Lines) -> bool:
        """Whether an entry of this format starts on this line. It may peek at the next."""

    def read(self, line: TextLine, lines: Lines, /) -> Iterator[Entry | BadEntry | Scrap]:
        """The entries that start on this line, taking from `lines` any that belong to them."""


# The first format that opens a line takes it. Those that may hold links come before links.
FORMATS: tuple[Format, ...] = (
    nested_lists,
    record,
    printout,
    tatham_save,
    janko,
    puzzle_draw,
    pzprv3,
    table,
    penpa,
    link,
    tatham,
    grid,
)
_TITLED = (grid, pzprv3, nested_lists, janko, puzzle_draw, tatham_save)


def entries(lines: Lines) -> Iterator[Entry | BadEntry]:
    """Every entry of a text, as it is read. A text with no puzzle gives one bad entry."""
    prose: list[BadEntry] = []
    scrap = None
    started = has_titles = False
    for form, found in _findings(lines):
        if isinstance(found, Scrap):
            scrap = found.alone if form else scrap
            if not _FILLER.fullmatch(found.text):
                prose.append(_unreadable(found.alone.line, found.text))
            if len(prose) > _LONGEST_TITLE and not started:
                break
            if started and (not has_titles or len(prose) > _LONGEST_TITLE):
                yield from prose
                prose.clear()
            continue
        # If the first puzzle has a title, each later grid may have one. Records never do.
        if started:
            is_title = form in _TITLED
        else:
            is_title = has_titles = bool(prose) and form is not record
        yield from [] if is_title else prose
        prose.clear()
        started = True
        yield found
    if started:
        yield from prose
    elif scrap and (not prose or prose[-1].line <= scrap.line):
        yield scrap
    else:
        yield prose[0] if prose else BadEntry(1, FormatError("there is no puzzle in it"))


def is_puzzle_text(text: str) -> bool:
    """Whether a text holds something like a puzzle, rather than the name of a file."""
    findings = _findings(Lines.of_text(text))
    return any(not isinstance(one, Scrap) for _, one in findings) or bool(other_sites.refusal(text))


def _findings(lines: Lines) -> Iterator[tuple[Format | None, Entry | BadEntry | Scrap]]:
    refusal, is_under_title = None, False
    for line in lines:
        form = next((form for form in FORMATS if form.opens(line, lines)), None)
        if form is None or (line.is_comment and form is not grid):
            earlier, named = refusal, other_rules.refusal_after(line.plain, refusal)
            # Under "Checkered Fillomino", a line about Fillomino takes nothing back.
            refusal = named or (refusal if is_under_title else None)
            is_under_title = is_under_title or named not in (None, earlier)
            if not line.is_comment:
                yield None, Scrap(line.plain, _unreadable(line.number, line.plain))
            continue
        if not is_under_title:
            refusal = other_rules.refusal_after(line.plain, refusal)
        is_under_title = False
        for found in form.read(line, lines):
            # The other formats say for themselves which genre they hold.
            if refusal and form in (grid, nested_lists) and not isinstance(found, Scrap):
                found = BadEntry(found.line, refusal)
            yield form, found


def _unreadable(number: int, text: str) -> BadEntry:
    reason = f"{text[:40]!r} is not a puzz.link link, a game id, a record or a row of a grid"
    return BadEntry(number, other_sites.refusal(text) or FormatError(reason))
