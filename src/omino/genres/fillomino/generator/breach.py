"""Checking a finished puzzle against its recipe, with none of the search's logic."""

from omino.core.puzzle import Filling
from omino.generator.recipe import Recipe
from omino.generator.symmetry import unpartnered
from omino.genres.fillomino.generator.options import (
    MAX_REGION,
    NUMBERS,
    SYMMETRY,
    UNCLUED,
)
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.rules import groups

_ROOM_FOR_UNCLUED = 25


def breach_of(recipe: Recipe, draft: Fillomino, puzzle: Fillomino, answer: Filling) -> str | None:
    """With no draft of the user's, `draft` is the blank grid."""
    settings, clues, given = dict(recipe.settings), puzzle.clues(), draft.clues()
    added = {cell: number for cell, number in clues.items() if cell not in given}
    new_marks = dict(set(puzzle.marks) - set(draft.marks))
    if any(
        unpartnered(SYMMETRY.value_in(settings), puzzle.grid, one) for one in (clues, new_marks)
    ):
        return SYMMETRY.dashed
    if (numbers := NUMBERS.value_in(settings)) and not set(added.values()) <= set(numbers):
        return NUMBERS.dashed
    if (
        not given.items() <= clues.items()
        or (puzzle.borders, puzzle.holes) != (draft.borders, draft.holes)
        or puzzle.variants != draft.variants
        or not set(draft.marks) <= set(puzzle.marks)
        or puzzle.hidden
        or (draft.hidden and added.keys() != draft.hidden)
    ):
        return "draft"
    if recipe.draft:
        return None
    if max(answer.values()) > MAX_REGION.value_in(settings):
        return MAX_REGION.dashed
    regions = list(groups(answer))
    unclued = sum(clues.keys().isdisjoint(region) for region in regions)
    is_small = puzzle.grid.area < _ROOM_FOR_UNCLUED
    is_kept = {
        "none": unclued == 0,
        "some": is_small or unclued > 0 or puzzle.extra_rules.against_size(1) is not None,
        "many": is_small or 10 * unclued >= len(regions),
    }
    return None if is_kept[UNCLUED.value_in(settings)] else UNCLUED.dashed
