"""pzprv3 files, which pzprjs saves: a puzzle and the solver's progress."""

import re
from collections.abc import Iterator
from dataclasses import replace

from omino.core.errors import FormatError, OminoError
from omino.core.puzzle import LINK_START, Filling, Puzzle
from omino.formats import (
    grid,
    janko,
    json_text,
    link,
    nested_lists,
    penpa,
    printout,
    puzzle_draw,
    pzpr,
    record,
    tatham,
    tatham_save,
)
from omino.formats.entry import BadEntry, Entry
from omino.formats.lines import LONGEST_TEXT, TOO_LONG, Lines, TextLine
from omino.genres import genre_of

_FIRST_LINE = re.compile(r"(v:[^/]*/)?pzprv3(\.\d+)?(\s*/.*)?", re.I)
_OTHERS = (nested_lists, record, printout, tatham_save, janko, puzzle_draw, penpa, link, tatham)
_LOSSES = {"info:": "notes on its author and source", "TrialData": "boards from before a trial"}


def opens(line: TextLine, lines: Lines) -> bool:
    if _FIRST_LINE.fullmatch(line.plain):
        return True
    following = line.plain.startswith("v:") and lines.peek()
    return bool(following and _FIRST_LINE.fullmatch(following.plain))


def read(first: TextLine, lines: Lines) -> Iterator[Entry | BadEntry]:
    file = _File(first, lines)
    try:
        entry = Entry.of_saved(first.number, pzpr.read_file(file.texts()))
    except OminoError as error:
        yield BadEntry(first.number, error)
        file.skip_the_rest(is_broken=True)
    else:
        yield replace(entry, losses=(*entry.losses, *file.skip_the_rest(is_broken=False)))


def write(puzzle: Puzzle, position: Filling) -> str:
    # A file names its genre and its variants as its link does.
    name, after, *_ = puzzle.url.removeprefix(LINK_START).split("/")
    head = [*[after] * after.startswith("v:"), "pzprv3", name, puzzle.height, puzzle.width]
    return "\n".join([*map(str, head), *genre_of(puzzle).formats.write_layers(puzzle, position)])


class _File:
    """The lines of one file, in a text where other puzzles may follow it."""

    def __init__(self, first: TextLine, lines: Lines) -> None:
        self._lines = lines
        self._head = [first]
        self._is_one_line = "/" in first.plain
        if not _FIRST_LINE.fullmatch(first.plain):
            self._head.append(next(lines))
        self._last = self._head[-1].number
        # Some editors put a blank line after every line.
        self._spacing = following.number - self._last if (following := lines.peek()) else 1

    def texts(self) -> Iterator[str]:
        yield from (line.plain for line in self._head)
        size = 0
        while not self._is_one_line and (line := self._lines.peek()):
            if pzpr.APPENDIX.match(line.plain) or self._opens_another(line):
                return
            self._take()
            size += len(line.text)
            if line.too_long or size > LONGEST_TEXT:
                raise FormatError(TOO_LONG)
            if not line.plain.startswith("// "):
                yield line.plain

    def skip_the_rest(self, *, is_broken: bool) -> list[str]:
        """Pass over all up to the next puzzle, and name the solver's work that was in it."""
        losses: dict[str, None] = {}
        depth = 0
        while not self._is_one_line and (line := self._lines.peek()):
            text = line.plain
            is_apart = line.number - self._last > self._spacing
            if text.startswith(("info:{", "history:{")) or (depth > 0 and text != "pzprv3"):
                depth += json_text.deepening(text)
            elif text.startswith("http://") and not is_apart:
                pass  # Old files end with their own link.
            elif self._opens_another(line) or (is_apart and not is_broken and self._is_grid()):
                break
            losses |= {name: None for start, name in _LOSSES.items() if text.startswith(start)}
            self._take()
        return list(losses)

    def _take(self) -> None:
        self._last = next(self._lines).number

    def _opens_another(self, line: TextLine) -> bool:
        next(self._lines)
        found = opens(line, self._lines) or any(form.opens(line, self._lines) for form in _OTHERS)
        self._lines.put_back([line])
        return found

    def _is_grid(self) -> bool:
        line = next(self._lines)
        found = grid.opens(line, self._lines)
        self._lines.put_back([line])
        return found
