"""Laying out a large grid a tile at a time, so that the time grows with its area."""

from collections.abc import Callable

from omino.generator.symmetry import NO_SYMMETRY
from omino.generator.thinning.tiles import Cutout, tiles
from omino.genres.evolomino.generator.answers.growth import chain_under
from omino.genres.evolomino.generator.answers.layout import Layout
from omino.genres.evolomino.generator.answers.reflection import Reflection

# Chains may run this far out of their tile, so that no seam shows.
_OVERLAP = 4


def tile_by_tile(whole: Layout, fitted: Callable[[Layout], Layout]) -> None:
    """Fill an empty layout. `fitted` is given the cutout around each tile in turn."""
    bits = whole.bits
    for tile in tiles(bits):
        cutout = Cutout(bits, bits.flood(tile, bits.all, _OVERLAP))
        part = Layout(cutout.bits, Reflection(cutout.bits, NO_SYMMETRY))
        inside = [
            arrow
            for arrow in whole.arrows_at(bits.all & ~cutout.outside)
            if not (sum(arrow) | whole.chains[arrow].squares) & cutout.outside
        ]
        squares = whole.squares
        for arrow in inside:
            whole.erase(arrow)
        arrows = [tuple(map(cutout.inward, arrow)) for arrow in inside]
        part.put_answer(arrows, cutout.inward(squares ^ whole.squares))
        # The chains that stay behind must not be touched, so their cells count as black.
        part.black = cutout.inward(bits.grow(whole.squares) | whole.on_arrows)
        part = fitted(part)
        squares = cutout.outward(part.squares)
        for arrow in part.chains:
            moved = tuple(map(cutout.outward, arrow))
            whole.put(moved, chain_under(bits, moved, squares))
