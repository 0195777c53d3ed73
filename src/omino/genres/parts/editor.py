"""How a setter changes a genre's puzzles."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic

from omino.core.grid import Cell, Edge, Grid
from omino.core.puzzle import P
from omino.languages.messages import Message


@dataclass(frozen=True)
class EditorGesture:
    """The cells of a tap or a drag, in order, and the number that the setter chose."""

    cells: Sequence[Cell]
    number: int = 1
    near: Edge | None = None
    """The line between two cells that a tap all but hit."""


@dataclass(frozen=True)
class EditorTool(Generic[P]):
    """`use` raises PuzzleError, with advice, for a gesture that it can make nothing of."""

    name: str
    label: Message
    help: Message
    use: Callable[[P, EditorGesture], P]
    takes_number: bool = False
    takes_path: bool = False
    """Whether it works on the steps from cell to cell, so that one cell alone does nothing."""
    key: str | None = None
    """The key that uses it on the cursor's cell, whichever tool is chosen."""


@dataclass(frozen=True)
class Editor(Generic[P]):
    tools: Callable[[P], Sequence[EditorTool[P]]]
    blank: Callable[[Grid], P]
    resized: Callable[[P, Grid], P]
    """The puzzle on another grid, less what falls outside it."""
    finishing: Callable[[P], str]
    """A short sentence on what the composer would add to this draft."""
    without_pattern: Callable[[P], P] = field(default=lambda puzzle: puzzle)
    """The same puzzle, less the marks that only tell the composer where clues go."""
    with_pattern: Callable[[P, P], P] = field(default=lambda finished, draft: finished)
    """A finished puzzle, with what is left of those marks of its draft."""
    cuts: Callable[[P, Grid], list[Message]] = field(default=lambda puzzle, grid: [])
    """What `resized` does to all but the cells' clues, in phrases such as "split 1 arrow"."""
    flaws: Callable[[P], list[str]] = field(default=lambda puzzle: [])
    """A sentence for each thing that is only half drawn, and until then allows no answer."""
    with_variants: Callable[[P, Sequence[str]], P] = field(default=lambda puzzle, names: puzzle)
    """The same grid under these variants in place of its own, less the marks that they lack."""
