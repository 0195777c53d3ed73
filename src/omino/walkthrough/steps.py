"""Steps as a person reads them: parts, each one sentence with its own picture."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from omino.core.grade import TIERS, Grade
from omino.core.grid import Cell
from omino.core.puzzle import Filling
from omino.deduction.reason import Claim, Mark
from omino.text.technique_names import technique_title


@dataclass(frozen=True)
class Part:
    """One sentence of a step, and the cells that its picture marks."""

    text: str
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Step:
    """One use of a technique. Entries are `(row, col, value)`. `text` is all of its parts.

    A step that neither sets nor rules out anything shows a fact, which later steps cite.
    `technique` is English in every language.
    """

    technique: str
    tier: Grade
    sets: tuple[tuple[int, int, int], ...]
    rules_out: tuple[tuple[int, int, int], ...]
    because: tuple[Cell, ...]
    text: str
    parts: tuple[Part, ...] = ()


class SizeBound(NamedTuple):
    """A fact as it is drawn: the block or region on this cell has at most, or at least, a size."""

    cell: Cell
    size: int
    is_upper: bool
    is_supposed: bool = False

    @property
    def sign(self) -> str:
        return f"{'≤' if self.is_upper else '≥'}{self.size}"


class ShownFigure(NamedTuple):
    """A shape that stands under the grid. Its cells are in their places on the grid."""

    cells: tuple[Cell, ...]
    caption: str
    numbered: tuple[Cell, ...] = ()
    ghost: tuple[Cell, ...] = ()
    broken: tuple[Cell, ...] = ()
    room: tuple[Cell, ...] = ()
    subject: tuple[Cell, ...] = ()
    letter: str = ""
    """The letter that its subject has on the grid, if any."""
    extra: tuple[Cell, ...] = ()
    rulers: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())
    """The numbers of its rows and of its columns, if it shows a part of the grid."""


@dataclass(frozen=True)
class Illustration:
    """What one part lays over the position before its step."""

    claim: Claim
    marks: Mapping[Mark, tuple[Cell, ...]]
    """Numbered cells are in the order of their numbers, and all others in reading order."""
    letters: Mapping[str, tuple[Cell, ...]] = field(default_factory=dict)
    supposed: Filling = field(default_factory=dict)
    """Entries that hold only in the case or the what-if that is being told."""
    struck: tuple[tuple[Cell, int], ...] = ()
    """Values that are ruled out of open cells, and that this part uses or shows."""
    bounds: tuple[SizeBound, ...] = ()
    settled: Filling = field(default_factory=dict)
    """The entries that this part arrives at, and those that earlier parts of its reason did."""
    is_in_case: bool = False
    """Whether it is told under a supposition, so that what it arrives at is only supposed too."""
    supposition: str = ""
    """The words that open the part's text and say what is supposed, if it needs them."""
    speaks_of_tags: bool = False
    """Whether those words name some supposed cells only by their tags."""
    guessed: tuple[Cell, ...] = ()
    """The cells of the suppositions themselves. All else that is supposed follows from them."""
    tried: Filling = field(default_factory=dict)
    """Entries that are supposed in this part alone."""
    supposed_struck: tuple[tuple[Cell, int], ...] = ()
    """Values that are ruled out only under the supposition, and that this part shows."""
    figures: tuple[ShownFigure, ...] = ()
    routes: tuple[tuple[Cell, ...], ...] = ()
    """Lines from cell to cell."""
    dots: tuple[Cell, ...] = ()
    """The centres of half turns, each as the sum of two opposite cells."""
    proved: Filling = field(default_factory=dict)
    """Entries that earlier parts have shown to be right, and that the position lacks."""
    claims: tuple["Illustration", ...] = ()
    """A picture of each claim that the part tells, alone. A what-if's ends share their pages."""

    @property
    def cells(self) -> list[Cell]:
        """All that it marks or supposes."""
        return sorted({*self.supposed, *self.tried, *self.guessed}.union(*self.marks.values()))


@dataclass(frozen=True)
class IllustratedStep:
    step: Step
    illustrations: tuple[Illustration, ...]
    """One for each of the step's parts."""
    technique_id: str

    @property
    def title(self) -> str:
        """The technique's name, in the language that is being spoken."""
        return technique_title(self.technique_id)

    @property
    def entries(self) -> dict[Cell, int]:
        return {Cell(row, col): value for row, col, value in self.step.sets}


def with_positions(
    position: Filling, steps: Iterable[IllustratedStep]
) -> Iterator[tuple[Filling, IllustratedStep]]:
    """Each step, with the position before it."""
    for step in steps:
        yield position, step
        position = {**position, **step.entries}


def tier_counts(tiers: Iterable[Grade]) -> dict[str, int]:
    counts = Counter(tiers)
    return {tier.value: counts[tier] for tier in TIERS}
