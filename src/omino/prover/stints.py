"""Two searches for the same answers, which work by turns. A *stint* is one spell of work by one."""

import math
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from omino.core.limit import Limit

S = TypeVar("S")
Result = TypeVar("Result")

_STEPS_PER_CHECK = 0.25


class StintOverError(Exception):
    """A search has used up its stint. Nothing is lost, and its next stint goes on from there."""


def first_to_end(
    searches: list[S], run_stint: Callable[[S], Result], between_stints: Callable[[], None]
) -> Result:
    """The result of whichever of one or two searches ends first. Each must allow every answer.

    The first of the list starts. The one that ends is left first, so it starts the next time too.
    """
    while True:
        with suppress(StintOverError):
            return run_stint(searches[0])
        between_stints()
        searches.reverse()


class StintLimit(Limit):
    """Passes all work on to another limit, and counts it against one search's stint."""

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
        """Stop if the stint is over. A search calls this only where it can go on later."""
        if self.left < 0:
            raise StintOverError


class SolverStintLimit(StintLimit):
    """For clauses. Only the SAT solver spends steps there, and it can pause whenever it does."""

    def spend(self, steps: float) -> None:
        # The slice of solving that used up the stint may have found the result. So the stint ends
        # only after the next slice.
        was_over = self.left < 0
        super().spend(steps)
        if was_over:
            raise StintOverError
