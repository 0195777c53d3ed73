"""The shifts by which one block can grow into the next."""

from omino.genres.evolomino.model.blocks import BlockBounds, Blocks, Sizes
from omino.prover.masks import Mask, moved, spots

# The bounds on two blocks under one shift, or under any of several: the earlier block's sizes, core
# and room, then the later block's core and room. It is a plain tuple because very many are made.
Overlay = tuple[Sizes, Mask, Mask, Mask, Mask]

# Up to this many shifts are overlaid one by one. With more, it pays to thin them out first by a
# walk through both rooms.
_FEW_SHIFTS = 16


class BlockPair:
    """Two blocks that may follow each other, the earlier with one of these sizes.

    Its spots and masks are all counted from `base`.
    """

    def __init__(
        self, blocks: Blocks, earlier: BlockBounds, later: BlockBounds, sizes: Sizes
    ) -> None:
        self._masks = blocks.masks
        self._limit = blocks.limit
        self._sizes = sizes
        self.base = base = self._masks.base(earlier.room | later.room)
        self.spot, self.later_spot = earlier.spot - base, later.spot - base
        self.room, self.later_room = earlier.room >> base, later.room >> base
        self._core, self._later_core = earlier.core >> base, later.core >> base
        squares = blocks.squares >> base
        self._squares, self._later_squares = squares & self.room, squares & self.later_room

    def shifts(self, reach: int | None) -> list[int]:
        """Every shift that may work, and some that `overlay` will refuse.

        A `reach` keeps only those that land the earlier arrow cell within so many steps of the
        later one.
        """
        landings = self.later_room
        if reach is not None:
            landings = self._masks.near(1 << self.later_spot, landings, reach)
        # Every cell of the earlier core has its copy in the later room.
        if self._core.bit_count() > 1:
            for spot in spots(self._core):
                landings &= moved(self.later_room, self.spot - spot)
        if landings.bit_count() > _FEW_SHIFTS:
            landings = self._with_a_path(landings)
        return spots(landings, -self.spot)

    def _with_a_path(self, landings: Mask) -> Mask:
        """The landings under which both rooms hold a short path between the two arrow cells."""
        masks, start, room, later_room = self._masks, self.spot, self.room, self.later_room
        # Walk the earlier room under all shifts at once, each until its copy leaves the later room.
        reached = {start: landings}
        front = dict(reached)
        goal = masks.spread(1 << self.later_spot)
        met = 0
        for _ in range(self._sizes.bit_length() - 1):
            # The later arrow cell is a copied square, or else the added one and beside a copy.
            for spot, walking in front.items():
                met |= walking & moved(goal, start - spot)
            behind, front = front, {}
            for spot, walking in behind.items():
                if walking := walking & ~met:
                    self._limit.check()
                    for step in masks.steps:
                        near = spot + step
                        if room >> near & 1:
                            seen = reached.get(near, 0)
                            if fresh := walking & ~seen & moved(later_room, start - near):
                                reached[near] = seen | fresh
                                front[near] = front.get(near, 0) | fresh
            if not front:
                break
        return met

    def sift(self, shifts: list[int]) -> tuple[list[int], Overlay]:
        """The shifts that may still work, and what they leave of the blocks."""
        # The link uses one of the shifts. So a block covers what all of them require, and has a
        # size and a room that at least one of them allows.
        kept = []
        core = later_core = -1
        sizes = room = later_room = 0
        for shift in shifts:
            if left := self.overlay(shift):
                kept.append(shift)
                sizes |= left[0]
                core &= left[1]
                room |= left[2]
                later_core &= left[3]
                later_room |= left[4]
        return kept, (sizes, core, room, later_core, later_room)

    def overlay(self, shift: int) -> Overlay | None:
        """Lay the later block over the earlier. None if they cannot then differ by one square."""
        # The later block is moved back by the shift. It then covers all of the earlier block and
        # one cell more, which is the added square. So the earlier block lies in both rooms, and at
        # most one cell of the later core lies outside them.
        if shift < 0:
            later_room, later_core = self.later_room << -shift, self._later_core << -shift
            later_squares = self._later_squares << -shift
        else:
            # What is moved off the low end is too far from the earlier room to be in the block.
            later_room, later_core = self.later_room >> shift, self._later_core >> shift
            later_squares = self._later_squares >> shift
            if later_core << shift != self._later_core:
                return None
        masks, sizes, squares = self._masks, self._sizes, self._squares
        core, room = self._core, self.room & later_room
        added = later_core & ~room
        if added & (added - 1):
            return None
        while True:
            self._limit.check()
            later_core |= core
            if later_squares & ~later_core:
                later_core = masks.flood(later_core, later_squares)
            most, known = sizes.bit_length() - 1, core.bit_count()
            if later_core.bit_count() > most:
                # The later block has all its squares, so every copy is among them.
                room &= later_core
            if core & ~room or known > most:
                return None
            # The earlier block is connected, and each of its squares has a copy.
            room = masks.reach(1 << self.spot, core, room, most - known)
            added = later_core & ~room
            space = room.bit_count()
            # It is no larger than its room, no smaller than its core, and at most one square
            # smaller than the later core.
            sizes &= (2 << space) - (1 << min(space + 1, max(known, later_core.bit_count() - 1)))
            if not sizes or core & ~room or added & (added - 1):
                return None
            # A block takes in any square that it touches, so it keeps off those it cannot hold.
            foreign = squares & ~room
            # A block that is as large as its room fills it.
            grown = room if sizes == 1 << space else core
            if added:
                # The added square is known, so the blocks agree on every other cell.
                foreign |= later_squares & ~room & ~added
                grown |= later_core ^ added
            if grown != core and squares & ~grown:
                grown = masks.flood(grown, squares)
            barred = foreign and masks.spread(foreign) & room
            if not barred and grown == core:
                break
            core, room = grown, room & ~barred
        # The added square touches a copy, and there must be a cell left for it.
        later_room &= masks.spread(room)
        if added & ~later_room or later_room == core:
            return None
        if added:
            later_room = room | added
        if shift < 0:
            return sizes, core, room, later_core >> -shift, later_room >> -shift
        return sizes, core, room, later_core << shift, later_room << shift
