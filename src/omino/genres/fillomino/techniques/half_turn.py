"""Where a group's cells go when its region is given a half turn about one centre."""

from collections.abc import Iterator
from functools import lru_cache

from omino.core.bitboard import BitGrid, Cells, each, index_of, shifted
from omino.core.grid import Cell
from omino.genres.fillomino.techniques.gates import shortest_path
from omino.genres.fillomino.variants.geometry import SMALLEST_RING


class HalfTurn:
    """The turn that takes a group's last cell to `landing`. Its region lies in `room`."""

    def __init__(self, bits: BitGrid, group: Cells, number: int, room: Cells, landing: Cells):
        self._bits, self._group, self._number, self._room = bits, group, number, room
        last = 1 << index_of(group)
        one, other = bits.first(last), bits.first(landing)
        self.centre = row, col = Cell(one.row + other.row, one.col + other.col)
        """In half cells: the sum of any cell and its opposite."""
        self._sum = index_of(last) + index_of(landing)
        middle = 0 if row % 2 or col % 2 else 1 << self._sum // 2
        # The turn pairs off every cell but one at the centre. So the region has that cell exactly
        # if its size is odd.
        self.core, self.hollow = (middle, 0) if number % 2 else (0, middle)
        self.copy = self.image(group)

    def image(self, cells: Cells) -> Cells:
        """It is right for cells that are joined to the group by cells with an image in the grid.

        A path that is turned over the side of the grid crosses a spare bit, and so ends there.
        """
        return shifted(_reversed(cells), self._sum - index_of(cells)) & self._bits.all

    def paired(self) -> Cells:
        """The cells of the room whose opposites are in the room too."""
        return self._room & self.image(self._room) & ~self.hollow

    def is_plausible(self) -> bool:
        """Whether the centre suits the region's size, and the copy is near enough to join."""
        both, number = self._group | self.copy | self.core, self._number
        if number % 2 and not self.core & self._room:
            return False
        if not self.can_link(both, self._room):
            return False
        row, col = self.centre
        first = self._bits.bit(Cell(row // 2, col // 2))
        across = first | first << col % 2
        around = across | across << row % 2 * self._bits.stride
        if not self.hollow and not around & ~self._room:
            return True
        return number >= SMALLEST_RING and self._has_ring(both)

    def can_link(self, cells: Cells, inside: Cells) -> bool:
        """Whether cells that the turn leaves as they are can be joined up within the size."""
        start, goal = self._ends(cells)
        spare = self._number - cells.bit_count()
        # A path to the cell at the centre has its own opposite, which takes as many cells again.
        steps = spare // 2 if self.core else spare
        return spare >= 0 and (not goal or bool(self._bits.flood(start, inside, steps + 1) & goal))

    def link(self, cells: Cells, inside: Cells) -> Cells:
        """The fewest cells that join those up. There must be a way."""
        start, goal = self._ends(cells)
        path = shortest_path(self._bits, start, goal, inside) if goal else 0
        return path | self.image(path) if self.core else path

    def _ends(self, cells: Cells) -> tuple[Cells, Cells]:
        start = self._bits.flood(self._group | self.copy if self.core else self._group, cells)
        return start, cells & ~start

    def _has_ring(self, both: Cells) -> bool:
        # A region that does not cover its centre runs round it, from some cell to its opposite and
        # back. If that ring misses the group, two stalks join it to the group and the copy.
        bits, paired = self._bits, self.paired()
        if both & ~paired or not self.can_link(both, paired):
            return False
        reached, layer, spare = both, both, self._number
        while layer and spare >= SMALLEST_RING:
            if any(bits.flood(cell, paired, spare // 2) & self.image(cell) for cell in each(layer)):
                return True
            spare -= both.bit_count() if layer == both else 2
            layer = bits.rim(reached) & paired
            reached |= layer
        return False


def half_turns(bits: BitGrid, group: Cells, number: int, room: Cells) -> Iterator[HalfTurn]:
    """Every turn that puts the group's copy in the room, in reading order."""
    for landing in each(bits.shifts_into(_reversed(group), room)):
        yield HalfTurn(bits, group, number, room, landing)


def turned_shape(bits: BitGrid, cells: Cells) -> Cells:
    """The cells upside down, somewhere in the grid."""
    height, width = bits.grid.height, bits.grid.width
    return bits.set_of(Cell(height - 1 - row, width - 1 - col) for row, col in bits.cells(cells))


@lru_cache(maxsize=1024)
def _reversed(cells: Cells) -> Cells:
    """A half turn reverses the reading order. The last cell becomes the lowest bit."""
    return int(f"{cells:b}"[::-1], 2)
