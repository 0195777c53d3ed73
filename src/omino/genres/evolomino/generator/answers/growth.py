"""Finding a chain of blocks under an arrow that is already drawn."""

from itertools import pairwise
from typing import NamedTuple

from omino.core.bitboard import BitGrid, Cells, each, index_of, lowest, shifted, union
from omino.generator.randomness import Chance

# The cells of an arrow, from tail to head.
Path = tuple[Cells, ...]

# How often the first block has each size when its copies are placed, from 0 up. The larger it is,
# the more freely the arrow can meet each copy at a different square.
_SEED_WEIGHTS = (0, 3, 3, 2, 1)
# How often each number of arrow cells lies between two blocks, from 0 up.
_GAP_WEIGHTS = (0, 6, 2, 2, 1)
_SHARE_FROM_THE_TAIL = 0.85
_SHARE_MET_AT_THE_EXTRA = 0.15


class Chain(NamedTuple):
    """Blocks from tail to head. Each has a shift, at which it holds a copy of the first."""

    blocks: tuple[Cells, ...] = ()
    shifts: tuple[int, ...] = ()
    squares: Cells = 0


NO_CHAIN = Chain()


def chain_under(bits: BitGrid, arrow: Path, squares: Cells) -> Chain:
    """The chain that an arrow has in an answer."""
    blocks = tuple(bits.flood(cell, squares) for cell in arrow if cell & squares)
    shifts = [0]
    for earlier, later in pairwise(blocks):
        landing = lowest(bits.shifts_into(earlier, later))
        shifts.append(shifts[-1] + index_of(landing) - index_of(lowest(earlier)))
    return Chain(blocks, tuple(shifts), union(blocks))


class Room(NamedTuple):
    """Where a chain may stand."""

    on_arrows: Cells
    off_arrows: Cells
    wanted: Cells = 0
    """Printed squares that no block covers yet."""


class Growth:
    """All the blocks of a chain grow at once, by a square that each has room for.

    An anchor is an arrow cell that is chosen to hold a block.
    """

    def __init__(self, bits: BitGrid, chance: Chance) -> None:
        self._bits = bits
        self._chance = chance

    def chain(self, arrow: Path, room: Room, largest: int) -> Chain:
        """One try at a chain whose last block has up to so many squares."""
        anchors = self._anchors(arrow, room)[:largest]
        if len(anchors) < 2:
            return NO_CHAIN
        blocks, shifts, owing = self._copies(anchors, room, largest - len(anchors) + 1)
        if len(blocks) < 2:
            return NO_CHAIN
        stages = [blocks]
        while blocks[0].bit_count() + len(blocks) <= largest and (
            blocks := self._wider(blocks, shifts, 0, room)
        ):
            stages.append(blocks)
        # The squares that all blocks share may leave no room for each block's extra square. Then
        # the latest shared squares are given up, and after those the last blocks.
        shorter = [stages[0][:count] for count in range(len(stages[0]) - 1, 1, -1)]
        for blocks in stages[::-1] + shorter:
            for place in owing:
                if place < len(blocks) and not (blocks := self._wider(blocks, shifts, place, room)):
                    break
            else:
                return Chain(tuple(blocks), tuple(shifts[: len(blocks)]), union(blocks))
        return NO_CHAIN

    def enlarged(self, chain: Chain, room: Room, largest: int) -> Chain:
        blocks, shifts = list(chain.blocks), list(chain.shifts)
        while blocks[-1].bit_count() < largest and (blocks := self._wider(blocks, shifts, 0, room)):
            chain = Chain(tuple(blocks), chain.shifts, union(blocks))
        return chain

    def _anchors(self, arrow: Path, room: Room) -> list[Cells]:
        chance, grow = self._chance, self._bits.grow
        place = 0 if chance.fraction() < _SHARE_FROM_THE_TAIL else chance.below(len(arrow) - 2)
        anchors: list[Cells] = []
        free = room.on_arrows & ~(grow(room.wanted & room.on_arrows) & ~room.wanted)
        last = len(arrow) - 1
        while place <= last:
            if not arrow[place] & free:
                place += 1
                continue
            anchors.append(arrow[place])
            free &= ~grow(arrow[place])
            after = place + 1 + chance.weighted(_GAP_WEIGHTS)
            if place < last and after >= last - (chance.fraction() < _SHARE_FROM_THE_TAIL):
                after = last if arrow[last] & free else place + 1
            printed = (at for at in range(place + 1, min(after, last)) if arrow[at] & room.wanted)
            place = next(printed, after) if room.wanted else after
        return anchors

    def _copies(
        self, anchors: list[Cells], room: Room, largest: int
    ) -> tuple[list[Cells], list[int], list[int]]:
        """Put a small block on the first anchor, and a copy on each later one that has room.

        Returns the blocks, their shifts, and the places in the chain of those that still owe their
        extra square. A copy that stands beside its anchor has the anchor as its extra square.
        """
        bits, chance = self._bits, self._chance
        later = union(anchors[1:])
        block, free = anchors[0], room.off_arrows & ~bits.grow(later)
        for _ in range(min(largest, chance.weighted(_SEED_WEIGHTS)) - 1):
            if beside := bits.rim(block) & free:
                block |= chance.cell(beside & room.wanted or beside)
        blocks, shifts, owing = [block], [0], []
        clear = ~bits.grow(block)
        for anchor in anchors[1:]:
            later ^= anchor
            free = (room.off_arrows & ~bits.grow(later) | anchor) & clear
            size = block.bit_count()
            is_extra = chance.fraction() < _SHARE_MET_AT_THE_EXTRA
            meeting = bits.rim(block) if is_extra else block
            fits = [
                shift
                for cell in each(meeting)
                if (shifted(block, shift := index_of(anchor) - index_of(cell)) & free).bit_count()
                == size
            ]
            if fits and anchor & clear:
                shift = chance.choice(fits)
                block = shifted(block, shift) | anchor
                if not is_extra:
                    owing.append(len(blocks))
                blocks.append(block)
                shifts.append(shifts[-1] + shift)
                clear &= ~bits.grow(block)
        return blocks, shifts, owing

    def _wider(self, blocks: list[Cells], shifts: list[int], first: int, room: Room) -> list[Cells]:
        """Add the same square to the block at `first` and all later ones, or return no blocks."""
        grow = self._bits.grow
        squares = sum(blocks)
        free = room.off_arrows & ~squares
        # Each block's free cells are shifted back onto the first one, to find those all share.
        candidates, wanted, base = grow(blocks[first]), 0, shifts[first]
        for place in range(first, len(blocks)):
            back = base - shifts[place]
            its_own = free & ~grow(squares ^ blocks[place])
            candidates &= its_own << back if back > 0 else its_own >> -back
            if not candidates:
                return []
            if room.wanted:
                wanted |= shifted(room.wanted & its_own, back)
        if wanted:
            candidates = candidates & wanted or candidates & grow(wanted) or candidates
        if candidates & candidates - 1:
            # A cell with two of the block's squares beside it mostly makes a slab.
            candidates = candidates & self._bits.beside_one(blocks[first]) or candidates
        cell = self._chance.cell(candidates) if candidates & candidates - 1 else candidates
        return blocks[:first] + [
            blocks[place] | shifted(cell, shifts[place] - base)
            for place in range(first, len(blocks))
        ]
