"""Saved games: nothing that a player did is lost or overwritten."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.calls import Held
from tests.browser.player import EVOLOMINO, FILLOMINO, STRIP, Player

KEY = f"omino:game:{STRIP}#1"
# As version 1 wrote it. Every later version must still read this.
SAVED = {
    "format": "omino-game",
    "version": 1,
    "url": f"https://puzz.link/p?{STRIP}",
    "about": {"summary": "", "code": None, "grade": "easy", "status": "unique", "date": None},
    "seconds": 12,
    "entries": "v1=3",
    "history": ["v1=>3"],
    "at": 1,
    "listing": {"genre": "fillomino", "solved": False, "saved": 1, "revision": 1},
}


def under_way(page):
    return page.get_by_role("list", name="Under way").get_by_role("listitem")


def test_several_games_keep_their_moves_and_their_history(page):
    player = Player(page, FILLOMINO)
    player.keys("ArrowDown", "3", "ArrowRight", "5", "z")
    player.settle()
    player.open(EVOLOMINO)
    player.tap((0, 1))
    player.settle()
    page.reload()
    assert player.grid()[0] == ".o..."
    page.goto("#/")
    expect(under_way(page)).to_contain_text(["Evolomino 5×5", "Fillomino 4×4"])
    under_way(page).get_by_role("link", name="Fillomino").click()
    assert player.grid()[1] == "3..4"
    player.press("Redo")
    assert player.grid()[1] == "35.4"
    player.keys("z", "z")
    assert player.grid()[1] == "...4"

    page.go_back()
    player.press("Delete Evolomino 5×5")
    player.press("Delete")
    expect(under_way(page)).to_have_count(1)
    assert list(player.saves()) == [f"omino:game:{FILLOMINO}#1"]


def test_import_adds_to_the_games_that_are_here(new_page):
    home = Player(new_page())
    home.page.goto("#/")
    home.give_file("Import", SAVED)
    expect(under_way(home.page)).to_contain_text(["0:12"])
    with home.page.expect_download() as download:
        home.press("Export")
    file = json.loads(download.value.path().read_text())
    assert file == {"format": "omino-games", "version": 1, "games": [SAVED]}

    away = Player(new_page(), STRIP)
    away.keys("ArrowRight", "2")
    away.settle()
    away.page.goto("#/")
    for content, said in [
        (file, "Imported 1 game."),
        (file | {"games": [SAVED, "{"]}, "1 was here already. 1 could not be read"),
        (file | {"version": 2}, "newer version"),
        (b"not JSON", "not a file of saved games"),
    ]:
        away.give_file("Import", content)
        expect(away.page.get_by_role("region", name="Your games")).to_contain_text(said)
    expect(under_way(away.page)).to_have_count(2)
    for grid in ("33.1", "32.1"):
        under_way(away.page).last.get_by_role("link").click()
        assert away.grid() == [grid]
        away.page.go_back()


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (json.dumps(SAVED)[:-40], "damaged"),
        (json.dumps(SAVED | {"entries": "v9=3"}), "damaged"),
        (json.dumps(SAVED | {"version": 2}), "newer"),
    ],
    ids=["cut", "impossible", "newer"],
)
def test_a_save_that_cannot_be_read_is_kept_and_reported(page, text, why):
    page.goto("#/")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
    player = Player(page, STRIP)
    expect(page.get_by_role("alert")).to_contain_text(why)
    player.keys("ArrowRight", "2")
    player.settle()
    page.reload()
    assert player.grid() == ["32.1"]
    page.goto("#/")
    expect(under_way(page).get_by_role("alert")).to_contain_text(why)
    assert player.saves()[KEY] == text


def test_two_tabs_play_one_game(page):
    one = Player(page, FILLOMINO)
    other = Player(page.context.new_page(), FILLOMINO)
    one.keys("ArrowDown", "3")
    expect(other.shapes("entry")).to_have_text(["3"])
    other.keys("ArrowDown", "ArrowRight", "5")
    expect(one.shapes("entry")).to_have_count(2)
    other.page.close()
    page.reload()
    assert one.grid()[1] == "35.4"
    assert len(one.saves()) == 1


def test_moves_made_at_once_in_two_tabs_are_both_kept(page):
    one = Player(page, STRIP)
    other = Player(page.context.new_page(), STRIP)
    held = Held(page, "move")
    one.keys("ArrowRight", "2")
    assert held.count() == 1
    other.keys("ArrowRight", "4")
    page.wait_for_function("key => localStorage[key].includes('v1=4')", arg=KEY)
    held.release()
    expect(page.get_by_role("alert")).to_contain_text("Both are kept")
    assert {json.loads(text)["entries"] for text in one.saves().values()} == {"v1=2", "v1=4"}


def test_with_storage_off_the_game_says_so_and_goes_on(page):
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage',"
        " {get() { throw new DOMException('off', 'SecurityError') }})"
    )
    player = Player(page, STRIP)
    expect(page.get_by_role("alert")).to_contain_text("storage is off")
    player.keys("ArrowRight", "3")
    player.settle()
    page.goto("#/")
    page.get_by_role("link", name="Continue").click()
    player.settle()
    player.keys("End", "ArrowLeft", "3")
    player.expect_solved()


def test_with_storage_full_the_game_says_so_and_saves_once_there_is_room(page):
    player = Player(page, FILLOMINO)
    expect(page.locator(".heading")).to_contain_text("Easy")
    page.evaluate(
        """() => {
            let ballast = "";
            for (let size = 1 << 22; size > 0; size >>= 1) {
                try {
                    localStorage.ballast = ballast + "x".repeat(size);
                    ballast = localStorage.ballast;
                } catch {}
            }
        }"""
    )
    player.keys("ArrowDown", "3")
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    page.evaluate("localStorage.removeItem('ballast')")
    player.keys("ArrowRight", "5")
    player.settle()
    page.reload()
    assert player.grid()[1] == "35.4"
