"""The rough board of a puzzle with variants.

It takes the commonest steps that argue from a variant, and so fills less than the techniques may.
It finds every rule that a finished region breaks, so a full board is an answer.
"""

from collections.abc import Iterator
from typing import Self

from omino.core.bitboard import Cells, each, lowest
from omino.core.grade import Grade
from omino.core.puzzle import Filling
from omino.deduction.deduction import BUDGETS, Deduction
from omino.genres.fillomino.generator.rough.board import BrokenError, Ground, RoughBoard
from omino.genres.fillomino.generator.rough.growth import Growth, Move
from omino.genres.fillomino.techniques.allowed_ways import allowed_shapes
from omino.genres.fillomino.techniques.board import NumberBoard
from omino.genres.fillomino.techniques.ways import MOST_WAYS

# Sizes up to this are struck from every cell at the start. Larger ones are refused when entered.
_LARGEST_STRUCK = 12
_MOST_MISSING = 3
_MOST_COUNTED = 6
_WORK_PER_SHAPE = 8


def rough_board(ground: Ground, position: Filling) -> RoughBoard:
    """Raise BrokenError if the position plainly has no answer."""
    return (VariantBoard if ground.allowed.rules else RoughBoard)(ground, position)


class VariantBoard(RoughBoard):
    __slots__ = ("_checked", "_joined_down", "_joined_right")

    def __init__(self, ground: Ground, position: Filling) -> None:
        self._joined_right = self._joined_down = 0
        self._checked = 0
        """The cells that were filled when the rules on the layout were last asked."""
        super().__init__(ground, position)
        for size in range(1, 1 + (ground.cap or _LARGEST_STRUCK)):
            if size in ground.blank.barred_sizes:
                self._barred[size] = ground.bits.all

    def copy(self) -> Self:
        twin = super().copy()
        twin._joined_right, twin._joined_down = self._joined_right, self._joined_down
        twin._checked = self._checked
        return twin

    def for_techniques(self, pocket: Cells = -1) -> NumberBoard:
        """Other pockets stay open, since a variant's techniques would judge a wall as a region."""
        blank = self.ground.blank
        barred = {n: cells for n, cells in self._barred.items() if n not in blank.barred_sizes}
        return blank.with_entries(self.holding, barred, sum(self._groups))

    def surroundings(self, pocket: Cells) -> Cells:
        around = super().surroundings(pocket)
        return self.ground.bits.grow(around) if self.ground.allowed.rules.on_layout else around

    def fill(self, cells: Cells, number: int, beside: Cells = 0) -> None:
        ground, allowed = self.ground, self.ground.allowed
        if number in ground.blank.barred_sizes:
            raise BrokenError
        super().fill(cells, number, beside)
        rules, held = allowed.rules, self.holding[number]
        # A group that is not finished has just become fresh, and is judged when it is looked at.
        is_due = rules.on_shapes and not (self._fresh and cells & self._fresh[-1])
        if is_due and not allowed.may_hold(ground.bits.flood(cells, held), number):
            raise BrokenError
        if rules.on_neighbours:
            around = ground.memory.around[cells]
            for other in allowed.kept_from(number):
                if around & self.holding.get(other, 0):
                    raise BrokenError
                if lost := around & self.free_for(other):
                    self.rule_out(lost, other)
        if rules.on_layout:
            self._joined_right |= held & held >> 1
            self._joined_down |= held & held >> ground.bits.stride

    def settle(self, goal: Cells = -1) -> None:
        allowed = self.ground.allowed
        super().settle(goal)
        while allowed.rules.on_layout and self._look_at_corners():
            super().settle(goal)
        if (
            allowed.rules.on_layout
            and not self.open
            and allowed.layout_fault(self.holding.values())
        ):
            raise BrokenError
        if allowed.size_step > 1:
            for part in self.ground.bits.parts(self.open | sum(self._groups)):
                if part.bit_count() % allowed.size_step and not part & self.ground.cut_edge:
                    raise BrokenError

    def _look_at_corners(self) -> bool:
        """Whether a 2×2 with one blank leaves that blank fewer numbers."""
        allowed, stride = self.ground.allowed, self.ground.bits.stride
        filled = self.ground.bits.all ^ self.open
        new, self._checked = filled ^ self._checked, filled
        corners = allowed.faulty_corners(self.open, self._joined_right, self._joined_down)
        corners |= allowed.corners_with_one(self.open, new)
        for corner in each(corners):
            square = (corner, corner << 1, corner << stride + 1, corner << stride)
            if (blank := sum(square) & self.open) & blank - 1:
                continue
            self.ground.work += 1
            numbers = [0 if cell == blank else self.number_at(cell) for cell in square]
            barred, needed = allowed.at_corner(tuple(numbers))
            for number in barred:
                if blank & self.free_for(number):
                    self.rule_out(blank, number)
            if needed is not None:
                left = [number for number in needed if blank & self.free_for(number)]
                if not left:
                    raise BrokenError
                if len(left) == 1:
                    self.fill(blank, left[0])
        return bool(self._changed)

    def _look_at(self, group: Cells, number: int, cramped: Growth | None = None) -> None:
        ground = self.ground
        if not ground.allowed.rules.on_shapes or cramped:
            return super()._look_at(group, number, cramped)
        super()._look_at(group, number)
        if group not in self._groups or group & ground.cut_edge:
            return None
        free, held = self.free_for(number), self.holding[number]
        known = ground.memory.shapings[group, ground.memory.around[group] & free, number]
        for room, free_then, seen, held_then, growth in known:  # noqa: B007
            if free & room == free_then and held & seen == held_then:
                break
        else:
            ground.memory.count_one()
            ground.work += _WORK_PER_SHAPE
            _, _, room, seen = growth = self._shaping(group, number, free, held)
            known.insert(0, (room, free & room, seen, held & seen, growth))
        move, cells, _, _ = growth
        _, its_room, its_seen = self._groups[group]
        self._groups[group] = (number, its_room | room, its_seen | seen)
        if move is Move.WAIT or seen & ground.cut_edge:
            return None
        if move is Move.BREAK:
            raise BrokenError
        self._fresh += (group,)
        return (self.fill_all if move is Move.FILL else self.rule_out)(cells, number)

    def _shaping(self, group: Cells, number: int, free: Cells, held: Cells) -> Growth:
        """What the rules on shapes make of a group."""
        bits, allowed = self.ground.bits, self.ground.allowed
        exits = bits.grow(group) & free
        seen = bits.grow(bits.flood(exits, held) | group)
        if not allowed.may_hold(group, number):
            return Move.BREAK, 0, 0, group
        joined = ((cell, bits.flood(cell, held)) for cell in each(exits))
        if lost := sum(cell for cell, cells in joined if self._is_plainly_barred(cells, number)):
            return Move.RULE_OUT, lost, exits, seen
        for flaw in allowed.flaws(group, number):
            if not (mending := flaw.lacks & free) & mending - 1:
                return Move.FILL if mending else Move.BREAK, mending, exits, seen
        reach = bits.flood(group, free | held, number - group.bit_count())
        if (places := allowed.places(lowest(group), number)) is not None:
            beyond = ~reach
            laid = (way for way in places if not way & beyond and way & group == group)
            ways: Iterator[Cells] = (way for way in laid if not bits.rim(way) & held)
            if self.ground.puzzle.marks:
                ways = (way for way in ways if allowed.may_hold(way, number))
        elif number - group.bit_count() <= _MOST_MISSING:
            ways = self._ways(group, number, free, held)
        else:
            return Move.WAIT, 0, exits, seen
        covered, touched, room, count = free, free, exits, 0
        for way in ways:
            covered, touched, room = covered & way, touched & bits.rim(way), room | way
            if (count := count + 1) > MOST_WAYS or not covered | touched:
                return Move.WAIT, 0, room, seen | bits.grow(room)
        seen |= bits.grow(bits.flood(bits.grow(reach) & held, held) | reach)
        if not count:
            return Move.BREAK, 0, seen, seen
        if count > 1 and self.ground.tier is Grade.EASY:
            return Move.WAIT, 0, seen, seen
        # Only the techniques know what such a step costs.
        budget = BUDGETS[self.ground.tier]
        found = allowed_shapes(self.for_techniques(), budget, lowest(group))
        if not isinstance(found, Deduction) or found.cost > budget:
            return Move.WAIT, 0, seen, seen
        if found.broken:
            return Move.BREAK, 0, seen, seen
        move = Move.FILL if found.sets else Move.RULE_OUT
        return move, (found.sets or found.rules_out)[0][0], seen, seen

    def _is_plainly_barred(self, group: Cells, number: int) -> bool:
        """An easy step does not count out a large group to see that its size forbids its shape."""
        flaws = self.ground.allowed.flaws(group, number) if group.bit_count() <= number else ()
        is_hard_to_see = self.ground.tier is Grade.EASY and group.bit_count() > _MOST_COUNTED
        return any(not (flaw.lacks or (flaw.is_by_size and is_hard_to_see)) for flaw in flaws)

    def _ways(self, group: Cells, number: int, free: Cells, held: Cells) -> Iterator[Cells]:
        bits = self.ground.bits
        if group.bit_count() == number:
            yield group
            return
        for cell in each(bits.grow(group) & free & ~group):
            if self.ground.allowed.may_hold(larger := bits.flood(group | cell, held), number):
                yield from self._ways(larger, number, free, held)
            free ^= cell
