"""Techniques that ask which numbers one blank could hold.

Each must allow that the blank may belong to a region with no clue, of any size.
"""

from collections.abc import Sequence

from omino.core.bitboard import Cells, each, union
from omino.deduction.deduction import Deduction
from omino.deduction.reason import (
    Broken,
    Claim,
    CountedRoom,
    LetteredSubject,
    Obstacle,
    Outcome,
    Subject,
    Tried,
)
from omino.deduction.technique import Quiet
from omino.genres.fillomino.techniques.board import NumberBoard
from omino.genres.fillomino.techniques.grounds import (
    Grounds,
    Spread,
    bars_at,
    because_of,
    cites_of,
    cost_of_counting,
    grounds_for,
)
from omino.languages.messages import Message

# A pocket has a size to rule out for each of its cells, so a large one is never within a budget.
_POCKET_CELLS_PER_COST = 1.5
_LARGEST_POCKET = 60


class LoneOne(Claim):
    """`struck` has the numbers that would suit the cell, had earlier steps not ruled them out."""

    struck: tuple[int, ...]
    outcome: Outcome


class LoneJoins(Claim):
    """`clause` is the rule that bars a 1, if one does."""

    group: LetteredSubject
    clause: Message | None
    ones: Obstacle
    struck: tuple[int, ...]
    outcome: Outcome


class LoneStranded(Claim):
    rule = "no number fits"
    cell: Broken
    clause: Message | None
    ones: Obstacle
    struck: tuple[int, ...]


class LonePair(Claim):
    outcome: Outcome


class PairStranded(Claim):
    rule = "no number fits"
    cells: Broken


class Pocket(Claim):
    """`larger` has the numbers of the groups beside the pocket that are past its size."""

    cell: Subject
    pocket: CountedRoom
    size: int
    larger: tuple[int, ...]

    @property
    def cost(self) -> float:
        return 0.5 + cost_of_counting(self.pocket) / 2


class AtMost(Claim):
    cell: Subject
    size: int

    @property
    def cost(self) -> float:
        return 0.5


class Barred(Claim):
    """A cell touches finished regions of some numbers, and has lost the `struck` ones."""

    cell: Subject
    finished: Obstacle
    touched: tuple[int, ...]
    struck: tuple[int, ...]

    @property
    def cost(self) -> float:
        return (bool(self.touched) + bool(self.struck)) / 2


class BarredSizes(Claim):
    cell: Subject
    numbers: tuple[int, ...]
    clause: Message | None

    @property
    def cost(self) -> float:
        return 0.5


class TooFar(Claim):
    """`needs` has the different counts of cells that the `count` groups lack, up to `most`."""

    cell: Subject
    groups: Obstacle
    numbers: tuple[int, ...]
    finished: Obstacle
    count: int
    needs: tuple[int, ...]
    most: int

    @property
    def cost(self) -> float:
        return 0.5 + len(self.numbers) / 2


class NoRoomFor(Spread):
    rule = "region too small"
    guess: Tried
    cell: Broken
    number: int
    missing: int
    finished: Obstacle
    room: CountedRoom

    @property
    def cost(self) -> float:
        return max(1, cost_of_counting(self.room | self.cell) / 2)


class NoRoomForNew(NoRoomFor):
    others: Obstacle


class NumberLeft(Claim):
    outcome: Outcome

    @property
    def cost(self) -> float:
        return 0.5


class NoNumberLeft(Claim):
    rule = "no number fits"
    cell: Broken

    @property
    def cost(self) -> float:
        return 0.5


def lone_hole(board: NumberBoard, _budget: float, cell: Cells) -> Deduction | Quiet:
    # With no blank neighbour, the cell joins a group beside it or is a region by itself: a 1. If
    # all but one of those numbers are ruled out there, it holds the one that is left.
    around = board.bits.grow(cell)
    beside = {number: group for group, number in board.groups_in(around & board.unfinished)}
    clause = board.size_clause([1]) if 1 in board.barred_sizes else None
    numbers = sorted(beside if clause else {1, *beside})
    left = [number for number in numbers if cell & board.free_for(number)]
    if len(left) > 1:
        return Quiet(cell)
    ones = 0 if clause else board.finished_beside(cell, 1)
    touched = tuple(n for n in numbers if n > 1 and board.finished_beside(cell, n))
    finished = union(board.finished_beside(cell, number) for number in touched)
    reason: list[Claim] = [Barred(cell, finished, touched, ())] if touched else []
    sets = tuple((cell, number) for number in left)
    cites = tuple((cell, number) for number in numbers if cell & board.ruled_out(number))
    struck = tuple(number for _, number in cites if not board.finished_beside(cell, number))
    if clause and struck:
        # Both would make too long a sentence.
        reason.append(BarredSizes(cell, (1,), clause))
        clause = None
    if not left:
        reason.append(LoneStranded(cell, clause, ones, struck))
    elif left == [1]:
        reason.append(LoneOne(struck, *sets))
    else:
        reason.append(LoneJoins(beside[left[0]], clause, ones, struck, *sets))
    because = around | board.whole(around & board.finished) | finished
    return Deduction(because, tuple(reason), sets, cites=cites)


def lone_pair(board: NumberBoard, _budget: float, cell: Cells) -> Deduction | Quiet:
    # Two blanks that can join nothing else are one region or two. Two would be 1s that touch.
    bits = board.bits
    pair = bits.grow(cell) & board.open
    around = bits.grow(pair)
    if around & board.open != pair or pair.bit_count() != 2:
        return Quiet(cell, around)
    grounds = [Grounds(0, around | board.whole(around), ())]
    reason: list[Claim] = []
    for blank in each(pair):
        groups = board.groups_in(bits.grow(blank) & board.unfinished)
        numbers = sorted({number for _, number in groups})
        if any(blank & board.free_for(number) for number in numbers):
            return Quiet(cell, around)
        reason += barred_claims(board, blank, numbers, grounds)
    if shut := pair if 2 in board.barred_sizes else pair & ~board.free_for(2):
        if 2 in board.barred_sizes:
            reason.append(BarredSizes(pair, (2,), board.size_clause([2])))
        elif not any(2 in one.touched + one.struck for one in reason if isinstance(one, Barred)):
            reason += barred_claims(board, shut & -shut, [2], grounds)
        reason.append(PairStranded(pair))
        return Deduction(because_of(grounds), tuple(reason), cites=cites_of(grounds))
    outcome = (pair, 2)
    reason.append(LonePair(outcome))
    return Deduction(because_of(grounds), tuple(reason), (outcome,), cites=cites_of(grounds))


def barred_claims(
    board: NumberBoard, cell: Cells, numbers: Sequence[int], grounds: list[Grounds]
) -> list[Claim]:
    """Which of the numbers the board keeps out of a cell. What that rests on joins `grounds`."""
    finished, touched, struck = bars_at(board, cell, numbers)
    grounds.append(Grounds(0, cell | finished, tuple((cell, number) for number in struck)))
    return [Barred(cell, finished, touched, struck)] if touched or struck else []


def largest_pocket(budget: float) -> int:
    return int(min(budget * _POCKET_CELLS_PER_COST, _LARGEST_POCKET))


def one_number_left(
    board: NumberBoard, budget: float, cell: Cells, most_left: int = 1
) -> Deduction | Quiet:
    # The region over a blank either holds a group beside the blank's pocket, which must then reach
    # it, or lies wholly inside the pocket and is no larger than it. If those two cases allow just
    # one number between them, the blank holds it.
    if board.is_capped:
        return _under_the_cap(board, cell, most_left)
    largest = largest_pocket(budget)
    pocket = board.bits.flood_until(cell, board.open, largest + 1)
    if (size := pocket.bit_count()) > largest:
        return Quiet(pocket, pocket)
    around = board.bits.grow(pocket)
    watch = around | board.whole(around & board.unfinished)
    covers = board.covers(pocket, size)
    larger = tuple(number for number in covers if number > size)
    steps = [
        by_elimination(board, blank, Pocket(blank, pocket, size, larger), size, covers)
        for blank in each(with_few_numbers(pocket, covers, most_left))
    ]
    if not steps:
        return Quiet(pocket, watch, at_any_cost=True)
    best = min(steps, key=lambda step: (not step.broken, step.cost))
    if best.cost > budget:
        best = min(steps, key=lambda step: step.cost)
    if best.cost > budget:
        return Quiet(pocket, watch, pocket)
    return best._replace(because=best.because | board.whole(around) | around)


def _under_the_cap(board: NumberBoard, cell: Cells, most_left: int) -> Deduction | Quiet:
    # The puzzle itself bounds every region, so only the blanks near the cell can be in its region.
    near, covers = board.covers_up_to(cell, board.largest)
    if not with_few_numbers(cell, covers, most_left):
        return Quiet(cell, board.bits.grow(near), at_any_cost=True)
    return by_elimination(board, cell, AtMost(cell, board.largest), board.largest, covers)


def with_few_numbers(blanks: Cells, covers: dict[int, Cells], most: int) -> Cells:
    """The blanks that no number covers or, if `most` is 1, just one."""
    once = twice = 0
    for cells in covers.values():
        twice |= once & cells
        once |= cells
    return blanks & ~(twice if most else once)


def by_elimination(
    board: NumberBoard, cell: Cells, bound: Claim, largest_new: int, covers: dict[int, Cells]
) -> Deduction:
    """Rule out each number that does not cover a cell, after a claim that lists the numbers."""
    out = [number for number, cells in covers.items() if not cells & cell]
    grounds: list[Grounds] = []
    reason = [bound]
    if board.barred_sizes and (barred := tuple(n for n in out if n in board.barred_sizes)):
        reason.append(BarredSizes(cell, barred, board.size_clause(barred)))
        out = [number for number in out if number not in barred]
    reason += barred_claims(board, cell, out, grounds)
    rest = [number for number in out if cell & board.free_for(number)]
    reason += _without_room(board, cell, rest, largest_new, grounds)
    sets = tuple((cell, number) for number, cells in covers.items() if cells & cell)
    reason.append(NumberLeft(*sets) if sets else NoNumberLeft(cell))
    return Deduction(because_of(grounds), tuple(reason), sets, cites=cites_of(grounds))


def _without_room(
    board: NumberBoard,
    cell: Cells,
    numbers: Sequence[int],
    largest_new: int,
    grounds: list[Grounds],
) -> list[Claim]:
    """Why no region of these numbers covers a cell. What that rests on is added to `grounds`."""
    bits = board.bits
    cramped: list[Claim] = []
    far_numbers = []
    far_groups = in_the_way = 0
    for number in numbers:
        free, held = board.free_for(number), board.holding.get(number, 0) & board.unfinished
        tried = (cell, number), cell, number, number - 1
        room = bits.flood_until(cell, free | held, number)
        groups = board.whole(bits.grow(bits.flood(cell, free, number)) & held)
        if not groups and number > largest_new and room.bit_count() >= number:
            # The number was listed for a group at the far end of the pocket, so that is named.
            groups = board.whole(bits.grow(bits.flood(cell, board.open)) & held)
        detours = [_detour(board, group, number, cell) for group, _ in board.groups_in(groups)]
        is_plainly_far = (
            number > largest_new and groups and not any(d.finished or d.cites for d in detours)
        )
        if room.bit_count() < number and not is_plainly_far:
            grounds.append(shut := grounds_for(board, room, number))
            cramped.append(NoRoomFor(*tried, shut.finished, room ^ cell))
            continue
        if groups:
            far_numbers.append(number)
            far_groups |= groups
            in_the_way |= union(detour.finished for detour in detours)
            grounds += detours
        grounds.append(
            grounds_for(board, bits.flood(cell, free, number), number)
            if number > largest_new and not is_plainly_far
            else Grounds(0, 0, ())
        )
        if number <= largest_new:
            room = bits.flood(cell, free & ~bits.grow(held))
            others = board.whole(bits.grow(bits.grow(room) & free) & held)
            grounds.append(shut := grounds_for(board, room, number, bits.grow(others)))
            grounds.append(Grounds(0, others, ()))
            cramped.append(NoRoomForNew(*tried, shut.finished, room ^ cell, others))
    if not far_groups:
        return cramped
    lacking = [max(number - group.bit_count(), 0) for group, number in board.groups_in(far_groups)]
    needs = tuple(sorted(set(lacking)))
    far = TooFar(cell, far_groups, tuple(far_numbers), in_the_way, len(lacking), needs, needs[-1])
    return [far, *cramped]


def _detour(board: NumberBoard, group: Cells, number: int, cell: Cells) -> Grounds:
    """What keeps a group from a cell. If it is too far anyway, no rule-out is needed."""
    bits, missing = board.bits, number - group.bit_count()
    passable = board.open | board.holding[number]
    if not bits.flood(group, passable, max(missing, 0)) & cell:
        return Grounds(0, bits.grow(bits.flood(group, passable, max(missing - 1, 0))), ())
    inner = bits.flood(group, board.room_for(number), missing - 1)
    return grounds_for(board, inner, number, ~bits.flood(cell, passable, missing - 1))
