"""A SAT solver that keeps to a limit, and the loop that adds clauses lazily."""

from collections.abc import Callable, Sequence
from math import inf
from typing import TypeVar

from omino.core.limit import Limit
from omino.prover.stints import StintOverError

Found = TypeVar("Found")

# A candidate holds, at index v - 1, the literal v or -v for each variable v in a clause.
Candidate = Sequence[int]

_SLICE_CONFLICTS = 500
_SLICE_PROPAGATIONS = 1_000_000
_PROPAGATIONS_PER_STEP = 200
# Reading a candidate takes about this many steps, and one more for every so many variables.
_STEPS_PER_CANDIDATE = 10
_VARIABLES_PER_STEP = 100


class Sat:
    """Clauses are lists of literals: a variable's number, or its negative."""

    def __init__(self, limit: Limit) -> None:
        # A browser loads the solver's library only when it must, and never into its snapshot.
        from omino.prover.budgets import Budgets
        from omino.prover.minisat import MiniSat

        self.limit = limit
        self._solver = MiniSat()
        self._budgets = Budgets(self._solver)
        self._variables = 0
        self._steps = 0
        # `add` does not keep the solver alive. A caller that stores it must also hold this object,
        # and must not call it after `close`.
        self.add = self._solver.unchecked_add()

    def variable(self) -> int:
        self._variables += 1
        return self._variables

    def each_needs_one(self, premises: Sequence[int], options: Sequence[int]) -> None:
        """If any premise is true, so is at least one option."""
        if len(premises) > 3 and len(options) > 3:
            # One variable for the options keeps the clauses linear in size.
            some = self.variable()
            self.add([-some, *options])
            options = [some]
        for premise in premises:
            self.add([-premise, *options])

    def prefer(self, literals: Sequence[int]) -> None:
        """Try these values first."""
        self._solver.prefer(literals)

    def search(
        self,
        refine: Callable[[Candidate], Found | None],
        assumptions: Sequence[int] = (),
        patience: float = inf,
    ) -> Found | None:
        """Solve until `refine` accepts a candidate, or none is left.

        `refine` refuses one by adding clauses that forbid it and hold in every true answer.
        It raises StintOverError after about `patience` steps, but always does some work first.
        """
        last_step = self._steps + patience
        while self._satisfiable(assumptions, last_step):
            found = refine(self._solver.model())
            if found is not None:
                return found
            last_step -= _STEPS_PER_CANDIDATE + self._variables // _VARIABLES_PER_STEP
            if self._steps > last_step:
                raise StintOverError
        return None

    def close(self) -> None:
        self.add = self._solver.add
        self._solver.close()

    def _satisfiable(self, assumptions: Sequence[int], last_step: float) -> bool:
        """Solve in slices. Between two, the limit is checked and Python can raise Ctrl+C."""
        self.limit.check()
        while True:
            # Each slice starts with no variable set, so its budget must allow for setting them all.
            self._budgets.allow(_SLICE_CONFLICTS, _SLICE_PROPAGATIONS + 2 * self._variables)
            verdict = self._solver.solve(assumptions)
            self._charge()
            if verdict is not None:
                return verdict
            if self._steps > last_step:
                raise StintOverError

    def _charge(self) -> None:
        done = self._budgets
        done.count()
        steps = done.conflicts + done.propagations // _PROPAGATIONS_PER_STEP
        new, self._steps = steps - self._steps, steps
        self.limit.spend(1 + new)
