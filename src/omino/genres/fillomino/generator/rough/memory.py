"""What the rough boards of one search have worked out, kept so that none does it again."""

from collections import defaultdict

from omino.core.bitboard import BitGrid, Cells
from omino.genres.fillomino.generator.rough.growth import Growth

# All is forgotten once the results take about 50 MB. Each holds some sets of cells, and overhead.
_MOST_BITS = 2**26
_OVERHEAD_BITS = 600


Recollection = tuple[Cells, Cells, Cells, Cells, Growth]
"""A growth's `room` and those of its cells that were free, its `seen` and those of its cells that
held the number, and the growth itself. A plain tuple is unpacked fastest."""


class _Surroundings(dict[Cells, Cells]):
    def __init__(self, bits: BitGrid) -> None:
        self._grow = bits.grow

    def __missing__(self, cells: Cells) -> Cells:
        self[cells] = around = self._grow(cells)
        return around


class Memory:
    def __init__(self, bits: BitGrid) -> None:
        self.around = _Surroundings(bits)
        """As `BitGrid.grow`, for the small sets that come up again and again."""
        self.growths: dict[tuple[Cells, Cells, int, bool], list[Recollection]] = defaultdict(list)
        """By a group, its exits, its number and whether it is the first look. The latest leads."""
        self.shapings: dict[tuple[Cells, Cells, int], list[Recollection]] = defaultdict(list)
        """The same for what the variants' rules on shapes make of a group."""
        self.eliminations: dict[tuple[object, ...], Cells] = {}
        self._most = self._left = _MOST_BITS // (bits.all.bit_length() + _OVERHEAD_BITS)

    def count_one(self) -> None:
        self._left -= 1
        if not self._left:
            self._left = self._most
            for results in (self.around, self.growths, self.shapings, self.eliminations):
                results.clear()
