"""Grading a filled pattern by the real techniques, and varying it until it is what was asked."""

from dataclasses import dataclass
from itertools import islice

from omino.core.bitboard import Cells, each, lowest
from omino.core.grade import Grade
from omino.core.limit import Limit
from omino.core.progress import report
from omino.deduction.scheduler import Scheduler
from omino.deduction.trace import Trace, trace_of
from omino.generator.candidate import Candidate
from omino.generator.judges import Judges
from omino.generator.randomness import Chance
from omino.generator.recipe import Recipe
from omino.generator.spread import unevenness
from omino.genres.fillomino.generator.designed.search import Search
from omino.genres.fillomino.generator.designed.setter import Setting
from omino.genres.fillomino.generator.options import UNCLUED
from omino.genres.fillomino.generator.quick.planter import FillominoPlanter
from omino.genres.fillomino.generator.rough.board import RoughBoard
from omino.genres.fillomino.puzzle import Fillomino

# What a solve by the techniques costs, in the search's own units.
_WORK_PER_STEP = 12
_WORK_PER_WHAT_IF = {Grade.HARD: 1_500, Grade.EXPERT: 15_000}
# A change that is not mended within this effort is given up.
_WORK_PER_CHANGE = 6_000
_CELLS_PER_CHANGE = 150
_KNOTS_TRIED = 3
# A puzzle that will do is made better until the search has done this much work for each cell.
_WORK_PER_CELL = {Grade.EASY: 200, Grade.MEDIUM: 150, Grade.HARD: 1100, Grade.EXPERT: 2000}
_LEAST_POLISH_PER_CELL = 60
# A stall of few cells is seldom expert, and comes too late in the solve to matter.
_SMALLEST_KNOT = {Grade.MEDIUM: 3, Grade.HARD: 6, Grade.EXPERT: 10}
# An easy puzzle starts with this many steps that a glance finds.
_PLAIN_FIRST_STEPS = 4
_PLAIN_TECHNIQUES = ("only-exit", "lone-hole", "too-big-if-joined")


@dataclass(frozen=True)
class _Review:
    setting: Setting
    candidate: Candidate[Fillomino]
    faults: int
    """With none, the puzzle is what was asked for."""
    shortfall: float
    """How far it is from a good one."""
    troubles: Cells
    """Where the rough board took a step that the techniques cannot."""

    @property
    def rank(self) -> tuple[int, float]:
        return self.faults, self.shortfall


class Polishing:
    def __init__(
        self, judges: Judges[Fillomino], recipe: Recipe, planter: FillominoPlanter, chance: Chance
    ) -> None:
        self._judges, self._recipe, self._planter, self._chance = judges, recipe, planter, chance
        self._grade = recipe.difficulty if recipe.draft else recipe.aim
        """None if any will do."""
        self._wants_many_unclued = UNCLUED.value_in(dict(recipe.settings)) == "many"
        """Those are hard to come by, so the search for them takes all the work that it may."""
        self.grades_seen: set[Grade] = set()
        self._latest: tuple[Setting, tuple[Candidate[Fillomino], Scheduler]] | None = None

    def candidate(
        self, search: Search, setting: Setting, until: int
    ) -> Candidate[Fillomino] | None:
        """From a finished setting, the best puzzle that is found before the work is `until`."""
        ground, area = search.ground, search.ground.bits.grid.area
        best = self._review(search, setting)
        while best.rank != (0, 0) and ground.work < until:
            if not best.faults and not self._wants_many_unclued:
                usual = _WORK_PER_CELL[self._recipe.aim] * area
                until = min(until, max(usual, ground.work + _LEAST_POLISH_PER_CELL * area))
            report("grading", ground.work / until)
            if (setting := self._changed(search, best, until)) is not best.setting:
                review = self._review(search, setting, finds_troubles=bool(best.troubles))
                best = review if review.rank <= best.rank or best.troubles else best
        return None if best.faults else best.candidate

    def _changed(self, search: Search, review: _Review, until: int) -> Setting:
        """A finished setting that differs at each trouble, or else at a few places."""
        ground, chance, setting = search.ground, self._chance, review.setting
        places = 1 + ground.bits.grid.area // _CELLS_PER_CHANGE
        for cell in list(each(review.troubles)) or [
            chance.cell(ground.bits.all) for _ in range(places)
        ]:
            if ground.work >= until:
                break
            if not review.troubles and self._wants_a_knot():
                setting = self._knotted(search, setting, cell, bool(review.faults))
                continue
            other = search.mended(search.varied(setting, cell), ground.work + _WORK_PER_CHANGE)
            setting = other if search.is_finished(other) else setting
        return setting

    def _wants_a_knot(self) -> bool:
        """The rough board knows no hard step, and only some of the medium ones."""
        if self._grade is Grade.MEDIUM and self._recipe.teach:
            return not self._chance.below(3)
        return self._grade in (Grade.HARD, Grade.EXPERT)

    def _knotted(self, search: Search, setting: Setting, cell: Cells, has_faults: bool) -> Setting:
        """With a stall near a cell that steps of the wanted tier get past, if one is found."""
        assert self._grade
        least = min(_SMALLEST_KNOT[self._grade], search.ground.bits.grid.area // 4)
        for stalled, after in islice(search.knots(setting, cell, least), _KNOTS_TRIED):
            # A first knot is nearly all the work of a whole solve, which a review can then use.
            start = stalled if setting.props else None
            trace = self._solved(search, after, start)[0].trace
            if trace.grade is self._grade and (not has_faults or self._recipe.accepts(trace)):
                return after
        return setting

    def _solved(
        self, search: Search, setting: Setting, start: RoughBoard | None
    ) -> tuple[Candidate[Fillomino], Scheduler]:
        """The techniques' solve, from the clues alone or from where a board has stalled."""
        if self._latest and self._latest[0] is setting:
            return self._latest[1]
        puzzle, answer = search.puzzle(setting), setting.board.position()
        position, top = start.position() if start else puzzle.clues(), self._grade or Grade.EXPERT
        scheduler = self._judges.reasoner.scheduler(puzzle, position, Limit(), answer)
        trace = trace_of(scheduler, top)
        tiers = [found.tier for found in trace.deductions if found.technique.looks_ahead]
        tiers += [top] * (not trace.finished)
        search.ground.work += _WORK_PER_STEP * (len(trace.deductions) + len(position))
        search.ground.work += sum(_WORK_PER_WHAT_IF.get(tier, 0) for tier in tiers)
        solved = Candidate(puzzle, answer, trace), scheduler
        self._latest = None if start else (setting, solved)
        return solved

    def _review(self, search: Search, setting: Setting, finds_troubles: bool = True) -> _Review:
        candidate, scheduler = self._solved(search, setting, None)
        puzzle, answer, trace = candidate.puzzle, candidate.answer, candidate.trace
        recipe, top = self._recipe, self._grade or Grade.EXPERT
        if not trace.finished:
            troubles = scheduler.board.open
            if finds_troubles:
                troubles = _troubles(scheduler, top, setting)
            return _Review(setting, candidate, puzzle.grid.area + troubles.bit_count(), 0, troubles)
        self.grades_seen.add(trace.grade)
        faults = int(self._grade not in (None, trace.grade) or not recipe.accepts(trace))
        shortfall = unevenness(trace) + _obscurity(trace)
        if not recipe.draft:
            lack = self._planter.lack_of_unclued(puzzle, answer)
            faults, shortfall = faults + lack.required, shortfall + lack.wanted
        return _Review(setting, candidate, faults, 0 if faults else shortfall, 0)


def _troubles(scheduler: Scheduler, top: Grade, setting: Setting) -> Cells:
    """A cell at each place where a solve gets stuck. It is told that cell, and goes on."""
    board, troubles = scheduler.board, 0
    while board.open:
        rough = RoughBoard(setting.board.ground, board.position())
        rough.settle()
        ahead = board.open & ~rough.open or board.open & setting.props or board.open
        troubles |= (cell := lowest(ahead & board.bits.grow(board.bits.all & ~board.open) or ahead))
        scheduler.enter([(cell, setting.board.number_at(cell))])
        trace_of(scheduler, top)
    return troubles


def _obscurity(trace: Trace) -> int:
    """How far an easy puzzle is from having a clear way in."""
    first = trace.deductions[:_PLAIN_FIRST_STEPS] if trace.grade is Grade.EASY else ()
    return sum(found.technique.id not in _PLAIN_TECHNIQUES for found in first)
