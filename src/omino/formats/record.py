"""JSON records: one object for each puzzle, usually one to a line."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from omino.core.errors import FormatError, OminoError
from omino.core.puzzle import Puzzle
from omino.formats import json_text, link, penpa
from omino.formats.entry import BadEntry, Entry
from omino.formats.lines import LONGEST_TEXT, TOO_LONG, Lines, TextLine

Fields = Mapping[str, object]

FORMAT = 1

FROM_LINK = frozenset({"format", "genre", "url", "width", "height"})
REPLACED = "replaced"
"""The field that lists, by name, each value that had to make way for a result."""

_SITE = re.compile(r"^https?://[\w./-]+\?")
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


def write(
    puzzle: Puzzle,
    given: Fields,
    results: Fields,
    stale: Collection[str] = frozenset(),
    *,
    may_be_null: Collection[str] = (),
) -> str:
    """One line: the puzzle, the fields of its input, and the results that are not None.

    A given value that is `stale`, or that differs from a result, moves to `replaced`.
    """
    described = _described(puzzle)
    merged = _merged(own_fields(puzzle, given), {**described, **results}, stale, may_be_null)
    return _dumps(described | merged)


def set_aside(puzzle: Puzzle, given: Fields, stale: Collection[str]) -> Fields:
    """A puzzle's fields, to pass on to another puzzle. The `stale` ones move to `replaced`."""
    return _merged(own_fields(puzzle, given), {}, stale)


def write_error(given: Fields, message: str, stale: Collection[str]) -> str:
    own = {name: value for name, value in given.items() if (name, value) != ("format", FORMAT)}
    return _dumps({"format": FORMAT} | _merged(own, {"format": FORMAT, "error": message}, stale))


def displaced(given: Fields, results: Fields, stale: Collection[str]) -> list[str]:
    """The given fields that new results replace. A null or `unknown` is not worth keeping."""
    return [
        name
        for name, value in given.items()
        if value is not None
        and (name, value) != ("status", "unknown")
        and (not _same(value, results[name]) if name in results else name in stale)
    ]


def lost_field(puzzle: Puzzle, before: Fields, after: Fields) -> str | None:
    """The name of a field whose value one record of a puzzle has, and a later one has not."""
    now = {name: after.get(name) for name in before}
    kept = _replaced_in(after)
    for name in displaced(before, now, ()):
        moved = _replaced_in(before) if name == REPLACED else {name: [before[name]]}
        is_kept = all(value in kept.get(one, []) for one in moved for value in moved[one])
        # A hint's steps must not replace a solution's, since a reader would take them for the
        # solution.
        is_kept &= not (name == "steps" and "tiers" in before and "tiers" not in after)
        if not (is_kept or _restates(puzzle, name, before[name])):
            return name
    return None


def is_spelling_of(puzzle: Puzzle, text: str) -> bool:
    """Whether a text is the puzzle's link on any site, and holds nothing more."""
    return _SITE.sub("", text).rstrip("/") == _SITE.sub("", puzzle.url).rstrip("/")


def _described(puzzle: Puzzle) -> dict[str, object]:
    sides = {"width": puzzle.width, "height": puzzle.height}
    rules = {"variants": list(puzzle.variants)} if puzzle.variants else {}
    return {"format": FORMAT, "genre": puzzle.genre, "url": puzzle.url, **sides, **rules}


def own_fields(puzzle: Puzzle, given: Fields) -> Fields:
    return {name: value for name, value in given.items() if not _restates(puzzle, name, value)}


def _restates(puzzle: Puzzle, name: str, value: object) -> bool:
    """Whether a field says only what the link does."""
    if name == "variants" and puzzle.variants:
        return isinstance(value, list) and all(one in puzzle.variants for one in value)
    if name not in FROM_LINK:
        return False
    if name == "url":
        return is_spelling_of(puzzle, str(value).strip())
    return value in (None, wanted := _described(puzzle)[name]) or str(value).lower() == str(wanted)


def _merged(
    given: Fields, results: Fields, stale: Collection[str], may_be_null: Collection[str] = ()
) -> dict[str, object]:
    record = {name: value for name, value in given.items() if name not in stale}
    for name, value in results.items():
        record[name] = value
        if value is None and name not in may_be_null:
            del record[name]
    if moved := displaced(given, results, stale):
        replaced = _replaced_in(given)
        for name in moved:
            if given[name] not in (earlier := replaced.get(name, [])):
                replaced[name] = [*earlier, given[name]]
        record[REPLACED] = replaced
    return record


def _replaced_in(record: Fields) -> dict[str, list[object]]:
    """A user's own field of this name is kept in it like any other."""
    found = record.get(REPLACED)
    if isinstance(found, dict) and all(isinstance(values, list) for values in found.values()):
        return dict(found)
    return {} if found is None else {REPLACED: [found]}


def _same(one: object, other: object) -> bool:
    """As JSON, where a tuple is a list and true is not 1."""
    return one is other or json.dumps(one, sort_keys=True) == json.dumps(other, sort_keys=True)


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


def _dumps(record: Mapping[str, object]) -> str:
    return json.dumps(record, separators=(",", ":"))
