"""What a puzzle's variants allow, asked of sets of bits."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import filterfalse, pairwise, product

from omino.core.bitboard import BitGrid, Cells, each
from omino.core.grid import Cell, Grid
from omino.genres.fillomino.generator.options import USUAL_LARGEST
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.techniques.flaws import Flaw, Flaws
from omino.genres.fillomino.techniques.shape_list import shape_list_of
from omino.genres.fillomino.variants.extra_rules import ExtraRules
from omino.genres.fillomino.variants.geometry import square_at

# Whether a border parts the cells of a 2×2: along its top, its right, its bottom and its left.
_Corner = tuple[bool, ...]
_MOST_REMEMBERED = 20_000


class RegionFilter:
    def __init__(self, puzzle: Fillomino) -> None:
        self.rules = rules = puzzle.extra_rules
        self.bits = bits = BitGrid(puzzle.grid, puzzle.holes)
        self._marked, self._unmarked = Flaws(rules, bits, puzzle.marks), Flaws(rules, bits, ())
        self._places = _places(rules, puzzle.grid, puzzle.holes)
        self._may_hold: dict[tuple[Cells, int], bool] = {}
        self._given = bits.by_value(puzzle.clues())
        self._blanks = bits.all & ~bits.set_of(puzzle.clues())
        self._cell_count = puzzle.cell_count
        self._bad_corners = _bad_corners(rules)
        self.size_step = _size_step(rules, puzzle.cell_count)
        """Every region's size is a multiple of this."""

    def may_hold(self, group: Cells, size: int) -> bool:
        """Whether a region of this size could hold a group, which may be all of it."""
        if group.bit_count() > size:
            return False
        if not self.rules.on_shapes:
            return True
        # A search asks about the same few groups again and again.
        if (may := self._may_hold.get((group, size))) is None:
            if len(self._may_hold) >= _MOST_REMEMBERED:
                self._may_hold.clear()
            may = self._may_hold[group, size] = all(one.lacks for one in self.flaws(group, size))
        return may

    def flaws(self, group: Cells, size: int) -> list[Flaw]:
        # A shape with no mark is judged once, wherever it lies.
        return (self._marked if group & self._marked.marked else self._unmarked).of(group, size)

    def places(self, cell: Cells, size: int) -> list[Cells] | None:
        """Every shape of a size that could cover a cell, whatever its marks. None if too many."""
        if not (shape_list := shape_list_of(self.rules, size, self.bits.grid)):
            return None
        if (known := self._places.get((cell, size))) is None:
            near = self.bits.flood(cell, self.bits.all, size - 1)
            known = self._places[cell, size] = list(shape_list.laid_over(self.bits, cell, near))
        return known

    def room_for(self, size: int) -> Cells:
        """The cells that have no other number printed in them."""
        return self._blanks | self._given.get(size, 0)

    def kept_from(self, size: int) -> tuple[int, ...]:
        """The other sizes whose regions may not share a side with one of this size."""
        return _kept_from(self.rules, size, self._cell_count)

    def corners_with_one(self, blanks: Cells, among: Cells) -> Cells:
        """The top left cell of each 2×2 that has just one blank, and a cell `among` some others."""
        stride, filled = self.bits.stride, self.bits.all ^ blanks
        full, half = filled & filled >> 1, filled & blanks >> 1 | blanks & filled >> 1
        among |= among >> 1
        return (full & half >> stride | half & full >> stride) & (among | among >> stride)

    def at_corner(self, numbers: tuple[int, ...]) -> tuple[list[int], list[int] | None]:
        """For the numbers of a 2×2, clockwise, with 0 for a blank, what the blank may not hold.

        If it must match a neighbour, those that it may match come second. Else that is None.
        """
        return _at_corner(self._bad_corners, numbers)

    def faulty_corners(self, blanks: Cells, joined_right: Cells, joined_down: Cells) -> Cells:
        """The top left cell of each 2×2 whose borders break a rule, if no region grows any more.

        The last two are the cells that share a region with their right and their lower neighbour.
        """
        if not self._bad_corners:
            return 0
        stride, cells = self.bits.stride, self.bits.all
        across = cells & cells >> 1 & ~(blanks & blanks >> 1)
        down = cells & cells >> stride & ~(blanks & blanks >> stride)
        known = across & across >> stride & down & down >> 1
        joins = (joined_right, joined_down >> 1, joined_right >> stride, joined_down)
        faulty = 0
        for borders in self._bad_corners:
            matching = known
            for is_border, joined in zip(borders, joins, strict=True):
                matching &= ~joined if is_border else joined
            faulty |= matching
        return faulty

    def layout_fault(self, regions: Iterable[Cells]) -> Cells:
        """Some cells among which these regions break a rule together, or 0."""
        if not self.rules.on_layout:
            return 0
        labels = {cell: at for at, region in enumerate(regions) for cell in self.bits.cells(region)}
        fault = next(self.rules.layout_faults(labels), None)
        return self.bits.set_of(fault.cells) if fault else 0


def possible_sizes(rules: ExtraRules, largest: int) -> list[int]:
    """The sizes up to `largest` that a region may have. The usual ones need an allowed shape."""
    return [
        size
        for size in range(1, largest + 1)
        if not rules.against_size(size) and (size > USUAL_LARGEST or _has_a_shape(rules, size))
    ]


def allowed_shapes(rules: ExtraRules, size: int) -> Iterator[list[Cell]]:
    """Each shape that a region with no marks may have. Its turns and flips count as others."""
    grid = Grid(2 * size - 1, size)
    judge = RegionFilter(Fillomino(grid, variants=tuple(one.name for one in rules)))

    def grown(group: Cells, free: Cells) -> Iterator[list[Cell]]:
        if not judge.may_hold(group, size):
            return
        if group.bit_count() == size:
            yield judge.bits.cells(group)
            return
        for cell in each(judge.bits.rim(group) & free):
            yield from grown(group | cell, free)
            free ^= cell

    # Every shape fits here with its first cell in the middle of the top row.
    first = judge.bits.bit(Cell(0, size - 1))
    return grown(first, judge.bits.all & -first)


@lru_cache(maxsize=1024)
def _has_a_shape(rules: ExtraRules, size: int) -> bool:
    return any(allowed_shapes(rules, size))


@lru_cache(maxsize=2)
def _places(*_shape: object) -> dict[tuple[Cells, int], list[Cells]]:
    """Grids of one shape, under the same rules, share the places that have been listed."""
    return {}


_size_step = lru_cache(maxsize=64)(ExtraRules.size_step)


@lru_cache(maxsize=256)
def _kept_from(rules: ExtraRules, size: int, largest: int) -> tuple[int, ...]:
    others = range(1, largest + 1) if rules.on_neighbours else ()
    return tuple(other for other in others if other != size and rules.against_touch(size, other))


@lru_cache(maxsize=8192)
def _at_corner(
    bad_corners: tuple[_Corner, ...], numbers: tuple[int, ...]
) -> tuple[list[int], list[int] | None]:
    def is_bad(number: int) -> bool:
        return _borders([one or number for one in numbers]) in bad_corners

    beside = sorted({a or b for a, b in pairwise((*numbers, numbers[0])) if not a * b})
    return [*filter(is_bad, beside)], [*filterfalse(is_bad, beside)] if is_bad(0) else None


def _borders(labels: Sequence[int]) -> _Corner:
    return tuple(one != other for one, other in pairwise((*labels, labels[0])))


@lru_cache(maxsize=16)
def _bad_corners(rules: ExtraRules) -> tuple[_Corner, ...]:
    if not rules.on_layout:
        return ()
    square = square_at(Cell(0, 0))
    labellings = {_borders(labels): labels for labels in product(range(4), repeat=4)}
    return tuple(
        borders
        for borders, labels in labellings.items()
        if any(rules.layout_faults(dict(zip(square, labels, strict=True))))
    )
