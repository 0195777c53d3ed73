"""What a file of puzzles would lose if a command's output took its place."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path

from omino.core.errors import OminoError
from omino.formats import record
from omino.formats.entry import BadEntry, Entry
from omino.formats.files import entries_in, is_workbook
from omino.formats.lines import Lines, TextLine
from omino.formats.rows import position_in
from omino.formats.writers import written

_JSON = re.compile(r'[{}\[\]",]|(-?[\d.e+-]+|true|false|null),?$')
_WORDLESS_FORMATS = ("url", "tatham", "grid", "pzprv3")


def loss(old: Path, new: Path | None) -> str | None:
    """The first thing that `old` holds and `new` does not. With no `new`, what none could hold."""
    try:
        return _unread_text(old) or (_lost_entry(old, new) if new else None)
    except OminoError:
        return "all of it"


def _unread_text(path: Path) -> str | None:
    """A title, a comment or a bad line is no part of an entry, so no output has it."""
    with path.open("rb") as stream:
        if is_workbook(stream):
            return "the workbook"
        lines = Lines.of_bytes(stream)
        entries = _entries(path)
        entry, following = None, next(entries, None)
        for line in lines:
            while following and following.line <= line.number:
                entry, following = following, next(entries, None)
                if isinstance(entry, BadEntry) or entry.losses:
                    return f"line {entry.line}"
                spellings = _Spellings(entry)
            if not (line.plain in ("[", "]") or (entry and spellings.cover(line))):
                return f"line {line.number}"
    return None


class _Spellings:
    """A line holds nothing but its entry if it is JSON, or if omino could write it again."""

    def __init__(self, entry: Entry) -> None:
        self._entry = entry
        self._lines: set[str] | None = None

    def cover(self, line: TextLine) -> bool:
        if "url" in self._entry.fields:
            # Each part of a record is a field, and the fields are compared.
            return line.too_long or bool(_JSON.match(line.plain))
        if record.is_spelling_of(self._entry.puzzle, line.plain):
            return True
        if self._lines is None:
            self._lines = set(map(_signs, self._written()))
        return _signs(line.plain) in self._lines

    def _written(self) -> Iterator[str]:
        puzzle, rows = self._entry.puzzle, self._entry.fields.get("position")
        for name in _WORDLESS_FORMATS:
            with suppress(OminoError):
                position = None if rows is None else position_in(puzzle, rows)
                yield from written(puzzle, name, position).text.split("\n")


def _signs(text: str) -> str:
    """People space a row as they like, and type a blank as a dot or a dash."""
    return "".join(text.split()).replace(".", "-")


def _lost_entry(old: Path, new: Path) -> str | None:
    for before, after in zip_longest(_entries(old), _entries(new)):
        if before is None:
            break
        if not (isinstance(before, Entry) and isinstance(after, Entry)):
            return f"the puzzle on line {before.line}"
        if before.puzzle != after.puzzle:
            return f"the puzzle on line {before.line}"
        if name := record.lost_field(before.puzzle, before.fields, after.fields):
            return f"the field {json.dumps(name):.40} on line {before.line}"
    return None


def _entries(path: Path) -> Iterator[Entry | BadEntry]:
    with path.open("rb") as stream:
        yield from (entry for _, entry in entries_in(stream))
