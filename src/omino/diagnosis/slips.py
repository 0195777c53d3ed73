"""The single slips that a typist can make, how likely each is, and how to tell of it."""

from collections import Counter
from typing import Generic, NamedTuple

from omino.core.grid import Cell
from omino.core.puzzle import Filling, P
from omino.diagnosis.givens import Givens
from omino.diagnosis.partners import Symmetries
from omino.languages.messages import say
from omino.languages.places import cell_name

# These odds are estimates. They only decide which slips are named and in what order. Every slip
# that is named is proved to make the puzzle unique.
_WRONG_VALUE = 1.0
_CLUE_TOO_MANY = 0.03
_CLUE_LEFT_OUT = 1.0
_WRONG_CELL = 0.1
_ALIKE_VALUES = 2
_MORE_SYMMETRIC = 100.0
_EACH_UNPRINTED_VALUE = 0.5


class Slip(NamedTuple):
    """The cell holds `was` and should hold `now`. With `to`, the clue belongs in that cell."""

    cell: Cell
    was: int | None
    now: int | None
    to: Cell | None = None


class Slips(Generic[P]):
    """The slips that may have led to one puzzle."""

    def __init__(self, givens: Givens[P], puzzle: P) -> None:
        self._givens = givens
        self._puzzle = puzzle
        self._clues = puzzle.clues()
        self._counts = Counter(self._clues.values())
        self._pattern = givens.pattern(puzzle)
        self.symmetries = Symmetries(puzzle.grid, self._pattern, puzzle.holes)

    def values_for(self, cell: Cell) -> list[Slip]:
        """The values that a cell may well have been meant to hold."""
        was = self._clues.get(cell)
        return [
            Slip(cell, was, now)
            for now in self._givens.likely_values(self._puzzle, was)
            if now != was and self._puzzle.can_hold_clue(cell, now)
        ]

    def likeliest_for(self, cell: Cell) -> list[Slip]:
        """The values that are easily mistaken for a clue's, and are printed or next to it."""
        return [
            slip
            for slip in self.values_for(cell)
            if self.is_easily_made(slip) and (slip.now in self._counts or self._is_beside(slip))
        ]

    def moves_of(self, cell: Cell) -> list[Slip]:
        was = self._clues[cell]
        return [
            Slip(cell, was, None, to)
            for to in self._puzzle.grid.neighbours(cell)
            if to not in self._clues and to not in self._pattern
            if self._puzzle.can_hold_clue(to, was)
        ]

    def mended(self, slip: Slip) -> P:
        clues = {cell: value for cell, value in self._clues.items() if cell != slip.cell}
        if slip.now is not None:
            clues[slip.cell] = slip.now
        if slip.to is not None:
            clues[slip.to] = self._clues[slip.cell]
        return self._puzzle.with_clues(clues)

    def odds(self, slip: Slip) -> float:
        """How likely it is that a setter made the mended puzzle, and that it was typed like this.

        Setters keep to a symmetry and to a few values, so a rare value is more often a slip.
        """
        _, was, now, to = slip
        if to is not None:
            odds = _WRONG_CELL
        elif was is None:
            assert now is not None
            odds = _CLUE_LEFT_OUT * self._share(now)
        elif now is None:
            odds = _CLUE_TOO_MANY / self._share(was, without=1) ** 0.5
        else:
            odds = _WRONG_VALUE * (self._share(now) / self._share(was, without=1)) ** 0.5
            odds *= _ALIKE_VALUES if self.is_easily_made(slip) else 1
        return float(odds * _MORE_SYMMETRIC ** self.symmetry_gain(slip))

    def is_easily_made(self, slip: Slip) -> bool:
        _, was, now, _ = slip
        return was is not None and now is not None and self._givens.are_alike(was, now)

    def symmetry_gain(self, slip: Slip) -> int:
        return self.symmetries.gain(self._givens.pattern(self.mended(slip)))

    def odds_of_answer(self, slip: Slip, answer: Filling) -> float:
        """A factor of at most 1 for how likely it is that the setter meant this answer.

        An answer that was never meant tends to hold values that no clue has.
        """
        strangers = set(answer.values()) - self._counts.keys() - {slip.now}
        return _EACH_UNPRINTED_VALUE ** len(strangers)

    def text(self, slip: Slip) -> str:
        cell, was, now, to = slip
        if was is None:
            assert now is not None
            return say("typo-left-out", given=self._givens.new_clue_text(self._puzzle, cell, now))
        given = self._givens.clue_text(cell, was)
        if to is not None:
            return say("typo-misplaced", given=given, cell=cell_name(to))
        if now is None:
            return say("typo-extra-clue", given=given)
        return say("typo-wrong-value", given=given, meant=self._givens.value_text(now))

    def _is_beside(self, slip: Slip) -> bool:
        return slip.was is not None and slip.now in (slip.was - 1, slip.was + 1)

    def _share(self, value: int, without: int = 0) -> float:
        return (self._counts[value] - without + 0.5) / (len(self._clues) + 1)
