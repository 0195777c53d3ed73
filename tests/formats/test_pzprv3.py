import json

import pytest

import omino
from tests.support.command import run

MARKED = "https://puzz.link/p?fillomino/3/2/12i.g0"
ARROW = "https://puzz.link/p?evolmino/3/2/i97005"
MARKED_FILE = "pzprv3\nfillomino\n2\n3\n1 2 . \n. . - \n. . 2 \n3 3 . \nX 0 \n0 0 \n1 1 1 \n"
ARROW_FILE = "pzprv3\nevolmino\n2\n3\n0 . . \n# . . \n2 2 \n0 0 \n0 0 0 \n. + 0 \n. . 0 \n"
SOLVED = [[1, 2, 2], [3, 3, 3]]


def convert(text, name="json"):
    return run("convert", "-", "--format", name, stdin=text)


@pytest.mark.parametrize(
    ("text", "url", "position"),
    [(MARKED_FILE, MARKED, SOLVED), (ARROW_FILE, ARROW, ["o.o", ".?o"])],
)
def test_progress_is_read_as_a_position_and_written_back(text, url, position):
    done = convert(text)
    assert (done.record["url"], done.record["position"], done.err) == (url, position, "")
    assert convert(done.out, "pzprv3").out == text
    assert run("check", "-", stdin=text).code == 0


@pytest.mark.parametrize(
    "text",
    [
        MARKED_FILE.replace("\n", "\r\n\r\n"),
        MARKED_FILE.replace(" \n", "\n").replace(" ", "\t"),
        MARKED_FILE.replace("\n", "/"),
        MARKED_FILE.upper().replace("PZPRV3", "pzprv3.1"),
        "Monday's puzzle\n" + MARKED_FILE,
        MARKED_FILE + "http://pzv.jp/p.html?fillomino/3/2/12i.g0\n",
        MARKED_FILE
        + f'info:{{\n "metadata": {{"source": "{ARROW} }}"}},\n "history": [\n{{}}]\n}}',
        MARKED_FILE + "TrialData(1)\n1 2 .\n. . -\n. . .\n. . .\nX 0\n0 0\n0 0 0\n",
        "https://puzz.link/p?" + MARKED_FILE.replace("\n", "/").replace(" ", "%20"),
        json.dumps({"url": "?" + MARKED_FILE.replace("\n", "/").replace(" ", "%20")}),
    ],
    ids=range(10),
)
def test_a_file_may_be_saved_in_any_usual_way(text):
    record = convert(text).record
    # A record's own link holds more than the puzzle, so it is kept too.
    assert record.pop("replaced", {}).keys() == ({"url"} if text.startswith("{") else set())
    assert record == convert(MARKED_FILE).record


@pytest.mark.parametrize(
    ("clues", "entries", "borders", "position", "loss"),
    [
        ("3 . . . . 1", ". . . . . .", "0 0 0 0 0", None, ""),
        ("3 . . . . 1", ". . . . . .", "0 0 1 0 0", [3, 3, 3, 2, 2, 1], ""),
        ("3 . . . 4 .", ". . . . . .", "0 0 1 0 0", [3, 3, 3, 0, 4, 0], ""),
        ("3 . . . . 1", ". 3 3 . . .", "0 0 0 0 0", [3, 3, 3, 0, 0, 1], ""),
        ("3 - . - - 1", ". . 3 . . .", "0 0 1 0 0", [3, 3, 3, 2, 2, 1], ""),
        ("3 . . - - 1", ". 3 3 . . .", "0 0 0 0 0", [3, 3, 3, 2, 2, 1], ""),
        ("3 . . . . 5", ". . . . . .", "0 1 0 0 0", [3, 0, 0, 0, 0, 5], "drawn borders"),
        ("3 . . . . 1", ". 3 .[2,,3,] . . .", "0 0 0 0 0", [3, 3, 0, 0, 0, 1], "pencil marks"),
        ("3 . . . . 1", ". . . . . .", "-1 0 0 0 0", None, "marks that join"),
    ],
)
def test_borders_give_the_numbers_that_they_imply(clues, entries, borders, position, loss):
    done = convert("\n".join(["pzprv3", "fillomino", "1", "6", clues, entries, borders]))
    assert (done.code, done.record.get("position")) == (0, position and [position])
    assert loss in done.err
    assert bool(done.err) == bool(loss)


def test_missing_last_layers_are_blank():
    assert omino.parse("pzprv3/fillomino/2/1/t/1/.") == omino.parse("fillomino/t/1/2/1g")
    assert omino.parse("pzprv3\nevolmino\n1\n2\n# 0").clues() == {(0, 0): 0, (0, 1): 1}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("v:odd\n" + MARKED_FILE, "extra rules"),
        (MARKED_FILE.replace("fillomino", "nurikabe"), "'nurikabe'"),
        (MARKED_FILE.removesuffix("1 1 1 \n"), "probably cut"),
        (MARKED_FILE.replace("2\n3\n", "3\n2\n"), "has 3 tokens, not 2"),
        (MARKED_FILE.replace("X", "Y"), "row 1 of the pzprv3 file's borders holds 'Y'"),
        (MARKED_FILE.replace("2\n3\n", "999999\n999999\n"), "limit of 200x200"),
        ("pzprv3\nfillomino\n", "before its size"),
        (ARROW_FILE.replace("2 2", "1 2"), "branches"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_is_reported_by_line_and_the_rest_go_on(text, cause):
    done = convert(ARROW_FILE + text + MARKED_FILE + ARROW)
    first, bad, *rest = done.records
    assert [record["url"] for record in (first, *rest)] == [ARROW, MARKED, ARROW]
    assert "line 12: " in bad["error"]
    assert cause in bad["error"]
