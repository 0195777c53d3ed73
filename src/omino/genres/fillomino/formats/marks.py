"""The marks of variants, in the formats that have a sign for each kind of mark."""

from collections.abc import Mapping
from typing import TypeVar

from omino.core.errors import UnfitFormatError
from omino.core.grid import Cell
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.variants import VARIANTS

Sign = TypeVar("Sign")
Marks = tuple[tuple[Cell, str], ...]


def read_marks(found: Mapping[Cell, Sign], signs: Mapping[str, Sign]) -> Marks:
    """The marks among what was `found` in the cells. `signs` has the sign of each kind."""
    kinds = {sign: kind for kind, sign in signs.items()}
    return tuple((cell, kinds[sign]) for cell, sign in found.items() if sign in kinds)


def write_marks(puzzle: Fillomino, signs: Mapping[str, Sign], holder: str) -> dict[Cell, Sign]:
    for _, kind in puzzle.marks:
        if kind not in signs:
            noun = puzzle.extra_rules.marks[kind].noun
            raise UnfitFormatError(f"{holder} cannot hold this puzzle's {noun}", ("url", "json"))
    return {cell: signs[kind] for cell, kind in puzzle.marks}


def variants_of(marks: Marks) -> tuple[str, ...]:
    """The names of the variants that these marks belong to."""
    kinds = {kind for _, kind in marks}
    return tuple(name for name, one in VARIANTS.items() if kinds & {m.kind for m in one.marks})


def first_mark(puzzle: Fillomino) -> str:
    known = puzzle.extra_rules.marks
    return next((f"a {known[kind].noun} at {cell}" for cell, kind in puzzle.marks), "")
