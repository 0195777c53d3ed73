"""The slips that are named as typos, against brute force and on puzzles with a known slip."""

import json
import math
import random
from functools import partial
from itertools import islice
from statistics import median

import pytest

import omino
from benchmarks import typos as benchmark
from omino import Cell, LoneClue
from omino.core.grid import Grid
from omino.core.limit import Limit
from omino.diagnosis.no_answer import faults_in
from omino.diagnosis.partners import Symmetries
from omino.diagnosis.suspects import suspects_in
from omino.genres import genre_of
from tests.diagnosis.test_diagnose import BRUTES, TWO_ANSWERS, TWO_ONES
from tests.support.command import run
from tests.support.corpus import records
from tests.support.port import call

SYMMETRIC = omino.parse("fillomino/7/7/8h8h48h77g6h8874h4i6h4756h7g25h27h2h2")


def changed(puzzle, changes):
    clues = puzzle.clues() | changes
    return puzzle.with_clues({cell: value for cell, value in clues.items() if value is not None})


def mended(puzzle, cell, was, now, to):
    return changed(puzzle, {cell: now} | ({to: was} if to else {}))


def is_unique(puzzle):
    return len(list(islice(BRUTES[puzzle.genre].answers(puzzle), 2))) == 1


def every_slip(puzzle):
    values = range(1, puzzle.grid.area + 1) if puzzle.genre == "fillomino" else (0, 1)
    printed = puzzle.clues().keys() | getattr(puzzle, "hidden", set())
    for cell, was in puzzle.clues().items():
        yield cell, was, None, None
        yield from ((cell, was, now, None) for now in values if puzzle.can_hold_clue(cell, now))
        for to in set(puzzle.grid.neighbours(cell)) - printed:
            if puzzle.can_hold_clue(to, was):
                yield cell, was, None, to


@pytest.mark.parametrize("genre", BRUTES)
def test_the_typos_are_just_the_slips_that_brute_force_finds(genre, monkeypatch):
    monkeypatch.setattr("omino.diagnosis.typos._FAR_LIKELIER", math.inf)
    rng, met = random.Random(3), set()
    puzzles = [BRUTES[genre].random_puzzle(rng) for _ in range(200)]
    slips = (benchmark.pairs(puzzles, slip, rng) for slip in ("value", "extra", "moved"))
    for _, puzzle in (pair for pairs in slips for pair in islice(pairs, 8)):
        found = omino.diagnose(puzzle, timeout=None)
        right = {slip for slip in every_slip(puzzle) if is_unique(mended(puzzle, *slip))}
        named = {(typo.cell, typo.was, typo.now, typo.to): typo.puzzle for typo in found.typos}
        assert named.keys() <= right, puzzle
        assert len(named) == len(found.typos) == min(5, len(right)), puzzle
        assert all(after == mended(puzzle, *slip) for slip, after in named.items())
        met.update((now is None, to is None) for _, _, now, to in named)
    assert len(met) == 3


@pytest.mark.parametrize("slip", ["value", "near", "extra", "moved", "missing"])
def test_a_slip_in_a_symmetric_puzzle_is_named(slip):
    places = []
    for puzzle, typed in benchmark.pairs([SYMMETRIC] * 5, slip, random.Random(1)):
        found = [typo.puzzle for typo in omino.diagnose(typed).typos]
        assert all(omino.solve(one).status == "unique" for one in found)
        places += [found.index(puzzle)] if puzzle in found else []
    assert len(places) >= 4
    assert places.count(0) >= 2


def without_a_needed_clue():
    lacking = ((cell, changed(SYMMETRIC, {cell: None})) for cell in SYMMETRIC.clues())
    return next(pair for pair in lacking if omino.solve(pair[1]).status == "multiple")


def with_a_wrong_value():
    ((_, typed),) = benchmark.pairs([SYMMETRIC], "value", random.Random(1))
    ((cell, was),) = typed.clues().items() - SYMMETRIC.clues().items()
    return cell, was, typed


def test_the_clue_with_no_partner_is_named_everywhere():
    gap, typed = without_a_needed_clue()
    cell = Cell(6 - gap.row, 6 - gap.col)
    assert omino.diagnose(typed).lone_clues == (LoneClue(cell, gap),)
    said = f"the clue at {cell} has no partner at {gap}"
    assert said in run("solve", typed.url).prose
    assert said in str(call("review", url=typed.url, seconds=60, repair=False)["findings"])
    record = run("solve", typed.url, "--format", "json").record
    assert record["lone_clues"] == [{"cell": list(cell), "gap": list(gap)}]
    assert (record["typos"][0]["cell"], record["typos"][0]["was"]) == (list(gap), None)


def test_a_wrong_value_is_named_everywhere():
    cell, was, typed = with_a_wrong_value()
    typo = next(typo for typo in omino.diagnose(typed).typos if typo.puzzle == SYMMETRIC)
    assert (typo.cell, typo.was, typo.now, typo.to) == (cell, was, SYMMETRIC.clues()[cell], None)
    assert typo.text.startswith(f"the {was} at {cell} should be a")
    done = run("solve", typed.url)
    assert (done.code, typo.text in done.prose) == (1, True)
    assert run("solve", done.out.partition("Mended: ")[2].split()[0]).code == 0
    assert run("count", "-", "--format", "json", stdin=done.out).record["count"] == 0
    assert typo.text[1:] in str(call("review", url=typed.url, seconds=60)["findings"])
    told = {"cell": list(cell), "was": was, "now": typo.now, "to": None, "text": typo.text}
    record = run("solve", typed.url, "--format", "json").record
    assert told | {"url": SYMMETRIC.url} in record["typos"]


def test_only_the_advice_replaces_a_field_called_typos():
    def typos_after(link, *command):
        text = json.dumps({"url": link, "typos": "mine"})
        return run(*command, "-", "--format", "json", stdin=text).record.get("typos")

    for command in (["count"], ["convert"], ["grade"], ["solve", "--no-advice"]):
        assert typos_after(TWO_ONES, *command) == "mine"
    assert typos_after(TWO_ANSWERS, "solve") == []
    assert typos_after("fillomino/1/1/1", "solve") is None


def test_no_typo_is_denied_by_a_search_that_was_cut_short(monkeypatch):
    two_slips = "fillomino/5/2/11g11k"
    assert "No change to a single clue" in run("solve", two_slips).prose
    monkeypatch.setattr("omino.api.diagnose.faults_in", partial(faults_in, steps=0))
    assert "No change to a single clue" not in run("solve", two_slips).prose


@pytest.mark.parametrize(
    "flip",
    [
        lambda row, col: (8 - row, 8 - col),
        lambda row, col: (row, 8 - col),
        lambda row, col: (8 - row, col),
        lambda row, col: (col, row),
        lambda row, col: (8 - col, 8 - row),
    ],
)
def test_each_symmetry_shows_its_lone_clue_and_chance_shows_none(flip):
    grid, gap = Grid(9, 9), Cell(1, 2)
    scattered = {gap, *random.Random(1).sample(grid.cells(), 18)}
    pattern = scattered | {Cell(*flip(*cell)) for cell in scattered}
    assert Symmetries(grid, scattered).lone_clues() == []
    assert Symmetries(grid, pattern).lone_clues() == []
    assert Symmetries(grid, pattern - {gap}).lone_clues() == [LoneClue(Cell(*flip(*gap)), gap)]


def test_a_conflict_on_a_large_grid_stays_beside_the_slip():
    puzzle = omino.generate(
        "fillomino", size=18, difficulty="easy", style="quick", code="typo"
    ).puzzle
    one, beside = next(
        (cell, other)
        for cell, number in puzzle.clues().items()
        for other in puzzle.grid.neighbours(cell)
        if number == 1 and other in puzzle.clues()
    )
    found = omino.diagnose(changed(puzzle, {beside: 1}))
    assert found.typos[0].puzzle == puzzle
    assert found.conflict.minimal
    assert all(math.dist(cell, one) < 3 for cell in found.conflict.puzzle.clues())


def test_a_loan_keeps_the_deadline_and_is_paid_when_it_ends():
    whole = Limit(seconds=-1, steps=100)
    with whole.loan(10) as lent:
        assert lent.is_late()
        lent.steps_left -= 7
    assert whole.steps_left == 93


@pytest.mark.parametrize("name", ["book-31", "book-48"])
def test_a_puzzle_that_was_mistyped_from_a_book_is_mended(name):
    (record,) = (record for record in records("mistyped") if record["id"] == name)
    (typo,) = omino.diagnose(omino.parse(record["url"]), timeout=None).typos
    assert omino.solve(typo.puzzle).status == "unique"


def test_a_typo_leads_and_a_conflict_too_large_to_read_is_left_out(monkeypatch):
    monkeypatch.setattr("omino.diagnosis.conflicts._HOPELESS", 1)
    typed = with_a_wrong_value()[2]
    found = omino.diagnose(typed)
    done = run("solve", typed.url)
    assert done.out.count("*") == 2 * len({typo.cell for typo in found.typos})
    assert done.out.count("  - ") == len(found.typos) > 0
    assert "No answer fits" not in done.prose + str(call("review", url=typed.url, seconds=60))
    record = run("solve", typed.url, "--format", "json").record
    assert len(record["conflict"]["givens"]) == len(found.conflict.givens) > 1


def test_the_clues_where_the_proof_fails_are_suspected_first():
    genre, places = genre_of(SYMMETRIC), []
    for _, typed in benchmark.pairs([SYMMETRIC] * 20, "near", random.Random(1)):
        ((cell, _),) = typed.clues().items() - SYMMETRIC.clues().items()
        suspects = suspects_in(genre.prover(), genre.givens, typed, Limit()).givens
        assert omino.solve(genre.givens.keeping(typed, suspects)).status == "none"
        dead_end = genre.prover().dead_end(typed, Limit())
        places.append(math.dist(cell, dead_end) if dead_end else math.inf)
        assert (cell,) in [given.cells for given in suspects]
    assert median(places) < 2.5


def test_a_large_puzzle_from_a_book_is_mended():
    (record,) = (record for record in records("mistyped") if record["id"] == "book-57")
    typos = omino.diagnose(omino.parse(record["url"]), timeout=None).typos
    assert "the 9 at row 26, column 9 should be an 8" in [typo.text for typo in typos]


def test_the_benchmark_counts_a_slip_that_is_found(tmp_path, capsys):
    (file := tmp_path / "one.txt").write_text(SYMMETRIC.url)
    benchmark.main([str(file), "--slip", "extra"])
    assert "| The slip is among the suspects | 1 |" in capsys.readouterr().out
