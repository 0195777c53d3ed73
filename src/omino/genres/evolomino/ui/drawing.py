"""An Evolomino on paper."""

from collections.abc import Iterator

from omino.core.grid import Cell
from omino.core.puzzle import Filling
from omino.core.scene import Box, Circle, Line, Point, Polygon, Role, Shape
from omino.drawing import highlights, pieces
from omino.drawing.grid_scene import centre, dot
from omino.drawing.reason_marks import supposed_dot
from omino.genres.evolomino.puzzle import SQUARE, Arrow, Evolomino
from omino.genres.evolomino.rules.drawn_blocks import Block, DrawnBlocks
from omino.genres.evolomino.ui.chains import growths

# Small enough to stand inside the ring that marks a cell.
_SQUARE_SIDE = 0.63
_SQUARE_WEIGHT = 0.04
# A piece keeps clear of black cells, of the frame, and of a piece that it meets at a corner.
_PIECE_INSET, _PIECE_WEIGHT = 0.09, 0.04
# A printed square inside a piece is smaller and has no outline, so that the piece stays whole.
_WINDOW_SIDE = 0.54
_PLUS_REACH = 0.21
_TAG_ASIDE, _TAG_RADIUS, _TAG_WEIGHT, _TAG_REACH = 0.28, 0.22, 0.02, 0.15
_ARROW_WEIGHT = 0.055
# From the centres of an arrow's end cells. Both ends stay inside a square drawn there.
_TAIL = 0.16
_TIP = 0.21
_HEAD_LENGTH = 0.37
_HEAD_HALF_WIDTH = 0.16


def shapes(puzzle: Evolomino, position: Filling | None) -> Iterator[Shape]:
    position = puzzle.clues() if position is None else position
    yield from _black_cells_and_arrows(puzzle)
    for cell in sorted(puzzle.printed):
        yield _square(Role.PRINTED_SQUARE, cell)
    for cell, value in sorted(position.items()):
        if value == SQUARE and cell not in puzzle.printed:
            yield _square(Role.DRAWN_SQUARE, cell)
    # Dots tell empty cells from open ones, so a full grid needs none.
    if len(position) < puzzle.grid.area:
        yield from dots(puzzle, position)


def answer_shapes(puzzle: Evolomino, answer: Filling) -> Iterator[Shape]:
    """Each block is one piece, with a plus on the square that it adds to the block before."""
    drawn = DrawnBlocks(puzzle, answer)
    yield from _black_cells_and_arrows(puzzle)
    for block in sorted(drawn.blocks):
        yield from piece(block, Role.DRAWN_SQUARE, Role.BLOCK_OUTLINE)
    for cell in sorted(puzzle.printed):
        if cell in drawn.block_at:
            yield _square(Role.PRINTED_SQUARE, cell, _WINDOW_SIDE, 0)
        else:
            yield _square(Role.PRINTED_SQUARE, cell)
    for arrow in puzzle.arrows:
        for growth in growths(drawn, arrow):
            yield from plus(arrow, growth.extra)


def piece(block: Block, ground: Role, outline: Role) -> Iterator[Shape]:
    cells = set(block)
    for cell in block:
        yield Polygon(ground, pieces.share(cells, cell, _PIECE_INSET))
    for points in pieces.loops(cells, _PIECE_INSET):
        yield Line(outline, points, _PIECE_WEIGHT)


def plus(arrow: Arrow, cell: Cell) -> Iterator[Shape]:
    """Where the arrow takes the middle of the cell, the plus stands on a disc in a corner."""
    if cell not in arrow:
        yield highlights.plus(Role.PLUS, centre(cell), _PLUS_REACH)
        return
    # The corner is one that lies ahead, where an arrow's head is narrow.
    at = _beyond(arrow[arrow.index(cell) - 1], cell, _TAG_ASIDE, _TAG_ASIDE)
    yield Circle(Role.PLUS_TAG, *at, _TAG_RADIUS, _TAG_WEIGHT)
    yield highlights.plus(Role.PLUS, at, _TAG_REACH)


def dots(puzzle: Evolomino, position: Filling) -> Iterator[Shape]:
    for cell, value in sorted(position.items()):
        if value != SQUARE and cell not in puzzle.black:
            yield dot(_dot_place(puzzle, cell))


def supposed(puzzle: Evolomino, cell: Cell, value: int) -> Iterator[Shape]:
    if value == SQUARE:
        yield _square(Role.SUPPOSED_SQUARE, cell)
    else:
        yield supposed_dot(_dot_place(puzzle, cell))


def concluded(puzzle: Evolomino, cell: Cell, value: int) -> Iterator[Shape]:
    if value == SQUARE:
        yield _square(Role.CONCLUDED_SQUARE, cell)
    else:
        yield dot(_dot_place(puzzle, cell), Role.CONCLUDED)


def head_start(_: Evolomino, cell: Cell, value: int) -> Iterator[Shape]:
    if value == SQUARE:
        yield _square(Role.HEAD_START, cell, weight=0)


def _dot_place(puzzle: Evolomino, cell: Cell) -> Point:
    # An arrow would hide a dot at the centre, but never passes a cell's corner.
    aside = 0.24 if cell in puzzle.arrow_cells else 0
    x, y = centre(cell)
    return Point(x + aside, y + aside)


def _square(
    role: Role, cell: Cell, side: float = _SQUARE_SIDE, weight: float = _SQUARE_WEIGHT
) -> Box:
    inset = (1 - side) / 2
    return Box(role, cell.col + inset, cell.row + inset, side, side, weight)


def _black_cells_and_arrows(puzzle: Evolomino) -> Iterator[Shape]:
    for cell in sorted(puzzle.black):
        yield Box(Role.BLACK_CELL, cell.col, cell.row, 1, 1)
    for arrow in puzzle.arrows:
        yield from _arrow(arrow)


def _arrow(arrow: Arrow) -> Iterator[Shape]:
    bends = (
        centre(cell)
        for before, cell, after in zip(arrow, arrow[1:], arrow[2:], strict=False)
        if before.row != after.row and before.col != after.col
    )
    tail = _beyond(arrow[1], arrow[0], _TAIL)
    last, head = arrow[-2:]
    base = _TIP - _HEAD_LENGTH
    yield Line(Role.ARROW, (tail, *bends, _beyond(last, head, base)), _ARROW_WEIGHT)
    barbs = (_beyond(last, head, base, side * _HEAD_HALF_WIDTH) for side in (-1, 1))
    yield Polygon(Role.ARROW_HEAD, (_beyond(last, head, _TIP), *barbs))


def _beyond(before: Cell, cell: Cell, ahead: float, aside: float = 0) -> Point:
    """A point measured from a cell's centre, facing away from the cell before."""
    x, y = centre(cell)
    right, down = cell.col - before.col, cell.row - before.row
    return Point(x + right * ahead - down * aside, y + down * ahead + right * aside)
