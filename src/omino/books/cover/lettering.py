"""A cover's texts, fitted to their room and measured by their ink."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from omino.books.cover.design import Cover
from omino.books.cover.palette import Colour
from omino.books.cover.sheet import SMALLEST_TYPE, Area, Mark, Patch, lettered
from omino.books.layout.typography import CAP_HEIGHT, CENTRE, Face, extra_lead
from omino.books.manuscript import LARGE_TYPE
from omino.core.errors import OptionError
from omino.drawing import fonts

# No text starts smaller, however small the paper is.
SMALL_TYPE = 9
# A word that is too long for a line at this size may be cut.
_SMALLEST_WHOLE_WORD = 16


class Type(NamedTuple):
    """A face of Roboto as a look asks for it. Its size is the one for 6 by 9 inches."""

    style: str
    size: float
    spacing: float = 0
    leading: float = 1.25

    def on(self, cover: Cover, owners_text: str | None = None) -> Face:
        least = LARGE_TYPE if cover.book.design.large_print else SMALL_TYPE
        size = max(least, self.size * cover.sheet.scale)
        return Face(cover.font(self.style, owners_text), size, self.spacing, self.leading)


@dataclass(frozen=True)
class Block:
    """Some lines. Its top is that of the first line's ink, and its bottom that of the last's."""

    face: Face
    lines: list[str]

    @property
    def width(self) -> float:
        return max(map(self.face.width, self.lines))

    @property
    def height(self) -> float:
        low, _ = _ink(self.face.font, self.lines[-1])
        return self._baseline(len(self.lines) - 1) - low * self.face.size

    def marks(self, area: Area, colour: Colour, align: float) -> list[Mark]:
        """At the top of an area."""
        x = area.left + align * area.width
        lines = (
            self.face.at(x, area.top + self._baseline(place), line, align)
            for place, line in enumerate(self.lines)
            if line
        )
        return lettered(lines, colour)

    def _baseline(self, place: int) -> float:
        _, high = _ink(self.face.font, self.lines[0])
        return high * self.face.size + place * self.face.line_height


def fitted(face: Face, text: str, width: float, height: float, option: str = "") -> Block:
    """As large as there is room for. The text of an `option` is refused if that is too small."""
    longest_word = face.longest_word(text)
    whole = max(face.shrunk(longest_word, 0.99 * width).size, min(face.size, _SMALLEST_WHOLE_WORD))
    low, high = _ink(face.font, text)
    # Tight lines are opened where an accent would touch a tail above it.
    leading = max(face.leading, high - low + 0.03) + extra_lead(text)
    face = replace(face, size=max(whole, SMALLEST_TYPE), leading=leading)
    block = Block(*face.fitted(text, width, height))
    if block.face.size >= SMALLEST_TYPE:
        return block
    smallest = replace(face, size=SMALLEST_TYPE)
    block = Block(smallest, smallest.balanced(text, width))
    if option and block.height > height:
        raise OptionError(f"--{option} does not fit on the cover: shorten it")
    return block


def _ink(font: str, text: str) -> tuple[float, float]:
    low, high = fonts.ink_extent(font, text.replace("\n", "")) or (0, 0)
    return low, max(high, CAP_HEIGHT)


class Column:
    """Texts that are stacked from the top of an area and from its foot. `room` is what is left.

    Gaps are those for 6 by 9 inches, and a `share` is of the whole area's height.
    """

    def __init__(self, cover: Cover, area: Area, align: float) -> None:
        self._cover, self._whole, self._align = cover, area, align
        self.room = area
        self.marks: list[Mark] = []

    def text(self, text: str, face: Type, share: float, option: str = "") -> Block:
        """`option` is the one that gives this text, if the owner may."""
        is_theirs = option and getattr(self._cover.book.design, option)
        scaled = face.on(self._cover, text if is_theirs else None)
        return fitted(scaled, text, self._whole.width, share * self._whole.height, option)

    def take(self, height: float, gap: float = 0, *, at_foot: bool = False) -> Area:
        """A band of the room. The `gap` lies between it and the room that is left."""
        room, used = self.room, height + gap * self._cover.sheet.scale
        if at_foot:
            self.room = room.between(room.top, room.bottom - used)
            return room.between(room.bottom - height, room.bottom)
        self.room = room.between(room.top + used, room.bottom)
        return room.between(room.top, room.top + height)

    def add(self, block: Block, colour: Colour, gap: float = 0, *, at_foot: bool = False) -> None:
        self.marks += block.marks(
            self.take(block.height, gap, at_foot=at_foot), colour, self._align
        )


def label(face: Face, text: str, area: Area, colour: Colour) -> list[Mark]:
    """One line of capitals or digits, in the middle of an area."""
    x, y = area.centre
    return lettered([face.at(x, y + CAP_HEIGHT * face.size / 2, text, CENTRE)], colour)


def badge(
    face: Face, text: str, area: Area, colours: tuple[Colour, Colour], radius: float = 0
) -> list[Mark]:
    """A label on a patch. The `colours` are the patch's and the label's."""
    return [Patch(area, colours[0], radius), *label(face, text, area, colours[1])]
