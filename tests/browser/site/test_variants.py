"""On a static site a variant waits for the engine, and is never taken for its plain twin."""

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.site.test_collection import frame_of, publish
from tests.browser.site.test_early_grid import early
from tests.browser.site.visiting import expect_stored, status_bar
from tests.support import port
from tests.support.variant_games import CHECKERED, SNAKES

__all__ = ["early", "publish"]


def test_the_early_grid_takes_no_link_with_a_variant_or_holes(early):
    links = ["symmarea/3/1/3h", "snakepit/3/1/3h0", "fillomino/v:holes/3/1/2g0", CHECKERED, SNAKES]
    links += ["fillomino/v:no-2x2/t/3/1/3h", "symmarea/v:all-odd/3/1/3h"]
    calls = [("open", {"share": f"1/{link}{end}"}) for link in links for end in ("", ").")]
    calls += [("load", {"game": port.Player(link).game}) for link in links]
    assert early(calls) == [None] * len(calls)


def test_a_frame_waits_for_the_engine_and_then_shows_the_rule(host, page, address, tmp_path):
    host.gate.clear()
    page.goto(frame_of(SNAKES, address, tmp_path))
    frame = page.frame_locator("iframe")
    expect(status_bar(frame)).to_contain_text("Loading the engine")
    expect(frame.get_by_role("grid")).to_have_count(0)
    host.gate.set()
    frame.get_by_role("button", name="Snake Pit:").click()
    expect(frame.get_by_role("dialog").get_by_role("figure")).to_have_count(2)
    expect(frame.get_by_role("link")).to_have_count(0)


def test_a_collection_names_and_draws_a_variant_which_then_plays_offline(host, page, publish):
    publish(CHECKERED)
    page.goto("./")
    card = page.get_by_role("listitem")
    expect(card).to_contain_text("Fillomino 4×3 (Checkered)")
    expect(card.locator("svg.scene")).to_be_visible()
    expect_stored(page)
    host.stop()
    page.reload()
    card.get_by_role("link").click()
    player = Player(page)
    player.press("Shade")
    player.tap((0, 0))
    expect(player.shapes("region-shade")).to_have_count(1)
    page.get_by_role("button", name="Checkered:").click()
    expect(page.get_by_role("dialog").get_by_role("figure")).to_have_count(2)
