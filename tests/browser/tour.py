"""A walk through every screen and dialog of the app, in any language.

Each stage yields the name of what shows. Controls are found by the ids of their messages.
"""

from playwright.sync_api import expect

from omino.languages.messages import say, speaking
from tests.browser.calls import Held
from tests.browser.gestures import cell
from tests.browser.player import EVOLOMINO, FILLOMINO, STRIP
from tests.browser.stored import released


class Tourist:
    def __init__(self, page, language):
        self.page, self._language = page, language

    def words(self, message_id, **variables):
        with speaking(self._language):
            return say(message_id, **variables)

    def button(self, message_id, **variables):
        name = self.words(message_id, **variables)
        return self.page.get_by_role("button", name=name, exact=True).last

    def press(self, *message_ids):
        # A quick second click in one place would count as half of a double tap.
        for message_id in message_ids:
            self.button(message_id).press("Enter")

    def open(self, route, selector):
        self.page.goto(route)
        self.see(f".screen:not([aria-busy]) {selector}")

    def see(self, selector):
        self.page.locator(selector).first.wait_for()

    def dialog(self, *message_ids, holding="h2"):
        self.press(*message_ids)
        self.see(f"dialog:last-of-type:not(:has(.menu)) {holding}")
        yield message_ids[-1]
        self.page.keyboard.press("Escape")

    def switch_to(self, code):
        self.press("ui-language")
        self.page.locator(f"dialog [lang={code}]").press("Enter")
        self._language = code
        expect(self.page.locator("html")).to_have_attribute("lang", code)
        self.see(".screen:not([aria-busy])")


def play(tourist):
    page = tourist.page
    tourist.open(f"#/p/1/{FILLOMINO}", ".toolbar")
    yield "fillomino"
    yield from tourist.dialog("pad-number")
    cell(page, 0, 2).click()
    page.keyboard.press("1")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("1")
    tourist.press("play-check")
    tourist.see(".problems")
    yield "check"
    tourist.press("play-hint")
    tourist.see(".offers")
    yield "mistake"
    tourist.press("ui-menu")
    tourist.see(".menu")
    yield "menu"
    yield from tourist.dialog("menu-controls")
    for item in ("share-button", "ui-print", "ui-language", "pane-show"):
        yield from tourist.dialog("ui-menu", item)
    yield from tourist.dialog("ui-menu", "menu-penpa", holding="a")
    tourist.press("ui-menu", "pane-show")
    page.locator("dialog .primary").press("Enter")
    tourist.see("[data-topic=answer]")
    yield "answer"
    tourist.open(f"#/p/1/{EVOLOMINO}", "[data-tool=square]")
    yield "evolomino"
    tourist.press("play-hint")
    tourist.see(".offers")
    yield "hint"
    tourist.press("why-ask")
    tourist.see(".reason")
    yield "reason"
    page.locator(".term").first.press("Enter")
    tourist.see("dialog")
    yield "term"
    tourist.open("#/p/1/fillomino/t/4/1/3h1", ".rule-strip b")
    yield "variant"
    page.locator(".rule-strip").click()
    tourist.see("dialog figure")
    yield "variant's rules"
    tourist.open("#/p/1/evolmino/3/2/i97005", "[data-tool=square]")
    expect(page.locator(".heading p")).not_to_be_empty()
    cell(page, 0, 2).click()
    cell(page, 1, 2).click()
    tourist.see(".result p")
    yield "solved"
    yield from tourist.dialog("share-result")


def start(tourist):
    page = tourist.page
    tourist.open("#/nowhere", ".notice")
    yield "nowhere"
    kept = released("storage-2") | {"omino:game:damaged#1": "{"}
    del kept["omino:preferences"]
    page.evaluate("kept => Object.assign(localStorage, kept)", kept)
    tourist.open("#/", ".best-times")
    yield "start"
    for genre in ("evolomino", "fillomino"):
        page.locator(f"[name=genre][value={genre}]").check()
        page.locator("[name=size][value=other]").check()
        page.evaluate("for (const fold of document.querySelectorAll('details')) fold.open = true")
        yield f"form for {genre}"
    tourist.press("best-erase")
    yield "results"
    yield from tourist.dialog("best-erase-all")
    page.keyboard.press("Escape")
    page.locator(".games .icon-button").first.press("Enter")
    yield "deleting"
    page.keyboard.press("Escape")
    page.locator("textarea").fill("§ ¶")
    tourist.press("load-open")
    tourist.see("form .status .notice")
    yield "no puzzle"
    page.locator("textarea").fill(f"{STRIP}\n{FILLOMINO}")
    yield from tourist.dialog("load-open")
    held = Held(page, "make")
    tourist.press("form-make")
    held.count()
    yield "making"


def learn(tourist):
    page = tourist.page
    tourist.open("#/learn", ".courses")
    yield "courses"
    tourist.open("#/learn/fillomino", ".terms")
    yield "rules of fillomino"
    tourist.open("#/learn/evolomino", ".replay")
    page.locator(".stepper button").last.press("Enter")
    yield "rules of evolomino"
    tourist.open("#/learn/fillomino/variant/checkered", ".lessons")
    yield "variant's page"
    tourist.open("#/learn/fillomino/only-exit", ".task")
    yield "lesson"
    tourist.press("study-hint")
    tourist.see(".reply .notice")
    yield "lesson's hint"
    tourist.press("study-show")
    tourist.see(".reason")
    yield "lesson's reason"
    tourist.open(f"#/learn/solution/{EVOLOMINO}", ".jumps")
    yield "solution"
    tourist.press("study-to-crux")
    tourist.see(".reason")
    yield "crux"
    page.get_by_role("slider").press("End")
    tourist.see(".reply .notice")
    yield "solution's end"


def editor(tourist):
    tourist.open("#/set", ".findings p")
    yield "blank"
    tourist.open(f"#/set/{EVOLOMINO}", "[data-status=unique]")
    expect(tourist.page.locator(".advice .spinner")).to_have_count(0)
    yield "unique"
    tourist.open("#/set/fillomino/4/4/3u", "[data-status=multiple]")
    yield "several answers"
    yield from tourist.dialog("set-new")
    # On a phone, the other commands are in the menu.
    menu = ["ui-menu"] if tourist.button("ui-menu").is_visible() else []
    if menu:
        yield from tourist.dialog(*menu)
    for command in ("load-open", "form-size", "ui-rules", "games-export"):
        yield from tourist.dialog(*menu, command, holding=".field, dialog .tick")
    tourist.press("set-unique")
    tourist.button("set-another").wait_for()
    yield "finished"
    tourist.open("#/set/fillomino/4/4/.u", "[data-status=multiple]")
    tourist.press("set-finish")
    tourist.see(".setback")
    yield "not finished"


def worksheets(tourist):
    page = tourist.page
    tourist.open("#/worksheets", "form")
    page.locator("[name=difficulty][value=easy]").check()
    page.locator("[name=size]").first.check()
    page.get_by_label(tourist.words("paper-count"), exact=True).fill("1")
    for code in ("1", "2"):
        page.locator("[name=code]").fill(code)
        tourist.press("paper-make")
        expect(page.locator(".worksheets > section").first).to_contain_text(
            tourist.words("paper-code", code=code)
        )
    yield "worksheets"
    held = Held(page, "worksheet_puzzle")
    tourist.press("paper-make")
    held.count()
    yield "making worksheets"


STAGES = (play, start, learn, editor, worksheets)
