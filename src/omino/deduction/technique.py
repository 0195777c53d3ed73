"""What a technique is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from omino.core.bitboard import Cells
from omino.core.grade import Grade
from omino.deduction.deduction import Deduction

# The cells of each value in one answer.
AnswerCells = Mapping[int, Cells]

B = TypeVar("B")


@dataclass(slots=True)
class Quiet:
    """A technique has found nothing at `cells`.

    It will find nothing there until one of them, a cell beside them or a cell of `watch` changes.
    """

    cells: Cells
    watch: Cells = 0
    held_back: Cells = 0
    """Cells that it could have set, but for a reason that costs more than its budget."""
    at_any_cost: bool = False
    """Whether a larger budget would find nothing either."""


@dataclass(frozen=True, eq=False)
class Technique(Generic[B]):
    """A kind of deduction, which is tried at each tier from `tier` up to `last_tier`."""

    id: str
    """Code and lesson addresses go by this, so it never changes. `omino.text` has the name."""
    tier: Grade
    where: Callable[[B], Cells]
    look: Callable[[Any, float, Cells], Deduction | Quiet]
    """It is given the board, the tier's budget and one of the cells that `where` gives.

    It may give up on what would cost more than the budget. The scheduler refuses that anyway.
    """
    last_tier: Grade | None = None
    """The default is `tier`. With `beyond`, it may give a step of any cost for a user's puzzle."""
    looks_ahead: bool = False
    """Whether `look` runs other techniques. It is then given the scheduler, and not the board."""
    supposes: bool = False
    """Whether its reasons suppose something and break a rule, as a small what-if does."""
    is_special_case: bool = False
    """Whether other techniques of its tier set the same cells, if the position has an answer."""
    is_for_variants: bool = False
    """Whether it argues from a variant's rule. A plain puzzle then never spends time on it."""
    guided_look: Callable[[AnswerCells, B, float, Cells], Deduction | Quiet] | None = None
    """A quicker `look` with the same results, for when an answer is known."""

    @property
    def depth(self) -> int:
        """0 if it argues directly, 1 if it `supposes`, and 2 if it `looks_ahead`."""
        return 2 if self.looks_ahead else int(self.supposes)


class Found(NamedTuple):
    """One use of a technique at a cell, and the tier whose budget it needed."""

    technique: Technique[Any]
    tier: Grade
    cell: Cells
    deduction: Deduction

    def leans_on(self, earlier: "Found") -> bool:
        return self.deduction.leans_on(earlier.deduction)
