"""Sets of cells as the bits of one integer, so that a shift moves a whole shape.

These serve the proofs alone. The techniques have their own, so that one bug cannot fool both.
"""

from collections.abc import Iterable

from omino.core.grid import Cell, Grid

# Bit `spot` of a mask says whether the cell at that spot is in the set.
Mask = int


class MaskGrid:
    """Gives each cell a *spot*, which is the number of its bit in a mask.

    A spare spot ends each row, so no step wraps to the next row. A spare row comes first, so
    every neighbour of a cell has a spot too.
    """

    def __init__(self, grid: Grid) -> None:
        self.stride = grid.width + 1
        self.steps = (-self.stride, -1, 1, self.stride)
        row = (1 << grid.width) - 1
        self.whole = sum(row << self.spot(Cell(place, 0)) for place in range(grid.height))

    def spot(self, cell: Cell) -> int:
        return (cell.row + 1) * self.stride + cell.col

    def mask(self, cells: Iterable[Cell]) -> Mask:
        return mask_of(map(self.spot, cells))

    def spots_of_indices(self, indices: Iterable[int]) -> list[int]:
        """The spots of cells that are given by their index in reading order."""
        # Before a cell's spot come the spare row, and one spare spot for each row above the cell.
        stride, width = self.stride, self.stride - 1
        return [stride + index + index // width for index in indices]

    def indices_of(self, mask: Mask, base: int) -> list[int]:
        """The index in reading order of each cell of a mask that is counted from a base."""
        stride = self.stride
        return [spot - spot // stride for spot in spots(mask, base - stride)]

    def window(self, spot: int, rows: int) -> tuple[int, Mask]:
        """A base, and a mask counted from it of the spots within `rows` rows of this one."""
        span = rows * self.stride
        base = max(0, spot - span)
        return base, (2 << (spot - base + span)) - 1

    def base(self, mask: Mask) -> int:
        """How far a mask can be shifted down without losing any of its cells or their neighbours.

        Such a mask is *counted from the base*. It is a shorter integer, so work on it is quicker.
        """
        return max(0, (mask ^ mask - 1).bit_length() - 1 - self.stride)

    def spread(self, mask: Mask) -> Mask:
        """The cells and their neighbours, which may lie outside the grid."""
        return mask | mask << 1 | mask >> 1 | mask << self.stride | mask >> self.stride

    def beside(self, mask: Mask) -> Mask:
        """The cells that have a neighbour in the set."""
        return mask << 1 | mask >> 1 | mask << self.stride | mask >> self.stride

    def dead_ends(self, mask: Mask) -> Mask:
        """The cells that have at most one neighbour in the set."""
        left, right, up, down = mask << 1, mask >> 1, mask << self.stride, mask >> self.stride
        return mask & ~(left & right | up & down | (left | right) & (up | down))

    def flood(self, start: Mask, within: Mask) -> Mask:
        """The start, and the cells that a path through `within` joins to it."""
        stride = self.stride
        while True:
            grown = start | (start << 1 | start >> 1 | start << stride | start >> stride) & within
            if grown == start:
                return start
            start = grown

    def reach(self, start: Mask, free: Mask, within: Mask, steps: int) -> Mask:
        """The part of the flood that is at most this many steps away. Steps in `free` cost none."""
        stride = self.stride
        while True:
            if free & start != free:
                start = self.flood(start, free)
            grown = start | (start << 1 | start >> 1 | start << stride | start >> stride) & within
            if not steps or grown == start:
                return start
            start, steps = grown, steps - 1

    def near(self, start: Mask, within: Mask, steps: int) -> Mask:
        """The part of the flood that is at most this many steps from the start."""
        for _ in range(steps):
            grown = start | self.spread(start) & within
            if grown == start:
                break
            start = grown
        return start


def mask_of(places: Iterable[int]) -> Mask:
    listed = list(places)
    packed = bytearray(max(listed, default=0) // 8 + 1)
    for spot in listed:
        packed[spot >> 3] |= 1 << (spot & 7)
    return int.from_bytes(packed, "little")


def spots(mask: Mask, base: int = 0) -> list[int]:
    """The spots of a mask in order, with the base added to each."""
    if not mask:
        return []
    lowest = (mask ^ mask - 1).bit_length() - 1
    spot = base + lowest - 1
    # Read from the lowest bit, each run of zeros ends at a one. The slice drops the last one.
    return [spot := spot + len(gap) + 1 for gap in bin(mask >> lowest)[:2:-1].split("1")]


def moved(mask: Mask, shift: int) -> Mask:
    return mask << shift if shift >= 0 else mask >> -shift
