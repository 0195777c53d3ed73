"""Techniques that ask which blocks can get to a cell."""

from collections.abc import Callable, Iterator
from itertools import islice

from omino.core.bitboard import Cells, each, union
from omino.deduction.deduction import Deduction
from omino.deduction.reason import (
    Claim,
    Ghost,
    LetteredSubject,
    Outcome,
    Result,
    Room,
    Subject,
)
from omino.deduction.technique import AnswerCells, Quiet
from omino.genres.evolomino.puzzle import EMPTY, SQUARE
from omino.genres.evolomino.techniques.argument import Argument, first_within
from omino.genres.evolomino.techniques.board import SquareBoard
from omino.genres.evolomino.techniques.copies import (
    CELLS_PER_GLANCE,
    Aim,
    is_too_long,
    most_places,
    tell_places,
)
from omino.genres.evolomino.techniques.outlook import Outlook, outlook_of
from omino.genres.evolomino.techniques.spots import UNBOUNDED, Partners, Spot

# A person does not weigh more than this in one step.
_MOST_ARROWS = 4


class CutOff(Claim):
    outcome: Outcome


class StrayCutOff(Claim):
    stray: LetteredSubject
    area: Room


class WaysIn(Claim):
    """Walls keep every block from these cells, but for those on some arrow cells."""

    cells: Subject
    area: Room
    sources: Ghost

    @property
    def cost(self) -> float:
        return 0.75


class WaysToStray(Claim):
    stray: LetteredSubject
    area: Room
    sources: Ghost


class TooFar(Claim):
    """The blocks on some arrow cells are too small to get to these cells."""

    sources: Ghost
    room: Room
    sizes: tuple[int, ...]
    cells: Subject

    @property
    def cost(self) -> float:
        return 0.25 + 0.25 * len(self.sizes)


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


class Summary(Claim):
    @property
    def cost(self) -> float:
        return 0.25


class Unreached(Summary):
    outcome: Outcome


class Unowned(Summary):
    stray: LetteredSubject


class Joined(Summary):
    stray: LetteredSubject
    outcome: Outcome


class OnlySource(Joined):
    pass


class Approaches:
    """The arrows from which a block might come to some cells, nearest first."""

    def __init__(self, board: SquareBoard, cells: Cells) -> None:
        self._board = board
        self.area = cells
        """The cells, and those that a way to them could pass through."""
        self._watch = 0
        self.met: list[Outlook] = []

    def __iter__(self) -> Iterator[Outlook]:
        return islice(self._search(), _MOST_ARROWS + 1)

    @property
    def are_all(self) -> bool:
        """Whether no other arrow is left to meet. Ask once they have all been gone through."""
        return len(self.met) <= _MOST_ARROWS

    @property
    def watch(self) -> Cells:
        return self._board.with_walls(self.area) | self._watch

    @property
    def same_ways_in(self) -> Cells:
        """Cells that no block can get to, unless it is from one of the arrows that were met."""
        board = self._board
        return self.area & board.bits.grow(self.area & ~board.bits.grow(board.anchored))

    def towards(self, cells: Cells) -> list[tuple[Outlook, Spot]]:
        """The spots that walls alone do not keep from these cells."""
        flood = self._board.bits.flood
        return [
            (outlook, spot)
            for outlook in self.met
            for spot in outlook.spots
            if flood(spot.core, self._board.free_for(spot.core) & self.area) & cells
        ]

    def _search(self) -> Iterator[Outlook]:
        board, grow = self._board, self._board.bits.grow
        passable = board.bits.all & ~board.empty & ~board.on_arrows & ~board.anchored
        beside_blocks = grow(board.anchored)
        met = 0
        front = self.area
        while front:
            board.limit.check()
            # A square beside an anchored block is part of it, so the way ends at its arrow cell.
            around = grow(front & ~beside_blocks) & ~board.empty
            if touching := front & beside_blocks:
                around |= board.joined(grow(touching) & board.anchored)
            for arrow in board.arrows_in(around & ~met):
                met |= board.arrow_cells[arrow]
                self.met.append(outlook := outlook_of(board, arrow))
                self._watch |= outlook.watch
                yield outlook
            front = around & passable & ~self.area
            self.area |= front


def guided(
    look: Callable[[SquareBoard, float, Cells], Deduction | Quiet],
) -> Callable[[AnswerCells, SquareBoard, float, Cells], Deduction | Quiet]:
    """A look that shows cells to be empty finds nothing at the squares of an answer."""

    def guided_look(
        answer: AnswerCells, board: SquareBoard, budget: float, cell: Cells
    ) -> Deduction | Quiet:
        squares = answer.get(SQUARE, 0)
        return Quiet(squares, at_any_cost=True) if cell & squares else look(board, budget, cell)

    return guided_look


def out_of_reach(board: SquareBoard, budget: float, cell: Cells) -> Deduction | Quiet:
    # Every square belongs to the block of some arrow cell, and each block lies in its room. So once
    # every arrow with a way to the cell has been met, a cell in none of their rooms is empty.
    approaches = Approaches(board, cell)
    for outlook in approaches:
        if outlook.rooms & cell:
            return Quiet(outlook.rooms & ~board.anchored, outlook.watch)
    if not approaches.are_all:
        return Quiet(cell, approaches.watch)
    covered = union(outlook.rooms for outlook in approaches.met)
    lost = cell if cell & board.squares else cell | approaches.same_ways_in & board.open & ~covered
    found = _unreached(board, approaches, budget, lost)
    if found and found.cost <= budget:
        return found
    # No block can use these cells anyway, so a dot on one could only help a stray square.
    by_strays = board.bits.grow(board.squares & ~board.anchored)
    return Quiet(lost, approaches.watch, lost & by_strays)


def no_shape_reaches(board: SquareBoard, budget: float, cell: Cells) -> Deduction | Quiet:
    # A block also uses one of its placements with a neighbour in its chain. So a cell is empty if
    # each block that has it in its room has no placement that may cover it.
    approaches = Approaches(board, cell)
    is_in_a_room = False
    for outlook in approaches:
        for spot in outlook.spots if outlook.rooms & cell else ():
            if spot.room & cell:
                is_in_a_room = True
                if (room := _shifted_room(board, outlook, spot, budget)) & cell:
                    return Quiet(room & ~board.anchored, outlook.watch)
    quiet = Quiet(cell, approaches.watch)
    found = approaches.are_all and is_in_a_room and _unreached(board, approaches, budget, cell)
    return first_within(budget, [found], quiet) if found else quiet


def guided_only_owner(
    answer: AnswerCells, board: SquareBoard, budget: float, cell: Cells
) -> Deduction | Quiet:
    # The stray square's block in an answer is one possible owner, so it must need the cells too.
    stray, block = board.joined(cell), board.bits.flood(cell, answer.get(SQUARE, 0))
    needed = block & board.open
    for arrow in board.arrows_in(block):
        outlook = outlook_of(board, arrow)
        for spot in outlook.spots:
            if spot.cell & block and not (
                needed := _gates(board, spot, stray, spot.most.size, needed)
            ):
                return Quiet(stray, outlook.watch, at_any_cost=True)
    return only_owner(board, budget, cell, needed)


def only_owner(
    board: SquareBoard, budget: float, cell: Cells, among: Cells = -1
) -> Deduction | Quiet:
    # The stray square belongs to the block of some arrow cell, so a path through free cells joins
    # the two, within that block's size. A cell that every possible owner needs for such a path is
    # a square, whichever of them it turns out to be.
    stray = board.joined(cell)
    approaches = Approaches(board, stray)
    needed, owners = board.open & among, []
    for outlook in approaches:
        for spot in outlook.spots if outlook.rooms & stray else ():
            if can_own(board, outlook, spot, stray, budget):
                owners.append(spot)
                needed = _gates(board, spot, stray, spot.most.size, needed & spot.room)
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
    towards = [(outlook, spot) for outlook, spot in towards if spot not in walled]
    tell_not_owners(
        board, argument, [one for one in towards if one[1] not in owners], stray, budget
    )
    if {spot.cell for spot in (*walled, *owners)} == {needed}:
        found = argument.conclude(board, OnlySource(stray, outcome), outcome)
        return first_within(budget, [found], quiet)
    if walled:
        argument.add(OnlyThrough(union(spot.cell for spot in walled), stray, needed))
    sizes = {}
    for outlook, spot in towards:
        if spot in owners:
            size = spot.most.size
            while _gates(board, spot, stray, size + 1, needed) == needed:
                size += 1
            sizes[spot.cell] = outlook.facts.at_most(argument, spot, size)
    if sizes:
        argument.add(SizedOnlyThrough(sum(sizes), stray, needed, _in_order(sizes)))
    return first_within(budget, [argument.conclude(board, Joined(stray, outcome), outcome)], quiet)


def can_own(board: SquareBoard, outlook: Outlook, spot: Spot, stray: Cells, budget: float) -> bool:
    """Whether a block's size and its placements both let it take in a stray square."""
    return (
        spot.room & stray == stray
        and _takes(board, spot, stray, spot.most.size, spot.room)
        and _barring(board, outlook, spot, stray, budget) is None
    )


def ways_to_stray(
    board: SquareBoard, approaches: Approaches, stray: Cells
) -> tuple[Argument, list[tuple[Outlook, Spot]]]:
    """The start of an argument, and the blocks that it has yet to deal with."""
    towards = approaches.towards(stray)
    argument = Argument(approaches.area)
    if sources := union(spot.cell for _, spot in towards):
        argument.add(WaysToStray(stray, approaches.area, sources))
    else:
        argument.add(StrayCutOff(stray, approaches.area))
    return argument, towards


def tell_not_owners(
    board: SquareBoard,
    argument: Argument,
    blocks: list[tuple[Outlook, Spot]],
    stray: Cells,
    budget: float,
) -> None:
    """Say what keeps some blocks from a stray square. `can_own` has found that something does."""
    sizes = {}
    for outlook, spot in blocks:
        free, size = board.free_for(spot.core), spot.most.size
        if not spot.room:
            outlook.facts.tell_no_size(argument, spot)
        elif not _takes(board, spot, stray, size, free):
            while not _takes(board, spot, stray, size + 1, free):
                size += 1
            sizes[spot.cell] = outlook.facts.at_most(argument, spot, size)
        elif partners := _barring(board, outlook, spot, stray, budget):
            left = budget - argument.cost_of_claims
            argument.extend(tell_places(board, outlook, spot, partners, Aim(barred=stray), left))
    if sizes:
        argument.add(TooFarToJoin(sum(sizes), _in_order(sizes), stray))


def _unreached(
    board: SquareBoard, approaches: Approaches, budget: float, cells: Cells
) -> Deduction | None:
    """That no block gets to some cells. None if that plainly costs more than the budget."""
    if cells & board.squares:
        stray = board.joined(cells)
        argument, towards = ways_to_stray(board, approaches, stray)
        tell_not_owners(board, argument, towards, stray, budget)
        return argument.conclude(board, Unowned(stray))
    outcome = cells, EMPTY
    argument = Argument(approaches.area)
    if not (towards := approaches.towards(cells)):
        return argument.conclude(board, CutOff(outcome), outcome)
    if len(towards) > budget - 1:
        return None
    argument.add(WaysIn(cells, approaches.area, union(spot.cell for _, spot in towards)))
    sizes, rooms = {}, 0
    for outlook, spot in towards:
        if not spot.room:
            outlook.facts.tell_no_size(argument, spot)
        elif not spot.room & cells:
            free, room, size = board.free_for(spot.core), spot.room, spot.most.size
            while not (room := board.bits.grow(room) & free) & cells:
                size += 1
            sizes[spot.cell] = size = outlook.facts.at_most(argument, spot, size)
            rooms |= board.bits.flood(spot.core, free, size - spot.core.bit_count())
        elif partners := _barring(board, outlook, spot, cells, budget):
            left = budget - argument.cost_of_claims
            argument.extend(tell_places(board, outlook, spot, partners, Aim(barred=cells), left))
    if sizes:
        argument.seen |= rooms
        argument.add(TooFar(sum(sizes), rooms, _in_order(sizes), cells))
    return argument.conclude(board, Unreached(outcome), outcome)


def _in_order(sizes: dict[Cells, int]) -> tuple[int, ...]:
    return tuple(sizes[cell] for cell in sorted(sizes))


def _shifted_room(board: SquareBoard, outlook: Outlook, spot: Spot, budget: float) -> Cells:
    """A spot's room, less the cells that none of its few placements may cover."""
    room = spot.room
    for partners in filter(None, outlook.spots[spot]):
        if is_too_long(spot, partners, budget):
            continue
        if agreed := outlook.agreement(board, spot, partners, most_places(budget)):
            room &= agreed.may
    return room


def _barring(
    board: SquareBoard, outlook: Outlook, spot: Spot, cells: Cells, budget: float
) -> Partners | None:
    """Partners with which no placement of a block may cover one of some joined cells."""
    for partners in filter(None, outlook.spots[spot]):
        agreed = outlook.agreement(board, spot, partners, most_places(budget))
        if agreed and cells & ~agreed.may:
            return partners
    return None


def _takes(board: SquareBoard, spot: Spot, stray: Cells, size: int, free: Cells) -> bool:
    """Whether a path through free cells joins a stray square to a block, within a size."""
    spare = size - (spot.core | stray).bit_count()
    return spare >= 0 and bool(board.bits.flood(spot.core, free, spare + 1) & stray)


def _gates(board: SquareBoard, spot: Spot, stray: Cells, size: int, among: Cells) -> Cells:
    """Those of some cells that a block within a size needs, to take in a stray square."""
    free = board.free_for(spot.core)
    suspects = among & board.bits.grow(spot.core | stray) & ~spot.cell
    gates = (cell for cell in each(suspects) if not _takes(board, spot, stray, size, free & ~cell))
    return among & spot.cell | sum(gates)
