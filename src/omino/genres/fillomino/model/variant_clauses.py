"""The variants' rules that are cheap enough to state up front."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from omino.core.grid import Cell
from omino.genres.fillomino.model.candidate_regions import CandidateRegions
from omino.genres.fillomino.model.encoding import FREE, Encoding
from omino.genres.fillomino.model.groups import Groups
from omino.genres.fillomino.model.indexed_grid import OPEN
from omino.genres.fillomino.model.patterns import Pattern, small_patterns
from omino.genres.fillomino.model.together import Together

# Asking the clock for every clause would take as long as adding it.
_CLAUSES_PER_CHARGE = 100


class VariantClauses:
    """The model as a variant sees it. `variants/clauses.py` says what each member means."""

    def __init__(self, encoding: Encoding, groups: Groups, regions: CandidateRegions) -> None:
        self._encoding = encoding
        self._indexed = encoding.indexed
        self._groups = groups
        self._together = Together(encoding)
        self._truth = encoding.truth
        self.variable = encoding.sat.variable
        self.each_needs_one = encoding.sat.each_needs_one
        self._regions = regions
        self._added = 0

    @cached_property
    def cells(self) -> list[Cell]:
        return [cell for _, cell in self._indexed.places]

    @cached_property
    def unsettled(self) -> list[Cell]:
        numbers, group_of = self._indexed.numbers, self._groups.of
        return [
            cell
            for index, cell in self._indexed.places
            if index not in group_of or len(group_of[index]) < numbers[index]
        ]

    def add(self, clause: Sequence[int]) -> None:
        self._encoding.sat.add(clause)
        self._added += 1
        if self._added % _CLAUSES_PER_CHARGE == 0:
            self._indexed.charge(_CLAUSES_PER_CHARGE)

    def is_true(self, literal: int) -> bool:
        return abs(literal) <= len(self._regions.candidate) and self._regions.is_true(literal)

    def together(self, one: Cell, other: Cell) -> int:
        width = self._indexed.width
        return self._together(one[0] * width + one[1], other[0] * width + other[1])

    def labels(self, cell: Cell) -> Mapping[int, int]:
        return self._labels[cell[0] * self._indexed.width + cell[1]]

    def state_rules(self) -> None:
        rules = self._indexed.extra_rules
        if rules.on_neighbours:
            self._keep_numbers_apart()
        for pattern in small_patterns(rules):
            marked = [cell for cell, kind in self._indexed.marks.items() if kind == pattern.mark]
            for cell in marked if pattern.mark else self.unsettled:
                self.forbid(pattern, cell)

    def forbid(self, pattern: Pattern, start: Cell) -> None:
        """The cells of a pattern that starts here part, or they gain one that they lack."""
        indexed, truth, together = self._indexed, self._truth, self._together
        width, height = indexed.width, indexed.grid.height
        indexed.charge(len(pattern.sides))
        clause = []
        top, left = start
        base = top * width + left
        for row, col, to_row, to_col, sign in pattern.sides:
            # A step from off the grid is never reached, as the step to it has met the clause.
            if 0 <= top + to_row < height and 0 <= left + to_col < width:
                literal = sign * together(base + row * width + col, base + to_row * width + to_col)
            else:
                literal = -sign * truth
            if literal == truth:
                return
            clause.append(literal)
        self._encoding.sat.add(clause)

    @cached_property
    def _labels(self) -> list[Mapping[int, int]]:
        labels, numbers = self._encoding.labels, enumerate(self._indexed.numbers)
        return [labels[cell] if n == OPEN else {n: self._truth} for cell, n in numbers]

    def _keep_numbers_apart(self) -> None:
        indexed, add = self._indexed, self._encoding.sat.add
        numbers = sorted({*self._encoding.holds, *indexed.numbers} - {FREE, OPEN})
        against = indexed.extra_rules.against_touch
        indexed.charge(len(numbers) ** 2)
        barred = {a: [b for b in numbers if a != b and against(a, b)] for a in numbers}
        for cell in self._encoding.open:
            for other in indexed.beside[cell]:
                if other > cell or indexed.numbers[other] != OPEN:
                    theirs = self._labels[other]
                    indexed.charge(len(theirs))
                    for number, literal in self._encoding.labels[cell].items():
                        for second in barred.get(number, ()):
                            if second in theirs:
                                add([-literal, -theirs[second]])
