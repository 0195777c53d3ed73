"""What the easier techniques make of one group, in a form that can be kept and used again.

A search meets the same group in the same surroundings thousands of times.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from omino.core.bitboard import BitGrid, Cells, each, union
from omino.core.grade import Grade
from omino.deduction.deduction import BUDGETS, Deduction
from omino.genres.fillomino.techniques import joining, room
from omino.genres.fillomino.techniques.board import NumberBoard
from omino.genres.fillomino.techniques.gates import attempts_in_company, gates_of


class Move(Enum):
    WAIT = auto()
    HOLD_BACK = auto()
    """There is a step, but it costs more than the tier allows."""
    FILL = auto()
    RULE_OUT = auto()
    BREAK = auto()


class Growth(NamedTuple):
    """It holds wherever the same cells of `room` can take the number, and of `seen` have it."""

    move: Move
    cells: Cells
    room: Cells
    seen: Cells


def growth_of(
    bits: BitGrid,
    tier: Grade,
    group: Cells,
    number: int,
    free: Cells,
    held: Cells,
    board: Callable[[], NumberBoard],
) -> Growth:
    """`free` has the blanks that may take the number, and `held` the cells that have it."""
    grow, inside, others = bits.grow, free | held, held ^ group
    for gap in each(grow(group) & free & grow(others)) if others else ():
        if (joined := bits.flood(gap, held)).bit_count() > number:
            return Growth(Move.RULE_OUT, gap, gap, joined)
    # Most groups have room enough, even if they keep off every other group of their number.
    aloof = inside & ~grow(others)
    rooms, ample = gates_of(bits, group, number, aloof, free)
    if not rooms and ample.bit_count() >= number:
        return Growth(Move.WAIT, 0, ample, grow(ample))
    cramped, clear = (sum(rooms), ample) if ample.bit_count() >= number else (-1, 0)
    if others:
        rooms, ample = gates_of(bits, group, number, inside, free & cramped)
    seen = grow(ample)
    if ample.bit_count() < number:
        return Growth(Move.BREAK, 0, seen, seen)
    if rooms:
        budget = BUDGETS[tier]
        gates = [gate for gate in rooms if room.cost_of_bottleneck(rooms[gate] ^ group) <= budget]
        if gates:
            return Growth(Move.FILL, sum(gates), seen, seen)
        is_exact = ample == seen & inside and ample.bit_count() == number
        if is_exact and room.cost_of_fit(ample & free) <= budget:
            return Growth(Move.FILL, ample & free, seen, seen)
    if tier is Grade.EASY or not others:
        return Growth(Move.HOLD_BACK if rooms else Move.WAIT, 0, ample | clear, grow(ample | clear))
    return _in_company(bits, group, number, free, held, cramped, clear, board)


def _in_company(
    bits: BitGrid,
    group: Cells,
    number: int,
    free: Cells,
    held: Cells,
    suspects: Cells,
    ample: Cells,
    board: Callable[[], NumberBoard],
) -> Growth:
    grow, inside = bits.grow, free | held
    reach = bits.flood(group, inside, number - group.bit_count())
    others = list(bits.parts(bits.flood(grow(reach) & held, held) ^ group))
    others = [other for other in others if other.bit_count() < number]
    suspects &= reach & free
    for attempt in attempts_in_company(bits, group, number, inside, others, suspects):
        if attempt.room.bit_count() < number:
            return _by_techniques(board(), group, grow(reach | union(others)))
        ample |= attempt.room | attempt.links
    return Growth(Move.WAIT, 0, ample, grow(bits.flood(grow(ample) & held, held) | ample))


def _by_techniques(board: NumberBoard, group: Cells, seen: Cells) -> Growth:
    """Only the techniques know what such a step costs."""
    budget = BUDGETS[Grade.MEDIUM]
    for look in (joining.keep_apart, joining.forced_join):
        found = look(board, budget, group & -group)
        if isinstance(found, Deduction) and (found.broken or found.cost <= budget):
            because = found.because | board.bits.grow(board.whole(found.because & board.unfinished))
            if found.broken:
                return Growth(Move.BREAK, 0, because, because)
            return Growth(Move.FILL, found.sets[0][0], because, because)
    return Growth(Move.HOLD_BACK, 0, seen, seen)
