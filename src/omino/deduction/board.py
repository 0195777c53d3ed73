"""A position in the form that techniques read."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar, Self

from omino.core.bitboard import BitGrid, Cells
from omino.core.limit import Limit
from omino.core.puzzle import Filling
from omino.deduction.deduction import Deduction
from omino.deduction.reason import Assignment


class Board(ABC):
    """The filled cells and the values that are ruled out."""

    blank_value: ClassVar[int | None] = None
    """The value that a player may leave unmarked, if there is one."""
    has_variants = False

    def __init__(self, bits: BitGrid, limit: Limit) -> None:
        self.bits = bits
        self.limit = limit
        self.open = bits.all

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        return twin

    def enter(self, sets: Sequence[Assignment], rules_out: Sequence[Assignment] = ()) -> Cells:
        """Returns the cells that this changes."""
        changed = 0
        for cells, value in sets:
            changed |= self.fill(cells, value)
        for cells, value in rules_out:
            changed |= self.rule_out(cells, value)
        return changed

    def ruled_out(self, value: int) -> Cells:
        """The open cells where a value is ruled out."""
        return 0

    @abstractmethod
    def position(self) -> Filling:
        """The cells that are filled."""

    @abstractmethod
    def fill(self, cells: Cells, value: int) -> Cells:
        """Give open cells a value. Returns them with all that they have joined."""

    @abstractmethod
    def rule_out(self, cells: Cells, value: int) -> Cells:
        """Note that open cells cannot hold a value. Returns the cells that this changes."""

    @abstractmethod
    def bearing_on(self, cells: Cells) -> Cells:
        """Every cell where a technique could help to fill these open cells, and perhaps more."""

    @abstractmethod
    def assumptions(self, cell: Cells) -> Iterator[tuple[Deduction, Deduction]]:
        """The guesses to try at an open cell, each with its opposite. They carry no reason."""
