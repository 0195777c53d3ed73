"""No touch is lost or misplaced on the play screen, and nothing moves its grid."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.calls import Held
from tests.browser.gestures import SCREENS, double_tap, is_cut, place_of_grid
from tests.browser.player import EVOLOMINO, FILLOMINO, STRIP, Player

LARGE = "fillomino/20/20/5" + "z" * 19 + "y"
# It has no answer, and Check has much to say of it.
FLAWED = "fillomino/8/8/11h222g3h4h5h6zzl"


def test_a_finger_beside_the_grid_pinches_or_pans_and_draws_nothing(phone):
    player = Player(phone, LARGE)
    player.press("Number 2")
    player.press("Zoom in")
    window = phone.locator(".grid-view-window").bounding_box()
    x, above = window["x"] + window["width"] / 2, window["y"] - 10

    def cell():
        return player.cell(0, 0).bounding_box()

    for order in (1, -1):
        before = cell()["width"]
        moments = [[(x, above), (x, above + apart)][::order] for apart in (120, 140, 160, 180)]
        player.fingers(moments[0][:1], *moments)
        assert cell()["width"] > 1.2 * before
    player.press("Show the whole grid")
    player.press("Zoom in")
    player.keys("Home", *["ArrowUp"] * 20)
    before = cell()
    player.fingers(*([(x - step, window["y"] + 6 + step)] for step in (0, 20, 40, 60)))
    assert cell()["x"] < before["x"] - 30
    assert "2" not in "".join(player.grid())


@pytest.mark.parametrize("screen", SCREENS)
def test_no_message_moves_the_grid(new_page, screen):
    page = new_page(phone=True, viewport=screen)
    page.goto("#/learn")
    described = Held(page, "describe")
    player = Player(page, FILLOMINO)
    panel, before = player.hint_panel, place_of_grid(page)

    def expect_said(words, where=panel):
        expect(where).to_contain_text(words)
        assert place_of_grid(page) == before, words

    described.release()
    expect_said("Easy", page.locator(".heading"))
    player.keys("ArrowDown", "9", "c")
    expect_said(re.compile("found|Not finished"))
    player.keys("h")
    expect_said("A mistake")
    player.keys("z")
    for words in ("Where to look", "Why"):
        player.settle()
        player.keys("h")
        expect_said(words)
    player.choose("Show the answer")
    player.press("Show the answer")
    expect_said("This is the answer")
    player.press("Hide the answer")
    held = Held(page, "hint")
    player.keys("h")
    expect_said("Looking for a hint")
    held.fail()
    expect_said("That did not work")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    player.drag((0, 1), (2, 1), (2, 2))
    expect(page.get_by_role("alert")).to_be_in_viewport()
    assert place_of_grid(page) == before
    for number, cells in {2: [(0, 2), (3, 1)], 3: [(1, 0)], 4: [(1, 2), (1, 3), (2, 3)]}.items():
        player.press(f"Number {number}")
        player.tap(*cells)
    expect_said("Solved!")


def test_a_late_warning_moves_nothing_and_check_shows_whole_sentences(new_page):
    page = new_page(phone=True, viewport=SCREENS[0])
    page.goto("#/learn")
    described = Held(page, "describe")
    player = Player(page, FLAWED)
    before = place_of_grid(page)
    described.release()
    expect(page.get_by_role("alert")).to_contain_text("no answer")
    assert place_of_grid(page) == before

    game = player.call("open", text=FLAWED)["game"]
    check = player.call("view", game=game, show={"check": True})["view"]["check"]
    unseen = {problem["text"] for problem in check["problems"]}
    player.press("Check")
    items, more = player.hint_panel.get_by_role("listitem"), player.hint_panel.locator(".more")
    expect(player.hint_panel).to_contain_text("2 problems found")
    for _ in check["problems"]:
        assert not is_cut(player.hint_panel)
        unseen -= set(items.all_text_contents())
        more.press("Enter")
    assert not unseen - set(items.all_text_contents())
    expect(player.button("Eraser")).to_be_in_viewport(ratio=1)


def test_only_cancel_cancels_and_a_double_tap_presses_one_thing(phone):
    phone.clock.install()
    player = Player(phone)
    for address, name, work, stop in (
        ("#/", "Make a puzzle", "make", "Cancel"),
        ("#/worksheets", "Make the worksheets", "worksheet_puzzle", "Stop"),
    ):
        phone.goto(address)
        phone.get_by_label("Code").first.fill("slow")
        held = Held(phone, work)
        double_tap(player.button(name))
        held.count()
        expect(phone.locator(".tap-shield")).to_have_count(0)
        phone.touchscreen.tap(5, 5)
        player.press(stop)
        expect(phone.get_by_role("dialog")).to_have_count(0)
        held.drop()

    player.open(EVOLOMINO)
    blank = player.grid()
    player.tap((3, 1))
    player.settle()
    player.press("Menu")
    box = player.button("Restart").bounding_box()
    x, y = player.place(1, 1)[0], box["y"] + box["height"] / 2
    assert 0 < y - player.place(0, 0)[1] < 4 * player.cell(0, 0).bounding_box()["height"]
    double_tap(player.button("Restart"), at=(x, y))
    assert player.grid() == blank
    player.press("Menu")
    phone.touchscreen.tap(5, 5)
    expect(phone.get_by_role("dialog")).to_have_count(0)

    phone.goto("#/learn/evolomino")
    double_tap(player.button("Only shifted"))
    expect(phone.get_by_role("region", name="Shifted or turned?")).to_contain_text("Yes: it is")


def test_a_solved_puzzle_is_locked_and_play_again_starts_a_fresh_clock(phone):
    phone.clock.install()
    player = Player(phone, STRIP)
    player.press("Number 3")
    phone.clock.fast_forward("02:00")
    held = Held(phone, "move")
    player.tap((0, 1), (0, 2), (0, 2))
    held.release()
    player.expect_solved()
    player.tap((0, 1))
    player.keys("Delete", "z")
    assert player.grid() == ["3331"]
    player.press("Play again")
    expect(phone.locator(".timer")).to_have_text(re.compile("^0:"))
    assert player.grid() == ["3..1"]
    player.keys("ArrowRight", "2")
    player.settle()
    phone.reload()
    assert player.grid() == ["32.1"]
    games = [json.loads(text) for text in player.saves().values()]
    assert [game["seconds"] >= 120 for game in games if game["listing"]["solved"]] == [True]


def test_the_browsers_own_print_gives_the_clean_sheet_in_dark_mode(new_page):
    page = new_page(color_scheme="dark")
    with page.expect_response("**/api/blank_sheet"):
        player = Player(page, FILLOMINO)
    player.keys("ArrowDown", "9")
    player.settle()
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    expect(page.get_by_role("main")).to_be_hidden()
    expect(page.locator(".paper text")).to_have_count(8)
    expect(page.locator(".paper text").first).to_have_css("fill", "rgb(0, 0, 0)")
    page.goto("#/learn/fillomino")
    expect(page.get_by_role("heading", level=1)).to_have_css("color", "rgb(30, 34, 48)")


def test_keys_reach_the_grid_from_any_button_and_in_capitals(page):
    player = Player(page, EVOLOMINO)
    player.press("Check")
    player.keys("ArrowRight", "Space", "ArrowDown", "O")
    player.button("Hint").focus()
    player.keys("ArrowRight", "X")
    assert player.grid()[:2] == [".o...", ".ox.o"]


def test_the_eraser_takes_borders_and_the_menu_reads_well(page):
    player = Player(page, FILLOMINO)
    player.keys("ArrowDown", "3")
    player.press("Border")
    player.tap((1, 0.45), (1.45, 0), (2, 1.45), (1, 2.45))
    player.press("Eraser")
    for erase, left in (
        (lambda: player.tap((1, 0.4)), 3),
        (lambda: player.drag((2, 1), (2, 2)), 2),
        (lambda: player.tap((1, 3)), 1),
    ):
        erase()
        assert player.grid()[1] == "3..4"
        assert str(player.labels()).count("border") == 2 * left
    player.tap((1, 0))
    assert player.labels()[1][0] == "empty, border below"

    game = player.call("open", text=STRIP)["game"]
    player.take_up({**game, "about": {**game["about"], "code": "owl"}})
    expect(page.locator(".facts")).to_contain_text(re.compile("\nCode: owl"), use_inner_text=True)
    player.choose("Share")
    expect(page.get_by_label("For anyone")).to_have_value(f"https://puzz.link/p?{STRIP}")
