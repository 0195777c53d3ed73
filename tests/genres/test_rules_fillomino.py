import random
from itertools import islice

import pytest

import omino
from omino.genres.fillomino import rules
from tests.support import brute_fillomino


def wrong(link, *rows):
    found = omino.check(omino.parse(link), rows).violations
    return [(v.rule, [tuple(cell) for cell in v.cells]) for v in found if not v.unfinished]


def test_three_twos_in_a_row_are_marked():
    assert wrong("fillomino/4/1/", [2, 2, 2, 0]) == [("region too large", [(0, 0), (0, 1), (0, 2)])]


@pytest.mark.parametrize(
    ("link", "rows", "rule"),
    [
        ("fillomino/4/1/.g2g", [[2, 2, 2, 2]], "region too large"),
        ("fillomino/4/1/", [[3, 0, 1, 0]], "region too small"),
        ("fillomino/2/2/", [[9, 0], [0, 0]], "region too small"),
        ("fillomino/4/1/", [[2, 0, 2, 0]], "region too small"),
        ("fillomino/3/1/", [[1, 0, 1]], "no number fits"),
        ("fillomino/4/1/", [[2, 2, 0, 1]], "no number fits"),
        ("fillomino/2/1/hg", [[2, 2]], "crossed border"),
        ("fillomino/2/1/hg", [[2, 0]], "region too small"),
        ("fillomino/t/4/1/", [[4, 4, 4, 4]], "larger than three"),
        ("fillomino/4/1/3h1", [[1, 3, 3, 3]], "changed clue"),
    ],
)
def test_hopeless_positions_are_wrong(link, rows, rule):
    assert wrong(link, *rows)[0][0] == rule


def test_a_partly_filled_grid_is_only_unfinished():
    result = omino.check(omino.parse("fillomino/4/1/3h1"), [[0, 3, 0, 0]])
    assert not result.solved
    assert [(v.rule, v.unfinished) for v in result.violations] == [
        ("unfinished region", True),
        ("open cells", True),
    ]


def test_equal_regions_may_meet_at_a_corner():
    assert omino.check(omino.parse("fillomino/3/3/"), [[1, 7, 7], [7, 1, 7], [7, 7, 7]]).solved


def test_no_part_of_an_answer_is_called_wrong():
    rng = random.Random(7)
    tried = 0
    for _ in range(400):
        puzzle = brute_fillomino.random_puzzle(rng)
        for answer in islice(brute_fillomino.answers(puzzle), 4):
            assert rules.broken_rules(puzzle, answer) == []
            for share in (0.3, 0.6, 0.8):
                part = {cell: value for cell, value in answer.items() if rng.random() < share}
                found = rules.broken_rules(puzzle, puzzle.clues() | part)
                assert all(v.unfinished for v in found), (puzzle, part)
                tried += 1
    assert tried > 1000


def test_a_full_grid_is_solved_only_if_brute_force_finds_it():
    rng = random.Random(8)
    for _ in range(300):
        puzzle = brute_fillomino.random_puzzle(rng)
        answer = brute_fillomino.random_answer(rng, puzzle.grid)
        if rng.random() < 0.5:
            answer[rng.choice(puzzle.grid.cells())] = rng.randint(1, 4)
        found = rules.broken_rules(puzzle, answer)
        assert (not found) == any(brute_fillomino.answers(puzzle, answer)), (puzzle, answer)
        assert not any(v.unfinished for v in found)
