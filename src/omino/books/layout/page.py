"""Pages as plain values. Lengths are in points from the type area's top left, and y runs down."""

from dataclasses import dataclass, field
from typing import NamedTuple

from omino.core.puzzle import Filling, Puzzle
from omino.core.scene import Scene
from omino.drawing.press import Press
from omino.genres import genre_of

# In points. So much still keeps clear of the folio.
_OVERRUN = 5
_LENGTHS = {"x", "y", "size", "spacing", "length", "radius", "cell", "side"}


class Words(NamedTuple):
    """One line, which starts at `x` and has its baseline at `y`."""

    x: float
    y: float
    text: str
    font: str
    size: float
    spacing: float = 0


class PageLine(NamedTuple):
    """A level line."""

    x: float
    y: float
    length: float
    weight: float = 0.5
    dotted: bool = False


class Pip(NamedTuple):
    """One of the small circles that show a grade."""

    x: float
    y: float
    radius: float
    filled: bool

    @property
    def weight(self) -> float:
        return 0.24 * self.radius

    @property
    def inner_radius(self) -> float:
        """To the middle of its outline."""
        return self.radius - self.weight / 2


class PlacedScene(NamedTuple):
    """A puzzle or a position, placed by its top left corner. The page states its variants."""

    x: float
    y: float
    cell: float
    puzzle: Puzzle
    position: Filling | None = None
    head_start: Filling | None = None

    @property
    def scene(self) -> Scene:
        drawing = genre_of(self.puzzle).drawing
        return drawing.scene(
            self.puzzle, self.position, head_start=self.head_start, with_rules=False
        )


class Picture(NamedTuple):
    """Any other scene, placed by its top left corner."""

    x: float
    y: float
    cell: float
    scene: Scene


class QrCode(NamedTuple):
    x: float
    y: float
    side: float
    link: str


Mark = Words | PageLine | Pip | PlacedScene | Picture | QrCode


@dataclass
class Page:
    """A page with a `head` has it as its running head. Each bookmark is (level, text)."""

    marks: list[Mark] = field(default_factory=list)
    head: str = ""
    has_folio: bool = True
    bookmarks: list[tuple[int, str]] = field(default_factory=list)


def squeezed(marks: list[Mark], height: float) -> list[Mark]:
    """Marks made smaller together if they run past the foot, as a long text on small paper can."""
    lowest = max(map(_foot_of, marks), default=0)
    if lowest <= height + _OVERRUN:
        return marks
    return [_scaled(mark, height / lowest) for mark in marks]


def _foot_of(mark: Mark) -> float:
    return mark.y + mark.scene.height * mark.cell if isinstance(mark, Picture) else mark.y


def _scaled(mark: Mark, factor: float) -> Mark:
    lengths = {name: factor * getattr(mark, name) for name in _LENGTHS & {*mark._fields}}
    return mark._replace(**lengths)


def too_small(mark: Mark, press: Press) -> str:
    """Why a mark holds type under the press's smallest, or nothing if it does not."""
    if isinstance(mark, Words) and mark.size < press.type_size - 0.001:
        cures = "a shorter text, a smaller --per-page or a larger --paper"
        return f"{mark.text!r:.40} would be smaller: use {cures}"
    if (
        isinstance(mark, PlacedScene | Picture)
        and mark.cell < press.smallest_cell(mark.scene) - 0.01
    ):
        return "a grid's cells would be too small for it: use smaller grids or a larger --paper"
    return ""
