"""How hard a solve is: what each step costs, and how few others were open at the time."""

import math
from collections.abc import Sequence

from omino.core.grade import TIERS, Grade
from omino.deduction.technique import Found
from omino.deduction.trace import Trace, tier_of

# Steps that could be made at the same time lie close together in a trace, so only this many are
# searched for alternatives to a step.
_LOOK_AHEAD = 12

# A step counts this many times as much as one of the tier below, so the hardest steps decide most.
_WEIGHT_PER_TIER = 3

# For each grade: the effort that is half-way through it, and how steeply the rating rises there.
# These spread the puzzles of the usual sizes over the whole grade. The efforts of easier puzzles
# lie closer together, so their ratings rise more steeply.
_SCALES = {
    Grade.EASY: (23, 4),
    Grade.MEDIUM: (58, 4),
    Grade.HARD: (230, 2.5),
    Grade.EXPERT: (900, 2.5),
}


def efforts(deductions: Sequence[Found]) -> list[float]:
    """For each step, its cost shared among the steps that a solver could have found instead."""
    return [
        step.deduction.cost
        * _WEIGHT_PER_TIER ** TIERS.index(tier_of(step))
        / _open_steps(deductions, place)
        for place, step in enumerate(deductions)
    ]


def rating_of(trace: Trace) -> float:
    """The grade of a finished trace, from 1 to 4, and tenths that grow with its whole effort."""
    middle, steepness = _SCALES[trace.grade]
    odds = (sum(efforts(trace.deductions)) / middle) ** steepness
    tenths = min(math.floor(10 * odds / (odds + 1)), 9)
    return (10 * (1 + TIERS.index(trace.grade)) + tenths) / 10


def crux_of(trace: Trace) -> Found | None:
    """The step of the hardest tier that takes the most effort. Of equals, it is the first."""
    scored = zip(trace.deductions, efforts(trace.deductions), strict=True)
    hardest = max(scored, key=lambda one: (TIERS.index(tier_of(one[0])), one[1]), default=None)
    return hardest[0] if hardest else None


def _open_steps(deductions: Sequence[Found], place: int) -> int:
    """How many steps a solver could have found here.

    That is this step, and those soon after it that are no harder and rest on none of the steps
    between.
    """
    ahead = deductions[place : place + _LOOK_AHEAD]
    tier = TIERS.index(tier_of(ahead[0]))
    return sum(
        TIERS.index(tier_of(step)) <= tier and not any(map(step.leans_on, ahead[:distance]))
        for distance, step in enumerate(ahead)
    )
