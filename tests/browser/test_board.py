"""The play screen enters what was meant, says where a game stands, and can undo any button."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import is_cut
from tests.browser.player import EVOLOMINO, FILLOMINO, STRIP, Player
from tests.support.port import Player as PortPlayer

_AT_REST = ".play:has(.grid-view:not([aria-busy])):not(:has([data-topic=waiting]))"


def test_a_hints_main_button_erases_the_mistake_and_going_back_can_be_undone(page):
    player = Player(page, FILLOMINO)
    player.keys("ArrowDown", "9", "ArrowRight", "5", "ArrowRight", "4", "ArrowUp", "2")
    played = player.grid()
    for pages in ([], ["Why?"]):
        player.press("Hint")
        for name in pages:
            player.press(name)
            player.hint_panel.locator(".reason").wait_for()
        while (main := player.hint_panel.locator(".primary")).inner_text() == "Next":
            player.keys("h")
            player.settle()
        main.press("Enter")
        assert player.grid() == [row.replace("9", ".") for row in played]
        player.press("Undo")
    player.press("Hint")
    player.press("Go back 4 moves")
    assert player.grid()[:2] == ["35.2", "...4"]
    player.press("Undo")
    assert player.grid() == played


@pytest.mark.parametrize(
    ("link", "width", "changers"),
    [(FILLOMINO, 4, {"Number"}), (EVOLOMINO, 5, set())],
    ids=["fillomino", "evolomino"],
)
def test_undo_reverses_every_button_that_changes_the_grid(page, link, width, changers):
    player, chance = Player(page, link), random.Random(1)
    wanted = {"Restart", "Erase", "Go", "Enter", *changers}
    offers = player.hint_panel.locator(".offers button:not(.back)")
    tools = page.get_by_role("group", name="Tools").locator("[data-tool]")

    def entries():
        page.locator(_AT_REST).wait_for()
        (save,) = player.saves().values()
        return set(json.loads(save)["entries"].split())

    def press(button):
        """With no pointer, which would have to wait out the guard against double taps."""
        name = button.evaluate("(button) => button.ariaLabel ?? button.textContent")
        before = entries()
        button.dispatch_event("click")
        if (after := entries()) == before:
            return
        wanted.discard(name.split()[0])
        for way_back, expected in (("Undo", before), ("Redo", after)):
            player.button(way_back).dispatch_event("click")
            assert entries() == expected, name

    for turn in range(200):
        if turn >= 20 and not wanted:
            break
        deed = chance.choices(["tap", "hint", "restart"], [6, 4, 1])[0]
        # A solved puzzle is locked, so the play never gets near the end.
        if len(entries()) > 4:
            deed = "restart"
            player.keys("Escape")
        if names := offers.all_text_contents():
            odds = [20 if name.split()[0] in wanted else 1 for name in names]
            press(chance.choices(offers.all(), odds)[0])
        elif deed == "hint":
            press(player.button("Hint"))
        elif deed == "restart" and entries():
            player.button("Menu").dispatch_event("click")
            press(player.button("Restart"))
        else:
            player.tap((chance.randrange(width), chance.randrange(width)))
            tool = chance.choice(tools.all())
            press(tool)
            if changers and tool.get_attribute("aria-pressed") == "true":
                press(tool)
    assert not wanted


def test_a_cell_and_then_a_number_enters_it_but_changing_the_armed_number_does_not(phone):
    player = Player(phone, FILLOMINO)
    for cell, name in (((1, 0), "Number 3"), ((1, 1), "Number 4"), ((1, 1), "Number 5")):
        player.tap(cell)
        player.press(name)
    assert player.grid()[1] == "35.4"
    player.tap((2, 1))
    for name in ("Pencil marks", "Number 1", "Number 2", "Pencil marks", "Number 5"):
        player.press(name)
        if name == "Number 2":
            assert player.labels()[2][1] == "empty, pencilled 1 and 2"
    player.press("Number 4")
    player.tap((1, 2))
    player.press("Number 2")
    assert player.grid()[1:3] == ["3544", "35.."]
    player.press("Number 2")
    player.tap((2, 2), (2, 2))
    player.press("Number 5")
    assert player.grid()[2] == "35.."
    player.press("Number 5")
    player.tap((2, 1))
    player.press("Eraser")
    assert player.grid()[2] == "3..."


def test_a_quick_second_digit_corrects_the_first_unless_the_number_is_likely(page):
    player = Player(page, "fillomino/5/5/-18zj")
    for digits in ("23", "12", "20", "24"):
        player.keys("ArrowRight", *digits)
    assert [label.split(",")[0] for label in player.labels()[0]] == ["24", "3", "12", "20", "24"]


def test_every_tool_has_a_label_that_fits_its_button(new_page):
    page = new_page(phone=True, viewport={"width": 320, "height": 568})
    player = Player(page, FILLOMINO)
    for name in ("Another number", "Eraser", "Border", "Pencil marks"):
        expect(player.button(name)).to_have_text(name.split()[0])
        assert player.button(name).evaluate("(one) => one.scrollWidth <= one.clientWidth")


def test_the_key_to_a_hints_marks_is_never_cut_off(new_page):
    ahead, pages = PortPlayer("evolmino/7/7/0000020000090j0000z7115u814q1j6064"), []
    while (hint := ahead.hint())["kind"] == "step":
        parts = hint["stages"][1]["reasons"]["parts"]
        pages += [(len(part["key"]), at, ahead.game) for at, part in enumerate(parts)]
        ahead.move(**hint["stages"][-1]["move"])
    marks, at, game = max(pages, key=lambda page: page[0])
    page = new_page(phone=True, viewport={"width": 360, "height": 560})
    player = Player(page)
    player.take_up(game)
    player.press("Hint")
    player.button("Why?").wait_for()
    player.keys(*"h" * (at + 1))
    entries = player.hint_panel.locator("li:has(.scene)")
    player.settle()
    expect(entries).to_have_count(marks)
    for entry in player.hint_panel.get_by_role("listitem").all():
        expect(entry).to_be_in_viewport(ratio=0.95)
    assert not is_cut(player.hint_panel.locator(".words"))
    player.press("Whole key")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(marks)


def test_check_counts_only_problems(phone):
    player = Player(phone, "fillomino/8/8/11h222g3h4h5h6zzl")
    player.press("Check")
    expect(player.hint_panel).to_contain_text("2 problems found")
    expect(player.hint_panel.locator(".more")).to_have_text(re.compile(r"^\D+$"))


@pytest.mark.parametrize(
    ("link", "keys"), [(STRIP, ["3", "2"]), ("evolmino/3/1/0200", ["x", "x"])], ids=["f", "e"]
)
def test_a_full_grid_that_is_wrong_says_so(page, link, keys):
    player = Player(page, link)
    for key in keys:
        expect(player.hint_panel).not_to_contain_text("not solved")
        player.keys("ArrowRight", key)
    player.keys("Home", keys[0])
    expect(player.hint_panel).to_contain_text("looks finished, but is not solved")
    expect(player.announced).to_contain_text("not solved")
    player.keys("z")
    expect(player.hint_panel).not_to_contain_text("not solved")


def test_step_by_step_turns_with_the_arrow_keys(page):
    page.goto(f"#/learn/solution/{FILLOMINO}")
    page.get_by_role("slider").wait_for()
    words = page.locator(".study-words")
    for key, count in (("ArrowRight", 1), ("ArrowLeft", 0), ("ArrowRight", 1)):
        page.keyboard.press(key)
        expect(words.get_by_text("Step 1 of")).to_have_count(count)


def test_step_by_step_keeps_its_page_through_a_reload(page):
    page.goto(f"#/learn/solution/{FILLOMINO}")
    words = page.locator(".study-words")
    page.get_by_role("slider").fill("2")
    expect(words).to_contain_text("Step 2 of")
    page.reload()
    expect(words).to_contain_text("Step 2 of")
    page.goto(f"#/learn/solution/{STRIP}")
    expect(page.locator(".study header")).to_contain_text("4×1")
    expect(page.get_by_role("slider")).to_have_value("0")
