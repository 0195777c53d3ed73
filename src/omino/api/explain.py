"""Hints, explanations and grades."""

from dataclasses import dataclass

from omino.api.arguments import limit_for
from omino.api.doubts import position_in
from omino.core.grade import Grade
from omino.core.grid import Cell
from omino.core.puzzle import Puzzle, Rows
from omino.genres import genre_of
from omino.languages.messages import speaking
from omino.prover.proof import Status
from omino.walkthrough.hint import HintKind, hint_for
from omino.walkthrough.solution import solution_of
from omino.walkthrough.steps import Part, Step, tier_counts


@dataclass(frozen=True)
class Hint:
    """A mistake and its `cells`, or `steps` of which the last sets a cell, or neither.

    `why` shows why the first of a mistake's cells is wrong, unless that is too long to follow.
    """

    kind: HintKind
    text: str
    steps: tuple[Step, ...] = ()
    cells: tuple[Cell, ...] = ()
    why: tuple[Part, ...] = ()


@dataclass(frozen=True)
class Explanation:
    """The steps from the clues to `position`, which is the answer if they `finished`.

    There is a `grade` only if the puzzle is unique and the time did not run out. If the steps
    finish it too, there is a `rating`, and `crux` is the index of the step that is hardest to find.
    """

    steps: tuple[Step, ...]
    grade: Grade | None
    status: Status
    finished: bool
    position: Rows
    answer: Rows | None
    rating: float | None = None
    crux: int | None = None

    @property
    def tiers(self) -> dict[str, int]:
        """How many of the steps are of each tier."""
        return tier_counts(step.tier for step in self.steps)


def hint(
    puzzle: Puzzle,
    position: Rows | None = None,
    *,
    timeout: float | None = 60,
    again: bool = False,
    lang: str | None = None,
) -> Hint:
    """Name the mistake in a position if there is one, or else the easiest next step.

    With `again`, the hint for an Evolomino with no dots always goes on to a square.
    `lang` is the language of each `text`, such as "de". The default is English.
    """
    genre_of(puzzle)  # It refuses what is no puzzle.
    limit = limit_for(timeout)
    filled = puzzle.clues() if position is None else position_in(puzzle, position)
    with speaking(lang):
        found = hint_for(puzzle, filled, limit, again=again)
    steps, why = tuple(one.step for one in found.steps), found.why.step.parts if found.why else ()
    return Hint(found.kind, found.text, steps, found.cells, why)


def explain(puzzle: Puzzle, *, timeout: float | None = 60, lang: str | None = None) -> Explanation:
    """Walk through the solution. Every step holds in every answer that the puzzle has.

    `lang` is the language of each `text`, as for `hint`.
    """
    write_rows = genre_of(puzzle).formats.write_rows
    with speaking(lang):
        solution = solution_of(puzzle, limit_for(timeout))
        steps = tuple(one.step for one in solution.illustrated())
    answers = solution.verdict.answers
    return Explanation(
        steps,
        solution.grade,
        solution.verdict.status,
        solution.finished,
        write_rows(puzzle, solution.reached),
        write_rows(puzzle, answers[0]) if answers else None,
        solution.rating,
        solution.crux,
    )


def grade(puzzle: Puzzle, *, timeout: float | None = 60) -> Grade | None:
    """The hardest tier that a puzzle needs. None if it is not unique, or the time ran out."""
    return solution_of(puzzle, limit_for(timeout)).grade
