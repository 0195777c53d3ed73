"""The service worker: offline after one visit, and one release after another."""

import json
import re
import shutil

from playwright.sync_api import expect

import omino
from omino.site import release
from omino.site.downloads import fetch_runtime
from omino.site.folder import write_site
from tests.browser.player import STRIP, Player
from tests.browser.site.visiting import SUB_PATH, expect_stored, make, solve, status_bar

# What a navigation has the browser do. Gives the state in which the new service worker ends.
UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
    while (!["activated", "redundant"].includes(installing.state)) {
        await new Promise((next) => installing.addEventListener("statechange", next));
    }
    return installing.state;
}"""

_DELETE = """async (ending) => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.delete((await cache.keys()).find(({ url }) => url.endsWith(ending)));
}"""

_SWEPT = """async () => {
    for (let tries = 0; tries < 200; tries += 1) {
        if ((await caches.keys()).length === 2) return true;
        await new Promise((next) => setTimeout(next, 100));
    }
}"""


def release_of(page):
    return json.loads(page.locator("#release").text_content())["name"]


def caches(page):
    return sorted(page.evaluate("caches.keys()"))


def test_after_one_visit_it_makes_and_plays_a_puzzle_with_the_server_stopped(page, host):
    page.goto("./")
    expect_stored(page)
    device = page.context.new_cdp_session(page)
    assert device.send("Page.getAppManifest")["errors"] == []
    # A test's window is always incognito.
    faults = device.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    downloads = [
        a.path for a in host.asked if a.status == 200 and a.path.endswith((".bin", ".zip"))
    ]
    assert len(downloads) == len(set(downloads)) == 5

    host.stop()
    device.send("Network.clearBrowserCache")
    page.reload()
    player = Player(page)
    link = make(player, "evolomino")
    solve(player, omino.solve(omino.parse(link)).answer)
    page.goto("#/learn/fillomino/only-exit")
    expect(page.get_by_text("Your turn.")).to_be_visible()


def next_release(folder, site):
    """The files of a release whose Learn screen differs, with the engine of `site`."""
    pages = shutil.copytree(release.APP_FILES, folder)
    with (pages / "learn/learn-screen.js").open("a", encoding="utf-8") as module:
        module.write('document.body.dataset.release = "next";\n')
    archives = {zip.name.split("-")[1]: zip.read_bytes() for zip in site.glob("engine/*.zip")}
    return release.release(fetch_runtime(print), dict(sorted(archives.items())), pages)


def test_a_new_release_takes_over_whole_and_spares_games_open_tabs_and_other_sites(
    page, host, site, tmp_path, allowed_errors
):
    allowed_errors += ["integrity", "Failed to fetch"]
    folder, neighbour = tmp_path / SUB_PATH, f"{host.address}puzzles/"
    # The neighbour's service worker has our site within its scope.
    shutil.copytree(site, folder.parent, dirs_exist_ok=True)
    page.goto(f"{neighbour}#/")
    expect_stored(page)
    # Anything on the origin may delete from a cache. The next visit makes up for it.
    page.evaluate(_DELETE, "/learn-screen.js")
    page.reload()
    expect_stored(page)
    player = Player(page, STRIP)
    player.keys("ArrowRight", "3")
    player.settle()
    expect_stored(page)
    old, before = release_of(page), caches(page)
    assert len(before) == 2

    # The host has only some of the next release, and no longer has this one.
    write_site(folder, next_release(tmp_path / "next", site))
    shutil.rmtree(folder / "app" / old)
    (late,) = folder.glob("app/*/editor/editor-screen.js")
    whole = late.read_bytes()
    late.write_bytes(whole[:100])
    assert page.evaluate(UPDATE) == "redundant"
    late.write_bytes(whole)
    del host.asked[:]
    assert page.evaluate(UPDATE) == "activated"
    assert not [asked for asked in host.asked if "/engine/" in asked.path]
    expect(status_bar(page)).to_contain_text("A new version is ready")

    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto("#/learn")
    expect(page.get_by_role("link", name="The rules of Fillomino")).to_be_visible()
    expect(page.locator("body")).not_to_have_attribute("data-release", re.compile(".*"))
    player.press("Reload")
    expect(page.locator("body")).to_have_attribute("data-release", "next")
    new = release_of(page)
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert set(re.findall(r"/app/(\w+)/", " ".join(loaded))) == {new} != {old}
    player.open(STRIP)
    assert player.grid() == ["33.1"]

    page.goto(f"{neighbour}#/learn")
    expect(page.get_by_role("link", name="The rules of Fillomino")).to_be_visible()
    assert release_of(page) == old
    page.goto("#/learn")
    assert page.evaluate(_SWEPT)
    assert [name.split()[1:] for name in caches(page)] == [
        [neighbour, old],
        [host.address + SUB_PATH, new],
    ]
