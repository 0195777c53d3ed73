"""Techniques that look at one group, or one cell, and what is beside it."""

from omino.core.bitboard import Cells, each
from omino.deduction.deduction import Deduction
from omino.deduction.reason import Broken, Claim, LetteredSubject, Obstacle, Outcome, Subject
from omino.deduction.technique import Quiet
from omino.genres.fillomino.techniques.board import NumberBoard
from omino.genres.fillomino.techniques.grounds import Spread, grounds_for
from omino.genres.fillomino.techniques.room import too_little_room


class AcrossBorder(Claim):
    cell: Subject
    number: int
    outcome: Outcome


class BorderInside(Claim):
    rule = "crossed border"
    cells: Broken
    number: int


class TooBig(Claim):
    rule = "region too large"
    cells: Broken
    number: int


class TooBigIfJoined(Claim):
    groups: Obstacle
    size: int
    outcome: Outcome


class OnlyExit(Spread):
    group: LetteredSubject
    number: int
    finished: Obstacle
    outcome: Outcome


class OnlyPath(Spread):
    group: LetteredSubject
    number: int
    missing: int
    finished: Obstacle
    outcome: Outcome


def printed_border(board: NumberBoard, _budget: float, cell: Cells) -> Deduction | Quiet:
    # A border parts two regions, and regions of one size never share a side.
    number = board.group_at(cell)[1]
    facing = board.across_borders(cell) & board.room_for(number)
    if not facing:
        return Quiet(cell)
    if clash := facing & ~board.open:
        pair = cell | clash & -clash
        return Deduction(pair, (BorderInside(pair, number),))
    outcome = (facing, number)
    return Deduction(cell | facing, (AcrossBorder(cell, number, outcome),), rules_out=(outcome,))


def too_big(group: Cells, number: int) -> Deduction:
    return Deduction(group, (TooBig(group, number),))


def too_big_if_joined(board: NumberBoard, _budget: float, cell: Cells) -> Deduction | Quiet:
    # Cells of one number that share a side are in one region. So a cell that takes the number joins
    # every group of that number beside it, and together they may not pass the number.
    group, number = board.group_at(cell)
    if group.bit_count() > number:
        return too_big(group, number)
    grow = board.bits.grow
    between = grow(group) & grow(board.holding[number] & ~group) & board.free_for(number)
    for gap in each(between):
        if (size := (joined := board.joined(gap, number)).bit_count()) > number:
            alike = sum(
                other for other in each(between) if _joins(board, other, number, joined ^ gap)
            )
            claim = TooBigIfJoined(joined ^ gap, size, (alike, number))
            return Deduction(joined | alike, (claim,), rules_out=((alike, number),))
    return Quiet(group)


def _joins(board: NumberBoard, gap: Cells, number: int, groups: Cells) -> bool:
    return board.joined(gap, number) == gap | groups


def only_exit(board: NumberBoard, _budget: float, cell: Cells) -> Deduction | Quiet:
    # Regions are connected, so a group that is short of its size must gain a neighbour. If it has
    # just one to gain, it takes that one, and the same then holds for the larger group.
    group, number = board.group_at(cell)
    grow, free = board.bits.grow, board.free_for(number)
    exits = grow(group) & free
    if exits & exits - 1 or (missing := number - group.bit_count()) < 0:
        return Quiet(group)
    others = board.holding[number] & ~group
    path = last = 0
    while exits and not exits & exits - 1:
        path, last = path | exits, exits
        if path.bit_count() == missing or (around := grow(last)) & others:
            break
        if not (exits := around & free & ~path):
            break
    if not exits:
        return too_little_room(board, group, number, group | path)
    finished, because, cites = grounds_for(board, group | path ^ last, number)
    outcome = (path, number)
    claim = (
        OnlyExit(group, number, finished, outcome)
        if path == last
        else OnlyPath(group, number, missing, finished, outcome)
    )
    return Deduction(because, (claim,), (outcome,), cites=cites)
