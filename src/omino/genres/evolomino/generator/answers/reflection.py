"""A symmetry, applied to sets of cells and to arrows."""

from functools import lru_cache

from omino.core.bitboard import BitGrid, Cells, each, index_of, union
from omino.core.grid import Grid
from omino.generator.symmetry import NO_SYMMETRY, orbit
from omino.genres.evolomino.generator.answers.growth import Path


class Reflection:
    def __init__(self, bits: BitGrid, symmetry: str) -> None:
        self.bits = bits
        self.is_trivial = symmetry == NO_SYMMETRY
        self._orbits = _orbits(bits.grid, symmetry)

    def closed(self, cells: Cells) -> Cells:
        """The cells, and all their partners."""
        if self.is_trivial:
            return cells
        return union(1 << index for cell in each(cells) for index in self._orbits[index_of(cell)])

    def images(self, arrow: Path) -> list[Path]:
        """An arrow and its partners, or none if they cross. An arrow may be its own partner."""
        if self.is_trivial:
            return [arrow]
        orbits = [self._orbits[index_of(cell)] for cell in arrow]
        found: dict[Cells, Path] = {}
        for turn in range(max(map(len, orbits))):
            image = tuple(1 << one[turn % len(one)] for one in orbits)
            found.setdefault(sum(image), image)
        return list(found.values()) if sum(found) == union(found) else []


@lru_cache(maxsize=8)
def _orbits(grid: Grid, symmetry: str) -> dict[int, list[int]]:
    """For the index of each cell's bit, those of the cell and its partners."""
    bits = BitGrid(grid)
    index = {cell: index_of(bits.bit(cell)) for cell in grid.cells()}
    return {
        place: [index[one] for one in orbit(symmetry, grid, cell)] for cell, place in index.items()
    }
