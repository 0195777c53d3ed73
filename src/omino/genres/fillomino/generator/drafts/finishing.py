"""Finishing a setter's draft, of each kind."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from omino.core.bitboard import Cells
from omino.core.grade import TIERS, Grade
from omino.core.limit import Limit
from omino.core.puzzle import Filling
from omino.deduction.trace import trace_of
from omino.generator.candidate import Candidate
from omino.generator.failure import Advice, NotFoundError, Stall, advice_on_grades
from omino.generator.judges import Judges
from omino.generator.randomness import Chance
from omino.generator.recipe import DIFFICULTY, TEACH, Recipe
from omino.generator.symmetry import NO_SYMMETRY
from omino.generator.thinning.search import ThinningSearch
from omino.genres.fillomino.generator.designed import number_play
from omino.genres.fillomino.generator.designed.patterns import Pattern, designed, symmetry_of
from omino.genres.fillomino.generator.designed.polishing import Polishing
from omino.genres.fillomino.generator.designed.variant_design import VariantDesign
from omino.genres.fillomino.generator.drafts.answers import an_answer
from omino.genres.fillomino.generator.drafts.kept_answer import KeptAnswer
from omino.genres.fillomino.generator.drafts.stalls import stall_at
from omino.genres.fillomino.generator.numbering.search import Search
from omino.genres.fillomino.generator.numbering.taste import Taste, costs_of, plain_taste
from omino.genres.fillomino.generator.options import NUMBERS, SYMMETRY
from omino.genres.fillomino.generator.quick.planter import FillominoPlanter
from omino.genres.fillomino.generator.rough.board import BrokenError, Ground
from omino.genres.fillomino.generator.rough.variant_board import rough_board
from omino.genres.fillomino.puzzle import Fillomino
from omino.languages.messages import Message
from omino.languages.names import grade_name

_WORK_PER_CELL = 12_000
_SEARCHES = 6
# Past this area, a search that starts again would throw away too much that is good.
_LARGEST_RESTARTED = 150
# A draft with clues on fewer of its cells than this gets a pattern around them.
_SPARSE = 0.12
_CLUE_SHARE = 0.38
_DESIGNS = 4
_ANSWERS = 4
_CELLS_THINNED = 1200


class Finishing:
    def __init__(
        self, judges: Judges[Fillomino], recipe: Recipe, draft: Fillomino, chance: Chance
    ) -> None:
        self._judges, self._recipe, self._draft, self._chance = judges, recipe, draft, chance
        self._settings = dict(recipe.settings)
        self._symmetry: str = SYMMETRY.value_in(self._settings)
        self._planter = FillominoPlanter(draft.grid, {SYMMETRY.name: self._symmetry}, draft)
        self._bits = self._planter.bits
        self._given = self._bits.set_of(draft.clues())
        self._ground = Ground(draft, recipe.aim)
        self._polishing = Polishing(judges, recipe, chance)
        self._stall: Stall | None = None

    def candidate(self, answer: Filling | None) -> Candidate[Fillomino]:
        found = None
        with suppress(BrokenError):
            if self._draft.hidden:
                found = self._read_off(answer) if answer else self._numbered()
            else:
                found = self._thinned(answer) if answer else self._with_more_clues()
        if found:
            return found
        raise self._failure()

    def _numbered(self) -> Candidate[Fillomino] | None:
        """A number for each `?`."""
        area, pattern = self._bits.grid.area, self._bits.set_of(self._draft.hidden)
        searches = _SEARCHES if area <= _LARGEST_RESTARTED else 2
        closest = []
        for turn in range(searches * self._recipe.effort):
            search = Search(self._draft, pattern, self._ground, self._taste(turn), self._chance)
            if self._recipe.difficulty not in (Grade.EASY, Grade.MEDIUM):
                search.allow(self._polishing.knots)
            if found := self._searched(search, _WORK_PER_CELL * area // searches):
                return found
            closest.append((search.closest.board, search.stalled(search.closest)))
        board, stalled = min(closest, key=lambda one: one[0].open.bit_count())
        self._stall = stall_at(board, stalled, "question")
        return None

    def _read_off(self, answer: Filling) -> Candidate[Fillomino] | None:
        """Both the pattern and the answer are given, so there is just one puzzle to grade."""
        added = {cell: answer[cell] for cell in self._draft.hidden}
        numbers = NUMBERS.value_in(self._settings)
        if numbers and not set(added.values()) <= set(numbers):
            return None
        return self._graded(self._draft.with_clues({**self._draft.clues(), **added}), answer)

    def _with_more_clues(self) -> Candidate[Fillomino] | None:
        partners = self._planter.with_partners(self._given) & ~self._given
        is_sparse = self._given.bit_count() < _SPARSE * self._draft.cell_count
        if is_sparse and (found := self._around_a_pattern(partners)):
            return found
        seen = []
        for answer in self._answers(partners):
            if answer not in seen and (found := self._thinned(answer)):
                return found
            seen.append(answer)
        return None

    def _around_a_pattern(self, partners: Cells) -> Candidate[Fillomino] | None:
        judges, recipe, draft, chance = self._judges, self._recipe, self._draft, self._chance
        # Regions that are laid whole know nothing of borders, nor of the numbers to print.
        if draft.variants and not draft.borders and not NUMBERS.value_in(self._settings):
            design = VariantDesign(judges, recipe, self._planter, chance)
            return design.candidate(self._design)
        for turn in range(_DESIGNS * recipe.effort):
            pattern, taste = self._design(turn)
            cells = pattern.cells & ~self._given | partners
            search = Search(draft, cells, self._ground, taste, chance)
            search.gain = pattern.gain
            if found := self._searched(search, _WORK_PER_CELL * draft.grid.area // _SEARCHES):
                return found
        return None

    def _design(self, turn: int) -> tuple[Pattern, Taste]:
        # A pattern looks better for symmetry, even where the setter's own clues break it.
        symmetry = symmetry_of(self._bits) if self._symmetry == NO_SYMMETRY else self._symmetry
        share = _CLUE_SHARE + (self._recipe.difficulty is Grade.EASY) / 20 + turn / 100
        share -= self._given.bit_count() / self._draft.cell_count / 2
        return designed(self._bits, symmetry, share, self._chance), self._taste(turn)

    def _answers(self, partners: Cells) -> Iterator[Filling]:
        """Answers that fit the draft, with numbers that suit the options if those can be had."""
        for turn in range(_ANSWERS * self._recipe.effort):
            taste = self._taste(turn)
            if NUMBERS.value_in(self._settings):
                ground = Ground(self._draft, Grade.MEDIUM)
                search = Search(self._draft, partners, ground, taste, self._chance)
                search.gain = self._planter.with_partners
                setting = search.first(_WORK_PER_CELL * self._bits.grid.area // _SEARCHES)
                if search.is_finished(setting):
                    yield setting.board.position()
                    continue
            if answer := an_answer(self._judges.prover, self._draft, taste, self._chance):
                yield answer

    def _thinned(self, answer: Filling) -> Candidate[Fillomino] | None:
        tries = self._recipe.effort * max(2, _CELLS_THINNED // self._bits.grid.area)
        planter = KeptAnswer(self._draft, answer, self._settings, tries)
        if planter.unprintable:
            return None
        needed = self._bits.cells(planter.with_partners(self._given))
        least = self._draft.with_clues({cell: answer[cell] for cell in needed})
        if found := self._graded(least, answer):
            return found
        found = self._graded(planter.fullest, answer)
        if self._stall:
            return None
        try:
            return ThinningSearch(self._judges, planter, self._chance).candidate(self._recipe)
        except NotFoundError:
            return found

    def _searched(self, search: Search, work: int) -> Candidate[Fillomino] | None:
        setting = search.first(work)
        if not search.is_finished(setting):
            return None
        return self._polishing.candidate(search, setting, search.ground.work + work)

    def _graded(self, puzzle: Fillomino, answer: Filling) -> Candidate[Fillomino] | None:
        """The puzzle if it will do. If not, its stall or its grade is noted."""
        scheduler = self._judges.reasoner.scheduler(puzzle, puzzle.clues(), Limit(), answer)
        trace = trace_of(scheduler, Grade.EXPERT)
        self._stall = None
        if trace.finished:
            self._polishing.grades_seen.add(trace.grade)
            return Candidate(puzzle, answer, trace) if self._recipe.accepts(trace) else None
        change = "question" if self._draft.hidden else "clue"
        board = rough_board(Ground(puzzle, Grade.MEDIUM), scheduler.board.position())
        self._stall = stall_at(board, board.open, change, answer)
        return None

    def _taste(self, turn: int) -> Taste:
        """A palette at first, as in a design of our own. After that, every number is allowed."""
        grid = self._bits.grid
        taste = replace(plain_taste(self._draft, self._settings), largest=grid.area)
        if self._draft.extra_rules.largest or NUMBERS.value_in(self._settings):
            return taste
        if turn == 0 or (self._recipe.difficulty is Grade.EASY and turn < _SEARCHES // 2):
            taste = number_play.palette(taste, self._recipe.aim, grid.area, self._chance)
        # A `?` may lie in the region of one of the draft's own numbers.
        return replace(taste, costs=costs_of(sorted({*taste.costs, *self._draft.clues().values()})))

    def _failure(self) -> NotFoundError:
        recipe = self._recipe
        others = [tier for tier in TIERS if tier in self._polishing.grades_seen]
        others = [tier for tier in others if tier is not recipe.difficulty]
        advice = [
            Advice(option, words)
            for option, words, applies in (
                (*advice_on_grades(others), others),
                (DIFFICULTY.name, Message("advice-another"), recipe.difficulty and not others),
                (TEACH.name, Message("advice-without"), recipe.teach),
                (NUMBERS.name, Message("advice-more"), NUMBERS.value_in(self._settings)),
                (SYMMETRY.name, Message("advice-none"), self._symmetry != NO_SYMMETRY),
            )
            if applies
        ]
        problem = Message("refusal-draft-fillomino")
        if recipe.difficulty:
            problem = Message("refusal-draft-fillomino-grade", grade=grade_name(recipe.difficulty))
        return NotFoundError(problem, advice, self._stall)
