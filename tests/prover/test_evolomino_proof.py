"""The Evolomino model against brute force, known cases and real puzzles."""

import random
from collections import Counter
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import islice

import pytest

from omino.core.grid import Cell, Grid
from omino.core.limit import Limit, LimitReachedError
from omino.formats.link import read_link
from omino.genres.evolomino.genre import EvolominoGenre
from omino.genres.evolomino.model import EvolominoModel
from omino.genres.evolomino.model.thresholds import DEFAULT_THRESHOLDS, EvolominoThresholds
from omino.genres.evolomino.puzzle import Evolomino
from omino.prover.proof import Status, answers, count, prove
from tests.support import brute_evolomino as brute
from tests.support import corpus

GENRE = EvolominoGenre()
MOST = 40


def read(path):
    return read_link(f"https://puzz.link/p?{path}")


def along_row(row, start, length):
    return tuple(Cell(row, col) for col in range(start, start + length))


def squares(answer):
    return sorted(cell for cell, value in answer.items() if value)


def compare_with_brute_force(puzzle, position=None, thresholds=DEFAULT_THRESHOLDS):
    """Return how many answers there are, up to MOST."""
    expected = list(islice(brute.answers(puzzle, position), MOST))
    prover = replace(GENRE.prover(), model=partial(EvolominoModel, thresholds=thresholds))
    found = list(islice(answers(prover, puzzle, Limit(), position), MOST))
    assert len(found) == len(expected) == len({tuple(squares(a)) for a in found}), puzzle
    if len(found) < MOST:
        assert sorted(map(squares, found)) == sorted(map(squares, expected)), puzzle
    return len(found)


def test_answers_agree_with_brute_force():
    mix = Counter(
        min(2, compare_with_brute_force(brute.random_puzzle(random.Random(seed))))
        for seed in range(2000)
    )
    assert min(mix[0], mix[1], mix[2]) >= 150


def test_the_ways_of_large_grids_agree_with_brute_force():
    low = EvolominoThresholds(
        quick_steps=1,
        quick_arrow_cells=5,
        quick_room_cells=8,
        quick_shifts=1,
        probe_reach=1,
        most_eager=0,
    )
    for seed in range(2000, 2400):
        compare_with_brute_force(brute.random_puzzle(random.Random(seed)), thresholds=low)


def test_positions_agree_with_brute_force():
    mix = Counter()
    for seed in range(3000, 3500):
        rng = random.Random(seed)
        puzzle = brute.random_puzzle(rng)
        entries = {cell: rng.randrange(2) for cell in rng.sample(puzzle.grid.cells(), 2)}
        mix[min(2, compare_with_brute_force(puzzle, puzzle.clues() | entries))] += 1
    assert min(mix[0], mix[1], mix[2]) >= 15


def test_required_differences_agree_with_brute_force():
    tried = 0
    for seed in range(4000, 4500):
        rng = random.Random(seed)
        puzzle = brute.random_puzzle(rng)
        allowed = list(islice(brute.answers(puzzle), MOST))
        if not 1 < len(allowed) < MOST:
            continue
        tried += 1
        with closing(EvolominoModel(puzzle, puzzle.clues(), Limit())) as model:
            while allowed:
                # The answer to differ from need not be one that the model gave.
                other = rng.choice(allowed)
                cells = rng.sample(puzzle.grid.cells(), rng.randrange(puzzle.grid.area))
                model.require_difference(other, cells)
                allowed = [a for a in allowed if any(a[cell] != other[cell] for cell in cells)]
                assert model.answer() in (allowed or [None])
    assert tried >= 50


@pytest.mark.parametrize(
    ("path", "rows"),
    [
        ("evolmino/5/5/001o00009f4476000d0m", [".o.oo", ".o..o", "o.oo.", "....o", "o.oo."]),
        ("evolmino/4/1/003001", ["o.oo"]),
    ],
)
def test_known_unique_puzzles(path, rows):
    puzzle = read(path)
    verdict = prove(GENRE.prover(), puzzle, Limit())
    assert verdict.status is Status.UNIQUE
    assert list(GENRE.formats.write_rows(puzzle, verdict.answers[0])) == rows


@pytest.mark.parametrize(
    ("puzzle", "status"),
    [
        (read("evolmino/4/4/619060g33f34"), Status.MULTIPLE),
        (Evolomino(Grid(1, 1)), Status.UNIQUE),
        (Evolomino(Grid(200, 200)), Status.UNIQUE),
        (Evolomino(Grid(3, 3), printed=frozenset([Cell(1, 1)])), Status.NONE),
        (Evolomino(Grid(200, 200), arrows=(along_row(5, 5, 5), along_row(9, 9, 2))), Status.NONE),
        (Evolomino(Grid(200, 200), arrows=(along_row(100, 0, 200),)), Status.MULTIPLE),
    ],
)
def test_statuses(puzzle, status):
    assert prove(GENRE.prover(), puzzle, Limit()).status is status


@pytest.mark.parametrize("length", [5, 20, 70, 190])
def test_a_block_has_no_largest_size(length):
    puzzle = Evolomino(
        Grid(3, length + 1),
        black=frozenset(Cell(row, 1) for row in range(1, length + 1)),
        printed=frozenset([Cell(length - 1, 0)]),
        arrows=(along_row(0, 0, 3),),
    )
    verdict = prove(GENRE.prover(), puzzle, Limit())
    assert verdict.status is Status.UNIQUE
    assert len(squares(verdict.answers[0])) == 2 * length + 1


def test_a_block_reaches_a_far_square_of_an_open_grid():
    puzzle = Evolomino(
        Grid(30, 30), printed=frozenset([Cell(25, 20)]), arrows=(along_row(2, 2, 5),)
    )
    assert prove(GENRE.prover(), puzzle, Limit()).status is Status.MULTIPLE


def test_many_answers_are_counted():
    puzzle = Evolomino(Grid(12, 12), arrows=(along_row(3, 3, 6), along_row(8, 1, 9)))
    assert count(GENRE.prover(), puzzle, Limit(), 1000) == (1000, False)


def crowded():
    arrows = [along_row(row, col, 4) for row in range(0, 200, 3) for col in range(0, 195, 6)]
    return Evolomino(Grid(200, 200), arrows=tuple(arrows))


def test_a_tiny_timeout_gives_unknown():
    assert prove(GENRE.prover(), crowded(), Limit(seconds=0.01)).status is Status.UNKNOWN


def test_a_model_that_was_cut_short_never_says_none():
    puzzle = read("evolmino/4/1/003001")
    limit = Limit(steps=-1)
    model = EvolominoModel(puzzle, puzzle.clues(), limit)
    with pytest.raises(LimitReachedError):
        model.answer()
    limit.steps_left = 1000
    with pytest.raises(LimitReachedError):
        model.answer()


def test_counted_steps_repeat():
    puzzle = Evolomino(Grid(6, 6), arrows=(along_row(2, 0, 6),))
    counts = {count(GENRE.prover(), puzzle, Limit(steps=200), 1000) for _ in range(3)}
    ((found, complete),) = counts
    assert 0 < found < 1000
    assert not complete


def test_real_puzzles():
    for record in corpus.records("evolomino")[::5]:
        puzzle = read_link(record["url"])
        verdict = prove(GENRE.prover(), puzzle, Limit())
        assert record["status"] in (verdict.status, "unknown"), record["id"]
        if record["status"] == "unique":
            assert list(GENRE.formats.write_rows(puzzle, verdict.answers[0])) == record["answer"]
