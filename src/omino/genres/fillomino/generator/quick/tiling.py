"""Covering a grid with regions that a given pattern of clues comes close to pinning down."""

from collections.abc import Iterable

from omino.core.bitboard import BitGrid, Cells, each, is_single, lowest
from omino.generator.randomness import Chance
from omino.genres.fillomino.generator.options import USUAL_LARGEST

# How often each size is tried, from 1 to USUAL_LARGEST.
# Most 1s are leftovers, so few are planted on purpose.
_SIZE_WEIGHTS = (3, 14, 18, 18, 15, 11, 7, 5, 3)
_SHARE_OF_LARGE = 0.15
_FEW_SIZES = 3
_SIZES_COMPARED = 6
_SHAPES_COMPARED = 6
_REPAIRS_PER_CELL = 12
_LARGEST_UNCLUED = 3


class Tiling:
    """Regions are laid in reading order, each the best of a few.

    A clue on a region's tip says the most about it, so tips are steered onto the pattern.
    """

    def __init__(
        self,
        bits: BitGrid,
        chance: Chance,
        pattern: Cells,
        largest: int,
        unclued_share: float,
    ) -> None:
        self._bits = bits
        self._chance = chance
        self._pattern = pattern
        self._unclued_share = unclued_share
        self._regions: list[Cells] = []
        self._holding = [0] * (min(largest, bits.grid.area) + 1)
        self._usual_sizes = range(1, min(len(self._holding), USUAL_LARGEST + 1))
        self._spare_sizes = len(self._holding) - 1 - USUAL_LARGEST
        self._free = bits.all
        self._unclued = 0
        self._loose = 0
        """The tips that are off the pattern."""

    def regions(self) -> list[Cells] | None:
        repairs = _REPAIRS_PER_CELL * self._free.bit_count()
        while self._free:
            cell = lowest(self._free)
            if region := self._region_at(cell):
                self._regions.append(region)
                self._toggle(region)
            elif (repairs := repairs - 1) >= 0:
                self._uproot(
                    self._bits.flood(cell, self._bits.all, 1 + self._chance.weighted((8, 4, 2, 1)))
                )
            else:
                return None
        return self._regions

    def _uproot(self, cells: Cells) -> None:
        for region in [region for region in self._regions if region & cells]:
            self._regions.remove(region)
            self._toggle(region)

    def _toggle(self, region: Cells) -> None:
        """Lay a region, or take it up again."""
        if not region & self._pattern:
            self._unclued += 1 if region & self._free else -1
        self._free ^= region
        self._holding[region.bit_count()] ^= region
        self._loose ^= self._bits.tips(region) & ~self._pattern

    def _region_at(self, cell: Cells) -> Cells:
        """A region over a cell that touches none of its size, or 0 if there is none."""
        bits, chance = self._bits, self._chance
        rooms = self._rooms(cell, self._large_size()) or self._rooms(cell, self._usual_sizes)
        if not rooms:
            return 0
        sizes = list(rooms)
        weights = [_SIZE_WEIGHTS[min(size, USUAL_LARGEST) - 1] for size in sizes]
        candidates = {}
        for _ in range(_SIZES_COMPARED):
            size = sizes[chance.weighted(weights)]
            for _ in range(min(size, _SHAPES_COMPARED)):
                region = cell
                for _ in range(size - 1):
                    beside = bits.rim(region) & rooms[size]
                    region |= beside if is_single(beside) else chance.cell(beside)
                candidates[region] = True
        if len(self._usual_sizes) > _FEW_SIZES:
            return max(candidates, key=self._worth)
        # With so few sizes most choices are dead ends, so looks count for less than going on.
        return next(filter(self._leaves_room, chance.shuffled(candidates)), 0)

    def _leaves_room(self, region: Cells) -> bool:
        self._toggle(region)
        beside = each(self._bits.grow(self._bits.grow(region)) & self._free)
        has_room = all(self._rooms(cell, self._usual_sizes) for cell in beside)
        self._toggle(region)
        return has_room

    def _large_size(self) -> list[int]:
        """Now and then a size past the usual ones, if those are allowed. It has no rivals."""
        if self._spare_sizes > 0 and self._chance.fraction() < _SHARE_OF_LARGE:
            return [USUAL_LARGEST + 1 + self._chance.below(self._spare_sizes)]
        return []

    def _rooms(self, cell: Cells, sizes: Iterable[int]) -> dict[int, Cells]:
        """For each of the sizes that fits over a cell, the cells that it could use."""
        rooms = {}
        for size in sizes:
            inside = self._free & ~self._bits.grow(self._holding[size])
            if cell & inside and self._bits.flood_until(cell, inside, size).bit_count() >= size:
                rooms[size] = inside
        return rooms

    def _worth(self, region: Cells) -> int:
        """The weights were fitted so that thinning leaves few clues."""
        bits, pattern, size = self._bits, self._pattern, region.bit_count()
        around = bits.grow(region)
        if (
            size <= _LARGEST_UNCLUED
            and not region & pattern
            and not around & self._loose
            and self._unclued < self._unclued_share * len(self._regions)
        ):
            return 1000 - size
        tips = bits.tips(region)
        solid = region & region << 1
        return (
            2 * min(size, USUAL_LARGEST)
            + 5 * (tips & pattern).bit_count()
            - 10 * (tips & ~pattern).bit_count()
            - 3 * (region & ~tips & pattern).bit_count()
            - 15 * (solid & solid << bits.stride).bit_count()
            - 30 * (bits.alone(self._free & ~region) & around).bit_count()
            + (10 * bool(bits.grow(around) & self._holding[size]) if size > 1 else -10)
        )
