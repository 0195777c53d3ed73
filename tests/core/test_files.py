"""The atomic write: a file is whole or unchanged, and no draft is left for long."""

import os
import signal
import stat
import subprocess
import sys
from contextlib import contextmanager

import pytest

from omino.core.files import atomic_write

posix = pytest.mark.skipif(os.name != "posix", reason="it needs POSIX signals and modes")

# It writes, says so, and then waits for a line before it finishes.
WRITER = """
import signal, sys
from omino.core.files import atomic_write
signal.signal(signal.SIGHUP, getattr(signal, sys.argv[2]))
with atomic_write(sys.argv[1]) as stream:
    stream.write(b"new")
    print(flush=True)
    input()
"""


@contextmanager
def writing(path, on_hang_up="SIG_DFL"):
    command = [sys.executable, "-c", WRITER, path, on_hang_up]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline()
        yield process


def held(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def test_an_error_leaves_the_earlier_file(tmp_path):
    (tmp_path / "a").write_bytes(b"old")
    with pytest.raises(KeyError), atomic_write(tmp_path / "a") as stream:
        stream.write(b"new")
        raise KeyError
    assert held(tmp_path) == {"a": b"old"}


@posix
def test_a_link_and_the_permissions_are_kept(tmp_path):
    (tmp_path / "a").touch(0o600)
    (tmp_path / "link").symlink_to("a")
    with atomic_write(tmp_path / "link") as stream:
        stream.write(b"new")
    assert held(tmp_path) == {"a": b"new", "link": b"new"}
    assert stat.S_IMODE((tmp_path / "a").stat().st_mode) == 0o600


@posix
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_a_signal_to_stop_leaves_no_draft(tmp_path, name):
    (tmp_path / "a").write_bytes(b"old")
    with writing(tmp_path / "a") as process:
        process.send_signal(getattr(signal, name))
        assert process.wait(30) == 128 + getattr(signal, name)
    assert held(tmp_path) == {"a": b"old"}


@posix
def test_a_run_under_nohup_goes_on(tmp_path):
    with writing(tmp_path / "a", "SIG_IGN") as process:
        process.send_signal(signal.SIGHUP)
        process.communicate(b"\n")
    assert held(tmp_path) == {"a": b"new"}


@posix
def test_the_next_run_removes_a_killed_runs_draft_but_not_a_live_ones(tmp_path):
    with writing(tmp_path / "live") as live:
        with writing(tmp_path / "killed") as killed:
            killed.kill()
            killed.wait()
        assert len(held(tmp_path)) == 4, "each has a draft and a lock"
        with atomic_write(tmp_path / "next") as stream:
            stream.write(b"next")
        live.communicate(b"\n")
    assert held(tmp_path) == {"live": b"new", "next": b"next"}
