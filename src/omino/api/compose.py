"""Finishing a setter's draft."""

from collections.abc import Iterable

from omino.api.doubts import heeded, position_in
from omino.api.generate import Made, as_made
from omino.api.parse import only_entry
from omino.core.errors import OptionError
from omino.core.puzzle import Puzzle, Rows
from omino.core.words import shown
from omino.formats.other_rules import refuse_pattern
from omino.generator.randomness import settle_code
from omino.genres import genre_of
from omino.genres.drafts import DRAFT_OPTIONS, recipe_for


def compose(
    draft: Puzzle | str,
    *,
    answer: Rows | None = None,
    difficulty: str | None = None,
    code: str | None = None,
    symmetry: str | None = None,
    numbers: Iterable[int] | str | None = None,
    teach: str | None = None,
    theme: str | None = None,
    arrows: int | None = None,
    max_block: int | None = None,
    variant: Iterable[str] | str | None = None,
    effort: int | None = None,
) -> Made:
    """Finish a draft, so that it has exactly one answer and needs no guessing.

    All that is printed in the draft stays. A Fillomino's `?` cells become its only further clues,
    and an Evolomino gains arrows only if it has none. With `answer`, that is the answer. With no
    `difficulty`, any grade will do. If the search gives up, OptionError says what to change, and
    `effort` makes it search that many times as long. `variant` is for a draft that names none.
    """
    settings = {name: value for name, value in locals().items() if name in DRAFT_OPTIONS}
    if not isinstance(draft, Puzzle | str):
        raise OptionError(f"a draft is a puzzle or its text, not {shown(draft)}")
    if isinstance(draft, str) or variant is not None:
        text = draft if isinstance(draft, str) else draft.url
        refuse_pattern(entry := only_entry(text, variant))
        draft = heeded(entry).puzzle
    puzzle = draft
    genre = genre_of(puzzle)
    kept = None if answer is None else position_in(puzzle, answer)
    return as_made(genre.make(recipe_for(puzzle, kept, settings, effort), settle_code(code)))
