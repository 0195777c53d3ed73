"""The claims about where the copy of a block can lie, and what each costs to confirm.

A `room` is left empty where the block cannot grow, so that nothing is shaded or spoken of.
"""

from dataclasses import replace

from omino.core.bitboard import BitGrid, shifted
from omino.core.grade import Grade
from omino.deduction.deduction import BUDGETS
from omino.deduction.reason import (
    Beside,
    Broken,
    Claim,
    Extra,
    Figure,
    Ghost,
    LetteredBroken,
    LetteredSubject,
    Numbered,
    Obstacle,
    Outcome,
    Room,
)
from omino.genres.evolomino.techniques.slides import closest_slide
from omino.languages.messages import Message

# Checking this many cells of a room adds one glance to a claim's cost.
CELLS_PER_GLANCE = 24
# No more places or shapes than this can stand side by side under a grid.
MOST_FIGURES = 5


def caption(number: int) -> Message:
    return Message("caption-place", number=number)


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

    extra: Extra
    """If there is one place, the square in the later block and where it lands on the grid."""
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
    least: int
    """The fewest squares that are counted in any of the places."""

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
    later: LetteredSubject
    extra: Extra

    @property
    def cost(self) -> float:
        return 1


class NoPlace(Compared):
    """No copy fits. What shows that is worked out only for a reader."""

    rule = "wrong shape"
    number: int
    """The number of the shape that is being tried, or 0."""
    is_back: bool
    is_over: bool
    """Whether the later block is finished, and so must cover the earlier one."""
    outside: Broken
    ghost: Ghost = 0
    figures: Beside = ()
    misses: int = 0

    @property
    def cost(self) -> float:
        return 1.25 + self.room.bit_count() / CELLS_PER_GLANCE

    def in_detail(self, bits: BitGrid) -> tuple[Claim, ...]:
        shape, host = (self.later, self.earlier) if self.is_back else (self.earlier, self.later)
        room = self.room | host
        for axis in (0, 1):
            length, space = (len({at[axis] for at in bits.cells(one)}) for one in (shape, room))
            if length - self.is_back > space:
                return (
                    NoPlaceSoLong(**vars(self), is_wide=bool(axis), length=length, space=space),
                )
        slide, out = closest_slide(bits, shape, room, host, over=self.is_over)
        shown = replace(self, misses=out.bit_count())
        down, across = slide
        rows, cols = range(bits.grid.height), range(bits.grid.width)
        if all(row + down in rows and col + across in cols for row, col in bits.cells(shape)):
            shift = down * bits.stride + across
            return (replace(shown, ghost=shifted(shape, shift), outside=shifted(out, shift)),)
        figure = Figure(
            host, 0, Message("caption-closest-try"), ghost=shape, room=room, subject=host
        )
        figure = figure._replace(slide=slide, left_over=out)
        return (replace(shown, outside=out, figures=(figure,)),)


class NoPlaceSoLong(NoPlace):
    """The shape spans more rows or columns than the room does."""

    is_wide: bool = False
    length: int = 0
    space: int = 0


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
