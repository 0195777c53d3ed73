"""What every puzzle has, and the values that describe a filled grid."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import ClassVar, Self, TypeVar

from omino.core.grid import Cell, Grid

LINK_START = "https://puzz.link/p?"

# The value of each filled cell, clues included. An open cell is absent, so an answer holds
# every cell. Fillomino: the number. Evolomino: 1 for a square, 0 for an empty or black cell.
Filling = Mapping[Cell, int]

# A filling as users give and get it: the rows of a JSON record.
Rows = Sequence[str] | Sequence[Sequence[int]]


@dataclass(frozen=True, repr=False)
class Puzzle(ABC):
    """The printed grid: size and clues, nothing else."""

    genre: ClassVar[str]

    grid: Grid
    variants: tuple[str, ...] = field(default=(), kw_only=True)
    """The sorted names of the rules that it has beyond those of its genre."""
    holes: frozenset[Cell] = field(default=frozenset(), kw_only=True)
    """The places of the grid that are no cells. No position or answer holds one."""

    @property
    def cell_count(self) -> int:
        """How many values an answer has."""
        return self.grid.area - len(self.holes)

    def cells(self) -> list[Cell]:
        """Every cell that is no hole, row by row."""
        cells = self.grid.cells()
        return [cell for cell in cells if cell not in self.holes] if self.holes else cells

    @property
    def width(self) -> int:
        return self.grid.width

    @property
    def height(self) -> int:
        return self.grid.height

    @property
    def url(self) -> str:
        """The puzz.link link, which holds the whole puzzle."""
        path = self._link_path()
        # A final slash keeps chat programs from cutting a closing "." off the link.
        return LINK_START + path + ("" if path[-1].isalnum() or path[-1] == "/" else "/")

    def __repr__(self) -> str:
        return f"omino.parse({self.url!r})"

    def _repr_svg_(self) -> str:
        """What a notebook shows."""
        # A notebook asks the puzzle itself, but only the genres can draw, and they import `core`.
        picture: str = import_module("omino.genres").svg_of(self)
        return picture

    @abstractmethod
    def _link_path(self) -> str:
        """What follows the "?" in the link."""

    @abstractmethod
    def clues(self) -> dict[Cell, int]:
        """The cells whose value is printed, in reading order."""

    @abstractmethod
    def with_clues(self, clues: Filling) -> Self:
        """The same grid with these clues in place of its own."""

    @abstractmethod
    def moved(self, grid: Grid, to: Callable[[Cell], Cell]) -> Self:
        """This puzzle on another grid, with all that is printed in each cell moved `to` another."""

    def can_hold_clue(self, cell: Cell, value: int) -> bool:
        """Whether this value can be printed in this cell."""
        return cell not in self.holes


P = TypeVar("P", bound=Puzzle)


@dataclass(frozen=True)
class WrongCopy:
    """Without its `extra` cell, the later shape is the earlier one, but the wrong way round.

    `how` is "turned", or "flipped" if no turn will do.
    """

    how: str
    earlier: tuple[Cell, ...]
    later: tuple[Cell, ...]
    extra: Cell


@dataclass(frozen=True)
class Violation:
    """One broken rule. It is `unfinished` if filling open cells might still mend it."""

    rule: str
    cells: tuple[Cell, ...]
    text: str
    unfinished: bool = False
    wrong_copy: WrongCopy | None = field(default=None, repr=False)

    def as_json(self) -> dict[str, object]:
        """Values that `json.dumps` takes. `wrong_copy` is left out if there is none."""
        fields = dict(vars(self))
        copy = fields.pop("wrong_copy")
        return fields | {"wrong_copy": vars(copy)} if copy else fields
