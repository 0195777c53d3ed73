"""The clues that spoil a pattern which is otherwise symmetric."""

from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass

from omino.core.grid import Cell, Grid
from omino.languages.messages import in_a_row, say
from omino.languages.places import cell_name

_Flip = Callable[[Cell], Cell]

_MOST_LONE = 4
# A pattern counts as symmetric if a random one would have this many times as many lone clues.
_BETTER_THAN_CHANCE = 5


@dataclass(frozen=True)
class LoneClue:
    """A clue's cell, and the `gap` in the pattern where its partner would stand."""

    cell: Cell
    gap: Cell


def lone_clues_text(clues: Sequence[LoneClue]) -> str:
    each = (
        say("typo-lone-clue", cell=cell_name(one.cell), gap=cell_name(one.gap)) for one in clues
    )
    faults = in_a_row("typo-lone-clues", each)
    return say("typo-pattern", faults=faults)


class Symmetries:
    """The turns and flips that leave a pattern as it is, but for a few clues."""

    def __init__(self, grid: Grid, pattern: Set[Cell], holes: Set[Cell] = frozenset()) -> None:
        self._pattern = pattern
        # A hole is no gap in a pattern, so only a flip that keeps the grid's shape counts.
        flips = [flip for flip in _flips(grid) if not _lone(flip, holes)]
        cell_count = grid.area - len(holes)
        self._flips = [flip for flip in flips if _nearly_keeps(flip, cell_count, pattern)]

    def lone_clues(self) -> list[LoneClue]:
        """The clues that have no partner, under the symmetry that has the fewest of them.

        One that has none is passed over: a pattern with several symmetries keeps one of them
        when it loses a clue from that one's axis.
        """
        spoilt = (lone for flip in self._flips if (lone := _lone(flip, self._pattern)))
        return min(spoilt, key=len, default=[])

    def gain(self, pattern: Set[Cell]) -> int:
        """1 if this other pattern has fewer lone clues, -1 if it has more, and otherwise 0."""
        changed = pattern ^ self._pattern
        fewer = sum(
            _lone_among(changed, flip, self._pattern) - _lone_among(changed, flip, pattern)
            for flip in self._flips
        )
        return (fewer > 0) - (fewer < 0)


def _flips(grid: Grid) -> list[_Flip]:
    """A pattern that a quarter turn keeps is kept by the half turn too, so that one is enough."""
    bottom, right = grid.height - 1, grid.width - 1
    flips: list[_Flip] = [
        lambda cell: Cell(bottom - cell.row, right - cell.col),
        lambda cell: Cell(cell.row, right - cell.col),
        lambda cell: Cell(bottom - cell.row, cell.col),
        lambda cell: Cell(cell.col, cell.row),
        lambda cell: Cell(right - cell.col, bottom - cell.row),
    ]
    return flips if bottom == right else flips[:3]


def _lone(flip: _Flip, pattern: Set[Cell]) -> list[LoneClue]:
    cells = sorted(cell for cell in pattern if flip(cell) not in pattern)
    return [LoneClue(cell, flip(cell)) for cell in cells]


def _lone_among(cells: Set[Cell], flip: _Flip, pattern: Set[Cell]) -> int:
    """How many of these cells and their partners hold a lone clue."""
    return sum(
        cell in pattern and flip(cell) not in pattern for cell in {*cells, *map(flip, cells)}
    )


def _nearly_keeps(flip: _Flip, cell_count: int, pattern: Set[Cell]) -> bool:
    lone = len(_lone(flip, pattern))
    by_chance = sum(flip(cell) != cell for cell in pattern) * (1 - len(pattern) / cell_count)
    return lone <= _MOST_LONE and max(1, lone) * _BETTER_THAN_CHANCE <= by_chance
