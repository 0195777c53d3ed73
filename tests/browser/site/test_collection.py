"""The owner's collection, and one puzzle in a frame on another site."""

import json
import re
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect

from omino.site.folder import write_site
from tests.browser.axe import FIND_PROBLEMS
from tests.browser.harness import DESKTOP, Host, find_chromium
from tests.browser.player import EVOLOMINO, FILLOMINO, FILLOMINO_ANSWER, HTML, STRIP, Player
from tests.browser.site.visiting import SUB_PATH, expect_ready, release_like, solve, status_bar
from tests.browser.stored import released, store
from tests.test_promises import RELEASED

TITLE = f"</title></script>{HTML}"
WORDS = {FILLOMINO: {"title": HTML, "author": f"Your Name {HTML}"}, STRIP: {"title": "Strip"}}
PAST, COMING = "fillomino/5/1/4i1", "fillomino/6/1/5j1"
WORDS |= {PAST: {"date": "2020-02-29"}, COMING: {"date": "2999-01-01"}}
_DOCS = Path(__file__).parents[3] / "docs" / "site.md"
_HAS_STORAGE = "() => { try { return Boolean(localStorage); } catch { return false; } }"


@cache
def release_with(site, links):
    return release_like(site, {link: WORDS.get(link, {}) for link in links}, TITLE)


@pytest.fixture
def publish(host, site, tmp_path):
    return lambda *links: write_site(tmp_path / SUB_PATH, release_with(site, links))


def ticks(page):
    cards = page.get_by_role("listitem")
    expect(cards.first).to_be_visible()
    return [card.get_by_role("img", name="Solved").count() for card in cards.all()]


def test_a_daily_is_named_by_its_date_and_is_not_shown_before_it(publish, new_page, axe):
    publish(PAST, COMING)
    page = new_page(phone=True, service_workers="block")
    page.goto("./")
    titles = ["Saturday 29 February 2020", "Tuesday 1 January 2999"]
    expect(page.get_by_role("heading", level=2)).to_have_text(titles)
    expect(page.get_by_role("listitem").last).to_contain_text("Not out yet")
    expect(page.locator(".picture svg")).to_have_count(1)
    expect(page.get_by_role("listitem").get_by_role("link")).to_have_count(1)
    expect(page.get_by_text("0 of 1 solved")).to_be_visible()
    page.evaluate(axe)
    assert page.evaluate(FIND_PROBLEMS, False) == []


def test_a_collection_plays_before_the_engine_and_its_ticks_follow_the_puzzles(
    host, publish, new_page, axe
):
    publish(FILLOMINO, EVOLOMINO)
    host.gate.clear()
    page = new_page(phone=True, service_workers="block")
    page.goto("./")
    player, heading = Player(page), page.get_by_role("heading", level=1)
    expect(heading).to_have_text(TITLE)
    expect(page.get_by_role("heading", level=2)).to_have_text([HTML, "Puzzle 2"])
    expect(page.locator(".picture svg")).to_have_count(2)
    assert ticks(page) == [0, 0]
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.evaluate(axe)
    assert page.evaluate(FIND_PROBLEMS, False) == []

    page.get_by_role("link", name="Start").click()
    expect(heading).to_have_text(HTML)
    expect(page.locator(".heading p")).to_contain_text(f"Your Name {HTML}")
    assert page.locator("main img").count() == 0
    player.keys("ArrowRight", "ArrowRight", "2")
    assert player.grid()[0][2] == "2"
    expect(status_bar(page)).to_contain_text("Loading the engine")
    host.gate.set()
    player.keys("Home")
    solve(player, FILLOMINO_ANSWER)
    page.get_by_role("link", name="Next puzzle").click()
    expect(heading).to_have_text("Puzzle 2")
    page.get_by_role("link", name="Back to the collection").click()
    assert ticks(page) == [1, 0]

    publish(STRIP, EVOLOMINO, FILLOMINO)
    page.reload()
    expect(page.get_by_text("1 of 3 solved")).to_be_visible()
    assert ticks(page) == [0, 0, 1]


def finish_strip(page, within):
    within.get_by_role("grid").focus()
    for key in ("ArrowRight", "3", "ArrowRight", "3"):
        page.keyboard.press(key)
    expect(within.locator('[data-cell="0,2"]')).to_have_accessible_name(re.compile(": 3"))


def test_puzzles_that_are_finished_and_left_before_the_engine_comes_are_ticked(
    host, publish, new_page
):
    publish(STRIP, FILLOMINO, PAST)
    host.gate.clear()
    page = new_page(phone=True, service_workers="block")
    page.goto("./")
    page.get_by_role("link", name="Start").click()
    finish_strip(page, page)
    page.get_by_role("link", name="Back to the collection").click()
    page.get_by_role("listitem").nth(1).click()
    page.get_by_role("grid").focus()
    Player(page).keys("ArrowDown", "3")
    page.get_by_role("link", name="Back to the collection").click()
    expect(page.get_by_text("Begun")).to_have_count(2)
    host.gate.set()
    expect_ready(page)
    expect(page.get_by_text("1 of 3 solved")).to_be_visible()
    assert ticks(page) == [1, 0, 0]
    expect(page.get_by_text("Begun")).to_have_count(1)


def embed_line(name, address):
    line = (RELEASED / name).read_text(encoding="utf-8").strip()
    return line.replace("https://YOU.github.io/puzzles/", address)


@pytest.fixture
def article(address, tmp_path):
    """The address of another site's page, with the line that the first manual gave."""
    line = embed_line("embed-1.html", address)
    folder = tmp_path / "elsewhere"
    folder.mkdir()
    page = f'<!doctype html><meta charset="utf-8"><input autofocus><br>{line}'
    (folder / "index.html").write_text(page, encoding="utf-8")
    with Host(folder) as other:
        # Another name makes it another site, and not only another origin.
        yield other.address.replace("127.0.0.1", "localhost")


@pytest.mark.parametrize("has_storage", [True, False], ids=["storage", "storage blocked"])
def test_an_embedded_puzzle_is_solved_in_a_frame_of_another_site(
    browser, lacking, host, publish, article, tmp_path, has_storage
):
    chromium = find_chromium(with_settings=True) or lacking("this test needs the whole Chromium")
    publish(FILLOMINO, EVOLOMINO)
    # The browser's own setting for site data, which also shuts caches, locks and service workers.
    profile = tmp_path / "profile" / "Default"
    profile.mkdir(parents=True)
    setting = {"default_content_setting_values": {"cookies": 1 if has_storage else 2}}
    setting["cookie_controls_mode"] = 0 if has_storage else 1
    (profile / "Preferences").write_text(json.dumps({"profile": setting}))
    with browser.browser_type.launch_persistent_context(
        profile.parent, executable_path=chromium, args=["--disable-gpu"], **DESKTOP
    ) as context:
        errors = []
        context.on("weberror", lambda raised: errors.append(str(raised.error)))
        page = context.new_page()
        page.goto(article)
        frame = page.frame_locator("iframe")
        expect(frame.get_by_role("heading", level=1)).to_have_text(HTML)
        assert page.frames[1].evaluate(_HAS_STORAGE) == has_storage
        expect(status_bar(frame)).to_contain_text("are saved" if has_storage else "are not saved")
        expect(frame.get_by_role("link")).to_have_count(0)
        expect(page.locator("input")).to_be_focused()
        page.wait_for_timeout(1500)
        assert frame.locator(".timer").inner_text() == "0:00"
        assert not [asked for asked in host.asked if "/engine/" in asked.path]

        frame.get_by_role("button", name="Menu").click()
        expect(frame.get_by_role("dialog").get_by_role("link")).to_have_count(0)
        frame.get_by_role("dialog").get_by_role("button", name="Rules").click()
        expect(frame.get_by_role("dialog", name="Rules")).to_contain_text("Write a number")
        page.keyboard.press("Escape")
        frame.get_by_role("grid").focus()
        expect(frame.locator(".timer")).not_to_have_text("0:00")
        for row in FILLOMINO_ANSWER:
            for key in [
                *(key for sign in row for key in (sign, "ArrowRight")),
                "Home",
                "ArrowDown",
            ]:
                page.keyboard.press(key)
        solved = frame.get_by_role("heading", name="Solved!")
        expect(solved).to_be_visible()
        expect(frame.get_by_role("link")).to_have_count(0)
        assert not [asked for asked in host.asked if asked.path.endswith("service-worker.js")]
        assert errors == []


def frame_of(link, address, tmp_path):
    """A page beside the site, with a frame of it. Gives the page's address."""
    line = embed_line("embed-2.html", address).replace(FILLOMINO, link)
    (tmp_path / "article.html").write_text(f'<link rel="icon" href="data:,">{line}', "utf-8")
    return address.removesuffix(SUB_PATH) + "article.html"


def test_a_frame_shows_begun_and_solved_games_with_no_engine(host, page, address, tmp_path):
    store(page, released("storage-2"))
    frame = page.frame_locator("iframe")
    page.goto(frame_of(FILLOMINO, address, tmp_path))
    expect(frame.locator('[data-cell="1,0"]')).to_have_accessible_name(re.compile(": 3"))
    expect(status_bar(frame)).to_have_attribute("data-stage", "waiting")
    page.goto(frame_of("fillomino/t/4/1/3h1", address, tmp_path) + "?solved")
    expect(frame.get_by_role("heading", name="Solved!")).to_be_visible()
    expect(status_bar(frame)).to_have_attribute("data-stage", "waiting")
    assert not [asked for asked in host.asked if "/engine/" in asked.path]


def test_a_puzzle_that_is_finished_and_left_in_a_frame_counts(host, page, address, tmp_path):
    frame = page.frame_locator("iframe")
    host.gate.clear()
    page.goto(frame_of(STRIP, address, tmp_path))
    finish_strip(page, frame)
    page.goto(frame_of(FILLOMINO, address, tmp_path) + "?next")
    host.gate.set()
    frame.get_by_role("button", name="Check").click()
    expect_ready(frame)
    page.wait_for_function("key => localStorage[key]", arg=f"omino:result:1:{STRIP}")


def test_a_frame_that_is_left_open_across_two_releases_moves_to_the_new_one(
    publish, page, address, tmp_path, allowed_errors
):
    allowed_errors.append("404")
    page.goto(frame_of(STRIP, address, tmp_path))
    frame = page.frame_locator("iframe")
    expect(frame.get_by_role("heading", level=1)).to_have_text("Fillomino 4×1")
    publish(FILLOMINO, EVOLOMINO)
    publish(STRIP, FILLOMINO, PAST)
    frame.get_by_role("grid").focus()
    Player(page).keys("ArrowRight", "3")
    # Only the newest release has a title for it.
    expect(frame.get_by_role("heading", level=1)).to_have_text("Strip")
    expect(frame.locator('[data-cell="0,1"]')).to_have_accessible_name(re.compile(": 3"))


def test_the_share_dialog_gives_the_manuals_line(host, page, address):
    manuals = embed_line("embed-2.html", "https://YOU.github.io/puzzles/")
    assert manuals in _DOCS.read_text(encoding="utf-8")
    host.gate.clear()
    page.goto(f"#/p/1/{FILLOMINO}")
    Player(page).choose("Share")
    expect(page.get_by_label("To embed it")).to_have_value(embed_line("embed-2.html", address))
