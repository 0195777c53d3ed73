"""Sets of cells as the bits of one integer, so that a shift moves a whole shape."""

from collections.abc import Iterable, Iterator

from omino.grid import Cell, Grid

# Bit `spot` of a mask says whether the cell at that spot is in the set.
Mask = int


class Frame:
    """Gives each cell a spot.

    A spare spot ends each row, so no step wraps to the next row. A spare row comes first, so
    every neighbour of a cell has a spot too.
    """

    def __init__(self, grid: Grid) -> None:
        self.stride = grid.width + 1
        self.steps = (-self.stride, -1, 1, self.stride)
        self.cells = grid.cells()
        row = (1 << grid.width) - 1
        self.whole = sum(row << self.spot(Cell(place, 0)) for place in range(grid.height))

    def spot(self, cell: Cell) -> int:
        return (cell.row + 1) * self.stride + cell.col

    def mask(self, cells: Iterable[Cell]) -> Mask:
        return mask_of(map(self.spot, cells))

    def spread(self, mask: Mask) -> Mask:
        """The cells and their neighbours, which may lie outside the grid."""
        return mask | mask << 1 | mask >> 1 | mask << self.stride | mask >> self.stride

    def flood(self, start: Mask, within: Mask) -> Mask:
        """The start, and the cells that a path through `within` joins to it."""
        stride = self.stride
        while True:
            grown = start | (start << 1 | start >> 1 | start << stride | start >> stride) & within
            if grown == start:
                return start
            start = grown

    def near(self, start: Mask, within: Mask, steps: int) -> Mask:
        """The part of the flood that is at most this many steps from the start."""
        for _ in range(steps):
            grown = start | self.spread(start) & within
            if grown == start:
                break
            start = grown
        return start


def mask_of(places: Iterable[int]) -> Mask:
    mask = 0
    for spot in places:
        mask |= 1 << spot
    return mask


def spots(mask: Mask) -> Iterator[int]:
    """The spots of a mask, from the last to the first."""
    while mask:
        spot = mask.bit_length() - 1
        yield spot
        mask ^= 1 << spot


def moved(mask: Mask, shift: int) -> Mask:
    return mask << shift if shift >= 0 else mask >> -shift
