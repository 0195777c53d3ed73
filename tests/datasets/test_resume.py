"""`generate --resume`: the same bytes however often it is cut, and no harm to any other file."""

import os
import re
import subprocess
from functools import cache

import pytest

from omino.version import GENERATOR_VERSION
from tests.support.command import run
from tests.support.running import OMINO, lines_in, started, wait_for

posix = pytest.mark.skipif(os.name != "posix", reason="it needs POSIX signals and limits")

TINY = ("generate", "fillomino", "--size", "3", "--difficulty", "easy")
SET = (*TINY, "--code", "r-1", "--count", "8")
LONG = (*TINY, "--size", "4", "--code", "r", "--count", "120", "--distinct", "--steps")


@cache
def unbroken(*command):
    done = run(*command, "--format", "json")
    assert done.code == 0
    return done.out.encode()


@pytest.fixture
def file(tmp_path):
    return tmp_path / "set.jsonl"


def resume(file, *command):
    return run(*command, "--resume", "-o", file)


@pytest.mark.parametrize("selects", [False, True])
def test_a_file_cut_anywhere_ends_the_same(file, tmp_path, selects):
    (other := tmp_path / "other").write_bytes(unbroken(*SET, "--count", "2"))
    command = (*SET, "--distinct", "--steps", "--exclude", other) if selects else SET
    whole = unbroken(*command)
    assert resume(file, *command).code == 0
    assert file.read_bytes() == whole
    first, last = whole.index(b"\n"), len(whole)
    for cut in (0, 1, first - 1, first, first + 1, first + 2, last // 2, last - 1, last):
        file.write_bytes(whole[:cut])
        assert resume(file, *command).code == 0
        assert file.read_bytes() == whole
    file.write_bytes(whole[: last // 2] + bytes(last))
    assert resume(file, *command).code == 0
    assert file.read_bytes() == whole
    assert sorted(tmp_path.iterdir()) == [other, file]


@pytest.mark.parametrize("count", ["1", "8"])
def test_the_code_comes_from_the_file(file, count):
    whole = unbroken(*SET, "--count", count)
    for cut in (whole.index(b',"generator"'), len(whole) - 1, len(whole)):
        file.write_bytes(whole[:cut])
        assert resume(file, *TINY, "--count", count).code == 0
        assert file.read_bytes() == whole
    file.write_bytes(whole[: whole.index(b'"answer"')])
    assert resume(file, *TINY, "--count", count).code == 0
    assert len(run("convert", file, "--format", "json").records) == int(count)


def test_a_larger_count_extends_a_set(file):
    file.write_bytes(unbroken(*SET, "--count", "2"))
    assert "held 2 puzzles: added 6" in resume(file, *SET).err
    assert file.read_bytes() == unbroken(*SET)


def test_a_set_resumes_though_only_some_of_its_puzzles_have_a_theme(file):
    command = ("generate", "evolomino", "--size", "5", "--difficulty", "easy", "--code", "kept")
    themes = [record["theme"] for record in run(*command, "--count", 3, "--format", "json").records]
    assert any(themes[:2])
    assert not all(themes[:2])
    file.write_bytes(unbroken(*command, "--count", "2"))
    assert "added 1" in resume(file, *command, "--count", 3).err


def test_a_set_resumes_though_a_puzzle_has_no_rating(file):
    first, rest = unbroken(*SET).split(b"\n", 1)
    unrated, count = re.subn(rb',"rating":[\d.]+', b"", first)
    file.write_bytes(unrated + b"\n" + rest[:-9])
    assert (count, resume(file, *SET).code) == (1, 0)


def assert_refused(file, contents, command, reason):
    file.write_bytes(contents)
    done = resume(file, *command)
    assert (done.code, done.err.count("\n"), file.read_bytes()) == (2, 1, contents)
    assert reason in done.err


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("--size 4", "--size 3x3, but this run has --size 4x4"),
        ("--symmetry none", "--symmetry rotational, but this run has --symmetry none"),
        ("--steps", "no --steps, but this run has --steps"),
        ("--distinct", "but this run has --distinct"),
        ("--exclude fillomino/4/1/3h1", "but this run has --exclude"),
        ("--code r", "the code 'r-1-1', not 'r-1'"),
        ("--count 7", "more than --count 7"),
        ("--count 1", "the code"),
        ("--format text", "needs --format json"),
    ],
)
def test_other_options_are_refused(file, change, reason):
    assert_refused(file, unbroken(*SET)[:-9], (*SET, *change.split()), reason)


def test_another_excluded_set_genre_or_generator_is_refused(file):
    made = unbroken(*SET, "--exclude", "fillomino/4/1/3h1")
    assert_refused(file, made, (*SET, "--exclude", "fillomino/2/1/2g"), "--exclude (the set")
    assert_refused(file, unbroken(*SET), ("generate", "evolomino", *SET[2:]), "is not evolomino")
    older = unbroken(*SET).replace(b'"generator":%d' % GENERATOR_VERSION, b'"generator":0')
    assert_refused(file, older, SET, "generator version 0")


@pytest.mark.parametrize("command", [SET, (*TINY, "--count", "8")])
def test_a_file_that_is_not_such_a_set_is_never_touched(file, command):
    lines = unbroken(*SET).splitlines(keepends=True)
    solved = run("solve", "fillomino/4/1/3h1", "--format", "json").out.encode()
    for contents in (
        b"my notes",
        b"my notes\n",
        b"\n",
        bytes(50),
        b"[" * 9999 + b"\n",
        solved,
        solved.strip(),
        lines[0] + b"my notes",
        lines[0] + lines[0],
        lines[0] + lines[2],
        lines[0].replace(b"{", b'{"id":1,', 1) + lines[1],
        lines[0] + b"\xff\n" + lines[2],
        lines[0].replace(b"\n", b"\r\n"),
        lines[0].replace(b"unique", b"none"),
        b"".join(lines) + b"{",
    ):
        assert_refused(file, contents, command, "cannot resume")


def test_a_run_that_cannot_start_leaves_no_file(file, tmp_path):
    assert resume(file, *SET, "--symmetry", "odd").code == 2
    assert resume(tmp_path, *SET).code == 2
    assert "needs a file" in run(*SET, "--resume").err
    assert not list(tmp_path.iterdir())


@posix
def test_kills_and_a_full_disk_change_no_byte(file):
    import resource

    whole, command = unbroken(*LONG), [*OMINO, *LONG, "--resume", "-o", file]
    for jobs in (1, 2):
        goal = lines_in(file) + 3
        with started(*command, "--jobs", jobs) as process:
            wait_for(lambda goal=goal: lines_in(file) >= goal)
            process.kill()
        assert lines_in(file) < 110
    # Each of these stops inside a line: the system's limit kills one, and fails the other's write.
    die = "import signal as s, omino.cli as c; s.signal(s.SIGXFSZ, s.SIG_DFL); c.main()"
    for start, is_killed in (([OMINO[0], "-B", "-c", die], True), (OMINO, False)):
        room = whole.index(b"\n", file.stat().st_size) + 99

        def limit(room=room):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

        arguments = [*start, *command[len(OMINO) :]]
        done = subprocess.run(arguments, preexec_fn=limit, capture_output=True, check=False)
        assert (done.returncode < 0, b"Make room" in done.stderr) == (is_killed, not is_killed)
        assert file.read_bytes() == whole[:room]
    assert resume(file, *LONG).code == 0
    assert file.read_bytes() == whole


@posix
def test_two_runs_never_share_a_file(file):
    command = (*SET, "--count", 10**9)
    with started(*OMINO, *command, "--resume", "-o", file):
        wait_for(lambda: lines_in(file))
        done = resume(file, *command)
    assert (done.code, "another run is writing" in done.err) == (2, True)
