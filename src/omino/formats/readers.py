"""Telling the formats apart by their content. One text may mix them."""

import re
from collections.abc import Iterator, Sequence
from typing import Protocol

from omino.core.errors import FormatError
from omino.formats import (
    grid,
    janko,
    nested_lists,
    other_rules,
    other_sites,
    printout,
    puzzle_draw,
    pzprv3,
    record,
    table,
    tatham_save,
    wrapped_links,
)
from omino.formats.entry import BadEntry, Entry, Scrap
from omino.formats.lines import TYPE_IT, Lines, TextLine
from omino.formats.solutions import Solutions
from omino.formats.titles import Titles
from omino.languages.messages import Message

LONGEST_TITLE = 20
# Rulers, a spreadsheet's empty rows, and the line that names its separator.
_FILLER = re.compile(r'[\s,;|"]*|[-=_*~#]+|"?sep=.?"?', re.I)
# This matches prose, and not a row or a link that has a slip in it.
_WORDS = re.compile(r"[\W_]*[^\W\d_]{2,}(?:[^\w\s./]*|[^\s/]*[\s,;].*)")
_MARKUP = re.compile(r"<\?xml|<!doctype|<(?!pre|code)[a-z][\w-]{2,}(?:\s[^<>]*)?>(?:$|\s*<)", re.I)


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
    wrapped_links,
    grid,
)
_TYPED = (grid, nested_lists)
_TITLED = (*_TYPED, pzprv3, janko, puzzle_draw, tatham_save)
_Finding = tuple[Format | None, Entry | BadEntry | Scrap | None]


def entries(lines: Lines, variants: Sequence[str] = ()) -> Iterator[Entry | BadEntry]:
    """Every entry of a text, as it is read. A text with no puzzle gives one bad entry."""
    return (other_rules.settled(entry, variants) for entry in unsettled_entries(lines))


def unsettled_entries(lines: Lines) -> Iterator[Entry | BadEntry]:
    """The entries of a text that lies in a workbook, which may have more titles for them."""
    prose: list[BadEntry] = []
    scrap = None
    started = has_titles = takes_notes = False
    for form, found in _findings(lines):
        if isinstance(found, Scrap):
            scrap = found.alone if form else scrap
            if not (_FILLER.fullmatch(found.text) or (takes_notes and _is_note(found.text))):
                prose.append(_unreadable(found.alone.line, found.text))
            if len(prose) > LONGEST_TITLE and not started:
                break
            if started and (not has_titles or len(prose) > LONGEST_TITLE):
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
        started, takes_notes = True, form is not record and (has_titles or form in _TITLED)
        yield from [found] if found else []
    if started:
        yield from prose
    elif scrap and (not prose or prose[-1].line <= scrap.line):
        yield scrap
    else:
        yield prose[0] if prose else BadEntry(1, FormatError(Message("refusal-no-puzzle")))


def is_puzzle_text(text: str) -> bool:
    """Whether a text holds something like a puzzle, rather than the name of a file."""
    findings = _findings(Lines.of_text(text))
    return any(not isinstance(one, Scrap) for _, one in findings) or bool(other_sites.refusal(text))


def _findings(lines: Lines) -> Iterator[_Finding]:
    """A grid waits for what follows it, as a variant's name below the last one refuses it."""
    titles = Titles()
    held: list[_Finding] = []
    for form, found in _titled(lines, titles):
        if isinstance(found, Entry | BadEntry) or len(held) > LONGEST_TITLE:
            yield from held
            held.clear()
        held.append((form, found))
        if not (held[0][0] in _TITLED and isinstance(held[0][1], Entry) and lines.is_ready()):
            yield from held
            held.clear()
    fault = titles.left_over()
    yield from [(held[0][0] if held else None, fault)] if fault else held


def _titled(lines: Lines, titles: Titles) -> Iterator[_Finding]:
    """What each format reads, under the titles above it. None stands for a solution."""
    solutions = Solutions()
    first = lines.peek()
    is_markup = is_unread = bool(first and _MARKUP.match(first.plain))
    for line in lines:
        forms = (wrapped_links,) if is_markup else FORMATS
        form = next((form for form in forms if form.opens(line, lines)), None)
        if form is None or (line.is_comment and form is not grid):
            titles.note(line)
            if not (solutions.note_title(line.plain) or line.is_comment or is_markup):
                yield None, Scrap(line.plain, _unreadable(line.number, line.plain))
            continue
        is_unread = False
        if form in (grid, nested_lists, printout):
            titles.note_heading(line)
        for found in form.read(line, lines):
            if isinstance(found, Entry) and form in _TYPED:
                found = found.doubting(solutions.doubt)
            if isinstance(found, Scrap):
                yield form, found
            elif solutions.is_one(found, is_typed=form in _TYPED):
                titles.forget()
                yield form, None
            else:
                own = line.plain if form is wrapped_links else ""
                is_link = form in (wrapped_links, record, table, printout)
                yield form, titles.over(found, own, is_link=is_link, is_typed=form in _TYPED)
    if is_unread:
        yield None, BadEntry(1, FormatError(f"this is XML or HTML with no link in it: {TYPE_IT}"))


def _is_note(text: str) -> bool:
    is_like_a_link = re.search(r"/\d+/\d|\?\w+/", text) or other_sites.refusal(text)
    return bool(_WORDS.fullmatch(text[:300])) and not is_like_a_link


def _unreadable(number: int, text: str) -> BadEntry:
    reason = Message("refusal-other-text", text=repr(text[:40]))
    return BadEntry(number, other_sites.refusal(text) or FormatError(reason))
