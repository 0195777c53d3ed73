"""Trials on the rough board. The techniques are asked only once that is stuck."""

from collections.abc import Sequence
from copy import copy
from typing import Any, Self

from omino.core.bitboard import Cells, each
from omino.core.grade import Grade
from omino.deduction.technique import Technique
from omino.generator.thinning.deriver import Scope
from omino.generator.thinning.trial_scheduler import TrialScheduler
from omino.genres.fillomino.generator.rough.board import Ground
from omino.genres.fillomino.generator.rough.guessing import another_answer
from omino.genres.fillomino.generator.rough.variant_board import rough_board
from omino.genres.fillomino.puzzle import Fillomino

_MOST_GUESSES = 30


class RoughDeriver:
    def __init__(
        self, puzzle: Fillomino, techniques: Sequence[Technique[Any]], top: Grade, scope: Scope
    ) -> None:
        self._techniques, self._scope = techniques, scope
        ground = Ground(puzzle, top)
        ground.answer, ground.cut_edge = scope.answer, scope.cut_edge
        self._board = rough_board(ground, {})
        self._unknown_to_it = [
            one for one in techniques if one.id == "least-size" or one.is_for_variants
        ]
        self._has_variants = bool(puzzle.variants)

    @property
    def open(self) -> Cells:
        return self._board.open & self._scope.focus

    @property
    def is_held_back(self) -> bool:
        return bool(self._board.held_back & self._board.open)

    def copy(self) -> Self:
        twin = copy(self)
        twin._board = self._board.copy()
        return twin

    def give(self, cells: Cells) -> None:
        board = self._board
        for number, held in self._scope.answer.items():
            if new := held & cells & board.open:
                board.fill_all(new, number)

    def advance(self, cells: Cells, top: Grade) -> bool:
        self._board.settle(0)
        return not self.open & cells

    def derive(self, cells: Cells, top: Grade, guessing_at: Cells = -1) -> bool:
        while True:
            self._board.settle(cells)
            if (top is Grade.EASY and not self._has_variants) or not self.open & cells:
                break
            is_light = top in (Grade.EASY, Grade.MEDIUM)
            techniques = self._unknown_to_it if is_light else self._techniques
            scheduler = TrialScheduler(self._board.for_techniques(), techniques, *self._scope)
            scheduler.derive(cells, top, guessing_at)
            if not self._take_over(scheduler) or not is_light:
                break
        return not self.open & cells

    def has_second_answer(self, cells: Cells) -> bool | None:
        board, is_sure = self._board, True
        for cell in each(cells & board.open):
            if board.pocket_of(cell) & self._scope.cut_edge:
                return None
            if (found := another_answer(board, cell, self._scope.answer, _MOST_GUESSES)) is True:
                return True
            is_sure &= found is False
        return False if is_sure else None

    def _take_over(self, scheduler: TrialScheduler) -> bool:
        """Enter all that a scheduler has found, and say whether that was anything."""
        board, found = self._board, scheduler.board
        board.held_back |= scheduler.held_back
        filled = board.open & ~found.open
        self.give(filled)
        for number in range(1, max(self._scope.answer) + 1):
            if struck := found.ruled_out(number) & board.free_for(number):
                board.rule_out(struck, number)
                filled |= struck
        return bool(filled)
