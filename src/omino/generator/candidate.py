"""What a strategy offers to the certification."""

from dataclasses import dataclass
from typing import Generic

from omino.core.puzzle import Filling, P
from omino.deduction.trace import Trace


@dataclass(frozen=True)
class Candidate(Generic[P]):
    """The trace is the techniques' solve of the printed grid, from scratch."""

    puzzle: P
    answer: Filling
    trace: Trace
    theme: str | None = None
    """The idea that it was built around, if it has one that users can ask for."""
