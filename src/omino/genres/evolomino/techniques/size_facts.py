"""Turning the bounds that a deduction uses into facts, each by a short argument."""

from omino.core.bitboard import Cells, union
from omino.deduction.reason import Claim, Fact, LetteredSubject, Room
from omino.genres.evolomino.techniques.anchors import AFTER, BEFORE, Anchor, Bound, Partners
from omino.genres.evolomino.techniques.argument import Argument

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

    def __init__(self, arrow: list[Cells], anchors: list[Anchor]) -> None:
        self._anchors = anchors
        self._arrow = arrow
        self._facts: dict[tuple[Bound, int], Fact | None] = {}
        self._rooms: dict[Fact, Cells] = {}
        """The counted rooms that each fact rests on, directly or not."""

    def at_most(self, argument: Argument, anchor: Anchor, size: int) -> int:
        """Cite that a block has at most a size. Returns the bound cited, which may be tighter."""
        return self._cite(argument, anchor, self._fact(anchor, anchor.most, size, is_upper=True))

    def at_least(self, argument: Argument, anchor: Anchor, size: int) -> int:
        """The same for a lower bound. Squares that are there to be counted need no fact."""
        return self._cite(argument, anchor, self._fact(anchor, anchor.least, size, is_upper=False))

    def tell_no_size(self, argument: Argument, anchor: Anchor) -> None:
        """Say that a block's bounds cross, which they are known to."""
        most = self.at_most(argument, anchor, anchor.least.size - 1)
        argument.add(NoSize(anchor.block, self.at_least(argument, anchor, most + 1), most))

    def neighbour_on(self, anchor: Anchor, partners: Partners) -> NeighbourOn:
        place = self._anchors.index(anchor)
        kind = NeighbourOn
        if partners[-1][0] == BEFORE and any(other.drawn for other in self._anchors[:place]):
            kind = PreviousOn
        elif any(other.drawn for other in self._anchors[place + 1 :]):
            kind = NextOn
        elif (side := partners[0][0]) == partners[-1][0]:
            kind = OnlyAfter if side == BEFORE else OnlyBefore
        return kind(anchor.block, union(other.cell for _, other in partners))

    def _cite(self, argument: Argument, anchor: Anchor, fact: Fact | None) -> int:
        argument.seen |= anchor.core | sum(self._arrow)
        if fact is None:
            return anchor.core.bit_count()
        argument.facts.append(fact)
        argument.seen |= self._rooms[fact]
        return fact.size

    def _fact(self, anchor: Anchor, bound: Bound, size: int, *, is_upper: bool) -> Fact | None:
        """A fact that is as tight as a size. The bound is known to be."""
        if (bound, size) not in self._facts:
            if not is_upper and anchor.core.bit_count() >= size:
                fact = None
            elif is_upper and 0 < anchor.counted.bit_count() <= size:
                fact = self._room_for(anchor)
            else:
                fact = self._by_one_run(anchor, size, is_upper) or self._by_neighbours(
                    anchor, bound, size, is_upper
                )
            self._facts[bound, size] = fact
        return self._facts[bound, size]

    def _room_for(self, anchor: Anchor) -> Fact:
        size = anchor.counted.bit_count()
        reason = (RoomFor(anchor.block, anchor.counted, size),)
        fact = Fact(_TECHNIQUE_ID, anchor.cell, size, True, reason)
        self._rooms[fact] = anchor.counted
        return fact

    def _by_one_run(self, anchor: Anchor, size: int, is_upper: bool) -> Fact | None:
        """From the room or the squares of the nearest drawn block that is enough."""
        anchors = self._anchors
        here = anchors.index(anchor)
        for there in sorted(range(len(anchors)), key=lambda there: abs(there - here))[1:]:
            other = anchors[there]
            if other.drawn and (known := (other.counted if is_upper else other.core).bit_count()):
                side = AFTER if there > here else BEFORE
                steps, _ = self._steps(anchor, other, side, is_upper)
                result = known - side * steps
                if result <= size if is_upper else result >= size:
                    cited = self._room_for(other) if is_upper else None
                    return self._run(anchor, other, side, cited, size, is_upper)
        return None

    def _steps(self, anchor: Anchor, other: Anchor, side: int, is_upper: bool) -> tuple[int, Cells]:
        """The steps to another block that make a bound weakest, and the cells that show them."""
        first, last = (anchor, other) if side == AFTER else (other, anchor)
        between = self._anchors[self._anchors.index(first) + 1 : self._anchors.index(last)]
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
        self,
        anchor: Anchor,
        other: Anchor,
        side: int,
        cited: Fact | None,
        wanted: int,
        is_upper: bool,
    ) -> Fact:
        steps, between = self._steps(anchor, other, side, is_upper)
        size = (cited.size if cited else other.core.bit_count()) - side * steps
        if is_upper:
            # A size below 0 reads oddly, and is seldom needed.
            size = max(size, min(wanted, 0))
        claim = _RUNS[is_upper, side, steps == 1](anchor.block, other.block, between, steps, size)
        return self._made(anchor, size, is_upper, (claim,), [cited])

    def _by_neighbours(self, anchor: Anchor, bound: Bound, size: int, is_upper: bool) -> Fact:
        """From the bounds of all that could be the block's neighbour, as the bound was found."""
        anchor_on = {one.cell: one for one in self._anchors}
        partners = [(side, anchor_on[other.cell]) for side, other in bound.neighbours]
        cited, sizes = [], []
        for (side, other), (_, its_bound) in zip(partners, bound.neighbours, strict=True):
            if other.drawn and (len(partners) == 1 or (side == AFTER) == is_upper):
                # Blocks in between would only make this bound tighter.
                fact = self._fact(other, its_bound, size + side, is_upper=is_upper)
                if len(partners) > 1 or self._steps(anchor, other, side, is_upper)[0] == 1:
                    return self._run(anchor, other, side, fact, size, is_upper)
        for (side, other), (_, its_bound) in zip(partners, bound.neighbours, strict=True):
            cited.append(fact := self._fact(other, its_bound, size + side, is_upper=is_upper))
            sizes.append((fact.size if fact else other.core.bit_count()) - side)
        size, kind = (max(sizes), AtMostEitherWay) if is_upper else (min(sizes), AtLeastEitherWay)
        where = self.neighbour_on(anchor, partners)
        joined = 0 if is_upper else union(other.core for _, other in partners)
        theirs = max(size + partners[0][0], 0) if partners[0][0] == partners[-1][0] else 0
        claim = kind(anchor.block, where.cells, joined, size, theirs)
        return self._made(anchor, size, is_upper, (where, claim), cited)

    def _made(
        self,
        anchor: Anchor,
        size: int,
        is_upper: bool,
        reason: tuple[Claim, ...],
        cited: list[Fact | None],
    ) -> Fact:
        fact = Fact(_TECHNIQUE_ID, anchor.cell, size, is_upper, reason, tuple(filter(None, cited)))
        self._rooms[fact] = union(self._rooms[one] for one in fact.facts)
        return fact
