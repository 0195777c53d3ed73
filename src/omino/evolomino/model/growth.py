"""The shifts by which one block can grow into the next."""

from typing import NamedTuple

from omino.engine.limit import Limit
from omino.evolomino.model.masks import Frame, Mask, moved, spots


class Bounds(NamedTuple):
    """What is known of the block on one arrow cell, should that cell hold a square."""

    spot: int
    core: Mask  # The block covers all of these cells,
    room: Mask  # and none but these.
    squares: Mask  # The cells of the room that hold a square, of this block or of another.


class Overlay(NamedTuple):
    """The cores and rooms of two blocks under one shift, all drawn over the earlier block."""

    core: Mask
    room: Mask
    later_core: Mask
    later_room: Mask


class Growth(NamedTuple):
    """The shifts that may lead from one block to the next, and what they leave of each."""

    shifts: list[int]
    earlier_core: Mask
    earlier_room: Mask
    later_core: Mask
    later_room: Mask


def growth(
    frame: Frame, earlier: Bounds, later: Bounds, shifts: list[int] | None, limit: Limit
) -> Growth:
    """Keep the shifts that may still work. With no list yet, start from all of them."""
    if shifts is None:
        shifts = _first_shifts(frame, earlier, later, limit)
    kept = []
    earlier_core = later_core = -1
    earlier_room = later_room = 0
    for shift in shifts:
        limit.check()
        if both := overlay(frame, earlier, later, shift):
            kept.append(shift)
            earlier_core &= both.core
            earlier_room |= both.room
            later_core &= moved(both.later_core, shift)
            later_room |= moved(both.later_room, shift)
    return Growth(kept, earlier_core, earlier_room, later_core, later_room)


def overlay(frame: Frame, earlier: Bounds, later: Bounds, shift: int) -> Overlay | None:
    """Lay the later block over the earlier one. None if they cannot then differ by one square."""
    later_room = moved(later.room, -shift)
    later_core = moved(later.core, -shift)
    core, room = earlier.core, earlier.room & later_room
    # A core cell that is shifted off the mask's end is lost here. That only weakens the test.
    later_squares = moved(later.squares, -shift)
    while True:
        if core & ~room:
            return None
        # The earlier block is connected, and each of its squares has a copy.
        room = frame.flood(1 << earlier.spot, room)
        later_core = frame.flood(later_core | core, later_squares)
        added = later_core & ~room
        if core & ~room or added & (added - 1):
            return None
        # A block takes in any square that it touches, so it keeps off those that it cannot hold.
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
    return Overlay(core, room, later_core, room | added if added else later_room)


def _first_shifts(frame: Frame, earlier: Bounds, later: Bounds, limit: Limit) -> list[int]:
    """Every shift under which both rooms hold a path between the two arrow cells."""
    # A shift is named by the cell where the copy of the earlier arrow cell lands.
    landings = later.room
    for spot in spots(earlier.core):
        landings &= moved(later.room, earlier.spot - spot)
    # Walk the earlier room under all shifts at once, each until its copy leaves the later room.
    reached = {earlier.spot: landings}
    front = dict(reached)
    goal = frame.spread(1 << later.spot)
    room = set(spots(earlier.room))
    met = 0
    while front:
        ahead: dict[int, Mask] = {}
        for spot, walking in front.items():
            limit.check()
            # The later arrow cell is a copied square, or else the added one and beside a copy.
            met |= walking & moved(goal, earlier.spot - spot)
            walking &= ~met
            for step in frame.steps if walking else ():
                near = spot + step
                if near in room:
                    seen = reached.get(near, 0)
                    if fresh := walking & ~seen & moved(later.room, earlier.spot - near):
                        reached[near] = seen | fresh
                        ahead[near] = ahead.get(near, 0) | fresh
        front = ahead
    return [landing - earlier.spot for landing in spots(met)]
