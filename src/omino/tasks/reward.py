"""The reward for a grid that the rules do not accept."""

from collections import Counter
from typing import NamedTuple

from omino.core.grid import Cell, beside, connected
from omino.core.puzzle import Filling, Puzzle

# This little is paid for any right entries, so that even two far misses can be compared.
_FOR_A_START = 0.04
# The sum stays well under 1, so that finishing always pays.
_FOR_PROGRESS = 0.85


class _Shape(NamedTuple):
    """A region or a block of the answer."""

    value: int
    cells: list[Cell]
    rim: set[Cell]
    entries: int
    """How many of its cells are not printed."""

    def is_in(self, position: Filling) -> bool:
        return all(position.get(cell) == self.value for cell in self.cells) and not any(
            position.get(cell) == self.value for cell in self.rim
        )


class PartialReward:
    """It rises with the entries that are right, and gives next to nothing for guesses.

    A rule of thumb, such as copying the nearest clue, gets about half of the cells right. But it
    gets as many wrong, and it seldom finishes a shape. So a wrong entry cancels a right one, the
    share that is left is raised to the third power, and part of it is paid only for whole shapes.
    """

    def __init__(self, puzzle: Puzzle, answer: Filling, idle_value: int | None) -> None:
        self._answer = answer
        self._clues = puzzle.clues()
        self._idle_value = idle_value
        drawn = {cell: value for cell, value in answer.items() if value != idle_value}
        self._wanted = {cell: value for cell, value in drawn.items() if cell not in self._clues}
        self._shapes = [
            _Shape(
                drawn[cells[0]],
                cells,
                {other for cell in cells for other in beside(cell)}.difference(cells),
                sum(cell in self._wanted for cell in cells),
            )
            for cells in connected(drawn, lambda one, other: drawn[one] == drawn[other])
        ]
        # Progress begins at what one value in every cell would get.
        commonest = max(Counter(self._wanted.values()).values(), default=0)
        self._for_nothing = max(0, 2 * commonest - (len(answer) - len(self._clues)))

    def of(self, position: Filling) -> float:
        right = sum(position.get(cell) == value for cell, value in self._wanted.items())
        if not right:
            return 0.0
        wrong = sum(
            value != self._answer.get(cell) and (value != self._idle_value or cell in self._clues)
            for cell, value in position.items()
        )
        wanted = len(self._wanted)
        reward = _FOR_A_START * (right / wanted) * (right / (right + wrong))
        if (gain := right - wrong - self._for_nothing) > 0:
            share = gain / (wanted - self._for_nothing)
            whole = sum(shape.entries for shape in self._shapes if shape.is_in(position)) / wanted
            reward += _FOR_PROGRESS * share**2 * (share + whole) / 2
        return round(reward, 6)
