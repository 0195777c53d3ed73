"""Fillomino as a typed grid: numbers, `?` clues, holes, and the marks of variants."""

import re
from collections.abc import Mapping

from omino.core.errors import UnfitFormatError
from omino.core.grid import Cell, Grid
from omino.genres.fillomino.formats.marks import read_marks, variants_of, write_marks
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.parts.notation import Notation
from omino.languages.messages import Message

HOLE = "#"
_SIGNS = {"circle": "o", "grey": "g"}
_NUMBER = r"(?:\d{1,18}|\?)"
_MARKED = rf"{_NUMBER}[oOgG]?|[oOgG]{_NUMBER}?"

NOTATION = Notation(
    clue=re.compile(f"{HOLE}|{_MARKED}"),
    key="a number, ? (a clue with no number), # (a hole), or . (blank)",
    blank="-",
    entry=re.compile(_MARKED),
    is_default=True,
)


def without_mark(text: str) -> str:
    return text.strip("oOgG") if NOTATION.entry.fullmatch(text) else text


def read_typed_clues(grid: Grid, clues: Mapping[Cell, str]) -> Fillomino:
    bare = {cell: without_mark(text) for cell, text in clues.items()}
    marks = read_marks({c: text.replace(bare[c], "").lower() for c, text in clues.items()}, _SIGNS)
    return Fillomino(
        grid,
        tuple((cell, int(text)) for cell, text in bare.items() if text.isdecimal()),
        frozenset(cell for cell, text in bare.items() if text == "?"),
        marks=marks,
        variants=variants_of(marks),
        holes=frozenset(cell for cell, text in bare.items() if text == HOLE),
    )


def write_typed_clues(puzzle: Fillomino) -> dict[Cell, str]:
    if puzzle.borders:
        raise UnfitFormatError(Message("refusal-unfit-borders"))
    clues = {cell: str(n) for cell, n in puzzle.numbers} | dict.fromkeys(puzzle.hidden, "?")
    signs = write_marks(puzzle, _SIGNS, "a typed grid")
    marked = {cell: sign + clues.get(cell, "") for cell, sign in signs.items()}
    return clues | marked | dict.fromkeys(puzzle.holes, HOLE)


def rare_marks(puzzle: Fillomino) -> list[str]:
    found = {"'?' clues": puzzle.hidden, "given borders": puzzle.borders, "holes": puzzle.holes}
    return [*filter(found.get, found), *(f"variant {name}" for name in puzzle.variants)]
