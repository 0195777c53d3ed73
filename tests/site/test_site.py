"""`omino site`: its folder, its runtime, and what it says when a tool is missing."""

import json
import os
import shutil
import stat
import sys

import pytest

from omino.core.files import Changes
from omino.site import runtime
from omino.site.cache import cache_folder
from omino.site.downloads import fetch_runtime
from omino.site.folder import LIST, write_site
from omino.site.runtime import SiteError
from tests.site.other_solvers import traces
from tests.support.command import run

ONE = {"app/01/a.js": b"1", "app/01/b/c/d.js": b"1", "engine/00-e.bin": b"e", "index.html": b"one"}
TWO = {"app/02/a.js": b"2", "engine/00-e.bin": b"e", "index.html": b"two"}
THREE = {"app/03/a.js": b"3", "engine/03-e.bin": b"f", "index.html": b"three"}

with_a_shell = pytest.mark.skipif(sys.platform == "win32", reason="its tools are shell scripts")


def held(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != LIST)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def refusal(*arguments):
    result = run("site", *map(str, arguments))
    assert (result.code, result.out) == (2, "")
    (line,) = result.err.splitlines()
    return line


@pytest.fixture(scope="module")
def downloads():
    """The folder that holds the real runtime."""
    try:
        fetch_runtime(print)
    except SiteError as error:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(str(error))
    return cache_folder()


@pytest.fixture
def tools(tmp_path, monkeypatch):
    """An empty cache, and an empty folder that is all of PATH."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    (tmp_path / "bin").mkdir()
    return tmp_path / "bin"


def test_a_release_replaces_the_last_and_keeps_the_files_of_others(tmp_path):
    (tmp_path / ".git").mkdir()
    foreign = {".git/HEAD": b"main", "CNAME": b"example.org"}
    for name, content in foreign.items():
        (tmp_path / name).write_bytes(content)
    write_site(tmp_path, ONE)
    (tmp_path / "app" / "01" / "notes.txt").write_bytes(b"mine")
    foreign["app/01/notes.txt"] = b"mine"
    for _ in range(2):
        write_site(tmp_path, TWO)
        assert held(tmp_path) == foreign | ONE | TWO
    write_site(tmp_path, THREE)
    assert held(tmp_path) == foreign | TWO | THREE
    assert not (tmp_path / "app" / "01" / "b").exists()


def test_a_folder_that_omino_did_not_write_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_bytes(b"mine")
    assert "omino did not write it" in refusal(tmp_path)
    assert "not a folder" in refusal(tmp_path / "index.html")
    assert "cannot be empty" in refusal("")
    assert held(tmp_path) == {"index.html": b"mine"}


def test_a_foreign_file_in_the_way_stops_the_release_before_any_change(tmp_path):
    write_site(tmp_path, ONE)
    (tmp_path / "engine" / "03-e.bin").write_bytes(b"mine")
    with pytest.raises(SiteError, match="is in the way"):
        write_site(tmp_path, THREE)
    assert held(tmp_path) == ONE | {"engine/03-e.bin": b"mine"}


@pytest.mark.parametrize(
    "change",
    [{"earlier": ["../mine"]}, {"earlier": [".git/HEAD"]}, {"version": 2}, {"current": 3}],
    ids=str,
)
def test_a_list_that_cannot_be_trusted_deletes_nothing(tmp_path, change):
    folder = tmp_path / "site"
    write_site(folder, ONE)
    (tmp_path / "mine").write_bytes(b"mine")
    before = held(tmp_path)
    (folder / LIST).write_text(json.dumps(json.loads((folder / LIST).read_text()) | change))
    assert "is damaged, or from a newer omino" in refusal(folder)
    assert held(tmp_path) == before


def test_a_full_disk_leaves_the_last_release_whole(tmp_path, monkeypatch):
    write_site(tmp_path, ONE)
    write = Changes.write

    def fill_up(changes, name, content):
        if content == b"two":
            raise OSError(28, "No space left on device")
        write(changes, name, content)

    monkeypatch.setattr(Changes, "write", fill_up)
    with pytest.raises(OSError, match="No space"):
        write_site(tmp_path, TWO)
    assert held(tmp_path) == ONE


def test_without_npm_it_says_what_to_install(tools, tmp_path):
    assert "install Node.js, or give a runtime" in refusal(tmp_path / "site")
    assert not (tmp_path / "site").exists()


@with_a_shell
@pytest.mark.parametrize(
    ("complaint", "reason"),
    [
        ("npm error code ENOTFOUND", "its registry cannot be reached"),
        ("npm error 403 Forbidden", "403 Forbidden"),
        ("", "it exited with 1"),
    ],
)
def test_a_failure_of_npm_is_one_line(tools, tmp_path, complaint, reason):
    npm = tools / "npm"
    npm.write_text(f"#!/bin/sh\necho '{complaint}' >&2\nexit 1\n")
    npm.chmod(npm.stat().st_mode | stat.S_IXUSR)
    assert f"npm could not get Pyodide {runtime.PYODIDE} ({reason})" in refusal(tmp_path / "site")


def test_a_failure_of_pip_is_one_line(downloads, tools, tmp_path, monkeypatch):
    cache_folder().mkdir(parents=True)
    shutil.copy(downloads / runtime.TARBALL, cache_folder())
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    assert "pip could not get python-sat" in refusal(tmp_path / "site")


def test_a_given_runtime_is_checked_and_needs_no_tool(downloads, tools, tmp_path):
    given, folder = tmp_path / "given", tmp_path / "site"
    assert "there is no folder" in refusal(folder, "--runtime", given)
    given.mkdir()
    for name in (runtime.TARBALL, runtime.SOLVER_WHEEL):
        assert f"lacks {name}" in refusal(folder, "--runtime", given)
        (given / name).write_bytes((downloads / name).read_bytes()[:5000])
        assert name in refusal(folder, "--runtime", given)
        shutil.copy(downloads / name, given)
    assert not folder.exists()

    result = run("site", str(folder), "--runtime", str(given))
    assert result.code == 0
    assert "Node.js is missing" in result.err
    files = held(folder)
    assert ".nojekyll" in files
    assert sum(map(len, files.values())) < 12e6
    assert not traces(files)
    # The same omino writes the same site, so publishing again gives visitors nothing to download.
    assert run("site", str(folder), "--runtime", str(given)).code == 0
    assert held(folder) == files
