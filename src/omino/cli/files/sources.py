"""From arguments to what they name: text, a file or standard input."""

import io
import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import cast

from omino.core.errors import FormatError, OminoError, OptionError
from omino.core.files import note_input
from omino.formats.entry import BadEntry, Entry
from omino.formats.files import (
    entries_in,
    entries_with_places,
    is_workbook,
    naming_errors,
    opened_file,
    short_name,
    text_in,
)
from omino.formats.lines import Lines
from omino.formats.readers import entries, is_puzzle_text

_FILE_SUFFIXES = (
    ".txt",
    ".json",
    ".jsonl",
    ".csv",
    ".tsv",
    ".md",
    ".pzprv3",
    ".pzl",
    ".sav",
    ".xlsx",
)
_SAMPLE = 200


def placed_entries(
    arguments: Sequence[str], variants: Sequence[str] | None = None
) -> Iterator[tuple[str, Entry | BadEntry]]:
    """Every entry of every PUZZLE, after the words that say where it is, such as "a, line 3"."""
    if arguments.count("-") > 1:
        raise OptionError("standard input can be read only once")
    note_arguments(arguments)
    return _placed_entries(arguments, variants or ())


def _placed_entries(
    arguments: Sequence[str], variants: Sequence[str]
) -> Iterator[tuple[str, Entry | BadEntry]]:
    for number, argument in enumerate(arguments, 1):
        if argument != "-" and not _exists(argument) and is_puzzle(argument):
            place = f"puzzle {number}" if len(arguments) > 1 else ""
            yield from ((place, entry) for entry in entries(Lines.of_text(argument), variants))
            continue
        try:
            with _opened(argument) as stream:
                yield from entries_with_places(name_of(argument), stream, variants)
        except OminoError as error:
            yield "", BadEntry(1, error)


def expected_entries(arguments: Sequence[str]) -> int | None:
    """About how many entries there are. None if finding out would use them up, as in a pipe."""
    total = 0
    for argument in arguments:
        if is_stream(argument):
            return None
        try:
            total += _entries_in_file(argument) if _exists(argument) else 1
        except (OminoError, OSError):
            total += 1
    return total


def is_stream(argument: str) -> bool:
    """Whether it names standard input, a pipe or a device, which can be read only as it comes."""
    return argument == "-" or (_exists(argument) and not Path(argument).is_file())


def _entries_in_file(name: str) -> int:
    """An estimate, from the number of lines that its first entries take."""
    with _opened(name) as stream:
        if is_workbook(stream):
            return sum(1 for _ in entries_in(stream))
        starts = [entry.line for _, entry in islice(entries_in(stream), _SAMPLE)]
    if len(starts) < _SAMPLE or starts[0] == starts[-1]:
        return len(starts)
    with Path(name).open("rb") as stream:
        ends = sum(block.count(b"\n") for block in iter(lambda: stream.read(2**20), b""))
    return round((ends - starts[0] + 1) * (_SAMPLE - 1) / (starts[-1] - starts[0]))


def position_text(argument: str | None, puzzles: Sequence[str]) -> str | None:
    """The text of an ANSWER or a POSITION, if one was given."""
    if argument is None:
        return None
    if argument == "-" and "-" in puzzles:
        raise OptionError("standard input cannot hold both the puzzle and the grid's rows")
    note_arguments([argument])
    with _opened(argument) as stream:
        return text_in(stream)


def name_of(argument: str) -> str:
    return "standard input" if argument == "-" else short_name(argument)


def note_arguments(arguments: Sequence[str]) -> None:
    """Files are read as they are needed, but must be known as inputs before any output is begun."""
    for argument in arguments:
        # The shell may have opened a file as standard input.
        note_input(0 if argument == "-" else argument)


def _opened(argument: str) -> AbstractContextManager[io.BufferedReader]:
    return _standard_input() if argument == "-" else opened_file(argument)


@contextmanager
def _standard_input() -> Iterator[io.BufferedReader]:
    with naming_errors(name_of("-")):
        if sys.stdin is None:
            raise FormatError("it is closed")
        stream = cast(io.BufferedReader, sys.stdin.buffer)
        # A thread may be left waiting for input, and Python aborts at exit if that is `sys.stdin`.
        with suppress(io.UnsupportedOperation):
            stream = io.BufferedReader(io.FileIO(stream.fileno(), closefd=False))
        yield stream


def _exists(argument: str) -> bool:
    try:
        return bool(argument) and Path(argument).exists()
    except OSError:  # A link can be too long to be a file's name.
        return False


def is_puzzle(argument: str) -> bool:
    """A path such as fillomino/a.txt starts as a link does, so its ending is checked too."""
    is_file_name = Path(argument).suffix.lower() in _FILE_SUFFIXES
    return not argument or (is_puzzle_text(argument) and not is_file_name)
