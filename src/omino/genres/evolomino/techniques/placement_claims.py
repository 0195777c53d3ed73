"""The claims about where the copy of a block can lie, and what each costs to confirm.

A `room` is left empty where the block cannot grow, so that nothing is shaded or spoken of.
"""

from omino.core.grade import Grade
from omino.deduction.deduction import BUDGETS
from omino.deduction.reason import (
    Beside,
    Broken,
    Claim,
    Ghost,
    LetteredBroken,
    LetteredSubject,
    Numbered,
    Obstacle,
    Outcome,
    Room,
)

# Checking this many cells of a room adds one glance to a claim's cost.
CELLS_PER_GLANCE = 24
# No more places or shapes than this can stand side by side under a grid.
MOST_FIGURES = 5


def caption(number: int) -> str:
    """The name of the sentence that stands under a figure."""
    return f"Figure{number}"


class Reach(Claim):
    """Why a block's room ends: at hatched cells, and at a size unless that is 0."""

    block: LetteredSubject
    room: Room
    barred: Obstacle
    size: int

    @property
    def cost(self) -> float:
        return 0.5


class Compared(Claim):
    earlier: LetteredSubject
    later: LetteredSubject
    room: Room


class OnePlace(Compared):
    ghost: Ghost
    outcome: Outcome

    @property
    def cost(self) -> float:
        return 1 + self.room.bit_count() / CELLS_PER_GLANCE


class Places(Compared):
    """Every place for the earlier block's copy. A single one is drawn on the grid."""

    ghost: Ghost
    figures: Beside
    shifts: tuple[int, ...]

    @property
    def cost(self) -> float:
        return 0.75 + len(self.shifts) / 4 + self.room.bit_count() / CELLS_PER_GLANCE


class PlacesBack(Places):
    """Every place for the later block, slid back, with at most one square outside the room."""

    is_finished: bool
    """Whether the later block is finished, and so must cover the earlier one."""


class TooMany(Claim):
    """Places that give a block more than `most` squares. A single one is drawn on the grid."""

    rule = "wrong size"
    block: LetteredSubject
    ghost: Ghost
    counted: Numbered
    surplus: Broken
    figures: Beside
    numbers: tuple[int, ...]
    """Those of the places. There are none if only one place was listed."""
    most: int

    @property
    def cost(self) -> float:
        return 0.5 + len(self.numbers) / 4


class TwoExtra(TooMany):
    """The same next to a finished block, where only the squares outside its copy are counted."""


class Covered(Claim):
    block: LetteredSubject
    ghost: Ghost
    figures: Beside
    numbers: tuple[int, ...]
    outcome: Outcome

    @property
    def cost(self) -> float:
        return 0.5


class CoveredBack(Covered):
    room: Room
    extra: Numbered

    @property
    def cost(self) -> float:
        return 1


class NoPlace(Compared):
    rule = "wrong shape"
    ghost: Ghost
    outside: Broken
    figures: Beside
    number: int
    """The number of the shape that is being tried, or 0."""

    @property
    def cost(self) -> float:
        return 1.25 + self.room.bit_count() / CELLS_PER_GLANCE


class NoPlaceBack(NoPlace):
    counted: Numbered
    is_finished: bool


class Matches(Compared):
    """The places that are left once both blocks' rooms and sizes are weighed together.

    The others are not drawn failing, so this costs too much for any puzzle that omino makes.
    """

    figures: Beside
    shifts: tuple[int, ...]
    steps: int

    @property
    def cost(self) -> float:
        return BUDGETS[Grade.EXPERT] + len(self.shifts) / 4


class NoMatch(Claim):
    rule = "wrong shape"
    earlier: LetteredSubject
    later: LetteredBroken
    room: Room
    figures: Beside
    steps: int

    @property
    def cost(self) -> float:
        return BUDGETS[Grade.EXPERT]


class Matched(Claim):
    block: LetteredSubject
    is_earlier: bool
    outcome: Outcome
