"""A block that slides along its arrow onto the next one, where it fits or fails to."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from omino.core.grid import Cell, Grid
from omino.core.puzzle import WrongCopy
from omino.core.scene import Point, Role, Shape, Slide
from omino.drawing import highlights
from omino.genres.evolomino.puzzle import Arrow, Evolomino
from omino.genres.evolomino.rules import Block
from omino.genres.evolomino.ui.chains import Growth
from omino.genres.evolomino.ui.drawing import piece, plus
from omino.genres.parts.controls import Comparison

# Comparing two blocks takes a look at each pair of their squares.
MOST_PAIRS = 40_000

_Shift = tuple[int, int]
_Length = TypeVar("_Length", int, float)


def growing(grid: Grid, arrow: Arrow, growth: Growth) -> Slide:
    new = piece((growth.extra,), Role.NEW_SQUARE, Role.MOVING_OUTLINE)
    ending = [*new, *plus(arrow, growth.extra)]
    stretch = _stretch(arrow, growth.earlier, growth.later)
    return _slide(grid, stretch, growth.earlier, growth.shift, ending)


def failing(puzzle: Evolomino, copy: WrongCopy) -> Comparison | None:
    """The earlier block over the later one, the right way round, with a cross where it misses."""
    earlier, later = copy.earlier, copy.later
    if len(earlier) * len(later) > MOST_PAIRS:
        return None
    arrow = next(arrow for arrow in puzzle.arrows if not set(earlier).isdisjoint(arrow))
    stretch = _stretch(arrow, earlier, later)
    ends = stretch[-1].row - stretch[0].row, stretch[-1].col - stretch[0].col
    covered = overlaps(earlier, later)
    tries = {_on_grid(puzzle.grid, earlier, shift) for shift in covered}
    down, right = min(
        sorted(tries), key=lambda to: (-covered[to], abs(to[0] - ends[0]) + abs(to[1] - ends[1]))
    )
    tried = {Cell(row + down, col + right) for row, col in earlier}
    crosses = [highlights.crossed(cell) for cell in sorted(tried.difference(later))]
    return Comparison(
        [
            *highlights.outline(Role.SELECTED_OUTLINE, earlier),
            *highlights.outline(Role.OUTLINE, tried),
            *crosses,
        ],
        "The dashed outline is the earlier block, only slid. A cross shows where it sticks out.",
        (_slide(puzzle.grid, stretch, earlier, (down, right), crosses),),
    )


def overlaps(block: Block, later: Block) -> Counter[_Shift]:
    """For each shift of a block, how many squares of the later one it covers."""
    return Counter((to.row - at.row, to.col - at.col) for at in block for to in later)


def _stretch(arrow: Arrow, earlier: Block, later: Block) -> Arrow:
    start, end = (next(at for at, c in enumerate(arrow) if c in one) for one in (earlier, later))
    return arrow[start : end + 1]


def _slide(
    grid: Grid, stretch: Arrow, block: Block, shift: _Shift, ending: Iterable[Shape]
) -> Slide:
    """Two blocks may stand on their arrow by different squares, so one drifts as it slides."""
    start, end = stretch[0], stretch[-1]
    path = []
    for place, cell in enumerate(stretch):
        done = place / (len(stretch) - 1)
        down = cell.row - start.row + done * (shift[0] - end.row + start.row)
        right = cell.col - start.col + done * (shift[1] - end.col + start.col)
        down, right = _on_grid(grid, block, (down, right))
        path.append(Point(round(right, 3), round(down, 3)))
    return Slide(tuple(piece(block, Role.MOVING, Role.MOVING_OUTLINE)), tuple(path), tuple(ending))


def _on_grid(grid: Grid, block: Block, shift: tuple[_Length, _Length]) -> tuple[_Length, _Length]:
    """The nearest shift that leaves a block inside the frame."""
    rows, cols = [cell.row for cell in block], [cell.col for cell in block]
    return (
        max(-min(rows), min(shift[0], grid.height - 1 - max(rows))),
        max(-min(cols), min(shift[1], grid.width - 1 - max(cols))),
    )
