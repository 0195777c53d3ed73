"""Telling where the copy of a block can lie: the neighbours, the room, and each place in turn."""

from dataclasses import replace
from typing import NamedTuple

from omino.core.bitboard import BitGrid, Cells, lowest, shifted
from omino.deduction.reason import (
    Claim,
    Ghost,
    LetteredObstacle,
    LetteredSubject,
    Obstacle,
    Result,
    Room,
)
from omino.genres.evolomino.techniques.argument import Argument
from omino.genres.evolomino.techniques.board import SquareBoard
from omino.genres.evolomino.techniques.outlook import Outlook
from omino.genres.evolomino.techniques.placements import Listing, Overlay, Placement
from omino.genres.evolomino.techniques.slides import closest_slides, slid, whole
from omino.genres.evolomino.techniques.spots import AFTER, UNBOUNDED, Partners, Spot

# So many cells of a room, or so many places that turn out too large, are one glance more.
CELLS_PER_GLANCE = 24
_TRIES_PER_GLANCE = 10
_MOST_PLACES = 30
# Of the places that only a size rules out, so many are drawn.
_MOST_OVERSIZED = 3
# The least costs: of naming several partners and concluding, of the opening, room and places for
# one of them, and of one whose size does not suit.
_LEAST_FOR_A_LIST = 1.5
_LEAST_FOR_A_PAIR = 2.25
_LEAST_FOR_SIZES_APART = 1


class Follows(Claim):
    later: LetteredSubject
    earlier: LetteredSubject

    @property
    def cost(self) -> float:
        return 0.75


class IfFollows(Follows):
    @property
    def cost(self) -> float:
        """Which case this is has to be kept in mind."""
        return 1.25


class WouldFollow(Follows):
    pass


class TooLargeToFollow(Claim):
    """The later block has at least `least` squares, and the earlier one at most `most`."""

    later: LetteredSubject
    earlier: LetteredSubject
    least: int
    most: int


class TooSmallToFollow(TooLargeToFollow):
    """The earlier block has at least `least` squares, and the later one at most `most`."""


class WalledRoom(Claim):
    block: LetteredSubject
    other: LetteredObstacle
    room: Room
    is_shut: bool
    """Whether the room is only the block itself, so that nothing is shaded."""

    @property
    def cost(self) -> float:
        return 0.5 + self.room.bit_count() / CELLS_PER_GLANCE


class SizedRoom(WalledRoom):
    size: int


class RoomByNeighbour(SizedRoom):
    other_size: int


class Places(Claim):
    """The earlier block's squares fit the later one's room in just so many places."""

    later: LetteredSubject
    earlier: LetteredSubject
    room: Room
    places: int
    tried: int

    @property
    def cost(self) -> float:
        return 0.5 + self.tried / _TRIES_PER_GLANCE


class BestTry(Claim):
    """Nothing fits, and no try leaves fewer squares outside the room than this one."""

    later: LetteredSubject
    earlier: LetteredSubject
    room: Room
    ghost: Ghost
    outside: Obstacle
    misses: int


class BestTryBack(BestTry):
    pass


class Oversized(Claim):
    """A try that fits the room, but not the most squares that the later block can have."""

    later: LetteredSubject
    earlier: LetteredSubject
    room: Room
    ghost: Ghost
    size: int


class OversizedBack(Oversized):
    pass


def _tries(bits: BitGrid, claim: Places, *, is_back: bool) -> tuple[Claim, ...]:
    """What to draw where there is no place: the tries that are too large, or else the best."""
    moved, target = (claim.later, claim.earlier) if is_back else (claim.earlier, claim.later)
    slides = closest_slides(bits, whole(moved), claim.room, whole(target))
    where = claim.later, claim.earlier, claim.room
    if not (fitting := [ghost for misses, ghost in slides if misses <= is_back]):
        misses, ghost = slides[0]
        return ((BestTryBack if is_back else BestTry)(*where, ghost, ghost & ~claim.room, misses),)
    if not isinstance(claim, SizedPlaces | SizedPlacesBack):
        return (claim,)
    kind = OversizedBack if is_back else Oversized
    return (*(kind(*where, ghost, claim.size) for ghost in fitting[:_MOST_OVERSIZED]), claim)


class NoPlace(Places):
    def in_detail(self, bits: BitGrid) -> tuple[Claim, ...]:
        return _tries(bits, self, is_back=False)


class SizedPlaces(Places):
    size: int


class NoSizedPlace(SizedPlaces):
    def in_detail(self, bits: BitGrid) -> tuple[Claim, ...]:
        return _tries(bits, self, is_back=False)


class PlacesBack(Places):
    """All but one of the later block's squares fit the earlier one's room in so many places."""

    @property
    def cost(self) -> float:
        return 1 + self.tried / _TRIES_PER_GLANCE


class NoPlaceBack(PlacesBack):
    def in_detail(self, bits: BitGrid) -> tuple[Claim, ...]:
        return _tries(bits, self, is_back=True)


class SizedPlacesBack(PlacesBack):
    size: int


class NoSizedPlaceBack(SizedPlacesBack):
    def in_detail(self, bits: BitGrid) -> tuple[Claim, ...]:
        return _tries(bits, self, is_back=True)


class EarlierRoom(Claim):
    """Where the earlier block could grow, if the later one has at most a size."""

    later: LetteredSubject
    earlier: LetteredSubject
    room: Room
    size: int

    @property
    def cost(self) -> float:
        """The places that use this room are charged for it."""
        return 0


class InPlace(Claim):
    """One of the places. The ghost is the earlier block shifted on, or the later shifted back."""

    number: int
    later: LetteredSubject
    earlier: LetteredSubject
    ghost: Ghost
    shift: tuple[int, ...]
    """Rows down and columns right, from the earlier block to its copy."""


class PlainPlace(InPlace):
    @property
    def cost(self) -> float:
        return 0.25


class CopyCovers(InPlace):
    cells: Result


class CopyOutside(InPlace):
    room: Room
    outside: Obstacle = 0

    def in_detail(self, bits: BitGrid) -> tuple[Claim, ...]:
        copy = slid(bits, whole(self.earlier), *self.shift)
        return (replace(self, outside=copy & ~self.room),)


class Outgrown(InPlace):
    """The room is all that the earlier block and its copy can both reach, which takes some work."""

    room: Room
    gain: int
    """How many of those cells the earlier block does not have yet."""

    @property
    def cost(self) -> float:
        return 1.25


class TwoExtra(Outgrown):
    extra: Obstacle


class TooFewShared(InPlace):
    room: Room
    gain: int
    size: int


class AllShared(TooFewShared):
    pass


class ExtraKnown(InPlace):
    room: Room
    extra: Obstacle
    cells: Result


class EarlierBarred(InPlace):
    room: Room
    cells: Result
    outside: Obstacle = 0
    """Where the copies of those cells would lie, if all are on the grid and outside the room."""
    is_off: bool = False
    """Whether all are off the grid."""

    def in_detail(self, bits: BitGrid) -> tuple[Claim, ...]:
        if not (copies := slid(bits, self.cells, *self.shift)):
            return (replace(self, is_off=True),)
        outside = copies & ~self.room
        is_all = outside.bit_count() == self.cells.bit_count()
        return (replace(self, outside=outside) if is_all else self,)


class LaterBarred(Outgrown):
    cells: Result


class Aim(NamedTuple):
    """What each placement that works is to show: that the block covers cells, or cannot."""

    covered: Cells = 0
    barred: Cells = 0
    shows_copies: bool = False
    """Whether the conclusion is read from the ghosts of the earlier block's copies."""


def most_places(budget: float) -> int:
    """More placements than this that work would cost more than a budget."""
    return int(min(budget - 1, _MOST_PLACES))


def is_too_long(spot: Spot, partners: Partners, budget: float, *, but_one: bool = False) -> bool:
    """Whether going through some partners surely costs more than a budget, whatever it shows."""
    if len(partners) == 1:
        return False
    cost = _LEAST_FOR_A_LIST - but_one * _LEAST_FOR_A_PAIR
    for side, other in partners:
        least, most = other.least.size - side, other.most.size - side
        may_suit = max(least, spot.least.size) <= min(most, spot.most.size)
        cost += _LEAST_FOR_A_PAIR if may_suit else _LEAST_FOR_SIZES_APART
        if cost > budget:
            return True
    return False


def tell_places(
    board: SquareBoard,
    outlook: Outlook,
    spot: Spot,
    partners: Partners,
    aim: Aim,
    budget: float,
    *,
    but: Spot | None = None,
) -> Argument:
    """Go through every placement of a block with each of its partners, `but` for one.

    It breaks off once it costs more than the budget. What it returns then is only fit to refuse.
    """
    argument = Argument(outlook.cells)
    is_plain = len(partners) == 1 and partners[0][1].drawn
    opening = IfFollows if not is_plain else Follows if spot.drawn else WouldFollow
    if not is_plain:
        argument.add(outlook.facts.neighbour_on(spot, partners))
    for side, partner in partners:
        if partner is not but and (left := budget - argument.cost_of_claims) >= 0:
            pair = _Pair(board, outlook, spot, side, partner, left)
            argument.extend(pair.told(opening, aim))
    return argument


class _Pair:
    def __init__(
        self,
        board: SquareBoard,
        outlook: Outlook,
        spot: Spot,
        side: int,
        partner: Spot,
        budget: float,
    ) -> None:
        self._budget = budget
        self._bits = board.bits
        self._facts = outlook.facts
        self._about_earlier = side == AFTER
        self._earlier, self._later = (spot, partner) if side == AFTER else (partner, spot)
        self._names = self._later.block, self._earlier.block
        self._overlay: Overlay = outlook.overlay(board, spot, side, partner)

    def told(self, opening: type[Follows], aim: Aim) -> Argument:
        overlay = self._overlay
        if overlay.least > overlay.most:
            return self._sizes_apart()
        listing = overlay.forwards
        best = self._through(opening, listing, aim, is_back=False)
        # Where the later block has more to go by, fewer places pass the test from its side.
        has_failures = len(overlay.possible(len(listing.shifts)) or ()) < len(listing.shifts)
        is_bounded = overlay.most < UNBOUNDED or self._earlier.counted
        if has_failures and is_bounded and overlay.later.bit_count() > 1 and not aim.shows_copies:
            back = self._through(opening, overlay.backwards, aim, is_back=True)
            return min(best, back, key=lambda one: (one.cost_of_claims > self._budget, one.cost))
        return best

    def _sizes_apart(self) -> Argument:
        argument, facts, earlier, later = Argument(), self._facts, self._earlier, self._later
        if later.least.size > earlier.most.size + 1:
            most = facts.at_most(argument, earlier, later.least.size - 2)
            least = facts.at_least(argument, later, most + 2)
            argument.add(TooLargeToFollow(*self._names, least, most))
        elif earlier.least.size >= later.most.size:
            most = facts.at_most(argument, later, earlier.least.size)
            least = facts.at_least(argument, earlier, most)
            argument.add(TooSmallToFollow(*self._names, least, most))
        else:
            facts.tell_no_size(argument, later if earlier.room else earlier)
        return argument

    def _through(
        self, opening: type[Follows], listing: Listing, aim: Aim, *, is_back: bool
    ) -> Argument:
        overlay = self._overlay
        argument = Argument(overlay.earlier | overlay.later_room)
        argument.add(opening(*self._names))
        self._tell_room(argument, listing, is_back)
        left = self._budget - argument.cost_of_claims
        first = len(argument.claims)
        for number, shift in enumerate(listing.shifts, 1):
            if left < 0:
                break
            argument.add(place := self._place(argument, number, shift, aim, is_back))
            left -= place.cost
        if not is_back and any(
            isinstance(one, TwoExtra | TooFewShared) for one in argument.claims[first:]
        ):
            room = EarlierRoom(*self._names, overlay.earlier_room, overlay.most)
            argument.claims.insert(first, room)
        return argument

    def _tell_room(self, argument: Argument, listing: Listing, is_back: bool) -> None:
        overlay, most, count = self._overlay, self._overlay.most, len(listing.shifts)
        spot, other = (self._earlier, self._later) if is_back else (self._later, self._earlier)
        room = overlay.earlier_room if is_back else overlay.later_room
        argument.seen |= room
        walled = spot.block, other.block, room, room == spot.core
        listed = *self._names, room, count, listing.tried
        if most == UNBOUNDED:
            kinds = (NoPlaceBack, PlacesBack) if is_back else (NoPlace, Places)
            argument.add(WalledRoom(*walled), kinds[count > 0](*listed))
            return
        size, other_size = (most - 1, most) if is_back else (most, most - 1)
        if self._cite_most(argument, most)[1] is spot:
            argument.add(SizedRoom(*walled, size))
        else:
            argument.add(RoomByNeighbour(*walled, size, other_size))
        sized = (NoSizedPlaceBack, SizedPlacesBack) if is_back else (NoSizedPlace, SizedPlaces)
        argument.add(sized[count > 0](*listed, most))

    def _place(
        self, argument: Argument, number: int, shift: int, aim: Aim, is_back: bool
    ) -> InPlace:
        overlay, bits = self._overlay, self._bits
        start = shifted(overlay.later, -shift) & bits.all if is_back else overlay.earlier
        ghost = start if is_back else shifted(start, shift)
        source, target = bits.first(start), bits.first(shifted(lowest(start), shift))
        down, across = target.row - source.row, target.col - source.col
        where = number, *self._names, ghost, (down, across)
        is_on_grid = 0 <= bits.first(overlay.earlier).col + across < bits.grid.width
        one = overlay.placement(shift) if is_on_grid else None
        if one is None or one.copy.bit_count() < overlay.earlier.bit_count():
            return CopyOutside(*where, overlay.later_room)
        shared = one.earlier_may | shifted(one.earlier_may, shift)
        if one.is_possible and aim.covered & ~one.copy == 0 and not aim.barred:
            if not (is_back and aim.covered):
                return PlainPlace(*where)
            return CopyCovers(number, *self._names, ghost | one.copy, (down, across), aim.covered)
        argument.seen |= one.earlier_may
        return self._subtler(argument, where, one, shared, aim)

    def _subtler(
        self,
        argument: Argument,
        where: tuple[int, Cells, Cells, Cells, tuple[int, int]],
        one: Placement,
        shared: Cells,
        aim: Aim,
    ) -> InPlace:
        """What a place comes to, once the cells that the earlier block could gain are weighed."""
        size = one.earlier_may.bit_count()
        gain = size - one.copy.bit_count()
        if not one.later_may:
            return TwoExtra(*where, shared, gain, one.extra)
        if one.spare < 0:
            return TooFewShared(*where, shared, gain, self._cite_least(argument, size + 2) - 1)
        if aim.barred and self._about_earlier:
            return EarlierBarred(*where, self._overlay.later_room, aim.barred)
        if aim.barred:
            return LaterBarred(*where, shared, gain, aim.barred)
        if self._about_earlier and not aim.covered & ~one.matched:
            return ExtraKnown(*where, shared, one.extra, aim.covered)
        return AllShared(*where, shared, gain, self._cite_least(argument, size + 1) - 1)

    def _cite_most(self, argument: Argument, size: int) -> tuple[int, Spot]:
        """Bound the later block by the cheaper fact. Returns the bound, and whose fact it is."""
        ways = []
        for spot, less in ((self._later, 0), (self._earlier, 1)):
            if spot.most.size <= size - less:
                most = self._facts.at_most(way := Argument(), spot, size - less) + less
                ways.append((way, most, spot))
        way, most, spot = min(ways, key=lambda one: one[0].cost)
        argument.extend(way)
        return most, spot

    def _cite_least(self, argument: Argument, size: int) -> int:
        ways = []
        for spot, less in ((self._earlier, 1), (self._later, 0)):
            if spot.least.size >= size - less:
                least = self._facts.at_least(way := Argument(), spot, size - less) + less
                ways.append((way, least))
        way, least = min(ways, key=lambda one: one[0].cost)
        argument.extend(way)
        return least
