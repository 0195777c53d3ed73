"""Composing an Evolomino: choose an answer that suits a design or a draft, then its clues."""

from contextlib import suppress
from dataclasses import replace
from typing import cast

from omino.core.grade import TIERS, Grade
from omino.core.limit import Limit, Sublimit
from omino.deduction.trace import trace_of
from omino.generator.candidate import Candidate
from omino.generator.composer import Composer
from omino.generator.failure import Advice, AdvisedError, NotFoundError, Stall
from omino.generator.judges import Judges
from omino.generator.randomness import Chance
from omino.generator.recipe import DIFFICULTY, SIZE, Recipe
from omino.generator.symmetry import NO_SYMMETRY, unpartnered
from omino.generator.thinning.planter import Planter
from omino.generator.thinning.search import ThinningSearch
from omino.genres.evolomino.generator.designed.planter import DesignPlanter
from omino.genres.evolomino.generator.drafts.planter import DraftPlanter
from omino.genres.evolomino.generator.drafts.refusals import require_possible
from omino.genres.evolomino.generator.options import SYMMETRY
from omino.genres.evolomino.generator.quick.planter import EvolominoPlanter
from omino.genres.evolomino.puzzle import Evolomino
from omino.prover.proof import Status, prove

_STEPS_TO_SEE_TWO_ANSWERS = 30_000
_STEPS_PER_CELL_TO_SOLVE = 600
_NARROW = 6


class EvolominoComposer(Composer[Evolomino]):
    def __init__(self, judges: Judges[Evolomino], recipe: Recipe) -> None:
        super().__init__(judges, recipe)
        self._symmetry: str = SYMMETRY.value_in(dict(recipe.settings))
        self._draft = cast(Evolomino, recipe.draft.puzzle) if recipe.draft else None
        self._kept = recipe.draft.answer if recipe.draft else None
        if self._draft:
            require_possible(self._draft, self._kept, self._symmetry)

    def adds_only_clues(self) -> bool:
        return bool(self._draft and self._draft.arrows)

    def candidate(self, chance: Chance) -> Candidate[Evolomino]:
        if self._draft:
            return self._as_it_stands(self._draft) or self._finished(self._draft, chance)
        grid = self.recipe.grid
        try:
            return self._thinned(DesignPlanter(self.recipe), chance, self.recipe)
        except NotFoundError:
            if self._symmetry != NO_SYMMETRY or min(grid.width, grid.height) > _NARROW:
                raise
        # On a tiny or thin grid, a grade may need an answer that only the quick style makes.
        return self._thinned(EvolominoPlanter(grid, {}), chance, self.recipe)

    def breach(self, candidate: Candidate[Evolomino]) -> str | None:
        puzzle, draft = candidate.puzzle, self._draft
        if self._is_lopsided(puzzle):
            return SYMMETRY.name
        keeps_draft = not draft or (
            draft.clues().items() <= puzzle.clues().items() and draft.arrows in ((), puzzle.arrows)
        )
        return None if keeps_draft else "draft"

    def _is_lopsided(self, puzzle: Evolomino) -> bool:
        marks = puzzle.arrow_cells, puzzle.black
        return any(unpartnered(self._symmetry, puzzle.grid, cells) for cells in marks)

    def _thinned(
        self, planter: Planter[Evolomino], chance: Chance, recipe: Recipe
    ) -> Candidate[Evolomino]:
        return ThinningSearch(self.judges, planter, chance).candidate(recipe)

    def _as_it_stands(self, draft: Evolomino) -> Candidate[Evolomino] | None:
        """The draft itself, if it is all that was asked for."""
        if not draft.arrows or self._is_lopsided(draft):
            return None
        # This only saves time: no technique finishes a draft that has two answers.
        limit = Sublimit(Limit(), _STEPS_TO_SEE_TWO_ANSWERS)
        if prove(self.judges.prover, draft, limit).status is Status.MULTIPLE:
            return None
        limit = Sublimit(Limit(), _STEPS_PER_CELL_TO_SOLVE * draft.grid.area)
        scheduler = self.judges.reasoner.scheduler(draft, draft.clues(), limit)
        trace = trace_of(scheduler)
        if not trace.finished:
            return None
        if self.recipe.accepts(trace):
            return Candidate(draft, scheduler.board.position(), trace)
        if TIERS.index(trace.grade) < TIERS.index(self.recipe.aim):
            raise AdvisedError(
                f"the draft is a finished {trace.grade} puzzle, and more clues make it no harder",
                [Advice(DIFFICULTY.name, f"the {{}} {trace.grade}")],
                Stall((), tuple(draft.clues()), "erasing some of the clues at"),
            )
        return None

    def _finished(self, draft: Evolomino, chance: Chance) -> Candidate[Evolomino]:
        recipe = self.recipe
        try:
            planter = DraftPlanter(self.judges, recipe, draft, self._kept)
            return self._thinned(planter, chance, recipe)
        except NotFoundError as error:
            failure = error
        if not recipe.difficulty and self._symmetry != NO_SYMMETRY:
            # Harder steps may settle the empty cells that the symmetry keeps from being black.
            for tier in (Grade.HARD, Grade.EXPERT):
                with suppress(NotFoundError):
                    harder = replace(recipe, difficulty=tier)
                    planter = DraftPlanter(self.judges, harder, draft, self._kept)
                    return self._thinned(planter, chance, harder)
        advice = [one for one in failure.advice if one.option != SIZE.name]
        if failure.stall and self._symmetry != NO_SYMMETRY:
            advice.append(Advice(SYMMETRY.name, "the {} none"))
        stall = failure.stall or Stall((), tuple(draft.clues()), "erasing some of the clues at")
        wanted = f" at the grade {recipe.difficulty}" if recipe.difficulty else ""
        raise NotFoundError(f"found no way to finish the draft{wanted}", advice, stall)
