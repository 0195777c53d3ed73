"""Composing a Fillomino: from a design of our own, or from a setter's draft."""

from collections.abc import Callable, Collection
from dataclasses import replace

from omino.core.errors import OptionError
from omino.core.grid import Cell
from omino.core.words import rc_name
from omino.generator.candidate import Candidate
from omino.generator.composer import Composer
from omino.generator.failure import Advice, NotFoundError
from omino.generator.judges import Judges
from omino.generator.randomness import Chance
from omino.generator.recipe import SIZE, Recipe
from omino.generator.symmetry import partner, unpartnered
from omino.generator.thinning.search import ThinningSearch
from omino.generator.thinning.thinning import StepLimits, Thinning
from omino.genres.fillomino.generator.breach import breach_of
from omino.genres.fillomino.generator.designed.own_design import own_design
from omino.genres.fillomino.generator.drafts.finishing import Finishing
from omino.genres.fillomino.generator.need import neediest, needs
from omino.genres.fillomino.generator.options import NUMBERS, SYMMETRY, VARIANT
from omino.genres.fillomino.generator.quick.planter import FillominoPlanter
from omino.genres.fillomino.generator.refusals import (
    require_an_answer,
    require_clued_regions,
    require_numbers,
)
from omino.genres.fillomino.puzzle import Fillomino
from omino.languages.messages import Message


class FillominoComposer(Composer[Fillomino]):
    def __init__(self, judges: Judges[Fillomino], recipe: Recipe) -> None:
        super().__init__(judges, recipe)
        self._settings = dict(recipe.settings)
        variants = VARIANT.value_in(self._settings) or ()
        draft = recipe.draft.puzzle if recipe.draft else Fillomino(recipe.grid, variants=variants)
        assert isinstance(draft, Fillomino)
        self._draft = draft
        if variants:
            require_an_answer(judges.prover, draft, self._settings)
        if draft.variants:
            require_numbers(draft, self._settings)
        if not recipe.draft:
            require_clued_regions(draft, self._settings)
        self._require_symmetric(
            draft.holes,
            "the draft's shape lacks the symmetry {symmetry}: {one} is a hole, and {other} is not",
        )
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

    def choice(self, offer: Callable[[], Candidate[Fillomino]]) -> Candidate[Fillomino]:
        if not self._draft.variants:
            return offer()
        if found := neediest(self.judges.prover, offer, is_draft=bool(self.recipe.draft)):
            return found
        raise NotFoundError(
            Message("refusal-not-found-need", size=self.recipe.grid),
            [Advice(SIZE.name, Message("advice-larger"))],
        )

    def breach(self, candidate: Candidate[Fillomino]) -> str | None:
        if breach := breach_of(self.recipe, self._draft, candidate.puzzle, candidate.answer):
            return breach
        names = VARIANT.value_in(self._settings)
        if names and not needs(self.judges.prover, candidate.puzzle, candidate.answer, names):
            return VARIANT.dashed
        return None

    def _require_a_fitting_pattern(self) -> None:
        draft = self._draft
        self._require_symmetric(
            {*draft.hidden, *draft.clues()},
            "the draft's pattern lacks the symmetry {symmetry}:"
            " {one} has a clue, and {other} has none",
        )
        if min(NUMBERS.value_in(self._settings) or [1]) > (largest := draft.largest_size):
            raise OptionError(
                f"no region of this draft is larger than {largest}: try other numbers"
            )

    def _require_symmetric(self, cells: Collection[Cell], refusal: str) -> None:
        grid, symmetry = self._draft.grid, SYMMETRY.value_in(self._settings)
        if odd := unpartnered(symmetry, grid, cells):
            one, other = (
                rc_name(odd[0]),
                rc_name(partner(symmetry, grid, odd[0])),
            )
            raise OptionError(refusal.format(symmetry=symmetry, one=one, other=other))
