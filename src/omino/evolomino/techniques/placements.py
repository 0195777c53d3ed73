"""Where one block can lie inside the next: the shifts between two spots."""

from typing import NamedTuple

from omino.bitboard import Cells, each, index_of, lowest, shifted
from omino.evolomino.techniques.board import SquareBoard
from omino.evolomino.techniques.spots import AFTER, Spot

# Past these, a person would not go through the cases.
_MOST_SHIFTS = 40
MOST_PLACEMENTS = 6


class Extent(NamedTuple):
    """The cells that a block must cover, and all that it may."""

    must: Cells
    may: Cells


class Placement(NamedTuple):
    """One shift of a block into the next, and what it leaves for each of the two."""

    shift: int
    earlier: Extent
    later: Extent


class Option(NamedTuple):
    """A placement as one of its spots sees it."""

    side: int
    partner: Spot
    shift: int
    extent: Extent


def placements(board: SquareBoard, earlier: Spot, later: Spot) -> list[Placement] | None:
    """Every shift that might lead from one block to the next, or None if there are many."""
    least = max(earlier.least.size, later.least.size - 1)
    most = min(earlier.most.size, later.most.size - 1)
    if least > most:
        return []
    landings = board.frame.shifts_into(earlier.core, later.room)
    if landings.bit_count() > _MOST_SHIFTS:
        return None
    start = index_of(lowest(earlier.core))
    found = []
    for landing in each(landings):
        placement = _placement(board, earlier, later, index_of(landing) - start, least, most)
        if placement:
            found.append(placement)
    return found


def _placement(
    board: SquareBoard, earlier: Spot, later: Spot, shift: int, least: int, most: int
) -> Placement | None:
    frame = board.frame
    # The earlier block lies in its own room and, once shifted, in the later block's room.
    shared = earlier.room & shifted(later.room, -shift)
    must = earlier.core
    while True:
        may = frame.flood(must, shared, most - must.bit_count())
        copy = shifted(may, shift)
        later_must = board.joined(later.core | shifted(must, shift))
        # The later block has one square that the copy lacks, and that one touches the copy.
        added = later_must & ~copy
        if (
            added & added - 1
            or added & ~(later.room & frame.grow(copy))
            or may.bit_count() < least
            or later_must.bit_count() > most + 1
            or frame.grow(must) & later_must
        ):
            return None
        if not added:
            later_may = frame.grow(copy) & later.room
            return Placement(shift, Extent(must, may), Extent(later_must, later_may))
        # With the added square known, all the others are copies.
        wider = board.joined(must | shifted(later_must & ~added, -shift))
        if wider == must:
            return Placement(shift, Extent(must, may), Extent(later_must, copy | added))
        if wider & ~may or wider.bit_count() > most:
            return None
        must = wider


def option(side: int, partner: Spot, placement: Placement) -> Option:
    extent = placement.earlier if side == AFTER else placement.later
    return Option(side, partner, placement.shift, extent)
