"""The technique that asks which blocks can take in a stray square."""

from omino.core.bitboard import Cells, each, lowest, union
from omino.deduction.deduction import Deduction
from omino.deduction.reason import (
    Broken,
    CountedRoom,
    Goals,
    LetteredStray,
    LetteredSubject,
    Obstacle,
    Outcome,
    Room,
    Tried,
)
from omino.deduction.technique import AnswerCells, Quiet
from omino.genres.evolomino.puzzle import EMPTY, SQUARE
from omino.genres.evolomino.techniques.anchors import UNBOUNDED, Anchor
from omino.genres.evolomino.techniques.approaches import Approaches
from omino.genres.evolomino.techniques.argument import Argument, first_within
from omino.genres.evolomino.techniques.at_a_glance import Stranded
from omino.genres.evolomino.techniques.counting import counted_past
from omino.genres.evolomino.techniques.outlook import Outlook, OutlookBoard
from omino.genres.evolomino.techniques.placement_claims import CELLS_PER_GLANCE
from omino.genres.evolomino.techniques.routes import Routed, lanes_to


class WaysToStray(Routed):
    stray: LetteredStray
    area: Room
    sources: Goals
    barred: Obstacle


class TooFarToJoin(Routed):
    """A shortest way from a block to a stray square, perhaps with one cell left empty."""

    rule = "wrong size"
    block: LetteredSubject
    stray: LetteredStray
    without: Tried
    counted: CountedRoom
    surplus: Broken
    most: int

    @property
    def cost(self) -> float:
        return 0.75


class Bottleneck(Routed):
    stray: LetteredStray
    area: Room
    sources: Goals
    barred: Obstacle
    outcome: Outcome

    @property
    def cost(self) -> float:
        return 1 + self.area.bit_count() / CELLS_PER_GLANCE


class Joined(Routed):
    """The arrow cells whose blocks are large enough to take in a stray square."""

    stray: LetteredStray
    area: Room
    sources: Goals
    is_source: bool
    """Whether the outcome is itself the only such arrow cell."""
    has_detour: bool
    """Whether a way round the outcome was shown to be too long."""
    outcome: Outcome

    @property
    def cost(self) -> float:
        return 0.5


def guided_only_owner(
    answer: AnswerCells, board: OutlookBoard, budget: float, cell: Cells
) -> Deduction | Quiet:
    # The stray square's block in an answer is one possible owner, so it must need the cells too.
    stray, block = board.joined(cell), board.bits.flood(cell, answer.get(SQUARE, 0))
    needed = block & board.open
    for arrow in board.arrows_in(block):
        outlook = board.outlook(arrow)
        for anchor in outlook.anchors:
            if anchor.cell & block and not (
                needed := _gates(board, anchor, stray, anchor.most.size, needed)
            ):
                return Quiet(stray, outlook.watch, at_any_cost=True)
    return only_owner(board, budget, cell, needed)


def only_owner(
    board: OutlookBoard, budget: float, cell: Cells, among: Cells = -1
) -> Deduction | Quiet:
    # The stray square belongs to the block of some arrow cell, so a path through free cells joins
    # the two, within that block's size. A cell that every possible owner needs for such a path is
    # a square, whichever of them it turns out to be.
    stray = board.joined(cell)
    approaches = Approaches(board, stray)
    needed, owners = board.open & among, []
    for outlook in approaches:
        for anchor in outlook.anchors if outlook.rooms & stray else ():
            if can_own(board, anchor, stray):
                owners.append(anchor)
                needed = _gates(board, anchor, stray, anchor.most.size, needed & anchor.room)
                if not needed:
                    return Quiet(stray, approaches.watch)
    quiet = Quiet(stray, approaches.watch)
    if not owners:
        return first_within(budget, filter(None, [unowned(board, approaches, stray)]), quiet)
    if not approaches.are_all:
        return quiet
    plain, sources, area = needed, 0, approaches.area
    anchors = [anchor for _, anchor in approaches.towards(stray)]
    for anchor in anchors:
        plain = _gates(board, anchor, stray, UNBOUNDED, plain)
        sources |= anchor.cell
    outcome = plain or lowest(needed), SQUARE
    if plain:
        barred = approaches.passed_over(sources)
        claim = Bottleneck(lanes_to(anchors, stray, area), stray, area, sources, barred, outcome)
        found = Argument(area).conclude(board, claim, outcome)
    elif argument := tell_owners(board, approaches, stray, without=outcome[0]):
        # No page dismisses a block whose every way uses the outcome, so it is named here too.
        owners += [
            one
            for one in anchors
            if one not in owners and not _takes(board, one, stray, UNBOUNDED, outcome[0])
        ]
        left, rooms = union(one.cell for one in owners), union(one.room for one in owners)
        has_detour = any(
            isinstance(one, TooFarToJoin) and one.without[0] for one in argument.claims
        )
        told = stray, area & rooms, left, left == outcome[0], has_detour, outcome
        found = argument.conclude(board, Joined(lanes_to(owners, stray, area), *told), outcome)
    else:
        return quiet
    return first_within(budget, [found], quiet)


def can_own(board: OutlookBoard, anchor: Anchor, stray: Cells) -> bool:
    return anchor.room & stray == stray and _takes(board, anchor, stray, anchor.most.size)


def unowned(board: OutlookBoard, approaches: Approaches, stray: Cells) -> Deduction | None:
    """The broken rule, once no block has been found that can take in a stray square."""
    if not (argument := tell_owners(board, approaches, stray)):
        return None
    return argument.conclude(board, Stranded(stray, 0 if argument.claims else approaches.area))


def tell_owners(
    board: OutlookBoard, approaches: Approaches, stray: Cells, without: Cells = 0
) -> Argument | None:
    """Name the blocks with a way to a stray square, and dismiss those that are too small.

    With a cell to do `without`, only ways that avoid it count. None if this cannot be told.
    """
    towards = approaches.towards(stray) if approaches.are_all else None
    if towards is None or not all(anchor.room for _, anchor in towards):
        return None
    argument = Argument(approaches.area)
    if towards:
        sources = union(one.cell for _, one in towards)
        lanes = lanes_to((one for _, one in towards), stray, area := approaches.area)
        argument.add(WaysToStray(lanes, stray, area, sources, approaches.passed_over(sources)))
    for outlook, anchor in towards:
        if anchor.cell == without or not _takes(board, anchor, stray, UNBOUNDED, without):
            continue
        if not can_own(board, anchor, stray):
            _tell_too_far(board, argument, outlook, anchor, stray, 0)
        elif without:
            _tell_too_far(board, argument, outlook, anchor, stray, without)
    return argument


def _tell_too_far(
    board: OutlookBoard,
    argument: Argument,
    outlook: Outlook,
    anchor: Anchor,
    stray: Cells,
    without: Cells,
) -> None:
    squares = board.least_joining(anchor.core, stray, anchor.free & ~without)
    most = outlook.facts.at_most(argument, anchor, squares.bit_count() - 1)
    counted = counted_past(board.bits, anchor.core, squares, most)
    lanes = lanes_to([anchor], stray, squares)
    argument.add(TooFarToJoin(lanes, anchor.block, stray, (without, EMPTY), *counted, most))


def _takes(
    board: OutlookBoard, anchor: Anchor, stray: Cells, size: int, without: Cells = 0
) -> bool:
    """Whether a path through free cells joins a stray square to a block, within a size."""
    return board.can_join(anchor.core, stray, anchor.free & ~without, size)


def _gates(board: OutlookBoard, anchor: Anchor, stray: Cells, size: int, among: Cells) -> Cells:
    """Those of some cells that a block within a size needs, to take in a stray square."""
    suspects = among & board.bits.grow(anchor.core | stray) & ~anchor.cell
    gates = (cell for cell in each(suspects) if not _takes(board, anchor, stray, size, cell))
    return among & anchor.cell | sum(gates)
