"""Sets of cells as the bits of one integer, for code that runs millions of times."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import reduce
from operator import or_

from omino.core.grid import Cell, Grid

# A set of cells, with one bit for each. A single cell is a set of one.
Cells = int


class BitGrid:
    """The bits of one grid, row by row.

    A spare bit ends each row. A connected shape that is shifted over the side of the grid must
    cross it, so no shape wraps round unnoticed. A hole is no more a cell than that bit is.
    """

    def __init__(self, grid: Grid, holes: Iterable[Cell] = ()) -> None:
        self.grid = grid
        self.stride = stride = grid.width + 1
        one_row = (1 << grid.width) - 1
        rectangle = sum(one_row << row * stride for row in range(grid.height))
        self.all = everything = rectangle & ~self.set_of(holes)

        def grow(cells: Cells) -> Cells:
            return (
                cells | cells << 1 | cells >> 1 | cells << stride | cells >> stride
            ) & everything

        self.grow: Callable[[Cells], Cells] = grow
        """The cells, and all that share a side with them."""

    def rim(self, cells: Cells) -> Cells:
        return self.grow(cells) & ~cells

    def alone(self, cells: Cells) -> Cells:
        """Those of the cells that share a side with none of the others."""
        return cells & ~(cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride)

    def tips(self, cells: Cells) -> Cells:
        """Those of the cells that share a side with at most one of the others."""
        return cells & self.beside_one(cells)

    def beside_one(self, cells: Cells) -> Cells:
        """Every cell that shares a side with at most one of these."""
        left, right, up, down = cells << 1, cells >> 1, cells << self.stride, cells >> self.stride
        return self.all & ~((left | right) & (up | down) | left & right | up & down)

    def flood(self, start: Cells, inside: Cells, steps: int = -1) -> Cells:
        """What `start` reaches through `inside`: in so many steps, or in any number."""
        stride = self.stride
        inside |= start
        while steps:
            wider = (start | start << 1 | start >> 1 | start << stride | start >> stride) & inside
            if wider == start:
                break
            start = wider
            steps -= 1
        return start

    def flood_until(self, start: Cells, inside: Cells, enough: int) -> Cells:
        """Like `flood`, but it stops as soon as it has enough cells."""
        stride = self.stride
        inside |= start
        while start.bit_count() < enough:
            wider = (start | start << 1 | start >> 1 | start << stride | start >> stride) & inside
            if wider == start:
                break
            start = wider
        return start

    def parts(self, cells: Cells) -> Iterator[Cells]:
        """The connected parts, in reading order."""
        while cells:
            part = self.flood(cells & -cells, cells)
            yield part
            cells ^= part

    def shifts_into(self, shape: Cells, room: Cells) -> Cells:
        """Every place where a connected shape's first cell can go with all of it in the room."""
        first = index_of(lowest(shape))
        landings = room
        for cell in each(shape >> first):
            landings &= room >> index_of(cell)
        return landings

    def copies_in(self, shape: Cells, room: Cells) -> Iterator[Cells]:
        """A connected shape at each of those places."""
        from_first = shape >> index_of(lowest(shape))
        return (from_first * landing for landing in each(self.shifts_into(shape, room)))

    def bit(self, cell: Cell) -> Cells:
        return 1 << cell.row * self.stride + cell.col

    def set_of(self, cells: Iterable[Cell]) -> Cells:
        return union(map(self.bit, cells))

    def by_value(self, values: Mapping[Cell, int]) -> dict[int, Cells]:
        """The cells that hold each value."""
        holding: dict[int, Cells] = {}
        for cell, value in values.items():
            holding[value] = holding.get(value, 0) | self.bit(cell)
        return holding

    def first(self, cells: Cells) -> Cell:
        return Cell(*divmod(index_of(lowest(cells)), self.stride))

    def cells(self, cells: Cells) -> list[Cell]:
        return [Cell(*divmod(index_of(cell), self.stride)) for cell in each(cells)]


def each(cells: Cells) -> Iterator[Cells]:
    """The single cells, in reading order."""
    while cells:
        cell = cells & -cells
        yield cell
        cells ^= cell


def union(sets: Iterable[Cells]) -> Cells:
    return reduce(or_, sets, 0)


def lowest(cells: Cells) -> Cells:
    return cells & -cells


def index_of(cell: Cells) -> int:
    return cell.bit_length() - 1


def is_single(cells: Cells) -> bool:
    return cells.bit_count() == 1


def shifted(cells: Cells, shift: int) -> Cells:
    return cells << shift if shift >= 0 else cells >> -shift
