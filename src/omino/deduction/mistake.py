"""Why an entry is wrong: it leads to a broken rule, or some steps give its cell another value."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from omino.core.bitboard import Cells
from omino.core.grade import Grade
from omino.deduction.deduction import BUDGETS, Deduction
from omino.deduction.pages import FEW_PAGES, MOST_PAGES, pages_of_all
from omino.deduction.replay import found_again, sliced, without_needless
from omino.deduction.scheduler import Scheduler
from omino.deduction.technique import Found
from omino.deduction.trace import deductions
from omino.deduction.what_if import Refutation, refuted

# The hardest tier of the stages and their budget, for each search for a broken rule in turn.
_QUICK_SEARCHES = ((Grade.EASY, 2), (Grade.MEDIUM, 5), (Grade.MEDIUM, 10))
_LONG_SEARCHES = ((Grade.HARD, 24), (Grade.HARD, 40))
# The same, for a search whose stages may be what-ifs too.
_NESTED_SEARCH = (Grade.EXPERT, 60)
# These keep the search short on a large grid.
_MOST_FOLLOWED = 300
_MOST_SHORTENED = 2 * MOST_PAGES


def why_wrong(scheduler: Scheduler, cell: Cells, value: int) -> list[Found]:
    """The steps with the fewest pages found whose last keeps the value out of the open cell."""
    pages = partial(pages_of_all, bits=scheduler.board.bits)
    best: list[Found] = []
    for steps, enough in _Mistake(scheduler, cell, value).reasons():
        best = min(best or steps, steps or best, key=pages)
        if best and pages(best) <= enough:
            break
    return best


class _Mistake:
    def __init__(self, start: Scheduler, cell: Cells, value: int) -> None:
        self._start, self._cell, self._value = start, cell, value

    def reasons(self) -> Iterator[tuple[list[Found], int]]:
        """What each search finds, with the number of pages that makes further searches needless."""
        for search in _QUICK_SEARCHES:
            yield self._refutation(self._start, *search), FEW_PAGES
        settling = self._settling()
        yield settling, 2 * FEW_PAGES
        for search in _LONG_SEARCHES:
            yield self._refutation(self._start, *search), MOST_PAGES // 2
        # Once the first of the settling steps are made, the entry may break a rule soon.
        for count in range(2, len(settling)):
            if steps := self._replayed(settling[:count], then_refute=True):
                yield without_needless(steps, self._refuted_again), MOST_PAGES - 1
        # Two suppositions at once are harder to follow, so they are only for want of a reason.
        yield [], MOST_PAGES - 1
        yield self._refutation(self._start, *_NESTED_SEARCH, depth=2), MOST_PAGES - 1

    def _refutation(
        self, scheduler: Scheduler, top: Grade, budget: float, depth: int = 0
    ) -> list[Found]:
        """One what-if that supposes the entry, or none."""
        board, cell = scheduler.board, self._cell
        guess = Deduction(cell, (), sets=((cell, self._value),))
        # Most of a grid's steps have nothing to do with the entry, and each of them uses up a try.
        tries = min(3 * board.open.bit_count(), _MOST_FOLLOWED)
        if not (stages := Refutation(scheduler, guess, top, tries, depth).within(budget)):
            return []
        opposites = (other for one, other in board.assumptions(cell) if one == guess)
        opposite = next(opposites, Deduction(cell, (), rules_out=guess.sets))
        what_if = next(turn for turn in scheduler.turns if turn.technique.looks_ahead)
        step = refuted(board, guess, stages, opposite)
        return [Found(what_if.technique, what_if.tier, cell, step)]

    def _settling(self) -> list[Found]:
        """The steps of the solution that it takes to fill the cell or to rule the value out."""
        steps = []
        solution = deductions(self._start.copy(), Grade.EXPERT, by_pages=True)
        for step in islice(solution, _MOST_FOLLOWED):
            steps.append(step)
            if self._is_settled_by(step.deduction):
                needed = sliced(steps, lambda one: one.deduction)
                if len(needed) <= _MOST_SHORTENED:
                    return without_needless(self._replayed(needed), self._replayed)
                break
        return []

    def _replayed(self, steps: list[Found], *, then_refute: bool = False) -> list[Found]:
        """The steps as they are found again, if they or a short what-if after them are enough."""
        scheduler, found = self._start.copy(), []
        for step in steps:
            if again := found_again(scheduler, step, BUDGETS[step.tier]):
                found.append(again)
                if self._is_settled_by(again.deduction):
                    return found
                scheduler.apply(again.deduction)
        last = self._refutation(scheduler, *_QUICK_SEARCHES[-1]) if then_refute else []
        return [*found, *last] if last else []

    def _refuted_again(self, steps: list[Found]) -> list[Found]:
        return self._replayed(steps[:-1], then_refute=True)

    def _is_settled_by(self, deduction: Deduction) -> bool:
        return any(cells & self._cell for cells, _ in deduction.sets) or any(
            cells & self._cell and value == self._value for cells, value in deduction.rules_out
        )
