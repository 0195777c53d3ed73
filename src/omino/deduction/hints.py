"""The easiest next move from a position."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from omino.core.bitboard import Cells, each, union
from omino.core.grade import Grade
from omino.core.grid import Cell
from omino.core.limit import Limit
from omino.core.puzzle import Filling, P
from omino.deduction.board import Board
from omino.deduction.deduction import BUDGETS, Deduction, cost_of_stages
from omino.deduction.pages import pages_of_all
from omino.deduction.reasoner import Reasoner
from omino.deduction.replay import found_again, sliced
from omino.deduction.scheduler import Scheduler
from omino.deduction.technique import Found
from omino.deduction.trace import deductions, without_idle_rule_outs

# A route is the run of steps that a hint takes to get past blanks to a real move. It counts as
# short if it costs no more than this with its facts, or if every step is easy.
_SHORT_ROUTE = 7
# No other route is compared with one of so few pages.
_SHORT_ENOUGH = 2
_ROUTES_COMPARED = {Grade.EASY: 8, Grade.MEDIUM: 8, Grade.HARD: 4, Grade.EXPERT: 2, Grade.BEYOND: 1}


def next_move(
    reasoner: Reasoner[P],
    puzzle: P,
    position: Filling,
    answer: Filling | None,
    limit: Limit,
    *,
    again: bool = False,
    one_step: bool = False,
    ruled_out: Collection[tuple[Cell, int]] = (),
) -> list[Found]:
    """A step that fills cells, after the steps that it needs. Empty if the techniques are stuck.

    `answer` fits the position, if one is known. With `again`, the player has had this hint and
    left its blanks unmarked, so it goes on past them however long that takes. With `one_step`, only
    the first of the steps is given. `ruled_out` holds rule-outs that the player knows to be true.
    """
    scheduler = reasoner.scheduler(puzzle, position, limit, answer)
    board, clues = scheduler.board, puzzle.clues()
    if ruled_out:
        scheduler.enter((), [(board.bits.set_of([cell]), value) for cell, value in ruled_out])
    if board.blank_value is not None and (route := _past_blanks(reasoner, scheduler.copy(), again)):
        # Some players never mark blanks, and a hint that gave only blanks would never move them on.
        marks_blanks = any(v == board.blank_value and c not in clues for c, v in position.items())
        is_whole = not one_step and (again or (not marks_blanks and _is_short(route)))
        return route if is_whole else route[:1]
    if obvious := reasoner.obvious(board, board.open):
        return [obvious]
    return _up_to_a_move(scheduler)[: 1 if one_step else None]


def _up_to_a_move(scheduler: Scheduler) -> list[Found]:
    found = []
    for step in deductions(scheduler, by_pages=True):
        found.append(step)
        if step.deduction.sets:
            break
    return without_idle_rule_outs(found)


def _past_blanks(reasoner: Reasoner[P], scheduler: Scheduler, at_any_tier: bool) -> list[Found]:
    """The shortest way to a step that sets more than blanks, or none."""
    start, bits = scheduler.copy(), scheduler.board.bits
    blanks: list[Found] = []
    if obvious := reasoner.obvious(start.board, start.board.open):
        scheduler.apply(obvious.deduction)
    best: list[Found] = []
    for top, compared in _ROUTES_COMPARED.items():
        if top is Grade.BEYOND and not at_any_tier:
            break
        for goal in islice(_goals(scheduler, top, blanks), compared):
            route = _Route(reasoner, start, [*blanks, goal]).shortened()
            best = min(best or route, route, key=lambda one: (pages_of_all(one, bits), _cost(one)))
            if pages_of_all(best, bits) <= _SHORT_ENOUGH:
                return best
        if best and (top is not Grade.EASY or _cost(best) <= _SHORT_ROUTE):
            break
    return best


def _is_short(route: list[Found]) -> bool:
    return _cost(route) <= _SHORT_ROUTE or all(step.tier is Grade.EASY for step in route)


def _goals(scheduler: Scheduler, top: Grade, blanks: list[Found]) -> Iterator[Found]:
    """The steps that set more than blanks. The other steps are made, and added to `blanks`."""
    given = set()
    while (step := scheduler.next_deduction(top)) and not step.deduction.broken:
        if not _draws(scheduler.board, step.deduction):
            blanks.append(step)
            scheduler.apply(step.deduction)
            continue
        scheduler.pass_over(step)
        if (step.technique, step.cell) not in given:
            given.add((step.technique, step.cell))
            yield step


class _Route:
    """Obvious blanks, then steps that set more blanks, then one step that sets something else."""

    def __init__(self, reasoner: Reasoner[P], start: Scheduler, steps: list[Found]) -> None:
        self._obvious = reasoner.obvious
        self._start = start
        self._steps = steps

    def shortened(self) -> list[Found]:
        """The route without the blanks that its last step does not need."""
        board = self._start.board
        steps, cells = sliced(self._steps, lambda step: step.deduction), board.open
        # The longest searches are too slow to make again. Their steps stand as they were found.
        is_slow = any(step.tier is Grade.BEYOND for step in steps)
        if is_slow or not (best := self._replayed(cells, steps)):
            return [*filter(None, [self._obvious(board, cells)]), *steps]
        for step in steps[-2::-1]:
            fewer = [other for other in steps if other is not step]
            if route := self._replayed(cells, fewer):
                best, steps = route, fewer
        if route := self._replayed(0, steps):
            return route
        dotted = union(cells for cells, _ in best[0].deduction.sets)
        far = dotted & ~union(step.deduction.because for step in best[1:])
        for spared in (far, *each(dotted & ~far)):
            if route := self._replayed(cells & ~spared, steps):
                best, cells = route, cells & ~spared
        return best

    def _replayed(self, obvious_cells: Cells, steps: Sequence[Found]) -> list[Found]:
        """The steps as found again on the board that a reader sees, or none if the last fails."""
        scheduler = self._start.copy()
        board, route = scheduler.board, []
        if obvious := self._obvious(board, obvious_cells):
            scheduler.apply(obvious.deduction)
            route.append(obvious)
        for step in steps:
            again = found_again(scheduler, step, BUDGETS[step.tier])
            if again and again.deduction.sets and scheduler.allows(again.deduction, step.tier):
                route.append(again)
                if _draws(board, again.deduction):
                    return route
                scheduler.apply(again.deduction)
        return []


def _draws(board: Board, deduction: Deduction) -> bool:
    return any(value != board.blank_value for _, value in deduction.sets)


def _cost(route: list[Found]) -> float:
    return cost_of_stages([step.deduction for step in route])
