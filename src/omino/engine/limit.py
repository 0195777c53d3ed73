"""Limits on work: by the clock for users, by counted steps where results must repeat."""

import math
from time import monotonic


class LimitReachedError(Exception):
    """The work was cut short, so it proves nothing."""


class Limit:
    """A deadline, a number of steps, both or neither."""

    def __init__(self, *, seconds: float | None = None, steps: int | None = None) -> None:
        self._deadline = math.inf if seconds is None else monotonic() + seconds
        self.steps_left = math.inf if steps is None else steps

    def check(self) -> None:
        """Raise if the limit is reached. Every long loop calls this."""
        if self.steps_left < 0 or monotonic() > self._deadline:
            raise LimitReachedError

    def spend(self, steps: float) -> None:
        """Count work. One step is about as much as one conflict in the SAT solver."""
        self.steps_left -= steps
        if self.steps_left < 0 or monotonic() > self._deadline:
            raise LimitReachedError
