"""JSON values in a stream of lines: one to a line, indented, or in an array of any length."""

import json
import re
from collections.abc import Iterable, Iterator

from omino.core.errors import FormatError
from omino.formats.lines import LONGEST_TEXT, TOO_LONG, Lines, TextLine, longest_record

_DEEPEST = 100
_LONGEST = 8 * LONGEST_TEXT
_TOO_DEEP = f"the JSON is nested past the limit of {_DEEPEST} levels"
_TOO_LONG_A_RESPONSE = "a record with a response is past the limit of 8 MB"
_DECODER = json.JSONDecoder()
_ARRAY_OPENS = re.compile(r"\s*\[(?=\s*(\{|\]|$))")
_BETWEEN_RECORDS = re.compile(r"[\s,\]]*")
_LIKE_JSON = re.compile(
    r'\s*(["}\[\],:]|\{\s*"\w*"\s*:$|(-?[\d.eE+-]+|true|false|null)\s*([,\]}]|$)|$)'
)


def loads(text: str) -> object:
    """Any JSON value that is safe to write out again."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise _fault(error, 0) from None
    if _is_too_deep(value):
        raise FormatError(_TOO_DEEP)
    return value


def values(line: TextLine, lines: Lines) -> Iterator[tuple[int, object]]:
    """Each value that starts on this line, or where another ends, with its line's number.

    A FormatError stands in place of a value that cannot be read, and of the rest of its lines.
    """
    if line.pieces is not None:
        yield from ((line.number, value) for value in _in_long_array(line.pieces))
        return
    # An array of arrays holds no records, so it is one value.
    after = lines.peek() if line.text.strip() == "[" else None
    text, number = line.text, line.number
    start = 0 if after and after.text.lstrip().startswith("[") else _first_value(text)
    while start < len(text):
        try:
            try:
                value, end = _decode(text, start)
            except json.JSONDecodeError:
                (text, line), start = _with_its_lines(text[start:], line, lines), 0
                value, end = _decode(text, start)
        except (ValueError, RecursionError) as error:
            yield number, _fault(error, start)
            return
        yield number, value
        number, start = line.number, _next_value(text, end)


def _with_its_lines(text: str, last: TextLine, lines: Lines) -> tuple[str, TextLine]:
    """An indented value, up to the line that closes it or that cannot be part of it."""
    texts, size, depth, margin = [text], len(text), deepening(text), _indent(last)
    while depth > 0 and (line := lines.peek()):
        # A record that was cut short must not take the next record for a part of itself.
        is_nested = depth > 1 and line.text.strip() == "{"
        is_part = _indent(line) > margin or is_nested or _LIKE_JSON.match(line.text)
        if not (is_part or line.too_long):
            break
        last, size = next(lines), size + len(line.text) + _LONGEST * line.too_long
        depth += deepening(line.text.rstrip("{") if line.text.strip(" \t,{") == "}" else line.text)
        texts += [line.text] if size <= _LONGEST else []
    text = "\n".join(texts)
    if size > longest_record(text):
        raise FormatError(_too_long(text, 0))
    return text, last


def deepening(text: str) -> int:
    """How many more brackets a line opens than it closes, outside its quoted strings."""
    bare = re.sub(r'"(?:[^"\\]++|\\.)*+"?', "", text)
    return sum(map(bare.count, "{[")) - sum(map(bare.count, "}]"))


def _in_long_array(pieces: Iterable[str]) -> Iterator[object]:
    """Programs often write a whole array on one line, though each record in it is small."""
    pieces = iter(pieces)
    text = next(pieces)
    if not _ARRAY_OPENS.match(text):
        yield FormatError(_too_long(text, 0))
        return
    start, longest = _first_value(text), LONGEST_TEXT
    while True:
        # With this much to hand, no record within the limit is cut by the end of the text.
        while len(text) - start <= longest and (piece := next(pieces, "")):
            text = text[start:] + piece
            start = _next_value(text, 0)
        if start == len(text):
            return
        try:
            value, end = _decode(text, start)
        except (ValueError, RecursionError) as error:
            if len(text) - start <= longest:
                yield _fault(error, start)
            elif longest < longest_record(text, start):
                longest = longest_record(text, start)
                continue
            else:
                yield FormatError(f"{_too_long(text, start)}, or is broken")
            return
        yield value
        start = _next_value(text, end)


def _decode(text: str, start: int) -> tuple[object, int]:
    """The value that starts at an index, and the index after it."""
    value, end = _DECODER.raw_decode(text, start)
    if end - start > LONGEST_TEXT and end - start > longest_record(text, start):
        return FormatError(_too_long(text, start)), end
    return FormatError(_TOO_DEEP) if _is_too_deep(value) else value, end


def _too_long(text: str, start: int) -> str:
    return TOO_LONG if longest_record(text, start) == LONGEST_TEXT else _TOO_LONG_A_RESPONSE


def _fault(error: ValueError | RecursionError, start: int) -> FormatError:
    """What the decoder raised for the value that starts at an index, in our words."""
    if isinstance(error, FormatError):
        return error
    if isinstance(error, json.JSONDecodeError):
        what, column = error.msg.removesuffix(" at").lower(), error.pos - start + 1
        return FormatError(f"the JSON is broken: {what} at character {column}")
    if isinstance(error, RecursionError):
        return FormatError(_TOO_DEEP)
    return FormatError("the JSON holds a number with too many digits")


def _is_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(_DEEPEST):
        level = [inner for outer in level for inner in _contents(outer)]
        if not level:
            return False
    return True


def _first_value(text: str) -> int:
    array = _ARRAY_OPENS.match(text)
    return _next_value(text, array.end() if array else 0)


def _next_value(text: str, start: int) -> int:
    between = _BETWEEN_RECORDS.match(text, start)
    return between.end() if between else start


def _indent(line: TextLine) -> int:
    return len(line.text) - len(line.text.lstrip())


def _contents(value: object) -> list[object]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else []
