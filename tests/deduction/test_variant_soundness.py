"""Every step holds in every answer, for each variant and pair of variants, with and without holes."""

import pytest

from omino.core.grade import Grade
from omino.deduction.trace import deductions
from tests.deduction.test_soundness import assert_sound, scheduler_for
from tests.support.variant_puzzles import ALONE_AND_IN_PAIRS, small_puzzles


@pytest.mark.parametrize("names", ALONE_AND_IN_PAIRS, ids=",".join)
def test_brute_force_finds_no_unsound_step(names):
    for puzzle, answers in small_puzzles(names, "steps", each=4 if len(names) == 1 else 1):
        scheduler = scheduler_for(puzzle, puzzle.clues())
        for found in deductions(scheduler, Grade.HARD):
            assert_sound(puzzle, scheduler.board, found.deduction, answers)
