"""The grid with each cell as its index in reading order, and the numbers that are certain."""

from collections import deque
from collections.abc import Iterable
from functools import cached_property

from omino.core.grid import Cell
from omino.core.limit import Limit
from omino.core.puzzle import Filling
from omino.genres.fillomino.puzzle import Fillomino

OPEN = 0

# Looking at this many cells takes about as long as one conflict in the solver, which is a step.
CELLS_PER_STEP = 10
_FAULTS_KEPT = 200


class IndexedGrid:
    """`numbers` holds each cell's number, or OPEN.

    `beside` lists each cell's neighbours. `near` leaves out those behind a printed border.

    A hole stands as a finished region of one cell that has no neighbour and obeys no variant. So it
    takes up its share of the area, and nothing else need know of it.
    """

    def __init__(self, puzzle: Fillomino, position: Filling, limit: Limit) -> None:
        self.limit = limit
        self.grid = puzzle.grid
        self.width = puzzle.width
        self.area = puzzle.grid.area
        self.largest = puzzle.largest_size
        self.extra_rules = puzzle.extra_rules
        self.marks = dict(puzzle.marks)
        self.holes = frozenset(map(self.index, puzzle.holes))
        # The places that were last found wrong. They guide advice, and no proof reads them.
        self.faults: deque[list[int]] = deque(maxlen=_FAULTS_KEPT)
        self.numbers = [OPEN] * self.area
        self.beside: list[list[int]] = []
        for row in range(puzzle.height):
            self.charge(self.width)
            self.beside += map(self._neighbours, range(row * self.width, (row + 1) * self.width))
        for hole in self.holes:
            self.numbers[hole] = 1
            for other in self.beside[hole]:
                self.beside[other].remove(hole)
            self.beside[hole] = []
        self.borders = sorted((self.index(one), self.index(other)) for one, other in puzzle.borders)
        self.near = self.beside.copy()
        for one, other in self.borders:
            self.near[one] = [cell for cell in self.near[one] if cell != other]
            self.near[other] = [cell for cell in self.near[other] if cell != one]
        for cell, number in position.items():
            self.numbers[self.index(cell)] = number

    @cached_property
    def places(self) -> list[tuple[int, Cell]]:
        """Each cell that is no hole, after its index."""
        return [place for place in enumerate(self.grid.cells()) if place[0] not in self.holes]

    def index(self, cell: Cell) -> int:
        return cell.row * self.width + cell.col

    def charge(self, cells: int) -> None:
        """Count work on this many cells against the limit."""
        self.limit.spend(cells / CELLS_PER_STEP)

    def rim(self, cells: Iterable[int]) -> list[int]:
        """The cells outside a set through which a region could leave it."""
        inside = set(cells)
        near = self.near
        return sorted({other for cell in inside for other in near[cell]} - inside)

    def _neighbours(self, cell: int) -> list[int]:
        width = self.width
        found = [cell - width] if cell >= width else []
        if cell % width:
            found.append(cell - 1)
        if (cell + 1) % width:
            found.append(cell + 1)
        if cell + width < self.area:
            found.append(cell + width)
        return found
