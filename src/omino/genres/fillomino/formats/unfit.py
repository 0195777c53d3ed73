"""Naming what a format cannot hold of a Fillomino."""

from collections.abc import Collection

from omino.core.errors import UnfitFormatError
from omino.core.words import listed
from omino.genres.fillomino.puzzle import Fillomino


def extras(puzzle: Fillomino, held: Collection[str] = ()) -> list[str]:
    """The names of its holes and its variants, apart from the variants that a format holds."""
    return ["holes"] * bool(puzzle.holes) + [
        f"flag {one.link_flag!r}" if one.link_flag else f"variant {one.name}"
        for one in puzzle.extra_rules
        if one.name not in held
    ]


def refuse(holder: str, names: list[str]) -> None:
    if names:
        raise UnfitFormatError(f"{holder} cannot hold this puzzle's {listed(names)}")
