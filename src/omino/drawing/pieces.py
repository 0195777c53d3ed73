"""Joined cells as one piece, which lies a little inside their edge."""

from collections.abc import Iterator

from omino.core.grid import Cell
from omino.core.scene import Point
from omino.drawing.grid_scene import centre


def loops(cells: set[Cell], inset: float) -> Iterator[tuple[Point, ...]]:
    """Each closed line that runs just inside the edge of some cells, clockwise around them."""
    # A side is a cell and the way that the line runs along it. The outside is on its left.
    sides = {
        (cell, down, right)
        for cell in cells
        for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0))
        if (cell.row - right, cell.col + down) not in cells
    }
    for side in sorted(sides):
        points = []
        while side in sides:
            sides.remove(side)
            cell, down, right = side
            ahead = Cell(cell.row + down, cell.col + right)
            across = Cell(ahead.row - right, ahead.col + down)
            if ahead in cells and across not in cells:
                side = ahead, down, right
                continue
            along = 0.5 + inset if ahead in cells else 0.5 - inset
            side = (across, -right, down) if ahead in cells else (cell, right, -down)
            x, y = centre(cell)
            x += right * along + down * (0.5 - inset)
            y += down * along - right * (0.5 - inset)
            points.append(Point(round(x, 3), round(y, 3)))
        if points:
            yield (*points, points[0])


def share(cells: set[Cell], cell: Cell, inset: float) -> tuple[Point, ...]:
    """The corners of the part of a cell that lies inside the `loops` of some cells."""
    x, y = centre(cell)
    near = 0.5 - inset
    points = []
    for right, down in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
        across = 0.5 if (cell.row, cell.col + right) in cells else near
        along = 0.5 if (cell.row + down, cell.col) in cells else near
        reaches = [(across, along)]
        if across == along == 0.5 and (cell.row + down, cell.col + right) not in cells:
            # The piece bends here, so a notch is cut out of the corner.
            reaches = [(0.5, near), (near, near), (near, 0.5)][:: right * down]
        points += [Point(round(x + right * a, 3), round(y + down * b, 3)) for a, b in reaches]
    return tuple(points)
