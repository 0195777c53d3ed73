"""Every shape that the variants allow a region of some size, if those are few enough to draw."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from omino.core.bitboard import BitGrid, Cells, each, index_of, lowest
from omino.core.grid import Cell, Grid, turned_and_flipped
from omino.genres.fillomino.variants.extra_rules import ExtraRules
from omino.genres.fillomino.variants.geometry import rim

MOST_SHAPES = 8
_LARGEST_SIZE = 36
_MOST_PARTS = 80

Shape = frozenset[Cell]


class ShapeList(NamedTuple):
    """The allowed shapes that fit in a grid, each in its top left corner."""

    shapes: tuple[Cells, ...]
    turned: tuple[Cells, ...]
    """Each shape, turned and flipped in every way that differs."""

    def laid_over(self, bits: BitGrid, cells: Cells, room: Cells) -> Iterator[Cells]:
        """Each place for a shape inside the room that covers the cells."""
        for shape in self.turned:
            from_first = shape >> index_of(lowest(shape))
            # A shape's first cell comes no later than any cell that it covers.
            for landing in each(bits.shifts_into(shape, room) & 2 * lowest(cells) - 1):
                if not cells & ~(laid := from_first * landing):
                    yield laid


@lru_cache(maxsize=256)
def shape_list_of(rules: ExtraRules, size: int, grid: Grid) -> ShapeList | None:
    """None if the shapes are too many, or if the rules bar none. It takes no account of marks."""
    if not (allowed := _allowed(rules, size)):
        return None
    bits = BitGrid(grid)
    fitting = [
        [bits.set_of(one) for one in _turns(shape) if all(cell in grid for cell in one)]
        for shape in allowed
    ]
    return ShapeList(
        tuple(turns[0] for turns in fitting if turns), tuple(one for t in fitting for one in t)
    )


@lru_cache(maxsize=256)
def _allowed(rules: ExtraRules, size: int) -> list[Shape] | None:
    # Every region can be built cell by cell from any part of it. No part of an allowed one has a
    # breach, and a part with a need goes on with one of the cells that it lacks.
    if size > _LARGEST_SIZE:
        return None
    parts, has_barred = {frozenset({Cell(0, 0)})}, False
    for _ in range(size - 1):
        grown = {larger for part in parts for larger in _grown(rules, part)}
        parts = {part for part in grown if not any(rules.breaches(part, size, {}))}
        has_barred |= parts != grown
        if len(parts) > _MOST_PARTS:
            return None
    allowed = sorted((one for one in parts if rules.allows_region(one, {})), key=sorted)
    has_barred |= len(allowed) < len(parts)
    return allowed if has_barred and len(allowed) <= MOST_SHAPES else None


@lru_cache(maxsize=4096)
def _grown(rules: ExtraRules, part: Shape) -> set[Shape]:
    needs = (fault.lacks for one in rules.on_shapes if one.needs for fault in one.needs(part, {}))
    return {_turns(part | {cell})[0] for cell in min(needs, key=len, default=rim(part))}


def _turns(shape: Shape) -> list[Shape]:
    """The different turns and flips of a shape, in an order that is the same for all of them."""
    return sorted(set(turned_and_flipped(shape)), key=sorted)
