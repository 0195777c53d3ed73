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
    """The deriver that serves any genre, by running its techniques."""

    def __init__(
        self,
        board: Board,
        techniques: Sequence[Technique[Any]],
        answer: AnswerCells,
        focus: Cells = -1,
        cut_edge: Cells = 0,
    ) -> None:
        """The last three are a `Scope`."""
        super().__init__(board, techniques, answer)
        self._focus, self._cut_edge = focus, cut_edge
        self._guessing_at = -1

    @property
    def open(self) -> Cells:
        return self.board.open & self._focus

    @property
    def is_held_back(self) -> bool:
        return bool(self.held_back & self.board.open)

    def give(self, cells: Cells) -> None:
        if new := cells & self.board.open:
            self.enter([(held & new, value) for value, held in self.answer.items() if held & new])

    def has_second_answer(self, cells: Cells) -> None:
        return None

    def advance(self, cells: Cells, top: Grade) -> bool:
        return self.derive(cells, top)

    def derive(self, cells: Cells, top: Grade, guessing_at: Cells = -1) -> bool:
        """Whether techniques up to a tier fill these cells. They stop as soon as they have.

        Nobody reads these steps, so a technique below `hard` goes over the whole grid before the
        easier ones have their next turn. Every deduction is sound in any order. What has no bearing
        on the cells is left undone.
        """
        board, self._guessing_at = self.board, guessing_at
        cells &= self._focus
        rank, ranks = 0, self._turns_up_to[top]
        relevant, next_survey = board.bits.all, board.open.bit_count()
        while board.open & cells and rank < ranks:
            if (left := board.open.bit_count()) <= next_survey:
                relevant = board.bearing_on(board.open & cells)
                next_survey = left - _FILLED_PER_SURVEY
            is_skipped = self.turns[rank].technique.is_special_case
            rank = rank + 1 if is_skipped or not self._sweep(rank, relevant, cells) else 0
        return not board.open & cells

    def _sweep(self, rank: int, among: Cells, goal: Cells) -> bool:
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
        return partial(_off_the_edge, look, self._cut_edge) if self._cut_edge else look

    def _untried(self, rank: int, among: Cells = -1) -> Cells:
        if self.turns[rank].technique.looks_ahead:
            among &= self._guessing_at
        return Scheduler._untried(self, rank, among & self._focus)


def _off_the_edge(look: Look, cut_edge: Cells, cell: Cells) -> Deduction | Quiet:
    found = look(cell)
    if isinstance(found, Deduction) and found.because & cut_edge:
        return Quiet(cell, found.because)
    return found
