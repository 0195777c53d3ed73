"""A quick first look at a puzzle with no answer: which givens may be at fault, and where."""

from contextlib import suppress
from typing import NamedTuple

from omino.core.limit import Limit, LimitReachedError, Sublimit
from omino.core.puzzle import P, Puzzle
from omino.diagnosis.conflicts import farthest_first, rough_conflict
from omino.diagnosis.givens import Given, Givens
from omino.prover.model import Prover

_QUICK_STEPS = 3_000
_QUICK_STEPS_PER_CELL = 10
# A mended puzzle may take this many times the work that showed the mistyped one to have no answer.
_PROOF_OVER_REFUTATION = 2
# Finding the dead end, and dropping the givens that narrowing can do without, get this many quick
# proofs' worth of work.
_PROOFS_FOR_DEAD_END = 5
_PROOFS_FOR_NARROWING = 2


class Suspects(NamedTuple):
    """Givens that no answer fits, so no slip elsewhere can be the only one.

    Those nearest to where the proof fails come first. If `is_plain`, narrowing refutes them.
    `proof_steps` are usually enough to prove this puzzle once a slip is mended.
    """

    givens: list[Given]
    is_plain: bool
    proof_steps: int


def quick_steps(puzzle: Puzzle) -> int:
    return _QUICK_STEPS + _QUICK_STEPS_PER_CELL * puzzle.grid.area


def suspects_in(prover: Prover[P], givens: Givens[P], puzzle: P, limit: Limit) -> Suspects:
    """For a puzzle that is proved to have no answer."""
    steps, allowed = quick_steps(puzzle), _PROOFS_FOR_DEAD_END * quick_steps(puzzle)
    centre = []
    with suppress(LimitReachedError), limit.loan(allowed) as lent:
        if prover.dead_end and (cell := prover.dead_end(puzzle, lent)):
            centre.append(cell)
            steps = max(steps, int(_PROOF_OVER_REFUTATION * (allowed - lent.steps_left)))
    everything = farthest_first(givens.erasable(puzzle), centre)
    narrowing = Sublimit(limit, _PROOFS_FOR_NARROWING * steps)
    rough = rough_conflict(prover, givens, puzzle, everything, narrowing)
    return Suspects((everything if rough is None else rough)[::-1], rough is not None, steps)
