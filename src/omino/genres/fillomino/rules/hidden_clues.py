"""Numbers for the `?` cells of a position that is otherwise full, by trying region after region."""

from collections.abc import Iterator, Mapping

from omino.core.grid import Cell, connected, edge_between
from omino.core.puzzle import Filling
from omino.genres.fillomino.puzzle import Fillomino

# How many looks at a cell the search may take. A grid of `?` cells is as hard as any puzzle.
_LOOKS = 200_000
_LOOKS_PER_CELL = 6

Region = list[Cell]


class TooManyGuessesError(Exception):
    """The search gave up, so it proves nothing."""


def cells_with_no_numbers(
    puzzle: Fillomino, position: Filling, group_at: Mapping[Cell, Region], looks: int | None = None
) -> list[Cell]:
    """Some open cells that no numbers fit together, or none if all can be filled.

    No group of the position may be too large, cross a border or lack an open neighbour. The
    search gives up after `looks` looks at a cell, which by default depends on the area.
    """
    short = {cell for cell, group in group_at.items() if len(group) < position[cell]}
    unsettled = short | puzzle.hidden.difference(position)
    if looks is None:
        looks = _LOOKS + _LOOKS_PER_CELL * puzzle.grid.area
    search = _HiddenClueSearch(puzzle, position, group_at, looks)

    # Two groups can bear on each other only through an open cell.
    def are_linked(one: Cell, other: Cell) -> bool:
        return one not in position or other not in position or position[one] == position[other]

    parts = sorted(connected(unsettled, are_linked), key=len)
    if parts and puzzle.extra_rules.on_layout:
        # A rule on the whole layout links cells that lie far apart.
        parts = [[cell for part in parts for cell in part]]
    for part in parts:
        # The regions whose numbers are known go first, starting with the smallest.
        starts = sorted(part, key=lambda cell: (cell not in position, position.get(cell, 0)))
        if not search.can_fill(starts):
            return [cell for cell in part if cell not in position]
    return []


class _HiddenClueSearch:
    def __init__(
        self, puzzle: Fillomino, position: Filling, group_at: Mapping[Cell, Region], looks: int
    ) -> None:
        self._puzzle = puzzle
        self._rules = puzzle.extra_rules
        self._marks = dict(puzzle.marks)
        self._position = position
        self._group_at = group_at
        self._placed: dict[Cell, int] = {}
        self._looks_left = looks
        self._neighbours: dict[Cell, list[Cell]] = {}

    def can_fill(self, cells: list[Cell]) -> bool:
        """Place a region over the first cell that has none, and take it back at a dead end."""
        trail: list[tuple[int, Iterator[Region], Region]] = []
        place, options = 0, self._regions(cells[0])
        while True:
            region = next(options, None)
            if region is None:
                if not trail:
                    return False
                place, options, region = trail.pop()
                for cell in region:
                    del self._placed[cell]
                continue
            self._placed.update(dict.fromkeys(region, len(region)))
            trail.append((place, options, region))
            while cells[place] in self._placed:
                self._looks_left -= 1
                place += 1
                if place == len(cells):
                    return True
            options = self._regions(cells[place])

    def _regions(self, start: Cell) -> Iterator[Region]:
        """Every region that can cover a cell, the larger ones first."""
        number = self._position.get(start)
        most = number or self._puzzle.largest_size
        # Dicts keep their order, so a step back just pops the latest cells.
        region: dict[Cell, None] = {}
        exits: list[Cell] = []
        met: set[Cell] = set()
        steps: list[tuple[int, int, int]] = []

        def take(cell: Cell) -> bool:
            piece = self._piece(cell, number, region)
            region.update(dict.fromkeys(piece))
            for inner in piece:
                for other in self._beside(inner):
                    if other in region:
                        if edge_between(inner, other) in self._puzzle.borders:
                            return False
                    elif not (other in met or other in self._position or other in self._placed):
                        met.add(other)
                        exits.append(other)
            return len(region) <= most

        is_valid, next_exit = take(start), 0
        while True:
            # Each exit is taken or passed over for good, so no set of cells comes up twice.
            if is_valid and len(region) < most and next_exit < len(exits):
                next_exit += 1
                steps.append((next_exit, len(region), len(exits)))
                is_valid = take(exits[next_exit - 1])
                continue
            if is_valid and number in (None, len(region)) and self._may_stand(region):
                yield list(region)
            if not steps:
                return
            is_valid = True
            next_exit, size, exit_count = steps.pop()
            while len(region) > size:
                region.popitem()
            while len(exits) > exit_count:
                met.remove(exits.pop())

    def _piece(self, cell: Cell, number: int | None, region: Mapping[Cell, None]) -> Region:
        """What a region gains with a cell: that cell, and any group of its number beside it."""
        piece = {cell: None}
        for other in (cell, *self._beside(cell)) if number else ():
            if self._position.get(other) == number and not (
                other in region or other in self._placed
            ):
                piece.update(dict.fromkeys(self._group_at[other]))
        return list(piece)

    def _may_stand(self, region: Mapping[Cell, None]) -> bool:
        return self._stands_apart(region) and (not self._rules or self._suits_variants(region))

    def _suits_variants(self, region: Mapping[Cell, None]) -> bool:
        rules, size = self._rules, len(region)
        if not rules.allows_region(region.keys(), self._marks):
            return False
        for cell in region if rules.on_neighbours else ():
            for other in self._beside(cell):
                number = self._placed.get(other, self._position.get(other, size))
                if number != size and rules.against_touch(size, number):
                    return False
        if not rules.on_layout:
            return True
        self._looks_left -= len(self._position)
        numbers = {**self._position, **self._placed, **dict.fromkeys(region, size)}
        return not any(rules.layout_faults(numbers))

    def _stands_apart(self, region: Mapping[Cell, None]) -> bool:
        """Whether no cell beside a region holds its number."""
        return not any(
            self._placed.get(other, self._position.get(other)) == len(region)
            for cell in region
            for other in self._beside(cell)
            if other not in region
        )

    def _beside(self, cell: Cell) -> list[Cell]:
        self._looks_left -= 1
        if self._looks_left < 0:
            raise TooManyGuessesError
        if cell not in self._neighbours:
            around = self._puzzle.grid.neighbours(cell)
            self._neighbours[cell] = [one for one in around if one not in self._puzzle.holes]
        return self._neighbours[cell]
