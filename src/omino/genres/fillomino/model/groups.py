"""Groups of filled cells: where they must grow, and how far they can reach."""

from collections import defaultdict
from collections.abc import Iterable

from omino.core.grid import connected
from omino.genres.fillomino.model.indexed_grid import OPEN, IndexedGrid
from omino.genres.fillomino.model.narrowing import narrow
from omino.genres.fillomino.model.thresholds import FillominoThresholds

Group = list[int]


class Groups:
    """The groups of a grid, once narrowing has filled in what it can.

    `broken` says that the filled cells break a rule, however the rest is filled.
    """

    def __init__(self, indexed: IndexedGrid, thresholds: FillominoThresholds) -> None:
        self._indexed = indexed
        self.broken = not narrow(indexed, thresholds)
        self.of: dict[int, Group] = {}
        for cell, number in enumerate(indexed.numbers):
            if number != OPEN and cell not in self.of:
                self._gather(cell)
        self._check_borders()
        self._check_area()
        if indexed.extra_rules:
            self._check_allowed_sizes()
        self.by_number: dict[int, list[Group]] = defaultdict(list)
        for cell, group in self.of.items():
            if cell == group[0] and not self.broken:
                self.by_number[indexed.numbers[cell]].append(group)

    def exits(self, groups: Iterable[Group], number: int) -> dict[int, int]:
        """The open cells beside some groups, each with what `_spare` gives for it."""
        numbers, beside = self._indexed.numbers, self._indexed.beside
        found = {}
        for group in groups:
            self._indexed.charge(len(group))
            for cell in group:
                for other in beside[cell]:
                    if numbers[other] == OPEN and other not in found:
                        found[other] = self._spare(other, number)
        return found

    def reach(self, number: int) -> list[int]:
        """The open cells that can lie in a region that has this number and holds a clue."""
        # Inside such a region, a shortest path leads from any open cell to an exit. It meets no
        # other exit, and it is no longer than what that exit has to spare.
        numbers, near = self._indexed.numbers, self._indexed.near
        exits = self.exits(self.by_number[number], number)
        waiting = defaultdict(list)
        for cell, spare in exits.items():
            waiting[spare].append(cell)
        last = min((spare for spare in waiting if spare >= 0), default=0)
        seen = set(exits)
        found: list[int] = []
        front: list[int] = []
        for spare in range(max(waiting, default=-1), -1, -1):
            self._indexed.charge(len(front))
            ahead = waiting.get(spare, [])
            for cell in front:
                for other in near[cell]:
                    if numbers[other] == OPEN and other not in seen:
                        seen.add(other)
                        ahead.append(other)
            if not ahead and spare < last:
                break
            front = ahead
            found += front
        return found

    def _spare(self, cell: int, number: int) -> int:
        """How many cells a region still lacks once it takes this cell. Negative if it cannot."""
        # The cell joins every group of its number beside it, which a printed border forbids.
        indexed = self._indexed
        met = []
        spare = number - 1
        for other in indexed.beside[cell]:
            if indexed.numbers[other] == number:
                if other not in indexed.near[cell]:
                    return -1
                group = self.of[other]
                if group[0] not in met:
                    met.append(group[0])
                    spare -= len(group)
        return spare

    def _gather(self, start: int) -> None:
        numbers, beside = self._indexed.numbers, self._indexed.beside
        number = numbers[start]
        group = [start]
        self.of[start] = group
        for cell in group:
            for other in beside[cell]:
                if numbers[other] == number and self.of.get(other) is not group:
                    self.of[other] = group
                    group.append(other)
        self._indexed.charge(len(group))
        # A group lies inside its region, so it is no larger than its number.
        if not len(group) <= number <= self._indexed.largest:
            self.broken = True

    def _check_borders(self) -> None:
        # A border parts two regions, and regions of one size never share a side.
        numbers = self._indexed.numbers
        if any(numbers[one] == numbers[other] != OPEN for one, other in self._indexed.borders):
            self.broken = True

    def _check_allowed_sizes(self) -> None:
        indexed, rules = self._indexed, self._indexed.extra_rules
        filled = {indexed.numbers[cell] for cell in self.of.keys() - indexed.holes}
        # No region reaches from one part of the shape to another, so each part is filled alone.
        areas = {indexed.area}
        if indexed.holes:
            areas = set(map(len, connected([cell for _, cell in indexed.places])))
        if any(map(rules.against_size, filled)) or not all(map(rules.may_fill, areas)):
            self.broken = True

    def _check_area(self) -> None:
        """Different numbers lie in different regions, which must all fit in the grid."""
        if sum(set(self._indexed.numbers)) > self._indexed.area:
            self.broken = True
