"""The reward for a grid that the rules do not accept."""

from collections import Counter

from omino.core.puzzle import Filling, Puzzle

# This is the most for a grid that has no more cells right than one value everywhere would have.
_FOR_A_START = 0.1
# What the cells beyond those add. The sum stays well under 1, so that finishing always pays.
_FOR_THE_REST = 0.8


class PartialReward:
    """It rises with the cells that are right, and gives next to nothing for work with no thought.

    Counting broken rules would favour an empty grid, and counting right cells a constant one.
    """

    def __init__(self, puzzle: Puzzle, answer: Filling, idle_value: int | None) -> None:
        self._clues = puzzle.clues()
        self._wanted = {cell: value for cell, value in answer.items() if cell not in self._clues}
        self._idle_value = idle_value
        counts = Counter(self._wanted.values())
        self._constant = max(counts.values(), default=0)
        self._to_find = sum(count for value, count in counts.items() if value != idle_value)

    def of(self, position: Filling) -> float:
        values = [value for cell, value in self._wanted.items() if position.get(cell) == value]
        right = len(values) - sum(position[cell] != clue for cell, clue in self._clues.items())
        found = sum(value != self._idle_value for value in values)
        if right <= 0 or not found:
            return 0.0
        reward = _FOR_A_START * found / self._to_find * right / len(self._wanted)
        if right > self._constant:
            reward += (
                _FOR_THE_REST * (right - self._constant) / (len(self._wanted) - self._constant)
            )
        return round(reward, 6)
