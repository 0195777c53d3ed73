"""The proof under variants and on shapes with holes, against brute force and real puzzles."""

import random
from collections import Counter
from contextlib import closing
from dataclasses import replace
from itertools import cycle

import pytest

import omino
from omino.core.grid import Cell, Grid
from omino.core.limit import Limit
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.variants import VARIANTS, symmetry_area
from omino.prover.proof import answers, prove
from tests.prover.test_fillomino_proof import GENRE, HEAVY, ample, as_sorted
from tests.support import brute_fillomino as brute
from tests.support.corpus import records
from tests.support.variant_provers import HASTY
from tests.support.variant_puzzles import ALONE_AND_IN_PAIRS, small_puzzles


@pytest.fixture
def early_centres(monkeypatch):
    monkeypatch.setattr(symmetry_area, "_LEAST_FAULTS", 1)
    monkeypatch.setattr(symmetry_area, "_PAIRS_PER_FAULT", 10**6)


def test_the_proof_finds_the_answers_of_brute_force(early_centres):
    mix, provers = Counter(), cycle((GENRE.prover(), HEAVY, HASTY))
    for variants in ALONE_AND_IN_PAIRS:
        for puzzle, expected in small_puzzles(variants, "proof", 2 if len(variants) == 2 else 4):
            if len(expected) <= 60:
                found = answers(next(provers), puzzle, ample())
                assert as_sorted(found) == as_sorted(expected), puzzle
                mix[min(len(expected), 2), bool(puzzle.holes)] += 1
    assert len(mix) == 6 and min(mix.values()) > 30


@pytest.mark.parametrize("link", ["3/3/8n", "3/3/j1j", "4/3/aq", "4/3/k2l", "4/4/cu", "4/4/k4j4k"])
def test_a_symmetric_region_may_be_a_ring_around_its_centre(early_centres, link):
    puzzle = omino.parse(f"symmarea/{link}")
    assert as_sorted(answers(HASTY, puzzle, ample())) == as_sorted(brute.answers(puzzle))


def test_a_position_and_a_demand_for_a_difference_hold_under_variants(early_centres):
    rng = random.Random("differences")
    for name in VARIANTS:
        for puzzle, expected in small_puzzles((name,), "differences"):
            if 1 < len(expected) <= 60:
                first, (kept, *cells) = rng.choice(expected), rng.sample(puzzle.cells(), 3)
                position, found = puzzle.clues() | {kept: first[kept]}, []
                with closing(HASTY.model(puzzle, position, ample())) as model:
                    model.require_difference(first, cells)
                    while answer := model.answer():
                        found.append(answer)
                        model.forbid(answer)
                fitting = [one for one in expected if one[kept] == first[kept]]
                wanted = [one for one in fitting if any(one[c] != first[c] for c in cells)]
                assert as_sorted(found) == as_sorted(wanted), puzzle


@pytest.mark.parametrize(
    ("like", "changes"),
    [
        ("checkered", {"clauses": None}),
        ("symmetry-area", {"clauses": None}),
        ("no-2x2", {"largest": 5, "size_text": "Too large."}),
    ],
)
def test_predicates_alone_are_enough_for_a_new_variant(monkeypatch, like, changes):
    name = f"like-{like}"
    monkeypatch.setitem(VARIANTS, name, replace(VARIANTS[like], name=name, **changes))
    for puzzle, expected in small_puzzles((like,), "new", 2):
        fitting = [one for one in expected if max(one.values()) <= changes.get("largest", 99)]
        if len(fitting) <= 60:
            found = answers(HASTY, puzzle.with_variants([name]), ample())
            assert as_sorted(found) == as_sorted(fitting), puzzle


@pytest.mark.parametrize("name", VARIANTS)
def test_a_blank_grid_is_soon_shown_to_have_several_answers(name):
    blank = Fillomino(Grid(12, 12), variants=(name,))
    assert prove(GENRE.prover(), blank, Limit(steps=50_000)).status == "multiple"


@pytest.mark.parametrize(
    ("variants", "width", "holes"),
    [
        (("all-even",), 31, []),
        (("all-even",), 32, [Cell(0, 1), Cell(1, 1), Cell(2, 1), Cell(3, 0)]),
        (("all-even", "all-odd"), 30, []),
        (("all-rectangles", "no-rectangles"), 30, []),
    ],
)
def test_rules_that_cannot_fill_a_shape_need_no_search(variants, width, holes):
    puzzle = Fillomino(Grid(width, 31), variants=variants, holes=frozenset(holes))
    assert prove(GENRE.prover(), puzzle, Limit(steps=3_000)).status == "none"


def test_published_variants_have_their_answers():
    # `benchmarks.corpus` covers them all.
    sample = [record for record in records("variants") if record["status"] == "unique"][::3]
    assert len(sample) > 35
    for record in sample:
        proof = omino.solve(omino.parse(record["url"]))
        assert (proof.status, list(map(list, proof.answer))) == ("unique", record["answer"])
