"""Designing a puzzle with variants: the usual search, with a way out wherever it runs dry.

If no pattern is soon filled, the closest is completed. If varying its numbers does not reach the
grade, it loses clues. Then marks take the place of some numbers.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from omino.core.bitboard import each, union
from omino.core.grade import Grade
from omino.core.progress import report
from omino.generator.candidate import Candidate
from omino.generator.judges import Judges
from omino.generator.randomness import Chance
from omino.generator.recipe import Recipe
from omino.generator.thinning.thinning import StepLimits, Thinning
from omino.genres.fillomino.generator.designed.completion import Completion
from omino.genres.fillomino.generator.designed.marking import marked
from omino.genres.fillomino.generator.designed.patterns import Pattern
from omino.genres.fillomino.generator.designed.polishing import LEAST_WORK_TO_TEACH, Polishing
from omino.genres.fillomino.generator.need import needs
from omino.genres.fillomino.generator.numbering.search import Search
from omino.genres.fillomino.generator.numbering.setter import Setting
from omino.genres.fillomino.generator.numbering.taste import Taste
from omino.genres.fillomino.generator.quick.planter import FillominoPlanter
from omino.genres.fillomino.generator.rough.board import Ground, RoughBoard
from omino.genres.fillomino.puzzle import Fillomino
from omino.languages.messages import Message

_ROUNDS = 8
_MOST_TRIES = 10
# The work for each cell: of one pattern, of all before the closest is completed, and of polishing.
_WORK_TO_FILL = {Grade.EASY: 150, Grade.MEDIUM: 200, Grade.HARD: 250, Grade.EXPERT: 250}
_WORK_BEFORE_COMPLETION = {Grade.EASY: 200, Grade.MEDIUM: 300, Grade.HARD: 500, Grade.EXPERT: 900}
_WORK_TO_POLISH = {Grade.EASY: 30, Grade.MEDIUM: 60, Grade.HARD: 1000, Grade.EXPERT: 3000}
# An easy puzzle of up to so many cells seldom needs a variant by chance.
_LARGEST_STEERED = 50
_MOST_PATTERNS = 6


class _Filled(NamedTuple):
    pattern: Pattern
    search: Search
    setting: Setting


class VariantDesign:
    def __init__(
        self, judges: Judges[Fillomino], recipe: Recipe, planter: FillominoPlanter, chance: Chance
    ) -> None:
        self._judges, self._recipe, self._planter, self._chance = judges, recipe, planter, chance
        self._polishing = Polishing(judges, recipe, chance)
        self._polishing.must_need_variants = True
        is_small = planter.blank.cell_count <= _LARGEST_STEERED and recipe.aim is Grade.EASY
        self._plain = _without_variants(planter.blank) if is_small else None
        """The draft without its variants, once the search must be steered to need them."""

    def candidate(
        self, design: Callable[[int], tuple[Pattern, Taste]]
    ) -> Candidate[Fillomino] | None:
        """`design` gives a new pattern and the taste for it, after so many failures."""
        judges, recipe, planter = self._judges, self._recipe, self._planter
        ground, has_filled = Ground(planter.blank, recipe.aim), False
        for turn in range(_ROUNDS * recipe.effort):
            if not (filled := self._filled(ground, partial(design, turn % _ROUNDS))):
                if turn >= recipe.effort and not has_filled:
                    break
                continue
            has_filled, (_, search, setting) = True, filled
            to_polish = max(_WORK_TO_POLISH[recipe.aim], LEAST_WORK_TO_TEACH * bool(recipe.teach))
            until = search.ground.work + to_polish * planter.blank.cell_count
            found = self._polishing.candidate(search, setting, until) or self._thinned(filled)
            if found := found and marked(judges, recipe, planter, found, self._chance):
                return found
        return None

    def _filled(
        self, ground: Ground, design: Callable[[], tuple[Pattern, Taste]]
    ) -> _Filled | None:
        draft, count, aim = ground.puzzle, ground.puzzle.cell_count, self._recipe.aim
        partners, work = self._planter.with_partners(ground.clued), 0
        stalled: list[tuple[Pattern, Taste, Search]] = []
        for _ in range(_MOST_PATTERNS):
            report(Message("doing-pattern"), 0)
            pattern, taste = design()
            cells = (pattern.cells | partners) & ~ground.clued
            search = Search(draft, cells, ground, taste, self._chance)
            search.most_tries, search.goes_past_stalls = _MOST_TRIES, True
            if self._plain:
                search.favour_variants(self._plain)
            setting = search.first(_WORK_TO_FILL[aim] * count)
            if search.is_finished(setting):
                puzzle, answer = search.puzzle(setting), search.answer(setting)
                if needs(self._judges.prover, puzzle, answer, draft.variants):
                    return _Filled(pattern, search, setting)
                # This variant seldom matters by chance. From now on it is worth the slower search.
                self._plain = self._plain or _without_variants(draft)
                continue
            stalled.append((pattern, taste, search))
            if (work := work + search.ground.work) >= _WORK_BEFORE_COMPLETION[aim] * count:
                break
        if not stalled:
            return _Filled(pattern, search, setting)
        pattern, taste, search = min(stalled, key=lambda one: one[2].closest.open.bit_count())
        completion = Completion(search.ground, pattern, taste, self._chance, partners)
        found = completion.finished(search.closest)
        return found and _Filled(pattern, *found)

    def _thinned(self, filled: _Filled) -> Candidate[Fillomino] | None:
        """Whole motifs go first, and then the ends of the others, until the grade is reached."""
        pattern, search, setting = filled
        planter, recipe, bits = self._planter, self._recipe, self._planter.bits
        puzzle, answer = search.puzzle(setting), search.answer(setting)
        kept = planter.with_partners(bits.set_of(planter.blank.clues()))
        motifs = [union(map(bits.set_of, family)) & ~kept for family in pattern.families]
        ends = [pattern.with_images(cell) & ~kept for cell in each(bits.tips(pattern.cells))]
        pairs = [pair & ~kept for pair in planter.orbits()]
        for clue_sets in (motifs, list(dict.fromkeys(ends)), pairs):
            planted = replace(planter.as_planted(puzzle, answer, self._chance), clue_sets=clue_sets)
            thinning = Thinning(self._judges, planter, planted, StepLimits())
            thinning.by_techniques(recipe.aim)
            puzzle = thinning.puzzle()
            if thinning.grade is not recipe.aim or not recipe.accepts(thinning.trace):
                continue
            is_kept = recipe.draft or planter.shortfall(puzzle, answer, recipe.aim) is not None
            if is_kept and needs(self._judges.prover, puzzle, answer, puzzle.variants):
                return Candidate(puzzle, answer, thinning.trace)
        return None


def _without_variants(draft: Fillomino) -> RoughBoard:
    board = RoughBoard(Ground(draft.with_variants(()), Grade.MEDIUM), draft.clues())
    board.settle()
    return board
