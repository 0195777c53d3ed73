"""Proving that regions of a few shapes cannot fill a grid, by trying every way to lay them."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import islice

from omino.core.bitboard import BitGrid, Cells, each, index_of, union
from omino.core.grid import Cell
from omino.core.limit import Limit, LimitReachedError
from omino.genres.fillomino.generator.options import USUAL_LARGEST
from omino.genres.fillomino.generator.region_filter import allowed_shapes
from omino.genres.fillomino.puzzle import Fillomino

# Past these limits an answer is likely, and a proof that there is none would take too long.
_MOST_SHAPES = 300
_MOST_CELLS = 100
_MOST_STEPS = 20_000


@lru_cache(maxsize=64)
def cannot_be_filled(blank: Fillomino, sizes: tuple[int, ...]) -> bool:
    """True only if it is proved that no answer has regions of these sizes alone.

    Clues, marks and the rules on the whole layout are left out, which can only allow more answers.
    """
    if blank.cell_count > _MOST_CELLS or max(sizes, default=0) > USUAL_LARGEST:
        return False
    every = (shape for size in sizes for shape in allowed_shapes(blank.extra_rules, size))
    shapes = list(islice(every, _MOST_SHAPES + 1))
    if len(shapes) <= _MOST_SHAPES:
        with suppress(LimitReachedError):
            return not _can_fill(blank, shapes, Limit(steps=_MOST_STEPS))
    return False


def _can_fill(blank: Fillomino, shapes: list[list[Cell]], limit: Limit) -> bool:
    """A set of regions is an int, with a bit for the index of each."""
    bits, rules = BitGrid(blank.grid, blank.holes), blank.extra_rules
    regions = [region for shape in shapes for region in _places(bits, shape)]
    over: dict[Cells, int] = defaultdict(int)
    of_size: dict[int, int] = defaultdict(int)
    for index, region in enumerate(regions):
        of_size[region.bit_count()] |= 1 << index
        for cell in each(region):
            over[cell] |= 1 << index

    @cache
    def rivals(region: Cells) -> int:
        size = region.bit_count()
        kept_apart = union(
            some for one, some in of_size.items() if one == size or rules.against_touch(size, one)
        )
        beside = union(over[cell] for cell in each(bits.rim(region)))
        return union(over[cell] for cell in each(region)) | beside & kept_apart

    def fills(free: Cells, left: int) -> bool:
        if not free:
            return True
        limit.spend(1)
        # The cell with the fewest regions left is where a dead end shows soonest.
        front = free & bits.grow(bits.all & ~free) or free
        fewest = min((over[cell] & left for cell in each(front)), key=int.bit_count)
        tried = (regions[index_of(one)] for one in each(fewest))
        return any(fills(free ^ region, left & ~rivals(region)) for region in tried)

    return fills(bits.all, (1 << len(regions)) - 1)


def _places(bits: BitGrid, shape: list[Cell]) -> Iterator[Cells]:
    left = min(cell.col for cell in shape)
    cells = [Cell(row, col - left) for row, col in shape]
    if all(cell in bits.grid for cell in cells):
        yield from bits.copies_in(bits.set_of(cells), bits.all)
