"""Composing an Evolomino: choose an answer that suits a design or a draft, then its clues."""

from contextlib import suppress
from dataclasses import replace
from typing import cast

from omino.core.bitboard import BitGrid
from omino.core.grade import TIERS, Grade
from omino.core.limit import Limit, Sublimit
from omino.deduction.trace import trace_of
from omino.generator.candidate import Candidate
from omino.generator.composer import Composer
from omino.generator.failure import AdvisedError, NotFoundError, Stall, advice_on_grades
from omino.generator.judges import Judges
from omino.generator.randomness import Chance
from omino.generator.recipe import SIZE, Recipe
from omino.generator.symmetry import NO_SYMMETRY, unpartnered
from omino.generator.thinning.planter import Planter
from omino.generator.thinning.search import ThinningSearch
from omino.genres.evolomino.generator.answers.decoys import first_decoy
from omino.genres.evolomino.generator.answers.layout import Layout
from omino.genres.evolomino.generator.designed import themes
from omino.genres.evolomino.generator.designed.planter import DesignPlanter
from omino.genres.evolomino.generator.drafts.planter import DraftPlanter
from omino.genres.evolomino.generator.drafts.refusals import require_possible
from omino.genres.evolomino.generator.options import ARROWS, MAX_BLOCK, SYMMETRY, THEME, symmetry_of
from omino.genres.evolomino.generator.quick.planter import EvolominoPlanter
from omino.genres.evolomino.puzzle import EMPTY, SQUARE, Evolomino
from omino.genres.evolomino.rules import blocks, broken_rules
from omino.languages.messages import Message
from omino.languages.names import grade_name
from omino.prover.proof import Status, prove

_STEPS_TO_SEE_TWO_ANSWERS = 30_000
_STEPS_PER_CELL_TO_SOLVE = 600
_NARROW = 6
_RULES_OF_SHAPE = {"wrong shape", "turned or flipped"}


class EvolominoComposer(Composer[Evolomino]):
    def __init__(self, judges: Judges[Evolomino], recipe: Recipe) -> None:
        super().__init__(judges, recipe)
        self._settings = settings = dict(recipe.settings)
        self._symmetry = symmetry_of(settings)
        self._theme: str | None = THEME.value_in(settings)
        themes.require_possible(recipe)
        self._draft = cast(Evolomino, recipe.draft.puzzle) if recipe.draft else None
        self._kept = recipe.draft.answer if recipe.draft else None
        if self._draft:
            require_possible(self._draft, self._kept, settings)

    def adds_only_clues(self) -> bool:
        return bool(self._draft and self._draft.arrows)

    def candidate(self, chance: Chance) -> Candidate[Evolomino]:
        if self._draft:
            found = self._as_it_stands(self._draft) or self._finished(self._draft, chance)
            return replace(found, theme=self._theme)
        recipe, grid = self.recipe, self.recipe.grid
        if self._theme:
            return self._designed(self._theme, chance)
        if theme := themes.picked_theme(recipe, chance):
            with suppress(NotFoundError):
                return self._designed(theme, chance)
        try:
            return self._designed(None, chance)
        except NotFoundError:
            is_narrow = min(grid.width, grid.height) <= _NARROW
            if self._symmetry != NO_SYMMETRY or themes.must_need_shape(recipe) or not is_narrow:
                raise
        # On a tiny or thin grid, a grade may need an answer that only the quick style makes.
        return self._thinned(EvolominoPlanter(grid, self._settings), chance, recipe)

    def _designed(self, theme: str | None, chance: Chance) -> Candidate[Evolomino]:
        planter = DesignPlanter(self.recipe, theme)
        return replace(self._thinned(planter, chance, self.recipe), theme=theme)

    def breach(self, candidate: Candidate[Evolomino]) -> str | None:
        puzzle, draft = candidate.puzzle, self._draft
        if self._is_lopsided(puzzle):
            return SYMMETRY.name
        keeps_draft = not draft or (
            draft.clues().items() <= puzzle.clues().items() and draft.arrows in ((), puzzle.arrows)
        )
        return self._breach_in_answer(candidate) if keeps_draft else "draft"

    def _breach_in_answer(self, candidate: Candidate[Evolomino]) -> str | None:
        puzzle, answer = candidate.puzzle, candidate.answer
        if ARROWS.value_in(self._settings) not in (None, len(puzzle.arrows)):
            return ARROWS.name
        if (most := MAX_BLOCK.value_in(self._settings)) and max(map(len, blocks(answer))) > most:
            return MAX_BLOCK.dashed
        theme, must_need_shape = self._theme or candidate.theme, themes.must_need_shape(self.recipe)
        if not theme and not must_need_shape:
            return None
        layout = Layout.of(BitGrid(puzzle.grid), puzzle, answer)
        if not themes.has_theme(theme, layout):
            return THEME.name
        if must_need_shape and not _has_decoy(layout, puzzle):
            return "need for shape"
        return None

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
        if self.breach(found := Candidate(draft, scheduler.board.position(), trace)):
            return None
        if self.recipe.accepts(trace):
            return found
        if TIERS.index(trace.grade) < TIERS.index(self.recipe.aim):
            raise AdvisedError(
                Message("refusal-draft-finished", grade=grade_name(trace.grade)),
                [advice_on_grades([trace.grade])],
                Stall((), tuple(draft.clues()), "fewer"),
            )
        return None

    def _finished(self, draft: Evolomino, chance: Chance) -> Candidate[Evolomino]:
        recipe = self.recipe
        planter = DraftPlanter(self.judges, recipe, draft, self._kept)
        try:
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
        if failure.stall:
            advice += planter.easing()
        stall = failure.stall or Stall((), tuple(draft.clues()), "fewer")
        problem = Message("refusal-draft")
        if recipe.difficulty:
            problem = Message("refusal-draft-grade", grade=grade_name(recipe.difficulty))
        raise NotFoundError(problem, advice, stall)


def _has_decoy(layout: Layout, puzzle: Evolomino) -> bool:
    """The rules must agree: with the decoy in its place, only a shape is wrong."""
    if not (decoy := first_decoy(layout, is_turned=False)):
        return False
    squares = layout.bits.cells(layout.squares ^ decoy.cells)
    filling = dict.fromkeys(puzzle.grid.cells(), EMPTY) | dict.fromkeys(squares, SQUARE)
    broken = {one.rule for one in broken_rules(puzzle, filling)}
    return bool(broken) and broken <= _RULES_OF_SHAPE
