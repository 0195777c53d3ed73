"""Whether a puzzle's difficulty is spread through its solve, or sits in one place."""

from collections import Counter
from itertools import combinations

from omino.core.bitboard import BitGrid
from omino.core.grade import Grade
from omino.deduction.trace import Trace

# The solve is cut into stretches of this share of the blanks. A hard step in what is left after
# the third comes too late to count.
_STRETCH = 0.3
_STRETCHES = 3
_STRETCHES_WANTED = 2
_STEPS_WANTED = {Grade.MEDIUM: 3, Grade.HARD: 3, Grade.EXPERT: 2}
# A small grid has room for fewer steps and fewer stretches.
_BLANKS_PER_STEP = 8
_BLANKS_PER_STRETCH = 10
# An easy puzzle is a chore if one technique fills more than this share of its blanks.
_MOST_BY_ONE_TECHNIQUE = 0.75

# A smaller grid is all one corner.
_AREA_WITH_CORNERS = 36

_CLUES_PER_STRETCH = 3
_CLUES_PER_SHARE = 30


def unevenness(trace: Trace, settled: int = 0) -> float:
    """How unevenly a solve's hardest steps are spread, as a number of clues that is as bad.

    The trace may leave out the easier steps at its start, which `settled` so many blanks.
    """
    filled_by: Counter[str] = Counter()
    filled_before = []
    for found in trace.deductions:
        if found.tier is trace.grade:
            filled_before.append(settled + filled_by.total())
        filled_by[found.technique.id] += sum(c.bit_count() for c, _ in found.deduction.sets)
    if not (blanks := settled + filled_by.total()):
        return 0
    if trace.grade is Grade.EASY:
        return _CLUES_PER_SHARE * max(
            0, max(filled_by.values(), default=0) / blanks - _MOST_BY_ONE_TECHNIQUE
        )
    stretches = [int(filled / blanks / _STRETCH) for filled in filled_before]
    in_time = [stretch for stretch in stretches if stretch < _STRETCHES]
    steps_wanted = min(_STEPS_WANTED[trace.grade], blanks // _BLANKS_PER_STEP)
    stretches_wanted = min(_STRETCHES_WANTED, blanks // _BLANKS_PER_STRETCH)
    return max(0, steps_wanted - len(in_time)) + _CLUES_PER_STRETCH * max(
        0, stretches_wanted - len(set(in_time))
    )


def is_one_corner(trace: Trace, bits: BitGrid) -> bool:
    """Whether a `hard` or `expert` puzzle has all its steps above `medium` close together."""
    grid = bits.grid
    if trace.grade not in (Grade.HARD, Grade.EXPERT) or grid.area < _AREA_WITH_CORNERS:
        return False
    hard = (one for one in trace.deductions if one.tier not in (Grade.EASY, Grade.MEDIUM))
    places = [bits.first(one.deduction.sets[0][0]) for one in hard if one.deduction.sets]
    apart = (abs(a.row - b.row) + abs(a.col - b.col) for a, b in combinations(places, 2))
    return max(apart, default=0) < (grid.width + grid.height) // 4
