"""The test that a new puzzle must pass, whichever strategy made it."""

from dataclasses import dataclass, field
from typing import Generic

from omino.core.errors import JudgesDisagreeError
from omino.core.grade import Grade
from omino.core.limit import Limit
from omino.core.progress import report
from omino.core.puzzle import Filling, P
from omino.deduction.rating import rating_of
from omino.deduction.trace import Trace
from omino.generator.candidate import Candidate
from omino.generator.composer import Composer
from omino.generator.recipe import Recipe
from omino.languages.messages import Message
from omino.prover.proof import Status, prove


@dataclass(frozen=True)
class Certified(Generic[P]):
    """A puzzle that has exactly this one answer, with the recipe and the code that make it."""

    puzzle: P
    answer: Filling
    grade: Grade
    rating: float | None
    """None if the grade is `beyond`."""
    recipe: Recipe
    code: str
    trace: Trace | None = field(default=None, compare=False, repr=False)
    """The solve that gave the grade. It holds functions, so it is dropped before any pickling."""
    theme: str | None = None


def certified(composer: Composer[P], candidate: Candidate[P], code: str) -> Certified[P]:
    """Raise JudgesDisagreeError unless the candidate is unique, and is what was asked for."""
    judges, recipe = composer.judges, composer.recipe
    puzzle, grade = candidate.puzzle, candidate.trace.grade
    if puzzle.grid != recipe.grid or not recipe.accepts(candidate.trace):
        raise JudgesDisagreeError(f"the size or the grade ({grade}) is wrong for {puzzle.url}")
    if breach := composer.breach(candidate):
        raise JudgesDisagreeError(f"{puzzle.url} does not keep to its {breach}")
    if recipe.draft and recipe.draft.answer not in (None, candidate.answer):
        raise JudgesDisagreeError(f"{puzzle.url} does not keep its draft's answer")
    report(Message("doing-proving"), 1)
    # The recount sees the printed grid alone, has no limit, and has the rules check its answer.
    verdict = prove(judges.prover, puzzle, Limit())
    if verdict.status is not Status.UNIQUE or verdict.answers[0] != candidate.answer:
        raise JudgesDisagreeError(f"the proof and the techniques disagree on {puzzle.url}")
    rating = rating_of(candidate.trace) if candidate.trace.finished else None
    return Certified(
        puzzle, candidate.answer, grade, rating, recipe, code, candidate.trace, candidate.theme
    )
