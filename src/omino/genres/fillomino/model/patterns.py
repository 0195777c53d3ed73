"""The faults of shapes, in a form that can be forbidden at any place of the grid."""

from functools import lru_cache
from typing import NamedTuple

from omino.core.grid import Cell, beside
from omino.genres.fillomino.model.tiles import shapes_of_size
from omino.genres.fillomino.variants.extra_rules import ExtraRules
from omino.genres.fillomino.variants.variant import Fault, MarkAt

# The faults of every shape up to this size are forbidden up front.
_LARGEST_SHAPE = 4
# Shapes up to this size come up again and again.
_LARGEST_REMEMBERED = 12


class Side(NamedTuple):
    """The step from one cell to its neighbour. `sign` is -1 inside a fault, and 1 to a lack."""

    row: int
    col: int
    to_row: int
    to_col: int
    sign: int


class Pattern(NamedTuple):
    """Its sides are counted from its start. Each leads on from a cell that an earlier one reached.

    With a `mark`, it is a fault only if its start has that mark.
    """

    sides: tuple[Side, ...]
    mark: str = ""


def pattern_of(fault: Fault, start: Cell, mark: str = "") -> Pattern:
    """A tree over the fault's cells, and a step to each place that they lack."""
    signs = dict.fromkeys(fault.lacks, 1) | dict.fromkeys(fault.cells, -1)
    del signs[start]
    queue = [start]
    sides = []
    for cell in queue:
        for other in beside(cell):
            if sign := signs.pop(other, 0):
                ends = (cell.row - start.row, cell.col - start.col)
                sides.append(Side(*ends, other.row - start.row, other.col - start.col, sign))
                queue += [other] * (sign < 0)
    # The sides inside come first, as they are the likeliest to be borders already.
    return Pattern(tuple(sorted(sides, key=lambda side: side.sign)), mark)


def faults_of(rules: ExtraRules, cells: list[Cell], marks: MarkAt) -> list[tuple[Pattern, Cell]]:
    """Each fault of a region, whose cells are sorted, with the cell at which it starts."""
    top, left = cells[0]
    shape = tuple([(row - top, col - left) for row, col in cells])
    kinds = tuple(map(marks.get, cells)) if marks else ()
    find = _remembered_faults if len(cells) <= _LARGEST_REMEMBERED else _faults
    return [(pattern, cells[start]) for pattern, start in find(rules, shape, kinds)]


def _faults(
    rules: ExtraRules, shape: tuple[tuple[int, int], ...], kinds: tuple[str | None, ...]
) -> list[tuple[Pattern, int]]:
    places = {Cell(*cell): place for place, cell in enumerate(shape)}
    marks = {cell: kind for cell, kind in zip(places, kinds, strict=False) if kind}
    faults = rules.shape_faults(places.keys(), None, marks)
    return [(pattern_of(fault, fault.cells[0]), places[fault.cells[0]]) for fault in faults]


_remembered_faults = lru_cache(maxsize=1 << 12)(_faults)


@lru_cache(maxsize=64)
def small_patterns(rules: ExtraRules) -> list[Pattern]:
    """What the variants' own predicates find in small shapes, with one mark or none."""
    found: dict[Pattern, None] = {}
    sizes = range(1, _LARGEST_SHAPE + 1) if rules.on_shapes else ()
    shapes = [shape for size in sizes for shape in shapes_of_size(size)]
    for variant in rules.on_shapes:
        for shape in () if variant.clauses else shapes:
            unmarked = list(variant.shape_faults(shape, None, {}))
            found.update({pattern_of(fault, min(fault.cells)): None for fault in unmarked})
            for mark in variant.marks:
                for cell in sorted(shape):
                    for fault in variant.shape_faults(shape, None, {cell: mark.kind}):
                        if fault not in unmarked and cell in fault.cells:
                            found[pattern_of(fault, cell, mark.kind)] = None
    return list(found)
