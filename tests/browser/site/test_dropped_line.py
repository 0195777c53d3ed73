"""A line that drops or crawls, a browser that is too old, and news that must not move the grid."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import FIND_PROBLEMS
from tests.browser.player import FILLOMINO, Player
from tests.browser.site.visiting import expect_ready, expect_stored, status_bar

_BACK = "dispatchEvent(new Event('online'))"
_NEW_RELEASE = """navigator.serviceWorker.dispatchEvent(
    new MessageEvent("message", { data: { home: new URL(".", location).href, name: "next" } }))"""
_STORED_SNAPSHOT = """async (damage) => {
    const cache = await caches.open((await caches.keys())[0]);
    const stored = await cache.match("snapshot");
    const bytes = new Uint8Array(await stored.arrayBuffer());
    const seal = bytes.slice(0, 32).join();
    bytes[bytes.length >> 1] ^= 1;
    if (damage) await cache.put("snapshot", new Response(bytes, stored));
    return seal;
}"""

# The host sends one file at a time. Long timers are sped up, so each takes 14 s by them.
_CRAWL = """{
    const [ask, wait] = [fetch, setTimeout];
    window.setTimeout = (act, ms, ...rest) => wait(act, ms >= 30_000 ? ms / 20 : ms, ...rest);
    let turn = Promise.resolve();
    window.fetch = (url, options) => {
        if (!`${url}`.includes("/engine/")) return ask(url, options);
        turn = turn.then(() => new Promise((next) => wait(next, 700)));
        return turn.then(() => ask(url, options));
    };
}"""


@pytest.mark.parametrize(
    ("file", "route", "heading"),
    [
        ("dom.js", "#/learn", "Learn"),
        ("base.css", "#/learn", "Learn"),
        ("worksheets-screen.js", "#/worksheets", "Worksheets"),
        ("worksheets.css", "#/worksheets", "Worksheets"),
    ],
)
def test_a_page_whose_file_is_dropped_says_so_and_comes_by_itself(
    host, page, allowed_errors, file, route, heading
):
    host.gate.clear()
    host.dropped = (file,)
    allowed_errors.append("ERR_EMPTY_RESPONSE")
    page.goto(route)
    expect(page.get_by_role("alert")).to_contain_text("The connection or the server dropped")
    host.dropped = ("/",)
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("alert")).to_contain_text("There is still no connection")
    host.dropped = ()
    expect(page.get_by_role("heading", level=1)).to_contain_text(heading)


def test_files_that_come_one_after_another_are_not_called_stalled(host, page):
    page.add_init_script(_CRAWL)
    page.goto("#/learn")
    bar = status_bar(page)
    # Python starts once every file has come.
    for _ in range(600):
        assert "stalled" not in bar.text_content()
        if page.workers:
            break
        page.wait_for_timeout(100)
    assert page.workers
    assert len({asked.path for asked in host.asked if "/engine/" in asked.path}) > 3


def test_the_engine_and_the_offline_copy_outlast_drops_and_never_move_the_grid(
    host, phone, allowed_errors, axe
):
    allowed_errors += ["ERR_EMPTY_RESPONSE", "Failed to fetch", "fetching the script"]
    host.dropped = ("-omino.zip", "/worker-script.js", "/editor-screen.js")
    phone.goto(f"#/p/1/{FILLOMINO}")
    player, bar = Player(phone), status_bar(phone)
    place = player.cell(0, 0).bounding_box()
    expect(bar).to_contain_text("The download broke off")
    assert player.cell(0, 0).bounding_box() == place
    phone.evaluate(axe)
    assert phone.evaluate(FIND_PROBLEMS, False) == []

    host.dropped = host.dropped[1:]
    phone.evaluate(_BACK)
    for _ in range(400):
        if any(asked.path.endswith("/worker-script.js") for asked in host.asked):
            break
        phone.wait_for_timeout(100)
    expect(bar).to_contain_text("The download broke off")
    host.dropped = host.dropped[1:]
    expect_ready(phone)
    expect(phone.locator("footer")).to_contain_text("not whole yet")
    host.dropped = ()
    expect_stored(phone)
    assert player.cell(0, 0).bounding_box() == place
    whole = [asked.path for asked in host.asked if asked.status == 200]
    large = [path for path in whole if path.endswith((".zip", ".bin", "-screen.js"))]
    assert len(large) == len(set(large))

    # A warm start uses the snapshot, unless that is damaged.
    seal = phone.evaluate(_STORED_SNAPSHOT, False)
    phone.reload()
    expect_ready(phone)
    assert phone.evaluate(_STORED_SNAPSHOT, True) == seal

    player.open("fillomino/4/1/3h1")
    expect(bar).to_be_hidden()
    place = player.cell(0, 0).bounding_box()
    phone.evaluate(_NEW_RELEASE)
    expect(bar.get_by_text("A new version is ready")).to_be_visible()
    assert player.cell(0, 0).bounding_box() == place
    player.press("Dismiss")
    expect(bar.get_by_text("A new version is ready")).to_be_hidden()

    phone.reload()
    expect_ready(phone)
    assert phone.evaluate(_STORED_SNAPSHOT, False) != seal


def test_a_browser_below_the_floor_is_told_so_and_one_at_it_works(host, new_page):
    host.gate.clear()
    old = new_page()
    old.add_init_script("delete window.DecompressionStream")
    old.goto("./")
    expect(old.get_by_role("heading", level=1)).to_have_text("This browser is too old")
    expect(old.get_by_role("alert")).to_contain_text("Safari 16.4")
    assert not [asked for asked in host.asked if "/engine/" in asked.path]

    page = new_page()
    page.add_init_script("delete Promise.withResolvers; delete AbortSignal.any; delete Map.groupBy")
    page.goto("#/learn")
    expect(page.get_by_role("link", name="The rules of Fillomino")).to_be_visible()
    page.goto("#/")
    page.get_by_role("button", name="Make a puzzle").click()
    page.get_by_role("dialog").get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    sheets = page.evaluate("[...document.styleSheets].map(({ href }) => href)")
    assert not [sheet for sheet in sheets if "light-dark(" in page.request.get(sheet).text()]
