"""The short cuts in running techniques that only the generator's trials can take."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from omino.core.bitboard import Cells
from omino.core.grade import Grade
from omino.deduction.board import Board
from omino.deduction.deduction import Deduction
from omino.deduction.scheduler import Look, Scheduler, Turn
from omino.deduction.technique import AnswerCells, Quiet, Technique

# Finding what bears on some cells costs as much as a few deductions, so it is not done after each.
_FILLED_PER_SURVEY = 8


class TrialScheduler(Scheduler):
    """It only asks whether cells get filled. Its board may be cut out of a larger grid."""

    def __init__(
        self, board: Board, techniques: Sequence[Technique[Any]], answer: AnswerCells
    ) -> None:
        super().__init__(board, techniques, answer)
        self.focus = board.bits.all
        """Techniques are tried at these cells only."""
        self.guessing_at = board.bits.all
        """What-ifs are tried only at those cells of the focus that are among these."""
        self.cut_edge = 0
        """The cells that lost a neighbour in the cut. No deduction may rest on them."""

    def derive(self, cells: Cells, top: Grade) -> bool:
        """Whether techniques up to a tier fill these cells. They stop as soon as they have.

        Nobody reads these steps, so a technique below `hard` goes over the whole grid before the
        easier ones have their next turn. Every deduction is sound in any order. What has no bearing
        on the cells is left undone.
        """
        board = self.board
        rank, ranks = 0, self._turns_up_to[top]
        relevant, next_survey = board.bits.all, board.open.bit_count()
        while board.open & cells and rank < ranks:
            if (left := board.open.bit_count()) <= next_survey:
                relevant = board.bearing_on(board.open & cells)
                next_survey = left - _FILLED_PER_SURVEY
            is_skipped = self.turns[rank].technique.is_special_case
            rank = rank + 1 if is_skipped or not self.sweep(rank, relevant, cells) else 0
        return not board.open & cells

    def sweep(self, rank: int, among: Cells, goal: Cells) -> bool:
        """Whether a turn finds anything at some cells. It takes what it finds, up to a goal."""
        has_found = False
        while (untried := self._untried(rank, among)) and (found := self._first(rank, untried)):
            if found.deduction.broken:
                break
            self.apply(found.deduction)
            has_found = True
            if rank >= self._turns_up_to[Grade.MEDIUM] or not self.board.open & goal:
                break
            among &= -found.cell
        return has_found

    def _look(self, turn: Turn) -> Look:
        look = Scheduler._look(self, turn)
        return partial(_off_the_edge, look, self.cut_edge) if self.cut_edge else look

    def _untried(self, rank: int, among: Cells = -1) -> Cells:
        if self.turns[rank].technique.looks_ahead:
            among &= self.guessing_at
        return Scheduler._untried(self, rank, among & self.focus)


def _off_the_edge(look: Look, cut_edge: Cells, cell: Cells) -> Deduction | Quiet:
    found = look(cell)
    if isinstance(found, Deduction) and found.because & cut_edge:
        return Quiet(cell, found.because)
    return found
