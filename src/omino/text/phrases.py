"""The names that hints give to cells and to the marks on them."""

from collections.abc import Sequence
from itertools import groupby

from omino.core.grid import Cell
from omino.languages.messages import say

# More cells than this are not read one by one. The picture shows them.
MOST_LISTED = 4


def coordinates(cell: Cell) -> str:
    """Such as "r2c3", in the language that is being spoken."""
    return say("cell-coordinates", row=cell.row + 1, column=cell.col + 1)


def look(mark: str) -> str:
    """Such as "shaded": how a `Mark` looks in a picture, as a word that stands alone."""
    return say("mark-look", mark=mark)


def cells_named(cells: Sequence[Cell], mark: str = "result") -> str:
    """Such as "r1c2 and r3c1 to r3c4", or "the 9 ringed cells". The cells are in reading order."""
    return say("reason-cells-briefly", runs=runs_named(cells), count=len(cells), mark=mark)


def runs_named(cells: Sequence[Cell]) -> list[str]:
    """Each cell, or a long row of them at once. There are none if they are too many to read."""
    runs: list[Sequence[Cell]] = []
    for _, grouped in groupby(enumerate(cells), lambda one: (one[1].row, one[1].col - one[0])):
        run = [cell for _, cell in grouped]
        runs += [run] if len(run) >= MOST_LISTED else [[cell] for cell in run]
    return [*map(_run_named, runs)] if len(runs) <= MOST_LISTED else []


def _run_named(run: Sequence[Cell]) -> str:
    first = coordinates(run[0])
    return say("cell-run", first=first, last=coordinates(run[-1])) if len(run) > 1 else first
