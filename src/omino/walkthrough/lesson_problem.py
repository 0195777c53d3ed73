"""A lesson's position, with every use that its technique has there."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from omino.core.bitboard import each
from omino.core.grade import Grade
from omino.core.grid import Cell
from omino.core.limit import Limit
from omino.core.puzzle import Filling, Puzzle
from omino.deduction.deduction import BUDGETS
from omino.deduction.lesson import Lesson
from omino.deduction.reason import KnownFacts
from omino.deduction.replay import found_again
from omino.deduction.scheduler import Scheduler
from omino.deduction.technique import Found
from omino.deduction.trace import deductions, rule_outs_behind, with_facts
from omino.formats.link import read_link
from omino.genres import genre_of
from omino.languages.messages import paragraph, per_language
from omino.prover.proof import answers
from omino.text.technique_names import technique_title
from omino.walkthrough.narration import narrated
from omino.walkthrough.steps import IllustratedStep


@dataclass(frozen=True)
class Use:
    """One step by the lesson's technique, after the facts and rule-outs that it needs."""

    steps: tuple[IllustratedStep, ...]

    @property
    def rules_out(self) -> bool:
        return not self.steps[-1].step.sets

    @cached_property
    def goal(self) -> dict[Cell, set[int]]:
        """The value that it sets in each cell or, if it sets none, those that it rules out."""
        step, goal = self.steps[-1].step, dict[Cell, set[int]]()
        for row, col, value in step.sets or step.rules_out:
            goal.setdefault(Cell(row, col), set()).add(value)
        return goal

    @property
    def text(self) -> str:
        return paragraph(*(one.step.text for one in self.steps))

    def gives(self, cell: Cell, value: int, *, rules_out: bool) -> bool:
        return rules_out == self.rules_out and value in self.goal.get(cell, ())


@dataclass(frozen=True)
class LessonProblem:
    puzzle: Puzzle
    position: Filling
    uses: tuple[Use, ...]
    """The first is the one that a hint would give."""

    @cached_property
    def answers(self) -> list[Filling]:
        """A lesson's grid is small, and may have several."""
        return list(answers(genre_of(self.puzzle).prover(), self.puzzle, Limit(), self.position))


@per_language
def problem_of(lesson: Lesson) -> LessonProblem:
    puzzle = read_link(lesson.link)
    scheduler = genre_of(puzzle).reasoner().scheduler(puzzle, position_of(lesson), Limit())
    earlier: list[Found] = []
    for first in deductions(scheduler):
        facts = KnownFacts().learn(first.deduction.facts)
        if lesson.technique_id in (first.technique.id, *(fact.technique_id for fact in facts)):
            break
        earlier.append(first)
    else:
        raise AssertionError(f"the lesson on {lesson.technique_id} has no such step")
    uses = {}
    for found in (first, *_other_uses(scheduler, first)):
        outcome = found.deduction.sets, found.deduction.rules_out
        if outcome not in uses:
            uses[outcome] = _use(puzzle, earlier, found)
    return LessonProblem(puzzle, scheduler.board.position(), tuple(uses.values()))


def title_of(lesson: Lesson) -> str:
    return lesson.variant_title or technique_title(lesson.technique_id)


def position_of(lesson: Lesson) -> Filling:
    puzzle = read_link(lesson.link)
    if not lesson.rows:
        return puzzle.clues()
    formats = genre_of(puzzle).formats
    typed = (row.split() if " " in row else row for row in lesson.rows.split(" / "))
    return formats.read_rows(puzzle, [[*map(formats.read_typed_cell, row)] for row in typed])


def _other_uses(scheduler: Scheduler, first: Found) -> Iterator[Found]:
    budget = max(BUDGETS[Grade.EXPERT], first.deduction.cost)
    for at in each(first.technique.where(scheduler.board)):
        found = found_again(scheduler, first._replace(cell=at), budget)
        if found and not found.deduction.broken:
            yield found


def _use(puzzle: Puzzle, earlier: Sequence[Found], found: Found) -> Use:
    return Use(tuple(narrated(puzzle, with_facts([*rule_outs_behind(found, earlier), found]))))
