"""Verdicts, advice and tasks for puzzles with variants, marks and holes."""

import json
from dataclasses import replace

import pytest

import omino
from omino.core.grid import Cell, Grid
from omino.diagnosis.slips import Slips
from omino.genres import genre_named
from omino.genres.fillomino.puzzle import Fillomino
from tests.support import brute_fillomino as brute
from tests.support.command import run
from tests.support.port import call
from tests.support.variant_puzzles import ALONE_AND_IN_PAIRS, small_puzzles

GIVENS = genre_named("fillomino").givens
# Its only plain answer has a 4 that is a square.
SQUARE = "3/2/44244g"
RING = "fillomino/v:checkered,holes/3/3/3i0j"


def status_of(puzzle):
    found = sum(1 for _, _ in zip(range(2), brute.answers(puzzle), strict=False))
    return ("none", "unique", "multiple")[found]


def test_advice_holds_by_brute_force():
    seen = set()
    for variants in [("snake-pit",)] * 4 + [("all-odd", "checkered"), ("no-2x2", "symmetry-area")]:
        for puzzle, expected in small_puzzles(variants, f"advice {len(seen)}", 2):
            if len(expected) == 1 or len(expected) > 30:
                continue
            found = omino.diagnose(puzzle)
            assert found.cut_short is None
            for one in (*found.typos, *([found.repair] if expected else [])):
                assert status_of(one.puzzle) == "unique", puzzle
                assert (one.puzzle.holes, one.puzzle.variants) == (puzzle.holes, puzzle.variants)
                seen.add("mark" if one.puzzle.marks != puzzle.marks else type(one).__name__)
            for one in found.relaxations:
                assert one.puzzle == puzzle.with_variants({*variants} - {*one.variants})
                assert status_of(one.puzzle) == one.status
                seen.add("relaxed")
            if conflict := found.conflict:
                assert bool(found.relaxations) == (status_of(puzzle.with_variants([])) != "none")
                assert status_of(conflict.puzzle) == "none"
                for given in conflict.givens:
                    assert puzzle.holes.isdisjoint(given.cells)
                    rest = GIVENS.keeping(puzzle, {*conflict.givens} - {given})
                    assert status_of(rest) != "none", (puzzle, given)
                    seen.add(given.kind)
    assert seen >= {"mark", "Typo", "Repair", "relaxed", "circle", "grey cell", "flag", "number"}


def test_a_mark_on_a_wrong_clue_is_not_blamed_with_it():
    start = Cell(0, 0)
    puzzle = Fillomino(
        Grid(3, 1), ((start, 4),), marks=((start, "circle"),), variants=("snake-pit",)
    )
    conflict = omino.diagnose(puzzle).conflict
    assert [given.kind for given in conflict.givens] == ["number"] and conflict.minimal


def test_a_hole_is_no_gap_in_a_pattern():
    cells = [Cell(0, 1), Cell(0, 4), Cell(1, 3), Cell(2, 0), Cell(2, 5), Cell(3, 2), Cell(1, 6)]
    cells += [Cell(7 - row, 7 - col) for row, col in cells]
    puzzle = Fillomino(Grid(8, 8), tuple((cell, 2) for cell in cells[1:]))
    assert [clue.gap for clue in Slips(GIVENS, puzzle).symmetries.lone_clues()] == cells[:1]
    assert not Slips(GIVENS, replace(puzzle, holes=frozenset(cells[:1]))).symmetries.lone_clues()


def test_a_setter_learns_that_the_variant_leaves_no_answer():
    link = f"fillomino/v:all-even,no-2x2/{SQUARE}"
    told = run("solve", link)
    assert "Without the rule that no region covers a 2×2 square, it has exactly one" in told.out
    assert run("count", "-", "--format", "json", stdin=told.out).record["count"] == 0
    (relaxed,) = run("solve", link, "--format", "json").record["relaxations"]
    assert (relaxed["variants"], relaxed["status"]) == (["no-2x2"], "unique")
    assert omino.parse(relaxed["url"]).variants == ("all-even",)


def test_the_editor_says_that_the_variant_leaves_no_answer():
    def said(variants):
        reply = call("review", url=f"fillomino/v:{variants}/{SQUARE}", seconds=60)
        return [one["text"] for one in reply["findings"] if one["text"].startswith("Without")]

    assert said("all-even,no-2x2") == [
        "Without the rule that no region covers a 2×2 square, it has exactly one answer."
    ]
    assert said("all-even") == []


def test_a_shape_with_no_answer_blames_no_clue():
    told = run("solve", "fillomino/v:all-even/3/3/2n").out
    assert "No grid of this size and shape" in told and "single clue" not in told


def test_every_verdict_names_its_variants():
    puzzle = omino.parse(RING)
    results = (omino.solve(puzzle), omino.count(puzzle, max=2), omino.check(puzzle, None))
    assert {result.variants for result in results} == {("checkered",)}
    for command in (["solve", "--no-advice"], ["count", "--max", "2"], ["check"]):
        assert run(*command, RING, "--format", "json").record["variants"] == ["checkered"]
        assert "Checkered: Two colours" in run(*command, RING).out
    assert "variants" not in run("count", "fillomino/2/1/", "--format", "json").record


def test_a_record_that_names_its_variants_reads_back_the_same():
    for variants in ALONE_AND_IN_PAIRS:
        puzzle = Fillomino(Grid(2, 2), variants=variants)
        text = omino.write(puzzle, "json")
        assert omino.parse(text) == puzzle
        assert json.loads(text).get("variants", []) == list(puzzle.variants)
    again = run("convert", "-", "--format", "json", stdin=text)
    assert (again.record, again.err) == (json.loads(text), "")
    assert run("convert", "-", "--format", "url", stdin=text).err == ""


@pytest.mark.parametrize(
    ("rows", "feedback"),
    [
        ("3 3 3\n5 0 5\n5 5 5", "Solved"),
        ("3 3 3\n5 # 5\n5 5 5", "Solved"),
        ("3 3 3\n5 1 5\n5 5 5", "Filled hole"),
        ("3 3 3\n5 0 5\n5 # 5", "Unfinished region"),
        ("3 3 3\n1 0 4\n4 4 4", "Needs a third colour"),
    ],
)
def test_a_task_scores_holes_and_variants(rows, feedback):
    task = omino.task(omino.parse(RING))
    assert "Two colours" in task.prompt and ". # ." in task.prompt
    score = task.score(f"<answer>\n{rows}\n</answer>")
    assert score.feedback.startswith(feedback) and (score.reward == 1) == (feedback == "Solved")


def test_a_task_states_marks_and_scores_them():
    marks = ((Cell(0, 0), "grey"), (Cell(1, 2), "circle"))
    task = omino.task(Fillomino(Grid(3, 2), marks=marks, variants=("snake-pit",)))
    assert "Grey cell: r1c1\nCircle: r2c3" in task.prompt
    assert task.score("4 4 4\n4 2 2").solved
    assert "The grey cell at row 1, column 1" in task.score("4 4 4\n2 2 4").feedback
