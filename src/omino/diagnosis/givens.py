"""The things that a setter prints, one by one."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Generic

from omino.core.grid import Cell
from omino.core.puzzle import P
from omino.languages.messages import Message


@dataclass(frozen=True)
class Given:
    """A clue, mark, border, arrow or flag. `text` names it: "the 4 at row 1, column 2"."""

    kind: str
    cells: tuple[Cell, ...]
    text: str


@dataclass(frozen=True)
class Givens(Generic[P]):
    """What advice to setters asks of a genre."""

    erasable: Callable[[P], list[Given]]
    """The givens whose erasing cannot leave a solvable puzzle with no answer, in grid order."""
    keeping: Callable[[P, Collection[Given]], P]
    """The puzzle with only these of its erasable givens."""
    new_clue_text: Callable[[P, Cell, int], str]
    """A clue that could be added, such as "a 4 at row 1, column 2"."""
    clue_text: Callable[[Cell, int], str]
    """A clue that is printed, such as "the 4 at row 1, column 2"."""
    value_text: Callable[[int], Message]
    """A clue of this value, such as "a 4" or "a black cell"."""
    pattern: Callable[[P], frozenset[Cell]]
    """The cells that a setter may have laid out with a symmetry."""
    likely_values: Callable[[P, int | None], list[int]]
    """What may have been meant for a cell that holds this value, or that is blank."""
    are_alike: Callable[[int, int], bool]
    """Whether one value is easily typed or read for the other."""
    is_mark: Callable[[Given], bool] = lambda _: False
    """Whether a given is a variant's mark, which may share its cell with a clue."""
    has_numbers: bool = False
