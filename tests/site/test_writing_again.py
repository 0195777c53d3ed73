"""What a site keeps when it is written again, and what it never publishes."""

import base64
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from omino.cli.commands import site as command
from omino.site import language_files, release
from omino.site.folder import LIST, write_site
from tests.site.test_collection import SQUARE, STRIP, file_of
from tests.site.test_site import held, refusal
from tests.support.command import run
from tests.test_promises import RELEASED

SITE = Path("site")


@pytest.fixture(autouse=True)
def _with_no_engine(tmp_path, monkeypatch):
    """The real one takes long to pack, and no test here runs it."""
    monkeypatch.chdir(tmp_path)
    runtime = dict.fromkeys(("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"), b"")
    runtime["pyodide-lock.json"] = b'{"info": {}}'
    monkeypatch.setattr(command, "fetch_runtime", lambda _: runtime)
    monkeypatch.setattr(command, "archives", lambda _: {})
    monkeypatch.setattr(command, "compiled", lambda *_: {})
    monkeypatch.setattr(release, "notices", lambda _: "")
    monkeypatch.setattr(language_files, "recorded", list)
    monkeypatch.setattr(language_files, "parsed_catalogues", str.encode)


def write(*flags):
    done = run("site", SITE, *flags)
    assert done.code == 0, done.err
    return done


def collection(ending="/collection.json"):
    current = json.loads((SITE / LIST).read_text())["current"]
    stored = [SITE / name for name in current if name.endswith(ending)]
    return json.loads(stored[0].read_text()) if stored else None


def holders_of(text):
    return [name for name, data in held(SITE).items() if text.encode() in data]


def write_as_first_released():
    """Its list has no hashes, and both of its releases hold the puzzles' codes."""
    stored = (RELEASED / "site-collection-1.json").read_bytes()
    hashes = {"app/02/collection.json": base64.b64encode(hashlib.sha256(stored).digest()).decode()}
    stated = json.dumps({"page": "page\n", "manifest": "{}", "files": hashes})
    worker = f"const RELEASE = {stated};\n\n" + (RELEASED / "site-worker-1.txt").read_text()
    current = {"index.html": b"page\n", "manifest.webmanifest": b"{}"}
    current |= {"service-worker.js": worker.encode(), "app/02/collection.json": stored}
    for name, content in {**current, "app/01/collection.json": stored}.items():
        (SITE / name).parent.mkdir(parents=True, exist_ok=True)
        (SITE / name).write_bytes(content)
    names = {"current": list(current), "earlier": ["app/01/collection.json"]}
    (SITE / LIST).write_text(json.dumps({"format": "omino-site", "version": 1, **names}))


def test_dailies_are_named_by_their_dates_and_no_code_is_published():
    flags = ("--size", 4, "--days", 2, "--format", "svg", "--code", "sesame")
    assert run("daily", "fillomino", "--from", "2027-01-04", *flags, "-o", "january").code == 0
    write("--puzzles", "january/index.jsonl")
    assert holders_of("sesame") == []
    titles = [puzzle["title"] for puzzle in collection("/en.collection.json")["puzzles"]]
    assert titles == ["Monday 4 January 2027", "Tuesday 5 January 2027"]
    assert collection("/de.collection.json")["puzzles"][0]["title"] == "Montag, 4. Januar 2027"
    assert collection("/ja.collection.json")["puzzles"][0]["kind"].startswith("フィルオミノ")
    assert not re.search("Monday|Fillomino|Our", json.dumps(collection()))


def test_no_other_field_gives_a_code_or_a_note_away(tmp_path):
    private = {"id": "sesame-1", "code": "sesame-1", "note": "sesame", "replaced": {"a": "sesame"}}
    records = [
        {**STRIP, **private, "title": "No. sesame-2", "author": "Sesame Street", "date": "May"},
        {**SQUARE, "series": "sesame", "code": "1", "title": "Puzzle 1", "author": "(sesame)"},
    ]
    assert write("--puzzles", file_of(tmp_path, records)).err.count("holds the puzzle's code") == 2
    assert holders_of("sesame") == []
    words = [(puzzle["title"], puzzle["author"]) for puzzle in collection()["puzzles"]]
    assert words == [("", "Sesame Street"), ("Puzzle 1", "")]


def test_the_collection_and_its_title_stay_until_they_are_taken_away(tmp_path):
    write("--puzzles", file_of(tmp_path, [{**STRIP, "date": "2027-01-04"}]), "--title", "Mine")
    before = held(SITE)
    write()
    assert held(SITE) == before
    write("--puzzles", file_of(tmp_path, [STRIP, SQUARE]))
    assert collection()["title"] == "Mine"
    write("--title", "Ours")
    assert (collection()["title"], len(collection()["puzzles"])) == ("Ours", 2)
    assert "not with --puzzles" in refusal(SITE, "--no-puzzles", "--title", "None")
    write("--no-puzzles")
    assert [name for name in held(SITE) if name.endswith("/collection.json")] == []


def test_a_collection_that_is_missing_is_not_dropped_in_silence(tmp_path):
    write("--puzzles", file_of(tmp_path, [STRIP]))
    next(SITE.glob("app/*/collection.json")).unlink()
    assert "is missing or damaged" in refusal(SITE)
    write("--puzzles", file_of(tmp_path, [STRIP]))


def test_an_old_site_keeps_its_collection_and_loses_its_codes():
    write_as_first_released()
    done = write()
    assert (collection()["title"], len(collection()["puzzles"])) == ("Jan", 9)
    assert holders_of("secretcode") == []
    assert "new --code" in done.err
    assert "new --code" not in write().err


def test_the_english_that_an_old_site_stored_gives_way_to_each_language():
    stored = (RELEASED / "site-collection-2.json").read_bytes()
    write_site(SITE, {"app/01/collection.json": stored})
    write()
    words = collection("/de.collection.json")
    assert words["title"] == "Unsere Rätsel"
    assert [one.get("title") for one in words["puzzles"]] == ["Montag, 4. Januar 2027", None]
    assert [one["title"] for one in collection()["puzzles"]] == ["", "Harbour"]
    assert "5 Gebiete" in words["puzzles"][1]["summary"]
    assert "clue" not in json.dumps(collection()).replace("unclued", "")


def test_the_language_to_fall_back_on_stays_until_another_is_given():
    write("--lang", "de_AT")
    before = held(SITE)
    assert b'<html lang="de">' in before["index.html"]
    assert b"omino braucht JavaScript." in before["index.html"]
    assert json.loads(before["manifest.webmanifest"])["lang"] == "de"
    write()
    assert held(SITE) == before
    assert "there is no language 'xx'" in refusal(SITE, "--lang", "xx")
    (SITE / LIST).write_text((SITE / LIST).read_text().replace('"lang": "de"', '"lang": "xx"'))
    assert "has no catalogue here: give --lang" in refusal(SITE)
    write("--lang", "en")
    assert b'<html lang="en">' in held(SITE)["index.html"]


@pytest.mark.parametrize("is_old", [False, True])
@pytest.mark.parametrize(
    "name", ["index.html", "service-worker.js", "manifest.webmanifest", "app/*/collection.json"]
)
def test_an_edited_file_is_not_replaced(name, is_old, tmp_path):
    given = ("--puzzles", file_of(tmp_path, [STRIP]))
    write_as_first_released() if is_old else write(*given)
    path = max(SITE.glob(name))
    path.write_bytes(path.read_bytes() + b" ")
    before = held(SITE)
    assert f"{path} was edited" in refusal(SITE, *given)
    assert held(SITE) == before
    shutil.move(path, "mine")
    write(*given)


def test_the_line_ends_of_a_clone_are_no_edit():
    write()
    page = SITE / "index.html"
    page.write_bytes(page.read_bytes().replace(b"\n", b"\r\n"))
    write()


def test_puzzles_inside_the_site_stay_and_their_owner_is_told():
    write()
    before = Path(name := file_of(SITE, [STRIP])).read_bytes()
    assert "a host would publish" in write("--puzzles", name).err
    assert Path(name).read_bytes() == before


def test_a_second_run_in_the_folder_is_refused(monkeypatch):
    others = []

    def beside_another_run(_):
        arguments = [sys.executable, "-m", "omino", "site", SITE, "--runtime", "nowhere"]
        others.append(subprocess.run(arguments, capture_output=True, text=True, check=False))
        return {}

    monkeypatch.setattr(command, "archives", beside_another_run)
    write()
    assert "another run is writing" in others[0].stderr


def test_a_rename_that_fails_leaves_the_site_as_it_was(tmp_path, monkeypatch):
    write()
    before, listed, replace = held(SITE), (SITE / LIST).read_bytes(), os.replace

    def with_a_fault(source, target):
        if Path(target).name == "service-worker.js":
            raise OSError(5, "Input/output error")
        replace(source, target)

    monkeypatch.setattr(os, "replace", with_a_fault)
    assert "Input/output" in refusal(SITE, "--puzzles", file_of(tmp_path, [STRIP]))
    assert (held(SITE), (SITE / LIST).read_bytes()) == (before, listed)
