"""From a filled pattern to a puzzle of the wanted grade, whose difficulty is well spread.

The pattern's numbers are varied a few at a time, and each change that is no worse is kept. All hard
steps lie in knots, so a `hard` or `expert` puzzle is judged by its knots until it seems finished.
"""

from dataclasses import dataclass, replace
from itertools import chain

from omino.core.bitboard import Cells
from omino.core.grade import TIERS, Grade
from omino.core.limit import Limit
from omino.core.progress import report
from omino.deduction.trace import Trace
from omino.generator.candidate import Candidate
from omino.generator.judges import Judges
from omino.generator.randomness import Chance
from omino.generator.recipe import Recipe
from omino.generator.spread import unevenness
from omino.genres.fillomino.generator.need import needs
from omino.genres.fillomino.generator.numbering.knots import Knots, counted_trace
from omino.genres.fillomino.generator.numbering.search import Search
from omino.genres.fillomino.generator.numbering.setter import Setting
from omino.genres.fillomino.generator.options import UNCLUED
from omino.genres.fillomino.generator.unclued import lack_of_unclued
from omino.genres.fillomino.puzzle import Fillomino
from omino.languages.messages import Message

# A change that is not mended within this effort is given up.
_WORK_PER_CHANGE = 6_000
_CELLS_PER_CHANGE = 150
# A puzzle that will do is made better until the search has done this much work for each cell.
_WORK_PER_CELL = {Grade.EASY: 150, Grade.MEDIUM: 220, Grade.HARD: 750, Grade.EXPERT: 1300}
_LEAST_POLISH_PER_CELL = 60
# For each cell. A given technique is rarer than a given grade.
LEAST_WORK_TO_TEACH = 4000
# How often a change is made in a knot. Most expert knots grow out of hard ones.
_SHARE_IN_KNOTS = {Grade.HARD: 0.2, Grade.EXPERT: 0.75}
# An easy puzzle starts with this many steps that a glance finds.
_PLAIN_FIRST_STEPS = 4
_PLAIN_TECHNIQUES = ("only-exit", "lone-hole", "too-big-if-joined")


@dataclass(frozen=True)
class _Review:
    setting: Setting
    candidate: Candidate[Fillomino]
    faults: int
    """With none, the puzzle is what was asked for."""
    shortfall: float = 0
    """How far it is from a good one."""
    troubles: Cells = 0
    """The blanks that the techniques left open."""
    is_whole: bool = True
    """Whether the trace starts from the clues. If not, it has only the steps of the knots."""

    @property
    def rank(self) -> tuple[int, float, int]:
        """Larger knots break a tie, because they lead to an even solve."""
        return self.faults, self.shortfall, -self.setting.worth


class Polishing:
    def __init__(self, judges: Judges[Fillomino], recipe: Recipe, chance: Chance) -> None:
        self._judges, self._recipe, self._chance = judges, recipe, chance
        self._grade = recipe.difficulty if recipe.draft else recipe.aim
        """None if any will do."""
        self._top = self._grade or Grade.EXPERT
        self._unclued: str = UNCLUED.value_in(dict(recipe.settings))
        self.knots = Knots(judges.reasoner.techniques, self._top, self._grade)
        self.grades_seen: set[Grade] = set()
        self.must_need_variants = False

    def candidate(
        self, search: Search, setting: Setting, until: int
    ) -> Candidate[Fillomino] | None:
        """From a finished setting, the best puzzle that is found before the work is `until`."""
        ground, area = search.ground, search.ground.bits.grid.area
        best, enough = self._review(search, setting), until
        while True:
            # Many regions with no clue are hard to come by, so that search takes all its work.
            if not best.faults and self._unclued != "many":
                usual = _WORK_PER_CELL[self._recipe.aim] * area
                enough = min(enough, max(usual, ground.work + _LEAST_POLISH_PER_CELL * area))
            if not best.faults and (not best.shortfall or ground.work >= enough):
                if not best.is_whole:
                    best, enough = self._whole(search, best.setting), until
                if not best.faults:
                    return best.candidate
            if ground.work >= until:
                return None
            report(Message("doing-grading"), ground.work / enough)
            if (other := self._changed(search, best)) is not best.setting:
                review = (self._whole if best.troubles else self._review)(search, other)
                best = review if review.rank <= best.rank else best

    def _changed(self, search: Search, review: _Review) -> Setting:
        """A finished setting that differs at a trouble, at a knot, or else at a few places."""
        chance, setting, everywhere = self._chance, review.setting, search.ground.bits.all
        if not review.troubles and self._wants_a_knot():
            is_inside = setting.knotted and chance.fraction() < _SHARE_IN_KNOTS.get(self._top, 0)
            cells = setting.knotted if is_inside else everywhere & ~setting.knotted
            return search.knotted(setting, chance.cell(cells or everywhere), self.knots)
        for _ in range(1 if review.troubles else 1 + everywhere.bit_count() // _CELLS_PER_CHANGE):
            other = search.varied(setting, chance.cell(review.troubles or everywhere))
            other = search.mended(other, search.ground.work + _WORK_PER_CHANGE)
            setting = other if search.is_finished(other) else setting
        return setting

    def _wants_a_knot(self) -> bool:
        """The rough board knows no hard step, and every easier one but "least size"."""
        if self._recipe.teach == "least-size" and self._grade is Grade.MEDIUM:
            return True
        return self._grade in (Grade.HARD, Grade.EXPERT)

    def _review(self, search: Search, setting: Setting) -> _Review:
        if not self._wants_a_knot():
            return self._whole(search, setting)
        # A solve takes the easier knots first.
        knots = sorted(setting.knots, key=lambda knot: TIERS.index(knot.trace.grade))
        steps = tuple(chain.from_iterable(knot.trace.deductions for knot in knots))
        puzzle, trace = search.puzzle(setting), Trace(steps, finished=True, in_time=True)
        settled = puzzle.cell_count - len(puzzle.numbers) - setting.knotted.bit_count()
        review = self._judged(setting, Candidate(puzzle, search.answer(setting), trace), settled)
        return replace(review, is_whole=False)

    def _whole(self, search: Search, setting: Setting) -> _Review:
        puzzle, answer = search.puzzle(setting), search.answer(setting)
        scheduler = self._judges.reasoner.scheduler(puzzle, puzzle.clues(), Limit(), answer)
        candidate = Candidate(puzzle, answer, counted_trace(scheduler, self._top, search.ground))
        # A step can cost more in one order of solving than in another, so this may be stuck.
        # Knots are filled one by one, so together they may break a rule on the layout.
        ground = search.ground
        troubles = ground.allowed.layout_fault(scheduler.answer.values()) | scheduler.board.open
        if troubles:
            return _Review(setting, candidate, puzzle.grid.area + troubles.bit_count(), 0, troubles)
        return self._judged(setting, candidate, 0)

    def _judged(self, setting: Setting, candidate: Candidate[Fillomino], settled: int) -> _Review:
        """So many blanks were `settled` before the trace starts."""
        recipe, trace = self._recipe, candidate.trace
        self.grades_seen.add(trace.grade if trace.deductions or not settled else Grade.MEDIUM)
        faults = int(self._grade not in (None, trace.grade) or not recipe.accepts(trace))
        shortfall = unevenness(trace, settled) + _obscurity(trace)
        if not faults and self.must_need_variants:
            puzzle, answer = candidate.puzzle, candidate.answer
            faults = not needs(self._judges.prover, puzzle, answer, puzzle.variants)
        if not recipe.draft:
            lack = lack_of_unclued(self._unclued, candidate.puzzle, candidate.answer)
            faults, shortfall = faults + lack.required, shortfall + lack.wanted
        return _Review(setting, candidate, faults, 0 if faults else shortfall)


def _obscurity(trace: Trace) -> int:
    """How far an easy puzzle is from having a clear way in."""
    first = trace.deductions[:_PLAIN_FIRST_STEPS] if trace.grade is Grade.EASY else ()
    others = (found for found in first if found.technique.id not in _PLAIN_TECHNIQUES)
    return sum(not one.technique.is_for_variants or one.deduction.cost > 1 for one in others)
