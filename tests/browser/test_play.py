"""Entering moves on the play screen, by mouse, touch and keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.calls import Held
from tests.browser.gestures import button
from tests.browser.player import (
    EVOLOMINO,
    EVOLOMINO_ANSWER,
    FILLOMINO,
    FILLOMINO_ANSWER,
    STRIP,
    Player,
)

BY_POINTER = pytest.mark.parametrize("phone", [False, True], ids=["mouse", "touch"])
LARGE = "fillomino/20/20/5" + "z" * 19 + "y"


@BY_POINTER
def test_a_fillomino_is_solved_by_pointer(new_page, phone):
    player = Player(new_page(phone=phone), FILLOMINO)
    player.drag((0, 1), (2, 1), (2, 2))
    player.press("Number 2")
    player.tap((0, 2), (3, 1))
    player.press("Number 3")
    player.tap((1, 0))
    player.press("Number 4")
    player.drag((1, 2), (1, 3), (2, 3))
    player.expect_solved()
    assert player.grid() == FILLOMINO_ANSWER
    expect(player.announced).to_contain_text("Solved")
    expect(player.shapes("done-shade")).not_to_have_count(0)


@BY_POINTER
def test_an_evolomino_is_solved_by_pointer_without_dots(new_page, phone):
    player = Player(new_page(phone=phone), EVOLOMINO)
    player.drag((0, 1), (1, 1))
    player.drag((0, 3), (0, 4), (1, 4))
    player.drag((2, 2), (2, 3))
    player.tap((3, 4), (4, 0), (4, 2), (4, 3))
    player.expect_solved()
    assert player.grid() == EVOLOMINO_ANSWER
    expect(player.shapes("block-outline")).to_have_count(7)


@pytest.mark.parametrize(
    ("link", "answer"), [(FILLOMINO, FILLOMINO_ANSWER), (EVOLOMINO, EVOLOMINO_ANSWER)]
)
def test_a_puzzle_is_solved_by_keyboard_alone(page, link, answer):
    player = Player(page, link)
    expect(page.get_by_role("grid")).to_be_focused()
    for row in answer:
        for sign in row:
            player.keys(*{".": [], "o": ["Space"]}.get(sign, [sign]), "ArrowRight")
        player.keys("Home", "ArrowDown")
    player.expect_solved()
    assert player.grid() == answer
    at = page.get_by_role("grid").get_attribute("aria-activedescendant")
    assert page.locator(f"#{at}").get_attribute("aria-label").startswith(f"Row {len(answer)}, col")


def test_borders_appear_by_themselves(page):
    player = Player(page, "fillomino/3/1/1h")
    player.keys("ArrowRight", "2", "ArrowRight", "2")
    player.expect_solved()
    expect(player.shapes("border")).to_have_count(1)


def test_a_drag_from_a_clue_is_one_move_and_spares_the_other_clue(page):
    player = Player(page, "fillomino/5/1/3h2g")
    player.drag((0, 0), (0, 3))
    assert player.grid() == ["3332."]
    player.press("Undo")
    assert player.grid() == ["3..2."]
    expect(player.button("Undo")).to_be_disabled()
    player.press("Redo")
    assert player.grid() == ["3332."]
    player.choose("Restart")
    assert player.grid() == ["3..2."]
    player.keys("Control+z")
    assert player.grid() == ["3332."]


def test_shift_and_the_arrows_drag_and_show_the_result_on_the_way(page):
    player = Player(page, "fillomino/5/1/3h2g")
    page.keyboard.down("Shift")
    player.keys("ArrowRight", "ArrowRight")
    expect(player.shapes("entry")).to_have_text(["3", "3"])
    expect(player.button("Undo")).to_be_disabled()
    page.keyboard.up("Shift")
    assert player.grid() == ["3332."]
    player.keys("z")
    assert player.grid() == ["3..2."]


def test_larger_numbers_are_typed_or_armed_and_can_be_erased(page):
    player = Player(page, "fillomino/4/4/bu")
    player.keys("ArrowRight", "1", "1", "ArrowRight", "1")
    assert [label.split(",")[0] for label in player.labels()[0]] == ["11", "11", "1", "empty"]
    player.press("Another number")
    page.get_by_label("A number from 1 to 16").fill("14")
    player.keys("Enter")
    expect(player.button("Another number: 14")).to_have_attribute("aria-pressed", "true")
    player.tap((1, 0))
    assert player.labels()[1][0] == "14"
    player.press("Eraser")
    player.drag((1, 0), (0, 0), (0, 3))
    assert player.grid()[:2] == ["11...", "...."]


def test_borders_and_pencil_marks(page):
    player = Player(page, FILLOMINO)
    player.press("Border")
    player.tap((1, 0.45))
    player.drag((1.5, 1.5), (1.5, 3.5))
    player.keys("Shift+ArrowRight")
    labels = player.labels()
    assert "border on the right" in labels[0][0]
    assert "border on the right" in labels[1][0]
    assert ["border below" in label for label in labels[1]] == [False, False, True, True]
    player.press("Number 4")
    player.press("Pencil marks")
    player.tap((2, 1))
    player.keys("5")
    expect(player.shapes("pencil")).to_have_text(["4 5"])
    player.keys("p", "5")
    assert player.labels()[2][1] == "5"


def test_taps_alone_reach_square_dot_and_blank(phone):
    player = Player(phone, "evolmino/3/2/i97005")
    for sign in "ox.":
        player.tap((1, 1))
        assert player.grid() == ["o..", f".{sign}."]
    player.tap((0, 0), (1, 0))
    assert [row[0].split(",")[0] for row in player.labels()] == ["printed square", "black"]
    player.tap((0, 2), (1, 2))
    player.expect_solved()


def test_a_selected_block_is_outlined_on_the_next(page):
    player = Player(page, EVOLOMINO)
    player.tap((0, 1), (1, 1))
    player.press("Compare blocks")
    player.tap((2, 0))
    expect(player.shapes("outline")).not_to_have_count(0)
    expect(player.shapes("added")).to_have_count(1)
    expect(player.announced).to_contain_text("This block has 1 square")
    player.press("Square")
    expect(player.shapes("outline")).to_have_count(0)
    player.cell(0, 1).click(button="right")
    expect(player.hint_panel).to_contain_text("This block has 2 squares")


def test_a_touch_shows_before_the_reply_and_moves_keep_their_order(page):
    player = Player(page, STRIP)
    held = Held(page, "move")
    player.press("Number 2")
    player.tap((0, 0))
    expect(player.shapes("feedback")).to_have_count(0)
    player.tap((0, 1))
    expect(page.locator(".feedback text")).to_have_text(["2"])
    player.keys("Delete", "ArrowRight", "4")
    assert held.count() == 1
    held.release()
    assert player.grid() == ["3.41"]
    expect(player.shapes("feedback")).to_have_count(0)


@pytest.mark.core
def test_a_move_that_cannot_be_sent_is_reported_and_the_next_is_made(page, transport):
    player = Player(page, STRIP)
    held = Held(page, "move")
    player.keys("ArrowRight", "3")
    held.fail()
    why = {"server": "still running", "site": "engine stopped"}[transport]
    expect(player.hint_panel).to_contain_text(why)
    assert player.grid() == ["3..1"]
    expect(player.shapes("feedback")).to_have_count(0)
    player.keys("2")
    assert player.grid() == ["32.1"]


@pytest.mark.parametrize("leaves", [False, True], ids=["staying", "leaving"])
def test_a_menu_that_is_slow_to_arrive_opens_once_and_only_over_its_own_game(page, leaves):
    requests = []
    page.route("**/play/menu.js", lambda request: requests.append(request))
    Player(page, STRIP)
    with page.expect_request("**/play/menu.js"):
        for _ in range(2):
            button(page, "Menu").click()
    if leaves:
        page.goto("#/learn")
        page.get_by_role("link", name="Only exit").wait_for()
    (request,) = requests
    request.continue_()
    page.evaluate("import('./play/menu.js').then(() => new Promise(requestAnimationFrame))")
    expect(page.locator("dialog")).to_have_count(0 if leaves else 1)


def test_a_large_grid_fits_a_small_phone_and_zooms_and_pans(new_page):
    page = new_page(phone=True, viewport={"width": 360, "height": 640})
    player = Player(page, LARGE)
    for part in [page.get_by_role("grid"), *page.locator(".play .button").all()]:
        expect(part).to_be_in_viewport(ratio=1)
    assert min(player.button("Number 1").bounding_box()[side] for side in ("width", "height")) >= 44

    fitted = player.cell(0, 0).bounding_box()["width"]
    player.press("Number 2")
    x, y = player.place(9.5, 9.5)
    player.fingers(*([(x - apart, y), (x + apart, y)] for apart in (30, 60, 90)))
    zoomed = player.cell(0, 0).bounding_box()
    assert zoomed["width"] == pytest.approx(3 * fitted, rel=0.1)
    player.press("Drag to move the grid")
    player.fingers([(x, y)], [(x + 40, y)], [(x + 80, y)])
    assert player.cell(0, 0).bounding_box()["x"] == pytest.approx(zoomed["x"] + 80, abs=2)
    player.press("Drag to move the grid")
    expect(player.button("Drag to move the grid")).to_have_attribute("aria-pressed", "false")
    player.tap((9, 8))
    grid = player.grid()
    assert grid[9][8] == "2"
    assert "".join(grid).count("2") == 1
    player.press("Show the whole grid")
    assert player.cell(0, 0).bounding_box()["width"] == pytest.approx(fitted)
