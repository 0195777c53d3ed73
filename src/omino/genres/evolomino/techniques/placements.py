"""Where a copy of one block can lie inside the next."""

from functools import cached_property
from typing import NamedTuple

from omino.core.bitboard import Cells, each, index_of, lowest, shifted
from omino.genres.evolomino.techniques.anchors import UNBOUNDED, Anchor
from omino.genres.evolomino.techniques.board import SquareBoard

# Nobody would go through more shifts than this, so such an overlay gives no step.
_MOST_SHIFTS = 80
_OVERLAYS_KEPT = 2000


class Placement(NamedTuple):
    """What follows if the later block holds the earlier one's copy at one shift."""

    shift: int
    copy: Cells
    """The earlier block's squares, shifted."""
    earlier_may: Cells
    """The cells that the earlier block can reach without its copy leaving the later one's room."""
    extra: Cells
    """The later block's squares that the copy cannot grow to cover."""
    later_squares: Cells
    later_may: Cells
    """The cells that the later block may cover. None, if the shift leaves two extra squares."""
    spare: int
    """How many cells of `earlier_may` the earlier block can do without."""

    @property
    def is_possible(self) -> bool:
        return bool(self.later_may) and self.spare >= 0

    @property
    def matched(self) -> Cells:
        """Once the extra square is known, the earlier block has a match for every other."""
        return shifted(self.later_squares ^ self.extra, -self.shift) if self.extra else 0

    @property
    def earlier_must(self) -> Cells:
        return self.matched if self.spare else self.earlier_may

    @property
    def later_must(self) -> Cells:
        return self.copy if self.spare else shifted(self.earlier_may, self.shift)


class Listing(NamedTuple):
    """The shifts that pass a plain test, and how many a reader must try to find them."""

    shifts: list[int]
    tried: int


class Overlay:
    """Two blocks taken as neighbours in a chain. Shifts are tried as they are needed."""

    def __init__(
        self, board: SquareBoard, earlier: Anchor, later: Anchor, least: int, most: int
    ) -> None:
        self._bits, self._squares = board.bits, board.squares
        self.earlier, self.later = earlier.core, later.core
        self.least, self.most = least, most
        """The sizes that the later block can have."""
        self._found: list[Placement] = []
        self.earlier_room = self.later_room = self._landings = 0
        if least <= most:
            self.earlier_room = self._room(earlier, later, most - 1)
            self.later_room = self._room(later, earlier, most)
            self._landings = board.bits.shifts_into(earlier.core, self.later_room)

    def possible(self, count: int) -> list[Placement] | None:
        """The placements that work, or None if they are more than a count or too many to try."""
        found, landings = self._found, self._landings
        if landings and len(found) <= count:
            if landings.bit_count() > _MOST_SHIFTS:
                return None
            start = lowest(self.earlier).bit_length()
            while landings and len(found) <= count:
                landing = landings & -landings
                landings ^= landing
                shift = landing.bit_length() - start
                extra = self.later & ~shifted(self.earlier_room, shift)
                if not extra & extra - 1 and (one := self.placement(shift)) and one.is_possible:
                    found.append(one)
            self._landings = landings
        return found if len(found) <= count else None

    def placement(self, shift: int) -> Placement | None:
        """None if the copy does not fit the later block's room and size."""
        # One of the two is 0, so that `<< on >> back` shifts either way with no test of the sign.
        on, back = (shift, 0) if shift > 0 else (0, -shift)
        copy = self.earlier << on >> back
        if not (squares := self._with_copy(copy)):
            return None
        flood = self._bits.flood
        reach = flood(squares, self.later_room, self.most - squares.bit_count())
        steps = self.most - 1 - copy.bit_count()
        may = flood(self.earlier, self.earlier_room & reach << back >> on, steps)
        # The later block has just one square that the whole copy lacks, and that one touches it.
        image = may << on >> back
        extra, later_may = squares & ~image, self._bits.grow(image) & reach
        if extra:
            later_may = 0 if extra & extra - 1 or extra & ~later_may else image | extra
        spare = may.bit_count() - self.least + 1
        return Placement(shift, copy, may, extra, squares, later_may, spare)

    @cached_property
    def forwards(self) -> Listing:
        """Where the earlier block's squares fit the later one's room and size."""
        start = index_of(lowest(self.earlier))
        landings = self._bits.shifts_into(self.earlier, self.later_room)
        shifts = [index_of(landing) - start for landing in each(landings)]
        fitting = [shift for shift in shifts if self._with_copy(shifted(self.earlier, shift))]
        return Listing(fitting, len(shifts))

    @cached_property
    def backwards(self) -> Listing:
        """Where all but one of the later block's squares fit the earlier one's room and size."""
        bits, later, size = self._bits, self.later, self.later.bit_count()
        first = lowest(later)
        shifts = {
            index_of(square) - index_of(landing)
            for square in (first, lowest(later ^ first))
            for landing in each(self.earlier_room)
        }
        fitting, tried = [], 0
        for shift in sorted(shifts, reverse=True):
            ghost = shifted(later, -shift) & bits.all
            # A ghost in two pieces has wrapped round the side of the grid.
            if (ghost & self.earlier_room).bit_count() < size - 1 or (
                bits.flood(lowest(ghost), ghost) != ghost
            ):
                continue
            tried += 1
            spare = self.most - size - (self.earlier & ~ghost).bit_count()
            if spare >= 0 and bits.flood(ghost, bits.all, spare + 1) & self.earlier:
                fitting.append(shift)
        return Listing(fitting, tried)

    def _room(self, anchor: Anchor, other: Anchor, most: int) -> Cells:
        free = anchor.free & ~self._bits.grow(other.core)
        return self._bits.flood(anchor.core, free, most - anchor.core.bit_count())

    def _with_copy(self, copy: Cells) -> Cells:
        """The later block's squares with a copy, or none if they cannot join within its size."""
        if copy & ~self.later_room:
            return 0
        flood = self._bits.flood
        squares = flood(self.later | copy, self._squares)
        spare = self.most - squares.bit_count()
        if spare < 0 or squares & ~self.later_room:
            return 0
        if copy & self.later:
            return squares
        is_joined = flood(self.later, self.later_room, spare + 1) & flood(copy, self._squares)
        return squares if is_joined else 0


# Recent overlays, each under all the values that it was worked out from.
RecentOverlays = dict[tuple[int, ...], Overlay]


def overlay_of(
    board: SquareBoard, recent: RecentOverlays, earlier: Anchor, later: Anchor
) -> Overlay:
    """A step leaves most of a chain as it was, so recent overlays are kept for reuse."""
    least = max(earlier.least.size + 1, later.least.size)
    most = min(earlier.most.size + 1, later.most.size)
    if least <= most and 0 < later.counted.bit_count() <= most:
        # The walls already keep the later block within this size, so no size fact need be cited.
        most = UNBOUNDED
    grow = board.bits.grow
    # The key holds all that the overlay depends on, so equal keys give equal overlays.
    near = grow(earlier.room | earlier.counted) if earlier.room else -1
    beyond = grow(later.room) if later.room else -1
    key = (
        earlier.core,
        earlier.free & near,
        later.core,
        later.free & beyond,
        least,
        most,
        board.squares & beyond,
    )
    if (overlay := recent.get(key)) is None:
        if len(recent) >= _OVERLAYS_KEPT:
            recent.clear()
        overlay = recent[key] = Overlay(board, earlier, later, least, most)
    return overlay
