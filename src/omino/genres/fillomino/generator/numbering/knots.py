"""Knots: pockets where the rough board stalls, but which harder techniques can finish.

A short search by guessing shows that a pocket has one answer. The techniques then grade it.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from omino.core.bitboard import Cells
from omino.core.grade import Grade
from omino.deduction.scheduler import Scheduler
from omino.deduction.technique import Technique
from omino.deduction.trace import Trace, trace_of
from omino.generator.thinning.trial_scheduler import TrialScheduler
from omino.genres.fillomino.generator.rough.board import BrokenError, Ground, RoughBoard
from omino.genres.fillomino.generator.rough.guessing import answers

_USUAL_GUESSES = 12
_MOST_GUESSES = {Grade.EXPERT: 22}
# By the grade that is aimed for, and the knot's own.
_WORTH_PER_CELL: dict[tuple[Grade | None, Grade], int] = {
    (Grade.MEDIUM, Grade.MEDIUM): 8,
    (Grade.HARD, Grade.HARD): 8,
    (Grade.EXPERT, Grade.HARD): 10,
    (Grade.EXPERT, Grade.EXPERT): 30,
}
# What a solve by the techniques costs, in the search's own units.
_WORK_PER_STEP = 12
_WORK_PER_WHAT_IF = {Grade.HARD: 1_000, Grade.EXPERT: 8_000}


class Knot(NamedTuple):
    pocket: Cells
    filled: RoughBoard
    """A board on which the pocket has its answer."""
    trace: Trace
    """The techniques' steps through it."""
    worth: int
    """How much it is wanted, in the units of a setting's score."""


class Knots:
    """Finds the knots on the boards of one search. No pocket is solved twice."""

    def __init__(self, techniques: Sequence[Technique[Any]], top: Grade, aim: Grade | None) -> None:
        """Steps up to `top` must finish a knot. One is worth having if it leads to the `aim`."""
        self._techniques, self._top, self._aim = techniques, top, aim
        self._known: dict[tuple[object, ...], Knot | bool] = {}
        """For a pocket that is no knot, whether it may have an answer."""

    def at(self, board: RoughBoard, pocket: Cells) -> Knot | None:
        """Raise BrokenError if the pocket has no answer."""
        around = board.surroundings(pocket)
        near = ((number, cells & around) for number, cells in board.holding.items())
        key = (pocket, frozenset(entry for entry in near if entry[1]))
        if (found := self._known.get(key)) is None:
            found = self._known[key] = self._solved(board, pocket)
        if found is False:
            raise BrokenError
        return None if found is True else found

    def _solved(self, board: RoughBoard, pocket: Cells) -> Knot | bool:
        found, is_all = answers(board, pocket, _MOST_GUESSES.get(self._top, _USUAL_GUESSES))
        if not is_all or not found:
            return not is_all
        position, answer = board.for_techniques(pocket), found[0].holding
        if position.open == pocket:
            scheduler = Scheduler(position, self._techniques, answer)
        else:
            scheduler = TrialScheduler(position, self._techniques, answer, board.pocket_of(pocket))
        trace = counted_trace(scheduler, self._top, board.ground, pocket)
        worth = _WORTH_PER_CELL.get((self._aim, trace.grade), 0) * pocket.bit_count()
        return Knot(pocket, found[0], trace, worth) if trace.finished else True


def counted_trace(scheduler: Scheduler, top: Grade, ground: Ground, goal: Cells = -1) -> Trace:
    """A solve of some cells by the techniques, whose effort counts as the search's."""
    trace = replace(trace_of(scheduler, top), finished=not scheduler.board.open & goal)
    tiers = [found.tier for found in trace.deductions if found.technique.looks_ahead]
    tiers += [top] * (not trace.finished)
    ground.work += _WORK_PER_STEP * len(trace.deductions)
    ground.work += sum(_WORK_PER_WHAT_IF.get(tier, 0) for tier in tiers)
    return trace
