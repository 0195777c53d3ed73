"""From a filled pattern to a puzzle of the wanted grade, whose difficulty is well spread.

The pattern's numbers are varied a few at a time, and each change that is no worse is kept. Hard
steps come from knots. Only the knots are solved by the techniques until the puzzle seems finished.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice

from omino.core.bitboard import Cells
from omino.core.grade import TIERS, Grade
from omino.core.limit import Limit
from omino.core.progress import report
from omino.core.puzzle import Filling
from omino.deduction.scheduler import Scheduler
from omino.deduction.trace import Trace, tier_of, trace_of
from omino.generator.candidate import Candidate
from omino.generator.judges import Judges
from omino.generator.randomness import Chance
from omino.generator.recipe import Recipe
from omino.generator.spread import unevenness
from omino.genres.fillomino.generator.designed.knots import Knots, counted_trace
from omino.genres.fillomino.generator.designed.search import Search
from omino.genres.fillomino.generator.designed.setter import Setting
from omino.genres.fillomino.generator.options import UNCLUED
from omino.genres.fillomino.generator.quick.planter import FillominoPlanter
from omino.genres.fillomino.generator.rough.board import RoughBoard
from omino.genres.fillomino.puzzle import Fillomino
from omino.P import P

# A change that is not mended within this effort is given up.
_WORK_PER_CHANGE = 6_000
_CELLS_PER_CHANGE = 150
# A puzzle that will do is made better until the search has done this much work for each cell.
_WORK_PER_CELL = {Grade.EASY: 120, Grade.MEDIUM: 200, Grade.HARD: P.hard, Grade.EXPERT: P.expert}
_LEAST_POLISH_PER_CELL = 60
# An easy puzzle starts with this many steps that a glance finds.
_PLAIN_FIRST_STEPS = 4
_PLAIN_TECHNIQUES = ("only-exit", "lone-hole", "too-big-if-joined")


@dataclass(frozen=True)
class _Review:
    setting: Setting
    """Its board has what the clues alone give, so it is open at each knot."""
    candidate: Candidate[Fillomino]
    is_whole: bool
    """Whether the trace starts from the clues. If not, it has only the steps of the knots."""
    faults: int
    """With none, the puzzle is what was asked for."""
    shortfall: float
    """How far it is from a good one."""
    troubles: Cells = 0
    """The blanks that the techniques cannot fill."""
    promise: float = 0
    """How near it seems to a better rank, for changes that leave the rank as it is."""

    @property
    def rank(self) -> tuple[int, float, float]:
        return self.faults, self.shortfall, -self.promise

    @property
    def is_good(self) -> bool:
        return not self.faults and not self.shortfall


class Polishing:
    def __init__(
        self, judges: Judges[Fillomino], recipe: Recipe, planter: FillominoPlanter, chance: Chance
    ) -> None:
        self._judges, self._recipe, self._planter, self._chance = judges, recipe, planter, chance
        self._grade = recipe.difficulty if recipe.draft else recipe.aim
        """None if any will do."""
        self._top = self._grade or Grade.EXPERT
        self._wants_many_unclued = UNCLUED.value_in(dict(recipe.settings)) == "many"
        """Those are hard to come by, so the search for them takes all the work that it may."""
        self.grades_seen: set[Grade] = set()
        self._seeks_knots = self._grade in (Grade.HARD, Grade.EXPERT)
        self._worth = {Grade.HARD: P.wh, Grade.EXPERT: 0} if self._grade is Grade.HARD else {Grade.HARD: P.weh, Grade.EXPERT: P.we} if self._grade is Grade.EXPERT else {}

    def prepare(self, search: Search) -> None:
        if self._grade not in (Grade.EASY, Grade.MEDIUM) or (self._grade is Grade.MEDIUM and self._recipe.teach):
            search.allow_knots(Knots(self._judges.reasoner.techniques, self._top), self._worth)

    def candidate(
        self, search: Search, setting: Setting, until: int
    ) -> Candidate[Fillomino] | None:
        """From a finished setting, the best puzzle that is found before the work is `until`."""
        ground, area = search.ground, search.ground.bits.grid.area
        self._search = search
        best, enough = self._review(setting), until
        while True:
            if not best.faults and not self._wants_many_unclued:
                usual = _WORK_PER_CELL[self._recipe.aim] * area
                enough = min(enough, max(usual, ground.work + _LEAST_POLISH_PER_CELL * area))
            if not best.faults and (best.is_good or ground.work >= enough):
                if best.is_whole:
                    return best.candidate
                best = self._whole(best.setting, best.candidate.answer)
                if not best.faults:
                    return best.candidate
                enough = until
            if ground.work >= until:
                return None
            report("grading", ground.work / enough)
            best = self._improved(best)

    def _improved(self, best: _Review) -> _Review:
        others = self._knotted(best.setting) if self._seeks_knots and not best.troubles else self._varied(best)
        reviews = map(self._review, islice(others, 1))
        return next((review for review in reviews if review.rank <= best.rank), best)

    def _knotted(self, setting: Setting) -> Iterator[Setting]:
        knots, everywhere = setting.knotted, self._search.ground.bits.all
        is_deepened = knots and self._chance.below(100) < P.deepen
        cell = self._chance.cell(knots if is_deepened else everywhere & ~knots or everywhere)
        return self._search.knotted(setting, cell)

    def _varied(self, review: _Review) -> Iterator[Setting]:
        """A finished setting that differs at a trouble, or else at a few places, if one is found."""
        search, chance, setting = self._search, self._chance, review.setting
        everywhere = search.ground.bits.all
        for _ in range(1 if review.troubles else 1 + everywhere.bit_count() // _CELLS_PER_CHANGE):
            other = search.varied(setting, chance.cell(review.troubles or everywhere))
            other = search.mended(other, search.ground.work + _WORK_PER_CHANGE)
            setting = other if search.is_finished(other) else setting
        if setting is not review.setting:
            yield setting

    def _review(self, setting: Setting) -> _Review:
        answer = self._search.answer(setting)
        if not self._seeks_knots:
            return self._whole(setting, answer)
        # A solve takes the easier knots first.
        knots = sorted(setting.knots, key=lambda knot: TIERS.index(knot.grade))
        steps = tuple(chain.from_iterable(knot.trace.deductions for knot in knots))
        puzzle = self._search.puzzle(setting)
        candidate = Candidate(puzzle, answer, Trace(steps, finished=True, in_time=True))
        settled = puzzle.grid.area - len(puzzle.numbers) - setting.knotted.bit_count()
        promise = sum(self._worth.get(k.grade, 0) * k.pocket.bit_count() for k in knots)
        return replace(self._judged(setting, candidate, settled), is_whole=False, promise=promise)

    def _whole(self, setting: Setting, answer: Filling) -> _Review:
        puzzle = self._search.puzzle(setting)
        scheduler = self._judges.reasoner.scheduler(puzzle, puzzle.clues(), Limit(), answer)
        candidate = Candidate(puzzle, answer, counted_trace(scheduler, self._top, self._search.ground))
        if troubles := scheduler.board.open:
            faults = puzzle.grid.area + troubles.bit_count()
            return _Review(setting, candidate, True, faults, 0, troubles)
        self.grades_seen.add(candidate.trace.grade)
        return self._judged(setting, candidate, 0)

    def _judged(self, setting: Setting, candidate: Candidate[Fillomino], settled: int) -> _Review:
        """So many blanks were `settled` before the trace starts."""
        recipe, trace = self._recipe, candidate.trace
        faults = int(self._grade not in (None, trace.grade) or not recipe.accepts(trace))
        shortfall = unevenness(trace, settled) + _obscurity(trace)
        if not recipe.draft:
            lack = self._planter.lack_of_unclued(candidate.puzzle, candidate.answer)
            faults, shortfall = faults + lack.required, shortfall + lack.wanted
        return _Review(setting, candidate, True, faults, 0 if faults else shortfall)


def _obscurity(trace: Trace) -> int:
    """How far an easy puzzle is from having a clear way in."""
    first = trace.deductions[:_PLAIN_FIRST_STEPS] if trace.grade is Grade.EASY else ()
    return sum(found.technique.id not in _PLAIN_TECHNIQUES for found in first)
