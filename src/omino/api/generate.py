"""Making puzzles."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from omino.core.grade import Grade
from omino.core.puzzle import Puzzle, Rows
from omino.datasets.records import options_of
from omino.generator.certification import Certified
from omino.generator.randomness import settle_code
from omino.genres import genre_named, genre_of
from omino.version import GENERATOR_VERSION


@dataclass(frozen=True)
class Made:
    """A new puzzle, proved to have one answer.

    While the generator's version is `generator`, this makes it again:
    `generate(made.puzzle.genre, code=made.code, **made.options)`. For one that `compose` made,
    `options` holds the draft too: `compose(code=made.code, **made.options)`.
    """

    puzzle: Puzzle
    answer: Rows
    code: str
    grade: Grade
    generator: int
    _options: tuple[tuple[str, Any], ...] = field(repr=False)
    rating: float | None = None
    theme: str | None = None

    @property
    def options(self) -> dict[str, Any]:
        options = dict(self._options)
        if "draft" in options:
            return options
        return {"size": [self.puzzle.width, self.puzzle.height], **options}


def generate(
    genre: str,
    *,
    size: int | tuple[int, int] | None = None,
    difficulty: str | None = None,
    code: str | None = None,
    minimal: bool = False,
    symmetry: str | None = None,
    max_region: int | None = None,
    unclued: str | None = None,
    style: str | None = None,
    numbers: Iterable[int] | str | None = None,
    teach: str | None = None,
    theme: str | None = None,
    arrows: int | None = None,
    max_block: int | None = None,
    variant: Iterable[str] | str | None = None,
) -> Made:
    """Make a puzzle that has exactly one answer.

    `size` is a side or `(width, height)`. The puzzle has exactly the grade `difficulty`; without
    one it is medium, or easy on a tiny grid. `minimal` drops every clue that the proof allows,
    whatever grade that gives. `style` is `designed` or `quick`, and `teach` names a technique that
    the solution must use. `max_region`, `unclued`, `numbers` and `variant` are Fillomino's.
    `theme`, `arrows` and `max_block` are Evolomino's.
    """
    # The schema names and checks the options, so a new one needs only its keyword above.
    options = {name: value for name, value in locals().items() if name not in ("genre", "code")}
    kind = genre_named(genre)
    return as_made(kind.make(kind.recipe(options), settle_code(code)))


def as_made(new: Certified[Any]) -> Made:
    rows = genre_of(new.puzzle).formats.write_rows(new.puzzle, new.answer)
    options = tuple(item for item in options_of(new).items() if item[0] != "size")
    return Made(
        new.puzzle, rows, new.code, new.grade, GENERATOR_VERSION, options, new.rating, new.theme
    )
