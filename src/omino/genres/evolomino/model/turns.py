"""Turns, by which two searches share one limit."""

import math

from omino.core.limit import Limit

_STEPS_PER_CHECK = 0.25


class TurnOverError(Exception):
    """A search has had its turn. It stopped at a point from which it can go on."""


class Turn(Limit):
    """Passes all work on to another limit, and counts it against one search's turn."""

    def __init__(self, whole: Limit) -> None:
        super().__init__()
        self._whole = whole
        self.left = math.inf

    def check(self) -> None:
        self.left -= _STEPS_PER_CHECK
        self._whole.check()

    def spend(self, steps: float) -> None:
        self.left -= steps
        self._whole.spend(steps)

    def pause(self) -> None:
        if self.left < 0:
            raise TurnOverError


class SolverTurn(Turn):
    """The SAT solver alone spends steps, and does so between slices, where it can pause."""

    def spend(self, steps: float) -> None:
        # The slice that used up the turn may have ended the search, and must be heard.
        was_over = self.left < 0
        super().spend(steps)
        if was_over:
            raise TurnOverError
