"""The technique that counts: what follows from how small and how large a block can be."""

from collections.abc import Iterator

from omino.core.bitboard import Cells, each, union
from omino.deduction.deduction import Deduction
from omino.deduction.reason import (
    Broken,
    Claim,
    LetteredBroken,
    LetteredSubject,
    Numbered,
    Obstacle,
    Outcome,
    Room,
    Subject,
)
from omino.deduction.technique import AnswerCells
from omino.genres.evolomino.puzzle import EMPTY, SQUARE
from omino.genres.evolomino.techniques.anchors import Anchor
from omino.genres.evolomino.techniques.argument import Argument
from omino.genres.evolomino.techniques.at_a_glance import NoTwoBlocks
from omino.genres.evolomino.techniques.board import SquareBoard
from omino.genres.evolomino.techniques.counting import counted_past
from omino.genres.evolomino.techniques.outlook import Outlook


class Finished(Claim):
    block: LetteredSubject
    counted: Numbered
    size: int
    outcome: Outcome


class TooManyJoined(Claim):
    block: LetteredSubject
    strays: Obstacle
    size: int
    least: int
    """The fewest squares that the block would have with one of the cells."""
    outcome: Outcome


class MustGrow(Claim):
    block: LetteredSubject
    room: Room
    barred: Obstacle
    size: int
    most: int
    """The most room that it has without one of the cells."""
    outcome: Outcome


class NoneBefore(Claim):
    block: LetteredSubject
    outcome: Outcome


class NoneBetween(Claim):
    earlier: LetteredSubject
    later: LetteredSubject
    least: int
    most: int
    outcome: Outcome


class NoneAfter(Claim):
    earlier: LetteredSubject
    room: Room
    barred: Obstacle
    size: int
    most: int
    """The most room that a block on one of the cells has."""
    outcome: Outcome


class TooSmall(Claim):
    """A block's room is less than it needs."""

    rule = "wrong size"
    block: LetteredBroken
    room: Room
    counted: Numbered
    barred: Obstacle
    least: int

    @property
    def counted_from(self) -> Cells:
        return self.block


class TooLarge(Claim):
    """A block has, or needs, more squares than it may have."""

    rule = "wrong size"
    block: LetteredSubject
    counted: Numbered
    surplus: Broken
    least: int
    most: int


class TooSmallSoEmpty(Claim):
    block: LetteredSubject
    room: Room
    counted: Numbered
    barred: Obstacle
    least: int
    outcome: Outcome

    @property
    def counted_from(self) -> Cells:
        return self.block


class TooLargeSoEmpty(Claim):
    block: LetteredSubject
    counted: Numbered
    least: int
    most: int
    outcome: Outcome


class AloneSoEmpty(Claim):
    arrow: Subject
    outcome: Outcome


def size_bounds(
    board: SquareBoard, outlook: Outlook, anchor: Anchor, _budget: float, _answer: AnswerCells
) -> Iterator[Deduction]:
    # Each block is exactly one square larger than the one before it, so the limits on one block's
    # size pass along its chain. The functions below draw the conclusions.
    if not all(outlook.anchors[anchor]):
        yield from _alone(board, outlook, anchor)
    elif not anchor.room:
        if not anchor.drawn:
            yield from _none_in_stretch(board, outlook, anchor)
        yield no_size(board, outlook, anchor)
    elif anchor.drawn and board.bits.grow(anchor.core) & board.open:
        yield from _must_grow(board, outlook, anchor)
        yield from _must_stop(board, outlook, anchor)


def _alone(board: SquareBoard, outlook: Outlook, anchor: Anchor) -> Iterator[Deduction]:
    # A block here leaves no place for a second one. If two that are drawn touch, `keep_apart`
    # says so.
    argument, outcome = Argument(outlook.cells), (anchor.cell, EMPTY)
    if not outlook.drawn:
        yield argument.conclude(board, AloneSoEmpty(outlook.cells, outcome), outcome)
    elif outlook.drawn == [anchor]:
        yield argument.conclude(board, NoTwoBlocks(outlook.cells))


def no_size(board: SquareBoard, outlook: Outlook, anchor: Anchor) -> Deduction:
    """The shortest reason why a block would have to be larger than it can be."""
    outcome = anchor.cell, EMPTY
    sets, block, room = () if anchor.drawn else (outcome,), anchor.block, anchor.counted
    ways = []
    if 0 < room.bit_count() < anchor.least.size:
        least = outlook.facts.at_least(argument := Argument(room), anchor, room.bit_count() + 1)
        told = block, room, room, board.barred(room, anchor.free), least
        claim: Claim = TooSmall(*told) if anchor.drawn else TooSmallSoEmpty(*told, outcome)
        ways.append(argument.conclude(board, claim, *sets))
    for size in (anchor.least.size - 1, anchor.most.size):
        least = outlook.facts.at_least(argument := Argument(), anchor, size + 1)
        most = outlook.facts.at_most(argument, anchor, size)
        squares = anchor.core * (anchor.core.bit_count() == least)
        counted, surplus = counted_past(board.bits, anchor.cell, squares, most)
        claim = TooLargeSoEmpty(block, counted, least, most, outcome)
        if anchor.drawn:
            claim = TooLarge(block, counted, surplus or anchor.core, least, most)
        ways.append(argument.conclude(board, claim, *sets))
    return min(ways, key=lambda way: way.cost)


def _none_in_stretch(board: SquareBoard, outlook: Outlook, anchor: Anchor) -> Iterator[Deduction]:
    """Arguments that clear at once other arrow cells between the same two drawn blocks."""
    # Nothing is smaller than one square, and no size lies between two that differ by one. A block
    # that comes after another is larger, and so needs more room.
    anchors, facts = list(outlook.anchors), outlook.facts
    start = end = anchors.index(anchor)
    while start and not anchors[start - 1].drawn:
        start -= 1
    while end < len(anchors) and not anchors[end].drawn:
        end += 1
    earlier = anchors[start - 1] if start else None
    later = anchors[end] if end < len(anchors) else None
    outcome = sum(one.cell for one in anchors[start:end]), EMPTY
    if later and later.most.size == later.core.bit_count() == 1:
        facts.at_most(argument := Argument(), later, 1)
        yield argument.conclude(board, NoneBefore(later.block, outcome), outcome)
    if earlier and later and later.most.size == earlier.least.size + 1:
        least = facts.at_least(argument := Argument(), earlier, earlier.least.size)
        most = facts.at_most(argument, later, later.most.size)
        claim = NoneBetween(earlier.block, later.block, least, most, outcome)
        yield argument.conclude(board, claim, outcome)
    if earlier and 0 < anchor.counted.bit_count() <= earlier.least.size:
        least = facts.at_least(argument := Argument(), earlier, anchor.counted.bit_count())
        cramped = [one for one in anchors[start:end] if 0 < one.counted.bit_count() <= least]
        rooms = union(one.counted for one in cramped)
        argument.seen |= rooms
        outcome = sum(one.cell for one in cramped), EMPTY
        barred = union(board.barred(one.counted, one.free) for one in cramped) & ~rooms
        most = max(one.counted.bit_count() for one in cramped)
        after = NoneAfter(earlier.block, rooms, barred, least + 1, most, outcome)
        yield argument.conclude(board, after, outcome)


def _must_stop(board: SquareBoard, outlook: Outlook, anchor: Anchor) -> Iterator[Deduction]:
    # A square beside a block joins it, and brings all the squares that are joined to it.
    grow, core = board.bits.grow, anchor.core
    beside = grow(core) & board.open & anchor.free
    if beside and core.bit_count() == anchor.most.size:
        outlook.facts.at_most(argument := Argument(), anchor, size := anchor.most.size)
        outcome = grow(core) & board.open, EMPTY
        yield argument.conclude(board, Finished(core, core, size, outcome), outcome)
        return
    blocks = [board.joined(core | cell) for cell in each(beside & grow(board.squares & ~core))]
    if too_large := [block for block in blocks if block.bit_count() > anchor.most.size]:
        argument = Argument()
        least = min(map(int.bit_count, too_large))
        size = outlook.facts.at_most(argument, anchor, least - 1)
        joined = union(too_large) & ~core
        argument.seen |= joined
        outcome = joined & board.open, EMPTY
        claim = TooManyJoined(core, joined & board.squares, size, least, outcome)
        yield argument.conclude(board, claim, outcome)


def _must_grow(board: SquareBoard, outlook: Outlook, anchor: Anchor) -> Iterator[Deduction]:
    # A block is connected and lies in its free cells. If it reaches too few when one of them is
    # left out, it covers that one.
    bits, least = board.bits, anchor.least.size
    if anchor.core.bit_count() >= least:
        return
    rooms = gates = largest = 0
    for cell in each(bits.flood_until(anchor.core, anchor.free, least) & board.open):
        room = bits.flood_until(anchor.core, anchor.free & ~cell, least)
        if room.bit_count() < least:
            gates |= cell
            rooms |= room
            largest = max(largest, room.bit_count())
    if gates:
        size = outlook.facts.at_least(argument := Argument(rooms), anchor, largest + 1)
        outcome = gates, SQUARE
        barred = board.barred(rooms, anchor.free)
        claim = MustGrow(anchor.core, rooms, barred, size, largest, outcome)
        yield argument.conclude(board, claim, outcome)
