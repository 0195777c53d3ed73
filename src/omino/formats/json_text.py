"""JSON values in a stream of lines: one to a line, indented, or in an array of any length.

The standard decoder finds where each value ends. A broken value has no end to find, so the layout
of the lines decides where reading goes on.
"""

import json
import re
from collections.abc import Iterable, Iterator

from omino.core.errors import FormatError
from omino.formats.lines import LONGEST_TEXT, TOO_LONG, Lines, TextLine, longest_record

_DEEPEST = 100
_TOO_DEEP = f"the JSON is nested past the limit of {_DEEPEST} levels"
_TOO_LONG_A_RESPONSE = "a record with a response is past the limit of 8 MB"
_DECODER = json.JSONDecoder()
_ARRAY_OPENS = re.compile(r"\s*\[(?=\s*(\{|\]|$))")
_BETWEEN_RECORDS = re.compile(r"[\s,\]]*")
_LIKE_JSON = re.compile(r'\s*(["{}\[\],:]|(-?[\d.eE+-]+|true|false|null)\s*([,\]}]|$)|$)')

# A line, and an index into its text.
_Place = tuple[TextLine, int]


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

    A FormatError stands in place of a value that cannot be read.
    """
    if line.pieces is not None:
        yield from ((line.number, value) for value in _in_long_array(line.pieces))
        return
    # An array of arrays holds no records, so it is one value.
    after = lines.peek() if line.text.strip() == "[" else None
    start = 0 if after and after.text.lstrip().startswith("[") else _first_value(line.text)
    while start < len(line.text):
        number = line.number
        value, (line, end) = _one_value(line, start, lines)
        yield number, value
        start = _next_value(line.text, end)


def _one_value(first: TextLine, start: int, lines: Lines) -> tuple[object, _Place]:
    """The value that starts here, or its error, and the place where it ends."""
    taken, text = [first], first.text
    while True:
        try:
            value, end = _decode(text, start)
        except (ValueError, RecursionError) as error:
            fault = _fault(error, start)
            # Other errors have no place, and lie somewhere in what has been taken.
            stop = error.pos if isinstance(error, json.JSONDecodeError) else len(text) - 1
            if stop >= len(text):
                # The text doubles each time, so that a long value is decoded only a few times.
                room = longest_record(text, start) - (len(text) - start)
                if more := _more_lines(first, lines, min(len(text) - start, room)):
                    taken += more
                    text = "\n".join(line.text for line in taken)
                    continue
                if room <= 0 or ((following := lines.peek()) and following.too_long):
                    fault = FormatError(_too_long(text, start))
            return fault, _skip_broken(first, _put_back_after(taken, stop, lines)[0], lines)
        return value, _put_back_after(taken, end, lines)


def _more_lines(first: TextLine, lines: Lines, size: int) -> list[TextLine]:
    """About `size` characters of the lines that may belong to a value."""
    more = []
    while size > 0 and (line := lines.peek()) and not line.too_long and _may_belong(first, line):
        more.append(next(lines))
        size -= len(line.text) + 1
    return more


def _put_back_after(taken: list[TextLine], index: int, lines: Lines) -> _Place:
    """The place of an index into the joined lines. The lines after it will be read again."""
    count = 0
    while index > len(taken[count].text):
        index -= len(taken[count].text) + 1
        count += 1
    lines.put_back(taken[count + 1 :])
    return taken[count], index


def _skip_broken(first: TextLine, faulty: TextLine, lines: Lines) -> _Place:
    """Pass over a broken value, from the line of its fault to its last line."""
    if faulty is not first:
        lines.put_back([faulty])
    elif first.text.rstrip(", \t]").endswith("}"):
        return first, len(first.text)
    while (line := lines.peek()) and _may_belong(first, line):
        outermost = line.text.lstrip() if _indent(line) <= _indent(first) else ""
        if outermost.startswith("{"):
            break
        next(lines)
        if outermost.startswith("}"):
            return line, _indent(line) + 1
    return first, len(first.text)


def _may_belong(first: TextLine, line: TextLine) -> bool:
    """A record that was cut short must not take the next record for a part of itself."""
    if _indent(line) > _indent(first) or line.too_long:
        return True
    if line.text.lstrip().startswith("{"):
        return line.text.strip() == "{" or line.text.rstrip().endswith(":")
    return bool(_LIKE_JSON.match(line.text))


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
