"""The puzzles of the app's worksheets."""

import json
import subprocess
import sys
from pathlib import Path

import pdfplumber
import pytest

import omino
from omino.drawing import browser_font, fonts
from omino.genres import genre_of
from tests.support.port import call, reply

SET = {"genre": "evolomino", "size": 3, "difficulty": "easy", "code": "class5", "count": 10}


def scene(made):
    return json.loads(json.dumps(genre_of(made.puzzle).drawing.scene(made.puzzle).as_json()))


@pytest.mark.parametrize("sends_receipts", [False, True])
def test_worksheets_hold_a_distinct_set(sends_receipts):
    replies = []
    for number in range(1, 11):
        earlier = [one["receipt"] for one in replies] if sends_receipts else None
        replies.append(call("worksheet_puzzle", **SET, number=number, earlier=earlier))
    wanted = list(omino.generate_many(**SET, distinct=True))
    assert wanted != list(omino.generate_many(**SET))
    assert [one["puzzle"] for one in replies] == list(map(scene, wanted))


def test_worksheets_take_the_generators_options():
    order = {"genre": "fillomino", "size": 5, "code": "c", "count": 1}
    (made,) = omino.generate_many(**order, unclued="none")
    found = call("worksheet_puzzle", **order, number=1, options={"unclued": "none"})
    assert found["puzzle"] == scene(made)


def test_wrong_receipts_are_refused():
    receipt = call("worksheet_puzzle", **SET, number=1)["receipt"]
    for earlier in ([1], ["1:zz"], [receipt, receipt], "1"):
        assert "'earlier'" in reply("worksheet_puzzle", **SET, number=3, earlier=earlier)["error"]


def test_a_size_that_runs_out_names_no_flag(monkeypatch):
    monkeypatch.setattr("omino.datasets.selection._FEWEST_MISSES", 2)
    error = reply("worksheet_puzzle", genre="fillomino", size=1, count=2, number=2)["error"]
    assert error.endswith("try a larger “Size”.")


def kept_set(**changes):
    file = Path(__file__).parents[1] / "released" / "worksheets-1.json"
    return {**json.loads(file.read_bytes())["sets"][0], "per_page": 4, "answers": True, **changes}


def words_on(page):
    return " ".join(shape.get("text", "") for shape in page["scene"]["shapes"])


@pytest.mark.parametrize("way", ["upright", "sideways"])
def test_a_kept_set_is_laid_out_within_its_pages(way):
    pages = call("worksheet_pages", **kept_set())[way]["pages"]
    assert "A solved example" in words_on(pages[0])
    placed = [[(one["side"], one["index"]) for one in p["grids"] if "side" in one] for p in pages]
    assert list(filter(None, placed)) == [
        [("puzzle", index) for index in range(4)],
        [("puzzle", 4)],
        [("answer", index) for index in range(5)],
    ]
    for scene in (page["scene"] for page in pages):
        for text in (shape for shape in scene["shapes"] if shape["kind"] == "text"):
            assert (
                abs(text["x"] - scene["width"] / 2) <= (scene["width"] - text["length"]) / 2 + 0.01
            )
            assert 0 < text["y"] < scene["height"]


def test_without_grades_no_page_names_a_grade_a_rating_or_a_code():
    for grades in (True, False):
        pages = call("worksheet_pages", **kept_set(grades=grades, techniques=True))["upright"]
        words = " ".join(map(words_on, pages["pages"]))
        assert [word in words for word in ("Easy", "Rating", "Code", "its code")] == [grades] * 4
        assert f"Sheet {pages['sets'][0]}-1" in words


def test_a_head_start_is_that_of_the_book(tmp_path):
    kept = kept_set(head_start=50, title="Class 5", introduction="Work in pairs.")
    first = kept["puzzles"][0]
    first["order"] = call("worksheet_order", url=first["url"])["order"]
    page = call("worksheet_pages", **kept | {"per_page": 0})["upright"]["pages"][0]
    assert all(words in words_on(page) for words in ("Class 5", "Work in pairs.", "grey numbers"))
    grid = next(one for one in page["grids"] if "side" in one)
    grey = [one["text"] for one in grid["scene"]["shapes"] if one["role"] == "head-start"]
    omino.book(first["url"], tmp_path / "s.pdf", layout="sheet", head_start=50)
    with pdfplumber.open(tmp_path / "s.pdf") as pdf:
        chars = pdf.pages[0].chars
    assert grey
    assert grey == [one["text"] for one in chars if one["non_stroking_color"] in (0.55, (0.55,))]


def test_pages_are_laid_out_without_reportlab():
    kept = kept_set(techniques=True, head_start=25, introduction="Hello")
    request = json.dumps(kept)
    script = (
        "import sys; sys.modules['reportlab'] = None; from omino.app import port;"
        "print(port.call('worksheet_pages', sys.argv[1]))"
    )
    done = subprocess.run([sys.executable, "-c", script, request], capture_output=True, check=True)
    assert json.loads(done.stdout) == call("worksheet_pages", **kept)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"per_page": 3}, "'per_page'"),
        ({"head_start": 100}, "'head_start'"),
        ({"grades": "no"}, "'grades'"),
        ({"title": "x" * 301}, "limit of 300"),
        ({"puzzles": []}, "'puzzles'"),
        ({"puzzles": [1]}, "damaged: a puzzle has no grade"),
        ({"puzzles": [{"grade": "easy"}]}, "damaged: a puzzle has no rating"),
    ],
)
def test_a_damaged_set_is_refused(changes, words):
    assert words in reply("worksheet_pages", **kept_set(**changes))["error"]


def test_the_browsers_widths_are_robotos():
    roboto = fonts.faces()
    for font, real in ((browser_font.REGULAR, roboto.regular), (browser_font.BOLD, roboto.bold)):
        for letter in browser_font.LETTERS:
            assert fonts.width(font, letter) == pytest.approx(fonts.width(real, letter), abs=0.0051)
