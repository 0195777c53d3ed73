"""JSON records: one object for each puzzle, usually one to a line."""

import json
import re
from collections.abc import Iterator, Mapping

from omino.engine.puzzle import Puzzle
from omino.errors import FormatError, OminoError
from omino.formats.entry import BadEntry, Entry
from omino.formats.lines import LONGEST_TEXT, TOO_LONG, Line, Lines
from omino.formats.link import read_link

FORMAT = 1
_DEEPEST = 100

# Fields that the link decides, and fields that a command worked out. Neither is passed on.
_FROM_LINK = frozenset({"format", "genre", "url", "width", "height"})
_RESULTS = frozenset(
    {"status", "answer", "other_answer", "grade", "error", "count", "exact", "solved"}
    | {"violations", "tiers", "steps", "finished", "kind", "cells", "hint"}
    | {"varying", "repair", "conflict", "cut_short"}
)


def opens(line: Line, lines: Lines) -> bool:
    return bool(re.match(r"\s*(\{|\[\s*(\{|\]?$)|\]$)", line.text))


def read(line: Line, lines: Lines) -> Iterator[Entry | BadEntry]:
    """A record on one line or indented over several, or a line with an array of records."""
    if line.text.strip() in ("[", "]"):
        return
    try:
        value = loads(_whole_text(line, lines).removesuffix(","))
    except FormatError as error:
        yield BadEntry(line.number, error)
        return
    for record in value if isinstance(value, list) else [value]:
        fields = record if isinstance(record, dict) else {}
        try:
            yield Entry(line.number, _puzzle(fields), fields)
        except OminoError as error:
            yield BadEntry(line.number, error, fields)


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
    return _dumps(record | {name: value for name, value in results.items() if value is not None})


def write_error(given: Mapping[str, object], message: str) -> str:
    url = {"url": given["url"]} if "url" in given else {}
    return _dumps({"format": FORMAT, **url, **_passed_on(given), "error": message})


def loads(text: str) -> object:
    """Any JSON value that is safe to write out again."""
    too_deep = f"the JSON is nested past the limit of {_DEEPEST} levels"
    try:
        value = json.loads(text)
    except json.JSONDecodeError as error:
        fault = error.msg.removesuffix(" at").lower()
        raise FormatError(f"the JSON is broken: {fault} at character {error.pos + 1}") from None
    except RecursionError:
        raise FormatError(too_deep) from None
    except ValueError:
        raise FormatError("the JSON holds a number with too many digits") from None
    level = [value]
    for _ in range(_DEEPEST):
        level = [inner for outer in level for inner in _contents(outer)]
        if not level:
            return value
    raise FormatError(too_deep)


def _contents(value: object) -> list[object]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else []


def _whole_text(first: Line, lines: Lines) -> str:
    """An indented record runs from a lone "{" to the "}" that is indented as far."""
    if first.text.strip() != "{":
        return first.text
    closing = first.text.replace("{", "}")
    texts = [first.text]
    size = 0
    for line in lines:
        size += LONGEST_TEXT + 1 if line.too_long else len(line.text)
        if size <= LONGEST_TEXT:
            texts.append(line.text)
        if line.text.startswith(closing):
            break
    if size > LONGEST_TEXT:
        raise FormatError(TOO_LONG)
    return "\n".join(texts)


def _puzzle(record: Mapping[str, object]) -> Puzzle:
    version = record.get("format")
    if version not in (None, FORMAT, str(FORMAT)):
        if isinstance(version, int | float) and version > FORMAT:
            raise FormatError(
                f"the record has format {version!r:.20}, but this omino reads only format"
                f" {FORMAT}: upgrade omino"
            )
        raise FormatError(f"the record's 'format' is {version!r:.20}, not a version such as 1")
    url = record.get("url")
    if url is None:
        raise FormatError("the record has no 'url', the field that holds its puzzle")
    if not isinstance(url, str):
        raise FormatError(f"the record's 'url' is {url!r:.30}, not a link")
    return read_link(url.strip())


def _passed_on(given: Mapping[str, object]) -> dict[str, object]:
    return {name: value for name, value in given.items() if name not in _FROM_LINK | _RESULTS}


def _dumps(record: Mapping[str, object]) -> str:
    return json.dumps(record, separators=(",", ":"))
