"""Sets that go through several sizes and grades."""

import json

import pytest

import omino
from tests.support.command import run

MAKE = ("generate", "fillomino", "--style", "quick", "--code", "mix", "--format", "json")


def test_a_set_goes_through_every_pairing_in_turn():
    records = run(*MAKE, "--size", "5,6x4", "--difficulty", "easy,medium", "--count", 5).records
    assert [(one["width"], one["grade"]) for one in records] == [
        (5, "easy"),
        (5, "medium"),
        (6, "easy"),
        (6, "medium"),
        (5, "easy"),
    ]
    last = records[-1]
    assert omino.generate("fillomino", code="mix-5", **last["options"]).puzzle.url == last["url"]
    for size, grades in (("5,6x4", "easy,medium"), ([5, (6, 4)], ["easy", "medium"])):
        many = omino.generate_many(
            "fillomino", count=5, code="mix", size=size, difficulty=grades, style="quick"
        )
        assert [made.puzzle.url for made in many] == [one["url"] for one in records]


def test_skipped_codes_keep_the_turns_with_any_jobs_and_after_any_cut(tmp_path):
    small = (*MAKE, "--size", "4,5x3", "--difficulty", "easy", "--distinct", "--prompt")
    first, _, third = run(*small, "--count", 3).out.splitlines(keepends=True)
    (tmp_path / "other.jsonl").write_text(first + third)
    skipping = (*small, "--exclude", tmp_path / "other.jsonl", "--count", 6)
    whole = run(*skipping).out
    lines = whole.splitlines(keepends=True)
    records = [json.loads(line) for line in lines]
    assert [one["width"] for one in records] == [4, 5] * 3
    assert [one["code"] for one in records] == [f"mix-{n}" for n in (5, 2, 7, 4, 9, 6)]
    assert run(*skipping, "--jobs", 2).out == whole
    file = tmp_path / "set.jsonl"
    for kept in range(7):
        file.write_text(whole[: len("".join(lines[:kept])) + 30], newline="\n")
        assert run(*skipping, "--resume", "-o", file).code == 0
        assert file.read_text() == whole


@pytest.mark.parametrize(
    ("other", "named"),
    [(("--size", "3,5", "--prompt"), "--size 4x4"), (("--size", "3,4"), "--prompt")],
)
def test_a_set_with_other_options_is_not_resumed(other, named, tmp_path):
    command = (*MAKE, "--count", 2, "--resume", "-o", tmp_path / "set.jsonl")
    assert run(*command, "--size", "3,4", "--prompt").code == 0
    done = run(*command, *other)
    assert (done.code, named in done.err) == (2, True)


def test_a_size_that_runs_out_names_the_count_that_works():
    done = run(*MAKE, "--size", "4,2", "--difficulty", "easy", "--distinct", "--count", 8)
    assert (done.code, len(done.records)) == (2, 5)
    assert "the size 2x2 ran out" in done.err
    assert "--count 5 " in done.err


@pytest.mark.parametrize(
    "wrong", [("--size", "5,"), ("--size", "5,101"), ("--difficulty", "easy,x")]
)
def test_a_wrong_item_is_refused_before_any_is_made(wrong):
    done = run(*MAKE, *wrong, "--count", 2)
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1)
