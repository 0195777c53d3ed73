"""Worksheets: the puzzles of `omino generate --count`, and their answers, on paper."""

import io
import re

import pdfplumber
import pytest
from playwright.sync_api import expect

import omino
from tests.browser.calls import Held
from tests.browser.player import HTML, Player
from tests.browser.worksheets import codes_in, numbers_in


def order(page, count, code):
    page.goto("#/worksheets")
    for option in ("Fillomino", "5", "Easy"):
        page.get_by_role("radio", name=option, exact=option == "5").check()
    page.get_by_label("Puzzle code").fill(code)
    page.get_by_label("Number of puzzles").fill(str(count))
    return Player(page)


def printed(page, paper, *, landscape=False):
    expect(page.locator(".pages[aria-busy]")).to_have_count(0)
    with pdfplumber.open(io.BytesIO(page.pdf(format=paper, landscape=landscape))) as pdf:
        return [sheet.extract_text() for sheet in pdf.pages]


@pytest.mark.core
def test_a_set_prints_with_its_answers_on_pages_of_their_own(new_page):
    page = new_page(color_scheme="dark")
    page.add_init_script("window.print = () => { window.printed = true }")
    player = order(page, 5, HTML)
    player.press("Make the worksheets")
    player.press("Print")
    page.wait_for_function("() => window.printed")
    for number in range(1, 6):
        made = omino.generate("fillomino", size=5, difficulty="easy", code=f"{HTML}-{number}")
        clues = [clue for _, clue in sorted(made.puzzle.clues().items())]
        assert numbers_in(page, f"Puzzle {number}") == clues
        assert numbers_in(page, f"Answer {number}") == [n for row in made.answer for n in row]
    assert codes_in(page) == [f"{HTML}-{number}" for number in range(1, 6)]
    expect(page.locator(".page text").first).to_have_css("fill", "rgb(0, 0, 0)")

    for paper in ("A4", "Letter"):
        sheets = printed(page, paper)
        assert [sheet.count("Code:") for sheet in sheets] == [3, 2, 0]
        assert [len(re.findall(r"sheet \d", sheet)) for sheet in sheets] == [0, 0, 5]
        assert "<img src=x" in sheets[0]
        assert not any("Privacy" in sheet for sheet in sheets)
    page.get_by_role("region", name="Layout").get_by_role("radio", name="6").check()
    page.get_by_label("Answers, on pages").uncheck()
    page.get_by_label("Rules in pictures").uncheck()
    assert len(printed(page, "A4")) == 1


def test_the_choices_reach_the_paper_and_are_kept(page):
    player = order(page, 2, "c")
    player.press("Make the worksheets")
    expect(page.locator(".upright .head-start")).to_have_count(0)
    page.get_by_role("radio", name="25%").check()
    page.get_by_label("Grades, ratings").uncheck()
    page.get_by_label("Techniques").check()
    page.get_by_label("Introduction").fill(HTML)
    page.get_by_label("Introduction").blur()
    page.reload()
    expect(page.locator(".upright .head-start")).to_have_count(2)
    expect(page.locator(".head-start").first).to_have_css("fill", "rgb(140, 140, 140)")
    sheet, techniques, *_ = sheets = printed(page, "Letter")
    assert all(words in sheet for words in ("<img src=x", "A solved example"))
    assert "Fillomino techniques" in techniques
    assert not re.search("Easy|Rating|Code", " ".join(sheets))
    number = re.search(r"Sheet (\d+)-1", sheet)[1]
    expect(page.get_by_role("region", name="Layout")).to_contain_text(f"number: {number}")


def test_stopping_keeps_the_puzzles_that_are_made(phone):
    player = order(phone, 100, "")
    player.press("Make the worksheets")
    expect(phone.get_by_role("dialog")).not_to_contain_text("Puzzle 1 of")
    held = Held(phone, "worksheet_puzzle")
    held.count()
    made = int(phone.get_by_label("Puzzles made").get_attribute("value"))
    player.press("Stop")
    expect(phone.get_by_role("alert")).to_contain_text(f"hold {made} of 100")
    expect(phone.get_by_role("img", name="Puzzle")).to_have_count(made)
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


def test_a_set_of_small_puzzles_has_no_repeat_and_makes_none_twice(page, transport):
    asked = []
    page.on("request", lambda r: r.url.endswith("worksheet_puzzle") and asked.append(r))
    player = order(page, 9, "class5")
    for option in ("Evolomino", "Other"):
        page.get_by_role("radio", name=option).check()
    for side in ("Width", "Height"):
        page.get_by_label(side).fill("3")
    player.press("Make the worksheets")
    grids = page.get_by_role("img", name="Puzzle")
    expect(grids).to_have_count(9)
    assert len(set(grids.evaluate_all("all => all.map((grid) => grid.innerHTML)"))) == 9
    if transport == "server":
        assert [len(request.post_data_json["earlier"]) for request in asked] == list(range(9))
