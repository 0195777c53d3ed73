"""The whole rule of a small size, as a choice among the shapes that the variants allow it.

A *tile* is one such shape in one place.
"""

from collections.abc import Iterable
from functools import lru_cache

from omino.core.grid import Cell, shape_of
from omino.genres.fillomino.model.encoding import FREE, Encoding
from omino.genres.fillomino.model.indexed_grid import OPEN
from omino.genres.fillomino.variants.extra_rules import ExtraRules
from omino.genres.fillomino.variants.geometry import extent, rim

Shape = frozenset[Cell]

# Listing every shape of the next size would take longer than most proofs.
LARGEST_TILE = 7
# A probe takes the smallest sizes, until their shapes would be more than this.
_MOST_PROBED_SHAPES = 32


@lru_cache(maxsize=LARGEST_TILE)
def shapes_of_size(size: int) -> list[Shape]:
    if size == 1:
        return [frozenset({Cell(0, 0)})]
    smaller = shapes_of_size(size - 1)
    return sorted({shape_of([*one, cell]) for one in smaller for cell in rim(one)}, key=sorted)


@lru_cache(maxsize=256)
def allowed_shapes(rules: ExtraRules, size: int) -> list[Shape]:
    """A mark only takes shapes away, so no region of this size has another shape."""
    if rules.against_size(size):
        return []
    return [shape for shape in shapes_of_size(size) if rules.allows_region(shape, {})]


def tile_number(encoding: Encoding, number: int) -> None:
    """After this, every region with this label has the right size and an allowed shape."""
    filled = (cell for cell, own in enumerate(encoding.indexed.numbers) if own == number)
    members = {cell: encoding.truth for cell in filled if cell not in encoding.indexed.holes}
    _tile(encoding, members | encoding.holds[number], number)


def probe_literal(encoding: Encoding) -> int:
    """A new literal that allows only FREE regions that are small tiles. False, it allows all."""
    indexed, sat, free = encoding.indexed, encoding.sat, encoding.holds[FREE]
    sized: dict[int, dict[int, int]] = {}
    shapes = 0
    for size in range(encoding.small + 1, LARGEST_TILE + 1):
        shapes += (more := len(allowed_shapes(indexed.extra_rules, size)))
        if shapes > _MOST_PROBED_SHAPES and sized:
            break
        if more:
            sized[size] = {cell: sat.variable() for cell in free}
            _tile(encoding, sized[size], size)
    probe = sat.variable()
    # A candidate holds only variables that are in some clause.
    sat.add([probe, -probe])
    for cell, is_free in free.items():
        indexed.charge(10 * len(sized))
        sat.add([-probe, -is_free, *[members[cell] for members in sized.values()]])
        for size, members in sized.items():
            sat.add([-members[cell], is_free])
            for other in indexed.beside[cell]:
                if edge := encoding.joined[cell].get(other):
                    sat.add([-members[cell], -edge, members[other]])
                if other in members:
                    sat.add([-members[cell], -members[other], *([edge] if edge else [])])
                for number, literal in _numbers_of(encoding, sized, other):
                    is_barred = number == size or indexed.extra_rules.against_touch(size, number)
                    if is_barred and literal != members.get(other):
                        sat.add([-members[cell], -literal])
    return probe


def _numbers_of(
    encoding: Encoding, sized: dict[int, dict[int, int]], cell: int
) -> Iterable[tuple[int, int]]:
    """Numbers, each with a literal that is true only if the cell has it."""
    if (number := encoding.indexed.numbers[cell]) != OPEN:
        return [(number, encoding.truth)]
    labels = [item for item in encoding.labels[cell].items() if item[0] != FREE]
    return labels + [(size, members[cell]) for size, members in sized.items() if cell in members]


def _tile(encoding: Encoding, members: dict[int, int], size: int) -> None:
    """Each cell whose literal is true lies in a tile of such cells, with no other beside it."""
    indexed, sat = encoding.indexed, encoding.sat
    width = indexed.width
    covers: dict[int, list[int]] = {cell: [] for cell in members}
    for shape in allowed_shapes(indexed.extra_rules, size):
        first, columns = min(shape), extent(shape)[1]
        steps = [indexed.index(cell) - first.col for cell in sorted(shape)]
        indexed.charge(len(members))
        for start in members:
            if not first.col <= start % width <= width - columns + first.col:
                continue
            cells = [start + step for step in steps]
            if all(map(members.__contains__, cells)):
                indexed.charge(3 * size)
                tile = sat.variable()
                for cell in cells:
                    covers[cell].append(tile)
                    sat.add([-tile, members[cell]])
                for other in {other for cell in cells for other in indexed.beside[cell]}:
                    if other in members and other not in cells:
                        sat.add([-tile, -members[other]])
    for cell, tiles in covers.items():
        sat.add([-members[cell], *tiles])
