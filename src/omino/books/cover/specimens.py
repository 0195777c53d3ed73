"""The puzzles whose answers decorate a cover. They are made for it, and none is in its book."""

from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import suppress
from hashlib import sha256
from itertools import count, islice, product
from typing import Any

from omino.books.manuscript import Item, genres_of
from omino.core.errors import OminoError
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
    taken = {_shapes(item) for item in items if item.puzzle.width == item.puzzle.height <= SIDE}
    specimens: list[Item] = []
    for genre in genres_of(items):
        rules = {item.puzzle.variants for item in items if item.genre is genre}
        variants = rules.pop() if len(rules) == 1 else ()
        specimens += _of_a_kind(genre, variants, seed, taken)
    return specimens


def _of_a_kind(
    genre: Genre[Any], variants: tuple[str, ...], seed: str, taken: Set[_Shapes]
) -> list[Item]:
    """Under the book's variants if such puzzles can be made, and otherwise plain."""

    def fresh(options: Mapping[str, Any], how_many: int) -> list[Item]:
        made = _made(genre, options, seed)
        return list(islice((one for one in made if taken.isdisjoint(_ways_round(one))), how_many))

    # Some variants have no grid with an odd side. All are slower, so one specimen must do.
    for side in (SIDE, SIDE - 1) if variants else ():
        with suppress(OminoError):
            return fresh({SIZE.name: side, "variant": variants}, 1)
    return fresh({SIZE.name: SIDE}, _OF_EACH_GENRE)


def _made(genre: Genre[Any], options: Mapping[str, Any], seed: str) -> Iterator[Item]:
    recipe = genre.recipe({**options, DIFFICULTY.name: Grade.EASY})
    for number in count():
        new = genre.make(recipe, f"{seed}-{number}")
        yield Item(new.puzzle, new.answer, new.grade)


def _shapes(item: Item) -> _Shapes:
    families = item.genre.drawing.families(item.puzzle, item.answer)
    return frozenset(frozenset(shape) for family in families for shape in family)


def _ways_round(item: Item) -> Iterator[_Shapes]:
    shapes, line = _shapes(item), range(item.puzzle.width)
    for rows, cols in product((line, line[::-1]), repeat=2):
        yield frozenset(frozenset(Cell(rows[r], cols[c]) for r, c in one) for one in shapes)
        yield frozenset(frozenset(Cell(cols[c], rows[r]) for r, c in one) for one in shapes)
