"""Two blocks of one arrow, and the places where one can lie on the other.

Each block holds a copy of the one before it, and so of every earlier one. If the later comes right
after the earlier, all but one of its squares slide back onto that one.
"""

from functools import cached_property
from typing import NamedTuple

from omino.core.bitboard import Cells, shifted
from omino.genres.evolomino.techniques.anchors import Anchor
from omino.genres.evolomino.techniques.board import SquareBoard
from omino.genres.evolomino.techniques.placement_claims import MOST_FIGURES
from omino.genres.evolomino.techniques.slides import shifts_into, shifts_nearly_into


class Place(NamedTuple):
    """One block slid onto the other, which is then the host."""

    shift: int
    given: Cells
    """The squares that this gives the host for certain."""
    is_too_large: bool
    """Whether the host then has more squares than it may."""


class Pair:
    def __init__(self, board: SquareBoard, earlier: Anchor, later: Anchor, steps: int) -> None:
        self.board = board
        self.earlier, self.later = earlier, later
        self.steps = steps
        """The most steps along the chain from one to the other."""

    @cached_property
    def forwards(self) -> list[Place] | None:
        """Where the earlier block's squares fit the later one's room. None if that is too many."""
        shape, host = self.earlier.core, self.later
        if (shifts := shifts_into(self.board.bits, shape, host.room, MOST_FIGURES)) is None:
            return None
        return [self._place(host, shift, shifted(shape, shift)) for shift in shifts]

    @cached_property
    def backwards(self) -> list[Place] | None:
        """Where all but one of the later block's squares fit the earlier one's room."""
        shape, host, bits = self.later.core, self.earlier, self.board.bits
        if self.steps > 1:
            return None
        if self.later.is_finished:
            onto = shifts_into(bits, host.core, shape, shape.bit_count()) or []
            shifts = [-on for on in onto if (shape & ~shifted(host.room, on)).bit_count() <= 1]
        elif (found := shifts_nearly_into(bits, shape, host.room, MOST_FIGURES)) is None:
            return None
        else:
            shifts = found
        if len(shifts) > MOST_FIGURES:
            return None
        # A square outside the room is the extra one. With none outside, any of them may be.
        kept = ((shift, shifted(shape, shift) & host.room) for shift in shifts)
        size = shape.bit_count()
        return [self._place(host, by, cells * (cells.bit_count() < size)) for by, cells in kept]

    @property
    def is_misfit(self) -> bool:
        return all_fail(self.forwards) or all_fail(self.backwards)

    def _place(self, host: Anchor, shift: int, given: Cells) -> Place:
        most = host.most
        is_too_large = bool(given and most.neighbours) and not self.board.can_join(
            host.core, given, host.free, most.size
        )
        return Place(shift, given, is_too_large)


def all_fail(places: list[Place] | None) -> bool:
    return places is not None and all(place.is_too_large for place in places)


def given_by_all(places: list[Place] | None) -> Cells:
    """The squares that the host has in each place that works, if one does."""
    cells = -1
    for place in places or ():
        if not place.is_too_large:
            cells &= place.given
    return max(cells, 0)
