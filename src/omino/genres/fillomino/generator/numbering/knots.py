"""Knots: pockets where the rough board stalls, but which harder techniques can finish.

A short search by guessing shows that a pocket has one answer. The techniques then say how hard it is.
"""

import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from omino.core.bitboard import Cells
from omino.core.grade import Grade
from omino.deduction.scheduler import Scheduler
from omino.deduction.technique import Technique
from omino.deduction.trace import Trace, trace_of
from omino.genres.fillomino.generator.rough.board import BrokenError, Ground, RoughBoard
from omino.genres.fillomino.generator.rough.guessing import answers
from omino.P import P

# What a solve by the techniques costs, in the search's own units.
_WORK_PER_STEP = 12
_WORK_PER_WHAT_IF = {Grade.HARD: 1_000, Grade.EXPERT: 8_000}


class Knot(NamedTuple):
    pocket: Cells
    filled: RoughBoard
    """A board on which the pocket has its answer."""
    trace: Trace
    """The techniques' steps through it."""
    grade: Grade


class Knots:
    """Finds the knots on the boards of one search. No pocket is solved twice."""

    def __init__(self, techniques: Sequence[Technique[Any]], top: Grade) -> None:
        self._techniques, self._top = techniques, top
        self._known: dict[tuple[object, ...], Knot | bool] = {}
        """For a pocket that is no knot, whether it may have an answer."""

    def at(self, board: RoughBoard, pocket: Cells) -> Knot | None:
        """Raise BrokenError if the pocket has no answer."""
        around = board.surroundings(pocket)
        near = ((number, cells & around) for number, cells in board.holding.items())
        key = (pocket, frozenset(entry for entry in near if entry[1]))
        if (found := self._known.get(key)) is None:
            t = time.process_time()
            found = self._known[key] = self._solved(board, pocket)
            P.log(board, pocket, found, time.process_time() - t)
        if found is False:
            raise BrokenError
        return None if found is True else found

    def _solved(self, board: RoughBoard, pocket: Cells) -> Knot | bool:
        found, is_all = answers(board, pocket, P.guesses)
        if not is_all or not found:
            return not is_all
        scheduler = Scheduler(board.for_techniques(pocket), self._techniques, found[0].holding)
        trace = counted_trace(scheduler, self._top, board.ground)
        return Knot(pocket, found[0], trace, trace.grade) if trace.finished else True


def counted_trace(scheduler: Scheduler, top: Grade, ground: Ground) -> Trace:
    """A solve by the techniques, whose effort counts as the search's."""
    trace = trace_of(scheduler, top)
    tiers = [found.tier for found in trace.deductions if found.technique.looks_ahead]
    tiers += [top] * (not trace.finished)
    ground.work += _WORK_PER_STEP * len(trace.deductions)
    ground.work += sum(_WORK_PER_WHAT_IF.get(tier, 0) for tier in tiers)
    return trace
