"""Turning the bounds that a deduction uses into facts, each by a short argument."""

from omino.core.bitboard import Cells, union
from omino.deduction.reason import Claim, Fact, LetteredSubject, Room
from omino.genres.evolomino.techniques.argument import Argument
from omino.genres.evolomino.techniques.spots import AFTER, BEFORE, Bound, Partners, Spot

_TECHNIQUE_ID = "size-bounds"


class RoomFor(Claim):
    block: LetteredSubject
    room: Room
    size: int


class NoSize(Claim):
    block: LetteredSubject
    least: int
    most: int


class Run(Claim):
    """A bound that passes from another block, which is so many `steps` away along the chain."""

    block: LetteredSubject
    other: LetteredSubject
    between: Room
    steps: int
    size: int


class AtMostNext(Run):
    pass


class AtMostAfter(Run):
    pass


class AtMostBefore(Run):
    pass


class AtMostFarBefore(Run):
    pass


class AtLeastJustBefore(Run):
    pass


class AtLeastBefore(Run):
    pass


class AtLeastAfter(Run):
    pass


class AtLeastFarAfter(Run):
    pass


# By whether the bound is an upper one, the side of the other block, and whether it is one step off.
_RUNS: dict[tuple[bool, int, bool], type[Run]] = {
    (True, BEFORE, True): AtMostNext,
    (True, BEFORE, False): AtMostAfter,
    (True, AFTER, True): AtMostBefore,
    (True, AFTER, False): AtMostFarBefore,
    (False, AFTER, True): AtLeastJustBefore,
    (False, AFTER, False): AtLeastBefore,
    (False, BEFORE, True): AtLeastAfter,
    (False, BEFORE, False): AtLeastFarAfter,
}


class NeighbourOn(Claim):
    """A block has a neighbour in its chain on one of these arrow cells."""

    block: LetteredSubject
    cells: Room


class PreviousOn(NeighbourOn):
    pass


class NextOn(NeighbourOn):
    pass


class OnlyAfter(NeighbourOn):
    pass


class OnlyBefore(NeighbourOn):
    pass


class AtMostEitherWay(Claim):
    block: LetteredSubject
    cells: Room
    joined: Room
    """The squares that blocks on those cells have for certain."""
    size: int
    theirs: int
    """The bound that holds for all of them, or 0 if they are not all on one side."""


class AtLeastEitherWay(AtMostEitherWay):
    pass


class SizeFacts:
    """The facts of one arrow.

    Each block is exactly one square larger than the one before it. So two blocks differ in size by
    the number of steps between them, and a bound on one is a bound on the other. The steps are
    more than the blocks drawn in between, and at most one more than the blocks that fit there.
    """

    def __init__(self, arrow: list[Cells], spots: list[Spot]) -> None:
        self._spots = spots
        self._arrow = arrow
        self._facts: dict[tuple[Bound, int], Fact | None] = {}
        self._rooms: dict[Fact, Cells] = {}
        """The counted rooms that each fact rests on, directly or not."""

    def at_most(self, argument: Argument, spot: Spot, size: int) -> int:
        """Cite that a block has at most a size. Returns the bound cited, which may be tighter."""
        return self._cite(argument, spot, self._fact(spot, spot.most, size, is_upper=True))

    def at_least(self, argument: Argument, spot: Spot, size: int) -> int:
        """The same for a lower bound. Squares that are there to be counted need no fact."""
        return self._cite(argument, spot, self._fact(spot, spot.least, size, is_upper=False))

    def tell_no_size(self, argument: Argument, spot: Spot) -> None:
        """Say that a block's bounds cross, which they are known to."""
        most = self.at_most(argument, spot, spot.least.size - 1)
        argument.add(NoSize(spot.block, self.at_least(argument, spot, most + 1), most))

    def neighbour_on(self, spot: Spot, partners: Partners) -> NeighbourOn:
        place = self._spots.index(spot)
        kind = NeighbourOn
        if partners[-1][0] == BEFORE and any(other.drawn for other in self._spots[:place]):
            kind = PreviousOn
        elif any(other.drawn for other in self._spots[place + 1 :]):
            kind = NextOn
        elif (side := partners[0][0]) == partners[-1][0]:
            kind = OnlyAfter if side == BEFORE else OnlyBefore
        return kind(spot.block, union(other.cell for _, other in partners))

    def _cite(self, argument: Argument, spot: Spot, fact: Fact | None) -> int:
        argument.seen |= spot.core | sum(self._arrow)
        if fact is None:
            return spot.core.bit_count()
        argument.facts.append(fact)
        argument.seen |= self._rooms[fact]
        return fact.size

    def _fact(self, spot: Spot, bound: Bound, size: int, *, is_upper: bool) -> Fact | None:
        """A fact that is as tight as a size. The bound is known to be."""
        if (bound, size) not in self._facts:
            if not is_upper and spot.core.bit_count() >= size:
                fact = None
            elif is_upper and 0 < spot.counted.bit_count() <= size:
                fact = self._room_for(spot)
            else:
                fact = self._by_one_run(spot, size, is_upper) or self._by_neighbours(
                    spot, bound, size, is_upper
                )
            self._facts[bound, size] = fact
        return self._facts[bound, size]

    def _room_for(self, spot: Spot) -> Fact:
        size = spot.counted.bit_count()
        reason = (RoomFor(spot.block, spot.counted, size),)
        fact = Fact(_TECHNIQUE_ID, spot.cell, size, True, reason)
        self._rooms[fact] = spot.counted
        return fact

    def _by_one_run(self, spot: Spot, size: int, is_upper: bool) -> Fact | None:
        """From the room or the squares of the nearest drawn block that is enough."""
        spots = self._spots
        here = spots.index(spot)
        for there in sorted(range(len(spots)), key=lambda there: abs(there - here))[1:]:
            other = spots[there]
            if other.drawn and (known := (other.counted if is_upper else other.core).bit_count()):
                side = AFTER if there > here else BEFORE
                steps, _ = self._steps(spot, other, side, is_upper)
                result = known - side * steps
                if result <= size if is_upper else result >= size:
                    cited = self._room_for(other) if is_upper else None
                    return self._run(spot, other, side, cited, size, is_upper)
        return None

    def _steps(self, spot: Spot, other: Spot, side: int, is_upper: bool) -> tuple[int, Cells]:
        """The steps to another block that make a bound weakest, and the cells that show them."""
        first, last = (spot, other) if side == AFTER else (other, spot)
        between = self._spots[self._spots.index(first) + 1 : self._spots.index(last)]
        if (side == AFTER) == is_upper:
            drawn = [one.cell for one in between if one.drawn]
            return 1 + len(drawn), sum(drawn)
        # Two blocks never stand side by side, and to take each as early as it can be fits the most.
        along = self._arrow.index
        latest, end, fitted = along(first.cell), along(last.cell), []
        for one in between:
            if latest + 1 < (place := along(one.cell)) < end - 1:
                latest = place
                fitted.append(one.cell)
        return 1 + len(fitted), sum(fitted)

    def _run(
        self, spot: Spot, other: Spot, side: int, cited: Fact | None, wanted: int, is_upper: bool
    ) -> Fact:
        steps, between = self._steps(spot, other, side, is_upper)
        size = (cited.size if cited else other.core.bit_count()) - side * steps
        if is_upper:
            # A size below 0 reads oddly, and is seldom needed.
            size = max(size, min(wanted, 0))
        claim = _RUNS[is_upper, side, steps == 1](spot.block, other.block, between, steps, size)
        return self._made(spot, size, is_upper, (claim,), [cited])

    def _by_neighbours(self, spot: Spot, bound: Bound, size: int, is_upper: bool) -> Fact:
        """From the bounds of all that could be the block's neighbour, as the bound was found."""
        spot_on = {one.cell: one for one in self._spots}
        partners = [(side, spot_on[other.cell]) for side, other in bound.neighbours]
        cited, sizes = [], []
        for (side, other), (_, its_bound) in zip(partners, bound.neighbours, strict=True):
            if other.drawn and (len(partners) == 1 or (side == AFTER) == is_upper):
                # Blocks in between would only make this bound tighter.
                fact = self._fact(other, its_bound, size + side, is_upper=is_upper)
                if len(partners) > 1 or self._steps(spot, other, side, is_upper)[0] == 1:
                    return self._run(spot, other, side, fact, size, is_upper)
        for (side, other), (_, its_bound) in zip(partners, bound.neighbours, strict=True):
            cited.append(fact := self._fact(other, its_bound, size + side, is_upper=is_upper))
            sizes.append((fact.size if fact else other.core.bit_count()) - side)
        size, kind = (max(sizes), AtMostEitherWay) if is_upper else (min(sizes), AtLeastEitherWay)
        where = self.neighbour_on(spot, partners)
        joined = 0 if is_upper else union(other.core for _, other in partners)
        theirs = max(size + partners[0][0], 0) if partners[0][0] == partners[-1][0] else 0
        claim = kind(spot.block, where.cells, joined, size, theirs)
        return self._made(spot, size, is_upper, (where, claim), cited)

    def _made(
        self,
        spot: Spot,
        size: int,
        is_upper: bool,
        reason: tuple[Claim, ...],
        cited: list[Fact | None],
    ) -> Fact:
        fact = Fact(_TECHNIQUE_ID, spot.cell, size, is_upper, reason, tuple(filter(None, cited)))
        self._rooms[fact] = union(self._rooms[one] for one in fact.facts)
        return fact
