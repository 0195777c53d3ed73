import random
from itertools import islice

import pytest

import omino
from omino.core.grid import Cell, Grid
from omino.genres.evolomino import rules
from omino.genres.evolomino.puzzle import Evolomino
from tests.support import brute_evolomino


def along_top(rows):
    """A puzzle as large as these rows, whose one arrow runs along the top."""
    arrow = tuple(Cell(0, col) for col in range(len(rows[0])))
    return Evolomino(Grid(len(rows[0]), len(rows)), arrows=(arrow,))


def faults(rows):
    found = omino.check(along_top(rows), rows).violations
    return [(violation.rule, violation.unfinished) for violation in found]


@pytest.mark.parametrize(
    ("rows", "rule"),
    [
        (["o.o..", "o.oo."], None),
        (["o.o..", "..o.o"], "block on no arrow"),
        (["o..o.", "oooo."], "blocks touch"),
        (["oo...", "....."], "blocks touch"),
        (["o...o", "oo.oo", "....o"], "turned or flipped"),
        (["o...o", "oo..o", "....o", "....o"], "wrong shape"),
        (["o...o", "....."], "wrong size"),
        (["o...o", "o...."], "wrong size"),
        (["o....", "....."], "too few blocks"),
    ],
)
def test_each_mistake_has_its_own_name(rows, rule):
    assert faults(rows) == ([(rule, False)] if rule else [])


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        (["o???o", "?????"], ("wrong size", True)),
        (["o???o", "????."], ("wrong size", False)),
        (["o????", "?????"], ("too few blocks", True)),
        (["o?...", "?????"], ("too few blocks", False)),
        (["o?o??", "??o.o"], ("block on no arrow", True)),
        (["o?o?.", "??o.o"], ("block on no arrow", False)),
        (["o?????o", "oo???oo", "??????o", "???????"], ("turned or flipped", True)),
        # The later block has room for a copy, but the earlier one cannot grow to match it.
        (["o.....o", "oo..?oo", "....??o", "....???"], ("turned or flipped", False)),
        (["o.....o", "oo...oo", "...??.o", "......?"], ("turned or flipped", False)),
        (
            ["o......o", "oo..??.o", "o.....oo", "....???o", "....????"],
            ("turned or flipped", False),
        ),
    ],
)
def test_what_squares_can_still_mend_is_only_unfinished(rows, fault):
    assert faults(rows) == [fault]


def test_an_arrow_cell_beside_another_block_cannot_start_one():
    assert faults(["o??", "ooo"]) == [("too few blocks", False)]


def test_violations_name_their_cells():
    (violation,) = omino.check(along_top(["....."] * 2), ["o.o..", "..o.o"]).violations
    assert violation.cells == ((1, 4),)
    assert "row 2, column 5" in violation.text


def test_open_cells_count_as_empty():
    assert omino.check(omino.parse("evolmino/3/2/i97005"), ["??o", "??o"]).solved


@pytest.mark.parametrize(("black", "printed"), [({Cell(1, 2)}, set()), (set(), {Cell(1, 0)})])
def test_a_changed_clue_is_never_solved(black, printed):
    rows = ["o.o", "..o"]
    puzzle = Evolomino(Grid(3, 2), frozenset(black), frozenset(printed), along_top(rows).arrows)
    assert [v.rule for v in omino.check(puzzle, rows).violations] == ["changed clue"]


def test_no_part_of_an_answer_is_called_wrong():
    rng = random.Random(7)
    seen = set()
    for _ in range(250):
        puzzle = brute_evolomino.random_puzzle(rng)
        for answer in islice(brute_evolomino.answers(puzzle), 0, 60, 6):
            assert rules.broken_rules(puzzle, answer) == []
            for share in (0.3, 0.6, 0.8, 0.9):
                part = {cell: value for cell, value in answer.items() if rng.random() < share}
                found = rules.broken_rules(puzzle, puzzle.clues() | part)
                assert all(v.unfinished for v in found), (puzzle, part)
                seen.update(v.rule for v in found)
    assert {"block on no arrow", "too few blocks", "wrong size"} <= seen


def test_a_full_grid_is_solved_only_if_brute_force_finds_it():
    rng = random.Random(8)
    for _ in range(150):
        puzzle = brute_evolomino.random_puzzle(rng, most_cells=15)
        answers = list(brute_evolomino.answers(puzzle))
        for answer in answers[:4]:
            for cell in answer:
                changed = answer | {cell: 1 - answer[cell]}
                found = rules.broken_rules(puzzle, changed)
                assert (not found) == (changed in answers), (puzzle, changed)
                assert not any(v.unfinished for v in found), (puzzle, changed)
