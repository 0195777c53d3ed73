"""Shortening a run of steps: slicing out those that the last one needs, and finding them again.

A step's claims describe the position that it was found in. So once some steps have been dropped,
each that is kept must be found again in the position that a reader will see.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from omino.core.bitboard import Cells
from omino.deduction.deduction import Deduction
from omino.deduction.scheduler import Scheduler
from omino.deduction.technique import Found

S = TypeVar("S")


def sliced(
    steps: Sequence[S],
    deduction_of: Callable[[S], Deduction],
    inner_steps: Callable[[S], Iterable[Deduction]] | None = None,
) -> list[S]:
    """The last step, after the earlier ones that it rests on, directly or through others.

    With `inner_steps`, a step rests only on what those deductions inside it rest on.
    """
    kept: list[S] = []
    because: Cells = 0
    cited: dict[int, Cells] = {}
    for step in reversed(steps):
        deduction = deduction_of(step)
        if kept and not _gives_any(deduction, because, cited):
            continue
        kept.append(step)
        for one in inner_steps(step) if inner_steps else (deduction,):
            because |= one.because
            for cells, value in one.cites:
                cited[value] = cited.get(value, 0) | cells
    return kept[::-1]


def _gives_any(deduction: Deduction, because: Cells, cited: dict[int, Cells]) -> bool:
    """Whether a deduction sets one of these cells, or makes one of these rule-outs."""
    for cells, _ in deduction.sets:
        if cells & because:
            return True
    return (
        any(cells & cited.get(value, 0) for cells, value in deduction.rules_out) if cited else False
    )


def without_needless(
    steps: list[Found], replayed: Callable[[list[Found]], list[Found]]
) -> list[Found]:
    """Drop each step that the last can do without. `replayed` gives none if some fall short."""
    for place in reversed(range(len(steps) - 1)):
        if place < len(steps) - 1:
            steps = replayed(steps[:place] + steps[place + 1 :]) or steps
    return steps


def found_again(scheduler: Scheduler, step: Found, budget: float) -> Found | None:
    """What a step's technique finds at the same cell now, which may cost more than the budget."""
    technique, board = step.technique, scheduler.board
    if technique.where(board) & step.cell:
        found = technique.look(scheduler if technique.looks_ahead else board, budget, step.cell)
        if isinstance(found, Deduction):
            return step._replace(deduction=found)
    return None
