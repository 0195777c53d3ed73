"""The app in other languages: all of its words, their room, and the switch."""

import json
import re

import pytest
from playwright.sync_api import expect

from omino.languages.catalogue import MORE_CATALOGUES
from tests.browser.gestures import cell
from tests.browser.harness import served
from tests.browser.player import FILLOMINO
from tests.browser.stored import released, store, stored
from tests.browser.tour import STAGES, Tourist
from tests.support.pseudo_language import CODE, english_in

# What is marked with a language of its own is meant to be in it, and a field holds the user's text.
WORDS = """() => {
    const page = document.body.cloneNode(true);
    for (const other of page.querySelectorAll("[lang], noscript")) other.remove();
    for (const field of page.querySelectorAll("textarea")) field.textContent = "";
    const names = ["aria-label", "title", "placeholder", "label", "abbr", "alt"];
    const words = [...page.querySelectorAll("*")].flatMap((element) => [
        ...names.map((name) => element.getAttribute(name)),
        ...[...element.childNodes].map((node) => node.nodeValue),
    ]);
    return [document.title, ...words].filter(Boolean);
}"""

# Words are cut off if they pass the screen's side, their button, or a box that hides its overflow.
# In the hint's panel, they can also push an icon out.
CUT_OFF = """() => {
    const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const cut = document.documentElement.scrollWidth > screen.width ? ["the page"] : [];
    for (let text; (text = walker.nextNode()); ) {
        const parent = text.parentElement;
        if (!parent.checkVisibility() || parent.closest("svg, textarea, .brand")) continue;
        // The editor's summary may be of any length, and its menu has it whole.
        if (parent.matches(".set > header p")) continue;
        const range = document.createRange();
        range.selectNode(text);
        const words = range.getBoundingClientRect();
        if (!text.data.trim() || !words.width) continue;
        // A line's box may be lower than its font.
        const slack = parseFloat(getComputedStyle(parent).fontSize) / 3;
        let isCut = words.left < -1 || words.right > screen.width + 1;
        for (let box = parent, scrolls = false; box !== root.parentElement; ) {
            const { overflowX, overflowY, clipPath } = getComputedStyle(box);
            const { left, right, top, bottom } = box.getBoundingClientRect();
            const isControl = box.matches("button, .button, .choice span, th, td");
            scrolls ||= overflowY === "auto";
            if (isControl || overflowX !== "visible") {
                isCut ||= words.left < left - 1 || words.right > right + 1;
                isCut ||= !scrolls && (words.top < top - slack || words.bottom > bottom + slack);
            }
            if (clipPath !== "none") isCut = false;
            box = clipPath === "none" ? box.parentElement : root.parentElement;
        }
        if (isCut) cut.push(text.data);
    }
    for (const button of root.querySelectorAll(".hint-panel .icon-button")) {
        const panel = button.closest(".hint-panel").getBoundingClientRect();
        if (button.getBoundingClientRect().left < panel.left - 1) cut.push(button.ariaLabel);
    }
    return cut;
}"""

NAMES = ("Penpa",)
NO_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("refused", "SecurityError"); },
})"""


def faults_on(page):
    english = {words for words in page.evaluate(WORDS) if english_in(words, NAMES)}
    return [
        *(f"English: {words}" for words in sorted(english)),
        *(f"cut off: {words}" for words in page.evaluate(CUT_OFF)),
    ]


@pytest.fixture(scope="module")
def pseudo_address(browser, pseudo_folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(MORE_CATALOGUES, str(pseudo_folder))
        with served() as address:
            patch.undo()
            yield address


@pytest.fixture
def pseudo_tourist(new_page, pseudo_address, pseudo):
    # The browser has no dates in the pseudo-language, so it writes them in its own.
    page = new_page(phone=True, base_url=pseudo_address, locale="ru")
    store(page, {"omino:preferences": {"language": CODE}})
    return Tourist(page, CODE)


@pytest.mark.parametrize("stage", STAGES)
def test_no_english_is_left_and_nothing_is_cut_off(pseudo_tourist, stage):
    faults = {}
    for name in stage(pseudo_tourist):
        faults = dict.fromkeys(faults_on(pseudo_tourist.page), name) | faults
    assert not faults, "\n".join(f"{name}: {fault}" for fault, name in faults.items())


def test_english_and_words_that_are_cut_off_would_be_found(pseudo_tourist):
    pseudo_tourist.open("#/nowhere", ".notice")
    page = pseudo_tourist.page
    page.locator("h1").evaluate("(heading) => { heading.title = 'Left over'; }")
    page.locator("main .button").evaluate("(link) => { link.style.maxHeight = '0'; }")
    page.locator("main .button").evaluate("(link) => { link.style.width = '50px'; }")
    assert faults_on(page) == ["English: Left over", f"cut off: {pseudo_tourist.words('ui-home')}"]


@pytest.mark.parametrize(
    ("locale", "code", "month", "week"),
    [
        ("de-AT", "de", "März 2027", "MoDiMiDoFrSaSo"),
        ("ja-JP", "ja", "2027年3月", "日月火水木金土"),
        ("fr-FR", "en", "March 2027", "MoTuWeThFrSaSu"),
    ],
)
def test_the_page_and_its_calendar_follow_the_browser(new_page, locale, code, month, week):
    page = new_page(locale=locale, viewport={"width": 320, "height": 640})
    page.clock.set_fixed_time("2027-03-10T12:00:00")
    catalogues = []
    page.on("request", lambda one: catalogues.extend(one.url.split("/languages/")[1:]))
    Tourist(page, code).open("#/", ".calendar")
    expect(page.locator("html")).to_have_attribute("lang", code)
    expect(page.locator("#calendar-month")).to_have_text(month)
    expect(page.locator(".calendar thead")).to_have_text(week)
    # That month begins on a Monday.
    expect(page.locator(".calendar td").nth(1 if code == "ja" else 0)).to_have_text("1")
    assert catalogues == [f"{code}.json"]
    assert page.locator(".masthead").bounding_box()["height"] == 60


def test_a_switch_keeps_the_form_and_is_remembered_unless_it_is_the_browsers(new_page):
    page = new_page(locale="de")
    tourist = Tourist(page, "de")
    tourist.open("#/", "form")
    page.locator("[name=genre][value=fillomino]").check()
    page.locator("[name=size][value=other]").check()
    page.locator("[name=width]").fill("11")
    page.locator("textarea").fill("half a link")
    tourist.switch_to("ja")
    expect(page.get_by_role("radio", name="フィルオミノ")).to_be_checked()
    expect(page.get_by_label("横", exact=True)).to_have_value("11")
    expect(page.locator("textarea")).to_have_value("half a link")
    page.reload()
    expect(page.get_by_role("link", name="学ぶ")).to_be_visible()
    tourist.switch_to("de")
    assert stored(page, "omino:preferences")["language"] == ""


def test_a_switch_loses_no_game_or_draft_when_storage_is_off(page):
    page.add_init_script(NO_STORAGE)
    tourist = Tourist(page, "en")
    tourist.open(f"#/p/1/{FILLOMINO}", ".toolbar")
    cell(page, 0, 2).click()
    page.keyboard.press("2")
    tourist.press("play-hint", "why-ask")
    tourist.see(".reason")
    tourist.switch_to("de")
    expect(cell(page, 0, 2)).to_have_attribute("aria-label", re.compile("^Zeile 1, Spalte 3: 2"))
    expect(page.locator("[data-topic=why] h2")).to_contain_text("Warum")
    tourist.open(f"#/set/{FILLOMINO}", "[data-status=unique]")
    tourist.switch_to("ja")
    expect(cell(page, 0, 0)).to_have_attribute("aria-label", re.compile("^1行1列：.*3"))


def test_a_language_that_does_not_arrive_changes_nothing(page, allowed_errors):
    allowed_errors.append("ja.json")
    page.route("**/languages/ja.json", lambda route: route.abort())
    tourist = Tourist(page, "en")
    tourist.open("#/nowhere", ".notice")
    tourist.press("ui-language")
    page.get_by_role("button", name="日本語").click()
    expect(page.locator("dialog .notice")).to_contain_text("could not be loaded")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    assert stored(page, "omino:preferences") is None


def test_what_was_stored_in_one_language_shows_wholly_in_another(new_page, pseudo_address, pseudo):
    page = new_page(base_url=pseudo_address, locale="ja")
    key = "omino:worksheets:1"
    store(page, {key: released("storage-2")[key]})
    tourist = Tourist(page, "ja")
    tourist.open(f"#/p/1/{FILLOMINO}", ".toolbar")
    expect(page.locator(".heading p")).not_to_be_empty()
    cell(page, 0, 2).click()
    page.keyboard.press("2")
    tourist.press("play-hint", "why-ask")
    page.locator(".to-lesson").click()
    tourist.see(".task")
    everything = page.evaluate("[{...localStorage}, {...sessionStorage}]")
    assert not re.search(r"[ぁ-ヿ]|\\u30", json.dumps(everything, ensure_ascii=False))
    tourist.switch_to(CODE)
    page.locator(".study .back").click()
    tourist.see("[data-topic=why]")
    words = page.evaluate(WORDS)
    tourist.open("#/worksheets", ".page")
    words += page.evaluate(WORDS)
    assert not re.search("[ぁ-ヿ]", "".join(words))
    assert english_in(" ".join(words), ["kept"]) == []


def test_a_stored_language_and_a_stored_recipe_open(page):
    store(page, released("storage-4"))
    page.goto("#/worksheets")
    expect(page.locator(".page").first).to_contain_text("Fillomino 5×5, Leicht")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_lesson_keeps_its_keys_and_its_place_through_a_switch(new_page):
    page = new_page(locale="de")
    tourist = Tourist(page, "de")
    tourist.open("#/learn/evolomino/short-arrow", ".task")
    page.get_by_role("grid").press("d")
    expect(page.get_by_role("radio", name="Punkt")).to_be_checked()
    tourist.press("study-hint")
    tourist.button("study-show").wait_for()
    tourist.switch_to("ja")
    expect(tourist.button("study-show")).to_be_visible()


@pytest.mark.parametrize(
    ("text", "forms", "found"),
    [
        ("Die Größe, nicht übergroß: groß.", ["groß", "größe"], ["Größe", "groß"]),
        ("2のブロックAとマスク、マス。", ["ブロック", "マス"], ["ブロック", "マス"]),
        ("Roomy, a mushroom.", ["room"], []),
    ],
)
def test_terms_are_found_only_as_whole_words(page, text, forms, found):
    page.goto("#/nowhere")
    shown = page.evaluate(
        """async ([text, forms]) => {
            const entry = document.querySelector("script[type=module]").src;
            const { withTerms } = await import(new URL("shared/terms.js", entry));
            const words = document.createElement("p");
            words.append(...withTerms(text, forms.map((form) => ({ forms: [form] }))));
            const glued = [...words.querySelectorAll("span")];
            return [words.textContent, glued.map((one) => one.firstChild.textContent)];
        }""",
        [text, forms],
    )
    assert shown == [text, found]
