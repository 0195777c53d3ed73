"""Set, in a browser."""

import re

from playwright.sync_api import expect

import omino
from tests.browser.calls import Held
from tests.browser.gestures import button, cell, drag, fits_the_screen, press


def verdict(page):
    return page.get_by_role("region", name="Verdict")


def expect_draft(page, link):
    expect(page.get_by_role("link", name="Play it")).to_have_attribute("href", f"#/p/1/{link}")


def from_menu(page, name):
    """On a phone."""
    button(page, "Menu").tap()
    button(page.get_by_role("dialog"), name).tap()


def start(page, genre, width, height):
    page.goto("#/set")
    button(page, "New").click()
    page.get_by_role("radio", name=genre).check()
    page.get_by_label("Width").fill(str(width))
    page.get_by_label("Height").fill(str(height))
    button(page, "Start").click()
    expect(page.get_by_role("gridcell")).to_have_count(width * height)


def test_setting_an_evolomino_by_mouse_and_playing_it(page):
    start(page, "Evolomino", 4, 1)
    cell(page, 0, 0).click()
    expect(page.get_by_role("alert")).to_contain_text("three cells or more")
    drag(page, (0, 0), (0, 2))
    expect_draft(page, "evolmino/4/1/003001")
    expect(verdict(page).get_by_role("heading")).to_have_text("One answerEasy 1.0")
    page.get_by_role("radio", name="Black").check()
    cell(page, 0, 3).click()
    expect(verdict(page)).to_contain_text("No answer fits")
    page.reload()
    expect(cell(page, 0, 3)).to_have_accessible_name(re.compile("black"))
    button(page, "Undo").click()
    expect_draft(page, "evolmino/4/1/003001")
    page.get_by_role("link", name="Play it").click()
    expect(page).to_have_url(re.compile("#/p/1/evolmino/4/1/003001$"))
    expect(cell(page, 0, 0)).to_have_accessible_name(re.compile("blank, .*arrow"))


def test_setting_by_keyboard(page):
    start(page, "Evolomino", 4, 1)
    page.get_by_role("grid").focus()
    page.keyboard.down("Shift")
    press(page, "ArrowRight ArrowRight")
    page.keyboard.up("Shift")
    expect_draft(page, "evolmino/4/1/003001")
    press(page, "Delete")
    expect(page.locator(".set > header")).to_contain_text("no arrows")
    press(page, "Control+z")
    expect_draft(page, "evolmino/4/1/003001")

    page.goto("#/set/fillomino/4/1/j")
    expect_draft(page, "fillomino/4/1/j")
    page.get_by_role("grid").focus()
    press(page, "1 2 End 1")
    expect_draft(page, "fillomino/4/1/ch1")
    press(page, "Control+z Control+z")
    expect_draft(page, "fillomino/4/1/j")
    press(page, "Control+y")
    expect_draft(page, "fillomino/4/1/ci")


def test_setting_a_fillomino_by_touch_shows_differences_and_spare_clues(phone):
    start(phone, "Fillomino", 3, 1)
    expect(verdict(phone)).to_contain_text("A blank grid")
    button(phone, "2").tap()
    cell(phone, 0, 1).tap()
    expect(verdict(phone)).to_contain_text("differ in 2 shaded cells")
    phone.get_by_role("radio", name="Answer 2").tap()
    expect(cell(phone, 0, 0)).to_have_accessible_name(re.compile(r": \d.*shaded"))
    button(phone, "3").tap()
    cell(phone, 0, 1).tap()
    expect(verdict(phone)).to_contain_text("Every clue is needed")
    cell(phone, 0, 2).tap()
    expect(verdict(phone)).to_contain_text("2 ringed clues are not needed")
    expect(cell(phone, 0, 2)).to_have_accessible_name(re.compile("3, clue.*ringed"))
    assert fits_the_screen(phone)


def test_opening_repairing_resizing_and_exporting(page):
    page.goto("#/set")
    button(page, "Open").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("textbox").fill("fillomino/2/2/1!!2")
    button(dialog, "Open").click()
    expect(dialog.get_by_role("alert")).to_contain_text("'!'")
    dialog.get_by_role("textbox").fill("https://puzz.link/p?fillomino/4/4/j123j1j")
    button(dialog, "Open").click()
    button(page, "Make it unique").click()
    expect(verdict(page).get_by_role("heading")).to_contain_text("One answer")
    button(page, "Undo").click()
    expect_draft(page, "fillomino/4/4/j123j1j")
    button(page, "Size").click()
    page.get_by_label("Height").fill("2")
    button(page, "Resize").click()
    expect_draft(page, "fillomino/4/2/j123g")

    button(page, "Export").click()
    expect(dialog.get_by_role("option")).to_have_count(7)
    page.get_by_label("Format").select_option("pzprv3 file")
    with page.expect_download() as saved:
        button(page, "Save").click()
    assert omino.parse(saved.value.path().read_text()) == omino.parse("fillomino/4/2/j123g")


def test_a_search_can_be_stopped_and_then_claims_nothing(page):
    page.goto("#/learn")
    held = Held(page, "review")
    page.goto("#/set/fillomino/4/1/3h1")
    assert held.count() == 1
    button(page, "Stop").click()
    held.expect_cancelled()
    expect(verdict(page).get_by_role("heading")).to_have_text("Unknown")
    held.drop()
    button(page, "Check again").click()
    expect(verdict(page).get_by_role("heading")).to_contain_text("One answer")


def test_two_tabs_share_one_draft(page):
    page.goto("#/set/fillomino/3/1/i")
    expect_draft(page, "fillomino/3/1/i")
    other = page.context.new_page()
    other.goto("#/set")
    button(other, "1").click()
    cell(other, 0, 0).click()
    expect_draft(page, "fillomino/3/1/1h")


def test_the_editor_works_without_storage_and_says_so(page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    page.goto("#/set/fillomino/3/1/i")
    button(page, "1").click()
    cell(page, 0, 0).click()
    expect_draft(page, "fillomino/3/1/1h")
    expect(page.get_by_role("alert")).to_contain_text("not keeping your draft")


def test_each_kind_of_clue_can_be_typed(page):
    page.goto("#/set/fillomino/3/1/i")
    page.get_by_role("grid").focus()
    press(page, "? ArrowRight 2")
    expect_draft(page, "fillomino/3/1/.2g")
    start(page, "Evolomino", 4, 1)
    page.get_by_role("grid").focus()
    press(page, "Home o ArrowRight B")
    expect(cell(page, 0, 0)).to_have_accessible_name(re.compile("printed square"))
    expect(cell(page, 0, 1)).to_have_accessible_name(re.compile("black"))


def test_a_short_arrow_is_told_that_it_needs_three_cells(page):
    start(page, "Evolomino", 4, 1)
    cell(page, 0, 0).click()
    expect(page.get_by_role("alert")).to_contain_text("three cells")
    drag(page, (0, 1), (0, 2))
    expect(verdict(page)).to_contain_text("starts at row 1, column 2 is too short")


def test_the_steps_lead_back_to_the_editor_even_after_a_lesson_and_a_reload(page):
    page.goto("#/set/fillomino/4/1/3h1")
    page.get_by_text("Steps", exact=True).click()
    button(page, "Next").click()
    page.get_by_role("link", name="Lesson").click()
    page.get_by_role("link", name="Back to the steps").click()
    button(page, "Next").wait_for()
    page.reload()
    page.get_by_role("link", name="Back to the editor").click()
    expect_draft(page, "fillomino/4/1/3h1")


def test_open_takes_the_editors_own_address(page, address):
    page.goto("#/set")
    dialog = page.get_by_role("dialog")

    def give(text):
        dialog.get_by_role("textbox").fill(text)
        button(dialog, "Open").click()

    button(page, "Open").click()
    give(f"{address}#/set/fillomino/4/1/3h1")
    expect_draft(page, "fillomino/4/1/3h1")
    button(page, "Open").click()
    give(page.url)
    expect(dialog.get_by_role("alert")).to_contain_text("use Export")
