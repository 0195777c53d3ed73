"""axe-core finds nothing serious or critical on any screen, light or dark."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import FIND_PROBLEMS
from tests.browser.calls import Held
from tests.browser.gestures import button, cell
from tests.browser.test_set import from_menu


def start(page):
    page.goto("#/p/1/fillomino/4/1/3h1")
    cell(page, 0, 0).wait_for()
    page.goto("#/")
    button(page, "Make a puzzle").wait_for()
    page.get_by_role("radio", name="Other").check()
    page.get_by_role("radio", name="Fillomino").check()
    page.get_by_text("More", exact=True).click()
    yield "start, with a game under way and the generator's options"
    page.goto("#/nowhere")
    page.get_by_role("alert").wait_for()
    yield "an address that leads nowhere"
    page.goto("#/worksheets")
    page.get_by_role("radio", name="Easy").check()
    page.get_by_label("Number of puzzles").fill("1")
    button(page, "Make the worksheets").click()
    button(page, "Print").wait_for()
    yield "worksheets"


def play(page):
    page.goto("#/p/1/fillomino/4/1/3h1")
    page.locator('[data-tool="2"]').click()
    cell(page, 0, 1).click()
    button(page, "Check").click()
    expect(page.locator("main")).to_contain_text("found")
    yield "a check"
    button(page, "Hint").click()
    expect(page.locator("main")).to_contain_text("mistake")
    yield "a mistake"
    button(page, "Erase it").click()
    for name in ("Hint", "Why?"):
        button(page, name).click()
    page.get_by_role("list", name="Key to the marks").wait_for()
    yield "a part of a hint"
    button(page, "Menu").click()
    yield "the menu"
    for item in ("Controls", "Share", "Print", "Show the answer"):
        button(page, item).click()
        expect(page.get_by_role("dialog")).to_have_count(1)
        yield item
        page.keyboard.press("Escape")
        button(page, "Menu").click()
    page.goto("#/p/1/evolmino/3/2/i97005")
    expect(page.get_by_role("gridcell")).to_have_count(6)
    cell(page, 0, 2).click()
    cell(page, 1, 2).click()
    page.locator(".grid-view.solved").wait_for()
    yield "the finish"


def learn(page):
    page.goto("#/learn")
    page.get_by_role("link", name="Only exit").wait_for()
    yield "the list"
    page.goto("#/learn/evolomino")
    button(page, "Only shifted").click()
    yield "the rules"
    page.goto("#/learn/fillomino/only-exit")
    cell(page, 0, 1).click()
    page.locator(".reply .notice").wait_for()
    yield "a lesson"
    for name in ("Give me a hint", "Show me"):
        button(page, name).click()
    page.get_by_role("list", name="Key to the marks").wait_for()
    yield "a lesson's reasons"
    page.goto("#/learn/solution/fillomino/4/1/3h1")
    button(page, "Go to the crux").click()
    page.get_by_role("list", name="Key to the marks").wait_for()
    yield "a part of a solution"
    page.get_by_role("slider").press("End")
    page.locator(".reply .notice").wait_for()
    yield "a solution"


def set_(page):
    page.goto("#/set/fillomino/4/1/3h1")
    page.get_by_text("Which ones").click()
    yield "the editor"
    for name in ("New", "Menu", "Open", "Size", "Export"):
        if name in ("New", "Menu"):
            button(page, name).click()
        else:
            from_menu(page, name)
        page.get_by_role("dialog").wait_for()
        yield name
        page.keyboard.press("Escape")
    page.goto("#/set/fillomino/4/4/.u")
    expect(page.get_by_role("gridcell")).to_have_count(16)
    button(page, "Finish it").click()
    page.get_by_role("region", name="Not finished").wait_for()
    yield "a draft that was not finished"
    held = Held(page, "finish")
    button(page, "Search for longer").click()
    held.count()
    yield "a search under way"


@pytest.mark.parametrize("screens", [start, play, learn, set_])
def test_no_serious_or_critical_problem(phone, axe, screens):
    phone.goto("#/learn/fillomino")
    # Evaluated, since the page's policy refuses any script tag of ours. It outlasts a hash change.
    phone.evaluate(axe)
    problems = []
    for screen in screens(phone):
        for scheme in ("dark", "light"):
            phone.emulate_media(color_scheme=scheme)
            found = phone.evaluate(FIND_PROBLEMS, scheme == "light")
            problems += [f"{screen}, {scheme}: {problem}" for problem in found]
    assert not problems, "\n".join(problems)


def test_faint_text_would_be_found(page, axe):
    page.goto("#/learn/fillomino/only-exit")
    page.locator(".lead").evaluate("(words) => { words.style.color = 'var(--line)'; }")
    page.evaluate(axe)
    assert {one.split()[0] for one in page.evaluate(FIND_PROBLEMS, True)} == {"color-contrast"}
