"""What the generator asks of a genre: answers worth making a puzzle from."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic

from omino.core.bitboard import BitGrid, Cells
from omino.core.grade import Grade
from omino.core.grid import Cell, Grid
from omino.core.limit import Limit
from omino.core.puzzle import Filling, P
from omino.deduction.reasoner import Reasoner
from omino.generator.candidate import Candidate
from omino.generator.failure import Advice
from omino.generator.randomness import Chance
from omino.generator.thinning.deriver import Deriver, Scope
from omino.generator.thinning.tiles import SMALL_AREA
from omino.generator.thinning.trial_scheduler import TrialScheduler

_PATCH_SIDE = 5


@dataclass(frozen=True)
class Planted(Generic[P]):
    """An answer, and its puzzle with every clue that can be printed."""

    puzzle: P
    answer: Filling
    clue_sets: Sequence[Cells]
    """The clues that stay or go together, in the order in which to try dropping them.

    Neighbours in a row are tried fastest, as they share most deductions: see `Planter.patch`.
    """
    keep_clued: Sequence[Cells] = ()
    """Each of these must keep a clue."""


class Planter(ABC, Generic[P]):
    sight: ClassVar[int]
    """How far from its cell a deduction usually looks, at most."""
    cells_tried = 10_000
    """A search gives up once its answers add up to about this many cells."""

    thorough_area = SMALL_AREA
    """Up to this area, a puzzle keeps no clue that the techniques of its grade could do without."""

    is_hard_without_guessing: ClassVar[bool] = False
    """Whether its other hard techniques alone let enough clues go to make a `hard` puzzle."""

    def __init__(self, grid: Grid, settings: Mapping[str, object]) -> None:
        """`settings` are a recipe's. Raise OptionError if no puzzle on this grid can meet them."""
        self.grid = grid
        self.bits = BitGrid(grid)

    @abstractmethod
    def plant(self, chance: Chance) -> Planted[P] | None:
        """An answer, or None if this try came to nothing."""

    @abstractmethod
    def shortfall(self, puzzle: P, answer: Filling, grade: Grade) -> float | None:
        """How far a thinned puzzle is from a good one, in clues. None if it breaks an option.

        Below 0, it makes up for so much unevenness in the solve.
        """

    def further_tries(self, candidate: Candidate[P]) -> int:
        """How many more attempts it is worth to find one without this puzzle's worst fault."""
        return 0

    @abstractmethod
    def cut(self, puzzle: P, corner: Cell, grid: Grid) -> P:
        """A rectangle of a planted puzzle, without its clues."""

    def deriver(self, puzzle: P, reasoner: Reasoner[P], top: Grade, scope: Scope) -> Deriver:
        """For a cutout with no clues. A genre may have a quicker one."""
        return TrialScheduler(reasoner.board(puzzle, {}, Limit()), reasoner.techniques, *scope)

    def patch(self, cells: Cells) -> tuple[int, ...]:
        """A key that sorts cells into small squares, with squares that are near in a row."""
        row, col = (place // _PATCH_SIDE for place in self.bits.first(cells))
        return row // 2, col // 2, row, col

    def easing(self) -> list[Advice]:
        """Changes to the options that would leave the generator more freedom."""
        return []
