"""What easy or medium steps fill, found without their reasons, for work that asks very often.

On a plain puzzle it fills just what the techniques of its tier do, except for "least size". It
judges nothing: every puzzle is graded by the techniques themselves.
"""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from typing import Self

from omino.core.bitboard import Cells, each, union
from omino.core.grade import Grade
from omino.core.limit import Limit
from omino.core.puzzle import Filling
from omino.deduction.deduction import BUDGETS, Deduction
from omino.genres.fillomino.generator.region_filter import RegionFilter
from omino.genres.fillomino.generator.rough.growth import (
    Group,
    Growth,
    Move,
    growth_in_company,
    growth_of,
)
from omino.genres.fillomino.generator.rough.memory import Memory
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.techniques import candidates
from omino.genres.fillomino.techniques.board import NumberBoard

# Working out the growth of a large group takes as long as many looks.
_SQUARED_SIZE_PER_WORK = 8
_WAIT, _HOLD_BACK, _CRAMPED, _FILL, _RULE_OUT, _BREAK = Move


class BrokenError(Exception):
    """The board has no answer."""


class Ground:
    """What all the boards of one search share."""

    def __init__(self, puzzle: Fillomino, tier: Grade) -> None:
        self.puzzle = puzzle
        self.blank = blank = NumberBoard(puzzle, {}, Limit())
        self.bits = blank.bits
        self.allowed = RegionFilter(puzzle)
        self.cap = blank.largest if blank.is_capped else 0
        self.tier = Grade.EASY if tier is Grade.EASY else Grade.MEDIUM
        self.largest_pocket = candidates.largest_pocket(BUDGETS[self.tier])
        self.cut_edge = 0
        """No step may rest on these cells, where the grid was cut out of a larger one."""
        self.answer: Mapping[int, Cells] = {}
        """If it is known, only gates that agree with it are sought. Sound steps agree with it."""
        self.clued = self.bits.set_of(puzzle.clues())
        """The cells that have a clue, or are to get one."""
        self.work = 0
        """The effort so far, in looks at a group or a pocket."""
        self.memory = Memory(self.bits)

    def renewed(self, clued: Cells) -> Self:
        """For another search on the same grid, which remembers what this one has worked out."""
        twin = copy(self)
        twin.clued, twin.work = self.clued | clued, 0
        return twin


class RoughBoard:
    __slots__ = (
        "_barred",
        "_changed",
        "_cramped",
        "_fresh",
        "_groups",
        "_stirred",
        "ground",
        "held_back",
        "holding",
        "open",
        "unclued",
    )

    def __init__(self, ground: Ground, position: Filling) -> None:
        self.ground = ground
        self.open = ground.bits.all
        self.holding: dict[int, Cells] = {}
        self.unclued = 0
        """The finished regions that have no clue."""
        self.held_back = 0
        """The cells near a step that was found, but cost more than the tier allows."""
        self._groups: dict[Cells, tuple[int, Cells, Cells]] = {}
        """Each unfinished group's number, and the `room` and `seen` of its latest look."""
        self._barred: dict[int, Cells] = {}
        self._fresh: tuple[Cells, ...] = ()
        """The groups that have not been looked at."""
        self._cramped: dict[Cells, Growth] = {}
        """The groups whose look among others of their number waits until all else is done."""
        self._changed = self.open
        self._stirred = 0
        """The numbers of the changes, as bits."""
        for cell, number in position.items():
            bit = ground.bits.bit(cell)
            if number > (ground.cap or number) or not bit & self.free_for(number):
                raise BrokenError
            self.fill(bit, number)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.ground, twin.open, twin.unclued = self.ground, self.open, self.unclued
        twin.holding, twin._barred = self.holding.copy(), self._barred.copy()
        twin._cramped = self._cramped.copy()
        twin._groups, twin._fresh = self._groups.copy(), self._fresh
        twin._changed, twin._stirred, twin.held_back = self._changed, self._stirred, self.held_back
        return twin

    def position(self) -> Filling:
        cells = self.ground.bits.cells
        return {cell: number for number, held in self.holding.items() for cell in cells(held)}

    def for_techniques(self, pocket: Cells = -1) -> NumberBoard:
        """The same position. Blanks outside the `pocket` are walled off with the number 0."""
        holding, unfinished = self.holding, sum(self._groups)
        if elsewhere := self.open & ~pocket:
            holding = holding | {0: elsewhere}
            unfinished &= self.surroundings(pocket)
        return self.ground.blank.with_entries(holding, self._barred, unfinished)

    def surroundings(self, pocket: Cells) -> Cells:
        """All the cells that have a bearing on a pocket."""
        return self.ground.bits.grow(self.pocket_of(pocket))

    def pocket_of(self, blanks: Cells) -> Cells:
        """The blanks and the unfinished groups that are joined to some blanks."""
        return self.ground.bits.flood(blanks, self.open | sum(self._groups))

    def free_for(self, number: int) -> Cells:
        return self.open & ~self._barred.get(number, 0)

    def fill(self, cells: Cells, number: int, beside: Cells = 0) -> None:
        """The cells must be open, allow the number, and come to lie in one group.

        It saves a search to name a group of the number that they are `beside`.
        """
        ground, groups = self.ground, self._groups
        around = ground.memory.around
        self.open ^= cells
        held = self.holding.get(number, 0)
        self.holding[number] = held | cells
        group = cells | beside
        if beside:
            del groups[beside]
        if touched := around[cells] & (held ^ beside):
            # The latest groups are the likeliest, which matters on a large grid.
            for other in list(reversed(groups)):
                if other & touched:
                    del groups[other]
                    group |= other
                    if not (touched := touched & ~other):
                        break
        if (size := group.bit_count()) < number:
            groups[group] = (number, 0, 0)
            self._fresh += (group,)
        elif size == number:
            self._barred[number] = self._barred.get(number, 0) | around[group]
            if not group & ground.clued:
                self.unclued |= group
        else:
            raise BrokenError
        self._changed |= group
        self._stirred |= 1 << number
        if cells & ground.blank.by_borders:
            if (facing := ground.blank.across_borders(cells)) & (held | cells):
                raise BrokenError
            self.rule_out(facing, number)

    def fill_all(self, cells: Cells, number: int) -> None:
        """As `fill`, for cells that may come to lie in several groups."""
        for part in self.ground.bits.parts(cells):
            if part & ~self.free_for(number):
                raise BrokenError
            self.fill(part, number)

    def after(self, cell: Cells, number: int, holds: bool = True) -> Self | None:
        """A settled copy where a blank holds a number, or does not. None if that breaks a rule."""
        board = self.copy()
        try:
            (board.fill if holds else board.rule_out)(cell, number)
            board.settle()
        except BrokenError:
            return None
        return board

    def number_at(self, cell: Cells) -> int:
        return next(number for number, cells in self.holding.items() if cells & cell)

    def settle(self, goal: Cells = -1) -> None:
        """Take every direct step. The slower ones are taken only where they bear on the `goal`."""
        groups, look = self._groups, self._look_at
        unseen = 0
        while True:
            due: Sequence[Cells]
            if due := self._fresh:
                self._fresh = ()
            elif changed := self._changed:
                stirred = self._stirred
                self._changed = self._stirred = 0
                unseen |= changed
                # Another number matters only if it takes a group's room, and its own if it is near.
                due = [
                    group
                    for group, (number, room, seen) in groups.items()
                    if seen & changed and (room & changed or stirred >> number & 1)
                ]
            elif unseen:
                unseen = self._look_in_pockets(unseen)
                continue
            elif self._cramped and self._look_in_company(goal):
                continue
            else:
                return
            for group in due:
                if group in groups:
                    look(group, groups[group][0])

    def rule_out(self, cells: Cells, number: int) -> None:
        self._barred[number] = self._barred.get(number, 0) | cells
        self._changed |= cells
        self._stirred |= 1 << number

    def pockets(self, cells: Cells) -> Iterator[Cells]:
        """The blanks near some cells, in sets that have no bearing on each other."""
        passable = self.open | union(self._groups)
        cells &= self.open
        while cells:
            pocket = self.ground.bits.flood(cells & -cells, passable) & self.open
            yield pocket
            cells &= ~pocket

    def fork(self, pocket: Cells) -> tuple[Cells, int] | None:
        """A blank of a pocket and a number to try there. None if a blank has no number left."""
        grow, blanks = self.ground.bits.grow, pocket & self.open
        if forks := [
            (exits.bit_count(), number - group.bit_count(), exits & -exits, number)
            for group, (number, _, _) in self._groups.items()
            if (exits := grow(group) & blanks & ~self._barred.get(number, 0))
        ]:
            return min(forks)[2:]
        cell = blanks & -blanks
        for number in range(1, 1 + (self.ground.cap or blanks.bit_count())):
            if cell & self.free_for(number):
                return cell, number
        return None

    def _look_at(self, group: Cells, number: int, cramped: Growth | None = None) -> None:
        """With the growth that found it `cramped`, this is the second and slower look."""
        ground = self.ground
        ground.work += 1
        free, held = self.open & ~self._barred.get(number, 0), self.holding[number]
        exits = ground.memory.around[group] & free
        if exits.bit_count() < 2 and not group & ground.cut_edge:
            if not exits:
                raise BrokenError
            self.fill(exits, number, group)
            return
        known = ground.memory.growths[group, exits, number, not cramped]
        for room, free_then, seen, held_then, growth in known:  # noqa: B007
            if free & room == free_then and held & seen == held_then:
                break
        else:
            _, _, room, seen = growth = self._new_growth(group, number, free, cramped)
            known.insert(0, (room, free & room, seen, held & seen, growth))
        move, cells, _, _ = growth
        self._groups[group] = (number, room, seen)
        if self._cramped:
            self._cramped.pop(group, None)
        if move is _WAIT:
            return
        if move is _CRAMPED:
            self._cramped[group] = growth
        elif move is _HOLD_BACK:
            self.held_back |= seen
        elif move is _BREAK:
            raise BrokenError
        else:
            self._fresh += (group,)
            if move is _RULE_OUT:
                self.rule_out(cells, number)
            elif cells & cells - 1:
                self.fill_all(cells, number)
            else:
                self.fill(cells, number, group if cells & exits else 0)

    def _new_growth(self, group: Cells, number: int, free: Cells, cramped: Growth | None) -> Growth:
        ground, held = self.ground, self.holding[number]
        ground.memory.count_one()
        ground.work += number * number // _SQUARED_SIZE_PER_WORK
        if cramped:
            one = Group(group, number, free, held, cramped[1] & free)
            growth = growth_in_company(ground.bits, one, cramped[2], self.for_techniques)
        else:
            suspects = free & ground.answer.get(number, 0) if ground.answer else free
            growth = growth_of(ground.bits, ground.tier, Group(group, number, free, held, suspects))
        move, _, _, seen = growth
        if seen & ground.cut_edge and move not in (_WAIT, _RULE_OUT):
            return _WAIT, 0, seen, seen
        return growth

    def _look_in_company(self, goal: Cells) -> bool:
        """Whether a cramped group grows."""
        relevant = self.pocket_of(goal & self.open) if goal > 0 else goal
        for group, growth in list(self._cramped.items()):
            if group not in self._groups:
                del self._cramped[group]
            elif group & relevant:
                self._look_at(group, self._groups[group][0], growth)
                if self._changed:
                    return True
        return False

    def _look_in_pockets(self, changed: Cells) -> Cells:
        """Fill a cell that has one number left. Returns the cells that are still to be seen."""
        ground, bits, blanks = self.ground, self.ground.bits, self.open
        if ground.cap and self._eliminate(blanks, ground.cap):
            return changed
        near, largest = bits.grow(changed) & blanks, ground.largest_pocket
        while near:
            pocket = ground.memory.around[near & -near] & blanks
            if pocket.bit_count() > 1:
                pocket = bits.flood_until(pocket, blanks, largest + 1)
            size = pocket.bit_count()
            is_small = size <= largest and not pocket & ground.cut_edge
            if is_small and (
                (size == 2 and self._pair(pocket))
                or (not ground.cap and self._eliminate(pocket, size))
            ):
                return near
            near &= ~pocket
        return 0

    def _pair(self, pocket: Cells) -> bool:
        """Two blanks that can join no group are a 2, because two 1s would touch."""
        around = self.ground.memory.around
        for group, (number, _, _) in self._groups.items():
            if around[group] & pocket & ~self._barred.get(number, 0):
                return False
        if pocket & self._barred.get(2, 0):
            raise BrokenError
        self.fill(pocket, 2)
        return True

    def _eliminate(self, pocket: Cells, largest_new: int) -> bool:
        """Fill a cell that only one number could cover, and say whether there was one."""
        ground, barred, holding = self.ground, self._barred, self.holding
        ground.work += 1
        bits = ground.bits
        once = pocket & ~barred.get(1, 0)
        twice, covers = 0, {1: once}
        for size in range(2, largest_new + 1):
            free = pocket & ~barred.get(size, 0) & ~bits.grow(holding.get(size, 0))
            if free.bit_count() < size:
                continue
            if size == 2:
                free &= ~bits.alone(free)
            elif free != pocket or ground.cap:
                free = sum(part for part in bits.parts(free) if part.bit_count() >= size)
            covers[size] = free
            twice |= once & free
            once |= free
            if twice == pocket:
                return False
        around = ground.memory.around[pocket]
        for group, (number, _, _) in self._groups.items():
            if group & around and (reach := pocket & ~barred.get(number, 0)):
                if largest_new > 1:
                    inside = self.open & ~barred.get(number, 0) | holding[number]
                    reach &= bits.flood(group, inside, number - group.bit_count())
                reach &= ~(known := covers.get(number, 0))
                covers[number] = known | reach
                twice |= once & reach
                once |= reach
        if pocket != once:
            raise BrokenError
        cell = pocket ^ twice
        if cell and largest_new > 1:
            key = (cell, *covers.items())
            if (afforded := ground.memory.eliminations.get(key)) is None:
                afforded = ground.memory.eliminations[key] = self._within_budget(cell)
            if not (cell := afforded):
                self.held_back |= pocket
        if cell:
            self.fill(cell, next(number for number, cells in covers.items() if cells & cell))
        return bool(cell)

    def _within_budget(self, cells: Cells) -> Cells:
        """One of some cells with one number left, if the techniques can afford to show that."""
        board, budget = self.for_techniques(), BUDGETS[self.ground.tier]
        for cell in each(cells):
            is_hole = board.bits.grow(cell) & board.open == cell
            look = candidates.lone_hole if is_hole else candidates.one_number_left
            found = look(board, budget, cell)
            if isinstance(found, Deduction) and found.sets and found.cost <= budget:
                return found.sets[0][0] & cells
            # Without a cap, one look covers the whole pocket.
            if not board.is_capped:
                break
        return 0
