"""The last resort: a what-if that has what-ifs among its stages."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from omino.core.bitboard import Cells, each
from omino.core.grade import Grade
from omino.deduction.deduction import BUDGETS, Deduction
from omino.deduction.replay import found_again, sliced
from omino.deduction.scheduler import Scheduler
from omino.deduction.technique import Found, Quiet
from omino.deduction.what_if import refuted

# For each round: the most suppositions that one step may hold, and how many first guesses to try.
Rounds = tuple[tuple[int, int], ...]


class Fork(NamedTuple):
    """A choice to split on: the cell holds the value, or it does not.

    `choices` counts the ways to go on that this is one of, such as the exits of a group.
    """

    cell: Cells
    value: int
    choices: int

    def sides(self) -> tuple[Deduction, Deduction]:
        entry = ((self.cell, self.value),)
        return Deduction(self.cell, (), sets=entry), Deduction(self.cell, (), rules_out=entry)


class _Stage(NamedTuple):
    """A plain step, or the refutation of a guess by further stages."""

    deduction: Deduction
    found: Found | None = None
    sides: tuple[Deduction, ...] = ()
    stages: tuple["_Stage", ...] = ()


class _TooManyCasesError(Exception):
    pass


def nested_what_if(
    scheduler: Scheduler,
    _budget: float,
    cell: Cells,
    *,
    top: Grade,
    forks: Callable[[Any], Iterable[Fork]],
    rounds: Rounds,
) -> Deduction | Quiet:
    """Refute a guess anywhere on the board. Its plain stages are steps up to a tier."""
    # A what-if holds in every answer that fits its position, so it is as good a stage as any other.
    search = _Search(top, forks)
    for most_cases, most_guesses in rounds:
        tried: set[tuple[Fork, bool]] = set()
        for _ in range(most_guesses):
            guesses = (
                ((fork, bool(guess.sets)), guess, opposite)
                for fork in search.ranked(scheduler)
                for guess, opposite in (fork.sides()[::-1], fork.sides())
                if fork.choices and scheduler.may_refute(guess)
            )
            if not (fresh := next((one for one in guesses if one[0] not in tried), None)):
                break
            tried.add(fresh[0])
            if found := search.refutation(scheduler, *fresh[1:], most_cases):
                return found
    return Quiet(cell, scheduler.board.bits.all)


class _Search:
    def __init__(self, top: Grade, forks: Callable[[Any], Iterable[Fork]]) -> None:
        self._top = top
        self._forks = forks
        self._trouble: Counter[Cells] = Counter()
        """How often each cell has had a part in a broken rule."""
        self._cases_left = 0

    def ranked(self, scheduler: Scheduler) -> list[Fork]:
        """Forks with few choices come first, and those where rules have often broken."""
        trouble = self._trouble
        forks = self._forks(scheduler.board)
        return sorted(forks, key=lambda fork: fork.choices**2 / (1 + trouble[fork.cell]))

    def refutation(
        self, scheduler: Scheduler, guess: Deduction, opposite: Deduction, most_cases: int
    ) -> Deduction | None:
        self._cases_left = most_cases
        with suppress(_TooManyCasesError):
            whole = self._case(scheduler, guess, opposite, ())
            # Each pass keeps only the stages that are needed, and finds those again.
            with suppress(_TooManyCasesError):
                for _ in range(2):
                    self._cases_left = 2 * most_cases
                    whole = self._case(scheduler, guess, opposite, _needed(whole.stages))
            return whole.deduction
        return None

    def _case(
        self, scheduler: Scheduler, guess: Deduction, opposite: Deduction, plan: Iterable[_Stage]
    ) -> _Stage:
        """Refute a guess: by the stages of a plan, and by a search if they are not enough."""
        if (cases_left := self._cases_left - 1) < 0:
            raise _TooManyCasesError
        self._cases_left = cases_left
        supposed = scheduler.supposing(guess)
        stages = []
        for stage in self._stages(supposed, plan):
            stages.append(stage)
            if stage.deduction.broken:
                break
            supposed.apply(stage.deduction)
        self._trouble.update(each(stages[-1].deduction.because & scheduler.board.open))
        told = tuple(stage.deduction for stage in stages)
        step = refuted(scheduler.board, guess, told, opposite)
        return _Stage(step, None, (guess, opposite), tuple(stages))

    def _stages(self, supposed: Scheduler, plan: Iterable[_Stage]) -> Iterator[_Stage]:
        board = supposed.board
        for stage in plan:
            if not (found := stage.found):
                guess, opposite = stage.sides
                ((cell, value),) = guess.sets or guess.rules_out
                if cell & board.open & ~board.ruled_out(value):
                    yield self._case(supposed, guess, opposite, _needed(stage.stages))
            elif again := found_again(supposed, found, BUDGETS[found.tier]):
                yield _Stage(again.deduction, again)
        while True:
            if found := supposed.next_deduction(self._top, depth=0):
                yield _Stage(found.deduction, found)
            elif (forks := self.ranked(supposed)) and forks[0].choices:
                yield self._case(supposed, *forks[0].sides(), ())
            elif found := supposed.next_deduction(Grade.BEYOND, depth=0):
                # Some group or cell has no choice left, so a rule is broken. Only a step past the
                # usual tier can say why.
                yield _Stage(found.deduction, found)
            else:
                raise _TooManyCasesError


def _needed(stages: tuple[_Stage, ...]) -> list[_Stage]:
    """The stages that the last one rests on. What an inner what-if rests on is found likewise."""
    return sliced(stages, lambda stage: stage.deduction, _plain_steps)


def _plain_steps(stage: _Stage) -> list[Deduction]:
    if stage.found:
        return [stage.deduction]
    return [step for inner in _needed(stage.stages) for step in _plain_steps(inner)]
