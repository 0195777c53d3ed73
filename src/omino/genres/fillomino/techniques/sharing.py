"""Techniques for groups that compete for the same blanks."""

from typing import NamedTuple

from omino.core.bitboard import Cells, each, union
from omino.deduction.deduction import Deduction
from omino.deduction.reason import (
    Assignment,
    Broken,
    Claim,
    CountedRoom,
    LetteredSubject,
    Obstacle,
    Outcome,
    Room,
    Subject,
)
from omino.deduction.technique import Quiet
from omino.genres.fillomino.techniques.board import NumberBoard
from omino.genres.fillomino.techniques.candidates import by_elimination, with_few_numbers
from omino.genres.fillomino.techniques.grounds import (
    Grounds,
    Spread,
    because_of,
    cites_of,
    cost_of_counting,
    grounds_for,
)
from omino.genres.fillomino.techniques.one_region import area_at, one_region

_MOST_RIVALS = 8
_MOST_OUTCOMES = 3
_BLANKS_PER_COST = 2
_MOST_BLANKS = 40


class Needs(Spread):
    """The blanks that a group can reach, and how many it takes even if it joins the `others`."""

    group: LetteredSubject
    number: int
    count: int
    others: Obstacle
    finished: Obstacle
    room: Room

    @property
    def cost(self) -> float:
        return 1 + self.room.bit_count() / 16


class _Sum(Claim):
    needs: tuple[int, ...]
    total: int
    room: CountedRoom

    @property
    def cost(self) -> float:
        return 0.5 + cost_of_counting(self.room) / 2


class TooFewToShare(_Sum):
    rule = "region too small"
    groups: Broken


class NoneToSpare(_Sum):
    groups: Subject


class OnlyOneReaches(Claim):
    """`contested` has the blanks that its `count` rivals can reach."""

    group: LetteredSubject
    rivals: Obstacle
    count: int
    contested: Room
    outcome: Outcome

    @property
    def cost(self) -> float:
        return 0.5


class TakenByThem(Claim):
    groups: Subject
    number: int
    outcome: Outcome

    @property
    def cost(self) -> float:
        return 0.5


class Spare(Claim):
    """`larger` has the numbers of the groups beside the pocket that are past what is spare."""

    cell: Subject
    pocket: CountedRoom
    total: int
    spare: int
    larger: tuple[int, ...]
    groups: Obstacle
    count: int

    @property
    def cost(self) -> float:
        return 1 + cost_of_counting(self.pocket) / 2


class _Demand(NamedTuple):
    """A group's region takes at least `need` of the blanks in its reach."""

    group: Cells
    number: int
    reach: Cells
    need: int

    def is_apart_from(self, other: "_Demand") -> bool:
        """Whether the two are surely in different regions, so that their needs add up."""
        return not self.reach & other.group and not other.reach & self.group


def _demand(board: NumberBoard, group: Cells, number: int) -> _Demand:
    # Each rival of a group asks for its demand again.
    demand: _Demand | None = board.memo.get((_Demand, group))
    if demand is None:
        reach = board.reach(group, number)
        need = number - (reach & ~board.open).bit_count()
        demand = board.memo[_Demand, group] = _Demand(group, number, reach, need)
    return demand


def _needs(board: NumberBoard, demand: _Demand) -> tuple[Needs, Grounds]:
    group, number, reach, need = demand
    inner = board.bits.flood(group, reach, number - group.bit_count() - 1)
    grounds = grounds_for(board, inner, number)
    others = reach & ~board.open & ~group
    return Needs(group, number, need, others, grounds.finished, reach & board.open), grounds


def shared_room(board: NumberBoard, budget: float, cell: Cells) -> Deduction | Quiet:
    # Regions do not overlap, so some groups need as many blanks between them as their needs add up
    # to. If they can reach just that many, each of those blanks goes to one that can reach it.
    bits, most = board.bits, min(budget * _BLANKS_PER_COST, _MOST_BLANKS)
    rivals = [first := _demand(board, *board.group_at(cell))]
    room, need, watch = first.reach & board.open, first.need, first.reach
    while need > 0 and room.bit_count() <= most and len(rivals) < min(budget - 2, _MOST_RIVALS):
        # Add the rival that leaves the fewest blanks to spare. Stop if every rival would leave more
        # to spare than there are now.
        best, least = None, room.bit_count() - need + 1
        for group, number in board.groups_in(bits.grow(room) & board.unfinished):
            one = _demand(board, group, number)
            watch |= one.reach
            spare = ((room | one.reach) & board.open).bit_count() - need - one.need
            competes = one.need > 0 and one.reach & room
            if spare < least and competes and all(map(one.is_apart_from, rivals)):
                best, least = one, spare
        if not best:
            break
        rivals.append(best)
        room, need = room | best.reach & board.open, need + best.need
        if least <= 0 and (found := _shared(board, rivals, room)):
            return found
    return Quiet(first.group, bits.grow(watch))


def _shared(board: NumberBoard, rivals: list[_Demand], room: Cells) -> Deduction | None:
    needs = tuple(rival.need for rival in rivals)
    groups = union(rival.group for rival in rivals)
    sets: list[Assignment] = []
    rules_out: list[Assignment] = []
    end: list[Claim] = []
    if sum(needs) > room.bit_count():
        end.append(TooFewToShare(needs, sum(needs), room, groups))
    else:
        end.append(NoneToSpare(needs, sum(needs), room, groups))
        for rival in rivals:
            contested = union(other.reach for other in rivals if other is not rival)
            if len(sets) < _MOST_OUTCOMES and (own := rival.reach & room & ~contested):
                sets.append((own, rival.number))
                end.append(
                    OnlyOneReaches(
                        rival.group,
                        groups ^ rival.group,
                        len(rivals) - 1,
                        contested & room,
                        sets[-1],
                    )
                )
        beside = board.groups_in(board.bits.grow(room) & board.unfinished)
        for number in sorted({number for _, number in beside} - {one.number for one in rivals}):
            lost = room & board.free_for(number)
            if lost and not sets and len(rules_out) < _MOST_OUTCOMES:
                rules_out.append((lost, number))
                end.append(TakenByThem(groups, number, rules_out[-1]))
        if not sets and not rules_out:
            return None
    claims, grounds = zip(*(_needs(board, rival) for rival in rivals), strict=True)
    return Deduction(
        because_of(grounds), (*claims, *end), tuple(sets), tuple(rules_out), cites_of(grounds)
    )


def area_count(board: NumberBoard, budget: float, cell: Cells) -> Deduction | Quiet:
    if isinstance(found := _left_over(board, budget, cell), Deduction):
        return found
    area = area_at(board, cell)
    return one_region(board, budget, area) or Quiet(found.cells, found.watch | area)


def _left_over(board: NumberBoard, budget: float, cell: Cells) -> Deduction | Quiet:
    # A group that can reach no blank outside a pocket takes what it needs from the pocket. A new
    # region there has at most the blanks that such groups leave over. Any other region holds a
    # group, which must reach the blank. If one number is left, the blank holds it.
    bits, most = board.bits, int(min(budget * _BLANKS_PER_COST, _MOST_BLANKS))
    pocket = bits.flood_until(cell, board.open, most + 1)
    if pocket.bit_count() > most:
        return Quiet(pocket, pocket)
    around = bits.grow(pocket)
    demands = [_demand(board, *one) for one in board.groups_in(around & board.unfinished)]
    quiet = Quiet(pocket, bits.grow(around | union(demand.reach for demand in demands)))
    inside: list[_Demand] = []
    for one in sorted(demands, key=lambda demand: -demand.need):
        if one.need > 0 and not one.reach & board.open & ~pocket:
            inside += [one] if all(map(one.is_apart_from, inside)) else []
    steps = []
    for count in range(1, len(inside) + 1):
        total = sum(one.need for one in inside[:count])
        if (spare := pocket.bit_count() - total) < 0:
            room = union(one.reach for one in inside[:count]) & board.open
            return (count > 1 and _shared(board, inside[:count], room)) or quiet
        if spare >= board.largest:
            continue
        covers = board.covers(pocket, spare)
        larger = tuple(number for number in covers if number > spare)
        for blank in each(with_few_numbers(pocket, covers, 1)):
            claims, grounds = zip(*(_needs(board, one) for one in inside[:count]), strict=True)
            groups = union(one.group for one in inside[:count])
            bound = Spare(blank, pocket, total, spare, larger, groups, count)
            rest = by_elimination(board, blank, bound, spare, covers)
            parts = (*grounds, rest)
            because = because_of(parts) | around | board.whole(around)
            steps.append(Deduction(because, claims + rest.reason, rest.sets, (), cites_of(parts)))
    best = min(steps, key=lambda step: step.cost, default=None)
    return best if best and best.cost <= budget else quiet
