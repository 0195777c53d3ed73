"""The technique of every genre: suppose something, follow a few easier steps, and break a rule."""

from collections.abc import Iterable
from typing import ClassVar

from omino.core.bitboard import Cells, union
from omino.core.grade import Grade
from omino.deduction.board import Board
from omino.deduction.deduction import BUDGETS, Case, Deduction, cost_of_stages
from omino.deduction.reason import Assignment, Claim, Outcome, Supposition
from omino.deduction.replay import found_again, sliced, without_needless
from omino.deduction.scheduler import Scheduler
from omino.deduction.technique import Found, Quiet

# Keeping a supposition in mind, and apart from what is known, is work too.
_COST_OF_SUPPOSING = 3

# Steps that the broken rule does not rest on add nothing to the cost. So the budget alone would not
# end the search, and these limit how many steps are tried.
_TRIES_PER_COST = 3
_MOST_TRIES = 120

# Some steps of a refutation turn out to be needless, so it may run over its budget at first.
_SLACK = 1.5


class Suppose(Claim):
    shares_page = True
    is_heading: ClassVar[bool] = False
    """Whether its sentence is a few words that head its page, such as "Way 1 of 2"."""

    guess: Supposition

    @property
    def cost(self) -> float:
        return _COST_OF_SUPPOSING


class SupposeNot(Suppose):
    pass


class Therefore(Claim):
    shares_page = True

    outcome: Outcome


class ThereforeNot(Therefore):
    pass


def what_if(scheduler: Scheduler, budget: float, cell: Cells, *, top: Grade) -> Deduction | Quiet:
    """Refute a guess at this cell with direct techniques up to a tier."""
    # Each step holds in every answer that fits the guess. If the steps break a rule, there is no
    # such answer, so the opposite of the guess holds in every answer.
    watch = cell
    for guess, opposite in scheduler.board.assumptions(cell):
        if scheduler.may_refute(guess):
            search = Refutation(scheduler, guess, top)
            if stages := search.within(budget - _COST_OF_SUPPOSING - 1):
                return refuted(scheduler.board, guess, stages, opposite)
            watch |= search.watched
    return Quiet(cell, scheduler.board.bits.grow(watch))


class Refutation:
    """The search for a short way from a guess to a broken rule."""

    def __init__(
        self, scheduler: Scheduler, guess: Deduction, top: Grade, tries: int = 0, depth: int = 0
    ) -> None:
        """`depth` is the greatest that the technique of a stage may have."""
        self._scheduler = scheduler
        self._guess = guess
        self._top = top
        self._tries = tries
        self._depth = depth
        self.watched = 0
        """The cells whose change could alter what the search finds."""

    def within(self, budget: float) -> tuple[Deduction, ...]:
        """Stages that end in a broken rule and cost no more than the budget, or none."""
        if not (steps := self._followed(budget * _SLACK)):
            return ()
        steps = without_needless(self._replayed(steps), self._replayed)
        stages = tuple(step.deduction for step in steps)
        return stages if cost_of_stages(stages) <= budget else ()

    def _followed(self, budget: float) -> list[Found]:
        """The steps that lead to a broken rule, or none.

        A step is passed over if it costs more than the budget, with the steps that it rests on.
        """
        supposed = self._scheduler.supposing(self._guess)
        taken: list[tuple[Found, float]] = []
        needed: list[Found] = []
        for _ in range(self._tries or int(min(budget * _TRIES_PER_COST, _MOST_TRIES))):
            step = supposed.next_deduction(self._top, self._depth)
            if step is None:
                break
            supposed.watched |= step.deduction.because
            line = sliced([*taken, (step, step.deduction.cost)], lambda one: one[0].deduction)
            if sum([cost for _, cost in line]) > budget:
                supposed.pass_over(step)
            elif step.deduction.broken:
                needed = [found for found, _ in line]
                break
            else:
                taken.append(line[-1])
                supposed.apply(step.deduction)
        self.watched = supposed.watched
        return needed

    def _replayed(self, steps: list[Found]) -> list[Found]:
        """Those of the steps that are found again after the guess, if they still break a rule."""
        supposed, found = self._scheduler.supposing(self._guess), []
        for step in steps:
            if again := found_again(supposed, step, BUDGETS[self._top]):
                found.append(again)
                if again.deduction.broken:
                    return found
                supposed.apply(again.deduction)
        return []


def refuted(
    board: Board, guess: Deduction, stages: tuple[Deduction, ...], opposite: Deduction
) -> Deduction:
    """The step that a guess and the stages from it to a broken rule make."""
    start = Suppose(*guess.sets) if guess.sets else SupposeNot(*guess.rules_out)
    end = Therefore(*opposite.sets) if opposite.sets else ThereforeNot(*opposite.rules_out)
    return Deduction(
        guess.because | union(stage.because for stage in stages),
        (Case((start,), guess.sets, guess.rules_out, stages), end),
        opposite.sets,
        opposite.rules_out,
        cites_before(board, stages),
    )


def cites_before(board: Board, stages: Iterable[Deduction]) -> tuple[Assignment, ...]:
    """A whole step cites only the rule-outs that were on the board before its guess."""
    return tuple(
        (cells & board.ruled_out(value), value) for one in stages for cells, value in one.cites
    )
