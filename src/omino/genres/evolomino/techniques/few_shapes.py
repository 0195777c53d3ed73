"""Techniques that go through the few whole shapes that are left for one block."""

from collections.abc import Iterator
from dataclasses import replace

from omino.core.bitboard import BitGrid, Cells, each, index_of, lowest, shifted
from omino.deduction.deduction import Case, Deduction
from omino.deduction.reason import Claim, Ghost, LetteredObstacle, LetteredSubject, Outcome, Room
from omino.deduction.technique import Quiet
from omino.genres.evolomino.puzzle import EMPTY, SQUARE
from omino.genres.evolomino.techniques.anchors import AFTER, UNBOUNDED, Anchor
from omino.genres.evolomino.techniques.approaches import Approaches, Summary
from omino.genres.evolomino.techniques.argument import Argument, first_within
from omino.genres.evolomino.techniques.board import SquareBoard
from omino.genres.evolomino.techniques.only_owner import can_own, tell_not_owners, ways_to_stray
from omino.genres.evolomino.techniques.outlook import Outlook, OutlookBoard
from omino.genres.evolomino.techniques.placement_claims import CELLS_PER_GLANCE, Follows
from omino.genres.evolomino.techniques.slides import closest_slides

_MOST_SHAPES = 30
# Listing shapes gives up after so many tries for each shape that it may list.
_TRIES_PER_SHAPE = 6


class Shapes(Claim):
    block: LetteredSubject
    room: Room
    sizes: tuple[int, ...]
    shapes: int

    @property
    def cost(self) -> float:
        return 0.5 + self.shapes / 4


class Owner(Summary):
    block: LetteredSubject
    stray: LetteredSubject


class ShapesWithStray(Shapes):
    stray: LetteredSubject


class PlainShape(Summary):
    number: int
    block: LetteredSubject
    size: int


class NotInNext(Claim):
    number: int
    block: LetteredSubject
    other: LetteredObstacle
    room: Room
    ghost: Ghost = 0

    def in_detail(self, bits: BitGrid) -> tuple[Claim, ...]:
        best = closest_slides(bits, self.block, self.room, self.other)[0]
        return (replace(self, ghost=best.ghost),)

    @property
    def cost(self) -> float:
        return 1 + self.room.bit_count() / CELLS_PER_GLANCE


class NotFromPrevious(NotInNext):
    pass


class ShapesAgree(Claim):
    block: LetteredSubject
    ways: int
    outcome: Outcome

    @property
    def cost(self) -> float:
        return 0.5


class NoShape(Summary):
    block: LetteredSubject


def few_shapes(
    board: SquareBoard, outlook: Outlook, anchor: Anchor, budget: float
) -> Iterator[Deduction]:
    # The list holds every shape that the block's room and sizes allow. A shape is dropped if the
    # next block cannot be its copy plus one square, or the block before its copy less one. Each
    # answer has one of the others, so a cell that all of them cover is a square, and a cell beside
    # the block that none of them covers is empty.
    if anchor.drawn and anchor.room & board.open:
        yield from _by_shapes(board, outlook, anchor, budget, Argument(), 0)


def ways_to_join(board: OutlookBoard, budget: float, cell: Cells) -> Deduction | Quiet:
    # A stray square belongs to some block. If only one block can take it in, that block has one of
    # the shapes that cover it, and those are weighed as in `few_shapes`.
    stray = board.joined(cell)
    approaches = Approaches(board, stray)
    owners = []
    for outlook in approaches:
        for anchor in outlook.anchors if outlook.rooms & stray else ():
            if can_own(board, outlook, anchor, stray, budget):
                owners.append((outlook, anchor))
                if len(owners) > 1 or not anchor.drawn:
                    return Quiet(stray, approaches.watch)
    quiet = Quiet(stray, approaches.watch)
    if not owners or not approaches.are_all:
        return quiet
    argument, towards = ways_to_stray(board, approaches, stray)
    tell_not_owners(board, argument, [one for one in towards if one not in owners], stray, budget)
    outlook, anchor = owners[0]
    argument.add(Owner(anchor.core, stray))
    return first_within(budget, _by_shapes(board, outlook, anchor, budget, argument, stray), quiet)


def _by_shapes(
    board: SquareBoard,
    outlook: Outlook,
    anchor: Anchor,
    budget: float,
    argument: Argument,
    stray: Cells,
) -> Iterator[Deduction]:
    if not (shapes := _shapes(board, anchor, stray, int(min(budget - 2, _MOST_SHAPES)))):
        return
    neighbours = [one[0] for one in outlook.anchors[anchor] if len(one) == 1 and one[0][1].drawn]
    squares, empty = board.open, board.bits.grow(anchor.core) & anchor.room & board.open
    misfits = {}
    for shape in shapes:
        for side, other in neighbours:
            if not _suits(board, shape, side, other):
                misfits[shape] = side, other
                break
        else:
            squares &= shape
            empty &= ~shape
            if not squares | empty:
                return
    _tell_sizes(outlook, anchor, argument, shapes, stray)
    for side, other in neighbours:
        if (side, other) in misfits.values():
            pair = (other.core, anchor.core) if side == AFTER else (anchor.core, other.core)
            argument.add(Follows(*pair))
    for number, shape in enumerate(shapes, 1):
        claim: Claim = PlainShape(number, shape, shape.bit_count())
        if shape in misfits:
            side, other = misfits[shape]
            room = _room_beside(board, shape, side, other)
            argument.seen |= room
            kind = NotInNext if side == AFTER else NotFromPrevious
            claim = kind(number, shape, other.core, room)
        added = shape & board.open
        argument.add(Case((claim,), ((added, SQUARE),) if added else ()))
    if not (ways := len(shapes) - len(misfits)):
        yield argument.conclude(board, NoShape(anchor.core))
        return
    outcome = (squares, SQUARE) if squares else (empty, EMPTY)
    yield argument.conclude(board, ShapesAgree(anchor.core, ways, outcome), outcome)


def _tell_sizes(
    outlook: Outlook, anchor: Anchor, argument: Argument, shapes: list[Cells], stray: Cells
) -> None:
    least = outlook.facts.at_least(argument, anchor, anchor.least.size)
    most = anchor.most.size
    if anchor.most.neighbours:
        outlook.facts.at_most(argument, anchor, most)
    argument.seen |= anchor.room
    listed = anchor.core, anchor.room, tuple(range(least, most + 1)), len(shapes)
    argument.add(ShapesWithStray(*listed, stray) if stray else Shapes(*listed))


def _shapes(board: SquareBoard, anchor: Anchor, stray: Cells, count: int) -> list[Cells]:
    """Every shape of a block that covers a stray square, or none if they are more than a count."""
    least, most = anchor.least.size, anchor.most.size
    if most == UNBOUNDED:
        return []
    bits, found = board.bits, []
    waiting = [(anchor.core, anchor.room)]
    for _ in range(count * _TRIES_PER_SHAPE):
        shape, room = waiting.pop()
        if shape.bit_count() >= least and shape & stray == stray:
            found.append(shape)
            if len(found) > count:
                break
        for cell in each(bits.rim(shape) & room if shape.bit_count() < most else 0):
            larger = board.joined(shape | cell)
            spare = most - (larger | stray).bit_count()
            fits = spare >= 0 and not larger & ~room
            if fits and (not stray or bits.flood(larger, room, spare + 1) & stray):
                waiting.append((larger, room))
            room &= ~cell
        if not waiting:
            return sorted(found, key=lambda shape: (shape.bit_count(), shape))
    return []


def _room_beside(board: SquareBoard, shape: Cells, side: int, other: Anchor) -> Cells:
    """The room of a neighbour in the chain, whose size this shape settles."""
    steps = shape.bit_count() + side - other.core.bit_count()
    return board.bits.flood(other.core, other.free & ~board.bits.grow(shape), max(steps, 0))


def _suits(board: SquareBoard, shape: Cells, side: int, other: Anchor) -> bool:
    """Whether a neighbour can be this shape's copy with one square more, or with one less."""
    bits, room = board.bits, _room_beside(board, shape, side, other)
    if side == AFTER:
        blocks = (
            copy | added
            for copy in _copies(board, shape, room)
            if (other.core & ~copy).bit_count() <= 1
            for added in each(bits.rim(copy) & room)
        )
    else:
        parts = (shape ^ square for square in each(shape))
        blocks = (
            copy
            for part in parts
            if part and bits.flood(lowest(part), part) == part
            for copy in _copies(board, part, room)
        )
    return any(
        block & other.core == other.core and not bits.rim(block) & board.squares for block in blocks
    )


def _copies(board: SquareBoard, shape: Cells, room: Cells) -> Iterator[Cells]:
    start = index_of(lowest(shape))
    for landing in each(board.bits.shifts_into(shape, room)):
        yield shifted(shape, index_of(landing) - start)
