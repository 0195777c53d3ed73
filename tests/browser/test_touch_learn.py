"""Lessons and solutions keep their controls in view, and lead back to where the reader was."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import SCREENS, button, cell, is_cut, place_of_grid
from tests.browser.player import FILLOMINO, Player

EIGHT = "fillomino/8/8/6j4h44g5h3h4g6h6h4g75g7h7g75g6h6h4g8h3h8g77h7j8"


def link(page, name):
    return page.get_by_role("link", name=name)


def test_a_lesson_leads_back_to_the_same_hint_step_or_rule(phone):
    player = Player(phone, FILLOMINO)
    player.press("Hint")
    player.read_on()
    hint = player.hint_panel.text_content()
    for back in (lambda: link(phone, "Back to your hint").tap(), phone.go_back):
        link(phone, "Lesson").tap()
        phone.get_by_text("Your turn.").wait_for()
        phone.reload()
        back()
        expect(player.hint_panel).to_have_text(hint)
        expect(player.shapes("newly-set")).not_to_have_count(0)

    phone.goto(f"#/learn/solution/{FILLOMINO}")
    for _ in range(3):
        button(phone, "Next").tap()
    expect(phone.locator(".reply")).to_contain_text(re.compile("Step 3|Step 2.*part|part 3"))
    step = phone.locator(".reply").text_content()
    link(phone, "Lesson").tap()
    link(phone, "Back to the steps").tap()
    expect(phone.locator(".reply")).to_have_text(step)

    phone.goto("#/learn")
    link(phone, "The rules of Fillomino").tap()
    link(phone, "Try the first lesson").tap()
    # Beside this long way back, the lesson's place still takes one line.
    place = phone.locator(".study > header p")
    assert place.bounding_box()["height"] < 1.5 * place.locator(".badge").bounding_box()["height"]
    link(phone, "Back to the rules").tap()
    expect(link(phone, "Try the first lesson")).to_be_in_viewport()


@pytest.mark.parametrize("screen", SCREENS[:2])
def test_words_and_next_are_in_view_and_the_grid_stays(new_page, screen):
    page = new_page(phone=True, viewport=screen)
    page.goto("#/learn/fillomino/only-exit")
    before = place_of_grid(page)
    cell(page, 0, 0).tap()
    expect(page.locator(".reply").get_by_text("filled already")).to_be_in_viewport(ratio=1)
    assert place_of_grid(page) == before
    for name in ("Give me a hint", "Show me"):
        button(page, name).tap()
    expect(link(page, "Next:")).to_be_in_viewport(ratio=1)
    assert place_of_grid(page) == before
    # The list gives no tick for a step that was shown, so neither does the lesson.
    expect(page.locator(".reply")).to_contain_text("Here is why")
    expect(page.locator(".reply .good")).to_have_count(0)

    page.goto(f"#/learn/solution/{EIGHT}")
    button(page, "Go to the crux").wait_for()
    before = place_of_grid(page)
    for name in ("Next", "Go to the crux", "Next", "Next"):
        said = page.locator(".reply").text_content()
        button(page, name).tap()
        expect(page.locator(".reply")).not_to_have_text(said)
        for part in (page.locator(".reply"), button(page, "Next")):
            expect(part).to_be_in_viewport(ratio=1)
        assert not is_cut(page.locator(".reply"))
        assert place_of_grid(page) == before
