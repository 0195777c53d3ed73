"""The start screen: making, pasting and opening puzzles, and the puzzle of the day."""

import json
import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

import omino
from tests.browser.calls import Held
from tests.browser.harness import served
from tests.browser.player import HTML, STRIP, Player
from tests.support import workbooks
from tests.test_promises import RELEASED


def at_start(page):
    page.goto("#/")
    return Player(page)


def paste(player, text):
    player.page.get_by_label("Paste a link").fill(text)
    player.press("Open")


def route_of(made):
    return re.compile(re.escape(f"#/p/1/{made.puzzle.url.split('?')[1]}") + "$")


def test_a_code_makes_the_same_puzzle_as_the_library_and_stays_text(page):
    player = at_start(page)
    for option in ("Fillomino", "Other", "Easy"):
        page.get_by_role("radio", name=option).check()
    page.get_by_label("Width").fill("5")
    page.get_by_label("Height").fill("4")
    page.get_by_label("Puzzle code").fill(HTML)
    player.press("Make a puzzle")
    made = omino.generate("fillomino", size=(5, 4), difficulty="easy", code=HTML)
    expect(page).to_have_url(route_of(made))
    expect(page.locator(".facts")).to_contain_text(re.compile(r"\d+ clues"))
    expect(page.locator(".facts b")).to_have_text(HTML)
    expect(page.locator("main img")).to_have_count(0)

    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.get_by_role("list", name="Under way")).to_contain_text(HTML)
    expect(page.locator("main img")).to_have_count(0)
    expect(page.get_by_label("Width")).to_have_value("5")


@pytest.mark.core
def test_making_shows_its_progress_and_can_be_cancelled_or_refused(phone):
    player = at_start(phone)
    for option in ("Other", "Expert"):
        phone.get_by_role("radio", name=option).check()
    for side in ("Width", "Height"):
        phone.get_by_label(side).fill("50")
    held = Held(phone, "make")
    player.press("Make a puzzle")
    bar = phone.get_by_role("dialog").get_by_role("progressbar", name="Progress")
    held.count()
    before = player.button("Cancel").bounding_box()
    held.release()
    expect(bar).to_have_attribute("value", re.compile(r"0\.\d"))
    expect(phone.get_by_role("dialog")).not_to_contain_text("Starting")
    assert player.button("Cancel").bounding_box() == before
    player.press("Cancel")
    held.expect_cancelled()
    expect(player.announced).to_have_text("Cancelled.")
    assert player.saves() == {}

    for side in ("Width", "Height"):
        phone.get_by_label(side).fill("1")
    player.press("Make a puzzle")
    expect(phone.get_by_role("alert")).to_contain_text("1")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


def test_pasted_text_is_read_or_refused(page):
    player = at_start(page)
    paste(player, "fillomino/2/2/1!!2")
    expect(page.get_by_role("alert")).to_contain_text("!")
    paste(player, "1x1:1")
    player.expect_solved()
    for text, grid in {
        f"https://example.org/omino/#/p/1/{STRIP}": "3..1",
        json.dumps({"url": STRIP, "position": [[3, 3, 0, 1]]}): "33.1",
        f"https://puzz.link/p?{STRIP}": "33.1",
    }.items():
        page.go_back()
        paste(player, text)
        assert player.grid() == [grid]


def test_a_file_of_many_offers_a_choice_and_its_titles_stay_text(page):
    player = at_start(page)
    records = [{"url": "fillomino/2/2/!"}, {"url": "fillomino/3/1/1h"}, {"url": STRIP, "id": HTML}]
    player.give_file("Open a file", "\n".join(map(json.dumps, records)).encode("utf-16"))
    second = page.get_by_role("dialog").get_by_role("button", name=HTML)
    expect(second).to_be_visible()
    expect(page.locator("dialog img")).to_have_count(0)
    second.click()
    assert player.grid() == ["3..1"]


@pytest.mark.core
def test_a_file_of_yaml_opens(page):
    player = at_start(page)
    player.give_file("Open a file", b"type: fillomino\npuzzle: |\n  3..1\n")
    assert player.grid() == ["3..1"]


def test_a_workbook_opens_or_the_site_says_how_to_save_it(page, transport):
    player = at_start(page)
    player.give_file("Open a file", workbooks.saved(workbooks.book_of([[3, ".", ".", 1]])))
    if transport == "site":
        expect(page.get_by_text("save its sheet as CSV")).to_be_visible()
    else:
        assert player.grid() == ["3..1"]


def test_the_puzzle_of_the_day_goes_by_the_players_date(new_page):
    page = new_page(timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time(datetime(2025, 3, 3, 20, tzinfo=UTC))
    player = at_start(page)
    expect(page.get_by_label("Day", exact=True)).to_have_value("2025-03-04")
    expect(player.button("The day after")).to_be_disabled()
    player.press("The day before")
    player.press("Fillomino Play")
    made = omino.generate("fillomino", difficulty="easy", code="daily-2025-03-03")
    expect(page).to_have_url(route_of(made))
    expect(page.locator(".heading")).to_contain_text("Mar 3, 2025")
    page.go_back()
    expect(player.button("Fillomino Play")).to_be_visible()
    page.get_by_label("Day", exact=True).fill("2025-03-03")
    player.press("Fillomino Continue")
    expect(page).to_have_url(route_of(made))


@pytest.mark.parametrize(("solved", "label"), [(False, "Continue"), (True, "Solved")])
def test_a_day_that_was_begun_under_an_earlier_generator_keeps_its_puzzle(page, solved, label):
    game = json.loads((RELEASED / "daily-generator-2.json").read_text(encoding="utf-8"))
    game["listing"]["solved"] = solved
    link = game["url"].partition("?")[2]
    today = omino.generate("fillomino", difficulty="easy", code=game["about"]["code"])
    assert today.puzzle.url != game["url"]
    at_start(page)
    stored = [f"omino:game:{link}#1", json.dumps(game)]
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", stored)
    page.get_by_label("Day", exact=True).fill(game["about"]["date"])
    Player(page).press(f"Fillomino {label}")
    expect(page).to_have_url(re.compile(f"{re.escape(link)}$"))


def test_a_puzzle_on_the_command_line_opens_at_once(new_page):
    with served(STRIP) as address:
        page = new_page(base_url=address)
        page.goto(address)
        assert Player(page).grid() == ["3..1"]
        page.get_by_role("link", name="Play", exact=True).click()
        expect(page.get_by_role("link", name="Continue")).to_be_visible()
        page.close()


def test_dark_mode_follows_the_system_until_it_is_chosen(new_page):
    page = new_page(color_scheme="dark")
    player = at_start(page)
    expect(page.locator("body")).to_have_css("background-color", "rgb(20, 22, 28)")
    player.press("Dark mode")
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(245, 243, 238)")
