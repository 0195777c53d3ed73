"""Turning the bounds that a deduction uses into facts, each by a short argument."""

from omino.core.bitboard import Cells, union
from omino.deduction.reason import (
    Claim,
    CountedRoom,
    Fact,
    LetteredSubject,
    Numbered,
    Obstacle,
    Room,
    Subject,
)
from omino.genres.evolomino.techniques.anchors import AFTER, BEFORE, Anchor, Bound
from omino.genres.evolomino.techniques.argument import Argument
from omino.genres.evolomino.techniques.board import SquareBoard

_TECHNIQUE_ID = "size-bounds"


class RoomFor(Claim):
    block: LetteredSubject
    room: Room
    counted: Numbered
    barred: Obstacle
    is_drawn: bool

    @property
    def counted_from(self) -> Cells:
        return self.block


class Run(Claim):
    """A bound that passes along the chain from another block, whose own bound is `theirs`."""

    other: LetteredSubject
    block: LetteredSubject
    counted: CountedRoom
    """The other block's squares or its room, if its bound is read from the picture."""
    is_finished: bool
    is_drawn: bool
    theirs: int
    between: int
    """How many blocks stand between the two, in the case that makes the bound weakest."""
    size: int
    middle: Subject
    """The arrow cells of those blocks, if they are drawn."""

    @property
    def counted_from(self) -> Cells:
        return self.other


class AtMostAfter(Run):
    pass


class AtMostBefore(Run):
    pass


class AtLeastBefore(Run):
    pass


class AtLeastAfter(Run):
    pass


# By whether the bound is an upper one, and the side of the other block.
_RUNS: dict[tuple[bool, int], type[Run]] = {
    (True, BEFORE): AtMostAfter,
    (True, AFTER): AtMostBefore,
    (False, AFTER): AtLeastBefore,
    (False, BEFORE): AtLeastAfter,
}


class ByNeighbours(Claim):
    """The next block on one side stands on one of these cells, and each has a bound of `theirs`."""

    block: LetteredSubject
    cells: Room
    is_after: bool
    is_second: bool
    """Whether that block is needed only because every arrow has two."""
    is_upper: bool
    theirs: int
    size: int

    @property
    def cost(self) -> float:
        return 1.5


class SizeFacts:
    """The facts of one arrow.

    Each block is exactly one square larger than the one before it. So two blocks differ in size by
    the number of steps between them, and a bound on one is a bound on the other. The steps are
    more than the blocks drawn in between, and at most one more than the blocks that fit there.
    """

    def __init__(self, board: SquareBoard, arrow: list[Cells], anchors: list[Anchor]) -> None:
        self._board = board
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

    def between(self, earlier: Anchor, later: Anchor) -> list[Anchor]:
        return self._anchors[self._anchors.index(earlier) + 1 : self._anchors.index(later)]

    def most_steps(self, earlier: Anchor, later: Anchor) -> int:
        # Two blocks never stand side by side, and to take each as early as it can be fits the most.
        along = self._arrow.index
        latest, end, steps = along(earlier.cell), along(later.cell), 1
        for one in self.between(earlier, later):
            if latest + 1 < (place := along(one.cell)) < end - 1:
                latest = place
                steps += 1
        return steps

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
        barred = self._board.barred(room := anchor.counted, anchor.free)
        reason = (RoomFor(anchor.block, room, room, barred, anchor.drawn),)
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
                steps = self._steps(anchor, other, side, is_upper)
                result = known - side * steps
                if result <= size if is_upper else result >= size:
                    cited = self._room_for(other) if is_upper else None
                    return self._run(anchor, other, side, cited, size, is_upper)
        return None

    def _steps(self, anchor: Anchor, other: Anchor, side: int, is_upper: bool) -> int:
        """The steps to another block that make a bound weakest."""
        first, last = (anchor, other) if side == AFTER else (other, anchor)
        if (side == AFTER) == is_upper:
            return 1 + sum(one.drawn for one in self.between(first, last))
        return self.most_steps(first, last)

    def _run(
        self,
        anchor: Anchor,
        other: Anchor,
        side: int,
        cited: Fact | None,
        wanted: int,
        is_upper: bool,
    ) -> Fact:
        steps = self._steps(anchor, other, side, is_upper)
        theirs = cited.size if cited else other.core.bit_count()
        size = theirs - side * steps
        if is_upper:
            # A size below 0 reads oddly, and is seldom needed.
            size = max(size, min(wanted, 0))
        counted = 0 if cited else other.core
        if cited and isinstance(room := cited.reason[0], RoomFor) and not room.barred:
            # A room that plainly ends is counted on this page, and needs none of its own.
            counted, cited = room.counted, None
        is_finished = counted == other.core == other.counted
        middle = 0
        if (side == AFTER) == is_upper:
            ends = (anchor, other) if side == AFTER else (other, anchor)
            middle = union(one.cell for one in self.between(*ends) if one.drawn)
        told = counted, is_finished, anchor.drawn, theirs, steps - 1, size, middle
        claim = _RUNS[is_upper, side](other.block, anchor.block, *told)
        fact = self._made(anchor, size, is_upper, (claim,), [cited])
        self._rooms[fact] |= counted
        return fact

    def _by_neighbours(self, anchor: Anchor, bound: Bound, size: int, is_upper: bool) -> Fact:
        """From the bounds of all that could be the block's neighbour, as the bound was found."""
        anchor_on = {one.cell: one for one in self._anchors}
        partners = [(side, anchor_on[other.cell]) for side, other in bound.neighbours]
        cited, sizes = [], []
        for (side, other), (_, its_bound) in zip(partners, bound.neighbours, strict=True):
            if other.drawn and (len(partners) == 1 or (side == AFTER) == is_upper):
                # Blocks in between would only make this bound tighter.
                fact = self._fact(other, its_bound, size + side, is_upper=is_upper)
                if len(partners) > 1 or self._steps(anchor, other, side, is_upper) == 1:
                    return self._run(anchor, other, side, fact, size, is_upper)
        for (side, other), (_, its_bound) in zip(partners, bound.neighbours, strict=True):
            cited.append(fact := self._fact(other, its_bound, size + side, is_upper=is_upper))
            sizes.append((fact.size if fact else other.core.bit_count()) - side)
        size, side = max(sizes) if is_upper else min(sizes), partners[0][0]
        is_second = not any(one.drawn for one in self._anchors if one is not anchor)
        cells = union(other.cell for _, other in partners)
        told = side == AFTER, is_second, is_upper, max(size + side, 0), size
        return self._made(
            anchor, size, is_upper, (ByNeighbours(anchor.block, cells, *told),), cited
        )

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
