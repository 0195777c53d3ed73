"""Reasons as data. Words and pictures are made from them later, and only when they are wanted.

A reason is a run of claims, premises first. Each claim becomes one part of a step: the message
that is named after its class, and a picture. The type of each field says how its cells are marked
in that picture.
"""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cache
from typing import Annotated, Any, ClassVar, NamedTuple, Self, dataclass_transform, get_type_hints

from omino.core.bitboard import BitGrid, Cells, union
from omino.core.grid import Cell
from omino.languages.messages import Message

# Some cells, and one value for all of them.
Assignment = tuple[Cells, int]


class Mark(StrEnum):
    """What some cells are to a claim."""

    SUBJECT = "subject"
    OBSTACLE = "obstacle"
    ROOM = "room"
    GHOST = "ghost"
    RESULT = "result"
    BROKEN = "broken"
    NUMBERED = "numbered"
    EXTRA = "extra"
    GOAL = "goal"


class Lettered:
    """In a field's type, this says that its cells are one group or block, which gets a letter."""


class Yielding:
    """In a lettered field's type, this says that a thing takes the letter of one that it joins."""


class StruckOut:
    """In a field's type, this says that its value is drawn struck out of its cells."""


class Supposed:
    """In a field's type, this says that its value is drawn in its cells as only supposed."""


class InOrder(int):
    """In a numbered field, cells that are counted in this order and not in reading order."""

    order: tuple[Cells, ...]

    @classmethod
    def of(cls, cells: Iterable[Cells]) -> Self:
        order = tuple(cells)
        whole = cls(union(order))
        whole.order = order
        return whole

    @classmethod
    def outward(cls, bits: BitGrid, start: Cells, cells: Cells) -> Self:
        """Those of the cells that are in `start` come first, and then the nearest to them."""
        layers, reached = [start & cells], start
        while layer := bits.rim(reached) & cells:
            layers.append(layer)
            reached |= layer
        return cls.of([*layers, cells & ~reached])


class Figure(NamedTuple):
    """A shape that is drawn outside the grid. Only how its cells lie to each other matters."""

    cells: Cells
    letter_of: Cells = 0
    """Cells of the group or block on the grid whose letter stands under it."""
    caption: Message | None = None
    """A word or two that stand under it, if no letter does."""
    numbered: Cells = 0
    ghost: Cells = 0
    broken: Cells = 0
    room: Cells = 0
    subject: Cells = 0
    """The cells that are outlined, as they are on the grid."""
    slide: tuple[int, int] | None = None
    """If it shows a part of the grid, the rows and columns by which its ghost is moved there."""
    left_over: Cells = 0
    """Cells of the ghost that break a rule, where they are before it is moved."""
    extra: Cells = 0
    """The same for its extra square."""


class Site(int):
    """In a lettered field, an open cell that a block may come to cover."""

    joined: Cells = 0
    """The squares that such a block would take in at once. They are marked with it."""


Subject = Annotated[Cells, Mark.SUBJECT]
"""What the claim is about."""
Obstacle = Annotated[Cells, Mark.OBSTACLE]
"""What is in the way, or comes to harm."""
Room = Annotated[Cells, Mark.ROOM]
"""The cells that the subject could still use."""
Ghost = Annotated[Cells, Mark.GHOST]
"""An outline that is laid on the grid, such as a shifted block."""
Result = Annotated[Cells, Mark.RESULT]
"""The cells that the claim settles or rules a value out of."""
Outcome = Annotated[Assignment, Mark.RESULT]
"""Those cells with that value."""
Supposition = Annotated[Assignment, Mark.SUBJECT]
"""Cells with a value that they are only supposed to hold, or to lack."""
Avoided = Annotated[Assignment, Mark.SUBJECT, StruckOut]
"""Cells that this one claim does without, and the value that it keeps out of them."""
Tried = Annotated[Assignment, Mark.SUBJECT, Supposed]
"""Cells with a value that this one claim tries in them."""
Refuted = Annotated[Assignment, Mark.RESULT, Supposed]
"""Cells with a value that this one claim tries in them, and then rules out."""
Lost = Annotated[Assignment, Mark.RESULT, StruckOut]
"""Cells that would lose a value, given what this one claim tries."""
Broken = Annotated[Cells, Mark.BROKEN]
"""The cells at which the claim's `rule` is broken. They are drawn as Check draws a mistake."""
Numbered = Annotated[Cells, Mark.NUMBERED]
"""Cells that are counted in the picture."""
Extra = Annotated[Cells, Mark.EXTRA]
"""The square that a block adds to its copy of the one before."""
Goals = Annotated[Cells, Mark.GOAL]
"""The cells that the subject can get to, of which it needs one."""
CountedRoom = Annotated[Cells, Mark.NUMBERED, Mark.ROOM]
"""Room whose cells are counted in the picture."""
Beside = Annotated[tuple[Figure, ...], None, Figure]
"""A few shapes that stand side by side under the grid."""
LetteredBroken = Annotated[Cells, Mark.BROKEN, Lettered]
LetteredSubject = Annotated[Cells, Mark.SUBJECT, Lettered]
LetteredStray = Annotated[Cells, Mark.SUBJECT, Lettered, Yielding]
LetteredObstacle = Annotated[Cells, Mark.OBSTACLE, Lettered]


@dataclass_transform()
class Claim:
    """One thing that a person can confirm from one picture. Each subclass is a frozen dataclass.

    It is true of the position before its step, with whatever is supposed at that point.
    """

    rule: ClassVar[str] = ""
    """Check's name for the rule that is broken, if the claim has a `Broken` field."""
    shares_page: ClassVar[bool] = False
    """Whether it is told on the page of the claim beside it."""

    @property
    def spreading(self) -> int | None:
        """The value whose spread it follows. Its page names the rule-outs that stop that."""
        return None

    @property
    def counted_from(self) -> Cells:
        """The cells from which its count runs outward. With none, it is in reading order."""
        return 0

    @property
    def unmarked(self) -> Cells:
        """Cells that it rests on but does not mark. The rule-outs beside them are drawn too."""
        return 0

    @property
    def dots(self) -> tuple[Cell, ...]:
        """The centres of half turns in its picture, each as the sum of two opposite cells."""
        return ()

    def routes(self, bits: BitGrid) -> Iterable[list[Cells]]:
        """The lines that its picture draws, each as single cells from one end to the other."""
        return ()

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        dataclass(frozen=True, eq=False)(cls)

    @property
    def cost(self) -> float:
        """How much work confirming it is. A glance at a few cells is 1."""
        return 1

    def in_detail(self, bits: BitGrid) -> tuple["Claim", ...]:
        """The claims that tell this one, with whatever only a reader needs worked out."""
        return (self,)


@cache
def fields_of(kind: Any) -> list[tuple[str, Mark | None, tuple[object, ...]]]:
    """Each field of a claim's class, with its mark and the other notes in its type."""
    types = get_type_hints(kind, include_extras=True)
    notes = {one.name: getattr(types[one.name], "__metadata__", (None,)) for one in fields(kind)}
    return [(name, note[0], note[1:]) for name, note in notes.items()]


@dataclass(frozen=True, slots=True, eq=False)
class Fact:
    """A bound on the size of the block or region that covers a cell, if one does.

    It is told once, as a step of its own, and is then drawn on the board where it is cited.
    """

    technique_id: str
    cell: Cells
    size: int
    is_upper: bool
    reason: tuple[Claim, ...]
    facts: tuple["Fact", ...] = ()
    """The facts that its reason cites."""

    def implies(self, other: "Fact") -> bool:
        is_as_tight = self.size <= other.size if self.is_upper else self.size >= other.size
        return is_as_tight and (self.cell, self.is_upper) == (other.cell, other.is_upper)


class KnownFacts:
    """The facts that have been cited."""

    def __init__(self) -> None:
        self._told: dict[tuple[Cells, int, bool], Fact] = {}

    def copy(self) -> Self:
        twin = type(self)()
        twin._told = self._told.copy()
        return twin

    def learn(self, facts: tuple[Fact, ...]) -> list[Fact]:
        """Those of the facts that are new, each after the new ones that it cites."""
        new: list[Fact] = []
        waiting = list(reversed(facts))
        while waiting:
            if self._has(fact := waiting.pop()):
                continue
            if untold := [cited for cited in fact.facts if not self._has(cited)]:
                waiting += [fact, *reversed(untold)]
            else:
                self._told[fact.cell, fact.size, fact.is_upper] = fact
                new.append(fact)
        return new

    def _has(self, fact: Fact) -> bool:
        return (fact.cell, fact.size, fact.is_upper) in self._told


class ToldFacts(KnownFacts):
    """The facts that a reader has, who is never told a weaker bound after a stronger one."""

    def _has(self, fact: Fact) -> bool:
        return any(told.implies(fact) for told in self._told.values())
