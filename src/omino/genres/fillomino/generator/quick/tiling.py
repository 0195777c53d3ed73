"""Covering a grid with regions that a given pattern of clues comes close to pinning down."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import gcd

from omino.core.bitboard import Cells, each, index_of, is_single, lowest, union
from omino.generator.randomness import Chance
from omino.genres.fillomino.generator.options import USUAL_LARGEST
from omino.genres.fillomino.generator.region_filter import RegionFilter, possible_sizes

# How often each size is tried, from 1 to USUAL_LARGEST.
# Most 1s are leftovers, so few are planted on purpose.
_SIZE_WEIGHTS = (3, 14, 18, 18, 15, 11, 7, 5, 3)
_SHARE_OF_LARGE = 0.15
_FEW_SIZES = 3
_SIZES_COMPARED = 6
_SHAPES_COMPARED = 6
_SHAPES_COMPARED_BY_RULES = 3
_REPAIRS_PER_CELL = 12
_LARGEST_UNCLUED = 3
_COST_OF_LINE = 12
_COST_OF_REPEAT = 4


class Tiling:
    """Regions are laid in reading order, each the best of a few.

    A clue on a region's tip says the most about it, so tips are steered onto the pattern.
    """

    def __init__(
        self,
        allowed: RegionFilter,
        chance: Chance,
        pattern: Cells,
        largest: int,
        unclued_share: float,
    ) -> None:
        self._allowed, self._rules = allowed, allowed.rules
        self._bits = bits = allowed.bits
        self._chance = chance
        self._pattern = pattern
        self._unclued_share = unclued_share
        self._regions: list[Cells] = []
        self._holding: dict[int, Cells] = defaultdict(int)
        sizes = possible_sizes(self._rules, min(largest, bits.grid.area))
        self._usual_sizes = [size for size in sizes if size <= USUAL_LARGEST]
        self._large_sizes = sizes[len(self._usual_sizes) :]
        self._size_step = gcd(*sizes)
        self._joined_right = self._joined_down = 0
        self._shapes: Counter[Cells] = Counter()
        self._free = bits.all
        self._unclued = 0
        self._loose = 0
        """The tips that are off the pattern."""
        self.work = 0
        """The effort so far, in cells that it has tried."""

    def regions(self, laid: Iterable[Cells] = (), repairs: int | None = None) -> list[Cells] | None:
        """None if it takes too many repairs. Those may take up regions that were `laid` before."""
        for region in laid:
            self._regions.append(region)
            self._toggle(region)
        if repairs is None:
            repairs = _REPAIRS_PER_CELL * self._free.bit_count()
        while cells := self._free or self._allowed.layout_fault(self._regions):
            cell = lowest(cells) if self._free else self._chance.cell(cells)
            if self._free and (region := self._region_at(cell)):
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
        if self._rules:
            self._shapes[_shape_of(region)] += 1 if region & self._free else -1
            self._joined_right ^= region & region >> 1
            self._joined_down ^= region & region >> self._bits.stride
        self._free ^= region
        self._holding[region.bit_count()] ^= region
        self._loose ^= self._bits.tips(region) & ~self._pattern

    def _region_at(self, cell: Cells) -> Cells:
        """A region over a cell that touches none of its size, or 0 if there is none."""
        chance = self._chance
        if not (start := self._with_forced(cell)):
            return 0
        rooms = self._rooms(start, self._large_size()) or self._rooms(start, self._usual_sizes)
        if not rooms:
            return 0
        sizes = list(rooms)
        weights = [_SIZE_WEIGHTS[min(size, USUAL_LARGEST) - 1] for size in sizes]
        candidates, grown = {}, self._grown_by_rules if self._rules else self._grown
        for _ in range(_SIZES_COMPARED):
            size = sizes[chance.weighted(weights)]
            for _ in range(
                min(size, _SHAPES_COMPARED_BY_RULES if self._rules else _SHAPES_COMPARED)
            ):
                if region := grown(start, size, rooms[size]):
                    candidates[region] = True
        if len(self._usual_sizes) <= _FEW_SIZES:
            # With so few sizes most choices are dead ends, so looks count for less than going on.
            return next(filter(self._leaves_room, chance.shuffled(candidates)), 0)
        if not self._rules:
            return max(candidates, key=self._worth)
        return next(filter(self._leaves_room, sorted(candidates, key=self._worth)[::-1]), 0)

    def _grown(self, region: Cells, size: int, room: Cells) -> Cells:
        for _ in range(size - 1):
            beside = self._bits.rim(region) & room
            region |= beside if is_single(beside) else self._chance.cell(beside)
        return region

    def _grown_by_rules(self, region: Cells, size: int, room: Cells) -> Cells:
        """A region that grows at random from some cells, or 0 if the variants stop it."""
        while region.bit_count() < size:
            beside = self._bits.rim(region) & room
            while beside:
                self.work += 1
                cell = beside if is_single(beside) else self._chance.cell(beside)
                larger = self._with_forced(region | cell)
                if larger and not larger & ~room and self._allowed.may_hold(larger, size):
                    break
                beside ^= cell
            else:
                return 0
            region = larger
        return region if self._allowed.may_hold(region, size) else 0

    def _with_forced(self, group: Cells) -> Cells:
        """A group with the cells that it must take to mend its corners, or 0 if it cannot."""
        stride = self._bits.stride
        while self._rules.on_layout:
            self.work += 1
            blanks, right, down = self._free ^ group, group & group >> 1, group & group >> stride
            corners = self._allowed.faulty_corners(
                blanks, self._joined_right | right, self._joined_down | down
            )
            if not corners:
                break
            square = lowest(corners) * (3 | 3 << stride)
            if not (mending := square & blanks & self._bits.grow(group)):
                return 0
            group |= lowest(mending)
        return group

    def _leaves_room(self, region: Cells) -> bool:
        bits = self._bits
        self._toggle(region)
        stranded = bits.grow(bits.grow(region)) & self._free
        for size in self._usual_sizes:
            inside = self._inside(size)
            unseen = stranded & inside
            while unseen:
                room = bits.flood_until(lowest(unseen), inside, size)
                unseen &= ~room
                stranded &= ~room if room.bit_count() >= size else -1
            if not stranded:
                break
        pockets = bits.parts(self._free) if self._size_step > 1 else ()
        has_room = not stranded and not any(one.bit_count() % self._size_step for one in pockets)
        if has_room and self._rules.on_layout:
            groups = map(self._with_forced, each(bits.grow(region) & self._free))
            has_room = all(one and self._rooms(one, self._usual_sizes) for one in groups)
        self._toggle(region)
        return has_room

    def _large_size(self) -> list[int]:
        """Now and then a size past the usual ones, if those are allowed. It has no rivals."""
        if self._large_sizes and self._chance.fraction() < _SHARE_OF_LARGE:
            return [self._chance.choice(self._large_sizes)]
        return []

    def _rooms(self, group: Cells, sizes: Iterable[int]) -> dict[int, Cells]:
        """For each of the sizes that fits over a group, the cells that it could use."""
        rooms = {}
        for size in sizes:
            inside = self._inside(size)
            fits = not group & ~inside and group.bit_count() <= size
            if fits and self._bits.flood_until(group, inside, size).bit_count() >= size:
                rooms[size] = inside
        return rooms

    def _inside(self, size: int) -> Cells:
        """The free cells that touch no region which keeps this size away."""
        held = self._holding[size]
        if self._rules.on_neighbours:
            held |= union(self._holding[other] for other in self._allowed.kept_from(size))
        return self._free & ~self._bits.grow(held) & self._allowed.room_for(size)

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
        squares = solid & solid << bits.stride
        return (
            2 * min(size, USUAL_LARGEST)
            + 5 * (tips & pattern).bit_count()
            - 10 * (tips & ~pattern).bit_count()
            - 3 * (region & ~tips & pattern).bit_count()
            - (self._dullness(region) if self._rules.on_shapes else 15 * squares.bit_count())
            - 30 * (bits.alone(self._free & ~region) & around).bit_count()
            + (10 * bool(bits.grow(around) & self._holding[size]) if size > 1 else -10)
        )

    def _dullness(self, region: Cells) -> int:
        """A rule on shapes shows best in shapes that differ, and that are more than a line."""
        is_line = not (region & region << 1 and region & region << self._bits.stride)
        return _COST_OF_LINE * is_line + _COST_OF_REPEAT * self._shapes[_shape_of(region)]


def _shape_of(region: Cells) -> Cells:
    return region >> index_of(lowest(region))
