"""Techniques that go through the few whole shapes that are left for one block."""

from collections.abc import Iterator

from omino.core.bitboard import Cells, each
from omino.deduction.deduction import Case, Deduction
from omino.deduction.reason import Beside, Claim, Figure, LetteredSubject, Outcome, Room, Subject
from omino.deduction.technique import AnswerCells, Quiet
from omino.genres.evolomino.puzzle import EMPTY, SQUARE
from omino.genres.evolomino.techniques.anchors import AFTER, BEFORE, UNBOUNDED, Anchor
from omino.genres.evolomino.techniques.approaches import Approaches
from omino.genres.evolomino.techniques.argument import Argument, first_within
from omino.genres.evolomino.techniques.only_owner import can_own, tell_owners
from omino.genres.evolomino.techniques.outlook import Outlook, OutlookBoard
from omino.genres.evolomino.techniques.pair import Pair
from omino.genres.evolomino.techniques.placement_claims import MOST_FIGURES
from omino.genres.evolomino.techniques.placement_reasons import Comparison, tell_room
from omino.languages.messages import Message

# Listing shapes gives up after so many tries.
_MOST_TRIES = 30


class Shapes(Claim):
    block: LetteredSubject
    room: Room
    stray: Subject
    least: int
    most: int
    """This is 0 if the block can have only one size."""
    figures: Beside

    @property
    def cost(self) -> float:
        return 0.5 + len(self.figures) / 4


class ShapesAgree(Claim):
    block: LetteredSubject
    figures: Beside
    numbers: tuple[int, ...]
    is_covered: bool
    outcome: Outcome

    @property
    def cost(self) -> float:
        return 0.5


def few_shapes(
    board: OutlookBoard, outlook: Outlook, anchor: Anchor, _budget: float, _answer: AnswerCells
) -> Iterator[Deduction]:
    # The list holds every shape that the block's room and sizes allow. A shape is dropped if it
    # does not suit the block before or after it. Each answer has one of the others, so a cell that
    # all of them cover is a square, and a cell beside the block that none of them covers is empty.
    if anchor.room & board.open:
        yield from _by_shapes(board, outlook, anchor, Argument(), 0)


def ways_to_join(board: OutlookBoard, budget: float, cell: Cells) -> Deduction | Quiet:
    # A stray square belongs to some block. If only one block can take it in, that block has one of
    # the shapes that cover it, and those are weighed as in `few_shapes`.
    stray = board.joined(cell)
    approaches = Approaches(board, stray)
    owners = []
    for outlook in approaches:
        for anchor in outlook.anchors if outlook.rooms & stray else ():
            if can_own(board, anchor, stray):
                owners.append((outlook, anchor))
                if len(owners) > 1 or not anchor.drawn:
                    return Quiet(stray, approaches.watch)
    quiet = Quiet(stray, approaches.watch)
    if not owners or not (argument := tell_owners(board, approaches, stray)):
        return quiet
    return first_within(budget, _by_shapes(board, *owners[0], argument, stray), quiet)


def _by_shapes(
    board: OutlookBoard, outlook: Outlook, anchor: Anchor, argument: Argument, stray: Cells
) -> Iterator[Deduction]:
    shapes = _shapes(board, anchor, stray)
    squares, empty = board.open, board.bits.grow(anchor.core) & anchor.room & board.open
    misfits = {}
    for shape in shapes:
        if comparison := _misfit(board, outlook, anchor, shape):
            misfits[shape] = comparison
            continue
        squares &= shape
        empty &= ~shape
        if not squares | empty:
            return
    if len(misfits) == len(shapes):
        return
    figures = [
        Figure(
            shape,
            caption=Message("caption-shape", number=number),
            room=anchor.room,
            subject=anchor.core,
            slide=(0, 0),
        )
        for number, shape in enumerate(shapes, 1)
    ]
    least = outlook.facts.at_least(argument, anchor, anchor.least.size)
    if anchor.most.neighbours:
        outlook.facts.at_most(argument, anchor, anchor.most.size)
    argument.seen |= outlook.cells
    tell_room(board, outlook, argument, anchor)
    most = anchor.most.size if anchor.most.size > least else 0
    argument.add(Shapes(anchor.core, anchor.room, stray, least, most, tuple(figures)))
    told = {anchor.cell}
    for shape, comparison in misfits.items():
        if comparison.host.cell not in told:
            told.add(comparison.host.cell)
            tell_room(board, outlook, argument, comparison.host)
        claim, added = comparison.no_place(shapes.index(shape) + 1), shape & board.open
        argument.seen |= claim.earlier | claim.later
        argument.add(Case((claim,), ((added, SQUARE),) if added else ()))
    numbers = tuple(number for number, shape in enumerate(shapes, 1) if shape not in misfits)
    outcome = (squares, SQUARE) if squares else (empty, EMPTY)
    left = tuple(figures[number - 1] for number in numbers)
    agreed = ShapesAgree(anchor.core, left, numbers, bool(squares), outcome)
    yield argument.conclude(board, agreed, outcome)


def _misfit(
    board: OutlookBoard, outlook: Outlook, anchor: Anchor, shape: Cells
) -> Comparison | None:
    """The comparison in which a whole shape fits the block before or after it nowhere."""
    whole = anchor.with_cells(board, shape, shape)
    for side in (BEFORE, AFTER):
        if drawn := outlook.pair(anchor, side):
            blocks = (drawn.earlier, whole) if side == BEFORE else (whole, drawn.later)
            pair = Pair(board, *blocks, drawn.steps)
            if pair.forwards == [] or pair.backwards == []:
                return Comparison(board, outlook, pair, is_back=pair.forwards != [])
    return None


def _shapes(board: OutlookBoard, anchor: Anchor, stray: Cells) -> list[Cells]:
    """Every shape of a block that covers a stray square, or none if they are too many to draw."""
    least, most = anchor.least.size, anchor.most.size
    if most == UNBOUNDED:
        return []
    bits, found = board.bits, []
    waiting = [(anchor.core, anchor.room)]
    for _ in range(_MOST_TRIES):
        shape, room = waiting.pop()
        if shape.bit_count() >= least and shape & stray == stray:
            found.append(shape)
            if len(found) > MOST_FIGURES:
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
