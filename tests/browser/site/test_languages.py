"""The site in other languages: what it downloads, what it keeps offline, and its own words."""

import re

import pytest
from playwright.sync_api import expect

from omino.languages.catalogue import languages
from omino.site.folder import write_site
from tests.browser.player import EVOLOMINO, FILLOMINO, STRIP, Player
from tests.browser.site.test_collection import COMING, PAST
from tests.browser.site.test_offline import UPDATE, next_release
from tests.browser.site.visiting import SUB_PATH, release_like
from tests.browser.test_languages import faults_on
from tests.browser.tour import Tourist
from tests.support.pseudo_language import english_in

_AUTHOR = "Мо"
_NAMES = ("Penpa", "Safari", "Firefox", "Chrome", "puzz", "link", "zip")


def languages_asked(host):
    paths = " ".join(asked.path for asked in host.asked)
    return set(re.findall(r"(?:/languages/|-language-)(\w+)\.", paths))


def expect_stored(tourist):
    expect(tourist.page.locator("footer")).to_contain_text(tourist.words("site-stored"))


@pytest.mark.parametrize("code", languages())
def test_a_shared_puzzle_is_playable_after_200_kb_and_one_round_of_requests(
    code, host, new_page, tmp_path
):
    host.gate.clear()
    page = new_page(locale=code)
    page.goto(f"#/p/1/{EVOLOMINO}")
    tourist = Tourist(page, code)
    expect(page.get_by_role("heading", level=1)).to_contain_text(tourist.words("genre-evolomino"))
    tourist.see("[data-stage=downloading]")
    paths = [asked.path for asked in host.asked if "/app/" in asked.path]
    files = [tmp_path / SUB_PATH / "index.html", *(tmp_path / path[1:] for path in set(paths))]
    assert sum(file.stat().st_size for file in files) < 200e3
    assert [path.split("/")[-1] for path in paths if "/languages/" in path] == [f"{code}.json"]
    preloaded = page.locator("link[rel$=preload]").evaluate_all("all => all.map(one => one.href)")
    waited_for = {host.address + path[1:] for path in paths if path.endswith((".js", ".json"))}
    assert waited_for == set(preloaded)


def test_it_works_offline_in_the_languages_that_were_used_through_a_new_release(
    host, new_page, site, tmp_path, allowed_errors
):
    allowed_errors += ["ERR_FAILED", "ERR_CONNECTION_REFUSED", "Failed to fetch"]
    page = new_page(locale="ja")
    player, tourist = Player(page), Tourist(page, "ja")
    tourist.open(f"#/p/1/{FILLOMINO}", ".toolbar")
    expect_stored(tourist)
    assert languages_asked(host) == {"ja"}
    # The running engine learns the new language.
    tourist.switch_to("de")
    tourist.press("play-hint", "why-ask")
    expect(page.locator(".reason")).to_contain_text(re.compile("Z\\dS\\d"))
    expect_stored(tourist)

    write_site(tmp_path / SUB_PATH, next_release(tmp_path / "next", site))
    assert page.evaluate(UPDATE) == "activated"
    assert languages_asked(host) == {"ja", "de"}
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    tourist.switch_to("ja")
    player.tap((0, 2))
    player.keys("2")
    tourist.press("play-hint", "why-ask")
    expect(page.locator(".reason")).to_contain_text(re.compile(r"\d行\d列"))

    tourist.press("ui-language")
    page.get_by_role("button", name="English").press("Enter")
    expect(page.locator("dialog .notice")).to_have_text(tourist.words("ui-language-lost"))
    page.keyboard.press("Escape")
    expect(player.cell(0, 2)).to_have_attribute("aria-label", re.compile("^1行3列：2"))
    tourist.open("#/learn/fillomino", "h1")
    expect(page.get_by_role("heading", level=1)).to_contain_text("フィルオミノ")
    expect(page.locator("body")).to_have_attribute("data-release", "next")

    # Another site on this origin shares the preferences.
    page.evaluate("""localStorage["omino:preferences"] = '{"language": "en"}'""")
    page.reload()
    expect(page.locator(".status-bar")).to_contain_text("English ist auf diesem Gerät nicht")


def test_the_guard_speaks_the_browsers_language_or_else_the_sites(host, new_page, allowed_errors):
    allowed_errors.append("ERR_EMPTY_RESPONSE")
    host.dropped = (".js", ".json", ".css")
    for locale, heading in (
        ("ja-JP", "ページを読み込めません"),
        ("fr", "This page did not arrive"),
    ):
        page = new_page(locale=locale)
        page.goto("./")
        expect(page.get_by_role("heading", level=1)).to_have_text(heading)


def test_the_sites_own_screens_have_no_english_and_nothing_cut_off(
    host, new_page, site, tmp_path, pseudo, allowed_errors
):
    allowed_errors += ["ERR_EMPTY_RESPONSE", "Failed to fetch", "404"]
    given = {
        STRIP: {"author": _AUTHOR},
        PAST: {"date": "2020-02-29"},
        COMING: {"date": "2999-01-01"},
    }
    write_site(tmp_path / SUB_PATH, release_like(site, given, "", fallback=pseudo))
    page = new_page(phone=True, locale="ru")
    tourist, faults = Tourist(page, pseudo), {}

    def look(name, selector):
        tourist.see(selector)
        for fault in faults_on(page):
            # An author's name may be of any length, so its line ends in an ellipsis by design.
            is_byline = fault.startswith("cut off") and f"\u2068{_AUTHOR}" in fault
            if not is_byline and english_in(fault.removeprefix("English: "), _NAMES):
                faults.setdefault(fault, name)

    host.gate.clear()
    page.goto(f"#/embed/1/{EVOLOMINO}")
    look("an embedded puzzle", "body:has(.toolbar) [data-stage=waiting]")
    page.goto("#/p/1/fillomino/t/4/1/3h1")
    look("a variant on the early grid", ".rule-strip b")
    page.goto(f"#/set/{STRIP}")
    look("a screen that waits", "[data-stage=downloading]")
    page.goto(f"#/p/1/{STRIP}")
    look("a puzzle of the collection", "[data-topic=welcome]")
    tourist.press("play-check")
    look("Check on the early grid", f"text={tourist.words('engine-needed')}")
    host.dropped = ("-omino.zip",)
    host.gate.set()
    page.goto("#/collection")
    look("a collection, and a dropped line", "body:has(.coming p) [data-stage=failed]")
    host.dropped = ()
    page.reload()
    expect_stored(tourist)
    look("a stored site", "[data-stage=ready]")
    page.add_init_script("delete window.DecompressionStream")
    page.reload()
    look("an old browser", "[data-halted] h1")
    assert not faults, "\n".join(f"{name}: {fault}" for fault, name in faults.items())
