"""Text as numbered lines, streamed, whichever way it was saved."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import NamedTuple, Self, TextIO

from omino.errors import FormatError

LONGEST_TEXT = 2**20
TOO_LONG = "the text of one puzzle is past the limit of 1 MB"

# What web pages and word processors slip in: a byte-order mark, and breaks with no width.
_INVISIBLE = "\ufeff\u200b\u2060\u00ad"
# Text copied from a chat or a web page may come inside Markdown's code fences.
_FENCE = re.compile(r"\s*```\w*")


class Line(NamedTuple):
    """A line without its end, counted from 1. One that is `too_long` holds no text."""

    number: int
    text: str
    too_long: bool = False


class Lines:
    """An iterator over the lines that are not blank. It can look one line ahead."""

    def __init__(self, stream: TextIO) -> None:
        self._lines = _numbered(stream)
        self._ahead: Line | None = None

    @classmethod
    def of_text(cls, text: str) -> Self:
        return cls(io.StringIO(text, newline=None))

    @classmethod
    def of_bytes(cls, stream: io.BufferedReader) -> Self:
        """Read UTF-8, UTF-16 with its byte-order mark, or Windows-1252. It closes the stream."""
        start = stream.peek(4)[:1024]
        if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return cls(io.TextIOWrapper(stream, "utf-16", "replace"))
        if b"\0" in start:
            raise FormatError("this is not text: save it as UTF-8")
        return cls(io.TextIOWrapper(stream, "utf-8", "surrogateescape"))

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Line:
        line, self._ahead = self._ahead, None
        return line or next(self._lines)

    def peek(self) -> Line | None:
        self._ahead = self._ahead or next(self._lines, None)
        return self._ahead


def _numbered(stream: TextIO) -> Iterator[Line]:
    number = 0
    while text := stream.readline(LONGEST_TEXT + 1):
        number += 1
        if len(text.removesuffix("\n").encode("utf-8", "replace")) > LONGEST_TEXT:
            yield Line(number, "", too_long=True)
            while text and not text.endswith("\n"):
                text = stream.readline(LONGEST_TEXT)
        elif (text := _decoded(text).rstrip().strip(_INVISIBLE)) and not _FENCE.fullmatch(text):
            yield Line(number, text)


def _decoded(text: str) -> str:
    """Read a line again as Windows-1252, if its bytes were not UTF-8."""
    try:
        text.encode("utf-8")
    except UnicodeEncodeError:
        try:
            return text.encode("utf-8", "surrogateescape").decode("cp1252", "replace")
        except UnicodeEncodeError:
            return text.encode("utf-8", "replace").decode("utf-8")
    return text
