"""Every command in the manual is run, with its counts and sizes cut down."""

import json
import re
import shlex
import shutil

import pytest

from omino.cli.arguments import parser
from tests.docs.test_docs import PAGES, ROOT, blocks, text_of
from tests.support.command import run

STRIP = "fillomino/4/1/3h1"
RECORD = json.dumps({"url": STRIP, "position": [[3, 3, 3, 1]]}) + "\n"
STAND_INS = {"PUZZLE": STRIP, "ANSWER": "attempt.txt", "POSITION": "attempt.txt"}
STAND_INS |= {"FILE": "puzzles.jsonl", "DRAFT": "fillomino/4/1/.h."}
SMALLER = {"--count": "3", "--size": "5", "--jobs": "2"}


def written_commands():
    for page in PAGES:
        # Three words make a command. Fewer only name one.
        yield from re.findall(r"`(omino \w+ (?!--\w[\w-]*`)[^`]+)`", text_of(page))
        for block in blocks(page, "sh"):
            yield from re.findall(r"^omino .*", block, re.M)


def words_of(command):
    words = [STAND_INS.get(word, word) for word in shlex.split(command.partition(" > ")[0])]
    before = ["", *words]
    # A printer's book needs its pages, so only its puzzles get cheaper.
    smaller = {"--count": "40"} if "--printer" in words else SMALLER
    if words[1:2] == ["book"] and "--variant" in words:
        # Each variant has a section at each grade, and each section needs a puzzle.
        smaller = smaller | {"--count": "6"}
    return [smaller.get(flag, word) for flag, word in zip(before, words, strict=False)]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("puzzles", "attempts", "train"):
        (tmp_path / f"{name}.jsonl").write_text(RECORD)
    (tmp_path / "heart.url").write_text(STRIP)
    shutil.copytree(ROOT / "docs/examples", tmp_path / "docs/examples")
    (tmp_path / "attempt.txt").write_text("3 3 3 1\n")
    (book,) = blocks("docs/books.md", "toml")
    book = re.sub(r"size = .*", "size = 5", re.sub(r"count = \d+", "count = 3", book))
    (tmp_path / "harbour.toml").write_text(book, encoding="utf-8")
    return tmp_path


@pytest.mark.parametrize("command", sorted(set(written_commands())))
def test_a_written_command_works(command, folder):
    piped = RECORD
    for part in command.split(" | "):
        _, *words = words_of(part)
        if words[0] in ("play", "site") or "--scheduler" in words:
            # These need a browser, the runtime or a cluster, and run in the tests that have one.
            assert parser().parse_args(words).command == words[0]
            return
        if "-o" in words:
            (folder / words[words.index("-o") + 1]).unlink(missing_ok=True)
        before = set(folder.iterdir())
        done = run(*words, stdin=piped)
        assert done.code == 0, done.err
        assert done.out or set(folder.iterdir()) - before
        piped = done.out
