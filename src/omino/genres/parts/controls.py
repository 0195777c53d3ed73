"""What the app asks of a genre: its tools, what they enter, and what the player then sees."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar, Generic, Literal, NamedTuple, Self

from omino.core.grid import Cell, Edge
from omino.core.puzzle import Filling, P, Violation
from omino.core.scene import Shape, Slide
from omino.languages.messages import Message, say


@dataclass(frozen=True)
class Entries:
    """What a player has put on the grid. Only `values` count; the rest are notes."""

    values: Filling = field(default_factory=dict)
    pencil: Mapping[Cell, frozenset[int]] = field(default_factory=dict)
    borders: frozenset[Edge] = frozenset()
    ruled_out: Mapping[Cell, frozenset[int]] = field(default_factory=dict)
    """The values that hints have struck out of open cells. Later hints build on them."""
    shaded: frozenset[Cell] = frozenset()

    def erased(self, cells: Collection[Cell]) -> Self:
        gone = set(cells)
        return replace(
            self,
            values={cell: value for cell, value in self.values.items() if cell not in gone},
            pencil={cell: marks for cell, marks in self.pencil.items() if cell not in gone},
            ruled_out={cell: held for cell, held in self.ruled_out.items() if cell not in gone},
        )

    def struck(self, values: Iterable[tuple[Cell, int]]) -> Self:
        """With these values ruled out of their cells, and gone from their pencil marks."""
        ruled_out, pencil = dict(self.ruled_out), dict(self.pencil)
        for cell, value in values:
            if cell not in self.values:
                ruled_out[cell] = ruled_out.get(cell, frozenset()) | {value}
                if left := pencil.pop(cell, frozenset()) - {value}:
                    pencil[cell] = left
        return replace(self, ruled_out=ruled_out, pencil=pencil)

    def filled(self, values: Filling) -> Self:
        return replace(self.erased(values), values={**self.values, **values})


class Tool(NamedTuple):
    """`echo` is what the browser may paint in a touched cell before it has the reply."""

    id: str
    label: str
    name: Message
    on: Literal["cells", "edges", "nothing"] = "cells"
    echo: str | None = None
    caption: Message | None = None
    """What its button shows, if not the whole name. Voice control needs the name to start so."""


ERASER = Tool("erase", "⌫", Message("tool-eraser"), echo="")
ERASING_KEYS = ("Backspace", "Delete")


@dataclass(frozen=True)
class Gesture:
    """A tap or a drag, with the id of the tool that is armed."""

    tool: str | None
    cells: tuple[Cell, ...] = ()
    edges: tuple[Edge, ...] = ()
    pencil: bool = False


@dataclass(frozen=True)
class Key:
    """It comes `again` if the input before it was a key in the same cell."""

    key: str
    cell: Cell
    again: bool = False
    pencil: bool = False


class Overlay(NamedTuple):
    """What is drawn besides the position, each cell in words, and how near the end it is."""

    shapes: list[Shape]
    labels: dict[Cell, str]
    solved: bool
    progress: float


def add_to_labels(labels: dict[Cell, str], cells: Iterable[Cell], words: object) -> None:
    """Most cells have one of a few labels, so each of those is put together only once."""
    longer: dict[str, str] = {}
    for cell in cells:
        if (label := labels[cell]) not in longer:
            longer[label] = say("list-middle", first=label, next=words)
        labels[cell] = longer[label]


class Comparison(NamedTuple):
    shapes: list[Shape]
    text: str
    slides: tuple[Slide, ...] = ()


class Controls(ABC, Generic[P]):
    """How one puzzle is played. It knows the rules, and never the answer."""

    help: ClassVar[Message]
    keys: ClassVar[tuple[str, ...]]
    first_tool: ClassVar[str | None] = None
    blank_value: ClassVar[int | None] = None
    """The value that a cell counts as holding while it is open, if any."""
    has_notes: ClassVar[bool] = False
    """Whether there are pencil marks, drawn borders and rule-outs."""

    def __init__(self, puzzle: P) -> None:
        self.puzzle = puzzle
        # Worked out once, since every move needs them.
        self.clues = puzzle.clues()
        self.url = puzzle.url
        self.cells_by_row = puzzle.grid.cells_by_row()
        self.cells = puzzle.cells()
        self.fixed = puzzle.holes.union(self.clues)

    @property
    def largest_number(self) -> int | None:
        """Each number up to this is a tool's id, whether or not `tools` lists it."""
        return None

    @property
    def has_shading(self) -> bool:
        """Whether a player can shade cells."""
        return False

    def position(self, entries: Entries) -> Filling:
        return {**entries.values, **self.clues}

    @abstractmethod
    def tools(self) -> list[Tool]:
        """The toolbar, in order."""

    @abstractmethod
    def is_value(self, value: int) -> bool:
        """Whether a cell can hold this."""

    @abstractmethod
    def value_text(self, value: int) -> Message:
        """Such as "a 4" or "a square"."""

    @abstractmethod
    def after_gesture(self, entries: Entries, gesture: Gesture) -> Entries:
        """The entries after a gesture, which passes over clues and holes."""

    @abstractmethod
    def typed(self, entries: Entries, key: Key) -> Entries:
        """The entries after one of `keys`, in a cell that is not `fixed`."""

    def continues(self, entries: Entries, key: Key) -> bool:
        """Whether a key is part of the move before it."""
        return False

    @abstractmethod
    def overlay(self, entries: Entries) -> Overlay:
        """This runs after every move, so it must be quick."""

    def slides(self, entries: Entries, since: Entries | None = None) -> list[list[Slide]]:
        """A run of slides for each thing that is finished, or that was finished `since` then."""
        return []

    def fault_shown(self, violation: Violation) -> Comparison | None:
        """What Check adds to the marks on a violation's cells, and to its words."""
        return None

    def filled_in(self, answer: Filling) -> int:
        """How many cells of an answer are not blank, clues included."""
        return sum(value != self.blank_value for value in answer.values())

    def is_full(self, entries: Entries) -> bool:
        """Whether no cell is left that the player must fill."""
        return len(entries.values) + len(self.clues) == len(self.cells)

    def standing(self, entries: Entries, filled: int | None) -> str:
        """How far an unsolved game has got, in a few words. `filled` is from `filled_in`."""
        if self.is_full(entries):
            return say("standing-full")
        if entries == Entries():
            return say("standing-not-begun")
        return self._work_done(entries, filled) if entries.values else say("standing-notes")

    def _work_done(self, entries: Entries, filled: int | None) -> str:
        percent = round(100 * len(entries.values) / (len(self.cells) - len(self.clues)))
        return say("standing-percent", percent=min(max(percent, 1), 99))

    def selection(self, entries: Entries, cell: Cell) -> Comparison | None:
        """What selecting a cell shows, if anything."""
        return None
