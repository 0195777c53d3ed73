"""Making a puzzle: a strategy finds a candidate, and the certification lets it go."""

from functools import partial

from omino.core.puzzle import P
from omino.generator.certification import Certified, certified
from omino.generator.composer import Composer
from omino.generator.randomness import Chance
from omino.generator.thinning.planter import Planter
from omino.generator.thinning.search import ThinningSearch


def make(composer: Composer[P], planter: type[Planter[P]], code: str) -> Certified[P]:
    judges, recipe = composer.judges, composer.recipe
    chance = Chance(recipe.seed(code))
    offer = partial(composer.candidate, chance)
    if recipe.is_quick:
        style = ThinningSearch(judges, planter(recipe.grid, dict(recipe.settings)), chance)
        offer = partial(style.candidate, recipe)
    return certified(composer, composer.choice(offer), code)
