"""What a genre shows of a position in a terminal. The command picks the characters."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from omino.core.grid import Cell, Edge, Grid


class Symbol(Enum):
    """What a cell can show besides a label. Its value picks its name in the key."""

    BLACK = "black"
    PRINTED_SQUARE = "printed-square"
    DRAWN_SQUARE = "drawn-square"
    DOT = "dot"
    HOLE = "hole"


@dataclass(frozen=True)
class Label:
    text: str
    is_clue: bool


@dataclass(frozen=True)
class CellMark:
    """A variant's mark, which stands after what its cell holds. `noun` is its name in the key."""

    is_ring: bool
    noun: str


class EdgeStyle(Enum):
    """How the edge between two cells is drawn."""

    NONE = auto()
    THIN = auto()
    BORDER = auto()
    GIVEN_BORDER = auto()


@dataclass(frozen=True)
class TerminalGrid:
    """An edge with no stroke of its own is thin. Each arrow runs from tail to head.

    `extra` has the squares of an answer that a block adds to the one before it. The frame runs
    round the `holes`, and an answer may have `dark` cells.
    """

    grid: Grid
    contents: Mapping[Cell, Symbol | Label]
    edge_styles: Mapping[Edge, EdgeStyle] = field(default_factory=dict)
    arrows: Sequence[Sequence[Cell]] = ()
    extra: Collection[Cell] = ()
    holes: Collection[Cell] = ()
    marks: Mapping[Cell, CellMark] = field(default_factory=dict)
    dark: Collection[Cell] = ()
