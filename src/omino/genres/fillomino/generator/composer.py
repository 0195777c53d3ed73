"""Composing a Fillomino: from a design of our own, or from a setter's draft."""

from dataclasses import replace

from omino.core.errors import OptionError
from omino.core.words import listed
from omino.generator.candidate import Candidate
from omino.generator.composer import Composer
from omino.generator.judges import Judges
from omino.generator.randomness import Chance
from omino.generator.recipe import Recipe
from omino.generator.symmetry import partner, unpartnered
from omino.generator.thinning.search import ThinningSearch
from omino.generator.thinning.thinning import StepLimits, Thinning
from omino.genres.fillomino.formats.unfit import extras
from omino.genres.fillomino.generator.breach import breach_of
from omino.genres.fillomino.generator.designed.own_design import own_design
from omino.genres.fillomino.generator.drafts.finishing import Finishing
from omino.genres.fillomino.generator.options import NUMBERS, SYMMETRY
from omino.genres.fillomino.generator.quick.planter import FillominoPlanter
from omino.genres.fillomino.puzzle import Fillomino
from omino.text.phrases import coordinates


class FillominoComposer(Composer[Fillomino]):
    def __init__(self, judges: Judges[Fillomino], recipe: Recipe) -> None:
        super().__init__(judges, recipe)
        self._settings = dict(recipe.settings)
        draft = recipe.draft.puzzle if recipe.draft else Fillomino(recipe.grid)
        assert isinstance(draft, Fillomino)
        self._draft = draft
        # The search knows no rule beyond the plain ones but a largest size.
        if unknown := extras(draft, [one.name for one in draft.extra_rules if one.largest]):
            raise OptionError(f"omino cannot finish a draft with its {listed(unknown)}")
        if draft.hidden:
            self._require_a_fitting_pattern()

    def candidate(self, chance: Chance) -> Candidate[Fillomino]:
        judges, recipe = self.judges, self.recipe
        if recipe.draft:
            return Finishing(judges, recipe, self._draft, chance).candidate(recipe.draft.answer)
        planter = FillominoPlanter(recipe.grid, self._settings)
        found = own_design(judges, replace(recipe, minimal=False), planter, chance)
        if not found:
            # A grid or options that are too tight for a pattern may still hold a puzzle.
            return ThinningSearch(judges, planter, chance).candidate(recipe)
        if recipe.minimal:
            planted = planter.as_planted(found.puzzle, found.answer, chance)
            (thinning := Thinning(judges, planter, planted, StepLimits())).by_proof()
            return Candidate(thinning.puzzle(), thinning.answer, thinning.trace)
        return found

    def breach(self, candidate: Candidate[Fillomino]) -> str | None:
        return breach_of(self.recipe, self._draft, candidate.puzzle, candidate.answer)

    def _require_a_fitting_pattern(self) -> None:
        draft, symmetry = self._draft, SYMMETRY.value_in(self._settings)
        if odd := unpartnered(symmetry, draft.grid, {*draft.hidden, *draft.clues()}):
            other = partner(symmetry, draft.grid, odd[0])
            raise OptionError(
                f"the draft's pattern lacks the symmetry {symmetry}:"
                f" {coordinates(odd[0])} has a clue, and {coordinates(other)} has none"
            )
        largest = draft.extra_rules.largest or draft.cell_count
        if min(NUMBERS.value_in(self._settings) or [1]) > largest:
            raise OptionError(
                f"no region of this draft is larger than {largest}: try other numbers"
            )
