"""Fillomino as a typed grid: numbers and `?` clues."""

import re
from collections.abc import Mapping

from omino.core.grid import Cell, Grid
from omino.genres.fillomino.formats.unfit import extras, refuse
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.parts.notation import Notation

_NUMBER_OR_HIDDEN = re.compile(r"\d{1,18}|\?")

NOTATION = Notation(
    clue=_NUMBER_OR_HIDDEN,
    key="a number, ? (a clue with no number), or . (blank)",
    blank="-",
    entry=_NUMBER_OR_HIDDEN,
    is_default=True,
)


def read_typed_clues(grid: Grid, clues: Mapping[Cell, str]) -> Fillomino:
    numbers = tuple((cell, int(text)) for cell, text in clues.items() if text != "?")
    return Fillomino(grid, numbers, frozenset(c for c, text in clues.items() if text == "?"))


def write_typed_clues(puzzle: Fillomino) -> dict[Cell, str]:
    refuse("a typed grid", _outside_cells(puzzle))
    return {cell: str(n) for cell, n in puzzle.numbers} | dict.fromkeys(puzzle.hidden, "?")


def rare_marks(puzzle: Fillomino) -> list[str]:
    return ["'?' clues"] * bool(puzzle.hidden) + _outside_cells(puzzle)


def _outside_cells(puzzle: Fillomino) -> list[str]:
    return ["given borders"] * bool(puzzle.borders) + extras(puzzle)
