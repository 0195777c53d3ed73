"""What the scenes of all genres share: the grid, marked cells, rulers and notes."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise

from omino.core.grid import Cell, Edge, Grid, beside, edge_between
from omino.core.puzzle import Filling, Puzzle
from omino.core.scene import (
    DIGIT_HEIGHT,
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
from omino.drawing.highlights import shades
from omino.drawing.holes import enclosed_holes
from omino.languages.line_breaks import columns, in_columns

_GRID_LINE_WEIGHT = 0.018
# A whole number of dashes to a cell puts a small cross on every corner.
_DASH = 0.1
_FRAME_WEIGHT = 0.1
BORDER_WEIGHT = 0.075
# Room for the outer half of the frame, also where small print makes lines bolder.
_MARGIN = 0.075
_DOT_RADIUS = 0.07
# With rulers there is also room for a letter or a size bound on the frame.
_RULER_ROOM, _TAG_ROOM = 0.6, 0.18
_RULER_SIZE = 0.32
_NOTE_SIZE = 0.34
# In letters. Under a narrower grid, the notes stand out at both sides.
_NARROWEST_NOTE = 36
# Of a font's size: a little over the mean in English text, and half a Japanese letter.
LETTER_WIDTH = 0.5

_ORDER = {role: place for place, role in enumerate(Role)}


@dataclass(frozen=True)
class Marks:
    """Cells to look at, cells that were just set, and open cells that just lost a value."""

    look: Collection[Cell] = ()
    newly_set: Collection[Cell] = ()
    narrowed: Collection[Cell] = ()


@dataclass(frozen=True)
class Window:
    """The part of a grid that a scene shows."""

    row_span: range
    col_span: range

    def __contains__(self, cell: Cell) -> bool:
        return cell.row in self.row_span and cell.col in self.col_span


def centre(cell: Cell) -> Point:
    return Point(cell.col + 0.5, cell.row + 0.5)


def cell_under(shape: Shape) -> Cell:
    """The cell in which a shape starts."""
    x, y = shape.points[0] if isinstance(shape, Line | Polygon) else (shape.x, shape.y)
    return Cell(int(y), int(x))


def centred_text(role: Role, at: Point, text: str, size: float, *, bold: bool = False) -> Text:
    return Text(role, at.x, at.y + size * DIGIT_HEIGHT / 2, text, size, bold)


def dot(at: Point, role: Role = Role.DOT) -> Circle:
    """The sign for a cell that is known to be empty."""
    return Circle(role, *at, _DOT_RADIUS)


def sample_cell(drawn: Iterable[Shape]) -> Scene:
    """One cell with no frame, for a key to the signs."""
    shapes = [*drawn, Box(Role.GRID_LINE, 0, 0, 1, 1, _GRID_LINE_WEIGHT)]
    return Scene(0, 0, 1, 1, in_painting_order(shapes))


def in_painting_order(shapes: Iterable[Shape]) -> tuple[Shape, ...]:
    return tuple(sorted(shapes, key=lambda shape: _ORDER[shape.role]))


def grid_scene(
    puzzle: Puzzle,
    drawn: Iterable[Shape],
    notes: Sequence[str],
    marks: Marks,
    window: Window | None,
    *,
    rulers: bool,
    dashed: bool = False,
) -> Scene:
    """A genre's shapes on their grid."""
    grid, dash = puzzle.grid, _DASH * dashed
    bare = _shaped_grid(puzzle, dash) if puzzle.holes else _grid_lines(grid, dash)
    shapes = [*bare, *drawn, *marked(marks)]
    if window is None:
        # On a page that is not white, this shows where the shape is.
        shapes += shades(Role.GROUND, puzzle.cells()) if puzzle.holes else ()
        window = Window(range(grid.height), range(grid.width))
    else:
        shapes = [part for shape in shapes for part in _cropped(shape, window, grid)]
    rows, cols = window.row_span, window.col_span
    before, after = (_RULER_ROOM, _TAG_ROOM) if rulers else (_MARGIN, _MARGIN)
    left, top = cols.start - before, rows.start - before
    right, bottom = cols.stop + after, rows.stop + after
    if rulers:
        shapes += _rulers(window)
    # A large grid is printed with small cells, and its notes must still be read.
    size = max(_NOTE_SIZE, len(cols) / 40)
    middle = (cols.start + cols.stop) / 2
    letters = max(_NARROWEST_NOTE, int(len(cols) / (size * LETTER_WIDTH)))
    for note in notes:
        for line in _evenly_wrapped(note, letters):
            shapes.append(Text(Role.NOTE, middle, bottom + 1.25 * size, line, size))
            bottom += 1.25 * size
            reach = columns(line) * size * LETTER_WIDTH / 2
            left, right = min(left, middle - reach), max(right, middle + reach)
        bottom += 0.3 * size
    return Scene(left, top, right - left, bottom - top, in_painting_order(shapes))


def _evenly_wrapped(text: str, letters: int) -> list[str]:
    """The fewest lines of at most so many letters, made as short as they can be."""
    if columns(text) <= letters:
        return [text]
    wrapped = partial(in_columns, text, at_hyphens=True)
    best = wrapped(letters)
    while len(shorter := wrapped(max(map(columns, best)) - 1)) == len(best):
        best = shorter
    return best


def lines(role: Role, edges: Collection[Edge], weight: float) -> Iterator[Line]:
    """Edges that continue each other make one line, which leaves no seam on a screen."""
    for down, right in ((1, 0), (0, 1)):
        starts = {other for one, other in edges if (one.row == other.row) == bool(down)}
        for row, col in sorted(starts):
            if (row - down, col - right) not in starts:
                length = 1
                while (row + down * length, col + right * length) in starts:
                    length += 1
                end = Point(col + right * length, row + down * length)
                yield Line(role, (Point(col, row), end), weight)


def borders(position: Filling) -> set[Edge]:
    """The edges between two filled cells whose values differ."""
    return {
        (one, other)
        for one, value in position.items()
        for other in (Cell(one.row, one.col + 1), Cell(one.row + 1, one.col))
        if position.get(other, value) != value
    }


def _grid_lines(grid: Grid, dash: float) -> Iterator[Line]:
    width, height = grid.width, grid.height
    for x in range(1, width):
        yield Line(Role.GRID_LINE, (Point(x, 0), Point(x, height)), _GRID_LINE_WEIGHT, dash)
    for y in range(1, height):
        yield Line(Role.GRID_LINE, (Point(0, y), Point(width, y)), _GRID_LINE_WEIGHT, dash)
    corners = Point(0, 0), Point(width, 0), Point(width, height), Point(0, height), Point(0, 0)
    yield Line(Role.FRAME, corners, _FRAME_WEIGHT)


def _shaped_grid(puzzle: Puzzle, dash: float) -> Iterator[Shape]:
    """The frame runs between the cells and the places that are none."""
    cells = set(puzzle.cells())
    sides = {edge_between(cell, other) for cell in cells for other in beside(cell)}
    inner = set(filter(cells.issuperset, sides))
    for line in lines(Role.GRID_LINE, inner, _GRID_LINE_WEIGHT):
        yield replace(line, dash=dash)
    yield from lines(Role.FRAME, sides - inner, _FRAME_WEIGHT)
    for row, col in enclosed_holes(puzzle):
        yield Box(Role.BLACK_CELL, col, row, 1, 1)


def marked(marks: Marks) -> Iterator[Shape]:
    ringed = {*marks.narrowed, *marks.newly_set}
    for cell in sorted(marks.look):
        yield Box(Role.LOOK_SHADE, cell.col, cell.row, 1, 1)
        # The shade is lost on a black cell and on a cheap printer. A flag or a ring is not.
        if cell not in ringed:
            x, y = cell.col + 0.05, cell.row + 0.05
            corners = Point(x, y), Point(x + 0.21, y), Point(x, y + 0.21)
            yield Polygon(Role.LOOK_FLAG, corners, 0.025)
    for cell in sorted(marks.narrowed):
        yield Circle(Role.NARROWED, *centre(cell), 0.42, 0.04)
    for cell in sorted(marks.newly_set):
        yield Circle(Role.NEWLY_SET, *centre(cell), 0.455, 0.045)


def _rulers(window: Window) -> Iterator[Text]:
    for col in window.col_span:
        at = Point(col + 0.5, window.row_span.start - 0.34)
        yield centred_text(Role.RULER, at, str(col + 1), _RULER_SIZE)
    for row in window.row_span:
        at = Point(window.col_span.start - 0.36, row + 0.5)
        yield centred_text(Role.RULER, at, str(row + 1), _RULER_SIZE)


def _cropped(shape: Shape, window: Window, grid: Grid) -> Iterator[Shape]:
    """What a window shows of a shape. Only a line is cut: any other shows whole or not at all."""
    rows, cols = window.row_span, window.col_span
    if isinstance(shape, Line):
        for ends in pairwise(shape.points):
            start, end = sorted(ends)
            start = Point(max(start.x, cols.start), max(start.y, rows.start))
            end = Point(min(end.x, cols.stop), min(end.y, rows.stop))
            if start != end and start.x <= end.x and start.y <= end.y:
                yield replace(shape, points=(start, end))
    else:
        row, col = cell_under(shape)
        # A tag on the frame reaches a little past the last row or column.
        if Cell(min(row, grid.height - 1), min(col, grid.width - 1)) in window:
            yield shape
