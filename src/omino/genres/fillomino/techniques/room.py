"""Techniques that count the room which one group has."""

from omino.core.bitboard import Cells
from omino.deduction.deduction import Deduction
from omino.deduction.reason import (
    Claim,
    CountedRoom,
    LetteredBroken,
    LetteredSubject,
    Obstacle,
    Outcome,
    Subject,
)
from omino.deduction.technique import AnswerCells, Quiet
from omino.genres.fillomino.techniques.board import NumberBoard
from omino.genres.fillomino.techniques.gates import gates_of
from omino.genres.fillomino.techniques.grounds import Spread, cost_of_counting, grounds_for


class NoExit(Spread):
    rule = "region too small"
    group: LetteredBroken
    number: int
    missing: int
    finished: Obstacle


class TooLittleRoom(NoExit):
    room: CountedRoom

    @property
    def cost(self) -> float:
        return max(1, 0.5 + cost_of_counting(self.room))


class _CountedRoom(Spread):
    group: LetteredSubject
    number: int
    missing: int
    finished: Obstacle
    room: CountedRoom


class ExactFit(_CountedRoom):
    """`filled` counts the cells of the room that hold the number already."""

    filled: int
    outcome: Outcome

    @property
    def cost(self) -> float:
        return cost_of_fit(self.outcome[0])


class Bottleneck(_CountedRoom):
    outcome: Outcome

    @property
    def cost(self) -> float:
        return cost_of_bottleneck(self.room)


class OnTheWay(Claim):
    group: LetteredSubject
    goal: Subject
    outcome: Outcome
    before: Cells

    @property
    def unmarked(self) -> Cells:
        return self.before

    @property
    def cost(self) -> float:
        return 0.5


def cost_of_fit(blanks: Cells) -> float:
    return 1 + cost_of_counting(blanks)


def cost_of_bottleneck(room: Cells) -> float:
    return 1.5 + cost_of_counting(room)


def too_little_room(board: NumberBoard, group: Cells, number: int, room: Cells) -> Deduction:
    """The broken rule, when the room is all that a group can reach and is too small."""
    finished, because, cites = grounds_for(board, room, number)
    missing = number - group.bit_count()
    claim = (
        NoExit(group, number, missing, finished)
        if room == group
        else TooLittleRoom(group, number, missing, finished, room & ~group)
    )
    return Deduction(because, (claim,), cites=cites)


def exact_fit(board: NumberBoard, budget: float, cell: Cells) -> Deduction | Quiet:
    # The region lies inside the room, so a room of just its size is the region.
    group, number = board.group_at(cell)
    room = board.bits.flood_until(group, board.room_for(number), number + 1)
    if room.bit_count() > number:
        return Quiet(group, room, at_any_cost=True)
    if room.bit_count() < number:
        return too_little_room(board, group, number, room)
    finished, because, cites = grounds_for(board, room, number)
    outcome = (room & board.open, number)
    gained = room & ~group
    filled = (gained & ~board.open).bit_count()
    claim = ExactFit(group, number, gained.bit_count(), finished, gained, filled, outcome)
    if claim.cost > budget:
        return Quiet(group, room)
    return Deduction(because, (claim,), (outcome,), cites=cites)


def guided_bottleneck(
    answer: AnswerCells, board: NumberBoard, budget: float, cell: Cells
) -> Deduction | Quiet:
    # A cell that the group cannot do without holds its number in every answer.
    return bottleneck(board, budget, cell, answer.get(board.group_at(cell)[1], 0))


def bottleneck(
    board: NumberBoard, budget: float, cell: Cells, among: Cells = -1
) -> Deduction | Quiet:
    # A region is connected and lies in the room for its number. If the group reaches too few cells
    # when one cell is left out, every region that holds the group covers that cell.
    group, number = board.group_at(cell)
    rooms, watch = gates_of(board.bits, group, number, board.room_for(number), board.open & among)
    if watch.bit_count() < number:
        return too_little_room(board, group, number, watch)
    if rooms and (found := _through(board, budget, group, rooms)).cost <= budget:
        return found
    return Quiet(group, watch, at_any_cost=not rooms)


def _through(
    board: NumberBoard, budget: float, group: Cells, rooms: dict[Cells, Cells]
) -> Deduction:
    """The step for the gate with the least room before it, and for a corridor that it opens."""
    number = board.group_at(group & -group)[1]
    gate = first = min(rooms, key=lambda gate: rooms[gate].bit_count())
    corridor = 0
    while after := next((one for one in rooms if rooms[one] == rooms[gate] | gate), 0):
        corridor, gate = corridor | gate, after

    def step(gate: Cells, corridor: Cells) -> Deduction:
        finished, because, cites = grounds_for(board, rooms[gate], number)
        missing, room = number - group.bit_count(), rooms[gate] & ~group
        reason: tuple[Claim, ...] = (
            Bottleneck(group, number, missing, finished, room, (gate, number)),
        )
        if corridor:
            reason += (OnTheWay(group, gate, (corridor, number), room),)
        return Deduction(because, reason, ((gate | corridor, number),), cites=cites)

    whole = step(gate, corridor)
    return step(first, 0) if corridor and whole.cost > budget else whole
