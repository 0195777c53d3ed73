"""The Fillomino proof, against brute force, known cases and real puzzles."""

import random
from collections import Counter
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import islice

import pytest

from omino.core.grid import Cell, Grid
from omino.core.limit import Limit
from omino.formats.link import read_link
from omino.genres.fillomino.genre import FillominoGenre
from omino.genres.fillomino.model import FillominoModel
from omino.genres.fillomino.model.thresholds import FillominoThresholds
from omino.genres.fillomino.puzzle import Fillomino
from omino.prover.proof import Status, answers, count, prove
from tests.support import brute_fillomino as brute
from tests.support.corpus import records

GENRE = FillominoGenre()


class HeavyModel(FillominoModel):
    """Starts the heavy search at once. Small grids would never stall."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self._try_harder()
        self._try_harder()


HEAVY = replace(GENRE.prover(), model=HeavyModel)


def ample():
    """Far more than any test needs, so that a search that never ends fails and does not hang."""
    return Limit(steps=2_000_000)


def as_sorted(fillings):
    return sorted([number for _, number in sorted(filling.items())] for filling in fillings)


def small_puzzles(seed, wanted):
    """Random puzzles with all their answers. Those with very many would only take time."""
    rng = random.Random(seed)
    while wanted:
        puzzle = brute.random_puzzle(rng)
        expected = list(islice(brute.answers(puzzle), 61))
        if len(expected) <= 60:
            wanted -= 1
            yield puzzle, expected


def test_answers_are_those_of_brute_force():
    mix = Counter()
    for puzzle, expected in small_puzzles("answers", 2000):
        assert as_sorted(answers(GENRE.prover(), puzzle, ample())) == as_sorted(expected), puzzle
        mix[min(len(expected), 2)] += 1
        mix["borders"] += bool(puzzle.borders and expected)
        mix["at most three"] += bool(puzzle.variants and expected)
        mix["hidden"] += bool(puzzle.hidden)
        mix["oversized"] += any(number > puzzle.grid.area for _, number in puzzle.numbers)
    assert min(mix[0], mix[1], mix[2]) > 300
    assert min(mix["borders"], mix["at most three"], mix["hidden"], mix["oversized"]) > 50


def test_counting_a_region_loses_no_answer():
    # Count a region the first time it is wrong. Small grids would seldom get that far.
    at_once = FillominoThresholds(faults_allowed=1, clauses_per_fault=10**9)
    prover = replace(GENRE.prover(), model=partial(FillominoModel, thresholds=at_once))
    for puzzle, expected in small_puzzles("counting", 600):
        assert as_sorted(answers(prover, puzzle, ample())) == as_sorted(expected), puzzle


def test_the_heavy_search_alone_finds_the_answers_of_brute_force():
    for puzzle, expected in small_puzzles("heavy", 1500):
        assert as_sorted(answers(HEAVY, puzzle, ample())) == as_sorted(expected), puzzle


def crowded_puzzle(rng):
    """A few large numbers that leave little room over. Most are given in two cells."""
    grid = Grid(rng.randint(4, 5), rng.randint(4, 5))
    numbers = [rng.randint(4, 10)]
    while (left := grid.area - sum(numbers)) > 5:
        numbers.append(rng.randint(4, min(left, 10)))
    numbers += [number for number in numbers for _ in "ab" if rng.random() < 0.5]
    return Fillomino(grid, tuple(zip(rng.sample(grid.cells(), len(numbers)), numbers, strict=True)))


def test_both_searches_agree_on_large_regions_alone_and_in_turns():
    """Brute force is too slow here, so the light search, which it has checked, is the judge."""
    light, in_turns = (
        replace(GENRE.prover(), model=partial(FillominoModel, thresholds=thresholds))
        for thresholds in (
            FillominoThresholds(patience=10**9),
            FillominoThresholds(patience=2, clauses_per_step=10**9),
        )
    )
    rng, mix = random.Random("crowded"), Counter()
    for puzzle in (crowded_puzzle(rng) for _ in range(120)):
        expected = as_sorted(islice(answers(light, puzzle, ample()), 41))
        if len(expected) <= 40:
            mix[bool(expected)] += 1
            for prover in (HEAVY, in_turns):
                assert as_sorted(answers(prover, puzzle, ample())) == expected, puzzle
    assert min(mix[True], mix[False]) >= 20


def test_two_regions_that_would_have_to_cross_leave_no_answer():
    puzzle = read_link("fillomino/7/7/-18k-19zu-19k-18")
    assert prove(GENRE.prover(), puzzle, Limit(steps=20_000)).status is Status.NONE


def test_a_position_narrows_the_answers():
    rng = random.Random("positions")
    for puzzle, _ in small_puzzles("positions", 200):
        position = {rng.choice(puzzle.grid.cells()): rng.randint(1, 5), **puzzle.clues()}
        found = answers(GENRE.prover(), puzzle, ample(), position)
        assert as_sorted(found) == as_sorted(brute.answers(puzzle, position)), puzzle


def test_require_difference_finds_the_cells_that_answers_disagree_on():
    for puzzle, expected in small_puzzles("differences", 500):
        if not expected:
            continue
        first = expected[0]
        same = set(first)
        with closing(FillominoModel(puzzle, puzzle.clues(), ample())) as model:
            model.require_difference(first, same)
            while (other := model.answer()) is not None:
                assert other in expected
                assert any(other[cell] != first[cell] for cell in same)
                same = {cell for cell in same if other[cell] == first[cell]}
                model.require_difference(first, same)
        assert same == {c for c in first if all(a[c] == first[c] for a in expected)}, puzzle


def test_require_difference_keeps_exactly_the_answers_that_differ():
    rng = random.Random("one difference")
    for puzzle, expected in small_puzzles("one difference", 300):
        other = brute.random_answer(rng, puzzle.grid)
        cells = rng.sample(puzzle.grid.cells(), min(2, puzzle.grid.area))
        found = []
        with closing(FillominoModel(puzzle, puzzle.clues(), ample())) as model:
            model.forbid(other)
            model.require_difference(other, cells)
            while (answer := model.answer()) is not None:
                found.append(answer)
                model.forbid(answer)
        differing = [a for a in expected if any(a[cell] != other[cell] for cell in cells)]
        assert as_sorted(found) == as_sorted(differing), puzzle


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        ("fillomino/7/1/1l", 9),
        ("fillomino/1/1/", 1),
        ("fillomino/2/1/", 1),
        ("fillomino/3/1/", 3),
        ("fillomino/2/2/", 5),
        ("fillomino/3/3/", 445),
        ("fillomino/4/4/j123j1j", 2),
        ("fillomino/2/1/11", 0),
        ("fillomino/2/2/9i", 0),
        ("fillomino/4/1/.g2g", 1),
        ("fillomino/3/2/1ki4", 1),
    ],
)
def test_known_counts(link, expected):
    assert count(GENRE.prover(), read_link(link), ample(), 1000) == (expected, True)


def test_a_region_with_no_clue_may_be_larger_than_every_clue():
    found = as_sorted(answers(GENRE.prover(), read_link("fillomino/7/1/1l"), ample()))
    assert [1, 6, 6, 6, 6, 6, 6] in found


@pytest.mark.parametrize(
    ("side", "clues", "status"),
    [
        (30, {}, Status.MULTIPLE),
        (30, {(3, 3): 300, (20, 20): 200, (10, 25): 7}, Status.MULTIPLE),
        (10, {(0, 0): 100}, Status.UNIQUE),
        (10, {(0, 0): 99, (5, 5): 1}, Status.UNIQUE),
        (10, {(0, 0): 60, (9, 9): 41}, Status.NONE),
    ],
)
def test_huge_regions(side, clues, status):
    numbers = tuple((Cell(*cell), number) for cell, number in clues.items())
    assert prove(GENRE.prover(), Fillomino(Grid(side, side), numbers), ample()).status is status


def test_a_huge_region_with_many_clues_is_not_narrowed_at_any_cost():
    grid = Grid(20, 20)
    holes = [cell for cell in grid.cells() if cell.row % 3 == cell.col % 3 == 1]
    numbers = {cell: grid.area - len(holes) for cell in grid.cells()[::7]}
    numbers |= dict.fromkeys(holes, 1)
    for cell in holes[::8]:
        del numbers[cell]
    puzzle = Fillomino(grid, tuple(numbers.items()))
    assert prove(GENRE.prover(), puzzle, Limit(steps=10_000)).status is Status.MULTIPLE


def test_real_puzzles_have_their_published_answers():
    real = records("fillomino")
    huge = [record for record in real if max(map(max, record["answer"])) > 40]
    for record in real[::8] + huge:
        verdict = prove(GENRE.prover(), read_link(record["url"]), ample())
        assert verdict.status is Status.UNIQUE, record["id"]
        assert as_sorted(verdict.answers) == [[n for row in record["answer"] for n in row]]
