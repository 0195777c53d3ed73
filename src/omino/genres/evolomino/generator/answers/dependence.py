"""Whether the chains of a puzzle depend on each other, or are small puzzles side by side.

A chain depends on another if it could grow in a second way, but for the other's drawn squares.
"""

from collections.abc import Iterator
from typing import NamedTuple

from omino.core.bitboard import Cells, each, lowest, shifted, union
from omino.genres.evolomino.generator.answers.growth import Chain
from omino.genres.evolomino.generator.answers.layout import Layout


class Part(NamedTuple):
    squares: Cells
    """Those of some chains that depend on each other."""
    unclued: Cells
    """The chains stay one part while none of these cells has a clue."""


def independent_parts(layout: Layout) -> list[Part]:
    chains = [chain for chain in layout.chains.values() if chain.blocks]
    parts = [Part(chain.squares, 0) for chain in chains]
    for chain in chains:
        for gained, lost in _other_ways(layout, chain):
            met = layout.bits.grow(gained) & layout.squares
            if len(joined := [part for part in parts if part.squares & met]) > 1:
                squares, unclued = map(union, zip(*joined, strict=True))
                parts = [part for part in parts if part not in joined]
                parts.append(Part(squares, unclued | gained | lost | met & ~chain.squares))
    return parts


def share_in_one_part(layout: Layout) -> float:
    largest = max((part.squares.bit_count() for part in independent_parts(layout)), default=0)
    return largest / max(1, layout.squares.bit_count())


def _other_ways(layout: Layout, chain: Chain) -> Iterator[tuple[Cells, Cells]]:
    """The squares that the chain could gain and lose, if no other chain were drawn yet."""
    bits, blocks, shifts = layout.bits, chain.blocks, chain.shifts
    free = bits.all & ~layout.black & ~layout.on_arrows & ~chain.squares
    free &= ~bits.grow(layout.printed & ~chain.squares)
    for first in reversed(range(len(blocks))):
        # Every block may gain a square. From a later block on, one takes the extra square's place.
        moves = [shift - shifts[first] for shift in shifts[first:]]
        base = shifted(blocks[first - 1], shifts[first] - shifts[first - 1]) if first else blocks[0]
        lost = union(shifted(blocks[first] ^ base, move) for move in moves)
        if lost & (layout.printed | layout.on_arrows):
            continue
        left = [block & ~lost for block in blocks[first:]]
        if any(bits.flood(lowest(block), block) != block for block in left):
            continue
        cells = bits.rim(base)
        for block, move in zip(left, moves, strict=True):
            cells &= shifted(free & ~bits.grow(chain.squares & ~lost & ~block), -move)
        for cell in each(cells):
            yield union(shifted(cell, move) for move in moves), lost
