"""Plant answers and thin each one's clues, until one has the wanted grade and is good."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from heapq import heappop, heappush
from typing import Generic

from omino.core.grade import TIERS, Grade
from omino.core.limit import Limit
from omino.core.progress import report
from omino.core.puzzle import P
from omino.deduction.trace import trace_of
from omino.generator.candidate import Candidate
from omino.generator.failure import Advice, NotFoundError, advice_on_grades
from omino.generator.judges import Judges
from omino.generator.randomness import Chance
from omino.generator.recipe import SIZE, TEACH, Recipe
from omino.generator.spread import unevenness
from omino.generator.thinning.planter import Planter
from omino.generator.thinning.thinning import StepLimits, Thinning
from omino.languages.messages import Message
from omino.languages.names import genre_name, grade_name

# Effort is counted, never timed. Small grids get more tries: each is cheap and less likely to hit.
_MOST_TRIES = 300
_FEWEST_TRIES = 6
_SPARE_REPEATS = 3
_MOST_COMPARED = {Grade.EASY: 3, Grade.MEDIUM: 3, Grade.HARD: 2, Grade.EXPERT: 1}
_CELLS_COMPARED = 700
# The rarest techniques are needed by about one puzzle in a hundred.
_EFFORT_TO_TEACH = {Grade.MEDIUM: 4, Grade.HARD: 3}


@dataclass(frozen=True)
class ThinningSearch(Generic[P]):
    judges: Judges[P]
    planter: Planter[P]
    chance: Chance
    limits: StepLimits = field(default_factory=StepLimits)

    def candidate(self, recipe: Recipe) -> Candidate[P]:
        """A puzzle of the wanted grade. With none, a medium one, or an easy one if that is all."""
        top, may_settle = recipe.aim, not recipe.difficulty
        judges = _favouring(self.judges, recipe)
        easier: dict[Grade, Thinning[P]] = {}
        attempts = self._attempts(judges, recipe)
        if is_favouring := judges is not self.judges:
            attempts = (one for one in attempts if self._teaches(one, recipe))
        # Few attempts need a given hard step, so none of them waits to be compared with another.
        most_compared = 1 if is_favouring else _MOST_COMPARED[top]
        for thinning in self._best_first(attempts, top, most_compared, easier):
            if not is_favouring:
                thinning.to_the_last_clue(top)
            if thinning.grade is top and recipe.accepts(thinning.trace):
                return _offered(thinning, recipe)
        if may_settle and (settled := easier.get(Grade.EASY)):
            settled.to_the_last_clue(top)
            return _offered(settled, recipe)
        reached = [tier for tier in TIERS if tier in easier]
        ways = self.planter.easing()
        if reached or not ways:
            ways.append(Advice(SIZE.name, Message("advice-larger")))
        if recipe.teach:
            ways.append(Advice(TEACH.name, Message("advice-another-technique")))
        elif reached:
            ways.insert(0, advice_on_grades(reached))
        raise NotFoundError(
            Message(
                "refusal-not-found" if may_settle else "refusal-not-found-grade",
                grade=grade_name(top),
                genre=genre_name(self.judges.genre),
                size=self.planter.grid,
            ),
            ways,
        )

    def _teaches(self, thinning: Thinning[P], recipe: Recipe) -> bool:
        """Whether a solve with every technique uses the favoured one. That becomes the trace."""
        if thinning.grade is not recipe.aim:
            return False
        puzzle = thinning.puzzle()
        scheduler = self.judges.reasoner.scheduler(puzzle, puzzle.clues(), Limit())
        thinning.trace = trace_of(scheduler, recipe.aim)
        return recipe.accepts(thinning.trace)

    def _attempts(self, judges: Judges[P], recipe: Recipe) -> Iterator[Thinning[P]]:
        top, area = recipe.aim, self.planter.grid.area
        effort = recipe.effort * (_EFFORT_TO_TEACH.get(top, 1) if recipe.teach else 1)
        seen: set[P] = set()
        repeats = 0
        tries = max(_FEWEST_TRIES, min(_MOST_TRIES, self.planter.cells_tried // area))
        for _ in range(effort * tries):
            report(Message("doing-answer"), 0)
            if planted := self.planter.plant(self.chance):
                thinning = Thinning(judges, self.planter, planted, self.limits)
                # What-ifs are slow where they fail, so they wait until an attempt is chosen.
                is_direct = top is Grade.HARD and self.planter.is_hard_without_guessing
                # A favoured technique has far more chances while most clues are still there.
                thinning.by_techniques(
                    top, guesses=bool(recipe.teach) or not is_direct, sparing=judges is self.judges
                )
                yield thinning
                repeats += (puzzle := thinning.puzzle()) in seen
                seen.add(puzzle)
                # A tiny grid soon gives only the same few puzzles again. If no grade was asked
                # for, one of those will do.
                if not recipe.difficulty and repeats > effort * (_SPARE_REPEATS + len(seen) // 2):
                    return

    def _best_first(
        self,
        attempts: Iterator[Thinning[P]],
        grade: Grade,
        most_compared: int,
        easier: dict[Grade, Thinning[P]],
    ) -> Iterator[Thinning[P]]:
        """The attempts of a grade: a good one at once, or else the best of a few.

        The first attempt of each other grade is put in `easier`.
        """
        area = self.planter.grid.area
        compared = max(1, min(most_compared, _CELLS_COMPARED // area))
        waiting: list[tuple[int, float, int, Thinning[P]]] = []
        for order, thinning in enumerate(attempts):
            shortfall = self.planter.shortfall(puzzle := thinning.puzzle(), thinning.answer, grade)
            if shortfall is None:
                continue
            if thinning.grade is not grade:
                easier.setdefault(thinning.grade, thinning)
                continue
            shortfall += unevenness(thinning.trace)
            tries = self.planter.further_tries(Candidate(puzzle, thinning.answer, thinning.trace))
            heappush(waiting, (tries, shortfall, order, thinning))
            tries, shortfall, *_ = waiting[0]
            if len(waiting) > tries and (shortfall <= 0 or len(waiting) >= compared):
                yield heappop(waiting)[-1]
        while waiting:
            yield heappop(waiting)[-1]


def _favouring(judges: Judges[P], recipe: Recipe) -> Judges[P]:
    """To teach a hard step, it is the only one that thinning may use. Others would do its work."""
    if not recipe.teach or recipe.aim is not Grade.HARD:
        return judges
    techniques = [
        one if one.id == recipe.teach else replace(one, last_tier=one.last_tier and Grade.MEDIUM)
        for one in judges.reasoner.techniques
        if one.id == recipe.teach or one.tier in (Grade.EASY, Grade.MEDIUM)
    ]
    return replace(judges, reasoner=replace(judges.reasoner, techniques=techniques))


def _offered(thinning: Thinning[P], recipe: Recipe) -> Candidate[P]:
    if recipe.minimal:
        thinning.by_proof()
    return Candidate(thinning.puzzle(), thinning.answer, thinning.trace)
