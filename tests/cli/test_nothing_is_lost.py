"""No command loses a file that it reads, a field of a record, or another run's work."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

import omino
from omino.cli.commands import SUMMARIES
from omino.drawing.fonts import roboto_file
from tests.support.command import run

posix = pytest.mark.skipif(os.name != "posix", reason="it needs POSIX signals and links")

STRIP, TWO_ANSWERS, ARROW = "fillomino/4/1/3h1", "fillomino/4/4/j123j1j", "evolmino/3/2/i97005"
OWN = {"status": "needs review", "grade": "Year 4", "hint": "start left", "count": 30}
REPORTING = ("solve", "grade", "hint", "check", "count", "explain")
NOTED = f"# From the harbour book\n{STRIP}\n"
ROWS = "3 3 . 1\n"
FONT = roboto_file("Regular").read_bytes()

# Each way to read a file and write to it. FILE stands for the file, which has the given ending.
OVERWRITES = [
    *((f"{name} FILE -o FILE", ".txt", NOTED) for name in (*REPORTING, "compose")),
    *((f"{name} FILE --format json -o FILE", ".txt", NOTED) for name in (*REPORTING, "compose")),
    *(
        (f"convert FILE --format {form} -o FILE", ".txt", NOTED)
        for form in ("text", "json", "url", "pzprv3", "tatham", "grid", "penpa")
    ),
    (f"check {STRIP} FILE -o FILE", ".txt", ROWS),
    (f"check {STRIP} FILE --format json -o FILE", ".txt", ROWS),
    (f"check {STRIP} FILE --summary FILE", ".txt", ROWS),
    ("check FILE --summary FILE", ".txt", STRIP),
    (f"hint {STRIP} FILE --format json -o FILE", ".txt", ROWS),
    ("compose FILE --format json -o FILE", ".txt", TWO_ANSWERS),
    ("explain FILE -o FILE", ".html", STRIP),
    ("render FILE -o FILE", ".svg", STRIP),
    ("render FILE --answer -o FILE", ".png", STRIP),
    ("generate fillomino --size 4 --exclude FILE -o FILE", ".txt", STRIP),
    ("generate fillomino --size 4 --exclude FILE --resume -o FILE", ".jsonl", ""),
    ("book FILE -o FILE", ".pdf", STRIP),
    ("book FILE -o other.pdf --cover FILE", ".pdf", STRIP),
    (f"book {STRIP} --config FILE -o FILE", ".pdf", 'title = "Mine"'),
    (f"book {STRIP} --font FILE -o FILE", ".pdf", FONT),
    ("daily fillomino --from 2027-01-04 --size 4 --font FILE -o FILE", ".ttf", FONT),
    ("site FILE --puzzles FILE", ".txt", STRIP),
]


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def held():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def records(name):
    return [json.loads(line) for line in Path(name).read_text().splitlines()]


def as_json(command, record, *options):
    return run(command, "-", "--format", "json", *options, stdin=json.dumps(record))


def test_every_command_that_writes_is_tried():
    tried = {line.split()[0] for line, _, _ in OVERWRITES}
    assert tried == SUMMARIES.keys() - {"play", "completion"}


@pytest.mark.parametrize(("line", "ending", "content"), OVERWRITES, ids=lambda one: f"{one!s:.50}")
def test_an_input_is_never_lost_to_the_output(line, ending, content):
    Path(f"mine{ending}").write_bytes(content if isinstance(content, bytes) else content.encode())
    before = held()
    done = run(*line.replace("FILE", f"mine{ending}").split())
    assert (done.code, held()) == (2, before)
    assert f"mine{ending}" in done.err.splitlines()[-1]


@posix
@pytest.mark.parametrize("make_link", [os.symlink, os.link])
def test_an_input_is_known_under_any_name(make_link):
    Path("mine.txt").write_text(STRIP)
    make_link("mine.txt", "other.txt")
    assert run("solve", "mine.txt", "-o", "other.txt").code == 2
    assert set(held().values()) == {STRIP.encode()}


@posix
@pytest.mark.parametrize("line", ["solve - -o mine.txt < mine.txt", "solve mine.txt >> mine.txt"])
def test_an_input_is_known_through_the_shell(line):
    Path("mine.txt").write_text(STRIP)
    done = subprocess.run(f"exec '{sys.executable}' -m omino {line}", shell=True, timeout=60)
    assert (done.returncode, held()) == (2, {"mine.txt": STRIP.encode()})


def test_a_numbered_picture_never_replaces_an_input():
    Path("page-2.svg").write_text(f"{STRIP}\n{ARROW}\n")
    before = held()
    assert (run("render", "page-2.svg", "-o", "page.svg").code, held()) == (2, before)


def test_a_book_from_python_never_replaces_its_puzzles():
    Path("mine.pdf").write_text(STRIP)
    with pytest.raises(OSError, match="would be lost"):
        omino.book("mine.pdf", "mine.pdf")
    assert held() == {"mine.pdf": STRIP.encode()}


@pytest.mark.parametrize(
    ("other", "lost"),
    [
        (ARROW, "the puzzle on line 2"),
        ("fillomino/2/2/1!!2", "line 2"),
        (json.dumps({"url": STRIP, "id": 7}), '"id" on line 2'),
    ],
)
def test_converting_in_place_is_refused_if_anything_would_go(other, lost):
    Path("all.txt").write_text(f"{STRIP}\n{other}\n")
    before = held()
    done = run("convert", "all.txt", "--format", "tatham", "-o", "all.txt")
    assert (done.code, held()) == (2, before)
    assert f"{lost} would be lost" in done.err


@pytest.mark.parametrize("text", [f"https://puzz.link/p?{STRIP}\r\n", "4x1:3b1", "1 4\n3 . . 1\n"])
def test_converting_in_place_goes_ahead_if_nothing_would(text):
    Path("all.txt").write_text(text)
    assert run("convert", "all.txt", "--format", "tatham", "-o", "all.txt").code == 0
    assert Path("all.txt").read_text() == "4x1:3b1\n"


@pytest.mark.parametrize("command", REPORTING)
def test_a_set_keeps_all_its_fields_in_place(command):
    made = "generate fillomino --size 4 --count 2 --code c --steps --format json -o set.jsonl"
    run(*made.split())
    before = records("set.jsonl")
    done = run(command, "set.jsonl", "--format", "json", "-o", "set.jsonl")
    # A hint's steps would take the place of the worked solution.
    assert ("would be lost" in done.err) == (command == "hint")
    for old, new in zip(before, records("set.jsonl"), strict=True):
        assert old.items() <= new.items() and "replaced" not in new


def test_a_run_that_could_use_no_puzzle_leaves_the_earlier_output():
    Path("out.txt").write_text("earlier")
    assert run("solve", "missing.txt", "gone.txt", "-o", "out.txt").code == 2
    assert held() == {"out.txt": b"earlier"}


@pytest.mark.parametrize(
    ("command", "worked_out"),
    [
        ("solve", {"status"}),
        ("grade", {"status", "grade"}),
        ("explain", {"status", "grade"}),
        ("compose", {"status", "grade"}),
        ("hint", {"hint"}),
        ("count", {"count"}),
        ("check", set()),
        ("convert", set()),
    ],
)
def test_a_users_values_survive_in_fields_that_results_use(command, worked_out):
    done = as_json(command, {"url": STRIP, **OWN})
    assert done.record.get("replaced", {}) == {name: [OWN[name]] for name in worked_out}
    assert all(done.record[name] == OWN[name] for name in OWN.keys() - worked_out)
    if command != "compose":
        assert ("moved to the field 'replaced'" in done.err) == bool(worked_out)


def test_replaced_values_gather_and_never_repeat():
    record = {"url": STRIP, "status": "mine", "genre": "logic", "replaced": "the first draft"}
    once = as_json("solve", record).record
    kept = {"status": ["mine"], "genre": ["logic"], "replaced": ["the first draft"]}
    assert once["replaced"] == kept
    assert as_json("solve", once).record == once
    assert as_json("solve", once | {"status": "ours"}).record["replaced"]["status"] == [
        "mine",
        "ours",
    ]


def test_a_bad_entry_keeps_its_fields_but_no_verdict():
    lines = [{"url": "fillomino/2/2/!", **OWN}, {"url": "fillomino/2/2/!", "status": "unique"}]
    done = run("solve", "-", "--format", "json", stdin="\n".join(map(json.dumps, lines)))
    own, proved = done.records
    assert own.items() >= OWN.items()
    assert "status" not in proved and proved["replaced"] == {"status": ["unique"]}
    assert "error" not in as_json("solve", own | {"url": STRIP}).record


@pytest.mark.parametrize("command", REPORTING)
def test_a_verdict_never_outlives_an_edit_of_its_puzzle(command):
    proved = as_json("count", as_json("explain", {"url": "fillomino/4/4/j1233g2g1g5h"}).record)
    assert (proved.record["status"], proved.record["count"]) == ("unique", 1)
    # With two clues erased, its answer still fits, but so do others.
    record = as_json(command, proved.record | {"url": TWO_ANSWERS}).record
    assert record.get("status") in (None, "multiple")
    assert record.get("count") != 1 and "grade" not in record
    assert record["replaced"]["status"] == ["unique"]


def test_a_verdict_that_cannot_be_confirmed_in_time_is_not_passed_on():
    proved = as_json("grade", {"url": "fillomino/4/4/j1233g2g1g5h"}).record
    record = as_json("count", proved, "--timeout", 0).record
    assert "status" not in record and record["grade"] == proved["grade"]


def test_a_wrong_answer_never_stands_beside_a_proof():
    record = as_json("grade", {"url": STRIP, "answer": [[3, 3, 1, 1]]}).record
    assert record["status"] == "unique" and "answer" not in record
    assert as_json("grade", {"url": STRIP, "answer": "see page 4"}).record["answer"] == "see page 4"


def test_solved_never_outlives_an_edit_of_its_attempt():
    solved = as_json("check", {"url": STRIP, "position": [[3, 3, 3, 1]]}).record
    assert as_json("solve", solved).record["solved"] is True
    assert "solved" not in as_json("solve", solved | {"position": [[3, 3, 1, 1]]}).record


LONG_RUN = "generate fillomino --size 6 --count 100000 --code long --jobs 1 -o x.jsonl"


@contextmanager
def running(line):
    """Another process, once it has begun to write."""
    command = [sys.executable, "-m", "omino", *line.split()]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None and not any(
                path.is_file() and path.stat().st_size for path in Path().rglob("*")
            ):
                with pytest.raises(subprocess.TimeoutExpired):
                    process.wait(0.05)
            yield
        finally:
            process.terminate()


@pytest.mark.parametrize("first", ["--resume", "--format json"])
@pytest.mark.parametrize("second", ["--resume", "--format json"])
def test_a_second_writer_is_refused(first, second):
    with running(f"{LONG_RUN} {first}"):
        done = run(*f"generate fillomino --size 4 -o x.jsonl {second}".split())
    assert done.code == 2 and "another run is writing to it" in done.err
    if first == "--resume":
        assert records("x.jsonl")[0]["code"] == "long-1"


@pytest.mark.parametrize("key", ["output", "cover"])
def test_a_books_file_cannot_aim_outside_its_folder(key):
    Path("sub").mkdir()
    Path("thesis.pdf").write_text("mine")
    names = {"output": "book.pdf", key: "../thesis.pdf"}
    Path("sub/b.toml").write_text("".join(f'{k} = "{name}"\n' for k, name in names.items()))
    done = run("book", STRIP, "--config", "sub/b.toml")
    assert done.code == 2 and f"{key!r} must name a file in this file's folder" in done.err
    assert Path("thesis.pdf").read_text() == "mine"


TOGETHER = [
    (f"book {STRIP} -o a.pdf --cover b.pdf", ("a.pdf", "b.pdf")),
    (f"check {STRIP} -o a.txt --summary b.jsonl", ("a.txt", "b.jsonl")),
    (f"render {STRIP} {ARROW} -o a.svg", ("a-1.svg", "a-2.svg")),
]


@pytest.mark.parametrize(("line", "names"), TOGETHER)
@pytest.mark.parametrize("fault", ["signal", "error"])
def test_files_that_belong_together_change_together(line, names, fault, monkeypatch):
    for name in names:
        Path(name).write_text("old")
    rename, renamed = os.replace, []

    def troubled(source, target):
        renamed.append(target)
        if fault == "error" and len(renamed) == 2:
            raise OSError(5, "Input/output error")
        rename(source, target)
        if fault == "signal" and len(renamed) == 1:
            signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(os, "replace", troubled)
    assert run(*line.split()).code == {"signal": 130, "error": 2}[fault]
    assert {name: data == b"old" for name, data in held().items()} == dict.fromkeys(
        names, fault == "error"
    )


@pytest.mark.parametrize("second", [ARROW, "fillomino/2/2/1!!2"])
def test_an_earlier_runs_picture_never_passes_for_one_of_a_later_run(second):
    assert run("render", STRIP, ARROW, TWO_ANSWERS, "-o", "p.svg").code == 0
    before = held()
    done = run("render", ARROW, second, "-o", "p.svg")
    assert (done.code, held()) == (2, before) and "would pass for one of them" in done.err


def test_a_stale_answer_is_not_written_as_the_answer():
    record = json.dumps({"url": STRIP, "answer": [[3, 3, 1, 1]]})
    done = run("convert", "-", "--answer", "--format", "pzprv3", stdin=record)
    assert (done.code, done.out) == (2, "") and "does not solve" in done.err
