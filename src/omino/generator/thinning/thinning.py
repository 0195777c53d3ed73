"""Dropping clues from a planted puzzle: those that techniques can derive, or that a proof can."""

from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import count
from typing import Generic

from omino.core.bitboard import Cells, each, union
from omino.core.errors import JudgesDisagreeError
from omino.core.grade import Grade
from omino.core.limit import Limit, LimitReachedError, Sublimit
from omino.core.progress import report
from omino.core.puzzle import Filling, P
from omino.deduction.trace import Trace, trace_of
from omino.generator.judges import Judges
from omino.generator.thinning.planter import Planted, Planter
from omino.generator.thinning.tiles import batches, focus_for
from omino.generator.thinning.trial import Trial, Trials
from omino.generator.thinning.trial_scheduler import TrialScheduler
from omino.languages.messages import Message
from omino.languages.names import grade_name

_LIGHT_TIERS = (Grade.EASY, Grade.MEDIUM)
# On a grid that is not small, what-ifs are tried only this near to a clue.
_WHAT_IF_REACH = 2
# And a harder tier only until it has let a clue set go for each so many cells. That is enough to
# spread its steps through the solve.
_CELLS_PER_WIN = {Grade.HARD: 34, Grade.EXPERT: 75}


@dataclass(frozen=True)
class StepLimits:
    """The counted effort that thinning may spend."""

    shortcut: int = 10_000
    """For a proof that only saves the harder tiers their trouble."""
    minimal: int = 3_000_000
    """For all the proofs of `minimal` together."""
    minimal_each: int = 300_000


class Thinning(Generic[P]):
    def __init__(
        self, judges: Judges[P], planter: Planter[P], planted: Planted[P], limits: StepLimits
    ) -> None:
        self._limits = limits
        self._judges = judges
        self._planted = planted
        self.answer = planted.answer
        self._bits = planter.bits
        self._trials = Trials(judges.reasoner, planter, planted)
        self._clues = self._bits.set_of(planted.puzzle.clues())
        self._is_small = planted.puzzle.grid.area <= planter.thorough_area
        self.trace = Trace((), finished=False, in_time=True)
        """The latest solve of the printed puzzle."""
        self._guesses = True
        self._wins: list[Cells] = []
        """The clue sets that only the wanted tier, if it is a harder one, has let go."""
        self._dropped: list[Cells] = []
        self._needed: set[Cells] = set()
        """Clue sets that the wanted tier cannot do without. Dropping others cannot change that."""
        self._missed_with: dict[Cells, Cells] = {}
        """For each clue set that a harder tier could not derive, the clues at that time."""

    @property
    def grade(self) -> Grade:
        return self.trace.grade

    def puzzle(self) -> P:
        return self._planted.puzzle.with_clues(self._answer_at(self._clues))

    def by_techniques(self, top: Grade, *, guesses: bool = True, sparing: bool = True) -> None:
        """Drop what techniques up to a tier can derive again.

        Unless it `guesses`, a small grid's what-ifs are left to `to_the_last_clue`. If it is
        `sparing`, the cheaper tiers go first, so that it needs a few hard steps and not dozens.
        """
        if sparing and top not in _LIGHT_TIERS:
            self._thin_all(Grade.MEDIUM, is_last=False)
        self._guesses = guesses or not self._is_small
        self._thin_all(top)
        self._guesses = True
        # A small search may find with more clues what it misses with fewer, and the reverse.
        while (stuck := self._graded(top)).board.open and self._restore(stuck, top):
            pass

    def to_the_last_clue(self, top: Grade) -> None:
        """On a small grid, go on until a solve from scratch is stuck without any one clue set."""
        clues_before = None
        while self._is_small and clues_before != self._clues:
            clues_before = self._clues
            for clues in self._droppable(Message("doing-clues-again")):
                is_settled = clues in self._needed or self._missed_with.get(clues) == self._clues
                if not is_settled and self._finishes_without(clues, top):
                    self._drop(clues)
            if clues_before != self._clues:
                self._graded(top)

    def by_proof(self) -> None:
        """Drop every clue that the answer is provably unique without, within a limit."""
        shared = Limit(steps=self._limits.minimal)
        for clues in self._droppable(Message("doing-last-clues")):
            with suppress(LimitReachedError):
                shared.spend(self._bits.grid.area)
                limit = Sublimit(shared, self._limits.minimal_each)
                if not self._differs(self._bits.all & ~self._clues | clues, clues, limit):
                    self._drop(clues)
        self._graded(Grade.BEYOND)

    def _graded(self, top: Grade) -> TrialScheduler:
        """Solve the printed puzzle from scratch, as a user's `grade` would."""
        report(Message("doing-grading"), 1)
        puzzle = self.puzzle()
        board = self._judges.reasoner.board(puzzle, puzzle.clues(), Limit())
        # With no answer to steer by, an unsound step shows below. What-ifs are too slow for that.
        answer = self._trials.answer if top not in _LIGHT_TIERS else {}
        scheduler = TrialScheduler(board, self._judges.reasoner.techniques, answer)
        self.trace = trace_of(scheduler, top)
        if not board.position().items() <= self.answer.items():
            raise JudgesDisagreeError(f"the techniques miss the planted answer of {puzzle.url}")
        return scheduler

    def _droppable(self, doing: Message) -> Iterator[Cells]:
        for place, clue_set in enumerate(self._planted.clue_sets):
            report(doing, place / len(self._planted.clue_sets))
            if (clues := clue_set & self._clues) and self._may_drop(clues):
                yield clues

    def _may_drop(self, clues: Cells) -> bool:
        left = self._clues & ~clues
        return all(cells & left for cells in self._planted.keep_clued if cells & clues)

    def _drop(self, clues: Cells) -> None:
        self._clues ^= clues
        self._dropped.append(clues)

    def _restore(self, stuck: TrialScheduler, top: Grade) -> bool:
        """Print again the latest clues dropped where a board is stuck, until it can finish."""
        self._needed.clear()
        while not stuck.derive(stuck.board.open, top):
            still_open = stuck.board.open
            clues = next((clues for clues in reversed(self._dropped) if clues & still_open), 0)
            if not clues:
                return False
            self._dropped.remove(clues)
            self._clues |= clues
            given = self._answer_at(clues & still_open)
            stuck.enter([(self._bits.bit(cell), value) for cell, value in given.items()])
        return True

    def _thin_all(self, top: Grade, *, is_last: bool = True) -> None:
        # The harder tiers are slow where they fail, so they are asked only about single clue sets.
        light = _light(top)
        clue_sets_left = sum(bool(clue_set & self._clues) for clue_set in self._planted.clue_sets)
        shares = (tried / clue_sets_left for tried in count(1))

        doing = Message("doing-clues", grade=grade_name(top))

        def can_spare(stuck: Trial, clues: Cells) -> bool:
            if is_last:
                return self._can_spare(stuck, clues, top)
            if self._is_small:
                # The harder tier will try every set. A second answer is found soonest now, while
                # most clues stand, and it is still one when more have gone.
                self._is_needed(clues, stuck)
            return False

        def thin(trial: Trial, batch: list[Cells]) -> None:
            # The trial has all clues but the batch's. What follows from them is deduced once for
            # the whole batch, and halving shares the rest, so that no trial starts from scratch.
            if self._has_enough_wins(top):
                return
            if self._needed.issuperset(batch):
                for _ in batch:
                    report(doing, next(shares))
                return
            if len(batch) == 1:
                # One cell that stays open settles a set, and the others need no work then.
                is_derived = all(trial.derive(cell, light) for cell in each(batch[0]))
            else:
                is_derived = trial.advance(union(batch), light)
            if len(batch) > 1 and not is_derived:
                first, second = batch[: len(batch) // 2], batch[len(batch) // 2 :]
                thin(trial.copy().give(union(second)), first)
                thin(trial.give(union(first) & self._clues), second)
                return
            for clues in batch:
                if self._may_drop(clues) and (is_derived or can_spare(trial, clues)):
                    self._drop(clues)
                report(doing, next(shares))

        for clue_sets in batches(self._bits, self._planted.clue_sets):
            if batch := [clues for clue_set in clue_sets if (clues := clue_set & self._clues)]:
                cells = union(batch)
                trial = self._trials.blank(focus_for(self._bits, cells), top)
                thin(trial.give(self._clues & ~cells), batch)

    def _can_spare(self, stuck: Trial, clues: Cells, top: Grade) -> bool:
        # Techniques that are stuck with these clues are stuck with fewer. The exceptions are the
        # limited searches of the harder tiers, and reasons that were too long to follow.
        if self._is_small and top in _LIGHT_TIERS and not stuck.is_held_back:
            self._needed.add(clues)
        return self._by_harder_tier(stuck, clues, clues, top)

    def _finishes_without(self, clues: Cells, top: Grade) -> bool:
        trial = self._trials.blank(self._bits.all, top).give(self._clues & ~clues)
        return trial.derive(self._bits.all, _light(top)) or self._by_harder_tier(
            trial, trial.open, clues, top
        )

    def _by_harder_tier(self, stuck: Trial, goal: Cells, clues: Cells, top: Grade) -> bool:
        """Whether a harder tier, if one is wanted, gets a trial without these clues to a goal."""
        if top in _LIGHT_TIERS:
            return False
        if not self._is_small:
            return self._wins_nearby(stuck, clues, top)
        near = self._bits.all if self._guesses else 0
        # Only what-ifs are slower to fail than a proof that they must.
        is_hopeless = self._has_what_ifs(top) and self._is_needed(clues, stuck)
        is_won = not is_hopeless and stuck.derive(goal, top, near)
        if not is_won and self._guesses:
            self._missed_with[clues] = self._clues
        return is_won

    def _wins_nearby(self, stuck: Trial, clues: Cells, top: Grade) -> bool:
        """The same with what-ifs near the clues alone, where the grid still lacks such a step."""
        near = self._bits.flood(clues, self._bits.all, _WHAT_IF_REACH)
        if self._has_enough_wins(top) or near & union(self._wins) or self._is_needed(clues, stuck):
            return False
        if top is Grade.EXPERT and stuck.derive(clues, Grade.HARD, near):
            return True
        if is_won := stuck.derive(clues, top, near):
            self._wins.append(clues)
        return is_won

    def _has_what_ifs(self, top: Grade) -> bool:
        techniques = self._judges.reasoner.techniques
        return top is not Grade.HARD or any(one.looks_ahead for one in techniques)

    def _has_enough_wins(self, top: Grade) -> bool:
        return (
            top not in _LIGHT_TIERS
            and len(self._wins) * _CELLS_PER_WIN[top] >= self._bits.grid.area
        )

    def _is_needed(self, clues: Cells, stuck: Trial) -> bool:
        """Whether a short proof finds a second answer without these clues.

        No technique could settle them then, and SAT sees that sooner. This only saves time: the
        puzzle is the same whatever the solver does.
        """
        if (differs := stuck.has_second_answer(clues)) is None:
            with suppress(LimitReachedError):
                differs = self._differs(stuck.open, clues, Sublimit(Limit(), self._limits.shortcut))
        if differs:
            self._needed.add(clues)
        return clues in self._needed

    def _differs(self, unknown: Cells, clues: Cells, limit: Limit) -> bool:
        """Whether an answer differs from the planted one at the clues, and only in these cells."""
        if not unknown & clues:
            return False
        position = self._answer_at(self._bits.all & ~unknown)
        puzzle = self._planted.puzzle.with_clues({})
        with closing(self._judges.prover.model(puzzle, position, limit)) as model:
            model.require_difference(self.answer, self._bits.cells(clues))
            return model.answer() is not None

    def _answer_at(self, cells: Cells) -> Filling:
        return {cell: self.answer[cell] for cell in self._bits.cells(cells)}


def _light(tier: Grade) -> Grade:
    return tier if tier in _LIGHT_TIERS else Grade.MEDIUM
