"""A symmetry, applied to sets of cells and to arrows."""

from omino.core.bitboard import BitGrid, Cells, each, index_of, union
from omino.generator.symmetry import NO_SYMMETRY, orbit
from omino.genres.evolomino.generator.answers.growth import Path


class Reflection:
    def __init__(self, bits: BitGrid, symmetry: str) -> None:
        self.bits = bits
        self.is_trivial = symmetry == NO_SYMMETRY
        self._orbits = [
            [index_of(bits.bit(one)) for one in orbit(symmetry, bits.grid, bits.first(1 << index))]
            if not self.is_trivial and bits.all >> index & 1
            else [index]
            for index in range(bits.all.bit_length())
        ]

    def closed(self, cells: Cells) -> Cells:
        """The cells, and all their partners."""
        if self.is_trivial:
            return cells
        return union(1 << index for cell in each(cells) for index in self._orbits[index_of(cell)])

    def images(self, arrow: Path) -> list[Path]:
        """An arrow and its partners, or none if they cross. An arrow may be its own partner."""
        orbits = [self._orbits[index_of(cell)] for cell in arrow]
        found: dict[Cells, Path] = {}
        for turn in range(max(map(len, orbits))):
            image = tuple(1 << one[turn % len(one)] for one in orbits)
            found.setdefault(sum(image), image)
        return list(found.values()) if sum(found) == union(found) else []
