"""Drawing calm arrows: a few motifs for each puzzle, turned, flipped and placed with a symmetry."""

from functools import lru_cache

from omino.core.bitboard import Cells
from omino.core.grid import Grid
from omino.generator.randomness import Chance
from omino.genres.evolomino.generator.answers.arrows import Arrows
from omino.genres.evolomino.generator.answers.growth import Path
from omino.genres.evolomino.generator.answers.reflection import Reflection

# A motif is an arrow's steps: ahead, left, right or back, as seen from its first step.
_STEPS = {"a": (0, 1), "l": (-1, 0), "r": (1, 0), "b": (0, -1)}
_SHORT = {"aa": 6, "ar": 4, "aaa": 1, "aar": 1, "arr": 1, "ara": 1}
# Each of these has room for three blocks.
_LONGER = {
    "aaaa": 7,
    "aaaaa": 2,
    "aaaaaa": 4,
    "aarr": 4,
    "aaar": 2,
    "arrr": 2,
    "aaaarr": 2,
    "aarrrr": 2,
    "aaarrr": 1,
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
_LONG_MOTIFS = 6
_CELLS_PER_BEND = 5

# A motif in one orientation: the bit of each cell, counted from its first cell in reading order.
_Form = tuple[int, ...]


class Motifs(Arrows):
    """The kinds of arrow that one puzzle uses. With few kinds, the arrows echo each other."""

    share_redrawn = 0.5
    tries = 5

    def __init__(
        self,
        symmetry: Reflection,
        chance: Chance,
        share_short: float,
        longer: dict[str, int] = _LONGER,
    ) -> None:
        self._symmetry = symmetry
        self._bits = bits = symmetry.bits
        self._chance = chance
        self._share_short = share_short
        self._short = self._drawn(_SHORT, 1)
        count = _LONGER_MOTIFS + bits.grid.area // _CELLS_PER_FURTHER_MOTIF
        self._longer = self._drawn(longer, count) or self._short

    def propose(self, near: Cells, passable: Cells, for_blocks: Cells) -> list[Path]:
        """An arrow with both its ends where blocks may stand, and its partners."""
        chance = self._chance
        forms = self._short if chance.fraction() < self._share_short else self._longer
        if not forms:
            return []
        offsets = chance.choice(forms)
        near = self._bits.flood(near, passable, _NEAR)
        landings, serving = for_blocks >> offsets[0] & for_blocks >> offsets[-1], 0
        for offset in offsets:
            landings &= passable >> offset
            serving |= near >> offset
        if not (landings := landings & serving):
            return []
        landing = chance.cell(landings)
        arrows = self._symmetry.images(tuple(landing << offset for offset in offsets))
        return [] if sum(map(sum, arrows)) & ~passable else arrows

    def erased_with(self, cells: Cells) -> Cells:
        return self._symmetry.closed(cells)

    def _drawn(self, weights: dict[str, int], count: int) -> list[_Form]:
        size = self._bits.grid.width, self._bits.grid.height, self._bits.stride
        fitting = [(forms, weights[motif]) for motif in weights if (forms := _forms(motif, *size))]
        drawn: list[_Form] = []
        for _ in range(min(count, len(fitting))):
            drawn += fitting.pop(self._chance.weighted([weight for _, weight in fitting]))[0]
        return drawn


def long_motifs(length: int, grid: Grid, chance: Chance) -> dict[str, int]:
    """Motifs of about so many cells, such as an L, a U, an S or a spiral: a few long strokes."""
    side, motifs = max(grid.width, grid.height), {}
    for _ in range(_LONG_MOTIFS):
        steps = max(2, length - 2 + chance.below(3))
        strokes = -(-steps // (side - 1)) + chance.below(1 + steps // _CELLS_PER_BEND)
        lengths = [min(2, steps // strokes)] * strokes
        while sum(lengths) < steps:
            lengths[chance.weighted([side - 1 - one for one in lengths])] += 1
        heading, turn, motif = 0, 1, ""
        for stroke in lengths:
            motif += "arbl"[heading % 4] * stroke
            turn = turn if chance.below(3) else -turn
            heading += turn
        motifs[motif] = 1
    return motifs


@lru_cache(maxsize=256)
def _forms(motif: str, width: int, height: int, stride: int) -> tuple[_Form, ...]:
    """The motif in each of its eight orientations that fits a grid. None if it crosses itself."""
    cells = [(0, 0)]
    for step in motif:
        cells.append((cells[-1][0] + _STEPS[step][0], cells[-1][1] + _STEPS[step][1]))
    forms = []
    for turn in range(8 * (len(set(cells)) == len(cells))):
        cells = [(col, row) if turn % 2 else (-row, col) for row, col in cells]
        rows, cols = zip(*cells, strict=True)
        if max(rows) - min(rows) < height and max(cols) - min(cols) < width:
            places = [row * stride + col for row, col in cells]
            first = min(places)
            forms.append(tuple(place - first for place in places))
    return tuple(forms)
