"""Shapes that the app lays over cells. Each shade has a sign too, for those who see no colour."""

from collections.abc import Collection, Iterator

from omino.core.grid import Cell
from omino.core.scene import Box, Circle, Line, Point, Polygon, Role, Scene, Shape

_OUTLINE_WEIGHT = 0.06
_Corners = tuple[tuple[float, float], ...]

# These signs are centred on the origin, and reach about 1 from it.
_PLUS: _Corners = (
    *((-0.3, -1), (0.3, -1), (0.3, -0.3), (1, -0.3), (1, 0.3), (0.3, 0.3)),
    *((0.3, 1), (-0.3, 1), (-0.3, 0.3), (-1, 0.3), (-1, -0.3), (-0.3, -0.3)),
)
_CROSS: _Corners = tuple(((x - y) * 0.8, (x + y) * 0.8) for x, y in _PLUS)
_TICK: _Corners = ((-1.1, 0.1), (-0.7, -0.3), (-0.3, 0.1), (0.7, -0.9), (1.1, -0.5), (-0.3, 0.9))
_FLAG_SIZE = 0.1


def shades(role: Role, cells: Collection[Cell]) -> Iterator[Box]:
    """One box for each run of cells in a row."""
    inside = set(cells)
    for row, col in sorted(inside):
        if (row, col - 1) not in inside:
            length = 1
            while (row, col + length) in inside:
                length += 1
            yield Box(role, col, row, length, 1)


def wrong(cells: Collection[Cell], size: float = _FLAG_SIZE) -> Iterator[Shape]:
    yield from shades(Role.WRONG_SHADE, cells)
    for cell in sorted(cells):
        yield _sign(Role.WRONG_FLAG, _CROSS, _corner(cell), size)


def unfinished(cells: Collection[Cell]) -> Iterator[Shape]:
    yield from shades(Role.UNFINISHED_SHADE, cells)
    for cell in sorted(cells):
        yield Circle(Role.UNFINISHED_FLAG, *_corner(cell), 0.065, 0.035)


def tick(cell: Cell) -> Polygon:
    return _sign(Role.DONE_FLAG, _TICK, _corner(cell), _FLAG_SIZE)


def verdict(*, is_right: bool) -> Scene:
    """A tick or a cross that stands alone."""
    sign = _sign(Role.PLUS, _TICK if is_right else _CROSS, Point(0.5, 0.5), 0.45)
    return Scene(0, 0, 1, 1, (sign,))


def added(cell: Cell) -> Polygon:
    return plus(Role.ADDED, Point(cell.col + 0.5, cell.row + 0.5), 0.2)


def crossed(cell: Cell) -> Polygon:
    return _sign(Role.WRONG_FLAG, _CROSS, Point(cell.col + 0.5, cell.row + 0.5), 0.2)


def plus(role: Role, at: Point, reach: float) -> Polygon:
    return _sign(role, _PLUS, at, reach)


def outline(role: Role, cells: Collection[Cell]) -> Iterator[Line]:
    inside = set(cells)
    for row, col in sorted(inside):
        for side in (0, 1):
            if (row - 1 + 2 * side, col) not in inside:
                ends = Point(col, row + side), Point(col + 1, row + side)
                yield Line(role, ends, _OUTLINE_WEIGHT)
            if (row, col - 1 + 2 * side) not in inside:
                ends = Point(col + side, row), Point(col + side, row + 1)
                yield Line(role, ends, _OUTLINE_WEIGHT)


def _corner(cell: Cell) -> Point:
    return Point(cell.col + 0.83, cell.row + 0.17)


def _sign(role: Role, corners: _Corners, at: Point, size: float) -> Polygon:
    points = (Point(round(at.x + x * size, 3), round(at.y + y * size, 3)) for x, y in corners)
    return Polygon(role, tuple(points))
