"""`omino compose`, and the progress of one long puzzle."""

import json
import re

import pytest

import omino
from tests.support.command import run
from tests.support.running import piped_and_on_a_terminal

PATTERN = "fillomino/5/5/g.g.g.i.g.g.g.i.g.g.g"
ARROWS = "evolmino/5/5/000000000c000o4000w"
TWO_ANSWERS = "fillomino/4/4/j123j1j"


def composed(draft, *more, **options):
    return run("compose", draft, "--code", "c", "--format", "json", *more, **options)


@pytest.mark.parametrize("draft", [PATTERN, ARROWS, TWO_ANSWERS])
def test_a_record_is_unique_and_makes_itself_again(draft):
    record = composed(draft).record
    puzzle = omino.parse(record["url"])
    assert json.loads(json.dumps(omino.solve(puzzle).answer)) == record["answer"]
    assert omino.solve(puzzle).status == record["status"] == "unique"
    assert omino.grade(puzzle) == record["grade"] != "beyond"
    assert omino.compose(code=record["code"], **record["options"]).puzzle == puzzle


def test_a_pattern_gets_numbers_just_where_it_asks():
    puzzle = omino.parse(run("compose", PATTERN, "--code", "c").out)
    assert puzzle.clues().keys() == omino.parse(PATTERN).hidden
    assert "." not in puzzle.url.partition("?")[2]


def test_jobs_change_nothing_for_many_codes_or_many_drafts():
    several = composed(ARROWS, "--count", 3, "--distinct")
    assert several.records[0]["code"] == "c-1"
    assert len({one["url"] for one in several.records}) == 3
    assert composed(ARROWS, "--count", 3, "--distinct", "--jobs", 2).out == several.out
    drafts = f"{PATTERN}\n{ARROWS}\n"
    assert composed("-", "--jobs", 2, stdin=drafts).out == composed("-", stdin=drafts).out


@pytest.mark.parametrize("field", ["position", "answer"])
def test_a_record_keeps_its_answer_and_its_own_fields(field):
    proof = omino.solve(omino.parse(TWO_ANSWERS))
    for rows in (proof.answer, proof.other_answer):
        draft = json.dumps({"url": TWO_ANSWERS, field: rows, "title": "Mine"})
        record = composed("-", stdin=draft).record
        assert record["answer"] == [list(row) for row in rows]
        assert record["title"] == "Mine" and "position" not in record


def test_a_crux_is_dropped_only_with_the_steps_that_it_counts():
    draft = {"url": "fillomino/4/1/j", "crux": 2}
    assert composed("-", stdin=json.dumps(draft)).record["crux"] == 2
    assert "crux" not in composed("-", stdin=json.dumps(draft | {"steps": []})).record


def test_an_answer_of_words_is_said_to_hold_no_grid():
    done = composed("-", stdin=json.dumps({"url": "fillomino/4/1/j", "answer": "my note"}))
    assert done.code == 2 and "found no rows of a grid" in done.err


def test_a_solved_evolomino_needs_no_dots_to_be_kept():
    rows = omino.solve(omino.parse(ARROWS)).answer
    draft = json.dumps({"url": ARROWS, "position": [row.replace(".", "?") for row in rows]})
    assert composed("-", stdin=draft).record["answer"] == list(rows)


def test_a_position_that_is_not_full_is_set_aside_with_a_warning():
    rows = [[4, 0, 0, 0], [1, 2, 3, 0], [0, 0, 0, 1], [0, 0, 0, 0]]
    done = composed("-", stdin=json.dumps({"url": TWO_ANSWERS, "position": rows}))
    aside = {"replaced": {"position": [rows]}}
    assert (done.code, done.record) == (0, composed(TWO_ANSWERS).record | aside)
    assert "not full" in done.err


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["fillomino/4/1/11h"], "contradicts itself: no answer fits the 1 at"),
        ([omino.parse("> . .\n. . .\n. . .").url], "its 2 cells are too few for two blocks"),
        ([PATTERN, "--numbers", "1"], "number"),
        ([PATTERN, "--teach", "crowding", "--difficulty", "easy"], "use the difficulty hard"),
        ([ARROWS, "--numbers", "2,3"], "evolomino has no option numbers"),
        ([ARROWS, "--format", "tatham"], "has no Evolomino"),
        (["fillomino/4/1/3h1", "--count", 3, "--distinct", "--format", "url"], "ran out"),
    ],
)
def test_what_cannot_be_finished_gets_one_line(arguments, named):
    done = run("compose", *arguments, "--code", "c")
    assert done.code == 2
    assert named in done.err and done.err.count("\n") == 1


def test_a_bad_draft_does_not_stop_the_others():
    done = composed("-", stdin=f"fillomino/4/1/11h\n{PATTERN}\n")
    assert done.code == 2
    assert ["error" in one for one in done.records] == [True, False]
    assert "line 1" in done.err


@pytest.mark.parametrize("genre", ["fillomino", "evolomino"])
@pytest.mark.parametrize("style", ["designed", "quick"])
def test_one_long_puzzle_shows_its_progress_and_leaves_no_trace(genre, style):
    command = f"generate {genre} --size 6 --style {style} --code c --jobs 2"
    _, shown = piped_and_on_a_terminal(*command.split())
    assert len(set(re.findall(rb"generate, [a-z ]+: +\d+%", shown))) > 2
    assert shown.endswith(b" \r")
