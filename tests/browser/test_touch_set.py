"""The editor enters only what was meant, keeps its verdict in view, and never moves its grid."""

import pytest
from playwright.sync_api import expect

from tests.browser.calls import Held
from tests.browser.gestures import (
    SCREENS,
    button,
    cell,
    drag,
    fits_the_screen,
    is_cut,
    place_of_grid,
    press,
)
from tests.browser.player import Player
from tests.browser.test_set import expect_draft, from_menu, verdict

TYPO = "fillomino/5/5/2g2g2k6g6g5k5g3g4"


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
        assert place_of_grid(page) == before
    assert len(looks) == 4
    expect_draft(page, "fillomino/5/5/11zi")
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
    expect(verdict(page)).to_contain_text("split 1 arrow")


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


def test_the_tools_the_advice_and_the_main_action_are_in_view_together(phone):
    phone.goto(f"#/set/{TYPO}")
    advice = verdict(phone).get_by_text("should be a 6")
    advice.wait_for()
    parts = [button(phone, name) for name in ("Finish it", "1", "9", "Undo")]
    parts += [phone.get_by_role("radio", name="Erase"), phone.get_by_role("link", name="Play it")]
    parts += [phone.get_by_role("grid"), verdict(phone).get_by_role("heading")]
    for width, height in ((375, 553), (667, 375), (390, 720), (320, 568)):
        phone.set_viewport_size({"width": width, "height": height})
        for part in parts:
            expect(part).to_be_in_viewport(ratio=0.99)
        expect(advice).to_be_in_viewport(ratio=0.9)
        assert place_of_grid(phone)["width"] > 200 and fits_the_screen(phone)
    assert is_cut(phone.get_by_role("group", name="Advice"))
    button(phone, "More room for the advice").tap()
    for part in (*parts, phone.get_by_text("Which ones")):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_a_new_draft_shows_its_advice_however_far_the_last_was_scrolled(new_page):
    page = new_page(phone=True, viewport={"width": 375, "height": 553})
    page.goto(f"#/set/{TYPO}")
    page.get_by_text("Which ones").last.tap()
    verdict(page).get_by_role("listitem").last.scroll_into_view_if_needed()
    page.get_by_role("link", name="Play it").scroll_into_view_if_needed()
    button(page, "New").tap()
    button(page, "Start").tap()
    expect(page.get_by_text("After each edit")).to_be_in_viewport(ratio=0.9)
    from_menu(page, "Size")
    page.get_by_label("Height").fill("1")
    button(page, "Resize").tap()
    expect_draft(page, "fillomino/5/1/k")


def test_a_number_goes_into_the_cell_that_was_tapped_unless_one_is_chosen(phone):
    phone.goto("#/set/fillomino/4/1/j")
    player = Player(phone)
    for col, number in enumerate("31"):
        player.tap((0, col))
        player.press(number)
    expect_draft(phone, "fillomino/4/1/31h")
    player.press("2")
    player.tap((0, 3))
    player.press("4")
    player.tap((0, 2))
    expect_draft(phone, "fillomino/4/1/3142")


def test_erase_takes_borders_too(phone):
    phone.goto("#/set/fillomino/3/1/1h")
    player, borders = Player(phone), phone.locator(".given-border > *")
    phone.get_by_role("radio", name="Border").tap()
    player.drag((0, 1), (0, 2))
    expect(borders).to_have_count(1)
    phone.get_by_role("radio", name="Erase").tap()
    player.tap((0, 2))
    expect(borders).to_have_count(0)
    # A tap on a line means the line, and not the clue beside it.
    for tool, count in (("Border", 1), ("Erase", 0)):
        phone.get_by_role("radio", name=tool).tap()
        player.tap((0, 0.45))
        expect(borders).to_have_count(count)
    expect_draft(phone, "fillomino/3/1/1h")
