"""Results, dates and settings stay as the player left them, and help stays with its puzzle."""

import json
import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.axe import FIND_PROBLEMS
from tests.browser.calls import Held
from tests.browser.player import STRIP, Player
from tests.browser.stored import released, store, stored

TRINUDO = "fillomino/t/4/1/3h1"
RESULT = f"omino:result:1:{STRIP}"


def solve_strip(player):
    player.page.get_by_role("grid").focus()
    player.keys("Home", "ArrowRight", "3", "ArrowRight", "3")
    player.expect_solved()


def on_march_4(new_page, entries=None):
    page = new_page(timezone_id="UTC")
    page.clock.install(time=datetime(2025, 3, 4, 13, tzinfo=UTC))
    store(page, entries or {})
    return page


def strip_as_daily():
    about = {"summary": "", "code": None, "grade": "easy", "status": "unique", "date": "2025-03-04"}
    game = released("ready-1")[0]["game"] | {"url": f"https://puzz.link/p?{STRIP}", "about": about}
    return {f"omino:game:{STRIP}#1": game}


def test_a_solve_with_the_flag_t_counts(page):
    player = Player(page)
    page.goto(f"#/p/1/{TRINUDO}")
    solve_strip(player)
    expect(player.hint_panel).to_contain_text("No hints")
    assert stored(page, f"omino:result:1:{TRINUDO}")["genre"] == "fillomino"


def test_a_result_is_kept_whatever_its_link_says_before_the_size(page):
    links = ["fillomino/v:checkered,no-2x2/t/6/5/z", "symmarea/v:all-odd/7/5/z", "snakepit/8/5/z"]
    known = released("export-results-1")["results"][-1] | {"genre": "fillomino", "grade": "easy"}
    results = [known | {"url": f"https://puzz.link/p?{link}"} for link in links]
    page.goto("#/")
    file = {"format": "omino-games", "version": 1, "games": [], "results": results}
    Player(page).give_file("Import", file)
    names = page.get_by_role("region", name="Best times").get_by_role("rowheader")
    expect(names).to_have_text(["7×5 Easy", "8×5 Easy", "6×5 Easy"])


def test_a_begun_daily_that_is_made_from_its_code_is_still_that_days(new_page):
    page = on_march_4(new_page)
    page.goto("#/")
    player = Player(page)
    player.press("Fillomino Play")
    player.settle()
    address = page.url
    for is_deleted in (False, True):
        page.goto("#/")
        if is_deleted:
            page.get_by_role("button", name="Delete Fillomino").click()
            player.press("Delete")
            expect(player.button("Fillomino Play")).to_be_visible()
        for option in ("Fillomino", "8", "Easy"):
            page.get_by_role("radio", name=option, exact=option == "8").check()
        page.get_by_label("Puzzle code").fill("daily-2025-03-04")
        player.press("Make a puzzle")
        expect(page).to_have_url(address)
        expect(page.locator(".heading")).to_contain_text("Mar 4, 2025")


def test_a_daily_that_is_opened_as_a_record_counts_for_the_streak(new_page):
    page = on_march_4(new_page, strip_as_daily())
    page.goto("#/")
    player = Player(page)
    page.get_by_label("Paste a link").fill(json.dumps({"url": STRIP, "code": "sent"}))
    player.press("Open")
    solve_strip(player)
    expect(player.hint_panel).to_contain_text("1-day streak")


def test_a_dailys_card_opens_what_it_says(new_page):
    page = on_march_4(new_page, strip_as_daily())
    player = Player(page, STRIP)
    solve_strip(player)
    player.press("Play again")
    expect(player.hint_panel).not_to_contain_text("Solved")
    page.goto("#/")
    player.press("Fillomino Solved")
    player.expect_solved()

    player.press("Play again")
    expect(player.hint_panel).not_to_contain_text("Solved")
    player.keys("ArrowRight", "3")
    player.settle()
    page.goto("#/")
    player.press("Fillomino Playing again")
    assert player.grid() == ["33.1"]

    page.evaluate("keys => keys.forEach(key => delete localStorage[key])", list(player.saves()))
    page.goto("#/")
    player.press("Fillomino Solved")
    expect(page.get_by_role("dialog")).to_contain_text("its game is not saved here")


def print_it(player):
    player.page.evaluate("window.print = () => { window.printed = true }")
    player.choose("Print")
    player.press("Print it with the answer")
    player.page.wait_for_function("() => window.printed")


def show_it(player):
    player.choose("Show the answer")
    player.press("Show the answer")
    player.press("Hide the answer")


def show_it_in_another_tab(player):
    other = Player(player.page.context.new_page(), STRIP)
    show_it(other)
    other.page.close()


def step_through_it_in_another_tab(player):
    other = player.page.context.new_page()
    other.goto(f"#/learn/solution/{STRIP}")
    other.get_by_role("slider").wait_for()
    other.close()


def see_it_in_the_editor(player):
    player.page.goto(f"#/set/{STRIP}")
    player.page.get_by_role("radio", name="Answer").check()
    player.open(STRIP)


def see_it_on_a_worksheet(player):
    kept = released("worksheets-1")
    puzzle = kept["sets"][0]["puzzles"][0] | {"url": STRIP, "rows": [[3, 3, 3, 1]]}
    kept["sets"] = [kept["sets"][0] | {"puzzles": [puzzle]}]
    player.page.evaluate("text => localStorage['omino:worksheets:1'] = text", json.dumps(kept))
    player.page.goto("#/worksheets")
    player.page.get_by_role("img", name="Answer 1").wait_for()
    player.open(STRIP)


def delete_the_game(player):
    player.page.goto("#/")
    player.press("Delete Fillomino 4×1")
    player.press("Delete")
    expect(player.page.get_by_role("list", name="Under way")).to_have_count(0)


def show_it_and_delete_the_game(player):
    show_it(player)
    delete_the_game(player)
    player.open(STRIP)


@pytest.mark.parametrize(
    "look",
    [
        print_it,
        show_it_in_another_tab,
        step_through_it_in_another_tab,
        see_it_in_the_editor,
        see_it_on_a_worksheet,
        show_it_and_delete_the_game,
    ],
)
def test_a_look_at_the_answer_stays_with_the_puzzle(page, look):
    player = Player(page, STRIP)
    look(player)
    solve_strip(player)
    expect(player.hint_panel).to_contain_text("Answer seen")


def test_hints_outlast_their_game_and_go_into_an_export(new_page):
    def take_hint(player):
        player.open(STRIP)
        player.press("Hint")
        expect(player.hint_panel).to_contain_text("Where to look")

    player = Player(new_page())
    take_hint(player)
    delete_the_game(player)
    take_hint(player)
    delete_the_game(player)
    player.open(STRIP)
    player.page.goto("#/")
    with player.page.expect_download() as download:
        player.press("Export")
    away = Player(new_page())
    away.page.goto("#/")
    away.page.get_by_label("Paste a link").fill(download.value.path().read_text())
    away.press("Open")
    for one in (player, away):
        if one is away:
            expect(away.announced).to_contain_text("Imported 1 game")
        one.open(STRIP)
        solve_strip(one)
        expect(one.hint_panel).to_contain_text("2 hints")


def test_erased_results_stay_erased_and_their_games_stay(new_page, axe):
    page = on_march_4(new_page, released("storage-2"))
    player = Player(page)
    page.goto("#/")
    other = Player(page.context.new_page(), STRIP)
    other.expect_solved()
    player.press("Erase results")
    rows = page.get_by_role("dialog", name="Erase results").get_by_role("listitem")
    expect(rows).to_have_count(2)
    page.evaluate(axe)
    assert page.evaluate(FIND_PROBLEMS, False) == []
    rows.filter(has_text="1:0").get_by_role("button").click()
    player.press("Erase")
    expect(rows).to_have_text([re.compile("0:3")])
    player.press("Erase all results")
    player.press("Erase")
    expect(page.get_by_role("region", name="Best times")).to_be_hidden()

    other.settle()
    other.page.reload()
    other.expect_solved()
    page.reload()
    expect(page.get_by_role("list", name="Finished").get_by_role("link")).to_have_count(2)
    assert stored(page, RESULT) is stored(page, f"omino:result:1:{TRINUDO}") is None


def test_cancelled_settings_are_not_remembered(page):
    liked = {"genre": "fillomino", "size": "5x5", "difficulty": "easy"}
    store(page, {"omino:preferences": liked})
    player = Player(page)
    for route, call, start, stop in (
        ("#/", "make", "Make a puzzle", "Cancel"),
        ("#/worksheets", "worksheet_puzzle", "Make the worksheets", "Stop"),
    ):
        page.goto(route)
        player.button(start).wait_for()
        page.get_by_role("radio", name="Other").check()
        for side in ("Width", "Height"):
            page.get_by_label(side).fill("60")
        held = Held(page, call)
        player.press(start)
        held.count()
        player.press(stop)
        held.expect_cancelled()
        assert stored(page, "omino:preferences") == liked


def test_open_a_puzzle_is_offered_on_a_phones_first_screen(new_page):
    page = new_page(phone=True, viewport={"width": 320, "height": 568})
    page.goto("#/")
    expect(page.get_by_text("Open a puzzle").first).to_be_in_viewport(ratio=1)
    Player(page).press("Open a puzzle")
    expect(page.get_by_label("Paste a link")).to_be_focused()
    expect(Player(page).button("Open a file")).to_be_in_viewport(ratio=1)


def test_a_refusal_names_formats_as_the_app_does(page):
    Player(page, "fillomino/101/1/" + "122" * 33 + "1g").choose("Open in Penpa+")
    alert = page.get_by_role("dialog").get_by_role("alert")
    expect(alert).to_contain_text("“puzz.link link”, “JSON record” or “pzprv3 file”")
