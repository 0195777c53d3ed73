"""A mixed set: every pairing of some sizes and some grades."""

from collections.abc import Mapping
from itertools import product
from typing import Any

from omino.core.errors import OptionError
from omino.core.integers import shares
from omino.datasets.selection import Quota
from omino.generator.recipe import DIFFICULTY, SIZE
from omino.genres.parts.genre import Genre

_MOST_PAIRINGS = 1000


def pairings(genre: Genre[Any], settings: Mapping[str, object], count: int) -> list[Quota]:
    """Each size with each grade, and its share of a set that goes through them in turn."""
    sizes, grades = _sizes(settings.get(SIZE.name)), _grades(settings.get(DIFFICULTY.name))
    total = len(sizes) * len(grades)
    if total > _MOST_PAIRINGS:
        raise OptionError(
            f"{total} pairings of size and grade are past the limit of {_MOST_PAIRINGS}"
        )
    return [
        Quota(genre.recipe({**settings, SIZE.name: size, DIFFICULTY.name: grade}), share)
        for (size, grade), share in zip(product(sizes, grades), shares(count, total), strict=True)
    ]


def sizes_in(text: str) -> list[tuple[int, int]]:
    return [SIZE.parsed(part) for part in text.split(",")]


def _sizes(given: object) -> list[object]:
    if isinstance(given, str):
        return [*sizes_in(given)]
    # A list of two numbers is one size, as a record's options hold it.
    if isinstance(given, list | tuple) and any(isinstance(one, list | tuple) for one in given):
        return list(given)
    return [given]


def _grades(given: object) -> list[object]:
    if isinstance(given, str):
        return [*given.split(",")]
    return list(given) if isinstance(given, list | tuple) and given else [given]
