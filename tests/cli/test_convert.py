"""`omino convert`, `omino.write`, and the formats of `omino generate`."""

import json

import pytest

import omino
from omino.generator.certification import Certified
from omino.genres.parts.genre import Genre
from tests.support.command import run

STRIP = "https://puzz.link/p?fillomino/4/1/3h1"
STARTED = json.dumps({"url": STRIP, "position": [[3, 3, 0, 1]]})


def convert(text, name, *options):
    return run("convert", "-", "--format", name, *options, stdin=text)


def test_a_record_keeps_every_field_and_nothing_is_solved():
    fields = {"id": 1, "status": "multiple", "answer": [[1]], "other_answer": [[2]], "grade": "x"}
    done = convert(json.dumps({"url": "fillomino/4/1/3h1", "position": 7, **fields}), "json")
    assert (done.code, done.err) == (0, "")
    assert {"url": STRIP, "position": 7, **fields}.items() <= done.record.items()
    assert "status" not in convert(STRIP, "json").record


@pytest.mark.parametrize("name", ["url", "tatham", "grid", "text"])
def test_a_position_that_the_target_cannot_hold_is_a_warning(name):
    done = convert(STARTED, name)
    assert (done.code, omino.parse(done.out).url) == (0, STRIP)
    assert done.err.startswith("omino: warning: standard input, line 1: ")
    assert "cannot hold the position" in done.err
    assert convert(STRIP, name).err == ""


def test_a_changed_clue_is_lost_in_pzprv3_with_a_warning():
    done = convert(json.dumps({"url": STRIP, "position": [[2, 2, 0, 1]]}), "pzprv3")
    assert done.code == 0
    assert "row 1, column 1" in done.err


def test_dropped_fields_are_named_once():
    done = convert(f'{{"id": 1, "url": "{STRIP}", "grade": "easy"}}\n' * 3, "url")
    assert (done.code, done.out) == (0, f"{STRIP}\n" * 3)
    assert done.err.count("\n") == 1
    assert "'id' and 'grade'" in done.err


@pytest.mark.parametrize(
    ("link", "name", "cause"),
    [
        ("fillomino/3/2/1ki4", "grid", "given borders"),
        ("fillomino/t/4/1/3h1", "tatham", "variant trinudo"),
        ("fillomino/4/1/.g2g", "tatham", "'?' clues"),
    ],
)
def test_a_mark_that_the_target_cannot_hold_is_an_error_and_the_rest_go_on(link, name, cause):
    done = convert(f"{link}\n{STRIP}", name)
    assert (done.code, omino.parse(done.out).url) == (2, STRIP)
    assert "line 1: " in done.err
    assert cause in done.err


def test_an_answer_can_be_handed_on_as_progress():
    solved = run("solve", "fillomino/4/1/.g2g", "--format", "json").out
    assert run("check", "-", stdin=convert(solved, "pzprv3", "--answer").out).code == 0
    assert run("check", "-", stdin=convert(solved, "pzprv3").out).code == 1
    assert "needs a record with an 'answer'" in convert(STRIP, "pzprv3", "--answer").err


def test_an_answer_that_tathams_game_cannot_take_is_a_warning():
    done = convert(json.dumps({"url": "fillomino/2/2/", "answer": [[4, 4], [4, 4]]}), "tatham")
    assert (done.code, done.out) == (0, "2x2:d\n")
    assert "no number above 3" in done.err


def test_write_raises_rather_than_lose_a_position():
    puzzle = omino.parse(STRIP)
    assert json.loads(omino.write(puzzle, "json", position=[[3, 3, 0, 1]]))["position"][0][1] == 3
    with pytest.raises(omino.FormatError, match="cannot hold the position"):
        omino.write(puzzle, "url", position=[[3, 3, 0, 1]])
    with pytest.raises(omino.OptionError, match="unknown format 'pdf'"):
        omino.write(puzzle, "pdf")


@pytest.mark.parametrize("genre", ["evolomino", "fillomino"])
def test_generate_saves_the_answer_in_pzprv3_only_when_asked(genre):
    make = ["generate", genre, "--size", "5", "--code", "harbour", "--format", "pzprv3"]
    assert run("check", "-", stdin=run(*make, "--answer").out).code == 0
    assert run("check", "-", stdin=run(*make).out).code == 1


def test_the_format_does_not_change_what_a_code_makes():
    make = ["generate", "fillomino", "--size", "5", "--max-region", "5", "--code", "harbour"]
    assert omino.parse(run(*make, "--format", "tatham").out) == omino.parse(run(*make).out)


@pytest.mark.parametrize(
    ("options", "advice"),
    [(["evolomino"], "no Evolomino"), (["fillomino", "--max-region", "12"], "--max-region 8")],
)
def test_generate_refuses_tatham_before_it_makes_anything(options, advice, monkeypatch):
    monkeypatch.delattr(Genre, "make")
    done = run("generate", *options, "--format", "tatham")
    assert (done.code, done.out) == (2, "")
    assert advice in done.err


def test_generate_never_writes_an_id_whose_answer_cannot_be_played(monkeypatch):
    puzzle = omino.parse("fillomino/3/2/1k")
    answer = dict.fromkeys(puzzle.grid.cells(), 5) | puzzle.clues()
    monkeypatch.setattr(
        Genre, "make", lambda _, recipe, code: Certified(puzzle, answer, "easy", 1.0, recipe, code)
    )
    done = run("generate", "fillomino", "--format", "tatham")
    assert (done.code, done.out) == (2, "")
    assert "--max-region 3" in done.err
