"""The variables, and the rules that are cheap enough to state up front."""

from functools import cached_property
from itertools import combinations

from omino.core.limit import LimitReachedError
from omino.genres.fillomino.model.groups import Groups
from omino.genres.fillomino.model.indexed_grid import OPEN, IndexedGrid
from omino.prover.sat import Sat

# The label of a cell whose region is not small and holds no clue. Its size has no variable.
FREE = -1

# Up to this size, regions with no clue are common enough to have labels of their own.
_SMALL = 2
# If a variant allows no region past this size, every size has a label and nothing is FREE.
_LABELLED_CAP = 9
# Up to this many labels of one cell exclude each other pair by pair.
_PAIRWISE = 7


class Encoding:
    """Each open cell takes one label: a number, or FREE.

    A region's label is its number if it holds a clue or has at most `small` cells. Cells side by
    side with one number are in one region, so only FREE cells need variables for their edges.
    Every answer sets all these variables in exactly one way.
    """

    def __init__(self, indexed: IndexedGrid, groups: Groups, sat: Sat, most_labels: int) -> None:
        self.indexed = indexed
        self.sat = sat
        self._most_labels = most_labels
        is_capped = indexed.largest <= (_LABELLED_CAP if indexed.extra_rules.largest else 3)
        self.small = indexed.largest if is_capped else _SMALL
        self.open = [cell for cell, number in enumerate(indexed.numbers) if number == OPEN]
        if groups.broken:
            sat.add([])
        # holds[label][cell] and labels[cell][label] are the same literal.
        self.holds: dict[int, dict[int, int]] = {}
        self.labels: dict[int, dict[int, int]] = {cell: {} for cell in self.open}
        # joined[cell][neighbour]: both are in one FREE region.
        self.joined: dict[int, dict[int, int]] = {}
        self._declare_labels(groups)
        self._declare_edges()
        for cell in self.open:
            indexed.charge(2 * len(self.labels[cell]))
            self._one_label(cell)
            self._has_neighbour_in_region(cell)
            self._twos_are_pairs(cell)
            self._ones_are_alone(cell)
        for cell in self.joined:
            indexed.charge(4)
            self._no_loose_border(cell)
        self._groups_grow(groups)
        self._borders_part_numbers()

    @cached_property
    def truth(self) -> int:
        """A literal that is always true."""
        literal = self.sat.variable()
        self.sat.add([literal])
        return literal

    def literals_of(self, numbers: list[int]) -> list[int] | None:
        """The literals that only this answer makes true, or None if it is ruled out already."""
        indexed = self.indexed
        indexed.charge(2 * indexed.area)
        filled = [cell for cell, number in enumerate(indexed.numbers) if number != OPEN]
        if any(numbers[cell] != indexed.numbers[cell] for cell in filled):
            return None
        clued = self._regions_around(filled, numbers)
        found = []
        for cell, labels in self.labels.items():
            label = numbers[cell] if cell in clued or numbers[cell] <= self.small else FREE
            if label not in labels:
                return None
            found.append(labels[label])
            if label == FREE:
                for other, edge in self.joined[cell].items():
                    if other > cell:
                        found.append(edge if numbers[other] == numbers[cell] else -edge)
        return found

    def _regions_around(self, cells: list[int], numbers: list[int]) -> set[int]:
        queue = cells.copy()
        found = set(cells)
        for cell in queue:
            for other in self.indexed.near[cell]:
                if other not in found and numbers[other] == numbers[cell]:
                    found.add(other)
                    queue.append(other)
        return found

    def _declare_labels(self, groups: Groups) -> None:
        for number in range(1, self.small + 1):
            # A small region needs no clue, so it may cover any cell that does not make a group too
            # large.
            exits = groups.exits(groups.by_number[number], number)
            self._declare(number, [cell for cell in self.open if exits.get(cell, 0) >= 0])
        for number in sorted(groups.by_number):
            if number > self.small:
                # A larger number labels only regions with a clue, and those lie within its reach.
                self._declare(number, groups.reach(number))
        self._declare(FREE, self._roomy_cells() if self.indexed.largest > self.small else [])

    def _declare(self, label: int, cells: list[int]) -> None:
        # The solver tries "false" first. These signs make its first guess one large FREE region,
        # which is nearly right on a sparse grid.
        sign = -1 if label == FREE else 1
        if label != FREE and self.indexed.extra_rules.against_size(label):
            cells = []
        self.indexed.charge(len(cells))
        if sum(map(len, self.holds.values())) + len(cells) > self._most_labels:
            raise LimitReachedError
        holds = self.holds[label] = {}
        for cell in cells:
            holds[cell] = self.labels[cell][label] = sign * self.sat.variable()

    def _roomy_cells(self) -> list[int]:
        """The open cells that hang together with enough others to make a FREE region."""
        found = []
        unseen = set(self.open)
        for start in self.open:
            if start in unseen:
                unseen.remove(start)
                part = [start]
                for cell in part:
                    for other in self.indexed.near[cell]:
                        if other in unseen:
                            unseen.remove(other)
                            part.append(other)
                self.indexed.charge(len(part))
                if len(part) > self.small:
                    found += part
        return found

    def _declare_edges(self) -> None:
        free, add = self.holds[FREE], self.sat.add
        self.joined = {cell: {} for cell in free}
        for cell, edges in self.joined.items():
            self.indexed.charge(4)
            for other in self.indexed.near[cell]:
                if other > cell and other in free:
                    edge = edges[other] = self.joined[other][cell] = -self.sat.variable()
                    add([-edge, free[cell]])
                    add([-edge, free[other]])

    def _one_label(self, cell: int) -> None:
        add = self.sat.add
        literals = list(self.labels[cell].values())
        add(literals)
        while len(literals) > _PAIRWISE:
            # One new variable stands for four labels, which keeps the clauses linear in number.
            some = self.sat.variable()
            for one, other in combinations([*literals[-4:], -some], 2):
                add([-one, -other])
            literals[-4:] = [some]
        for one, other in combinations(literals, 2):
            add([-one, -other])

    def _has_neighbour_in_region(self, cell: int) -> None:
        """A cell that is not a 1 has a neighbour in its region."""
        near = self.indexed.near[cell]
        filled = [self.indexed.numbers[other] for other in near]
        for label, literal in self.labels[cell].items():
            if label == FREE:
                self.sat.add([-literal, *self.joined[cell].values()])
            elif label != 1 and label not in filled:
                holds = self.holds[label]
                self.sat.add([-literal, *[holds[other] for other in near if other in holds]])

    def _ones_are_alone(self, cell: int) -> None:
        ones = self.holds[1]
        if cell in ones:
            for other in self.indexed.near[cell]:
                if other > cell and other in ones:
                    self.sat.add([-ones[cell], -ones[other]])

    def _twos_are_pairs(self, cell: int) -> None:
        """A 2 has no second neighbour that is a 2."""
        twos = self.holds.get(2, {})
        if cell in twos:
            near = self.indexed.near[cell]
            partners = [twos[other] for other in near if other in twos]
            has_partner = any(self.indexed.numbers[other] == 2 for other in near)
            for extra in combinations(partners, 1 if has_partner else 2):
                self.sat.add([-twos[cell], *[-literal for literal in extra]])

    def _no_loose_border(self, cell: int) -> None:
        """Three joined edges in a 2×2 put all four cells in one region, so the fourth is joined."""
        width, joined = self.indexed.width, self.joined
        across = cell + width + 1
        if (cell + 1) % width == 0 or across not in joined:
            return
        sides = [
            joined[end].get(middle) for end in (cell, across) for middle in (cell + 1, cell + width)
        ]
        edges = [edge for edge in sides if edge is not None]
        if len(edges) == 4:
            for last in edges:
                self.sat.add([edge if edge == last else -edge for edge in edges])

    def _groups_grow(self, groups: Groups) -> None:
        """A group short of its size gains a neighbour."""
        for number, alike in groups.by_number.items():
            holds = self.holds[number]
            for group in alike:
                if len(group) < number:
                    self.indexed.charge(len(group))
                    self.sat.add([holds[cell] for cell in self.indexed.rim(group) if cell in holds])

    def _borders_part_numbers(self) -> None:
        # Regions of one size never share a side, so the numbers at a border differ. A filled cell's
        # number is already missing from the labels across a border.
        for one, other in self.indexed.borders:
            if one in self.labels and other in self.labels:
                self.indexed.charge(len(self.labels[one]))
                for label, literal in self.labels[one].items():
                    if label != FREE and label in self.labels[other]:
                        self.sat.add([-literal, -self.labels[other][label]])
