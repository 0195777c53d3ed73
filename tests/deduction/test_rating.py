"""The rating and the crux, on traces that are made up for the purpose."""

import pytest

from omino.core.grade import Grade
from omino.deduction.deduction import Deduction
from omino.deduction.rating import crux_of, rating_of
from omino.deduction.reason import Claim
from omino.deduction.technique import Found, Technique
from omino.deduction.trace import Trace
from omino.generator.spread import unevenness


def step(place, tier="easy", claims=1, after=None, name="any"):
    """It fills the cell at a place, judging by the one at `after`."""
    because = 0 if after is None else 1 << after
    deduction = Deduction(because, (Claim(),) * claims, ((1 << place, 1),))
    return Found(Technique(name, Grade.EASY, None, None), Grade(tier), 1 << place, deduction)


def trace(steps):
    return Trace(tuple(steps), finished=True, in_time=True)


def test_a_narrow_solve_rates_above_one_with_many_steps_open():
    wide = trace(step(place) for place in range(60))
    narrow = trace(step(place, after=place - 1) for place in range(1, 61))
    assert 1 <= rating_of(wide) < rating_of(narrow) < 2


def test_dearer_steps_rate_higher_but_never_reach_the_next_grade():
    def rating(claims, count):
        steps = (step(place, "hard", claims, after=place - 1) for place in range(1, count))
        return rating_of(trace(steps))

    assert 3 <= rating(2, 5) < rating(8, 5) < rating(8, 5000) == 3.9


@pytest.mark.parametrize("tier", ["easy", "medium", "hard", "expert"])
def test_each_grade_uses_all_its_tenths(tier):
    steps = [step(place, tier, after=place - 1) for place in range(1, 120)]
    tenths = [round(10 * rating_of(trace(steps[:count]))) % 10 for count in range(1, 120)]
    assert tenths == sorted(tenths) and set(tenths) == set(range(10))


def test_a_step_too_long_for_the_generator_counts_as_expert():
    assert int(rating_of(trace([step(0, "beyond", claims=40)]))) == 4


def test_the_crux_is_the_hardest_step_that_had_no_alternative():
    steps = [step(0, "hard", 6), step(1, "hard", 6), step(2, "medium", 5, after=1)]
    steps.append(step(3, "hard", 4, after=2))
    assert crux_of(trace(steps)) is steps[1]
    assert crux_of(trace([])) is None


def test_hard_steps_are_better_spread_than_bunched_and_bunched_than_late():
    def with_hard_steps_at(*places):
        return trace(step(place, "hard" if place in places else "easy") for place in range(60))

    spread, bunched, late = (
        unevenness(with_hard_steps_at(*places)) for places in ((3, 25, 45), (3, 4, 5), (57,))
    )
    assert 0 == spread < bunched < late


def test_an_easy_solve_is_better_with_more_than_one_technique():
    varied = trace(step(place, name=str(place % 2)) for place in range(40))
    assert 0 == unevenness(varied) < unevenness(trace(step(place) for place in range(40)))
