"""Decoys: other blocks of the right size that fit a block's place, but have the wrong shape.

A puzzle with a decoy *needs shape*, since counting squares cannot tell it from the block. One with
a turned decoy *punishes turning*. Only decoys that are near their block are looked for, so a
puzzle in which none is found may still need shape.
"""

from collections.abc import Iterator
from typing import NamedTuple

from omino.core.bitboard import Cells, each, index_of, lowest, shifted
from omino.core.grid import turned_and_flipped
from omino.genres.evolomino.generator.answers.growth import Chain
from omino.genres.evolomino.generator.answers.layout import Layout


class Decoy(NamedTuple):
    block: Cells
    other: Cells
    """What could stand in the block's place."""

    @property
    def cells(self) -> Cells:
        """A clue on any of these would give the decoy away."""
        return self.block ^ self.other


def turned_decoys(layout: Layout, chain: Chain) -> Iterator[Decoy]:
    """For the last block: the one before it, turned or flipped, with one more square."""
    bits, (earlier, last) = layout.bits, chain.blocks[-2:]
    kept = last & (layout.on_arrows | layout.printed)
    room = bits.flood(last & layout.on_arrows, layout.room(last).off_arrows)
    own, *others = turned_and_flipped(bits.cells(earlier))
    for shape in dict.fromkeys(others):
        if shape == own or not all(cell in bits.grid for cell in shape):
            continue
        copy = bits.set_of(shape)
        for landing in each(bits.shifts_into(copy, room)):
            placed = shifted(copy, index_of(landing) - index_of(lowest(copy)))
            for extra in each(bits.rim(placed) & room & (kept & ~placed or -1)):
                other = placed | extra
                if not kept & ~other and not bits.shifts_into(earlier, other):
                    yield Decoy(last, other)


def moved_decoys(layout: Layout, chain: Chain) -> Iterator[Decoy]:
    """For each block, from the last to the first: itself with one square moved."""
    bits, blocks = layout.bits, chain.blocks
    for place in reversed(range(len(blocks))):
        block = blocks[place]
        room = layout.room(block).off_arrows & ~block
        for square in each(block & ~layout.on_arrows & ~layout.printed):
            for cell in each(bits.rim(block ^ square) & room):
                other = block ^ square | cell
                if bits.flood(cell, other) != other:
                    continue
                follows = place == 0 or bits.shifts_into(blocks[place - 1], other)
                leads = place == len(blocks) - 1 or bits.shifts_into(other, blocks[place + 1])
                if not (follows and leads):
                    yield Decoy(block, other)


def first_decoy(layout: Layout, *, is_turned: bool) -> Decoy | None:
    """Any decoy of a layout, or any turned one."""
    for search in (turned_decoys,) if is_turned else (moved_decoys, turned_decoys):
        for chain in layout.chains.values():
            if decoy := next(search(layout, chain), None):
                return decoy
    return None
