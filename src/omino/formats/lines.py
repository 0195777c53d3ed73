"""Text as numbered lines, streamed, whichever way it was saved."""

import io
import json
import re
import select
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Self, TextIO

from omino.core.errors import FormatError
from omino.languages.messages import Message

LONGEST_TEXT = 2**20
TOO_LONG = "the text of one puzzle is past the limit of 1 MB"
WORKBOOK_START = "PK\x03\x04"

# A response of 1 MB takes up to 6 MB in JSON's escapes.
_LONGEST_WITH_A_RESPONSE = 8 * LONGEST_TEXT
_RESPONSE = re.compile(r'"response"\s*+:')
_RECORD_OR_FIELD = re.compile(r'[\s,\[]*+\{|\s*+"\w++"\s*+:')
# Web pages, word processors and DOS add these marks, which have no width.
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a"
_PLAIN = str.maketrans(
    {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}  # Full-width ASCII.
    | dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys(_INVISIBLE, "")
)
# Text copied from a chat or a web page may come inside Markdown's code fences.
_FENCE = re.compile(r"\s*```\w*\s*")
_NOT_TEXT = Message("refusal-not-text")
TYPE_IT = "give the puzzle's link, or type its grid, with a row on each line and a . for each blank"
# How such files start. A byte above 127 is any character, as a browser has decoded it already.
_PICTURE = re.compile(
    r"(?P<PDF>%PDF-)|.PNG\r?\n|\xff\xd8\xff|\ufffd{4}|GIF8[79]a|RIFF.{,4}WEBP|II\*\0"
    r"|MM\0\*|BM.{,4}\0{4}|\0{3}.(ftyp(hei|mif|avi)|jP|JXL)|data:image/|(<\?xml[^>]*>\s*)?<svg\b",
    re.S,
)
_WORKBOOK = "a workbook cannot be opened here: save its sheet as CSV, or copy and paste its cells"
# Python keeps a byte that it cannot decode as one of U+DC80 to U+DCFF. Other halves mean nothing.
_HALF_CHARACTER = re.compile("[\ud800-\udc7f\udd00-\udfff]")


class TextLine(NamedTuple):
    """A line without its end, counted from 1. Its last tabs stay, for they may be empty cells."""

    number: int
    text: str
    pieces: Iterable[str] | None = None
    """In place of the text of a line that is too long. They last until the next line is read."""

    @property
    def too_long(self) -> bool:
        return self.pieces is not None

    @property
    def plain(self) -> str:
        return plain(self.text).strip()

    @property
    def is_comment(self) -> bool:
        return self.text.lstrip().startswith(("#", "// "))


class Lines:
    """An iterator over the lines that are not blank. It can look ahead."""

    def __init__(self, stream: TextIO) -> None:
        self._lines = _numbered(stream)
        self._pipe = None if stream.seekable() else stream
        self._ahead: list[TextLine] = []

    @classmethod
    def of_text(cls, text: str) -> Self:
        _refuse_other_files(text[:1024])
        return cls(io.StringIO(text, newline=None))

    @classmethod
    def of_bytes(cls, stream: io.BufferedReader) -> Self:
        """Read UTF-8, UTF-16, UTF-32 or Windows-1252. It closes the stream."""
        start = stream.peek(4)[:1024]
        # This names the form of Unicode, which says where lines end. `_decoded` reads each line.
        form = json.detect_encoding(start)
        _refuse_other_files(start.decode("latin-1"))
        if "\0" in start.decode(form, "ignore"):
            raise FormatError(_NOT_TEXT)
        errors = "surrogateescape" if form.startswith("utf-8") else "replace"
        return cls(io.TextIOWrapper(stream, form, errors))

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> TextLine:
        return self._ahead.pop() if self._ahead else next(self._lines)

    def peek(self) -> TextLine | None:
        if not self._ahead and (line := next(self._lines, None)):
            self._ahead.append(line)
        return self._ahead[-1] if self._ahead else None

    def is_ready(self) -> bool:
        """Whether the next line, or the end, has come. A pipe's writer may wait for our reply."""
        try:
            return bool(self._ahead or not self._pipe or select.select([self._pipe], [], [], 0)[0])
        except (OSError, ValueError):  # Windows cannot tell this of a pipe.
            return False

    def put_back(self, lines: Sequence[TextLine]) -> None:
        self._ahead += reversed(lines)


def plain(text: str) -> str:
    """Text with ASCII in place of full-width characters and odd spaces."""
    return text if text.isascii() else text.translate(_PLAIN)


def longest_record(text: str, start: int = 0) -> int:
    """The limit for the record that starts at an index."""
    has_response = _RESPONSE.search(text, start, start + LONGEST_TEXT)
    return _LONGEST_WITH_A_RESPONSE if has_response else LONGEST_TEXT


def _refuse_other_files(start: str) -> None:
    if start.startswith(WORKBOOK_START):
        raise FormatError(_WORKBOOK)
    if found := _PICTURE.match(start):
        kind = "a PDF" if found["PDF"] else "a picture"
        error = FormatError(f"this is {kind}, and omino reads no pictures: {TYPE_IT}")
        raise error.with_gist(Message("refusal-picture"))


def _numbered(stream: TextIO) -> Iterator[TextLine]:
    number = 0
    while text := stream.readline(LONGEST_TEXT + 1):
        number += 1
        longest = longest_record(text) if _RECORD_OR_FIELD.match(text) else LONGEST_TEXT
        if longest > LONGEST_TEXT and not text.endswith("\n"):
            text += stream.readline(longest + 1 - len(text))
        if len(text.removesuffix("\n").encode("utf-8", "replace")) > longest:
            pieces = _pieces(text, stream)
            yield TextLine(number, "", map(_decoded, pieces))
            for _ in pieces:
                pass
            continue
        text = _decoded(text).removesuffix("\n").strip(_INVISIBLE)
        kept = text.rstrip()
        if (kept := kept + "\t" * text.count("\t", len(kept))) and not _FENCE.fullmatch(kept):
            yield TextLine(number, kept)


def _pieces(text: str, stream: TextIO) -> Iterator[str]:
    while text:
        yield text
        text = "" if text.endswith("\n") else stream.readline(LONGEST_TEXT)


def _decoded(line: str) -> str:
    """Each line is read by itself, so a file is never held whole, and joined files may differ."""
    if line.isascii():
        return line
    from charset_normalizer import from_bytes

    # With no sample to judge, the first encoding that fits wins. A sample of a puzzle is too
    # unlike prose: by its score, "€5" in UTF-8 passes for Windows-1252.
    matches = from_bytes(
        _HALF_CHARACTER.sub("?", line).encode("utf-8", "surrogateescape"),
        cp_isolation=["utf_8", "cp1252", "latin_1"],
        steps=1,
        chunk_size=0,
        preemptive_behaviour=False,
    )
    return str(matches[0])
