"""What Penpa+ links ask of a genre. Penpa+ knows no rules: it keeps only marks on a grid."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, NamedTuple

from omino.core.grid import Cell, Grid
from omino.core.puzzle import Filling, P
from omino.genres.parts.pzprv3_layers import Saved

# A word in brackets that follows an extra rule. The reader goes by it, and not by the sentence.
_KEY = re.compile(r" \[[\w-]+\]$", re.M)
HOLES_KEY = "[holes]"
"""It says that rows and columns of holes at the edge are part of the grid, and no margin."""


class Kind(StrEnum):
    """The marks that mean something in one of our genres, as messages name them."""

    NUMBER = "a number"
    QUESTION = "a question mark"
    BORDER = "a border"
    JOIN = "a line"
    BLACK = "a black cell"
    GREY = "a shaded cell"
    GREEN = "a green cell"
    SQUARE = "a square"
    DOT = "a dot or a cross"
    ARROW = "an arrow"
    CIRCLE = "a circle"
    HOLE = "a hole"


class Mark(NamedTuple):
    """One thing that is drawn. Its kind is a `Kind`, or else the name of a mark that has none."""

    kind: str
    cells: tuple[Cell, ...]
    """Its cell, the two cells of a border or a line, or the path of an arrow."""
    number: int = 0


def cells_with(marks: Iterable[Mark], *kinds: Kind) -> frozenset[Cell]:
    return frozenset(mark.cells[0] for mark in marks if mark.kind in kinds)


@dataclass(frozen=True, kw_only=True)
class Penpa(Generic[P]):
    rules: str
    """The rules text of our links. Links that people keep are known by it, so it never changes."""
    more_rules: Callable[[P], list[str]] = lambda _puzzle: []
    title_of: Callable[[P], str] = lambda puzzle: puzzle.genre.title()
    """The title of a link whose record has none."""
    is_dashed: bool
    """Whether the grid's lines are dashed, so that borders show on them."""
    tools: tuple[Kind, ...]
    """What a solver draws. The first is in hand when the link opens."""

    printed_kinds: frozenset[Kind]
    read_puzzle: Callable[[Grid, Sequence[Mark], str], P]
    """The puzzle with this rules text and these marks, which are all of `printed_kinds`.

    It has the variants that its marks belong to, too.
    """
    write_puzzle: Callable[[P], list[Mark]]

    entered_kinds: frozenset[Kind]
    read_position: Callable[[P, Sequence[Mark]], Saved[P]]
    """The progress in a solver's marks, which are all of `entered_kinds`."""
    write_position: Callable[[P, Filling], list[Mark]]
    write_answer: Callable[[P, Filling], list[Mark]]
    """The marks that the answer check waits for. All those of any one tool are enough."""

    def rules_of(self, puzzle: P) -> str:
        return "\n".join([self.rules, *self.more_rules(puzzle)])

    def added_rules(self, rules: str) -> str:
        """The text without what omino wrote at its start, and without the lines that have a key."""
        lines = rules.removeprefix(self.rules).split("\n")
        return "\n".join(line for line in lines if not _KEY.search(line))

    def are_own_rules(self, rules: str, puzzle: P) -> bool:
        """Whether nobody has changed the text that omino wrote, with its keys or before them."""
        return _KEY.sub("", rules) == _KEY.sub("", self.rules_of(puzzle))
