"""The lines that show how a square can be joined to an arrow cell."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from omino.core.bitboard import BitGrid, Cells, lowest
from omino.deduction.reason import Claim
from omino.genres.evolomino.techniques.anchors import Anchor


class Lane(NamedTuple):
    """All that it takes to draw a route, which is worked out only for a reader."""

    start: Cells
    end: Cells
    block: Cells
    """The squares that a block on the end has for certain."""
    free: Cells


class Routed(Claim):
    """A claim whose picture draws a shortest route along each of its lanes."""

    lanes: tuple[Lane, ...]

    def routes(self, bits: BitGrid) -> Iterator[list[Cells]]:
        for start, end, block, free in self.lanes:
            *outside, entry = _shortest(bits, start, block, free)
            if len(route := outside + _shortest(bits, entry, end, block)) > 1:
                yield route


def lanes_to(anchors: Iterable[Anchor], start: Cells, area: Cells) -> tuple[Lane, ...]:
    return tuple(Lane(start & one.free, one.cell, one.core, one.free & area) for one in anchors)


def _shortest(bits: BitGrid, start: Cells, end: Cells, inside: Cells) -> list[Cells]:
    """Single cells from some cells to others, which must be joined through `inside`."""
    layers = [end]
    while not layers[-1] & start:
        layers.append(bits.flood(layers[-1], inside | start, 1))
        assert layers[-1] != layers[-2]
    route = [lowest(layers.pop() & start)]
    for layer in reversed(layers):
        route.append(lowest(bits.grow(route[-1]) & layer))
    return route
