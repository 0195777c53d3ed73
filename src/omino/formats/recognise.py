"""Telling the formats apart by their content. One text may mix them."""

from collections.abc import Iterator
from typing import Protocol

from omino.errors import FormatError
from omino.formats import link, printout, record, refused
from omino.formats.entry import BadEntry, Entry
from omino.formats.lines import TOO_LONG, Line, Lines

_LONGEST_TITLE = 20


class Format(Protocol):
    def opens(self, line: Line, lines: Lines) -> bool:
        """Whether an entry of this format starts on this line. It may peek at the next."""

    def read(self, line: Line, lines: Lines, /) -> Iterator[Entry | BadEntry]:
        """The entries that start on this line, taking from `lines` any that belong to them."""


# The first format that opens a line takes it. Records come first because they hold links.
FORMATS: tuple[Format, ...] = (
    record,
    printout,
    refused.PZPRV3,
    link,
    refused.TATHAM,
    refused.TYPED_GRID,
)


def entries(lines: Lines) -> Iterator[Entry | BadEntry]:
    """Every entry of a text, as it is read. There is at least one: no puzzle is a bad entry."""
    title: list[Line] = []
    started = False
    for line in lines:
        form = _format_of(line, lines)
        if form in (None, link) and line.text.lstrip().startswith(("#", "// ")):
            continue
        if form is None and not (started or line.too_long) and len(title) < _LONGEST_TITLE:
            title.append(line)
            continue
        # People give a list of links a title. Among records, such a line is a broken record.
        if form is record:
            yield from map(_unreadable, title)
        elif form is None and title and not line.too_long:
            break
        title.clear()
        for entry in form.read(line, lines) if form else [_unreadable(line)]:
            started = True
            yield entry
    if title:
        yield _unreadable(title[0])
    elif not started:
        yield BadEntry(1, FormatError("there is no puzzle in it"))


def is_puzzle_text(text: str) -> bool:
    """Whether a text starts like a puzzle, rather than like the name of a file."""
    lines = Lines.of_text(text)
    return any(line.too_long or _format_of(line, lines) for line in lines)


def _format_of(line: Line, lines: Lines) -> Format | None:
    return next((form for form in FORMATS if form.opens(line, lines)), None)


def _unreadable(line: Line) -> BadEntry:
    reason = f"{line.text.strip()[:40]!r} is not a puzz.link link or a JSON record"
    return BadEntry(line.number, FormatError(TOO_LONG if line.too_long else reason))
