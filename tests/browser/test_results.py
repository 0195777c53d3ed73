"""The calendar, the streak, best times and the result to share."""

import json
import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.axe import FIND_PROBLEMS
from tests.browser.player import STRIP, Player
from tests.browser.stored import released, store, stored

URL = f"https://puzz.link/p?{STRIP}"


def result(day, **changes):
    """Of a 4×1 of its own, solved on that day of March 2025."""
    known = released("export-results-1")["results"][-1]
    own = {"url": f"https://puzz.link/p?fillomino/4/1/{day}i", "date": f"2025-03-{day:02}"}
    return known | own | {"genre": "fillomino", "grade": "easy"} | changes


def visit(new_page, now, results, **entries):
    page = new_page(phone=True, timezone_id="UTC")
    page.clock.install(time=now.replace(tzinfo=UTC))
    keyed = {f"omino:result:1:{one['url'].partition('?')[2]}": one for one in results}
    store(page, keyed | entries)
    return page


def test_a_solve_extends_the_streak_sets_a_best_time_and_is_shared_and_exported(new_page, axe):
    about = {"summary": "", "code": None, "grade": "easy", "status": "unique", "date": "2025-03-08"}
    daily = released("ready-1")[0]["game"] | {"url": URL, "about": about}
    earlier = [result(day, seconds=500) for day in (1, 2, 3, 4, 6, 7)]
    earlier += [result(5, on_time=False, aid="answer", seconds=1)]
    page = visit(new_page, datetime(2025, 3, 8, 12), earlier, **{f"omino:game:{STRIP}#1": daily})
    player = Player(page, STRIP)
    for _ in range(2):
        player.keys("h")
        expect(player.hint_panel).to_contain_text("Where to look")
        player.keys("Escape")
    page.clock.fast_forward("03:00")
    player.keys("ArrowRight", "3", "ArrowRight", "3")
    expect(player.hint_panel).to_contain_text("1 hint · Your best time!")
    expect(player.hint_panel).to_contain_text("3-day streak")
    player.press("Share your result")
    head, told, link = page.get_by_role("textbox").input_value().splitlines()
    assert (head, link) == ("omino, Mar 8, 2025 · Fillomino 4×1 · Easy", URL)
    assert re.fullmatch(r"Solved in 3:\d\d · 1 hint · 3-day streak", told)
    player.keys("Escape")

    first = stored(page, f"omino:result:1:{STRIP}")
    player.press("Play again")
    expect(player.hint_panel).not_to_contain_text("Solved")
    player.keys("ArrowRight", "3", "ArrowRight", "3")
    expect(player.hint_panel).to_contain_text("First solve: 3:")
    assert stored(page, f"omino:result:1:{STRIP}") == first

    page.goto("#/")
    with page.expect_download() as download:
        player.press("Export")
    file = json.loads(download.value.path().read_text())
    away = Player(visit(new_page, datetime(2025, 3, 9, 12), []))
    away.page.goto("#/")
    away.give_file("Import", file | {"games": [], "results": [*file["results"], {"url": 1}]})
    expect(away.announced).to_contain_text("8 results were added. 1 could not be read")
    card = away.page.get_by_role("region", name="Puzzle of the day")
    expect(card).to_contain_text(re.compile("3-day streak.*keep your streak.*longest streak is 4"))
    expect(away.button("March 8: solved Fillomino")).to_be_visible()
    expect(away.button("March 5: solved Fillomino later")).to_be_visible()
    row = away.page.get_by_role("region", name="Best times").get_by_role("row").last
    expect(row.get_by_role("cell")).to_have_text([re.compile(r"3:\d\d"), "1", "7"])
    away.page.evaluate(axe)
    assert away.page.evaluate(FIND_PROBLEMS, False) == []


def test_a_solve_after_a_look_at_the_answer_sets_no_best_time(page):
    player = Player(page, STRIP)
    player.choose("Show the answer")
    player.press("Show the answer")
    player.press("Hide the answer")
    page.reload()
    player.settle()
    player.keys("ArrowRight", "3", "ArrowRight", "3")
    expect(player.hint_panel).to_contain_text("Answer seen")
    page.goto("#/")
    expect(page.get_by_role("list", name="Finished")).to_be_visible()
    expect(page.get_by_role("region", name="Best times")).to_be_hidden()


def test_the_start_screen_turns_to_the_new_day_at_midnight(new_page):
    page = visit(new_page, datetime(2025, 3, 31, 23), [result(30)])
    page.goto("#/")
    day, streak = page.get_by_label("Day", exact=True), page.get_by_text("1-day streak")
    expect(day).to_have_value("2025-03-31")
    had_streak = streak.is_visible()
    page.clock.fast_forward("01:00:05")
    expect(day).to_have_value("2025-04-01")
    assert had_streak
    expect(streak).to_be_hidden()

    player = Player(page)
    player.button("April 1").focus()
    player.keys("ArrowDown", "ArrowLeft", "ArrowLeft")
    expect(player.button("March 30: solved Fillomino")).to_be_focused()
    page.clock.fast_forward("24:00:00")
    expect(day).to_have_attribute("max", "2025-04-02")
    expect(player.button("Fillomino Solved")).to_be_visible()
    player.press("The month before")
    expect(page.get_by_role("table", name="February 2025").get_by_role("button")).to_have_count(28)


def test_a_small_phone_shows_the_whole_result_with_a_long_theme(new_page):
    page = new_page(phone=True, locale="de-DE", viewport={"width": 375, "height": 667})
    link = "evolmino/5/5/1l09000608m8am6"
    about = {"summary": "", "code": None, "grade": "easy", "status": "unique", "theme": "turn"}
    blank = {"url": f"https://puzz.link/p?{link}", "about": about}
    store(page, {f"omino:game:{link}#1": released("ready-1")[0]["game"] | blank})
    squares = [(1, 0), (1, 2), (1, 3), (2, 0), (2, 2), (2, 4), (3, 1), (3, 3), (3, 4), (4, 3)]
    Player(page, link).tap(*squares)
    panel = page.locator(".hint-panel")
    expect(panel).to_contain_text("Thema: Drehung")
    for part in (panel.get_by_role("heading"), panel.get_by_role("button", name="Noch einmal")):
        expect(part).to_be_in_viewport(ratio=1)
