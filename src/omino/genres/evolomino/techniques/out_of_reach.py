"""Techniques that show a cell to be empty because no block can get to it."""

from collections.abc import Callable

from omino.core.bitboard import Cells, union
from omino.deduction.deduction import Deduction
from omino.deduction.reason import (
    Claim,
    Ghost,
    Outcome,
    Room,
    Subject,
)
from omino.deduction.technique import AnswerCells, Quiet
from omino.genres.evolomino.puzzle import EMPTY, SQUARE
from omino.genres.evolomino.techniques.anchors import Anchor
from omino.genres.evolomino.techniques.approaches import (
    Approaches,
    Summary,
    barring,
    sizes_in_order,
)
from omino.genres.evolomino.techniques.argument import Argument, first_within
from omino.genres.evolomino.techniques.only_owner import Unowned, tell_not_owners, ways_to_stray
from omino.genres.evolomino.techniques.outlook import Outlook, OutlookBoard
from omino.genres.evolomino.techniques.placement_reasons import (
    Aim,
    is_too_long,
    most_places,
    tell_places,
)


class CutOff(Claim):
    outcome: Outcome


class WaysIn(Claim):
    """Walls keep every block from these cells, but for those on some arrow cells."""

    cells: Subject
    area: Room
    sources: Ghost

    @property
    def cost(self) -> float:
        return 0.75


class TooFar(Claim):
    """The blocks on some arrow cells are too small to get to these cells."""

    sources: Ghost
    room: Room
    sizes: tuple[int, ...]
    cells: Subject

    @property
    def cost(self) -> float:
        return 0.25 + 0.25 * len(self.sizes)


class Unreached(Summary):
    outcome: Outcome


def guided(
    look: Callable[[OutlookBoard, float, Cells], Deduction | Quiet],
) -> Callable[[AnswerCells, OutlookBoard, float, Cells], Deduction | Quiet]:
    """A look that shows cells to be empty finds nothing at the squares of an answer."""

    def guided_look(
        answer: AnswerCells, board: OutlookBoard, budget: float, cell: Cells
    ) -> Deduction | Quiet:
        squares = answer.get(SQUARE, 0)
        return Quiet(squares, at_any_cost=True) if cell & squares else look(board, budget, cell)

    return guided_look


def out_of_reach(board: OutlookBoard, budget: float, cell: Cells) -> Deduction | Quiet:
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


def no_shape_reaches(board: OutlookBoard, budget: float, cell: Cells) -> Deduction | Quiet:
    # A block also uses one of its placements with a neighbour in its chain. So a cell is empty if
    # each block that has it in its room has no placement that may cover it.
    approaches = Approaches(board, cell)
    is_in_a_room = False
    for outlook in approaches:
        for anchor in outlook.anchors if outlook.rooms & cell else ():
            if anchor.room & cell:
                is_in_a_room = True
                if (room := _shifted_room(board, outlook, anchor, budget)) & cell:
                    return Quiet(room & ~board.anchored, outlook.watch)
    quiet = Quiet(cell, approaches.watch)
    found = approaches.are_all and is_in_a_room and _unreached(board, approaches, budget, cell)
    return first_within(budget, [found], quiet) if found else quiet


def _unreached(
    board: OutlookBoard, approaches: Approaches, budget: float, cells: Cells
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
    argument.add(WaysIn(cells, approaches.area, union(anchor.cell for _, anchor in towards)))
    sizes, rooms = {}, 0
    for outlook, anchor in towards:
        if not anchor.room:
            outlook.facts.tell_no_size(argument, anchor)
        elif not anchor.room & cells:
            free, room, size = board.free_for(anchor.core), anchor.room, anchor.most.size
            while not (room := board.bits.grow(room) & free) & cells:
                size += 1
            sizes[anchor.cell] = size = outlook.facts.at_most(argument, anchor, size)
            rooms |= board.bits.flood(anchor.core, free, size - anchor.core.bit_count())
        elif partners := barring(board, outlook, anchor, cells, budget):
            left = budget - argument.cost_of_claims
            argument.extend(tell_places(board, outlook, anchor, partners, Aim(barred=cells), left))
    if sizes:
        argument.seen |= rooms
        argument.add(TooFar(sum(sizes), rooms, sizes_in_order(sizes), cells))
    return argument.conclude(board, Unreached(outcome), outcome)


def _shifted_room(board: OutlookBoard, outlook: Outlook, anchor: Anchor, budget: float) -> Cells:
    """An anchor's room, less the cells that none of its few placements may cover."""
    room = anchor.room
    for partners in filter(None, outlook.anchors[anchor]):
        if is_too_long(anchor, partners, budget):
            continue
        if agreed := outlook.agreement(board, anchor, partners, most_places(budget)):
            room &= agreed.may
    return room
