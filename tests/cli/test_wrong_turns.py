"""A newcomer who takes the wrong command or file name is told the right one."""

import json

import pytest

from tests.support.command import run

STRIP = "fillomino/4/1/3h1"


@pytest.mark.parametrize(
    ("name", "format", "advice"),
    [
        ("out.jsonl", "text", "--format json"),
        ("out.JSON", "url", "--format json"),
        ("out.png", "text", "omino render"),
        ("out.pdf", "json", "omino book"),
        ("out.html", "text", "omino explain"),
    ],
)
def test_a_name_that_promises_another_kind_of_file_gets_a_warning(name, format, advice, tmp_path):
    done = run("convert", STRIP, "--format", format, "-o", tmp_path / name)
    (warning,) = done.err.splitlines()
    assert (done.code, advice in warning) == (0, True)
    assert STRIP in (tmp_path / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(("name", "format"), [("out.jsonl", "json"), ("out.txt", "text")])
def test_a_name_that_fits_gets_none(name, format, tmp_path):
    assert run("convert", STRIP, "--format", format, "-o", tmp_path / name).err == ""


def test_replies_given_beside_their_tasks_are_refused_once(tmp_path):
    replies = tmp_path / "replies.jsonl"
    replies.write_text(json.dumps({"url": STRIP, "response": "3 3 3 1"}))
    done = run("check", "-", replies, stdin=f"{STRIP}\n" * 3)
    (error,) = done.err.splitlines()
    assert (done.code, done.out) == (2, "")
    assert "give it alone" in error
    assert run("check", replies).code == 0


@pytest.mark.parametrize(("field", "is_told"), [("reply", True), ("response", False)])
def test_replies_in_another_field_are_told_where_to_go(field, is_told):
    lines = [json.dumps({"url": STRIP, name: "3 3 3 1"}) for name in ("reply", field)]
    done = run("check", "-", "--format", "json", stdin="\n".join(lines))
    assert ("text in 'response'" in done.err) == is_told


def test_checking_a_bare_puzzle_points_to_solve():
    assert "'omino solve'" in run("check", STRIP).prose


@pytest.mark.parametrize(
    ("puzzle", "is_draft"),
    [("? . ?\n. ? .", True), ("> > > .\n. . . .\n. . . .", True), ("fillomino/7/1/1l", False)],
)
def test_solving_a_draft_points_to_compose(puzzle, is_draft):
    done = run("solve", "-", stdin=puzzle)
    assert "multiple" in done.out
    assert ("'omino compose'" in done.prose) == is_draft
