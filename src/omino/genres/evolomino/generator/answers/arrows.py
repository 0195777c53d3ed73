"""Drawing calm arrows: a few motifs for each puzzle, turned, flipped and placed with a symmetry."""

from omino.core.bitboard import BitGrid, Cells, each, index_of, union
from omino.generator.randomness import Chance
from omino.generator.symmetry import NO_SYMMETRY, orbit
from omino.genres.evolomino.generator.answers.growth import Path

# A motif is an arrow's steps: ahead, left, right or back, as seen from its first step.
_STEPS = {"a": (0, 1), "l": (-1, 0), "r": (1, 0), "b": (0, -1)}
_SHORT = {"aa": 3, "ar": 2}
_LONGER = {
    "aaa": 2,
    "aaaa": 6,
    "aaaaa": 2,
    "aaaaaa": 3,
    "aar": 1,
    "arr": 1,
    "aarr": 4,
    "aaar": 2,
    "arrr": 2,
    "aaaarr": 2,
    "aarrrr": 2,
    "aaarrr": 1,
    "ara": 2,
    "arar": 3,
    "araa": 1,
    "aaraa": 1,
    "aarraa": 2,
    "aarrbb": 1,
    "ararar": 1,
}
_LONGER_MOTIFS = 2
_CELLS_PER_FURTHER_MOTIF = 150
# A new arrow passes this near to the cell that it is meant to serve.
_NEAR = 2

# A motif one way round: how far each of its cells is from the first of them in reading order.
_Form = tuple[int, ...]


class Reflection:
    """A symmetry, for sets of cells."""

    def __init__(self, bits: BitGrid, symmetry: str) -> None:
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


class Motifs:
    """The kinds of arrow that one puzzle uses. With few kinds, the arrows echo each other."""

    def __init__(self, bits: BitGrid, chance: Chance, share_short: float) -> None:
        self._bits = bits
        self._chance = chance
        self._share_short = share_short
        self._short = self._drawn(_SHORT, 1)
        count = _LONGER_MOTIFS + bits.grid.area // _CELLS_PER_FURTHER_MOTIF
        self._longer = self._drawn(_LONGER, count) or self._short

    def arrow(self, near: Cells, passable: Cells, for_blocks: Cells) -> Path:
        """One try at an arrow near a cell, with both its ends where blocks may stand."""
        chance = self._chance
        forms = self._short if chance.fraction() < self._share_short else self._longer
        if not forms:
            return ()
        offsets = chance.choice(forms)
        near = self._bits.flood(near, passable, _NEAR)
        landings, serving = for_blocks >> offsets[0] & for_blocks >> offsets[-1], 0
        for offset in offsets:
            landings &= passable >> offset
            serving |= near >> offset
        if not (landings := landings & serving):
            return ()
        landing = chance.cell(landings)
        return tuple(landing << offset for offset in offsets)

    def _drawn(self, weights: dict[str, int], count: int) -> list[_Form]:
        fitting = [(forms, weights[motif]) for motif in weights if (forms := self._forms(motif))]
        drawn: list[_Form] = []
        for _ in range(min(count, len(fitting))):
            drawn += fitting.pop(self._chance.weighted([weight for _, weight in fitting]))[0]
        return drawn

    def _forms(self, motif: str) -> list[_Form]:
        """The motif in each of the eight ways round that fit the grid."""
        grid, stride = self._bits.grid, self._bits.stride
        cells = [(0, 0)]
        for step in motif:
            cells.append((cells[-1][0] + _STEPS[step][0], cells[-1][1] + _STEPS[step][1]))
        forms = []
        for turn in range(8):
            cells = [(col, row) if turn % 2 else (-row, col) for row, col in cells]
            rows, cols = zip(*cells, strict=True)
            if max(rows) - min(rows) < grid.height and max(cols) - min(cols) < grid.width:
                places = [row * stride + col for row, col in cells]
                forms.append(tuple(place - min(places) for place in places))
        return forms
