"""What the easier techniques make of one group, in a form that can be kept and used again.

A search meets the same group in the same surroundings thousands of times.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from omino.core.bitboard import BitGrid, Cells, each, union
from omino.core.grade import Grade
from omino.deduction.deduction import BUDGETS, Deduction
from omino.genres.fillomino.techniques import joining
from omino.genres.fillomino.techniques.board import NumberBoard
from omino.genres.fillomino.techniques.gates import attempts_in_company, gates_of
from omino.genres.fillomino.techniques.room import cost_of_bottleneck, cost_of_fit


class Move(Enum):
    WAIT = auto()
    HOLD_BACK = auto()
    """There is a step, but it costs more than the tier allows."""
    CRAMPED = auto()
    """Other groups of its number may force a step at its cells. `growth_in_company` can tell."""
    FILL = auto()
    RULE_OUT = auto()
    BREAK = auto()


Growth = tuple[Move, Cells, Cells, Cells]
"""A move, its cells, and the `room` and the `seen` cells that it was judged by.

It holds wherever the same cells of `room` are free for the number, and the same of `seen` hold it.
"""


class Group(NamedTuple):
    """An unfinished group, with all that its growth depends on."""

    cells: Cells
    number: int
    free: Cells
    """The blanks that may take its number."""
    held: Cells
    """The cells that have its number."""
    suspects: Cells
    """Only these blanks can be gates."""


def growth_of(bits: BitGrid, tier: Grade, one: Group) -> Growth:
    group, number, free, held, suspects = one
    grow, inside = bits.grow, free | held
    halo = grow(held ^ group)
    for gap in each(halo & free & grow(group)) if halo else ():
        if (joined := bits.flood(gap, held)).bit_count() > number:
            return Move.RULE_OUT, gap, gap, joined
    # Most groups have room enough, even if they keep off every other group of their number.
    rooms, aloof = gates_of(bits, group, number, inside & ~halo, suspects)
    if aloof.bit_count() >= number:
        if not rooms:
            return Move.WAIT, 0, aloof, grow(aloof)
        suspects = sum(rooms)
    ample = aloof
    if has_company := bool(grow(aloof | union(rooms.values())) & halo & inside):
        rooms, ample = gates_of(bits, group, number, inside, suspects)
    room = aloof | ample | union(rooms.values())
    seen = grow(room)
    if ample.bit_count() < number:
        return Move.BREAK, 0, seen, seen
    if rooms:
        budget = BUDGETS[tier]
        if gates := sum(one for one in rooms if cost_of_bottleneck(rooms[one] ^ group) <= budget):
            return Move.FILL, gates, seen, seen
        is_exact = ample.bit_count() == number and ample == seen & inside
        if is_exact and cost_of_fit(ample & free) <= budget:
            return Move.FILL, ample & free, seen, seen
    if has_company and tier is not Grade.EASY:
        return Move.CRAMPED, suspects, room, seen
    return (Move.HOLD_BACK, 0, seen, seen) if rooms else (Move.WAIT, 0, room, seen)


def growth_in_company(
    bits: BitGrid, one: Group, room: Cells, board: Callable[[], NumberBoard]
) -> Growth:
    """For a cramped group, which was judged by `room` so far.

    The `board` is the same position. It is asked for only where a step's cost is in doubt.
    """
    group, number, free, held, suspects = one
    grow, inside = bits.grow, free | held
    reach = bits.flood(group, inside, number - group.bit_count())
    near = bits.flood(grow(reach) & held, held)
    others = [other for other in bits.parts(near ^ group) if other.bit_count() < number]
    for attempt in attempts_in_company(bits, group, number, inside, others, suspects & reach):
        if attempt.room.bit_count() < number:
            return _by_techniques(board(), group, grow(reach | near))
        room |= attempt.room | attempt.links
    return Move.WAIT, 0, room, grow(bits.flood(grow(room) & held, held) | room)


def _by_techniques(board: NumberBoard, group: Cells, seen: Cells) -> Growth:
    """Only the techniques know what such a step costs."""
    budget = BUDGETS[Grade.MEDIUM]
    for look in (joining.keep_apart, joining.forced_join):
        found = look(board, budget, group & -group)
        if isinstance(found, Deduction) and (found.broken or found.cost <= budget):
            because = found.because | board.bits.grow(board.whole(found.because & board.unfinished))
            if found.broken:
                return Move.BREAK, 0, because, because
            return Move.FILL, found.sets[0][0], because, because
    return Move.HOLD_BACK, 0, seen, seen
