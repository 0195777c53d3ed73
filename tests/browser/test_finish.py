"""Finishing a draft in the editor, in a browser."""

import re

import pytest
from playwright.sync_api import expect

import omino
from tests.browser.calls import Held
from tests.browser.gestures import button, cell, drag, fits_the_screen
from tests.browser.player import Player
from tests.browser.stored import released, store
from tests.browser.test_set import expect_draft, start, verdict

FRAME = "fillomino/5/5/......i..i..i....../"


def shown(page):
    href = page.get_by_role("link", name="Play it").get_attribute("href")
    return omino.parse(href.removeprefix("#/p/1/"))


def setback(page):
    return page.get_by_role("region", name="Not finished")


def places(page):
    """Of the grid and the verdict."""
    return [one.bounding_box() for one in (page.get_by_role("grid"), verdict(page))]


@pytest.mark.core
def test_a_painted_pattern_is_finished_again_and_again_and_one_undo_brings_it_back(phone):
    start(phone, "Fillomino", 5, 5)
    player = Player(phone)
    phone.get_by_role("radio", name="? clue").tap()
    player.drag((0, 0), (0, 4), (4, 4), (4, 0), (1, 0))
    player.tap((2, 2), (2, 2))
    expect(phone.get_by_role("region", name="Finish")).to_contain_text("Gives each ? a number")
    phone.get_by_label("Difficulty").select_option("Easy")
    results = set()
    expect(verdict(phone)).to_contain_text("differ in")
    place = button(phone, "Finish it").bounding_box()
    for name in ("Finish it", "Another", "Another"):
        # Playwright would scroll the button about to get past the guard against double taps.
        expect(phone.locator(".tap-shield")).to_have_count(0)
        player.press(name)
        expect(button(phone, "Another")).to_be_enabled()
        assert button(phone, "Another").bounding_box()["y"] == pytest.approx(place["y"], abs=1)
        results.add(puzzle := shown(phone))
        assert puzzle.clues().keys() == omino.parse(FRAME).hidden
        assert omino.explain(puzzle).grade == "easy"
    assert len(results) > 1
    expect(verdict(phone).get_by_role("heading")).to_contain_text("One answer")
    assert fits_the_screen(phone)
    player.press("Undo")
    expect_draft(phone, FRAME)
    expect(button(phone, "Finish it")).to_be_visible()
    player.press("Redo")
    expect(button(phone, "Another")).to_be_visible()
    assert shown(phone) == puzzle


def test_make_it_unique_keeps_an_arrow_and_needs_no_guessing(page):
    start(page, "Evolomino", 5, 5)
    drag(page, (2, 0), (2, 4))
    button(page, "Make it unique").click()
    expect(verdict(page)).to_contain_text("with no guessing")
    assert shown(page).arrows == (tuple((2, col) for col in range(5)),)


def test_a_search_moves_nothing_and_is_ended_by_stop_or_by_an_edit(phone):
    phone.goto(f"#/set/{FRAME}")
    button(phone, "Make it unique").wait_for()
    before, held = places(phone), Held(phone, "finish")
    button(phone, "Finish it").dblclick()
    expect(phone.get_by_role("progressbar")).to_be_visible()
    assert (held.count(), places(phone)) == (1, before)
    button(phone, "Stop").tap()
    held.expect_cancelled()
    expect(verdict(phone)).to_contain_text("Stopped")
    assert places(phone) == before

    held = Held(phone, "finish")
    button(phone, "1").tap()
    button(phone, "Finish it").tap()
    cell(phone, 2, 2).tap()
    held.expect_cancelled()
    expect(phone.get_by_role("progressbar")).to_be_hidden()
    assert shown(phone).clues() == {(2, 2): 1}


def test_a_stall_shows_on_the_grid_and_a_longer_search_is_offered(page):
    page.goto("#/set/fillomino/4/4/.u")
    ringed = page.get_by_role("gridcell", name=re.compile("ringed"))
    button(page, "Finish it").click()
    expect(setback(page)).to_contain_text(re.compile("gave up.*shaded cell.*ringed cell"))
    expect(ringed.first).to_be_visible()
    expect(button(page, "Make it unique")).to_be_hidden()
    with page.expect_request("**/api/finish") as asked:
        button(page, "Search for longer").click()
    assert asked.value.post_data_json["effort"] > 1
    button(page, "Stop").click()
    button(page, "Back to the verdict").click()
    expect(button(page, "Make it unique")).to_be_visible()
    expect(ringed).to_have_count(0)


def test_a_conflict_shows_and_no_longer_search_is_offered(page):
    page.goto("#/set/fillomino/4/4/11s3")
    button(page, "Finish it").click()
    expect(setback(page)).to_contain_text("contradicts itself")
    expect(page.get_by_role("gridcell", name=re.compile("shaded"))).to_have_count(2)
    expect(button(page, "Search for longer")).to_have_count(0)
    cell(page, 0, 0).click(button="right")
    expect(setback(page)).to_be_hidden()


def test_the_draft_behind_a_result_outlasts_playing_it_and_a_reload(page):
    page.goto(f"#/set/{FRAME}")
    button(page, "Finish it").click()
    expect(button(page, "Another")).to_be_enabled()
    page.get_by_role("link", name="Play it").click()
    button(page, "Hint").wait_for()
    page.go_back()
    expect(button(page, "Another")).to_be_visible()
    page.get_by_label("Difficulty").select_option("Easy")
    page.reload()
    expect(page.get_by_label("Difficulty")).to_have_value("easy")
    with page.expect_request("**/api/finish") as asked:
        button(page, "Another").click()
    order = asked.value.post_data_json
    assert (omino.parse(order["url"]), order["difficulty"]) == (omino.parse(FRAME), "easy")
    assert shown(page).clues().keys() == omino.parse(FRAME).hidden
    button(page, "Undo").click()
    expect_draft(page, FRAME)


def test_a_stored_draft_opens_with_every_result_in_its_history(page):
    store(page, released("draft-finished-1"))
    page.goto("#/set")
    expect(page.get_by_label("Difficulty")).to_have_value("easy")
    for press, link, action in [
        (None, "fillomino/4/1/3h1", "Another"),
        ("Redo", "fillomino/4/1/3i", "Finish it"),
        ("Redo", "fillomino/4/1/3g3g", "Another"),
        ("Undo", "fillomino/4/1/3i", "Finish it"),
        ("Undo", "fillomino/4/1/3h1", "Another"),
        ("Undo", "fillomino/4/1/.h./", "Finish it"),
    ]:
        if press:
            button(page, press).click()
        expect_draft(page, link)
        expect(button(page, action)).to_be_visible()


def test_a_stored_link_that_is_now_spelt_otherwise_keeps_its_redo(page):
    store(page, {"omino:draft:1": {"links": ["fillomino/4/1/.h.", "fillomino/4/1/3h1"], "at": 0}})
    page.goto("#/set")
    expect(button(page, "Redo")).to_be_enabled()
    button(page, "Redo").click()
    expect_draft(page, "fillomino/4/1/3h1")


def test_the_focus_outlasts_the_button_that_had_it(page):
    page.goto("#/set/fillomino/4/4/j123j1j")
    button(page, "Make it unique").press("Enter")
    expect(verdict(page).get_by_role("heading")).to_contain_text("One answer")
    expect(page.locator(".set :focus")).to_have_count(1)
    held = Held(page, "finish")
    button(page, "Another").press("Enter")
    held.count()
    button(page, "Stop").last.press("Enter")
    expect(button(page, "Another")).to_be_focused()
    button(page, "Dismiss").press("Enter")
    expect(page.locator(".set :focus")).to_have_count(1)
