"""`omino site --puzzles`: what a collection holds, and what is refused."""

import json

import pytest

from omino.books.reporter import Reporter
from omino.cli.files.sources import placed_entries
from omino.site.collection import MOST_PUZZLES, collection_of
from omino.site.folder import write_site
from omino.workers.pool import Workers
from tests.site.test_site import ONE, held
from tests.support.command import run

STRIP = {"url": "fillomino/4/1/3h1"}
SQUARE = {"url": "fillomino/4/4/35g2i43i2g54"}


def file_of(folder, records):
    path = folder / "own.jsonl"
    path.write_text("".join(f"{json.dumps(record)}\n" for record in records))
    return str(path)


def test_it_keeps_order_and_words_grades_afresh_and_leaves_out_repeats_and_answers(tmp_path):
    first = {**STRIP, "title": "A\n<b>\0\ud800", "author": 7, "grade": "expert"}
    path = file_of(tmp_path, [SQUARE, first, {**STRIP, "title": "Again"}])
    reporter = Reporter()
    square, strip = collection_of(placed_entries([path]), "Mine", 60, reporter, Workers())[
        "puzzles"
    ]
    assert (square["share"], square["title"]) == (f"1/{SQUARE['url']}", "")
    assert (strip["title"], strip["author"], strip["about"]["grade"]) == ("A <b>", "7", "easy")
    assert "answer" not in {*strip, *strip["about"]}
    (warning,) = reporter.warnings
    assert "line 3: left out" in warning


@pytest.mark.parametrize(
    ("records", "flags", "code", "words"),
    [
        ([STRIP, {"url": "fillomino/3/3/o", "title": "Fog"}], [], 1, "line 2 ('Fog') is not prov"),
        ([{"url": "fillomino/2/1/11"}], [], 1, "it has no answer"),
        ([STRIP, {"url": "fillomino/x"}], [], 2, "line 2"),
        ([{**STRIP, "author": "x" * 201}], [], 2, "line 1: the author is longer"),
        ([STRIP] * (MOST_PUZZLES + 1), [], 2, f"limit of {MOST_PUZZLES}"),
        ([], [], 2, "no puzzle"),
        ([STRIP], ["--title", " "], 2, "--title cannot be empty"),
        (None, ["--title", "Mine"], 2, "needs --puzzles"),
    ],
)
def test_a_fault_gets_one_line_and_leaves_the_earlier_site(tmp_path, records, flags, code, words):
    write_site(tmp_path / "site", ONE)
    given = [] if records is None else ["--puzzles", file_of(tmp_path, records)]
    done = run("site", str(tmp_path / "site"), *given, *flags)
    (line,) = done.err.splitlines()
    assert (done.code, held(tmp_path / "site")) == (code, ONE)
    assert words in line
