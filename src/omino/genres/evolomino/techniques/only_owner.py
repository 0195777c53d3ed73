"""The technique that asks which blocks can take in a stray square."""

from omino.core.bitboard import Cells, each, union
from omino.deduction.deduction import Deduction
from omino.deduction.reason import (
    Claim,
    Ghost,
    LetteredSubject,
    Outcome,
    Result,
    Room,
)
from omino.deduction.technique import AnswerCells, Quiet
from omino.genres.evolomino.puzzle import SQUARE
from omino.genres.evolomino.techniques.anchors import UNBOUNDED, Anchor
from omino.genres.evolomino.techniques.approaches import (
    Approaches,
    Summary,
    barring,
    sizes_in_order,
)
from omino.genres.evolomino.techniques.argument import Argument, first_within
from omino.genres.evolomino.techniques.outlook import Outlook, OutlookBoard
from omino.genres.evolomino.techniques.placement_claims import CELLS_PER_GLANCE
from omino.genres.evolomino.techniques.placement_reasons import (
    Aim,
    tell_places,
)


class StrayCutOff(Claim):
    stray: LetteredSubject
    area: Room


class WaysToStray(Claim):
    stray: LetteredSubject
    area: Room
    sources: Ghost


class TooFarToJoin(Claim):
    sources: Ghost
    sizes: tuple[int, ...]
    stray: LetteredSubject

    @property
    def cost(self) -> float:
        return 0.25 + 0.25 * len(self.sizes)


class OnlyThrough(Claim):
    """The blocks on some arrow cells cannot join a stray square without each of these cells."""

    sources: Ghost
    stray: LetteredSubject
    cells: Result

    @property
    def cost(self) -> float:
        return 0.75


class SizedOnlyThrough(OnlyThrough):
    sizes: tuple[int, ...]

    @property
    def cost(self) -> float:
        return 0.5 + 0.5 * len(self.sizes)


class Bottleneck(Claim):
    stray: LetteredSubject
    area: Room
    outcome: Outcome

    @property
    def cost(self) -> float:
        return 1 + self.area.bit_count() / CELLS_PER_GLANCE


class Unowned(Summary):
    stray: LetteredSubject


class Joined(Summary):
    stray: LetteredSubject
    outcome: Outcome


class OnlySource(Joined):
    pass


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
            if can_own(board, outlook, anchor, stray, budget):
                owners.append(anchor)
                needed = _gates(board, anchor, stray, anchor.most.size, needed & anchor.room)
                if not needed:
                    return Quiet(stray, approaches.watch)
    quiet = Quiet(stray, approaches.watch)
    if not approaches.are_all:
        return quiet
    argument, towards = ways_to_stray(board, approaches, stray)
    if not owners:
        tell_not_owners(board, argument, towards, stray, budget)
        return first_within(budget, [argument.conclude(board, Unowned(stray))], quiet)
    outcome = needed, SQUARE
    walled = [one for _, one in towards if _gates(board, one, stray, UNBOUNDED, needed) == needed]
    if len(walled) == len(towards):
        claim = Bottleneck(stray, approaches.area, outcome)
        found = Argument(approaches.area).conclude(board, claim, outcome)
        return first_within(budget, [found], quiet)
    towards = [(outlook, anchor) for outlook, anchor in towards if anchor not in walled]
    tell_not_owners(
        board, argument, [one for one in towards if one[1] not in owners], stray, budget
    )
    if {anchor.cell for anchor in (*walled, *owners)} == {needed}:
        found = argument.conclude(board, OnlySource(stray, outcome), outcome)
        return first_within(budget, [found], quiet)
    if walled:
        argument.add(OnlyThrough(union(anchor.cell for anchor in walled), stray, needed))
    sizes = {}
    for outlook, anchor in towards:
        if anchor in owners:
            size = anchor.most.size
            while _gates(board, anchor, stray, size + 1, needed) == needed:
                size += 1
            sizes[anchor.cell] = outlook.facts.at_most(argument, anchor, size)
    if sizes:
        argument.add(SizedOnlyThrough(sum(sizes), stray, needed, sizes_in_order(sizes)))
    return first_within(budget, [argument.conclude(board, Joined(stray, outcome), outcome)], quiet)


def can_own(
    board: OutlookBoard, outlook: Outlook, anchor: Anchor, stray: Cells, budget: float
) -> bool:
    """Whether a block's size and its placements both let it take in a stray square."""
    return (
        anchor.room & stray == stray
        and _takes(board, anchor, stray, anchor.most.size, anchor.room)
        and barring(board, outlook, anchor, stray, budget) is None
    )


def ways_to_stray(
    board: OutlookBoard, approaches: Approaches, stray: Cells
) -> tuple[Argument, list[tuple[Outlook, Anchor]]]:
    """The start of an argument, and the blocks that it has yet to deal with."""
    towards = approaches.towards(stray)
    argument = Argument(approaches.area)
    if sources := union(anchor.cell for _, anchor in towards):
        argument.add(WaysToStray(stray, approaches.area, sources))
    else:
        argument.add(StrayCutOff(stray, approaches.area))
    return argument, towards


def tell_not_owners(
    board: OutlookBoard,
    argument: Argument,
    blocks: list[tuple[Outlook, Anchor]],
    stray: Cells,
    budget: float,
) -> None:
    """Say what keeps some blocks from a stray square. `can_own` has found that something does."""
    sizes = {}
    for outlook, anchor in blocks:
        free, size = board.free_for(anchor.core), anchor.most.size
        if not anchor.room:
            outlook.facts.tell_no_size(argument, anchor)
        elif not _takes(board, anchor, stray, size, free):
            while not _takes(board, anchor, stray, size + 1, free):
                size += 1
            sizes[anchor.cell] = outlook.facts.at_most(argument, anchor, size)
        elif partners := barring(board, outlook, anchor, stray, budget):
            left = budget - argument.cost_of_claims
            argument.extend(tell_places(board, outlook, anchor, partners, Aim(barred=stray), left))
    if sizes:
        argument.add(TooFarToJoin(sum(sizes), sizes_in_order(sizes), stray))


def _takes(board: OutlookBoard, anchor: Anchor, stray: Cells, size: int, free: Cells) -> bool:
    """Whether a path through free cells joins a stray square to a block, within a size."""
    spare = size - (anchor.core | stray).bit_count()
    return spare >= 0 and bool(board.bits.flood(anchor.core, free, spare + 1) & stray)


def _gates(board: OutlookBoard, anchor: Anchor, stray: Cells, size: int, among: Cells) -> Cells:
    """Those of some cells that a block within a size needs, to take in a stray square."""
    free = board.free_for(anchor.core)
    suspects = among & board.bits.grow(anchor.core | stray) & ~anchor.cell
    gates = (
        cell for cell in each(suspects) if not _takes(board, anchor, stray, size, free & ~cell)
    )
    return among & anchor.cell | sum(gates)
