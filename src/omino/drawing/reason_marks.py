"""The shapes that a reason lays over a grid. Each differs from the others without colour too."""

import math
from collections.abc import Collection, Iterator, Sequence

from omino.core.grid import Cell
from omino.core.scene import (
    DIGIT_HEIGHT,
    DIGIT_WIDTH,
    Box,
    Circle,
    Line,
    Point,
    Polygon,
    Role,
    Scene,
    Shape,
    Text,
)
from omino.drawing.grid_scene import centre, centred_text
from omino.drawing.highlights import wrong
from omino.drawing.pieces import loops
from omino.languages.line_breaks import columns, has_japanese
from omino.languages.messages import say

# Both outlines run between a cell's edge and a square that stands in it, and clear of each other.
_SUBJECT_INSET, _SUBJECT_WEIGHT = 0.085, 0.07
_GHOST_INSET, _GHOST_WEIGHT = 0.13, 0.055
_BACKING_WEIGHT = 0.11
_HATCH_WEIGHT = 0.028
_HATCH_LINES = 4

_STRUCK_SIZE = 0.44
_STRUCK_WIDTH = 0.72
# Of a font's size.
_STRUCK_GAP = 0.75
# A pair of brackets, in digits.
_BRACKETS = 1.2

_CROSS_SIZE = 0.13
_COUNT_RADIUS, _COUNT_SIZE = 0.165, 0.27
_LARGE_RADIUS = 0.34
_ROUTE_WEIGHT, _GOAL_RADIUS = 0.11, 0.21
_CENTRE_RADIUS = 0.22

# A tag stands where grid lines meet, which no number, square or arrow ever reaches.
_TAG_SIZE = 0.32
_TAG_RADIUS = 0.2
_TAG_INSET = 0.06
_BOUND_HEIGHT = 0.32
_WIDEST_BOUND = 0.6

Corner = tuple[Cell, int, int]
"""A cell, and whether the corner is on its lower side and on its right side."""


def subject(cells: Collection[Cell], black: Collection[Cell] = ()) -> Iterator[Shape]:
    yield from _shades(Role.SUBJECT_SHADE, cells)
    yield from _outline(Role.SUBJECT_OUTLINE, cells, _SUBJECT_INSET, _SUBJECT_WEIGHT, black)


def ghost(cells: Collection[Cell], black: Collection[Cell] = ()) -> Iterator[Shape]:
    return _outline(Role.GHOST_OUTLINE, cells, _GHOST_INSET, _GHOST_WEIGHT, black)


def ghost_fill(cells: Collection[Cell]) -> Iterator[Shape]:
    """It shows the shape where its dashes run along another outline."""
    if rings := list(loops(set(cells), _GHOST_INSET)):
        # A hole's loop runs the other way round, so it is left unfilled.
        yield Polygon(Role.GHOST_FILL, tuple(at for loop in rings for at in (*loop, rings[0][0])))


def route(cells: Sequence[Cell]) -> Line:
    return Line(Role.ROUTE, tuple(map(centre, cells)), _ROUTE_WEIGHT)


def goals(cells: Collection[Cell], inset: float = 0.22) -> Iterator[Shape]:
    """A diamond in a corner, clear of the arrow that runs through the cell."""
    for row, col in sorted(cells):
        x, y, reach = col + inset, row + 1 - inset, _GOAL_RADIUS
        tips = Point(x - reach, y), Point(x, y - reach), Point(x + reach, y), Point(x, y + reach)
        yield Polygon(Role.GOAL, tips, 0.025)


def centre_dot(sums: Cell) -> Circle:
    """The centre of a half turn, which is given as the sum of two opposite cells."""
    return Circle(Role.CENTRE, (sums.col + 1) / 2, (sums.row + 1) / 2, _CENTRE_RADIUS)


def room(cells: Collection[Cell]) -> Iterator[Shape]:
    return _shades(Role.ROOM_SHADE, cells)


def obstacle(cells: Collection[Cell]) -> Iterator[Shape]:
    yield from _shades(Role.OBSTACLE_SHADE, cells)
    for row, col in sorted(cells):
        for line in range(_HATCH_LINES):
            reach = (2 * line + 1) / _HATCH_LINES
            near, far = max(0, reach - 1), min(1, reach)
            # The first point is inside the cell, which is how a window knows that it shows.
            points = ((reach / 2, reach / 2), (near, far), (far, near))
            yield Polygon(
                Role.HATCH, tuple(Point(col + x, row + y) for x, y in points), _HATCH_WEIGHT
            )


def broken(cells: Collection[Cell], *, is_large: bool = False) -> Iterator[Shape]:
    return wrong(cells, _CROSS_SIZE * (1.5 if is_large else 1))


def struck(cell: Cell, numbers: Sequence[int], supposed: Collection[int] = ()) -> Iterator[Shape]:
    """Small numbers in an open cell, well apart, each with a stroke of its own through it.

    Those that are ruled out only under a supposition are in brackets.
    """
    in_a_line = 1 if len(numbers) <= 2 and supposed else 2 if len(numbers) <= 4 else 3
    in_a_line = min(in_a_line, len(numbers))
    lines = [numbers[start : start + in_a_line] for start in range(0, len(numbers), in_a_line)]
    width = (len(str(max(numbers))) + _BRACKETS * bool(supposed)) * DIGIT_WIDTH
    across = in_a_line * (width + _STRUCK_GAP) - _STRUCK_GAP
    size = min(_STRUCK_SIZE, _STRUCK_WIDTH / across, _STRUCK_WIDTH / len(lines))
    middle = centre(cell)
    for down, line in enumerate(lines):
        for along, number in enumerate(line):
            x = middle.x + (along - (len(line) - 1) / 2) * (width + _STRUCK_GAP) * size
            y = middle.y + (down - (len(lines) - 1) / 2) * size
            text, role, stroke = str(number), Role.STRUCK_NUMBER, Role.STRIKE
            reach = (len(text) + 0.3) * DIGIT_WIDTH * size / 2
            if number in supposed:
                text, role, stroke = f"({text})", Role.SUPPOSED_STRUCK, Role.SUPPOSED_STRIKE
            yield centred_text(role, Point(x, y), text, size)
            ends = Point(x - reach, y + size * 0.36), Point(x + reach, y - size * 0.36)
            yield Polygon(stroke, ends, size * (0.11 if number in supposed else 0.075))


def supposed_rings(cells: Collection[Cell]) -> Iterator[Shape]:
    return (Circle(Role.SUPPOSED_RING, *centre(cell), 0.455, 0.045) for cell in sorted(cells))


def counted(cells: Sequence[Cell]) -> Iterator[Shape]:
    """1, 2, 3 and so on, each on a disc in a corner, so that none is taken for an entry."""
    for number, (row, col) in enumerate(cells, 1):
        at, text = Point(col + 0.2, row + 0.8), str(number)
        yield Circle(Role.COUNT_TAG, *at, _COUNT_RADIUS, 0.02)
        yield centred_text(Role.COUNT, at, text, _COUNT_SIZE / len(text) ** 0.4, bold=True)


def large_badge(cell: Cell, role: Role, text: str) -> Iterator[Shape]:
    """A count or a + in a figure, whose cells are too small for one in a corner."""
    yield Circle(Role.COUNT_TAG, *centre(cell), _LARGE_RADIUS, 0.04)
    yield centred_text(role, centre(cell), text, 0.6 / len(text) ** 0.4, bold=True)


def extra(cells: Collection[Cell]) -> Iterator[Shape]:
    for row, col in sorted(cells):
        at = Point(col + 0.27, row + 0.73)
        yield Circle(Role.COUNT_TAG, *at, 0.23, 0.02)
        yield centred_text(Role.EXTRA, at, "+", 0.46, bold=True)


def guess_tag(cell: Cell) -> Iterator[Shape]:
    """It hangs from the middle of the cell's upper side, as the corners are for other tags."""
    at = Point(cell.col + 0.5, cell.row + 0.11)
    word = say("reason-guess-tag")
    width, height, size = 0.32, 0.27, _COUNT_SIZE
    if has_japanese(word):
        # A kanji fills its square, and is taller than a Latin letter.
        height, size = 0.34, 0.26
    if columns(word) > 2:
        width, size = 0.54, min(size, 1.1 / columns(word))
    yield Box(Role.GUESS_TAG, at.x - width / 2, at.y - height / 2, width, height)
    yield centred_text(Role.GUESS, at, word, size, bold=True)


def supposed_dot(at: Point) -> Circle:
    return Circle(Role.SUPPOSED_DOT, *at, 0.095, 0.04)


def letter_tag(corner: Corner, letter: str) -> Iterator[Shape]:
    at = _inside(corner, _TAG_INSET, _TAG_INSET)
    yield Circle(Role.LETTER_TAG, *at, _TAG_RADIUS)
    yield centred_text(Role.LETTER, at, letter, _TAG_SIZE / len(letter) ** 0.6, bold=True)


def bound_tag(corner: Corner, text: str, *, is_supposed: bool = False) -> Iterator[Shape]:
    width = min(_WIDEST_BOUND, len(text) * DIGIT_WIDTH * _TAG_SIZE + 0.12)
    size = (width - 0.12) / (len(text) * DIGIT_WIDTH)
    # It ends short of the middle of the cell's side, where an arrow may cross.
    x, y = at = _inside(corner, min(width / 2 - 0.04, 0.45 - width / 2), 0.025)
    role = Role.SUPPOSED_BOUND_TAG if is_supposed else Role.BOUND_TAG
    yield Box(role, x - width / 2, y - _BOUND_HEIGHT / 2, width, _BOUND_HEIGHT, 0.025)
    yield centred_text(Role.BOUND, at, text, size, bold=True)


def sample_tag(*shapes: Shape) -> Scene:
    """A tag alone, for a key."""
    text = next(shape for shape in shapes if isinstance(shape, Text))
    middle = text.y - text.size * DIGIT_HEIGHT / 2
    return Scene(text.x - 0.28, middle - 0.28, 0.56, 0.56, shapes)


def sample_route() -> Line:
    return Line(Role.ROUTE, (Point(0.15, 0.7), Point(0.6, 0.7), Point(0.6, 0.2)), _ROUTE_WEIGHT)


def covers(tag: Shape, badge: Circle) -> bool:
    """Whether a tag's disc or box reaches past the rim of a round badge."""
    if isinstance(tag, Circle):
        gap = math.hypot(tag.x - badge.x, tag.y - badge.y) - tag.radius
    elif isinstance(tag, Box):
        across = max(tag.x - badge.x, 0, badge.x - tag.x - tag.width)
        gap = math.hypot(across, max(tag.y - badge.y, 0, badge.y - tag.y - tag.height))
    else:
        return False
    return gap < badge.radius - 0.02


def _shades(role: Role, cells: Collection[Cell]) -> Iterator[Box]:
    return (Box(role, col, row, 1, 1) for row, col in sorted(cells))


def _inside(corner: Corner, across: float, down: float) -> Point:
    (row, col), is_lower, is_right = corner
    return Point(col + (1 - across if is_right else across), row + (1 - down if is_lower else down))


def _outline(
    role: Role, cells: Collection[Cell], inset: float, weight: float, black: Collection[Cell]
) -> Iterator[Shape]:
    needs_backing = any(cell in black for cell in cells)
    for points in loops(set(cells), inset):
        if needs_backing:
            yield Line(Role.OUTLINE_BACKING, points, _BACKING_WEIGHT)
        yield Line(role, points, weight)
