"""Distinct puzzles, splits, steps and scores."""

import json
import re
import shlex
from importlib.util import find_spec

import pytest

import omino
from omino.core.grid import Cell, Grid
from omino.genres.parts.genre import Genre
from tests.docs.test_docs import blocks
from tests.support.command import run

TINY = ["generate", "fillomino", "--size", 3, "--difficulty", "easy", "--format", "json"]


def shape(record):
    """The clues, the same whichever way round they are. It shares no code with omino's key."""
    clues = omino.parse(record["url"]).clues()
    return any_way_round([[clues.get((row, col), 0) for col in range(3)] for row in range(3)])


def any_way_round(rows):
    ways = []
    for _ in range(4):
        rows = list(zip(*rows[::-1], strict=True))
        ways += [tuple(rows), tuple(rows[::-1])]
    return min(ways)


def test_distinct_keeps_the_first_of_each_shape():
    firsts = {}
    every = run(*TINY, "--code", "d", "--count", 60).records
    for record in every:
        firsts.setdefault(shape(record), record)
    assert len(firsts) < len({record["url"] for record in every})
    kept = run(*TINY, "--code", "d", "--count", len(firsts), "--distinct").records
    assert kept == [record | {"selection": "distinct"} for record in firsts.values()]


def test_exclude_leaves_out_another_set_in_any_format(tmp_path):
    train = run(*TINY, "--code", "train", "--count", 8)
    (tmp_path / "a").write_text("\n".join(train.out.splitlines()[:4]))
    (tmp_path / "b").write_text(run("convert", "-", "--format", "pzprv3", stdin=train.out).out)
    taken = {any_way_round(record["answer"]) for record in train.records}
    every = run(*TINY, "--code", "test", "--count", 40).records
    wanted = [record["code"] for record in every if any_way_round(record["answer"]) not in taken]
    new_puzzles = [record for record in every if shape(record) not in map(shape, train.records)]
    assert 1 < len(wanted) < len(new_puzzles) < len(every)
    others = ["--exclude", tmp_path / "a", "--exclude", tmp_path / "b"]
    test = run(*TINY, "--code", "test", "--count", len(wanted), *others)
    assert [record["code"] for record in test.records] == wanted


@pytest.mark.parametrize("genre", ["evolomino", "fillomino"])
@pytest.mark.parametrize("stated", [None, "see page 4", "wrong", "right"])
def test_another_puzzle_with_the_answer_turned_over_excludes_it(genre, stated, tmp_path):
    options = {"size": (5, 4), "difficulty": "easy", "style": "quick", "code": "leak", "count": 2}
    first, _ = omino.generate_many(genre, **options)
    rows = [list(row) for row in zip(*first.answer, strict=True)]
    turned = first.puzzle.moved(Grid(4, 5), lambda cell: Cell(cell.col, cell.row))
    clues = {
        cell: {"o": 1, ".": 0}.get(v := rows[cell.row][cell.col], v) for cell in turned.cells()
    }
    other = turned.with_clues({c: v for c, v in clues.items() if turned.can_hold_clue(c, v)})
    answer = {"right": rows, "wrong": rows[::-1]}.get(stated, stated)
    (file := tmp_path / "train").write_text(json.dumps({"url": other.url, "answer": answer}))
    kept = omino.generate_many(genre, exclude=file, **options)
    assert [one.code for one in kept] == ["leak-2", "leak-3"]


def test_an_answer_that_is_not_found_in_time_stops_the_run_if_it_could_leak(monkeypatch):
    monkeypatch.setattr("omino.datasets.exclusion._SECONDS_FOR_AN_ANSWER", 0)
    done = run(*TINY, "--exclude", "fillomino/3/3/o")
    assert (done.code, done.out, "no answer was found" in done.err) == (2, "", True)
    assert run(*TINY, "--exclude", "fillomino/4/3/r").code == 0


def test_passing_through_a_set_with_the_same_code_is_not_running_out():
    """A hundred repeats in a row would otherwise end the run."""
    command = [*TINY, "--size", 5, "--style", "quick", "--code", "same"]
    train = run(*command, "--count", 109)
    test = run(*command, "--count", 2, "--exclude", "-", stdin=train.out)
    assert [record["code"] for record in test.records] == ["same-110", "same-111"]


def test_an_excluded_file_that_is_missing_damaged_or_the_output_stops_the_run(tmp_path):
    file = tmp_path / "train.jsonl"
    assert "no such file" in run(*TINY, "--exclude", file).err
    file.write_text(text := '{"url": "fillomino/4/1/3h1"}\n{"url": "fillo')
    done = run(*TINY, "--exclude", file)
    assert (done.code, done.out, "line 2" in done.err) == (2, "", True)
    assert "would be lost" in run(*TINY, "--exclude", file, "-o", file).err
    assert file.read_text() == text


def test_a_tiny_size_says_when_it_runs_out_and_what_would_work(tmp_path):
    (file := tmp_path / "set").write_text("earlier")
    command = [*TINY, "--size", 2, "--code", "d", "--distinct"]
    done = run(*command, "--count", 99, "-o", file)
    assert (done.code, file.read_text()) == (2, "earlier")
    (count,) = re.findall(r"ran out of puzzles .* --count (\d+)", done.err)
    assert len(run(*command, "--count", count).records) == int(count)


def test_a_code_that_gives_no_puzzle_is_named_or_skipped(monkeypatch):
    def make(genre, recipe, code):
        if code == "u-2":
            raise omino.OptionError("found no such puzzle")
        return real(genre, recipe, code)

    real = Genre.make
    monkeypatch.setattr(Genre, "make", make)
    command = [*TINY, "--size", 5, "--code", "u", "--count", 2]
    assert "code u-2: found no such puzzle" in run(*command).err
    assert [record["code"] for record in run(*command, "--distinct").records] == ["u-1", "u-3"]


@pytest.mark.parametrize("genre", ["evolomino", "fillomino"])
def test_steps_lead_from_the_clues_to_the_answer(genre):
    command = ["generate", genre, "--size", 5, "--code", "s", "--steps"]
    record = run(*command, "--format", "json").record
    cells = omino.parse(record["url"]).clues()
    cells |= {(row, col): value for step in record["steps"] for row, col, value in step["sets"]}
    answer = [[{"o": 1, ".": 0}.get(cell, cell) for cell in row] for row in record["answer"]]
    assert [[cells[row, col] for col in range(5)] for row in range(5)] == answer
    text = run(*command)
    assert record["steps"][-1]["text"] in text.prose
    assert omino.parse(text.out).url == record["url"]


def test_each_attempt_gets_a_verdict_and_the_summary_counts_them(tmp_path):
    strip = {"url": "fillomino/4/1/3h1", "grade": "easy"}
    junk = ["no", 3, {}, [], [None], [[3, 3, 3, "x"]], [[3, 3, 3, 1e99]], [[[3]] * 4], "\ud800"]
    attempts = [
        *({**strip, "position": position} for position in junk),
        {**strip, "position": [[3, 3, 3, 1]]},
        {**strip, "position": [[3, 2, 2, 1]]},
        {**strip, "position": [[3, 3, 0, 1]]},
        {**strip, "answer": [[3, 3, 3, 1]], "grade": ["odd"]},
        {"url": "evolmino/3/2/i97005", "position": ["o.o", "..o"], "grade": "hard"},
    ]
    lines = [json.dumps({"id": place, **attempt}) for place, attempt in enumerate(attempts)]
    text = "\n".join([lines[0], lines[1][:-9], *lines[1:]])
    summary = tmp_path / "summary"
    done = run("check", "-", "--format", "json", "--summary", summary, stdin=text)
    assert (done.code, len(done.records), "error" in done.records[1]) == (2, 15, True)
    assert [record["id"] for record in done.records if record.get("solved")] == [9, 13]
    assert [list(json.loads(line).values()) for line in summary.read_text().splitlines()] == [
        ["evolomino", 3, 2, "hard", 1, 1, 0, 0, 0, 0],
        ["fillomino", 4, 1, "easy", 12, 1, 1, 1, 9, 0],
        ["fillomino", 4, 1, "ungraded", 1, 0, 0, 0, 0, 1],
    ]
    for err in (done.err, run("check", "-", stdin=text).err):
        assert "all 14 2 1 1 9 1 14.3%" in " ".join(err.split())


@pytest.mark.parametrize(("bad", "good"), [("-o", "--summary"), ("--summary", "-o")])
def test_of_two_outputs_the_one_that_cannot_be_written_is_named(tmp_path, bad, good):
    lost = tmp_path / "no folder" / "lost"
    done = run("check", "fillomino/4/1/3h1", bad, lost, good, tmp_path / "fine")
    assert (done.code, done.err) == (2, f"omino: cannot write {lost}: No such file or directory\n")
    assert not list(tmp_path.iterdir())


def test_one_attempt_gets_no_summary_and_a_summary_replaces_no_input(tmp_path):
    (file := tmp_path / "attempt").write_text("fillomino/4/1/3h1")
    assert run("check", file).err == ""
    assert run("check", file, "--summary", file).code == 2
    assert file.read_text() == "fillomino/4/1/3h1"


def test_the_manual_runs_as_it_is_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("HF_HOME", str(tmp_path))
    making, _, scoring = blocks("docs/datasets.md", "sh")
    for command in making.splitlines():
        assert run(*shlex.split(command)[1:]).code == 0
    records = run("convert", "train.jsonl", "--format", "json").records
    with_pandas, with_datasets, solver = blocks("docs/datasets.md", "python")
    names = {}
    exec(with_pandas, names)
    assert names["train"].to_dict("records") == records
    # It is too large to install for each run of the checks.
    if find_spec("datasets"):
        exec(with_datasets, names)
        assert list(names["splits"]["train"]) == records
    exec(solver, names)
    assert [run(*shlex.split(scoring)[1:]).err] == blocks("docs/datasets.md", "text")


@pytest.mark.parametrize("code", ["007", "2026-01-10"])
def test_the_docs_load_a_code_as_text(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("train.jsonl", "test.jsonl"):
        run("generate", "fillomino", "--size", 3, "--code", code, "--steps", "--resume", "-o", name)
    with_pandas, with_datasets, _ = blocks("docs/datasets.md", "python")
    names = {}
    exec(with_pandas, names)
    assert list(names["train"]["code"]) == [code]
    if find_spec("datasets"):
        exec(with_datasets, names)
        assert names["splits"]["test"][0]["code"] == code
