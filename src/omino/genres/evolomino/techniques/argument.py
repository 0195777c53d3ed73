"""A reason while it is being put together."""

from collections.abc import Iterable

from omino.core.bitboard import Cells, union
from omino.core.grade import Grade
from omino.deduction.deduction import BUDGETS, Case, Deduction
from omino.deduction.reason import Assignment, Claim, Fact
from omino.deduction.technique import Quiet
from omino.genres.evolomino.techniques.board import SquareBoard


class Argument:
    """Claims, the facts that they cite, and the cells that both were judged by."""

    __slots__ = ("claims", "facts", "seen")

    def __init__(self, seen: Cells = 0) -> None:
        self.claims: list[Claim | Case] = []
        self.facts: list[Fact] = []
        self.seen = seen
        """The walls round these cells are taken as seen too."""

    def add(self, *claims: Claim | Case) -> None:
        self.claims += claims

    def conclude(self, board: SquareBoard, last: Claim, *sets: Assignment) -> Deduction:
        """The deduction that ends with this claim. If it sets nothing, a rule is broken."""
        because = board.with_walls(board.joined(self.seen))
        return Deduction(because, (*self.claims, last), sets, facts=tuple(self.facts))


def is_beyond(budget: float) -> bool:
    """Whether a budget allows steps that never make a puzzle."""
    return budget > BUDGETS[Grade.EXPERT]


def first_within(budget: float, deductions: Iterable[Deduction], quiet: Quiet) -> Deduction | Quiet:
    """The first deduction that a budget allows. Those that it refuses are noted in `quiet`."""
    for deduction in deductions:
        if deduction.cost <= budget:
            return deduction
        quiet.watch |= deduction.because
        quiet.held_back |= union(cells for cells, _ in deduction.sets)
    return quiet
