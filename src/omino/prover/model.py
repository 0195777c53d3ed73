"""What the proof asks of a genre."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Generic, Protocol

from omino.core.grid import Cell
from omino.core.limit import Limit
from omino.core.puzzle import Filling, P, Violation


class Model(Protocol):
    """The answers that fit one position, as clauses. Any method may reach the limit."""

    def answer(self) -> Filling | None:
        """An answer that is still allowed, or None if it is proved that there is none."""

    def forbid(self, answer: Filling) -> None:
        """Allow every answer that was allowed, but this one."""

    def require_difference(self, answer: Filling, cells: Collection[Cell]) -> None:
        """Allow only the answers that differ from this one in at least one of these cells."""

    def close(self) -> None:
        """Free the solver."""


@dataclass(frozen=True)
class Prover(Generic[P]):
    model: Callable[[P, Filling, Limit], Model]
    """The answers that agree with a position, which holds the clues too."""
    violations: Callable[[P, Filling], list[Violation]]
    """The rules, which check every answer that the model gives."""
    is_plainly_broken: Callable[[P, Limit], bool]
    """Whether narrowing alone proves that there is no answer. It costs far less than a model."""
    dead_end: Callable[[P, Limit], Cell | None] | None = None
    """A guess at where the trouble lies in a puzzle with no answer. It proves nothing."""
