"""What the proof offers to a variant that states clauses of its own.

A *literal* is a variable's number, or its negative. A *clause* is a list of literals, of which at
least one is true. Each answer must leave some way to set the new variables that meets every clause.
"""

from collections.abc import Callable, Mapping, Sequence, Set
from typing import Protocol

from omino.core.grid import Cell


class Clauses(Protocol):
    @property
    def cells(self) -> Sequence[Cell]:
        """Every cell that is no hole, row by row."""

    @property
    def unsettled(self) -> Sequence[Cell]:
        """The cells that lie in no finished region, row by row."""

    def variable(self) -> int: ...

    def add(self, clause: Sequence[int]) -> None: ...

    def each_needs_one(self, premises: Sequence[int], options: Sequence[int]) -> None:
        """If any premise is true, so is at least one option."""

    def together(self, one: Cell, other: Cell) -> int:
        """A literal that is true exactly if these two neighbours lie in one region."""

    def labels(self, cell: Cell) -> Mapping[int, int]:
        """A literal for each label that the cell can have. Just one of them is true.

        All the cells of a region have one label. That is its size if it is positive.
        """

    def is_true(self, literal: int) -> bool:
        """Whether the solver's latest candidate has it. No literal that is newer is true."""


# It is told each region of a candidate that has a wrong shape, and may add clauses against it.
Refusal = Callable[[Set[Cell]], None]
