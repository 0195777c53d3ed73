"""The record of a new puzzle, which says how it was made."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from omino.formats import record
from omino.generator.certification import Certified
from omino.genres import genre_of
from omino.genres.drafts import DRAFT_OPTIONS
from omino.prover.proof import Status
from omino.version import GENERATOR_VERSION


def options_of(new: Certified[Any]) -> dict[str, Any]:
    """The keywords of `generate`, or of `compose`, that make it again from its code."""
    recipe = new.recipe
    if not recipe.draft:
        return recipe.options()
    stated: dict[str, Any] = {"draft": recipe.draft.puzzle.url}
    if recipe.draft.answer is not None:
        stated["answer"] = genre_of(new.puzzle).formats.write_rows(new.puzzle, new.answer)
    stated |= {name: value for name, value in recipe.options().items() if name in DRAFT_OPTIONS}
    return stated | ({"effort": recipe.effort} if recipe.effort > 1 else {})


def options_in(fields: Mapping[str, Any]) -> dict[str, Any]:
    """The options in a stored record, as this generator would state them."""
    stated = fields.get("options")
    options = dict(stated) if isinstance(stated, dict) else {}
    # These versions stated the usual largest region even where a printed number had raised it.
    if fields.get("generator") in (2, 3) and options.get("max_region") == 9:
        with suppress(TypeError):
            options["max_region"] = max([9, *options.get("numbers", ())])
    return options


def record_of(
    new: Certified[Any],
    selection_name: str,
    more: Mapping[str, object],
    given: Mapping[str, object] | None = None,
) -> str:
    genre = genre_of(new.puzzle)
    results = {
        "status": Status.UNIQUE,
        "answer": genre.formats.write_rows(new.puzzle, new.answer),
        "grade": new.grade,
        "rating": new.rating,
        **({"theme": new.theme} if genre.themes else {}),
        "code": new.code,
        "generator": GENERATOR_VERSION,
        "options": options_of(new),
        "selection": selection_name,
    }
    # Loaders take a set's columns from its first record, so one with no theme has the field too.
    return record.write(new.puzzle, given or {}, {**results, **more}, may_be_null={"theme"})
