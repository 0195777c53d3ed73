"""MiniSat 2.2, through the private functions of python-sat's library.

Its public classes name every solver that it has, and a site holds only this one. A site keeps just
the functions that are called here, which `site/solver/cut.py` lists.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pysolvers


class MiniSat:
    """A solver that checks its budget before every decision, and so keeps to deadlines."""

    _capsule: Any = None

    def __init__(self) -> None:
        self._capsule = pysolvers.minisat22_new()

    @property
    def capsule(self) -> Any:
        """The solver's handle. A closed solver is refused, since the library would crash on it."""
        if self._capsule is None:
            raise ValueError("the solver is closed")
        return self._capsule

    def add(self, clause: Sequence[int]) -> None:
        pysolvers.minisat22_add_cl(self.capsule, clause)

    def unchecked_add(self) -> Callable[[Sequence[int]], object]:
        """A version of `add` that takes about half the time, because it skips the check.

        The caller must hold this solver while it uses the function, and must not call the function
        after `close`.
        """
        return partial(pysolvers.minisat22_add_cl, self.capsule)

    def prefer(self, literals: Sequence[int]) -> None:
        pysolvers.minisat22_setphases(self.capsule, literals)

    def allow_conflicts(self, more: int) -> None:
        pysolvers.minisat22_cbudget(self.capsule, more)

    def allow_propagations(self, more: int) -> None:
        pysolvers.minisat22_pbudget(self.capsule, more)

    def solve(self, assumptions: Sequence[int]) -> bool | None:
        """None if a budget ran out."""
        # Unless it is told to expect an interrupt, python-sat takes over Ctrl+C and jumps out of
        # the solver.
        in_main_thread, expect_interrupt = 0, 1
        verdict: bool | None = pysolvers.minisat22_solve_lim(
            self.capsule, assumptions, in_main_thread, expect_interrupt
        )
        return verdict

    def model(self) -> list[int]:
        """Only after `solve` has given True."""
        return pysolvers.minisat22_model(self.capsule) or []

    def work(self) -> tuple[int, int]:
        """The conflicts and the propagations so far."""
        done = pysolvers.minisat22_acc_stats(self.capsule)
        return done["conflicts"], done["propagations"]

    # The function is bound here because the module may be gone when Python exits.
    def close(self, free: Callable[[Any], object] = pysolvers.minisat22_del) -> None:
        # The handle is cleared before it is freed, so that Ctrl+C cannot get it freed twice.
        capsule, self._capsule = self._capsule, None
        if capsule is not None:
            free(capsule)

    __del__ = close
