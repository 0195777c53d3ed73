"""What a printed page says of a puzzle's variants, and the small example that shows them."""

from collections.abc import Collection
from contextlib import suppress
from functools import cache
from itertools import product

from omino.books.manuscript import labelled
from omino.core.errors import OptionError
from omino.core.grade import Grade
from omino.core.puzzle import Filling, Puzzle
from omino.generator.recipe import DIFFICULTY, SIZE
from omino.genres import genre_named, variant_pages_of
from omino.genres.fillomino.generator.options import VARIANT

# Some combinations have no puzzle on the smaller grid.
_EXAMPLE_SIZES = (4, 6)
_EXAMPLE_CODES = ("example", "example-2")


def brief_rules(puzzle: Puzzle) -> tuple[str, ...]:
    """What stands under its grid."""
    return tuple(labelled(page.title, page.brief) for page in variant_pages_of(puzzle))


def example_like(puzzle: Puzzle, secret: Collection[Filling]) -> tuple[Puzzle, Filling] | None:
    """A small puzzle with the same variants and its answer, which is none of the `secret` ones."""
    for size, code in product(_EXAMPLE_SIZES, _EXAMPLE_CODES):
        made = _example(puzzle.genre, puzzle.variants, size, code)
        if made and made[1] not in secret:
            return made
    return None


@cache
def _example(
    name: str, variants: tuple[str, ...], size: int, code: str
) -> tuple[Puzzle, Filling] | None:
    genre = genre_named(name)
    with suppress(OptionError):
        recipe = genre.recipe(
            {SIZE.name: size, DIFFICULTY.name: Grade.EASY, VARIANT.name: variants}
        )
        new = genre.make(recipe, code)
        return new.puzzle, new.answer
    return None
