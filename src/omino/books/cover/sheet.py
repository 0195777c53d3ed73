"""A cover's sheet and what lies on it. Lengths are in points from its top left, and y runs down."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from omino.books.cover.palette import Colour
from omino.books.layout.page import Words
from omino.books.layout.paper import INCH, Paper
from omino.core.grid import Cell
from omino.core.scene import Scene

BLEED = 0.125 * INCH
SMALLEST_TYPE = 7.0
THINNEST_LINE = 0.8
_BARCODE_WIDTH, _BARCODE_HEIGHT, _BARCODE_MARGIN = 2 * INCH, 1.2 * INCH, 0.25 * INCH


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def middle(self) -> float:
        return self.left + self.width / 2

    @property
    def centre(self) -> tuple[float, float]:
        return self.middle, self.top + self.height / 2

    @property
    def outline(self) -> list[tuple[float, float]]:
        """Its corners, clockwise from the top left and back to it."""
        left, top, right, bottom = self.left, self.top, self.right, self.bottom
        return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]

    def between(self, top: float, bottom: float) -> "Area":
        return Area(self.left, top, self.width, bottom - top)

    def moved(self, right: float, down: float) -> "Area":
        return Area(self.left + right, self.top + down, self.width, self.height)

    def grown(self, by: float) -> "Area":
        return Area(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)

    def centred(self, width: float, height: float) -> "Area":
        """An area of that size with the same centre."""
        x, y = self.centre
        return Area(x - width / 2, y - height / 2, width, height)

    def meets(self, other: "Area") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


@dataclass(frozen=True)
class Sheet:
    paper: Paper
    spine_width: float

    @property
    def whole(self) -> Area:
        width, height = self.paper
        return Area(0, 0, 2 * (width + BLEED) + self.spine_width, height + 2 * BLEED)

    @property
    def back(self) -> Area:
        return Area(BLEED, BLEED, *self.paper)

    @property
    def spine(self) -> Area:
        return Area(self.back.right, BLEED, self.spine_width, self.paper.height)

    @property
    def front(self) -> Area:
        return Area(self.spine.right, BLEED, *self.paper)

    @property
    def bled_front(self) -> Area:
        """The front with its bleed, which it has on every side but the spine's."""
        return Area(self.spine.right, 0, self.paper.width + BLEED, self.whole.height)

    @property
    def barcode(self) -> Area:
        right, bottom = self.back.right - _BARCODE_MARGIN, self.back.bottom - _BARCODE_MARGIN
        left, top = right - _BARCODE_WIDTH, bottom - _BARCODE_HEIGHT
        return Area(left, top, _BARCODE_WIDTH, _BARCODE_HEIGHT)

    @property
    def scale(self) -> float:
        """The design's lengths are for 6 by 9 inches, and are multiplied by this."""
        return min(self.paper.width / (6 * INCH), self.paper.height / (9 * INCH))

    @property
    def margin(self) -> float:
        return max(0.375, 0.5 * self.scale) * INCH


class Patch(NamedTuple):
    area: Area
    colour: Colour
    radius: float = 0


class Facet(NamedTuple):
    """A filled polygon."""

    points: Sequence[tuple[float, float]]
    colour: Colour


class Stroke(NamedTuple):
    """A line through some points. It is closed if it ends where it starts."""

    points: Sequence[tuple[float, float]]
    colour: Colour
    weight: float


class Lettering(NamedTuple):
    words: Words
    colour: Colour


class Tile(NamedTuple):
    """A region or a block, in a grid whose corner is at (x, y). Its last lengths are in cells."""

    x: float
    y: float
    cell: float
    cells: Collection[Cell]
    colour: Colour
    inset: float = 0.04
    radius: float = 0.14


class Figures(NamedTuple):
    """What is printed in a grid whose corner is at (x, y)."""

    x: float
    y: float
    cell: float
    scene: Scene
    least_type: float = SMALLEST_TYPE


class Photo(NamedTuple):
    """The owner's picture, as the bytes of a PNG or a JPEG with no transparency."""

    area: Area
    data: bytes


class Turned(NamedTuple):
    """Marks that are measured from (x, y), and turned clockwise about it.

    Their height is then multiplied by `squash`, as if they lay on a table.
    """

    x: float
    y: float
    degrees: float
    marks: "Sequence[Mark]"
    squash: float = 1


class Clipped(NamedTuple):
    """Marks that show only inside a polygon."""

    points: Sequence[tuple[float, float]]
    marks: "Sequence[Mark]"


Mark = Patch | Facet | Stroke | Lettering | Tile | Figures | Photo | Turned | Clipped


def lettered(lines: Iterable[Words], colour: Colour) -> list[Mark]:
    return [Lettering(words, colour) for words in lines]
