"""`?` clues, given borders and the `t` flag, in the rules, the proof and the terminal."""

import random
from collections import Counter
from dataclasses import replace
from functools import partial

import pytest

import omino
from omino.genres.fillomino import rules
from omino.genres.fillomino.rules.hidden_clues import cells_with_no_numbers
from tests.support import brute_fillomino
from tests.support.command import run

HIDDEN_ONE = "fillomino/4/1/.g2g"


def broken(link, *rows):
    return [(v.rule, v.unfinished) for v in omino.check(omino.parse(link), rows).violations]


def test_a_region_with_only_a_question_mark_keeps_apart_from_its_like():
    assert omino.solve(omino.parse(HIDDEN_ONE)) == omino.Proof("unique", ((1, 2, 2, 1),))
    assert broken(HIDDEN_ONE, [2, 2, 2, 2]) == [("region too large", False)]
    assert broken("fillomino/4/1/..2g", [0, 0, 2, 2]) == [("no number fits", False)]


def test_a_player_need_not_write_in_a_question_mark():
    done = run("check", HIDDEN_ONE, "-", stdin="0 2 2 1")
    assert done.code == 0
    assert "[?]" in done.out
    assert broken("fillomino/4/1/.g3g", [0, 3, 3, 1]) == []
    (open_cells,) = omino.check(omino.parse(HIDDEN_ONE), [[0, 2, 2, 0]]).violations
    assert open_cells.cells == ((0, 3),)


def compare_with_brute_force(seed, count):
    rng, verdicts = random.Random(seed), Counter()
    for _ in range(count):
        puzzle = brute_fillomino.random_puzzle(rng)
        share = rng.uniform(0.1, 0.9)
        cells = frozenset(cell for cell in puzzle.grid.cells() if rng.random() < share)
        full = brute_fillomino.random_answer(rng, puzzle.grid, rng.randint(2, 9))
        full[rng.choice(puzzle.grid.cells())] = rng.randint(1, 6)
        position = {cell: number for cell, number in full.items() if cell not in cells}
        puzzle = replace(puzzle, numbers=(), hidden=cells)
        found = rules.broken_rules(puzzle, position)
        is_solved = any(brute_fillomino.answers(puzzle, position))
        assert is_solved == (not found), (puzzle, position)
        assert is_solved or not found[0].unfinished
        verdicts[is_solved] += 1
    return verdicts


def test_open_question_marks_are_solved_exactly_if_numbers_exist():
    verdicts = compare_with_brute_force(1, 2000)
    assert min(verdicts[True], verdicts[False]) > 400


def test_a_search_that_gives_up_claims_nothing(monkeypatch):
    monkeypatch.setattr(rules, "cells_with_no_numbers", partial(cells_with_no_numbers, looks=0))
    assert broken(HIDDEN_ONE, [0, 2, 2, 1]) == [("open cells", True)]


def test_a_large_area_of_question_marks_needs_no_recursion():
    assert broken("fillomino/50/50/" + "." * 2500 + "/", *[[0] * 50] * 50) == []


@pytest.mark.parametrize(
    ("link", "count", "shown"),
    [
        (HIDDEN_ONE, 1, "1 question mark"),
        ("fillomino/3/2/1ki4", 1, "given border"),
        ("fillomino/t/2/2/", 4, "no region is larger than 3"),
    ],
)
def test_the_commands_obey_and_show_each_mark(link, count, shown):
    assert run("count", link, "--format", "json").record["count"] == count
    assert shown in run("solve", link).out
