"""Why an entry is wrong: it leads to a broken rule, or some steps give its cell another value."""

from collections.abc import Sequence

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
_SEARCHES = ((Grade.EASY, 2), (Grade.MEDIUM, 5), (Grade.MEDIUM, 10), (Grade.HARD, 24))


def why_wrong(scheduler: Scheduler, cell: Cells, value: int) -> list[Found]:
    """Steps whose last keeps the value out of the open cell. None if they would be too long."""
    bits = scheduler.board.bits
    reasons: list[list[Found]] = []
    for top, budget in _SEARCHES:
        if refutation := _refutation(scheduler, cell, value, top, budget):
            if pages_of_all([refutation], bits) <= FEW_PAGES:
                return [refutation]
            reasons.append([refutation])
            break
    reasons.append(_settling(scheduler, cell, value))
    best = min(filter(None, reasons), key=lambda one: pages_of_all(one, bits), default=[])
    # A what-if may take one page more than is counted.
    return best if pages_of_all(best, bits) < MOST_PAGES else []


def _refutation(
    scheduler: Scheduler, cell: Cells, value: int, top: Grade, budget: float
) -> Found | None:
    guess = Deduction(cell, (), sets=((cell, value),))
    # Most of a grid's steps have nothing to do with the entry, and each of them uses up a try.
    tries = 3 * scheduler.board.open.bit_count()
    if not (stages := Refutation(scheduler, guess, top, tries).within(budget)):
        return None
    opposites = (other for one, other in scheduler.board.assumptions(cell) if one == guess)
    opposite = next(opposites, Deduction(cell, (), rules_out=guess.sets))
    what_if = next(turn for turn in scheduler.turns if turn.technique.looks_ahead)
    step = refuted(scheduler.board, guess, stages, opposite)
    return Found(what_if.technique, what_if.tier, cell, step)


def _settling(start: Scheduler, cell: Cells, value: int) -> list[Found]:
    """The steps of the solution that it takes to fill the cell or to rule the value out."""

    def settles(deduction: Deduction) -> bool:
        return any(cells & cell for cells, _ in deduction.sets) or any(
            cells & cell and struck == value for cells, struck in deduction.rules_out
        )

    def replayed(steps: Sequence[Found]) -> list[Found]:
        scheduler, found = start.copy(), []
        for step in steps:
            if again := found_again(scheduler, step, BUDGETS[step.tier]):
                found.append(again)
                if settles(again.deduction):
                    return found
                scheduler.apply(again.deduction)
        return []

    steps = []
    for step in deductions(start.copy(), Grade.EXPERT):
        steps.append(step)
        if settles(step.deduction):
            needed = replayed(sliced(steps, lambda one: one.deduction))
            return without_needless(needed, replayed)
    return []
