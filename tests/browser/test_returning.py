"""The start screen for a newcomer and for one who returns, and what earlier releases stored."""

import json
import re

import pytest
from playwright.sync_api import expect

import omino
from tests.browser.player import (
    EVOLOMINO,
    EVOLOMINO_ANSWER,
    FILLOMINO,
    FILLOMINO_ANSWER,
    STRIP,
    Player,
)
from tests.browser.site.visiting import solve
from tests.browser.stored import released, store, stored


def test_a_newcomer_sees_both_genres_and_the_rules_and_large_text_fits(new_page):
    page = new_page(phone=True, viewport={"width": 390, "height": 720})
    page.goto("#/")
    expect(Player(page).button("Make a puzzle")).to_be_in_viewport(ratio=1)
    for genre, rules in (("Evolomino", "Draw squares"), ("Fillomino", "Write a number")):
        expect(page.get_by_role("radio", name=genre)).to_be_in_viewport(ratio=1)
        page.get_by_role("radio", name=genre).check()
        expect(page.get_by_text(rules)).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") == 0
    needs = re.compile("size, difficulty and options. Capitals matter")
    expect(page.get_by_label("Puzzle code")).to_have_accessible_description(needs)
    expect(page.get_by_text("seven days")).to_have_count(0)

    page.evaluate("document.documentElement.style.fontSize = '200%'")
    form = page.locator("form").first.bounding_box()
    expert = page.get_by_text("Expert", exact=True).first.bounding_box()
    assert expert["x"] + expert["width"] < form["x"] + form["width"]
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_storage_is_asked_to_last_and_safari_is_warned_of(page):
    page.add_init_script(
        "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });"
        "navigator.storage.persist = async () => { sessionStorage.asked += '!' }"
    )
    player = Player(page, STRIP)
    assert page.evaluate("sessionStorage.asked") is None
    for keys in (["ArrowRight", "2"], ["End", "ArrowLeft", "2"]):
        player.keys(*keys)
        player.settle()
        page.reload()
        player.settle()
    assert page.evaluate("sessionStorage.asked").count("!") == 1
    page.goto("#/")
    games = page.get_by_role("region", name="Your games")
    expect(games).to_contain_text("seven days")
    expect(games).to_contain_text("Full, but not right")


def test_your_games_counts_an_evolominos_squares(page):
    player = Player(page, EVOLOMINO)
    expect(page.locator(".heading")).to_contain_text("Medium")
    blank = player.grid()
    cells = [(row, col) for row in range(5) for col in range(5) if blank[row][col] == "."]
    squares = [(row, col) for row, col in cells if EVOLOMINO_ANSWER[row][col] == "o"]
    player.tap(*squares[1:])
    player.settle()
    page.goto("#/")
    expect(page.get_by_role("region", name="Your games")).to_contain_text("9 of 10 squares")


def test_making_a_solved_puzzle_again_starts_a_fresh_game(page):
    made = omino.generate("fillomino", size=5, difficulty="easy", code="again")
    player = Player(page)
    page.goto("#/")
    record = {"url": made.puzzle.url, "position": made.answer}
    page.get_by_label("Paste a link").fill(json.dumps(record))
    player.press("Open")
    player.expect_solved()
    expect(player.hint_panel).to_contain_text("Begun from a position")
    page.goto("#/")
    for option in ("Fillomino", "5", "Easy"):
        page.get_by_role("radio", name=option, exact=option == "5").check()
    page.get_by_label("Puzzle code").fill("again")
    player.press("Make a puzzle")
    assert "".join(player.grid()).count(".") == 25 - len(made.puzzle.clues())
    solved = [json.loads(text)["listing"]["solved"] for text in player.saves().values()]
    assert sorted(solved) == [False, True]


def test_all_that_the_first_release_stored_opens_whole(new_page):
    page = new_page(timezone_id="UTC")
    store(page, released("storage-1"))
    page.goto("#/")
    player = Player(page)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.get_by_role("list", name="Finished")).to_contain_text("Solved · 0:02")
    expect(page.get_by_role("region", name="Best times")).to_contain_text("7×7 Easy0:02")
    page.get_by_label("Day", exact=True).fill("2025-03-03")
    expect(player.button("March 3: solved Evolomino")).to_be_visible()
    page.get_by_role("link", name="Continue").click()
    assert player.grid()[1] == "3..4"
    player.press("Redo")
    assert player.grid()[1] == "35.4"
    page.goto("#/learn")
    expect(page.get_by_role("link", name="Only exit")).to_contain_text(", finished")
    page.goto("#/set")
    expect(page.locator(".grid-view .clue > *")).to_have_count(3)
    player.press("Undo")
    expect(page.locator(".grid-view .clue > *")).to_have_count(2)


def test_all_that_the_second_release_stored_opens_whole(new_page):
    page = new_page(timezone_id="UTC")
    store(page, released("storage-2"))
    page.goto("#/")
    player = Player(page)
    # The quicker solve has the flag t, for which that release stored no result. It ranks apart.
    best = page.get_by_role("region", name="Best times").get_by_role("cell")
    expect(best).to_have_text(["1:05", "1", "1", re.compile(r"0:3\d"), "0", "1"])
    assert stored(page, f"omino:result:1:{STRIP}")["hints"] == 1
    page.get_by_label("Day", exact=True).fill("2025-03-04")
    player.press("Evolomino Continue")
    player.press("Undo")
    expect(page.locator(".heading")).to_contain_text("Mar 4, 2025")

    player.open(FILLOMINO)
    assert player.labels()[1][2].startswith("empty, pencilled 4")
    page.get_by_role("grid").focus()
    solve(player, FILLOMINO_ANSWER)
    expect(player.hint_panel).to_contain_text("Answer seen")
    page.goto("#/worksheets")
    expect(page.get_by_role("img", name="Answer")).to_have_count(2)
    page.goto("#/set")
    expect(page.locator(".grid-view .clue > *")).to_have_count(3)
    player.press("Undo")
    expect(page.locator(".grid-view .clue > *")).to_have_count(2)


@pytest.mark.parametrize("name", ["export-1", "export-results-1", "export-2"])
@pytest.mark.parametrize("button", ["Import", "Open a file"])
def test_a_released_export_imports_whole(page, name, button):
    file = released(name)
    page.goto("#/")
    player = Player(page)
    player.give_file(button, file)
    expect(player.announced).to_contain_text(f"Imported {len(file['games'])} games.")
    saves = [json.loads(text) for text in player.saves().values()]
    assert [game in saves for game in file["games"]] == [True] * len(saves)
    for result in file.get("results", []):
        assert stored(page, f"omino:result:1:{result['url'].partition('?')[2]}") == result
