"""Techniques for the variants' rules on sizes, and on the sizes of neighbours."""

from functools import lru_cache

from omino.core.bitboard import Cells, each, lowest, union
from omino.deduction.deduction import Deduction
from omino.deduction.reason import (
    Assignment,
    Broken,
    Claim,
    CountedRoom,
    LetteredSubject,
    Obstacle,
    Outcome,
    Result,
    Subject,
)
from omino.deduction.technique import Quiet
from omino.genres.fillomino.techniques.board import NumberBoard
from omino.genres.fillomino.techniques.grounds import (
    because_of,
    cites_of,
    cost_of_counting,
    grounds_for,
)
from omino.genres.fillomino.variants.extra_rules import ExtraRules
from omino.languages.messages import Message

_MOST_NUMBERS_AT_ONCE = 3
_CELLS_PER_COST = 3
_LARGEST_POCKET = 40


class SizeBroken(Claim):
    cells: Broken
    number: int
    clause: Message | None


class MustEnter(Claim):
    """New regions alone cannot fill a pocket. `is_pair` says that only two 1s would add up."""

    clause: Message | None
    is_pair: bool
    pocket: CountedRoom

    @property
    def cost(self) -> float:
        return 0.5 + cost_of_counting(self.pocket) / 2


class OnlyWayIn(Claim):
    """`struck` says whether a rule-out shuts some other way in."""

    pocket: Subject
    group: LetteredSubject
    struck: bool
    finished: Obstacle
    outcome: Outcome


class NoWayIn(Claim):
    rule = "no number fits"
    pocket: Broken
    struck: bool
    finished: Obstacle


class NeighboursBroken(Claim):
    cells: Broken
    numbers: tuple[int, ...]
    clause: Message | None


class NeighboursBarred(Claim):
    cells: Subject
    number: int
    numbers: tuple[int, ...]
    clause: Message | None
    losing: Result

    @property
    def cost(self) -> float:
        return 0.5


def barred_size(board: NumberBoard, budget: float, cell: Cells) -> Deduction | Quiet:
    # A pocket that no group enters is filled by new regions, whose sizes add up to its own. If the
    # allowed sizes cannot, some group takes a cell of it beside itself.
    if not cell & board.open:
        group, number = board.group_at(cell)
        if not board.rules.against_size(number):
            return Quiet(board.holding[number], at_any_cost=True)
        return Deduction(group, (SizeBroken(group, number, board.size_clause([number])),))
    bits, largest = board.bits, int(min(budget * _CELLS_PER_COST, _LARGEST_POCKET))
    pocket = bits.flood_until(cell, board.open, largest + 1)
    if (size := pocket.bit_count()) > largest:
        return Quiet(pocket, pocket)
    around = bits.grow(pocket)
    quiet = Quiet(pocket, around, at_any_cost=True)
    if size == 1 or _can_fill(board.barred_sizes, board.largest, size):
        return quiet
    ways_in, grounds = dict[Assignment, Cells](), []
    for group, number in board.groups_in(around & board.unfinished):
        doors = bits.grow(group) & pocket
        ways_in |= {(door, number): group for door in each(doors & board.free_for(number))}
        if doors & ~board.free_for(number):
            grounds.append(grounds_for(board, group, number, ~doors))
    if len(ways_in) > 1:
        return quiet
    clause = board.size_clause(filter(board.rules.against_size, range(1, size + 1)))
    must = MustEnter(clause, size == 2 and 1 not in board.barred_sizes, pocket)
    cites, finished = cites_of(grounds), union(shut.finished for shut in grounds)
    last: Claim = NoWayIn(pocket, bool(cites), finished)
    for outcome, group in ways_in.items():
        last = OnlyWayIn(pocket, group, bool(cites), finished, outcome)
    because = because_of(grounds) | around | board.whole(around)
    return Deduction(because, (must, last), tuple(ways_in), cites=cites)


@lru_cache(maxsize=256)
def _can_fill(barred: frozenset[int], largest: int, cell_count: int) -> bool:
    """Whether allowed sizes add up to so many cells. Two 1s cannot fill a pocket of two."""
    if cell_count == 2:
        return largest >= 2 and 2 not in barred
    sizes = [size for size in range(1, min(largest, cell_count) + 1) if size not in barred]
    sums = {0}
    for total in range(1, cell_count + 1):
        if any(total - size in sums for size in sizes):
            sums.add(total)
    return cell_count in sums


def barred_neighbour(board: NumberBoard, _budget: float, cell: Cells) -> Deduction | Quiet:
    # A cell beside a group is in the group's region, or in one that shares a side with it.
    group, number = board.group_at(cell)
    around = board.bits.rim(group)
    for clause, numbers in _barred_beside(board.rules, number, board.largest).items():
        for other in numbers:
            if clash := lowest(around & board.holding.get(other, 0)):
                pair = clash | lowest(board.bits.grow(clash) & group)
                both = min(number, other), max(number, other)
                return Deduction(pair, (NeighboursBroken(pair, both, clause),))
        lost = [(free, other) for other in numbers if (free := around & board.free_for(other))]
        if lost := lost[:_MOST_NUMBERS_AT_ONCE]:
            losing = union(cells for cells, _ in lost)
            cells = board.bits.grow(losing) & group
            claim = NeighboursBarred(cells, number, tuple(n for _, n in lost), clause, losing)
            return Deduction(cells | losing, (claim,), rules_out=tuple(lost))
    return Quiet(group, at_any_cost=True)


@lru_cache(maxsize=1024)
def _barred_beside(rules: ExtraRules, number: int, largest: int) -> dict[Message, list[int]]:
    """The allowed numbers that may not lie beside this one, by the rule that bars them."""
    barred: dict[Message, list[int]] = {}
    for other in range(1, largest + 1):
        is_possible = other != number and not rules.against_size(other)
        if is_possible and (variant := rules.against_touch(number, other)):
            barred.setdefault(variant.clause, []).append(other)
    return barred
