"""Opening a file of puzzles, which is text or a workbook, with errors that name it."""

import io
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from omino.core.errors import FormatError
from omino.formats.entry import BadEntry, Entry
from omino.formats.lines import WORKBOOK_START, Lines
from omino.formats.other_rules import settled
from omino.formats.readers import entries
from omino.formats.rows import whole_text


def entries_with_places(
    name: str, stream: io.BufferedReader, variants: Sequence[str] = ()
) -> Iterator[tuple[str, Entry | BadEntry]]:
    """Each entry, after the words that say where it is, such as "a.txt, line 3"."""
    return ((f"{name}, {place}", entry) for place, entry in entries_in(stream, variants))


def entries_in(
    stream: io.BufferedReader, variants: Sequence[str] = ()
) -> Iterator[tuple[str, Entry | BadEntry]]:
    """Each entry, after its line, or its sheet and row."""
    if not is_workbook(stream):
        return entries_on_lines(Lines.of_bytes(stream), variants)
    from omino.formats.workbook import reader

    return ((place, settled(entry, variants)) for place, entry in reader.entries(stream))


def entries_on_lines(
    lines: Lines, variants: Sequence[str] = ()
) -> Iterator[tuple[str, Entry | BadEntry]]:
    return ((f"line {entry.line}", entry) for entry in entries(lines, variants))


def text_in(stream: io.BufferedReader) -> str:
    """All the text of an answer or a position."""
    if not is_workbook(stream):
        return whole_text(Lines.of_bytes(stream))
    from omino.formats.workbook import reader

    return whole_text(Lines.of_text(reader.text_in(stream)))


def is_workbook(stream: io.BufferedReader) -> bool:
    """In a browser, where openpyxl would slow every first visit, a workbook counts as bad text."""
    return sys.platform != "emscripten" and stream.peek(4).startswith(WORKBOOK_START.encode())


@contextmanager
def opened_file(path: str) -> Iterator[io.BufferedReader]:
    with naming_errors(short_name(path)), Path(path).open("rb") as stream:
        yield stream


@contextmanager
def naming_errors(name: str) -> Iterator[None]:
    """Any failure to read becomes a FormatError that names what was being read."""
    try:
        yield
    except FormatError as error:
        raise FormatError(f"cannot read {name}: {error}") from None
    except OSError as error:
        reason = "there is no such file" if isinstance(error, FileNotFoundError) else error.strerror
        raise FormatError(f"cannot read {name}: {reason}") from None


def short_name(path: str) -> str:
    return path if 0 < len(path) <= 200 else repr(path[:60])
