"""Help for setters, against brute force."""

import json
import pickle
import random
import sys
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import islice

import pytest

import omino
from omino.api.diagnose import diagnosis_after
from omino.core.limit import Limit, LimitReachedError, Sublimit
from omino.diagnosis.ambiguity import varying_cells
from omino.diagnosis.no_answer import faults_in
from omino.diagnosis.repair import clues_to_add
from omino.genres import genre_of
from tests.support import brute_evolomino, brute_fillomino
from tests.support.command import run

BRUTES = {"evolomino": brute_evolomino, "fillomino": brute_fillomino}
TWO_ANSWERS = "fillomino/4/4/j123j1j"
TWO_ONES = "fillomino/4/4/11t"


def solvable(puzzle):
    return next(BRUTES[puzzle.genre].answers(puzzle), None) is not None


def erased(puzzle, given):
    if given.kind == "flag":
        return replace(puzzle, variants=())
    if given.kind == "border":
        return replace(puzzle, borders=puzzle.borders - {given.cells})
    if given.kind == "arrow":
        return replace(puzzle, arrows=tuple(a for a in puzzle.arrows if a != given.cells))
    return puzzle.with_clues({c: v for c, v in puzzle.clues().items() if c != given.cells[0]})


def assert_varying_and_repair(puzzle, found, every):
    varying = [cell for cell in puzzle.grid.cells() if len({a[cell] for a in every}) > 1]
    assert found.varying == omino.Varying(tuple(varying), True)
    added = {(row, col): value for row, col, value in found.repair.clues}
    assert found.repair.puzzle.clues() == puzzle.clues() | added
    assert omino.parse(found.repair.puzzle.url) == found.repair.puzzle
    (answer,) = [answer for answer in every if added.items() <= answer.items()]
    assert found.repair.answer == genre_of(puzzle).formats.write_rows(puzzle, answer)
    for clue in added.items():
        assert sum(added.items() - {clue} <= answer.items() for answer in every) > 1


def assert_conflict(puzzle, conflict):
    assert conflict.puzzle.clues().items() <= puzzle.clues().items()
    assert conflict.puzzle.clues().keys() <= {g.cells[0] for g in conflict.givens if g.cells}
    assert not solvable(conflict.puzzle)
    assert conflict.givens
    assert all(solvable(erased(conflict.puzzle, given)) for given in conflict.givens)


def diagnose_random_puzzles(genre, seed, count):
    rng, met = random.Random(seed), Counter()
    for _ in range(count):
        puzzle = BRUTES[genre].random_puzzle(rng)
        every = list(islice(BRUTES[genre].answers(puzzle), 1500))
        if len(every) == 1500:
            continue
        found = omino.diagnose(puzzle, timeout=None)
        assert found.proof == omino.solve(puzzle)
        assert found.cut_short is None, puzzle
        if len(every) > 1:
            assert_varying_and_repair(puzzle, found, every)
            met[min(2, len(found.repair.clues))] += 1
        elif every:
            assert found == omino.Diagnosis(found.proof)
        else:
            assert_conflict(puzzle, found.conflict)
            met.update(given.kind for given in found.conflict.givens)
    return met


@pytest.mark.parametrize(
    ("genre", "kinds"),
    [
        ("evolomino", {"arrow", "black cell", "printed square"}),
        ("fillomino", {"number", "border", "flag"}),
    ],
)
def test_every_claim_agrees_with_brute_force(genre, kinds):
    assert diagnose_random_puzzles(genre, 1, 250).keys() == kinds | {1, 2}


def test_an_arrow_that_cannot_work_is_named_alone():
    blank = omino.parse("evolmino/6/4/")
    row, short = blank.grid.cells_by_row()[0], tuple(blank.grid.cells_by_row()[3][:2])
    puzzle = replace(blank, arrows=(tuple(row), short), printed=frozenset(row[:1]))
    (given,) = omino.diagnose(puzzle).conflict.givens
    assert (given.kind, given.cells) == ("arrow", short)


def test_answers_that_differ_only_on_an_arrow_are_told_apart_by_a_square():
    rng, met = random.Random(2), 0
    for _ in range(200):
        if met >= 3:
            break
        puzzle = brute_evolomino.random_puzzle(rng)
        for answer in islice(brute_evolomino.answers(puzzle), 10):
            full = puzzle.with_clues(
                {c: v for c, v in answer.items() if c not in puzzle.arrow_cells}
            )
            if repair := omino.diagnose(full).repair:
                assert {value for _, _, value in repair.clues} == {1}
                assert len(list(brute_evolomino.answers(repair.puzzle))) == 1
                met += 1
    assert met >= 3


def test_text_marks_the_cells_and_links_the_repair():
    done = run("solve", TWO_ANSWERS)
    assert done.code == 1
    assert done.out.count("*") == 2 * 2 * 5
    assert "The 5 marked cells are not the same in all answers. Every other cell is." in done.prose
    assert run("solve", done.out.partition("Repaired: ")[2].split()[0]).code == 0
    assert run("count", "-", "--format", "json", stdin=done.out).record["count"] == 2


@pytest.mark.parametrize(("link", "status"), [(TWO_ANSWERS, "multiple"), (TWO_ONES, "none")])
def test_the_verdict_is_written_before_advice_is_sought(monkeypatch, link, status):
    whole, written = run("solve", link).out, []

    def advise(*arguments):
        written.append(sys.stdout.buffer.getvalue().decode())
        return diagnosis_after(*arguments)

    monkeypatch.setattr("omino.cli.commands.solve.diagnosis_after", advise)
    # The second puzzle of a batch is written in one piece, and reads the same.
    assert run("solve", link, link, "--jobs", "1").out == f"{whole}\n{whole}"
    assert written[0].splitlines()[1].startswith(f"{status}: ")
    assert whole.startswith(written[0])


def test_text_names_a_conflict():
    prose = run("solve", "fillomino/t/4/1/4i").prose
    assert "- the 4 at row 1, column 1 - the rule that no region is larger than 3" in prose
    assert "in place of the ?" in run("solve", "fillomino/3/1/.../").prose


def test_records_gain_fields_and_lose_stale_ones():
    record = run("solve", TWO_ANSWERS, "--format", "json").record
    assert record["varying"] == {"cells": [[2, 0], [3, 0], [3, 1], [3, 2], [3, 3]], "exact": True}
    assert record["repair"].keys() == {"clues", "url", "answer", "minimal"}
    stale = json.dumps(record | {"url": TWO_ONES, "cut_short": "effort"})
    record = run("solve", "-", "--format", "json", stdin=stale).record
    assert not {"varying", "repair", "cut_short"} & record.keys()
    assert [given["cells"] for given in record["conflict"]["givens"]] == [[[0, 0]], [[0, 1]]]
    edited = json.dumps(record | {"url": TWO_ANSWERS})
    assert "conflict" not in run("count", "-", "--format", "json", stdin=edited).record


@pytest.mark.parametrize(
    ("search", "bound", "link", "said"),
    [
        (varying_cells, "steps", TWO_ANSWERS, "partial: other cells may vary too"),
        (clues_to_add, "choosing_steps", TWO_ANSWERS, "No clues that make it unique were found"),
        (clues_to_add, "recount_steps", TWO_ANSWERS, "No clues that make it unique were found"),
        (clues_to_add, "pruning_steps", TWO_ANSWERS, "partial: some of them may not be needed"),
        (faults_in, "steps", TWO_ONES, "partial: some of them may play no part"),
    ],
)
def test_what_is_cut_short_says_so_and_keeps_its_status(monkeypatch, search, bound, link, said):
    monkeypatch.setattr(f"omino.api.diagnose.{search.__name__}", partial(search, **{bound: 0}))
    found = omino.diagnose(omino.parse(link))
    assert (found.proof, found.cut_short) == (omino.solve(omino.parse(link)), "effort")
    prose = run("solve", link).prose
    assert said in prose
    assert "limit of effort" in prose


@pytest.mark.parametrize("link", [TWO_ANSWERS, TWO_ONES])
def test_a_deadline_after_the_proof_keeps_its_status(monkeypatch, link):
    monkeypatch.setattr("omino.api.diagnose.limit_for", lambda timeout: Limit(seconds=-1))
    found = omino.diagnose(omino.parse(link))
    assert (found.proof, found.cut_short) == (omino.solve(omino.parse(link)), "timeout")
    monkeypatch.setattr("omino.cli.commands.solve.Limit", lambda seconds: Limit(seconds=-1))
    assert "Cut short: time ran out" in run("solve", link).prose


def test_answers_that_there_is_no_time_to_draw_are_left_out(monkeypatch):
    # The command's clock says that the proof took an hour.
    monkeypatch.setattr("omino.cli.commands.solve.monotonic", iter([0, 3600]).__next__)
    prose = run("solve", "fillomino/101/100/", "--no-advice").prose
    assert "multiple: " in prose
    assert "too little time is left to draw" in prose


def test_a_sublimit_ends_a_loop_that_only_checks_and_charges_the_whole():
    whole = Limit(steps=100)
    sublimit = Sublimit(whole, 10)
    with pytest.raises(LimitReachedError):
        for _ in range(1000):
            sublimit.check()
    assert 89 < whole.steps_left < 90


@pytest.mark.parametrize("link", [TWO_ANSWERS, TWO_ONES])
def test_a_diagnosis_pickles(link):
    found = omino.diagnose(omino.parse(link))
    assert pickle.loads(pickle.dumps(found)) == found
