"""The editor's word on a typo, in a browser."""

from playwright.sync_api import expect

from tests.browser.gestures import button
from tests.browser.test_set import verdict


def test_the_editor_names_the_likeliest_typo_without_a_click(page):
    page.goto("#/set")
    button(page, "Open").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("textbox").fill("fillomino/5/5/2g2g2k6g6g5k5g3g4")
    button(dialog, "Open").click()
    expect(verdict(page).get_by_text("the 5 at row 5, column 1 should be a 6")).to_be_visible()


def test_other_values_for_the_ringed_cell_are_named(page):
    page.goto("#/set/fillomino/5/5/2g2g2k6g6g5k5g3g4")
    expect(verdict(page)).to_contain_text("A 1 in that cell also leaves one answer.")
    expect(verdict(page)).not_to_contain_text("Also ringed")
