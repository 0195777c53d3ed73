"""JSON records: one object for each puzzle, usually one to a line."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from omino.core.errors import FormatError, OminoError
from omino.core.puzzle import Puzzle
from omino.formats import json_text, link, penpa
from omino.formats.entry import BadEntry, Entry
from omino.formats.lines import LONGEST_TEXT, TOO_LONG, Lines, TextLine

FORMAT = 1

# Fields that the link decides, and fields that a command worked out. Neither is passed on.
FROM_LINK = frozenset({"format", "genre", "url", "width", "height"})
_RESULTS = frozenset(
    {"status", "answer", "other_answer", "grade", "error", "count", "exact", "solved"}
    | {"violations", "tiers", "steps", "finished", "kind", "cells", "hint"}
    | {"varying", "repair", "conflict", "cut_short"}
)
# A user's own field may have one of these names, so only a command that works it out drops it.
_RESULTS_OF_SOME = frozenset({"rating", "crux", "typos", "lone_clues"})
_OPENS = re.compile(r"\s*+(,?\s*+\{|\[\s*+(\{|\[\s*+[\[\d]|\]?\s*$)|\]\s*$)")


def opens(line: TextLine, lines: Lines) -> bool:
    return line.too_long or bool(_OPENS.match(line.text))


def read(line: TextLine, lines: Lines) -> Iterator[Entry | BadEntry]:
    """A record on one line or indented over several, or those of an array."""
    for number, value in json_text.values(line, lines):
        fields = value if isinstance(value, dict) else {}
        try:
            if isinstance(value, FormatError):
                raise value
            yield _entry(number, fields)
        except OminoError as error:
            yield BadEntry(number, error, fields)


def write(puzzle: Puzzle, given: Mapping[str, object], results: Mapping[str, object]) -> str:
    """One line: the puzzle, what is passed on from its input, and the results that are not None."""
    record = {
        "format": FORMAT,
        "genre": puzzle.genre,
        "url": puzzle.url,
        "width": puzzle.width,
        "height": puzzle.height,
        **_passed_on(given),
    }
    for name in _RESULTS_OF_SOME & results.keys():
        record.pop(name, None)
    return _dumps(record | {name: value for name, value in results.items() if value is not None})


def write_error(given: Mapping[str, object], message: str) -> str:
    url = {"url": given["url"]} if "url" in given else {}
    return _dumps({"format": FORMAT, **url, **_passed_on(given), "error": message})


def _entry(number: int, record: Mapping[str, object]) -> Entry:
    version = record.get("format")
    if version not in (None, FORMAT, str(FORMAT)):
        if isinstance(version, int | float) and version > FORMAT:
            raise FormatError(
                f"the record has format {version!r:.20}, but this omino reads only format"
                f" {FORMAT}: upgrade omino"
            )
        if version in ("omino-games", "omino-game"):
            raise FormatError(
                "these are saved games of omino's app: give the file to Import, on its first screen"
            )
        raise FormatError(f"the record's 'format' is {version!r:.20}, not a version such as 1")
    url = record.get("url")
    if url is None:
        raise FormatError("the record has no 'url', the field that holds its puzzle")
    if not isinstance(url, str):
        raise FormatError(f"the record's 'url' is {url!r:.30}, not a link")
    if len(url) > LONGEST_TEXT:
        raise FormatError(TOO_LONG)
    if penpa.is_link(url):
        entry = penpa.entry_of(number, url)
        return replace(entry, fields={**entry.fields, **record})
    return Entry.of_saved(number, link.read_saved(url), record)


def _passed_on(given: Mapping[str, object]) -> dict[str, object]:
    return {name: value for name, value in given.items() if name not in FROM_LINK | _RESULTS}


def _dumps(record: Mapping[str, object]) -> str:
    return json.dumps(record, separators=(",", ":"))
