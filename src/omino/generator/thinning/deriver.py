"""What a trial needs of whatever fills in one of its cutouts."""

from typing import NamedTuple, Protocol, Self

from omino.core.bitboard import Cells
from omino.core.grade import Grade
from omino.deduction.technique import AnswerCells


class Scope(NamedTuple):
    """The part of a planted puzzle that one deriver works on, in the cutout's own cells."""

    answer: AnswerCells
    focus: Cells
    """Techniques need be tried only here."""
    cut_edge: Cells
    """The cells that lost a neighbour in the cut. No deduction may rest on them."""


class Deriver(Protocol):
    """It fills the same cells as the techniques, but gives no reasons."""

    @property
    def open(self) -> Cells:
        """The open cells of its focus."""

    @property
    def is_held_back(self) -> bool:
        """Whether it has passed over a step only because that costs too much."""

    def copy(self) -> Self: ...

    def give(self, cells: Cells) -> None:
        """Enter the answer's values in those of the cells that are open."""

    def advance(self, cells: Cells, top: Grade) -> bool:
        """As `derive`, but it may leave out steps that are rare and slow to rule out."""

    def derive(self, cells: Cells, top: Grade, guessing_at: Cells = -1) -> bool:
        """Whether techniques up to a tier fill the cells, with what-ifs only at the second ones."""

    def has_second_answer(self, cells: Cells) -> bool | None:
        """Whether an answer differs from the planted one at these cells. None if it cannot tell."""
