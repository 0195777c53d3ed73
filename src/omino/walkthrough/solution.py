"""A puzzle's whole solution: its proof and its trace, checked against each other."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Any

from omino.core.bitboard import BitGrid
from omino.core.errors import JudgesDisagreeError
from omino.core.grade import Grade
from omino.core.limit import Limit, LimitReachedError
from omino.core.puzzle import Filling, Puzzle
from omino.deduction.rating import crux_of, rating_of
from omino.deduction.reason import Fact
from omino.deduction.technique import Found
from omino.deduction.trace import Trace, tier_of, trace_of, with_facts
from omino.genres import genre_of
from omino.prover.proof import Status, Verdict, prove
from omino.walkthrough.narration import narrated_apart
from omino.walkthrough.steps import IllustratedStep, tier_counts

if TYPE_CHECKING:
    from omino.generator.certification import Certified

# The proof goes first, with this share of the time. If that is too little, it gets what the steps
# leave over.
PROOFS_SHARE = 0.4


@dataclass(frozen=True)
class Solution:
    """It holds no words: `illustrated` makes them."""

    puzzle: Puzzle
    verdict: Verdict
    trace: Trace
    reached: Filling
    """The clues, and all that the steps set."""

    @property
    def finished(self) -> bool:
        return self.trace.finished

    @property
    def grade(self) -> Grade | None:
        is_graded = self.verdict.status is Status.UNIQUE and self.trace.in_time
        return self.trace.grade if is_graded else None

    @property
    def rating(self) -> float | None:
        return rating_of(self.trace) if self.grade and self.finished else None

    @property
    def crux(self) -> int | None:
        """An index into `steps`."""
        crux = crux_of(self.trace) if self.grade and self.finished else None
        return max((place for place, step in enumerate(self.steps) if step is crux), default=None)

    @cached_property
    def steps(self) -> list[Found | Fact]:
        """A step that is so long that it is told as several is here once for each of them."""
        steps = with_facts(self.trace.deductions)
        if all(found.tier is not Grade.BEYOND for found in self.trace.deductions):
            return steps
        told = narrated_apart(self.puzzle, steps)
        return [step for step, several in zip(steps, told, strict=True) for _ in several]

    @property
    def tiers(self) -> dict[str, int]:
        return tier_counts(map(tier_of, self.steps))

    def illustrated(self) -> Iterator[IllustratedStep]:
        return chain.from_iterable(narrated_apart(self.puzzle, with_facts(self.trace.deductions)))


def solution_of(puzzle: Puzzle, limit: Limit) -> Solution:
    """Every step holds in every answer that the puzzle has."""
    genre = genre_of(puzzle)
    verdict = prove(genre.prover(), puzzle, limit.share(PROOFS_SHARE))
    trace = Trace((), finished=False, in_time=True)
    reached: Filling = puzzle.clues()
    if verdict.status is not Status.NONE:
        trace, reached = _traced(puzzle, verdict, limit)
    if verdict.status is Status.UNKNOWN and not limit.is_late():
        again = prove(genre.prover(), puzzle, limit)
        verdict = again if again.status is not Status.UNKNOWN or again.answers else verdict
    if verdict.status is Status.NONE or (trace.finished and genre.violations(puzzle, reached)):
        if verdict.answers:
            raise JudgesDisagreeError(f"the rules and the techniques disagree on {puzzle.url}")
        return Solution(puzzle, verdict, Trace((), False, True), puzzle.clues())
    if not all(reached.items() <= answer.items() for answer in verdict.answers):
        raise JudgesDisagreeError(f"the proof and the techniques disagree on {puzzle.url}")
    return Solution(puzzle, verdict, trace, reached)


def solution_of_new(new: "Certified[Any]") -> Solution:
    """What `solution_of` would give, from the proof and the trace that certified the puzzle."""
    assert new.trace
    bits, reached = BitGrid(new.puzzle.grid), dict(new.puzzle.clues())
    for cells, value in (one for found in new.trace.deductions for one in found.deduction.sets):
        reached |= dict.fromkeys(bits.cells(cells), value)
    return Solution(new.puzzle, Verdict(Status.UNIQUE, (new.answer,)), new.trace, reached)


def _traced(puzzle: Puzzle, verdict: Verdict, limit: Limit) -> tuple[Trace, Filling]:
    answer = verdict.answers[0] if verdict.answers else None
    try:
        scheduler = genre_of(puzzle).reasoner().scheduler(puzzle, puzzle.clues(), limit, answer)
    except LimitReachedError:
        return Trace((), finished=False, in_time=False), puzzle.clues()
    # Where there are several answers the techniques must get stuck, and long searches for one
    # more step would only keep the user waiting.
    top = Grade.EXPERT if verdict.status is Status.MULTIPLE else Grade.BEYOND
    return trace_of(scheduler, top), scheduler.board.position()
