"""What a genre draws: plain shapes that SVG, PDF and PNG all paint.

Lengths are in cells. The grid's top left corner is (0, 0), x runs right and y runs down.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

# Of a font's size. Roboto, Helvetica and Arial agree on both to within a hundredth or two.
DIGIT_HEIGHT = 0.71
DIGIT_WIDTH = 0.575


class Role(StrEnum):
    """What a shape means, which decides its ink. Later roles are painted over earlier ones."""

    GROUND = "ground"
    DONE_SHADE = "done-shade"
    REGION_SHADE = "region-shade"
    UNFINISHED_SHADE = "unfinished-shade"
    WRONG_SHADE = "wrong-shade"
    LOOK_SHADE = "look-shade"
    ROOM_SHADE = "room-shade"
    SUBJECT_SHADE = "subject-shade"
    OBSTACLE_SHADE = "obstacle-shade"
    MARK_TILE = "mark-tile"
    GHOST_FILL = "ghost-fill"
    FIGURE_CELL = "figure-cell"
    FIGURE_SQUARE = "figure-square"
    BLACK_CELL = "black-cell"
    HATCH = "hatch"
    OUTLINE_BACKING = "outline-backing"
    GRID_LINE = "grid-line"
    DRAWN_BORDER = "drawn-border"
    BORDER = "border"
    GIVEN_BORDER = "given-border"
    FRAME = "frame"
    MARK_RING = "mark-ring"
    SUBJECT_OUTLINE = "subject-outline"
    GHOST_OUTLINE = "ghost-outline"
    HEAD_START = "head-start"
    DRAWN_SQUARE = "drawn-square"
    PRINTED_SQUARE = "printed-square"
    BLOCK_OUTLINE = "block-outline"
    SUPPOSED_SQUARE = "supposed-square"
    CONCLUDED_SQUARE = "concluded-square"
    ROUTE = "route"
    CENTRE = "centre"
    ARROW = "arrow"
    ARROW_HEAD = "arrow-head"
    PLUS_TAG = "plus-tag"
    PLUS = "plus"
    DOT = "dot"
    CLUE = "clue"
    ENTRY = "entry"
    SUPPOSED_DOT = "supposed-dot"
    SUPPOSED_NUMBER = "supposed-number"
    CONCLUDED = "concluded"
    STRUCK_NUMBER = "struck-number"
    STRIKE = "strike"
    SUPPOSED_STRUCK = "supposed-struck"
    SUPPOSED_STRIKE = "supposed-strike"
    PENCIL = "pencil"
    SELECTED_OUTLINE = "selected-outline"
    OUTLINE = "outline"
    ADDED = "added"
    DONE_FLAG = "done-flag"
    UNFINISHED_FLAG = "unfinished-flag"
    WRONG_FLAG = "wrong-flag"
    LOOK_FLAG = "look-flag"
    NARROWED = "narrowed"
    NEWLY_SET = "newly-set"
    SUPPOSED_RING = "supposed-ring"
    GOAL = "goal"
    COUNT_TAG = "count-tag"
    COUNT = "count"
    EXTRA = "extra"
    GUESS_TAG = "guess-tag"
    GUESS = "guess"
    LETTER_TAG = "letter-tag"
    LETTER = "letter"
    BOUND_TAG = "bound-tag"
    SUPPOSED_BOUND_TAG = "supposed-bound-tag"
    BOUND = "bound"
    CAPTION = "caption"
    RULER = "ruler"
    NOTE = "note"
    MOVING = "moving"
    NEW_SQUARE = "new-square"
    MOVING_OUTLINE = "moving-outline"


class Point(NamedTuple):
    x: float
    y: float


@dataclass(frozen=True)
class Line:
    """Level and upright stretches from point to point, with square ends and corners.

    `dash` is the length of a dash and of a gap. A dashed line starts in the middle of a dash.
    """

    role: Role
    points: tuple[Point, ...]
    weight: float
    dash: float = 0


@dataclass(frozen=True)
class Box:
    """`x` and `y` are its top left corner. With no `weight` it has no outline."""

    role: Role
    x: float
    y: float
    width: float
    height: float
    weight: float = 0


@dataclass(frozen=True)
class Polygon:
    role: Role
    points: tuple[Point, ...]
    weight: float = 0


@dataclass(frozen=True)
class Circle:
    role: Role
    x: float
    y: float
    radius: float
    weight: float = 0


@dataclass(frozen=True)
class Text:
    """One line, centred on `x`, with its baseline at `y`."""

    role: Role
    x: float
    y: float
    text: str
    size: float
    bold: bool = False


Shape = Line | Box | Polygon | Circle | Text


@dataclass(frozen=True)
class Scene:
    """Shapes in painting order, and the rectangle that holds all their ink.

    That is a little larger than the grid: the frame, rulers and notes lie outside it.
    """

    left: float
    top: float
    width: float
    height: float
    shapes: tuple[Shape, ...]

    def as_json(self) -> dict[str, object]:
        """Values that `json.dumps` takes."""
        return {**vars(self), "shapes": list(map(shape_as_json, self.shapes))}


@dataclass(frozen=True)
class Slide:
    """On a screen, `shapes` move through each offset of `path`, and then `ending` appears."""

    shapes: tuple[Shape, ...]
    path: tuple[Point, ...]
    ending: tuple[Shape, ...]

    def as_json(self) -> dict[str, object]:
        return {
            "shapes": list(map(shape_as_json, self.shapes)),
            "path": self.path,
            "ending": list(map(shape_as_json, self.ending)),
        }


def thickened(shape: Shape, least: float) -> Shape:
    """With a line of at least that weight, if it has a line."""
    if isinstance(shape, Text) or not 0 < shape.weight < least:
        return shape
    return replace(shape, weight=least)


def shape_as_json(shape: Shape) -> dict[str, object]:
    """Its fields, and a `kind` such as "box"."""
    return {"kind": type(shape).__name__.lower(), **vars(shape)}
