"""A puzzle from nothing: a pattern of our own, some play with its numbers, and the search."""

from dataclasses import replace
from functools import partial
from math import inf

from omino.core.grade import Grade
from omino.core.progress import report
from omino.generator.candidate import Candidate
from omino.generator.judges import Judges
from omino.generator.randomness import Chance
from omino.generator.recipe import Recipe
from omino.genres.fillomino.generator.designed import number_play
from omino.genres.fillomino.generator.designed.marking import marked
from omino.genres.fillomino.generator.designed.patterns import Pattern, designed
from omino.genres.fillomino.generator.designed.polishing import LEAST_WORK_TO_TEACH, Polishing
from omino.genres.fillomino.generator.designed.variant_design import VariantDesign
from omino.genres.fillomino.generator.numbering.search import Search
from omino.genres.fillomino.generator.numbering.taste import Taste, plain_taste
from omino.genres.fillomino.generator.options import NUMBERS, SYMMETRY, UNCLUED
from omino.genres.fillomino.generator.quick.planter import FillominoPlanter
from omino.genres.fillomino.generator.rough.board import Ground
from omino.genres.fillomino.puzzle import Fillomino
from omino.languages.messages import Message

# The least and the most clues, for each 100 cells.
_CLUES = {
    Grade.EASY: (39, 48),
    Grade.MEDIUM: (32, 41),
    Grade.HARD: (31, 39),
    Grade.EXPERT: (30, 38),
}
# Options that narrow the choice of numbers or regions call for more.
_MORE_FOR_UNCLUED = {"none": 3, "some": 0, "many": -3}
_MORE_FOR_MARKS = 4
_MORE_FOR_FEW_NUMBERS = {1: 12, 2: 8, 3: 2}

# The work for each cell of one design.
_WORK_TO_FILL = 700
_WORK_TO_POLISH = {Grade.EASY: 1000, Grade.MEDIUM: 1200, Grade.HARD: 2500, Grade.EXPERT: 6000}
_DESIGNS = 8
# So few printed numbers may allow no puzzle at all, so the work of all the designs has a limit.
_FEW_NUMBERS = 3
_WORK_WITH_FEW_NUMBERS = 2500
# Most designs that resist this long at one place cannot be filled at all.
_MOST_TRIES = 10

# Up to this area a pattern that resists is dropped. A larger one gains a motif at each such place.
_LARGEST_DROPPED = 120
_LEAST_SIDE = 3
_LEAST_AREA = 16


def own_design(
    judges: Judges[Fillomino], recipe: Recipe, planter: FillominoPlanter, chance: Chance
) -> Candidate[Fillomino] | None:
    """None if the grid has no room for a pattern, or if no design gives what was asked for."""
    grid = recipe.grid
    if min(grid.width, grid.height) < _LEAST_SIDE or grid.area < _LEAST_AREA:
        return None
    settings, is_large = dict(recipe.settings), grid.area > _LARGEST_DROPPED
    if planter.blank.variants and not NUMBERS.value_in(settings):
        design = partial(_design, recipe, planter, chance=chance)
        return VariantDesign(judges, recipe, planter, chance).candidate(design)
    ground = Ground(planter.blank, recipe.aim)
    polishing = Polishing(judges, recipe, chance)
    to_polish = max(_WORK_TO_POLISH[recipe.aim], LEAST_WORK_TO_TEACH * bool(recipe.teach))
    has_few_numbers = len(plain_taste(planter.blank, settings).costs) <= _FEW_NUMBERS
    work_left = recipe.effort * grid.area * (_WORK_WITH_FEW_NUMBERS if has_few_numbers else inf)
    for turn in range(recipe.effort * (_DESIGNS // 2 if is_large else _DESIGNS)):
        failures = turn % _DESIGNS
        report(Message("doing-pattern"), 0)
        pattern, taste = _design(recipe, planter, failures, chance)
        search = Search(planter.blank, pattern.cells, ground, taste, chance)
        if is_large or failures >= (1 if has_few_numbers else _DESIGNS // 2):
            search.gain = pattern.gain
            if has_few_numbers and taste.unclued is not None:
                search.partners = planter.with_partners
        else:
            search.most_tries = _MOST_TRIES
        to_fill = _WORK_TO_FILL * (3 if is_large else 1)
        setting = search.first(int(min(work_left, to_fill * grid.area)))
        if search.is_finished(setting):
            until = int(min(work_left, search.ground.work + to_polish * grid.area))
            found = polishing.candidate(search, setting, until)
            if found := found and marked(judges, recipe, planter, found, chance):
                return found
        if (work_left := work_left - search.ground.work) <= 0:
            break
    return None


def _design(
    recipe: Recipe, planter: FillominoPlanter, failures: int, chance: Chance
) -> tuple[Pattern, Taste]:
    settings, bits = dict(recipe.settings), planter.bits
    taste = plain_taste(planter.blank, settings)
    if is_free := not NUMBERS.value_in(settings):
        taste = number_play.palette(taste, recipe.aim, bits.grid.area, chance)
    least, most = _CLUES[recipe.aim]
    clues = least + chance.below(most - least + 1) + _MORE_FOR_FEW_NUMBERS.get(len(taste.costs), 0)
    clues += _MORE_FOR_UNCLUED[UNCLUED.value_in(settings)] + failures // 3
    clues += _MORE_FOR_MARKS * bool(planter.blank.extra_rules.marks)
    pattern = designed(bits, SYMMETRY.value_in(settings), clues / 100, chance)
    # A variant is the idea of its puzzle, and seldom leaves room for another.
    families = () if planter.blank.variants else pattern.families
    wishes = number_play.wishes(bits, families, list(taste.costs), chance)
    if is_free:
        wishes |= number_play.large_wishes(bits, pattern.cells, taste.largest, chance)
    return pattern, replace(taste, wishes=wishes)
