"""Variants and holes, in all three judges, against rules that are stated afresh."""

import pickle
import random
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

import omino
from omino.core.grade import Grade
from omino.core.grid import Cell, Grid
from omino.core.limit import Limit
from omino.datasets.duplicates import ways_round
from omino.deduction.trace import deductions
from omino.genres import genre_named, names
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.variants import VARIANTS
from tests.support import brute_fillomino as brute
from tests.support.brute_variants import RULES, obeys
from tests.support.variant_puzzles import BLANKS, plain_answers, small_puzzles

GENRE = genre_named("fillomino")
ALONE = [(), *((name,) for name in VARIANTS)]
RICH = Fillomino(
    Grid(4, 2),
    ((Cell(0, 0), 3),),
    frozenset({Cell(1, 2)}),
    frozenset({(Cell(0, 1), Cell(0, 2))}),
    ((Cell(0, 0), "circle"), (Cell(1, 0), "grey")),
    variants=("snake-pit", "all-odd"),
    holes=frozenset({Cell(0, 3)}),
)


def test_every_variant_is_stated_afresh_and_named_once():
    assert RULES.keys() == VARIANTS.keys()
    assert all(Counter(name.id for name in names.VARIANTS)[name] == 1 for name in VARIANTS)
    for variant in VARIANTS.values():
        assert len(variant.marks) <= 2 * bool(variant.link_name)
        assert bool(variant.size_text) == bool(variant.largest or variant.allows_size)
        assert bool(variant.touch_text) == bool(variant.may_touch)


@pytest.mark.parametrize("variants", ALONE)
def test_the_rules_accept_just_the_answers(variants):
    rng = random.Random(str(variants))
    for puzzle, expected in small_puzzles(variants, "rules"):
        every = plain_answers(BLANKS[[b.cells() for b in BLANKS].index(puzzle.cells())])
        for answer in [*expected[:10], *(answer for answer, _ in rng.sample(every, 20))]:
            assert GENRE.is_solved(puzzle, answer) == (answer in expected), (puzzle, answer)
            # A position that some answer fits breaks no rule yet.
            clues = puzzle.clues()
            position = {c: n for c, n in answer.items() if rng.random() < 0.7} | clues
            fits = any(position.items() <= one.items() for one in expected)
            assert not fits or all(one.unfinished for one in GENRE.violations(puzzle, position))
            # With a ? in each open cell, it is solved exactly if some answer fits.
            hidden = replace(puzzle, hidden=frozenset(answer.keys() - position.keys()))
            assert GENRE.is_solved(hidden, position) == fits, (hidden, position)


def test_the_techniques_stay_sound():
    steps = 0
    for variants in ALONE:
        for puzzle, expected in small_puzzles(variants, "techniques", 2):
            scheduler = GENRE.reasoner().scheduler(puzzle, puzzle.clues(), Limit())
            cells_of = scheduler.board.bits.cells
            for found in islice(deductions(scheduler, Grade.EXPERT), 20 if expected else 0):
                step, steps = found.deduction, steps + 1
                assert not step.broken, puzzle
                for answer in expected:
                    assert all(answer[c] == n for some, n in step.sets for c in cells_of(some))
                    assert all(answer[c] != n for some, n in step.rules_out for c in cells_of(some))
    assert steps > 100


@pytest.mark.parametrize(
    ("head", "rows", "rule", "shown"),
    [
        ("v:all-odd", "2.. ...", "even size", "x.. ..."),
        ("v:all-even", "33. ...", "odd size", "xx. ..."),
        ("v:no-rectangles", "333 ... ...", "rectangle", "xxx ... ..."),
        ("v:all-rectangles", "66. 61. ...", "not a rectangle", "xx. x.. ..."),
        ("v:all-rectangles", "55. 5.. ...", "not a rectangle", "xx. x.. ..."),
        ("v:no-2x2", "666 66. ...", "covers a square", "xx. xx. ..."),
        ("v:symmetry-area", "33. 3.. ...", "not symmetric", "xx. x.. ..."),
        ("v:snake-pit", "999 .9. ...", "not a snake", "xxx .x. ..."),
        ("v:snake-pit", "88.. 8.8. 888.", "not a snake", "xx.. x.x. xxx."),
        ("v:nonconsecutive", "23. ... ...", "consecutive neighbours", "xx. ... ..."),
        ("v:checkered", "12. 33. ...", "needs a third colour", "xx. xx. ..."),
        ("v:checkered", "333 2.3 233", "needs a third colour", None),
        ("v:checkered", "333 2.4 244", "needs a third colour", "xxx x.x xxx"),
        ("v:all-even", ".2. 42. 4..", "no number fits", None),
        ("v:all-even", ".22 44. 44.", "no number fits", "x.. ... ..."),
    ],
)
def test_a_violation_names_its_rule_and_marks_what_shows_it(head, rows, rule, shown):
    rows = [[int(sign.replace(".", "0")) for sign in row] for row in rows.split()]
    puzzle = omino.parse(f"fillomino/{head}/{len(rows[0])}/{len(rows)}/")
    found = [one.cells for one in omino.check(puzzle, rows).violations if one.rule == rule]
    marked = [c for c in puzzle.cells() if shown and shown.split()[c.row][c.col] == "x"]
    assert found == ([tuple(marked)] if shown else [])


def test_a_copy_keeps_variants_holes_and_marks():
    assert RICH.variants == ("all-odd", "snake-pit")
    assert pickle.loads(pickle.dumps(RICH)) == RICH.with_clues(RICH.clues()) == RICH
    assert RICH.cut(Grid(6, 4), Cell(-1, -1)).cut(RICH.grid, Cell(1, 1)) == RICH
    assert GENRE.givens.keeping(RICH, GENRE.givens.erasable(RICH)) == RICH
    assert len({RICH, RICH.with_variants(["snake-pit"]), replace(RICH, holes=frozenset())}) == 3
    ways = list(ways_round(RICH))
    expected = list(brute.answers(RICH.with_variants([])))
    assert {omino.count(way).count for way in ways} == {sum(obeys(RICH, one) for one in expected)}
    assert all(omino.parse(way.url) == way for way in ways) and len(set(ways)) == 8
    assert omino.parse("evolmino/2/2/").variants == ()


def test_a_pickle_from_before_variants_keeps_its_flag():
    puzzle = object.__new__(Fillomino)
    marks = {"numbers": (), "hidden": frozenset(), "borders": frozenset()}
    vars(puzzle).update(grid=Grid(4, 1), **marks, at_most_three=True)
    assert pickle.loads(pickle.dumps(puzzle)) == omino.parse("fillomino/t/4/1/")
