"""A Fillomino position, with its groups and the numbers that are ruled out."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, Self, cast

from omino.core.bitboard import BitGrid, Cells, each, union
from omino.core.limit import Limit
from omino.core.puzzle import Filling
from omino.deduction.board import Board
from omino.deduction.deduction import Deduction
from omino.deduction.nested_what_if import Fork
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.techniques.flaws import Flaws
from omino.genres.fillomino.variants.extra_rules import ExtraRules
from omino.languages.messages import Message

_LARGEST_LISTED_POCKET = 24
_MOST_GUESSED = 4


class _Groups(dict[int, tuple[Cells, int]]):
    """The group and the number of each filled cell, by its bit's length. It is filled as needed."""

    __slots__ = ("bits", "holding")

    bits: BitGrid
    holding: dict[int, Cells]

    def __missing__(self, length: int) -> tuple[Cells, int]:
        cell = 1 << length - 1
        for number, held in self.holding.items():
            if held & cell:
                self[length] = entry = (self.bits.flood(cell, held), number)
                return entry
        raise KeyError(length)


@lru_cache(maxsize=64)
def _barred_sizes(rules: ExtraRules, largest: int) -> frozenset[int]:
    return frozenset(filter(rules.against_size, range(1, largest + 1) if rules.on_sizes else ()))


class NumberBoard(Board):
    """A board that keeps a finished region's number out of the cells beside it, with no step.

    One more such cell would make the region too large. That is never a step of its own: a claim
    that depends on it marks the finished region.
    """

    def __init__(self, puzzle: Fillomino, position: Filling, limit: Limit) -> None:
        super().__init__(bits := BitGrid(puzzle.grid, puzzle.holes), limit)
        self.rules = rules = puzzle.extra_rules
        self.has_variants = bool(rules)
        self.largest = rules.largest or puzzle.cell_count
        self.is_capped = rules.largest is not None
        self.barred_sizes = _barred_sizes(rules, self.largest)
        """The numbers up to `largest` that a variant bars. They are not ruled out cell by cell."""
        self.flaws = Flaws(rules, bits, puzzle.marks)
        self.holding: dict[int, Cells] = {}
        self._struck: dict[int, Cells] = {}
        self._beside_finished: dict[int, Cells] = {}
        self._barred: dict[int, Cells] = {}
        """For each number, its cells in `_struck` and in `_beside_finished` together."""
        self.finished = 0
        self.unfinished = 0
        """The cells of every group that is not exactly as large as its number."""
        self._keep_groups({})
        self.memo: dict[object, Any] = {}
        """What looks have worked out for this very position. Any change starts it afresh."""
        self._left_of_border = bits.set_of(a for a, b in puzzle.borders if a.row == b.row)
        self._above_border = bits.set_of(a for a, b in puzzle.borders if a.col == b.col)
        self.by_borders = bits.set_of(cell for edge in puzzle.borders for cell in edge)
        for cell, number in position.items():
            limit.check()
            self.fill(bits.bit(cell), number)

    def group_at(self, cell: Cells) -> tuple[Cells, int]:
        """The group that holds a filled cell, and its number."""
        return self._groups[cell.bit_length()]

    def groups_in(self, cells: Cells) -> Iterator[tuple[Cells, int]]:
        """The groups that hold any of these cells, in reading order."""
        cells &= ~self.open
        while cells:
            found = self._groups[(cells & -cells).bit_length()]
            yield found
            cells &= ~found[0]

    def free_for(self, number: int) -> Cells:
        """The open cells where a number is not ruled out."""
        return self.open & ~self._barred.get(number, 0)

    def free_for_one(self) -> Cells:
        """The open cells that may be a region by themselves."""
        return 0 if 1 in self.barred_sizes else self.open & ~self._barred.get(1, 0)

    def size_clause(self, numbers: Iterable[int]) -> Message | None:
        """The one rule that bars all these numbers, or nothing if it takes several."""
        numbers = list(numbers)
        barring = (one for one in self.rules.on_sizes if not any(map(one.has_size, numbers)))
        return next((one.size_clause or one.clause for one in barring), None)

    def ruled_out(self, value: int) -> Cells:
        return self.open & self._struck.get(value, 0) & ~self._beside_finished.get(value, 0)

    def barred_numbers(self) -> list[int]:
        """The numbers that are kept out of some cell."""
        return list(self._barred)

    def finished_beside(self, cells: Cells, number: int) -> Cells:
        """The finished regions that keep a number out of any of these cells."""
        if not (cells := cells & self.open & self._beside_finished.get(number, 0)):
            return 0
        touched = self.bits.grow(cells) & self.holding[number] & self.finished
        return self.whole(touched)

    def whole(self, cells: Cells) -> Cells:
        """The groups that hold any of these cells."""
        return union(group for group, _ in self.groups_in(cells))

    def room_for(self, number: int) -> Cells:
        """The cells that hold a number or still may."""
        return self.open & ~self._barred.get(number, 0) | self.holding.get(number, 0)

    def reach(self, group: Cells, number: int, avoiding: Cells = 0) -> Cells:
        """Every cell that a group's region might cover, and perhaps more."""
        missing = max(number - group.bit_count(), 0)
        return self.bits.flood(group, self.room_for(number) & ~avoiding, missing)

    def covers(self, blanks: Cells, largest_new: int) -> dict[int, Cells]:
        """For each number in order, the cells that a region of it could cover among some blanks.

        The region holds a group beside the blanks, or it is a new one that lies within them.
        """
        bits = self.bits
        covers = {}
        for size in range(1, largest_new + 1):
            # A new region touches no cell of its number, or that cell would be in it.
            free = blanks & self.free_for(size) & ~bits.grow(self.holding.get(size, 0))
            if size > 2:
                free = sum(part for part in bits.parts(free) if part.bit_count() >= size)
            covers[size] = free & ~bits.alone(free) if size == 2 else free
            if size in self.barred_sizes:
                covers[size] = 0
        for group, number in self.groups_in(bits.grow(blanks) & self.unfinished):
            covers[number] = covers.get(number, 0) | self.reach(group, number)
        return dict(sorted(covers.items()))

    def bearing_on(self, cells: Cells) -> Cells:
        # Finished regions are walls: what is past them changes nothing on this side. Only a rule
        # on the layout sees through them.
        if self.rules.on_layout:
            return self.bits.all
        return self.bits.grow(self.bits.flood(cells, self.open | self.unfinished))

    def joined(self, cells: Cells, number: int) -> Cells:
        """The cells, with the groups of this number that they touch."""
        touched = self.bits.grow(cells) & self.holding.get(number, 0) & ~cells
        while touched:
            cells |= self._groups[touched.bit_length()][0]
            touched &= ~cells
        return cells

    def across_borders(self, cells: Cells) -> Cells:
        """The cells that face these over a given border."""
        if not self.by_borders:
            return 0
        left, above, stride = self._left_of_border, self._above_border, self.bits.stride
        return (
            (cells & left) << 1
            | cells >> 1 & left
            | (cells & above) << stride
            | cells >> stride & above
        )

    def position(self) -> Filling:
        cells = self.bits.cells
        return {cell: number for number, held in self.holding.items() for cell in cells(held)}

    def fill(self, cells: Cells, value: int) -> Cells:
        self.open &= ~cells
        self.memo = {}
        self.holding[value] = self.holding.get(value, 0) | cells
        return self._regroup(cells, value)

    def rule_out(self, cells: Cells, value: int) -> Cells:
        self.memo = {}
        self._struck[value] = self._struck.get(value, 0) | cells
        self._barred[value] = self._barred.get(value, 0) | cells
        return cells

    def copy(self) -> Self:
        twin = super().copy()
        twin.holding = self.holding.copy()
        twin._struck = self._struck.copy()
        twin._beside_finished = self._beside_finished.copy()
        twin._barred = self._barred.copy()
        twin._keep_groups(self._groups)
        return twin

    def with_entries(
        self, holding: dict[int, Cells], barred: dict[int, Cells], unfinished: Cells
    ) -> Self:
        """Another position of the same puzzle. This is far quicker than filling it in."""
        twin = super().copy()
        twin.holding, twin._struck, twin._barred = holding.copy(), barred.copy(), barred.copy()
        filled, grow = sum(holding.values()), self.bits.grow
        twin.open = self.bits.all ^ filled
        twin.finished, twin.unfinished = filled ^ unfinished, unfinished
        twin._beside_finished = {n: grow(held & twin.finished) for n, held in holding.items()}
        twin._keep_groups({})
        twin.memo = {}
        return twin

    def _keep_groups(self, known: dict[int, tuple[Cells, int]]) -> None:
        self._groups = groups = _Groups(known)
        groups.bits, groups.holding = self.bits, self.holding

    def few_covers(self, cell: Cells) -> tuple[Cells, dict[int, Cells]]:
        """The blanks that a new region over a cell could use and, if few, their `covers`."""
        if self.is_capped:
            return self.covers_up_to(cell, self.largest)
        if self.rules.on_shapes and (widest := self.widest(cell)):
            return self.covers_up_to(cell, max(shape.bit_count() for shape in widest))
        blanks = self.bits.flood_until(cell, self.open, _LARGEST_LISTED_POCKET + 1)
        if (size := blanks.bit_count()) > _LARGEST_LISTED_POCKET:
            return blanks, {}
        if (covers := self.memo.get(blanks)) is None:
            covers = self.memo[blanks] = self.covers(blanks, size)
        return blanks, covers

    def covers_up_to(self, cell: Cells, largest: int) -> tuple[Cells, dict[int, Cells]]:
        """The blanks near a cell whose region is no larger than some size, and their `covers`."""
        blanks = self.bits.flood(cell, self.open, largest - 1)
        return blanks, {n: some for n, some in self.covers(blanks, largest).items() if n <= largest}

    def widest(self, cell: Cells) -> list[Cells]:
        """How far a blank's region can go, if the rules on shapes keep it below its room."""
        if (widest := self.memo.get(key := (Flaws, cell))) is None:
            inside, widest = self.open | self.unfinished, []
            if (self.bits.rim(cell) & inside).bit_count() <= 2:
                widest = self.flaws.widest(cell, inside)
            largest = max((shape.bit_count() for shape in widest), default=0)
            if widest and self.bits.flood_until(cell, inside, largest + 1).bit_count() <= largest:
                widest = []
            self.memo[key] = widest
        return cast("list[Cells]", widest)

    def few_numbers(self, cell: Cells) -> list[int]:
        """The numbers that a blank could hold. There are none to list in a large pocket."""
        covers = self.few_covers(cell)[1]
        return [number for number, cells in covers.items() if cells & cell]

    def assumptions(self, cell: Cells) -> Iterator[tuple[Deduction, Deduction]]:
        groups = self.groups_in(self.bits.grow(cell) & self.unfinished)
        beside = sorted({number for _, number in groups if cell & self.free_for(number)})
        listed = self.few_numbers(cell)
        others = [n for n in listed if n not in beside] if len(listed) <= _MOST_GUESSED else []
        for number in (*beside, *others):
            holds = Deduction(cell, (), sets=((cell, number),))
            lacks = Deduction(cell, (), rules_out=((cell, number),))
            if number in beside:
                yield lacks, holds
            yield holds, lacks

    def forks(self) -> Iterator[Fork]:
        """Each group's ways out, and the numbers of each blank that has few."""
        for group, number in self.groups_in(self.unfinished):
            exits = self.bits.grow(group) & self.free_for(number)
            for cell in each(exits):
                yield Fork(cell, number, exits.bit_count())
        near = self.bits.grow(self.unfinished)
        if not self.is_capped:
            near = self.bits.flood(near & self.open, self.open)
        if self.rules.on_shapes:
            near &= ~union(filter(self.widest, each(near & self.open)))
        for cell in each(self.open & ~near):
            covers = self.few_covers(cell)[1]
            numbers = [number for number, cells in covers.items() if cells & cell]
            if covers:
                yield Fork(cell, min(numbers, default=1), len(numbers))

    def _regroup(self, cells: Cells, number: int) -> Cells:
        """Record afresh the groups that hold these cells.

        Returns their cells, and the blanks that have lost the number.
        """
        changed, was_finished, held = 0, self.finished, self.holding[number]
        while cells:
            group = self.bits.flood(cells & -cells, held)
            entry = (group, number)
            for cell in each(group):
                self._groups[cell.bit_length()] = entry
            if group.bit_count() == number:
                self.finished |= group
                self.unfinished &= ~group
            else:
                self.unfinished |= group
                self.finished &= ~group
            changed |= group
            cells &= ~group
        if self.finished != was_finished:
            beside = self.bits.grow(held & self.finished)
            changed |= beside & self.free_for(number)
            self._beside_finished[number] = beside
            self._barred[number] = beside | self._struck.get(number, 0)
        return changed
