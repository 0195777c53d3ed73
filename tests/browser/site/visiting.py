"""Steps of a visit to the static site."""

from playwright.sync_api import expect

import omino
from omino.books.reporter import Reporter
from omino.formats.entry import Entry
from omino.site.collection import collection_of
from omino.site.downloads import fetch_runtime
from omino.site.release import release
from omino.workers.pool import Workers

SUB_PATH = "puzzles/omino/"


def release_like(site, fields_by_link, title, **options):
    """One with a collection. It takes the engine of `site`, which is slow to compile."""
    entries = [("", Entry(1, omino.parse(link), own)) for link, own in fields_by_link.items()]
    zips = {zip.name.split("-")[1]: zip.read_bytes() for zip in site.glob("engine/*.zip")}
    collection = collection_of(entries, title, 60, Reporter(), Workers())
    return release(fetch_runtime(print), zips, collection=collection, **options)


def status_bar(page):
    return page.get_by_role("region", name="Engine", include_hidden=True)


def expect_ready(page):
    expect(status_bar(page)).to_have_attribute("data-stage", "ready")


def expect_stored(page):
    expect(page.locator("footer")).to_contain_text("works offline")


def make(player, genre, code=""):
    """An easy 5×5, from the start screen. Gives the link of the puzzle that is then shown."""
    page = player.page
    page.goto("#/")
    for option in (genre.title(), "5", "Easy"):
        page.get_by_role("radio", name=option, exact=option == "5").check()
    page.get_by_label("Puzzle code").fill(code)
    player.press("Make a puzzle")
    expect(page.get_by_role("gridcell")).to_have_count(25)
    return page.url.split("#/p/1/")[1]


def solve(player, answer):
    """By keyboard, from the top left."""
    for row in answer:
        for sign in row:
            player.keys(*([] if sign == "." else str(sign)), "ArrowRight")
        player.keys("Home", "ArrowDown")
    player.expect_solved()
