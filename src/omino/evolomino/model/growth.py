"""The shifts by which one block can grow into the next."""

from typing import NamedTuple

from omino.engine.limit import Limit
from omino.evolomino.model.blocks import Bounds
from omino.evolomino.model.masks import Frame, Mask, moved, spots


class Overlay(NamedTuple):
    """What a shift, or any of several, leaves of the cores and rooms of two blocks."""

    core: Mask
    room: Mask
    later_core: Mask
    later_room: Mask


class Pair:
    """Two blocks that may follow each other. Its spots and masks are all counted from `base`."""

    def __init__(self, frame: Frame, earlier: Bounds, later: Bounds, limit: Limit) -> None:
        self._frame = frame
        self._limit = limit
        self.base = base = frame.base(earlier.room | later.room)
        self.earlier, self.later = (
            Bounds(spot - base, core >> base, room >> base, squares >> base)
            for spot, core, room, squares in (earlier, later)
        )

    def shifts(self, reach: int | None) -> list[int]:
        """Every shift under which both rooms hold a path between the two arrow cells.

        A `reach` keeps only those that land the earlier one within so many steps of the later.
        """
        frame, earlier, later = self._frame, self.earlier, self.later
        landings = later.room if reach is None else frame.near(1 << later.spot, later.room, reach)
        for spot in spots(earlier.core):
            landings &= moved(later.room, earlier.spot - spot)
        # Walk the earlier room under all shifts at once, each until its copy leaves the later room.
        reached = {earlier.spot: landings}
        front = dict(reached)
        goal = frame.spread(1 << later.spot)
        met = 0
        while front:
            # The later arrow cell is a copied square, or else the added one and beside a copy.
            for spot, walking in front.items():
                met |= walking & moved(goal, earlier.spot - spot)
            behind, front = front, {}
            for spot, walking in behind.items():
                self._limit.check()
                walking &= ~met
                for step in frame.steps if walking else ():
                    near = spot + step
                    if earlier.room >> near & 1:
                        seen = reached.get(near, 0)
                        if fresh := walking & ~seen & moved(later.room, earlier.spot - near):
                            reached[near] = seen | fresh
                            front[near] = front.get(near, 0) | fresh
        return spots(met, -earlier.spot)

    def sift(self, shifts: list[int]) -> tuple[list[int], Overlay]:
        """The shifts that may still work, and what they leave of the blocks."""
        kept = []
        core = later_core = -1
        room = later_room = 0
        for shift in shifts:
            if left := self.overlay(shift):
                kept.append(shift)
                core &= left.core
                room |= left.room
                later_core &= left.later_core
                later_room |= left.later_room
        return kept, Overlay(core, room, later_core, later_room)

    def overlay(self, shift: int) -> Overlay | None:
        """Lay the later block over the earlier. None if they cannot then differ by one square."""
        frame, earlier, later = self._frame, self.earlier, self.later
        # What is moved off the masks' low end is too far from the earlier room to be in the block.
        later_room = moved(later.room, -shift)
        later_core = moved(later.core, -shift)
        later_squares = moved(later.squares, -shift)
        core, room = earlier.core, earlier.room & later_room
        while True:
            self._limit.check()
            if core & ~room:
                return None
            # The earlier block is connected, and each of its squares has a copy.
            room = frame.flood(1 << earlier.spot, room)
            later_core = frame.flood(later_core | core, later_squares)
            added = later_core & ~room
            if core & ~room or added & (added - 1):
                return None
            # A block takes in any square that it touches, so it keeps off those it cannot hold.
            foreign = earlier.squares & ~room
            grown = core
            if added:
                # The added square is known, so the blocks agree on every other cell.
                foreign |= later_squares & ~room & ~added
                grown = frame.flood(core | later_core & ~added, earlier.squares)
            shunned = frame.spread(foreign) & room
            if not shunned and grown == core:
                break
            core, room = grown, room & ~shunned
        later_room &= frame.spread(room)
        if added & ~later_room or later_room == core:
            return None
        if added:
            later_room = room | added
        return Overlay(core, room, moved(later_core, shift), moved(later_room, shift))
