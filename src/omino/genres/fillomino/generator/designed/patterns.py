"""The grammar of patterns: a figure or a lattice first, then motifs in the gaps, all symmetric."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice, product

from omino.core.bitboard import BitGrid, Cells, union
from omino.core.grid import Cell, Grid
from omino.generator.randomness import Chance
from omino.generator.symmetry import NO_SYMMETRY, partner, unpartnered
from omino.genres.fillomino.generator.designed.motifs import (
    DOMINO,
    LONE,
    MOTIFS,
    Motif,
    Shape,
    figure,
    turns,
)

# A pattern may have more symmetry than was asked for. These are the moves that keep it, with how
# often each set is chosen.
_RICHER: dict[str, dict[tuple[str, ...], int]] = {
    "rotational": {
        ("rotational",): 5,
        ("quarter",): 3,
        ("rotational", "mirror"): 2,
        ("rotational", "diagonal"): 1,
    },
    "mirror": {("mirror",): 2, ("mirror", "rotational"): 1},
    "quarter": {("quarter",): 5, ("quarter", "mirror"): 1},
    "diagonal": {("diagonal",): 2, ("diagonal", "rotational"): 1},
    "none": {("none",): 1},
}
_PLACES_COMPARED = 8
_FEWEST_COMPARED = 3
_MOST_COMPARED = 24
_CELLS_COMPARED = 4000
# A pattern is good enough with no more flaws than this for each 100 cells.
_GOOD_FLAWS = 8


class Pattern:
    """Pieces that share no side, in families that the symmetry maps onto themselves."""

    def __init__(self, bits: BitGrid, moves: Sequence[str], chance: Chance) -> None:
        self._bits, self._moves, self._chance = bits, moves, chance
        self._shapes: list[Shape] = []
        self.cells = 0
        self.families: list[list[Shape]] = []

    def lay_figure(self) -> None:
        for piece in figure(self._bits.grid, self._chance):
            self._lay(self._family(piece))

    def lay_lattice(self, shapes: Sequence[Shape], share: float) -> None:
        """Repeat some shapes in turn at even steps. Those nearest to one corner have priority."""
        chance, grid = self._chance, self._bits.grid
        self._shapes += shapes
        tall, wide = (1 + max(cell[axis] for one in shapes for cell in one) for axis in (0, 1))
        steps = [
            (down, across, shift)
            for down, across in product(range(1, tall + 4), range(2, wide + 7))
            if 0.85 * share <= len(shapes[0]) / (down * across) <= 1.3 * share
            for shift in range(across)
        ]
        for down, across, shift in chance.shuffled(steps):
            if self._fits_lattice(shapes, down, across, shift):
                break
        else:
            return
        rows, cols = range(-grid.height, grid.height), range(-grid.width - 1, grid.width + 2)
        # With a piece or a gap at the very middle, a half turn takes the lattice onto itself.
        top = (grid.height - tall + chance.below(2) * down) // 2
        left = (grid.width - wide + chance.below(2) * across) // 2
        for row in (row for row in rows if 0 <= top + row * down <= grid.height):
            start = left + row * shift % across
            for col in (col for col in cols if 0 <= start + col * across <= grid.width):
                shape = shapes[(row + col) % len(shapes)]
                self._lay(self._family(_moved(shape, top + row * down, start + col * across)))

    def scatter(self, shapes: Sequence[Shape], count: int) -> None:
        """Lay shapes where the grid is barest, until it has so many clues or no room."""
        bits, hopeless = self._bits, 0
        self._shapes += shapes
        while self.cells.bit_count() < count:
            near = bits.grow(self.cells)
            if not (room := bits.all & ~near & ~hopeless):
                break
            cell = self._chance.cell(room & ~bits.grow(near) or room)
            if family := self._best_over(cell, shapes):
                self._lay(family)
            else:
                hopeless |= cell

    def gain(self, cell: Cells) -> Cells:
        """More cells for a place that stalls: one of its own motifs there, if that has room."""
        bits = self._bits
        for shapes in (self._shapes, [LONE.shape]):
            for near in (cell, *self._chance.shuffled(map(bits.bit, bits.cells(bits.rim(cell))))):
                if family := self._best_over(near, shapes):
                    self._lay(family)
                    return self._cells_of(family)
        self.cells |= (cells := self.with_images(cell))
        return cells

    def with_images(self, cell: Cells) -> Cells:
        return self._cells_of(self._images((self._bits.first(cell),)))

    def flaws(self, count: int) -> int:
        """Bare places, which are hard to set and look it, and a wrong number of clues."""
        bits = self._bits
        near = bits.grow(self.cells)
        bare, far = bits.all & ~near, bits.all & ~bits.grow(near)
        wide = bare & ~bits.tips(bare)
        miss = abs(self.cells.bit_count() - count)
        return bare.bit_count() // 3 + wide.bit_count() + 6 * far.bit_count() + 2 * max(0, miss - 2)

    def _fits_lattice(self, shapes: Sequence[Shape], down: int, across: int, shift: int) -> bool:
        """Whether its pieces keep apart."""
        first = {
            Cell(cell.row + row, cell.col + col)
            for cell in shapes[0]
            for row, col in ((0, 0), (0, 1), (1, 0), (0, -1), (-1, 0))
        }
        return all(
            first.isdisjoint(
                _moved(shapes[(row + col) % len(shapes)], row * down, row * shift + col * across)
            )
            for row, col in product(range(4), range(-3, 3))
            if row or col
        )

    def _best_over(self, cell: Cells, shapes: Sequence[Shape]) -> list[Shape]:
        """Of a few families that cover a cell, the one that brings most cells near to a clue."""
        bits, (row, col) = self._bits, self._bits.first(cell)
        bare = bits.all & ~bits.grow(self.cells)

        def worth(family: list[Shape]) -> int:
            cells = self._cells_of(family)
            # Pieces that meet at their corners run together, and the eye loses the motif.
            gain = (bits.grow(cells) & bare).bit_count() - self._meeting(cells, self.cells)
            return 100 * gain // (cells.bit_count() + len(family))

        pieces = [_moved(one, row - at.row, col - at.col) for one in shapes for at in one]
        families = filter(None, map(self._family, self._chance.shuffled(pieces)))
        return max(islice(families, _PLACES_COMPARED), key=worth, default=[])

    def _meeting(self, cells: Cells, others: Cells) -> int:
        """How many times one of the cells meets one of the others at a corner."""
        shifts = (self._bits.stride - 1, self._bits.stride + 1)
        return sum(
            (cells << by & others).bit_count() + (cells >> by & others).bit_count() for by in shifts
        )

    def _family(self, piece: Shape) -> list[Shape]:
        """A piece with its images, or nothing if any would leave the grid or touch another."""
        bits = self._bits
        if not all(cell in bits.grid for cell in piece):
            return []
        taken = bits.grow(self.cells)
        if bits.set_of(piece) & (taken | ~bits.all):
            return []
        for image in (family := self._images(piece)):
            if (cells := bits.set_of(image)) & taken:
                return []
            taken |= bits.grow(cells)
        return family

    def _images(self, piece: Shape) -> list[Shape]:
        images, seen = [piece], {frozenset(piece)}
        for shape in images:
            for move in self._moves:
                image = tuple(partner(move, self._bits.grid, cell) for cell in shape)
                if frozenset(image) not in seen:
                    seen.add(frozenset(image))
                    images.append(image)
        return images

    def _lay(self, family: list[Shape]) -> None:
        if family:
            self.families.append(family)
            self.cells |= self._cells_of(family)

    def _cells_of(self, family: list[Shape]) -> Cells:
        return union(map(self._bits.set_of, family))


def designed(bits: BitGrid, symmetry: str, share: float, chance: Chance) -> Pattern:
    """A pattern on about this share of the cells: a good one at once, or the best of several."""
    grid = bits.grid
    count = max(1, round(share * bits.all.bit_count()))
    compared = max(_FEWEST_COMPARED, min(_MOST_COMPARED, _CELLS_COMPARED // grid.area))
    patterns = []
    for pattern in islice(_patterns(bits, symmetry, count, chance), compared):
        if pattern.flaws(count) * 100 <= _GOOD_FLAWS * bits.all.bit_count():
            return pattern
        patterns.append(pattern)
    return min(patterns, key=lambda pattern: pattern.flaws(count))


def symmetry_of(bits: BitGrid) -> str:
    """The symmetry that suits a grid's shape best."""
    return next(
        one for one in ("rotational", "mirror", "diagonal", NO_SYMMETRY) if _keeps(one, bits)
    )


def _keeps(move: str, bits: BitGrid) -> bool:
    """Whether a symmetry's move takes the grid's shape onto itself."""
    return not unpartnered(move, bits.grid, set(bits.cells(bits.all)))


def _patterns(bits: BitGrid, symmetry: str, count: int, chance: Chance) -> Iterator[Pattern]:
    grid = bits.grid
    fitting = [
        moves
        for moves, weight in _RICHER[symmetry].items()
        if all(_keeps(move, bits) for move in moves)
        for _ in range(weight)
    ]
    while True:
        # A plan has a few tries, or those that are easy to lay well would crowd out the others.
        layout = _layout(grid, chance)
        plan = _plan(layout, bits, count, chance)
        # A figure has every symmetry, so whatever stands around it should have as much as it may.
        moves = chance.choice(fitting[len(fitting) // 2 :] if layout == "figure" else fitting)
        for _ in range(4):
            plan(pattern := Pattern(bits, moves, chance))
            yield pattern


def _layout(grid: Grid, chance: Chance) -> str:
    weights = {
        "figure": 2 * (min(grid.width, grid.height) >= 5),
        # On a large grid, only a lattice keeps scattered pieces from looking like noise.
        "lattice": 1 + grid.area**2 // 4000,
        "one motif": 2,
        "mixed": 5,
    }
    return list(weights)[chance.weighted(list(weights.values()))]


def _plan(layout: str, bits: BitGrid, count: int, chance: Chance) -> Callable[[Pattern], None]:
    grid, cell_count = bits.grid, bits.all.bit_count()
    longest = max(2, (min(grid.width, grid.height) + 1) // 2)
    motifs = [motif for motif in MOTIFS if motif.span <= longest]
    weights = [motif.weight for motif in motifs]
    main, *others = (motifs[chance.weighted(weights)] for _ in range(2 + chance.below(2)))
    others.sort(key=lambda motif: -len(motif.shape))
    filler = chance.choice((LONE, DOMINO, DOMINO if len(main.shape) > 2 else LONE))
    # Pieces that all lie one way look calmer than those that are turned freely.
    ways = _ways(main, chance, chance.choice((1, 1, 2) if layout == "lattice" else (1, 2, 8, 8)))

    def lay(pattern: Pattern) -> None:
        if layout == "figure":
            pattern.lay_figure()
        elif layout == "lattice":
            pattern.lay_lattice(ways, count / cell_count)
        elif layout == "mixed":
            for place, motif in enumerate(others, 1):
                pattern.scatter(turns(motif.shape), place * count // (len(others) + 2))
        pattern.scatter(ways, count - 2)
        pattern.scatter(turns(filler.shape), count - 3)

    return lay


def _ways(motif: Motif, chance: Chance, most: int) -> list[Shape]:
    return chance.shuffled(turns(motif.shape))[:most]


def _moved(shape: Shape, down: int, across: int) -> Shape:
    return tuple(Cell(row + down, col + across) for row, col in shape)
