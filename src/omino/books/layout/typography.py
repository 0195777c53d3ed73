"""Measuring, wrapping and placing text."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain
from typing import Self

from omino.books.layout.page import Words
from omino.books.layout.paper import INCH
from omino.books.manuscript import LARGE_TYPE, Design
from omino.drawing import fonts
from omino.drawing.press import Press
from omino.languages import line_breaks

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

# Of a font's size. The ascent leaves room for accents on capitals.
CAP_HEIGHT = 0.71
ASCENT = 0.95
_LEADING, _PROSE_LEADING = 1.38, 1.5
# Japanese letters fill their squares, so their lines need this much more room between them.
_JAPANESE_LEAD = 0.1


@dataclass(frozen=True)
class Face:
    """A font at a size. `spacing` between letters and `leading` are shares of the size."""

    font: str
    size: float
    spacing: float = 0
    leading: float = _LEADING

    @property
    def line_height(self) -> float:
        return self.size * self.leading

    def scaled(self, factor: float) -> Self:
        return replace(self, size=self.size * factor)

    def width(self, text: str) -> float:
        between = max(0, len(text) - 1) * self.spacing * self.size
        words = text.split(" ")
        ems = sum(_ems(word, self.font) for word in words) + (len(words) - 1) * _ems(" ", self.font)
        return ems * self.size + between

    def at(self, x: float, baseline: float, text: str, align: float = LEFT) -> Words:
        start = x - align * self.width(text)
        return Words(start, baseline, text, self.font, self.size, self.spacing * self.size)

    def block(self, x: float, top: float, lines: list[str], align: float = LEFT) -> list[Words]:
        first = top + ASCENT * self.size
        return [
            self.at(x, first + place * self.line_height, line, align)
            for place, line in enumerate(lines)
            if line
        ]

    def wrapped(self, text: str, width: float, *, by_phrase: bool = False) -> list[str]:
        paragraphs = (
            line_breaks.lines(part, width, self.width, by_phrase=by_phrase)
            for part in text.split("\n")
        )
        return [line for lines in paragraphs for line in self._without_runt(lines, width)]

    def balanced(self, text: str, width: float) -> list[str]:
        """As few lines as keep its words and phrases whole, and as even as they can be."""
        lines = self.wrapped(text, width, by_phrase=True)
        longest_word = self.width(self.longest_word(text))
        while len(lines) > 1 and (width := width * 0.97) > longest_word:
            if len(narrower := self.wrapped(text, width, by_phrase=True)) > len(lines):
                break
            lines = narrower
        return lines

    def fitted(self, text: str, width: float, height: float) -> tuple[Self, list[str]]:
        """Text wrapped, and shrunk until it fits. A word is cut only if it would be tiny whole."""
        longest_word = self.width(self.longest_word(text))
        face = (
            self.scaled(max(0.45, 0.999 * width / longest_word)) if longest_word > width else self
        )
        while len(face.wrapped(text, width, by_phrase=True)) * face.line_height > height:
            face = face.scaled(0.95)
        return face, face.balanced(text, width)

    def longest_word(self, text: str) -> str:
        """In Japanese, the longest phrase."""
        return max(line_breaks.unbroken(text), key=self.width, default="")

    def shrunk(self, text: str, width: float) -> Self:
        """This face, or a smaller one in which the text is one line."""
        return self.scaled(width / full) if (full := self.width(text)) > width else self

    def cut(self, text: str, width: float) -> str:
        """The text, or as much of its start as fits before an ellipsis."""
        starts = (f"{text[:length].rstrip()}…" for length in range(len(text) - 1, -1, -1))
        return next((one for one in chain([text], starts) if self.width(one) <= width + 0.01), "")

    def _without_runt(self, lines: list[str], width: float) -> list[str]:
        """A short word alone on the last line gets the word before it for company."""
        if len(lines) > 1 and lines[-2].count(" ") > 3 and " " not in lines[-1]:
            if line_breaks.has_japanese(lines[-2] + lines[-1]):
                # These lines may have parted where there was no space.
                return lines
            kept, _, moved = lines[-2].rpartition(" ")
            if self.width(last := f"{moved} {lines[-1]}") < width / 2:
                return [*lines[:-2], kept, last]
        return lines


def extra_lead(text: str) -> float:
    """What some text needs on top of the leading that suits Latin letters."""
    return _JAPANESE_LEAD * line_breaks.has_japanese(text)


# Wrapping measures the same words again and again.
@lru_cache(maxsize=4096)
def _ems(word: str, font: str) -> float:
    return fonts.width(font, word)


@dataclass(frozen=True)
class Typography:
    """The faces of one book. From `title` on, they are for the user's own text."""

    body: Face
    strong: Face
    small: Face
    number: Face
    heading: Face
    title: Face
    running_title: Face
    subtitle: Face
    author: Face
    imprint: Face
    prose: Face
    least: float
    """The size under which no text is to shrink, or 0."""

    @property
    def least_cell(self) -> float:
        """That of a grid whose digits are no smaller."""
        return Press(type_size=self.least).smallest_cell_for_digits

    @classmethod
    def of(cls, design: Design) -> Self:
        ours, theirs = design.own_faces, design.faces
        # A default title is our own text, which the user's font need not hold.
        titled = theirs if design.title else ours
        is_large_paper = min(design.paper) > 7.5 * INCH
        body, small = (11, 8.5) if is_large_paper else (10, 8)
        if design.large_print:
            body, small = 16, LARGE_TYPE
        display = 27 if is_large_paper or design.large_print else 22
        leading = _LEADING + extra_lead(fonts.own_letters())
        prose_leading = _PROSE_LEADING + extra_lead(design.introduction + design.about)
        return cls(
            body=Face(ours.regular, body, leading=leading),
            strong=Face(ours.bold, body, leading=leading),
            small=Face(ours.regular, small),
            number=Face(ours.bold, body * 1.35),
            heading=Face(ours.bold, display, leading=1.2),
            title=Face(titled.bold, display, leading=1.2),
            running_title=Face(titled.regular, small),
            subtitle=Face((theirs if design.subtitle else ours).regular, body),
            author=Face(theirs.regular, body),
            imprint=Face(theirs.regular, small),
            prose=Face(theirs.regular, body * 1.05, leading=prose_leading),
            least=LARGE_TYPE * design.large_print,
        )
