"""Shapes that a part sets side by side, outside the grid."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product

from omino.core.grid import Cell, Grid
from omino.core.scene import Box, Line, Point, Polygon, Role, Scene, Shape, Text
from omino.drawing import reason_marks
from omino.drawing.grid_scene import LETTER_WIDTH, centre, centred_text, in_painting_order
from omino.languages.line_breaks import columns
from omino.walkthrough.steps import ShownFigure

_GAP, _MARGIN = 0.8, 0.15
_CAPTION_SIZE, _LETTER_SIZE = 0.6, 0.65
_RULER_SIZE, _RULER_ROOM = 0.55, 0.7
_CELL_WEIGHT, _LINE_WEIGHT, _FRAME_WEIGHT = 0.04, 0.012, 0.12
_SQUARE_INSET, _SQUARE_LETTER_SIZE = 0.2, 0.5
# Under a grid, a figure's cells are at most this share of the grid's.
_LARGEST_SCALE = 0.75


def at_origin(figure: ShownFigure) -> ShownFigure:
    """The figure, moved up and left as far as it goes."""
    top, left = map(min, zip(*_all_cells(figure), strict=True))

    def moved(cells: Iterable[Cell]) -> tuple[Cell, ...]:
        return tuple(Cell(row - top, col - left) for row, col in cells)

    return figure._replace(
        cells=moved(figure.cells),
        numbered=moved(figure.numbered),
        ghost=moved(figure.ghost),
        broken=moved(figure.broken),
        room=moved(figure.room),
        subject=moved(figure.subject),
        extra=moved(figure.extra),
    )


def with_rulers(figure: ShownFigure, grid: Grid) -> ShownFigure:
    """A figure that shows a part of the grid. A row or column beyond its edge has no number.

    The grid shows the whole room, so the figure leaves out what lies round its shapes.
    """

    def numbers(lines: Sequence[int], count: int) -> tuple[str, ...]:
        span = range(min(lines), max(lines) + 1)
        return tuple(str(line + 1) if 0 <= line < count else "" for line in span)

    rows, cols = zip(*_all_cells(figure._replace(room=())), strict=True)
    room = (
        cell
        for cell in figure.room
        if min(rows) <= cell.row <= max(rows) and min(cols) <= cell.col <= max(cols)
    )
    rulers = numbers(rows, grid.height), numbers(cols, grid.width)
    return figure._replace(room=tuple(room), rulers=rulers)


def figure_cell(cell: Cell) -> Box:
    return Box(Role.FIGURE_CELL, cell.col, cell.row, 1, 1, _CELL_WEIGHT)


def figure_square(cell: Cell) -> Box:
    """In a part of the grid, a square stands inside its cell, as it does on the grid."""
    side = 1 - 2 * _SQUARE_INSET
    x, y = cell.col + _SQUARE_INSET, cell.row + _SQUARE_INSET
    return Box(Role.FIGURE_SQUARE, x, y, side, side, _CELL_WEIGHT)


def extent(figure: ShownFigure) -> tuple[int, int]:
    """The rows and the columns that a figure at the origin takes."""
    bottom, right = map(max, zip(*_all_cells(figure), strict=True))
    return bottom + 1, right + 1


def figures_scene(figures: Sequence[ShownFigure]) -> Scene:
    figures = [*map(at_origin, figures)]
    height = max(extent(figure)[0] for figure in figures)
    ruler = _RULER_ROOM * any(figure.rulers[0] for figure in figures)
    height_with_ruler = height + ruler
    baseline = height_with_ruler + 1.3 * _CAPTION_SIZE
    shapes: list[Shape] = []
    left = 0.0
    for figure in figures:
        rows, cols = extent(figure)
        width = max(cols, columns(figure.caption) * _CAPTION_SIZE * LETTER_WIDTH)
        corner = Point(left + ruler + (width - cols) / 2, height_with_ruler - rows)
        drawn = _part_of_grid if figure.rulers[0] else _shapes
        shapes += (_placed(shape, corner, 1) for shape in drawn(figure))
        if figure.caption:
            shapes.append(
                Text(Role.CAPTION, corner.x + cols / 2, baseline, figure.caption, _CAPTION_SIZE)
            )
        left += ruler + width + _GAP
    width, bottom = left - _GAP + 2 * _MARGIN, baseline + 2 * _MARGIN
    return Scene(-_MARGIN, -_MARGIN, width, bottom + _MARGIN, in_painting_order(shapes))


def with_figures(grid: Scene, figures: Sequence[ShownFigure]) -> Scene:
    """A grid's scene with the figures under it, no wider than it was."""
    if not figures:
        return grid
    row = figures_scene(figures)
    scale = min(_LARGEST_SCALE, grid.width / row.width)
    left = grid.left + (grid.width - row.width * scale) / 2 - row.left * scale
    corner = Point(left, grid.top + grid.height + _MARGIN - row.top * scale)
    shapes = (*grid.shapes, *(_placed(shape, corner, scale) for shape in row.shapes))
    height = grid.height + _MARGIN + row.height * scale
    return replace(grid, height=height, shapes=in_painting_order(shapes))


def _all_cells(figure: ShownFigure) -> tuple[Cell, ...]:
    return (*figure.cells, *figure.numbered, *figure.ghost, *figure.broken, *figure.room)


def _shapes(figure: ShownFigure) -> Iterator[Shape]:
    yield from reason_marks.room({*figure.room} - {*figure.cells})
    yield from map(figure_cell, figure.cells)
    for row, col in sorted({*_all_cells(figure)} - {*figure.cells}):
        yield Box(Role.GRID_LINE, col, row, 1, 1, _LINE_WEIGHT)
    yield from reason_marks.subject(figure.subject)
    for cell in figure.subject if figure.letter else ():
        yield centred_text(Role.CAPTION, centre(cell), figure.letter, _LETTER_SIZE, bold=True)
    yield from reason_marks.ghost(figure.ghost)
    yield from reason_marks.broken(figure.broken)
    yield from reason_marks.counted(figure.numbered)


def _grid_lines(figure: ShownFigure) -> Iterator[Shape]:
    """Only cells on the grid have lines, and its frame shows where a shape leaves it."""
    height, width = extent(figure)
    rows, cols = ([at for at, text in enumerate(one) if text] for one in figure.rulers)
    for row, col in product(rows, cols):
        yield Box(Role.GRID_LINE, col, row, 1, 1, _LINE_WEIGHT)
    top, bottom, left, right = rows[0], rows[-1] + 1, cols[0], cols[-1] + 1
    for y in sorted({top, bottom} - {0, height}):
        yield Line(Role.FRAME, (Point(left, y), Point(right, y)), _FRAME_WEIGHT)
    for x in sorted({left, right} - {0, width}):
        yield Line(Role.FRAME, (Point(x, top), Point(x, bottom)), _FRAME_WEIGHT)


def _part_of_grid(figure: ShownFigure) -> Iterator[Shape]:
    yield from _grid_lines(figure)
    yield from reason_marks.room({*figure.room} - {*figure.broken})
    yield from map(figure_square, figure.cells)
    for cell in sorted({*figure.subject} - {*figure.numbered}) if figure.letter else ():
        yield centred_text(
            Role.CAPTION, centre(cell), figure.letter, _SQUARE_LETTER_SIZE, bold=True
        )
    yield from reason_marks.ghost_fill(figure.ghost)
    yield from reason_marks.ghost(figure.ghost)
    yield from reason_marks.broken(figure.broken, is_large=True)
    for number, cell in enumerate(figure.numbered, 1):
        yield from reason_marks.large_badge(cell, Role.COUNT, str(number))
    for cell in figure.extra:
        yield from reason_marks.large_badge(cell, Role.EXTRA, "+")
    rows, cols = (
        [(at + 0.5, text) for at, text in enumerate(one) if text] for one in figure.rulers
    )
    for y, text in rows:
        yield centred_text(Role.RULER, Point(-_RULER_ROOM / 2, y), text, _RULER_SIZE)
    for x, text in cols:
        yield centred_text(Role.RULER, Point(x, -_RULER_ROOM / 2), text, _RULER_SIZE)


def _placed(shape: Shape, corner: Point, scale: float) -> Shape:
    def at(x: float, y: float) -> Point:
        return Point(corner.x + x * scale, corner.y + y * scale)

    if isinstance(shape, Line | Polygon):
        points = tuple(at(*point) for point in shape.points)
        return replace(shape, points=points, weight=shape.weight * scale)
    x, y = at(shape.x, shape.y)
    if isinstance(shape, Text):
        return replace(shape, x=x, y=y, size=shape.size * scale)
    if isinstance(shape, Box):
        return replace(shape, x=x, y=y, width=shape.width * scale, height=shape.height * scale)
    return replace(shape, x=x, y=y, radius=shape.radius * scale)
