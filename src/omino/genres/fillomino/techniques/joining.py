"""Techniques for groups of one number that must join, or cannot."""

from omino.core.bitboard import Cells, each, union
from omino.deduction.deduction import Deduction
from omino.deduction.reason import (
    Avoided,
    Broken,
    Claim,
    CountedRoom,
    LetteredBroken,
    LetteredObstacle,
    LetteredSubject,
    Obstacle,
    Outcome,
    Tried,
)
from omino.deduction.technique import AnswerCells, Quiet
from omino.genres.fillomino.techniques.board import NumberBoard
from omino.genres.fillomino.techniques.gates import attempts_in_company, can_join, shortest_path
from omino.genres.fillomino.techniques.grounds import (
    Grounds,
    Spread,
    because_of,
    cites_of,
    cost_of_counting,
    grounds_for,
)


class CannotJoin(Spread):
    """The shortest way between two groups, without the `avoided` cell, makes them too large."""

    rule = "region too large"
    group: LetteredBroken
    other: LetteredBroken
    number: int
    avoided: Avoided
    finished: Obstacle
    path: Broken
    guess: Tried
    sizes: tuple[int, ...]
    total: int

    @property
    def cost(self) -> float:
        return 1 + self.path.bit_count() / 6


class _RoomAway(Spread):
    """The room that a group has if it keeps off some others of its number."""

    number: int
    missing: int
    finished: Obstacle
    room: CountedRoom

    @property
    def cost(self) -> float:
        return 1 + cost_of_counting(self.room) / 2


class ShutOut(_RoomAway):
    rule = "region too small"
    group: LetteredBroken
    others: Obstacle


class RoomApart(_RoomAway):
    """Its room is counted without the cell of the outcome."""

    group: LetteredSubject
    others: Obstacle
    outcome: Outcome

    @property
    def cost(self) -> float:
        return super().cost + 0.5


class MustJoin(_RoomAway):
    group: LetteredSubject
    other: LetteredObstacle


class OnlyLink(Spread):
    group: LetteredSubject
    other: LetteredSubject
    number: int
    finished: Obstacle
    outcome: Outcome


class MustTake(Claim):
    group: LetteredSubject
    other: LetteredSubject
    outcome: Outcome

    @property
    def cost(self) -> float:
        return 0.5


def guided_forced_join(
    answer: AnswerCells, board: NumberBoard, budget: float, cell: Cells
) -> Deduction | Quiet:
    # Groups that must join lie in one region of every answer.
    group, number = board.group_at(cell)
    region = board.bits.flood(group, answer.get(number, 0))
    if not region & board.holding[number] & ~group:
        return Quiet(group, region, at_any_cost=True)
    return forced_join(board, budget, cell, region)


def forced_join(
    board: NumberBoard, _budget: float, cell: Cells, among: Cells = -1
) -> Deduction | Quiet:
    # A region that touches a group of its own number holds that group. So if there is too little
    # room away from the other group, the two are one region. A path joins them within the cells
    # that the region has to spare, and a cell on every such path holds the number.
    group, number = board.group_at(cell)
    bits, inside = board.bits, board.room_for(number)
    watch = near = bits.grow(bits.flood_until(group, inside, number))
    for other, _ in board.groups_in(
        near & board.holding[number] & board.unfinished & ~group & among
    ):
        halo = bits.grow(other)
        apart = bits.flood_until(group, inside & ~halo, number)
        watch |= bits.grow(apart) | other
        if apart.bit_count() >= number:
            continue
        watch |= bits.grow(board.reach(group, number))
        if link := joining_step(board, group, other):
            shut = grounds_for(board, apart, number, halo)
            missing = number - group.bit_count()
            must = MustJoin(number, missing, shut.finished, apart & ~group, group, other)
            both = (shut, link)
            return Deduction(because_of(both), (must, *link.reason), link.sets, (), cites_of(both))
    return Quiet(group, watch, at_any_cost=True)


def joining_step(
    board: NumberBoard, group: Cells, other: Cells, *, at_middle: bool = False
) -> Deduction | None:
    """What follows if two groups are one region: a cell without which they cannot join.

    Of several such cells, the one `at_middle` leaves the shortest gaps for easier steps to close.
    """
    number, bits = board.group_at(group & -group)[1], board.bits
    if not _can_join(board, group, other, number, 0):
        return None
    path = shortest_path(bits, group, other, board.room_for(number)) & board.open
    gates = [gate for gate in each(path) if not _can_join(board, group, other, number, gate)]
    if not gates:
        return None
    gate = gates[len(gates) // 2 if at_middle else 0]
    outcome, side = (gate, number), bits.flood(group, board.room_for(number) & ~gate)
    reason: tuple[Claim, ...]
    if side & other:
        far, grounds = cannot_join(board, group, other, number, gate)
        reason = (far, MustTake(group, other, outcome))
    else:
        grounds = grounds_for(board, side, number)
        reason = (OnlyLink(group, other, number, grounds.finished, outcome),)
    return Deduction(grounds.because | other, reason, (outcome,), cites=grounds.cites)


def guided_keep_apart(
    answer: AnswerCells, board: NumberBoard, budget: float, cell: Cells
) -> Deduction | Quiet:
    # A cell that the group cannot do without holds its number in every answer.
    return keep_apart(board, budget, cell, answer.get(board.group_at(cell)[1], 0))


def keep_apart(
    board: NumberBoard, _budget: float, cell: Cells, among: Cells = -1
) -> Deduction | Quiet:
    # A region that touches a group of its own number holds that group, and a path to it. If those
    # are too many cells, the region keeps off every cell beside that group. Where that leaves too
    # little room once some cell is left out, the region covers that cell.
    group, number = board.group_at(cell)
    bits = board.bits
    reach = board.reach(group, number)
    watch = bits.grow(reach)
    near = watch & board.holding[number] & board.unfinished & ~group
    if not near or group.bit_count() > number:
        return Quiet(group, watch, at_any_cost=True)
    others = [other for other, _ in board.groups_in(near)]
    watch |= union(others)
    inside, suspects = board.room_for(number), reach & board.open & among
    for gate, apart, room, _ in attempts_in_company(bits, group, number, inside, others, suspects):
        if room.bit_count() < number and (found := _kept_apart(board, group, apart, gate)):
            return found
    return Quiet(group, watch, at_any_cost=True)


def _room_apart(board: NumberBoard, group: Cells, number: int, others: Cells, gate: Cells) -> Cells:
    inside = board.room_for(number) & ~board.bits.grow(others) & ~gate
    return board.bits.flood_until(group, inside, number)


def _kept_apart(
    board: NumberBoard, group: Cells, apart: list[Cells], gate: Cells
) -> Deduction | None:
    """The step for a group that must keep off others, or None if its room is short anyway."""
    number = board.group_at(group & -group)[1]
    others = union(apart)
    for other in apart:
        if _room_apart(board, group, number, others & ~other, gate).bit_count() < number:
            others &= ~other
    if not others:
        return None
    room = _room_apart(board, group, number, others, gate)
    grounds = [grounds_for(board, room, number, board.bits.grow(others))]
    reason: list[Claim] = []
    for other, _ in board.groups_in(others):
        avoided = gate if _can_join(board, group, other, number, 0) else 0
        claim, its_grounds = cannot_join(board, group, other, number, avoided)
        reason.append(claim)
        grounds.append(its_grounds)
    counted = number, number - group.bit_count(), grounds[0].finished, room & ~group
    sets = ((gate, number),) if gate else ()
    reason.append(
        RoomApart(*counted, group, others, *sets) if gate else ShutOut(*counted, group, others)
    )
    return Deduction(because_of(grounds) | others, tuple(reason), sets, cites=cites_of(grounds))


def _can_join(board: NumberBoard, group: Cells, other: Cells, number: int, avoided: Cells) -> bool:
    return can_join(board.bits, group, other, number, board.room_for(number) & ~avoided)


def cannot_join(
    board: NumberBoard, group: Cells, other: Cells, number: int, avoided: Cells
) -> tuple[CannotJoin, Grounds]:
    """The claim that every path between two groups is too long. Some path must exist."""
    bits = board.bits
    path = shortest_path(bits, group, other, board.room_for(number) & ~avoided)
    # Only a cell on a shorter way round could change the count.
    length = path.bit_count()
    shortcuts = union(
        bits.flood(group, bits.all, steps) & bits.flood(other, bits.all, length - steps)
        for steps in range(1, length)
    )
    before = bits.flood(group, board.room_for(number) & ~avoided, max(length - 2, 0))
    grounds = grounds_for(board, before, number, ~shortcuts)
    sizes = (group.bit_count(), length, other.bit_count())
    without, guess = (avoided, number), (path & board.open, number)
    claim = CannotJoin(
        group, other, number, without, grounds.finished, path, guess, sizes, sum(sizes)
    )
    return claim, grounds._replace(because=grounds.because | path)
