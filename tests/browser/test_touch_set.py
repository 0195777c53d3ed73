"""The editor enters only what was meant, keeps its verdict in view, and never moves its grid."""

import pytest
from playwright.sync_api import expect

from tests.browser.calls import Held
from tests.browser.gestures import SCREENS, button, cell, drag, place_of_grid, press
from tests.browser.player import Player
from tests.browser.test_set import expect_draft, verdict


@pytest.mark.parametrize("screen", SCREENS)
def test_the_verdict_is_in_view_and_no_message_moves_the_grid(new_page, screen):
    page = new_page(phone=True, viewport=screen)
    page.goto("#/set/fillomino/5/5/zk")
    player, strip, before = Player(page), page.locator(".verdict-strip"), place_of_grid(page)
    player.drag((4, 2), (0, 2))
    player.press("1")
    looks = set()
    for col, words in enumerate(["More than one answer", "No answer"]):
        player.tap((0, col))
        assert place_of_grid(page) == before
        expect(strip).to_contain_text(words)
        expect(strip).to_be_in_viewport(ratio=1)
        looks.add(strip.evaluate("(strip) => getComputedStyle(strip).backgroundColor"))
        looks.add(strip.locator("path").first.get_attribute("d"))
        strip.tap()
        expect(verdict(page).get_by_role("heading")).to_be_in_viewport()
        assert place_of_grid(page) == before
    assert len(looks) == 4
    expect_draft(page, "fillomino/5/5/11zi")
    panel = page.locator(".finish .choice > div")
    assert panel.evaluate("(grades) => grades.scrollWidth <= grades.clientWidth")
    player.press("Finish it")
    expect(page.get_by_role("region", name="Not finished")).to_be_visible()
    assert place_of_grid(page) == before
    page.get_by_role("radio", name="Border").tap()
    player.tap((2, 2))
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    assert place_of_grid(page) == before


def test_a_click_selects_and_digits_join_only_when_that_is_likely_meant(page):
    page.goto("#/set/fillomino/8/8/zzzj")
    cell(page, 0, 1).click()
    press(page, "ArrowRight 3 4")
    expect_draft(page, "fillomino/8/8/h4zzzg")
    press(page, "ArrowRight 1 Control+z 2")
    expect_draft(page, "fillomino/8/8/h42zzz")
    press(page, "ArrowRight 1 2 ArrowRight 2 0 ArrowRight 1 ArrowRight ArrowLeft 5")
    expect_draft(page, "fillomino/8/8/h42c-145zzw")


def test_an_arrow_grows_at_its_tail_and_is_not_split_in_silence(page):
    page.goto("#/set/evolmino/3/2/0077")
    drag(page, (0, 2), (1, 2), (1, 0))
    drag(page, (0, 2), (0, 0))
    expect(page.locator(".set > header")).to_contain_text("arrow of 6 cells")
    button(page, "Size").click()
    page.get_by_label("Width").fill("2")
    page.mouse.click(5, 5)
    button(page, "Resize").click()
    expect(page.locator(".set > .message")).to_contain_text("split 1 arrow")


def test_a_failed_request_neither_blames_nor_replaces_the_draft(page):
    page.goto("#/set/fillomino/4/1/3h1")
    expect_draft(page, "fillomino/4/1/3h1")
    page.goto("#/learn")
    held = Held(page, "draft")
    page.goto("#/set")
    held.fail()
    expect(page.get_by_role("alert")).to_contain_text("still running")
    expect(page.get_by_role("alert")).not_to_contain_text("could not be read")
    page.reload()
    expect_draft(page, "fillomino/4/1/3h1")
