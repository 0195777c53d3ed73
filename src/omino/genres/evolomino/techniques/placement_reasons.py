"""Building the reason that goes through each place where the copy of a block can lie."""

from typing import NamedTuple

from omino.core.bitboard import Cells, lowest, shifted
from omino.genres.evolomino.techniques.anchors import AFTER, UNBOUNDED, Anchor, Partners
from omino.genres.evolomino.techniques.argument import Argument
from omino.genres.evolomino.techniques.board import SquareBoard
from omino.genres.evolomino.techniques.outlook import Outlook
from omino.genres.evolomino.techniques.placement_claims import (
    AllShared,
    CopyCovers,
    CopyOutside,
    EarlierBarred,
    EarlierRoom,
    ExtraKnown,
    Follows,
    IfFollows,
    InPlace,
    LaterBarred,
    NoPlace,
    NoPlaceBack,
    NoSizedPlace,
    NoSizedPlaceBack,
    Places,
    PlacesBack,
    PlainPlace,
    RoomByNeighbour,
    SizedPlaces,
    SizedPlacesBack,
    SizedRoom,
    TooFewShared,
    TooLargeToFollow,
    TooSmallToFollow,
    TwoExtra,
    WalledRoom,
    WouldFollow,
)
from omino.genres.evolomino.techniques.placements import Listing, Overlay, Placement

_MOST_PLACES = 30
# These are lower bounds on what the parts of a reason cost. A list is the naming of several
# partners and the conclusion. A pair is the opening, the room and the places for one partner. Sizes
# apart is a partner that is dismissed by its size alone.
_LEAST_FOR_A_LIST = 1.5
_LEAST_FOR_A_PAIR = 2.25
_LEAST_FOR_SIZES_APART = 1


class Aim(NamedTuple):
    """What each placement that works is to show: that the block covers cells, or cannot."""

    covered: Cells = 0
    barred: Cells = 0
    shows_copies: bool = False
    """Whether the conclusion is read from the ghosts of the earlier block's copies."""


def most_places(budget: float) -> int:
    """The most working placements that a reason can go through within a budget."""
    return int(min(budget - 1, _MOST_PLACES))


def is_too_long(
    anchor: Anchor, partners: Partners, budget: float, *, but_one: bool = False
) -> bool:
    """Whether going through some partners surely costs more than a budget, whatever it shows."""
    if len(partners) == 1:
        return False
    cost = _LEAST_FOR_A_LIST - but_one * _LEAST_FOR_A_PAIR
    for side, other in partners:
        least, most = other.least.size - side, other.most.size - side
        may_suit = max(least, anchor.least.size) <= min(most, anchor.most.size)
        cost += _LEAST_FOR_A_PAIR if may_suit else _LEAST_FOR_SIZES_APART
        if cost > budget:
            return True
    return False


def tell_places(
    board: SquareBoard,
    outlook: Outlook,
    anchor: Anchor,
    partners: Partners,
    aim: Aim,
    budget: float,
    *,
    but: Anchor | None = None,
) -> Argument:
    """Go through every placement of a block with each of its partners, `but` for one.

    It stops early once it costs more than the budget. The argument is then incomplete, and the
    caller must refuse it for its cost.
    """
    argument = Argument(outlook.cells)
    is_plain = len(partners) == 1 and partners[0][1].drawn
    opening = IfFollows if not is_plain else Follows if anchor.drawn else WouldFollow
    if not is_plain:
        argument.add(outlook.facts.neighbour_on(anchor, partners))
    for side, partner in partners:
        if partner is not but and (left := budget - argument.cost_of_claims) >= 0:
            pair = _Pair(board, outlook, anchor, side, partner, left)
            argument.extend(pair.told(opening, aim))
    return argument


class _Pair:
    def __init__(
        self,
        board: SquareBoard,
        outlook: Outlook,
        anchor: Anchor,
        side: int,
        partner: Anchor,
        budget: float,
    ) -> None:
        self._budget = budget
        self._bits = board.bits
        self._facts = outlook.facts
        self._about_earlier = side == AFTER
        self._earlier, self._later = (anchor, partner) if side == AFTER else (partner, anchor)
        self._names = self._later.block, self._earlier.block
        self._overlay: Overlay = outlook.overlay(board, anchor, side, partner)

    def told(self, opening: type[Follows], aim: Aim) -> Argument:
        overlay = self._overlay
        if overlay.least > overlay.most:
            return self._sizes_apart()
        listing = overlay.forwards
        best = self._through(opening, listing, aim, is_back=False)
        # Sliding the later block back may leave fewer places to go through, so that direction is
        # tried too, and the cheaper reason is kept.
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
        anchor, other = (self._earlier, self._later) if is_back else (self._later, self._earlier)
        room = overlay.earlier_room if is_back else overlay.later_room
        argument.seen |= room
        walled = anchor.block, other.block, room, room == anchor.core
        listed = *self._names, room, count, listing.tried
        if most == UNBOUNDED:
            kinds = (NoPlaceBack, PlacesBack) if is_back else (NoPlace, Places)
            argument.add(WalledRoom(*walled), kinds[count > 0](*listed))
            return
        size, other_size = (most - 1, most) if is_back else (most, most - 1)
        if self._cite_most(argument, most)[1] is anchor:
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
        """The claim that ends one place, given the cells that the earlier block could gain."""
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

    def _cite_most(self, argument: Argument, size: int) -> tuple[int, Anchor]:
        """Bound the later block by the cheaper fact. Returns the bound, and whose fact it is."""
        ways = []
        for anchor, less in ((self._later, 0), (self._earlier, 1)):
            if anchor.most.size <= size - less:
                most = self._facts.at_most(way := Argument(), anchor, size - less) + less
                ways.append((way, most, anchor))
        way, most, anchor = min(ways, key=lambda one: one[0].cost)
        argument.extend(way)
        return most, anchor

    def _cite_least(self, argument: Argument, size: int) -> int:
        ways = []
        for anchor, less in ((self._earlier, 1), (self._later, 0)):
            if anchor.least.size >= size - less:
                least = self._facts.at_least(way := Argument(), anchor, size - less) + less
                ways.append((way, least))
        way, least = min(ways, key=lambda one: one[0].cost)
        argument.extend(way)
        return least
