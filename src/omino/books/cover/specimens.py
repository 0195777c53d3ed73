"""The puzzles whose answers decorate a cover. They are made for it, and none is in its book."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count, islice, product
from typing import Any

from omino.books.manuscript import Item, genres_of
from omino.core.grade import Grade
from omino.core.grid import Cell
from omino.generator.recipe import DIFFICULTY, SIZE
from omino.genres.parts.genre import Genre

# The figures of a larger grid cannot be read in a shop's thumbnail.
SIDE = 7
_OF_EACH_GENRE = 3

_Shapes = frozenset[frozenset[Cell]]


def specimens_for(items: Sequence[Item]) -> list[Item]:
    """The book's puzzles seed them, so each book has its own, and the same ones each time."""
    seed = sha256(" ".join(item.link for item in items).encode()).hexdigest()
    alike = (item for item in items if item.puzzle.width == item.puzzle.height == SIDE)
    taken = set(map(_shapes, alike))
    specimens: list[Item] = []
    for genre in genres_of(items):
        fresh = (one for one in _made(genre, seed) if taken.isdisjoint(_ways_round(_shapes(one))))
        specimens += islice(fresh, _OF_EACH_GENRE)
    return specimens


def _made(genre: Genre[Any], seed: str) -> Iterator[Item]:
    recipe = genre.recipe({SIZE.name: SIDE, DIFFICULTY.name: Grade.EASY})
    for number in count():
        new = genre.make(recipe, f"{seed}-{number}")
        yield Item(new.puzzle, new.answer, new.grade)


def _shapes(item: Item) -> _Shapes:
    families = item.genre.drawing.families(item.puzzle, item.answer)
    return frozenset(frozenset(shape) for family in families for shape in family)


def _ways_round(shapes: _Shapes) -> Iterator[_Shapes]:
    for rows, cols in product((range(SIDE), range(SIDE)[::-1]), repeat=2):
        yield frozenset(frozenset(Cell(rows[r], cols[c]) for r, c in one) for one in shapes)
        yield frozenset(frozenset(Cell(cols[c], rows[r]) for r, c in one) for one in shapes)
