"""Turning a setter's draft into a recipe, once it is known not to contradict itself."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from omino.core.errors import OptionError
from omino.core.limit import Limit, LimitReachedError, Sublimit
from omino.core.options import NumberOption
from omino.core.puzzle import Filling, Puzzle
from omino.core.words import listed
from omino.diagnosis.conflicts import conflict_in
from omino.diagnosis.givens import Given
from omino.generator.recipe import SIZE, Draft, Recipe
from omino.generator.symmetry import NO_SYMMETRY
from omino.genres import genre_of
from omino.languages.catalogue import ENGLISH
from omino.languages.messages import speaking
from omino.prover.proof import has_answer

DRAFT_OPTIONS = (
    "difficulty",
    "symmetry",
    "numbers",
    "teach",
    "theme",
    "arrows",
    "max_block",
    "variant",
)
EFFORT = NumberOption("effort", "search N times as long before giving up", metavar="N", default=1)

_STEPS_TO_FIND_AN_ANSWER = 30_000
_STEPS_TO_SHRINK_A_CONFLICT = 100_000
_MOST_NAMED = 8


class ContradictionError(OptionError):
    """No answer fits these givens of a draft, whatever is added to it."""

    def __init__(self, givens: Sequence[Given]) -> None:
        super().__init__(givens)
        self.givens = givens

    def __str__(self) -> str:
        names = [given.text for given in self.givens]
        if len(names) > _MOST_NAMED:
            names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
        what = listed(names) if names else "its grid"
        return f"the draft contradicts itself: no answer fits {what}"


def recipe_for(
    puzzle: Puzzle, answer: Filling | None, settings: Mapping[str, object], effort: object = None
) -> Recipe:
    """Raise OptionError for a wrong option, a draft with no answer, or an answer that is wrong."""
    genre = genre_of(puzzle)
    # The draft was read under its variant, so its link holds that and the recipe need not.
    given = {**settings, SIZE.name: (puzzle.width, puzzle.height), "variant": None}
    # The setter's own marks need not be symmetric, so none is promised unless it is asked for.
    given["symmetry"] = given.get("symmetry") or NO_SYMMETRY
    if (position := answer) is not None and (answer := as_answer(puzzle, position)) is None:
        blank = next(cell for cell in puzzle.cells() if cell not in position)
        raise OptionError(f"the draft's answer is not full: {blank} is open")
    recipe = genre.recipe(given, Draft(puzzle, answer))
    if genre.composer_for(recipe).adds_only_clues():
        if answer is None:
            _require_an_answer(puzzle)
        elif broken := genre.broken_rules(puzzle, answer):
            with speaking(ENGLISH):
                raise OptionError(f"the draft's answer breaks a rule. {broken[0].message}")
    return recipe if effort is None else replace(recipe, effort=EFFORT.checked(effort))


def as_answer(puzzle: Puzzle, position: Filling) -> Filling | None:
    """None if it is not full. A solved Evolomino counts as full without its dots."""
    if len(position) < puzzle.cell_count and genre_of(puzzle).broken_rules(puzzle, position):
        return None
    return dict.fromkeys(puzzle.cells(), 0) | dict(position)


def _require_an_answer(puzzle: Puzzle) -> None:
    """A search that reaches its limit proves nothing, so the composer then has its try."""
    genre = genre_of(puzzle)
    prover = genre.prover()
    with suppress(LimitReachedError):
        if has_answer(prover, puzzle, puzzle.clues(), Sublimit(Limit(), _STEPS_TO_FIND_AN_ANSWER)):
            return
        conflict = conflict_in(prover, genre.givens, puzzle, Limit(), _STEPS_TO_SHRINK_A_CONFLICT)
        raise ContradictionError(conflict.givens)
