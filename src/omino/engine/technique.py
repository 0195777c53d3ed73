"""What a technique is, and the board that it works on."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from omino.bitboard import Cells, Frame
from omino.engine.limit import Limit
from omino.engine.puzzle import Filling


class Grade(StrEnum):
    """The hardest tier of technique that a puzzle needs. `beyond` is past all of them."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    BEYOND = "beyond"


TIERS = (Grade.EASY, Grade.MEDIUM, Grade.HARD, Grade.EXPERT)

# Some cells, and one value for all of them.
Entry = tuple[Cells, int]

NO_VALUE = -1


@dataclass(slots=True)
class Deduction:
    """What holds in every answer, judging by the cells in `because` alone.

    One that neither sets nor rules out anything has found a broken rule. `text` may read the
    board, so call it before the board changes. `about` narrows the values whose being ruled out
    in `because` matters to it: to one, or with `NO_VALUE` to none.
    """

    because: Cells
    text: Callable[[], str]
    sets: Sequence[Entry] = ()
    rules_out: Sequence[Entry] = ()
    about: int | None = None
    shown: Cells = 0
    """The cells to point a person to, where `because` would bury them among the walls."""

    @property
    def broken(self) -> bool:
        return not self.sets and not self.rules_out


# A technique found nothing for the first cells, nor will it until one of them, one beside them
# or one of the second cells changes.
Quiet = tuple[Cells, Cells]

B = TypeVar("B", bound="Board")


@dataclass(frozen=True)
class Technique(Generic[B]):
    """A named kind of deduction. `look` tries it at one of the cells that `where` gives."""

    name: str
    tier: Grade
    where: Callable[[B], Cells]
    look: Callable[[B, Cells], Deduction | Quiet]


class Found(NamedTuple):
    """One use of a technique at a cell, and the cells that were open at the time."""

    technique: Technique[Any]
    cell: Cells
    deduction: Deduction
    open: Cells

    def leans_on(self, earlier: "Found") -> bool:
        because, about = self.deduction.because, self.deduction.about
        return any(cells & because for cells, _ in earlier.deduction.sets) or any(
            cells & because & self.open and about in (None, value)
            for cells, value in earlier.deduction.rules_out
        )

    def with_text_fixed(self) -> "Found":
        """The same, with its text written now so that the board may change."""
        text = self.deduction.text()
        return self._replace(deduction=replace(self.deduction, text=lambda: text))


class Board(ABC):
    """A position that techniques work on. It remembers where each has looked in vain."""

    techniques: ClassVar[Sequence[Technique[Any]]]
    """Easiest first."""

    blank_value: ClassVar[int | None] = None
    """The value that a player may leave unmarked, if there is one."""

    def __init__(self, frame: Frame, limit: Limit) -> None:
        self.frame = frame
        self.limit = limit
        self.open = frame.all
        self.focus = frame.all
        """Techniques are tried at these cells only."""
        self.expert_focus = frame.all
        """And expert ones only at those that are among these too."""
        self.watched = 0
        """The cells whose change could have altered what techniques found so far."""
        self._asleep = [0] * len(self.techniques)
        self._changed = [0] * len(self.techniques)
        self._watches: list[list[Quiet]] = [[] for _ in self.techniques]

    def next_deduction(self, top: Grade) -> Found | None:
        """The first deduction of the easiest technique that has one, up to a tier."""
        past_top = False
        for rank, technique in enumerate(self.techniques):
            if technique.tier is top:
                past_top = True
            elif past_top:
                break
            if self._changed[rank]:
                self._wake(rank)
            untried = technique.where(self) & self.focus & ~self._asleep[rank]
            if technique.tier is Grade.EXPERT:
                untried &= self.expert_focus
            while untried:
                self.limit.check()
                found = technique.look(self, cell := untried & -untried)
                if isinstance(found, Deduction):
                    return Found(technique, cell, found, self.open)
                cells, watch = found
                self._asleep[rank] |= cells
                untried &= ~cells
                self.watched |= cells | watch
                if watch:
                    self._watches[rank].append(found)
        return None

    def apply(self, deduction: Deduction) -> None:
        self.enter(deduction.sets, deduction.rules_out)

    def enter(self, sets: Sequence[Entry], rules_out: Sequence[Entry] = ()) -> None:
        changed = 0
        for cells, value in sets:
            changed |= self.fill(cells, value)
        for cells, value in rules_out:
            changed |= self.rule_out(cells, value)
        self._changed = [before | changed for before in self._changed]

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin._asleep = self._asleep.copy()
        twin._changed = self._changed.copy()
        twin._watches = [watches.copy() for watches in self._watches]
        return twin

    def without(self, cells: Cells) -> Self:
        """A board of clues, less some. Nothing may have been ruled out on this one."""
        twin = self.copy()
        twin.clear(cells)
        twin._asleep = [0] * len(self.techniques)
        twin._watches = [[] for _ in self.techniques]
        return twin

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
    def clear(self, cells: Cells) -> None:
        """Make filled cells open."""

    @abstractmethod
    def assumptions(self, cell: Cells) -> Iterator[tuple[Deduction, Deduction]]:
        """Guesses worth trying at an open cell, each with its opposite. Their texts are claims."""

    def _wake(self, rank: int) -> None:
        changed = self._changed[rank]
        self._changed[rank] = 0
        woken = self.frame.grow(changed)
        if watches := self._watches[rank]:
            self._watches[rank] = kept = []
            for quiet in watches:
                if quiet[1] & changed:
                    woken |= quiet[0]
                else:
                    kept.append(quiet)
        self._asleep[rank] &= ~woken
