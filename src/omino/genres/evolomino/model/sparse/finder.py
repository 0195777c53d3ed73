"""The proof by cases, behind the interface that the model needs: stints, and its own masks."""

from omino.core.grid import Cell
from omino.genres.evolomino.model.sparse.cases import Cases
from omino.genres.evolomino.model.sparse.plane import Plane
from omino.genres.evolomino.model.thresholds import EvolominoThresholds
from omino.genres.evolomino.puzzle import EMPTY, SQUARE, Evolomino
from omino.prover.masks import Mask, MaskGrid, mask_of, spots
from omino.prover.stints import StintLimit

# Past any of these, there are too many cases to get anywhere.
_MOST_ARROWS = 4
_MOST_ARROW_CELLS = 10
_MOST_SHARES = 1024


def is_sparse(
    masks: MaskGrid,
    puzzle: Evolomino,
    given: list[tuple[Cell, int]],
    thresholds: EvolominoThresholds,
) -> bool:
    """Whether a few short arrows have open grid around them, and squares in it to reach."""
    arrows = puzzle.arrows
    if not 0 < len(arrows) <= _MOST_ARROWS or max(map(len, arrows)) > _MOST_ARROW_CELLS:
        return False
    if puzzle.grid.area - len(dict(given)) < thresholds.sparse_open_cells:
        return False
    squares = masks.mask(cell for cell, value in given if value == SQUARE)
    loose = squares & ~masks.flood(squares & masks.mask(puzzle.arrow_cells), squares)
    shares = 1
    while loose and shares <= _MOST_SHARES:
        loose ^= masks.flood(loose & -loose, loose)
        shares *= max(2, len(arrows))
    return 1 < shares <= _MOST_SHARES


class CaseFinder:
    """The answers of a position that have some differences, which may be added to at any time."""

    def __init__(
        self,
        masks: MaskGrid,
        puzzle: Evolomino,
        given: list[tuple[Cell, int]],
        differences: list[tuple[Mask, Mask]],
        limit: StintLimit,
    ) -> None:
        self._masks = masks
        self._differences = differences
        self._limit = limit
        self._plane = plane = Plane(puzzle.grid)
        squares = plane.mask(cell for cell, value in given if value == SQUARE)
        empty = plane.mask(cell for cell, value in given if value == EMPTY)
        arrows = [[plane.spot(cell) for cell in arrow] for arrow in puzzle.arrows]
        self._search = Cases(plane, arrows, squares, empty, limit).search()
        self._latest: Mask | None = None

    def answer(self) -> Mask | None:
        """The squares of an answer that is still allowed. It may pause between two cases."""
        # An answer that is not allowed never will be again, so only the latest need be kept.
        while self._latest is None or not self._is_allowed(self._latest):
            self._latest = None
            self._limit.pause()
            found = next(self._search, 0)
            if found == 0:
                return None
            if found:
                places = (divmod(spot, self._plane.stride) for spot in spots(found))
                self._latest = mask_of(row * self._masks.stride + col for row, col in places)
        return self._latest

    def _is_allowed(self, answer: Mask) -> bool:
        self._limit.spend(len(self._differences) / 50)
        return all((answer ^ squares) & cells for squares, cells in self._differences)
