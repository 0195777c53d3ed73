"""The grey that each role is painted in, from 0 for black to 1 for white."""

from dataclasses import dataclass

from omino.core.scene import Role

# White paper around a picture that stands alone, in cells.
PADDING = 0.225


@dataclass(frozen=True)
class Ink:
    """`dash` is the length of a dash and of a gap, in cells."""

    fill: float | None = None
    stroke: float | None = None
    dash: float | None = None


# Lines and text are solid black: a printer would break grey ones into dots.
_LINE, _SOLID = Ink(stroke=0), Ink(fill=0)

INKS = {
    Role.GROUND: Ink(fill=1),
    Role.REGION_SHADE: Ink(fill=0.85),
    Role.WRONG_SHADE: Ink(fill=0.88),
    Role.WRONG_FLAG: _SOLID,
    Role.LOOK_SHADE: Ink(fill=0.9),
    Role.ROOM_SHADE: Ink(fill=0.84),
    Role.SUBJECT_SHADE: Ink(fill=0.93),
    Role.OBSTACLE_SHADE: Ink(fill=1),
    # It is darker than every shade, since it may lie on one.
    Role.MARK_TILE: Ink(fill=0.72),
    Role.MARK_RING: _LINE,
    Role.BLACK_CELL: _SOLID,
    Role.HATCH: Ink(stroke=0.62),
    Role.OUTLINE_BACKING: Ink(stroke=1),
    # This outline is grey, because a black one could be taken for an arrow or a border.
    Role.SUBJECT_OUTLINE: Ink(stroke=0.5),
    Role.GHOST_OUTLINE: Ink(stroke=0, dash=0.125),
    Role.GHOST_FILL: Ink(fill=0.78),
    Role.ROUTE: Ink(stroke=0.45),
    Role.GOAL: Ink(fill=0, stroke=1),
    # It is light enough for a number to be read on it.
    Role.CENTRE: Ink(fill=0.55),
    Role.SUPPOSED_SQUARE: Ink(fill=0.88, stroke=0, dash=0.045),
    Role.CONCLUDED_SQUARE: Ink(fill=0.72, stroke=0),
    Role.SUPPOSED_DOT: Ink(fill=1, stroke=0),
    Role.SUPPOSED_NUMBER: _SOLID,
    Role.CONCLUDED: _SOLID,
    Role.STRUCK_NUMBER: _SOLID,
    Role.STRIKE: _LINE,
    Role.SUPPOSED_STRUCK: _SOLID,
    Role.SUPPOSED_STRIKE: _LINE,
    Role.SUPPOSED_RING: Ink(stroke=0, dash=0.04),
    Role.GUESS_TAG: _SOLID,
    Role.GUESS: Ink(fill=1),
    Role.SUPPOSED_BOUND_TAG: Ink(fill=1, stroke=0, dash=0.04),
    Role.COUNT_TAG: Ink(fill=1, stroke=0),
    Role.COUNT: _SOLID,
    Role.EXTRA: _SOLID,
    Role.FIGURE_CELL: Ink(fill=0.72, stroke=0),
    Role.FIGURE_SQUARE: Ink(fill=0.72, stroke=0),
    Role.CAPTION: _SOLID,
    Role.LETTER_TAG: _SOLID,
    Role.LETTER: Ink(fill=1),
    Role.BOUND_TAG: Ink(fill=1, stroke=0),
    Role.BOUND: _SOLID,
    Role.GRID_LINE: _LINE,
    Role.BORDER: _LINE,
    Role.GIVEN_BORDER: _LINE,
    Role.FRAME: _LINE,
    Role.PRINTED_SQUARE: Ink(fill=1, stroke=0),
    # It is grey, where every clue is black or has a black outline.
    Role.HEAD_START: Ink(fill=0.55),
    Role.DRAWN_SQUARE: Ink(fill=0.72, stroke=0),
    Role.BLOCK_OUTLINE: _LINE,
    Role.PLUS_TAG: Ink(fill=1, stroke=0),
    Role.PLUS: _SOLID,
    Role.ARROW: _LINE,
    Role.ARROW_HEAD: _SOLID,
    Role.DOT: _SOLID,
    Role.CLUE: _SOLID,
    Role.ENTRY: _SOLID,
    Role.LOOK_FLAG: Ink(fill=0, stroke=1),
    Role.NARROWED: Ink(stroke=0, dash=0.11),
    Role.NEWLY_SET: _LINE,
    Role.RULER: _SOLID,
    Role.NOTE: _SOLID,
}
