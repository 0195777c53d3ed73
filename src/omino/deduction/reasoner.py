"""What solving by techniques asks of a genre."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from omino.core.bitboard import Cells
from omino.core.limit import Limit
from omino.core.puzzle import Filling, P
from omino.deduction.board import Board
from omino.deduction.scheduler import Scheduler
from omino.deduction.technique import Found, Technique


@dataclass(frozen=True)
class Reasoner(Generic[P]):
    board: Callable[[P, Filling, Limit], Board]
    """A position, which holds the clues too, ready for the techniques."""
    techniques: Sequence[Technique[Any]]
    """Easiest first."""
    obvious: Callable[[Any, Cells], Found | None] = lambda _board, _cells: None
    """One step that gives the blank value to each of the given cells that plainly holds it."""

    def scheduler(
        self, puzzle: P, position: Filling, limit: Limit, answer: Filling | None = None
    ) -> Scheduler:
        """An answer that fits the position changes no step, but makes them quicker to find."""
        board = self.board(puzzle, position, limit)
        return Scheduler(board, self.techniques, board.bits.by_value(answer or {}))
