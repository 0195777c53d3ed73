"""Worksheets are kept, name their puzzles, and fit the paper."""

import re

from playwright.sync_api import expect

import omino
from tests.browser.player import Player
from tests.browser.stored import released, store, stored
from tests.browser.test_worksheets import order, printed
from tests.browser.worksheets import codes_in, numbers_in

KEY = "omino:worksheets:1"


def test_a_set_is_kept_and_each_printed_code_makes_its_puzzle(page):
    store(page, {KEY: released("worksheets-1")})
    player = order(page, 2, "")
    expect(page.get_by_role("img", name="Puzzle")).to_have_count(5)
    player.press("Make the worksheets")
    expect(page.get_by_role("img", name="Puzzle")).to_have_count(2)
    sheets = page.locator(".upright").inner_html()
    page.reload()
    expect(page.get_by_role("img", name="Puzzle")).to_have_count(2)
    assert page.locator(".upright").inner_html() == sheets
    expect(page.locator(".page").first).to_contain_text("its code with: Fillomino 5×5, Easy")
    code = codes_in(page)[1]
    clues = numbers_in(page, "Puzzle 2")

    page.goto("#/")
    page.get_by_label("Puzzle code").fill(code)
    player.press("Make a puzzle")
    assert [int(sign) for sign in "".join(player.grid()) if sign != "."] == clues
    page.goto("#/worksheets")
    page.get_by_role("button", name="5 puzzles: Fillomino").click()
    expect(page.get_by_role("img", name="Puzzle")).to_have_count(5)
    last = released("worksheets-1")["sets"][0]["puzzles"][-1]
    assert numbers_in(page, "Answer 5") == [number for row in last["rows"] for number in row]
    assert len(numbers_in(page, "Puzzle 5")) == len(omino.parse(last["url"]).clues())


def test_pages_fit_on_their_side_and_small_cells_are_warned_of(page):
    kept = released("worksheets-1")
    large = {"url": "https://puzz.link/p?fillomino/20/20/" + "z" * 20, "rows": [[1] * 20] * 20}
    kept["sets"][1]["puzzles"] = [one | large for one in kept["sets"][0]["puzzles"]]
    store(page, {KEY: kept})
    page.goto("#/worksheets")
    layout = page.get_by_role("region", name="Layout")
    for per_page, paper, counts in (("6", "A4", [5, 0]), ("2", "Letter", [2, 2, 1, 0])):
        layout.get_by_role("radio", name=per_page, exact=True).check()
        rules, *sheets = printed(page, paper, landscape=True)
        assert "A solved example" in rules
        assert [sheet.count("Code:") for sheet in sheets] == counts
        assert all("Fillomino" in sheet and "Rating 1." in sheet for sheet in sheets[:-1])
    expect(layout.get_by_role("alert")).to_have_count(0)

    page.get_by_role("region", name="Earlier sets").get_by_role("button").click()
    layout.get_by_role("radio", name="6").check()
    expect(layout.get_by_role("alert")).to_contain_text(re.compile(r"cells will be [23]\.\d mm"))
    layout.get_by_role("radio", name="1", exact=True).check()
    expect(layout.get_by_role("alert")).to_have_count(0)

    page.evaluate("window.print = () => { window.printed = true }")
    player = Player(page, "fillomino/12/12/" + "1" * 144)
    player.choose("Print")
    player.press("Print the puzzle")
    page.wait_for_function("() => window.printed")
    assert len(printed(page, "Letter", landscape=True)) == 1


def test_a_set_opens_with_the_choices_that_were_kept(page):
    store(page, {KEY: released("worksheets-2")})
    page.goto("#/worksheets")
    expect(page.locator(".upright .head-start")).to_have_count(2)
    (sheet,) = printed(page, "A4")
    assert all(words in sheet for words in ("Class 5", "Work in pairs."))
    assert "Easy" not in sheet


def codes_kept(page):
    return [one["code"] for one in stored(page, KEY)["sets"]]


def test_making_a_kept_set_again_pushes_out_no_other(page):
    kept = released("worksheets-1")
    first = kept["sets"][0]
    old = [first | {"code": f"old{n}", "puzzles": first["puzzles"][n:]} for n in range(3)]
    store(page, {KEY: kept | {"sets": old}})
    for count in (3, 3, 2):
        player = order(page, count, "again")
        player.press("Make the worksheets")
        expect(player.announced).to_contain_text("ready to print")
        assert codes_kept(page)[-4:] == ["again", "old0", "old1", "old2"]
        page.reload()
        expect(page.get_by_role("img", name="Puzzle")).to_have_count(count)


def test_a_set_that_a_reload_cut_short_goes_on(page):
    # The third call never leaves the page.
    page.add_init_script(
        """{ const ask = fetch; window.fetch = (url, options) =>
            options?.body?.includes('"number":3') && !sessionStorage.isCut
                ? new Promise(() => { sessionStorage.isCut = 1 }) : ask(url, options) }"""
    )
    player = order(page, 4, "cut")
    player.press("Make the worksheets")
    page.wait_for_function("() => sessionStorage.isCut")
    page.reload()
    expect(page.get_by_role("heading", name="2 of 4 puzzles")).to_be_visible()
    player.press("Make the rest")
    expect(page.get_by_role("img", name="Puzzle")).to_have_count(4)
    expect(player.button("Make the rest")).to_have_count(0)
    whole = omino.generate_many(
        "fillomino", size=5, difficulty="easy", code="cut", count=4, distinct=True
    )
    (kept,) = stored(page, KEY)["sets"]
    assert [one["url"] for one in kept["puzzles"]] == [made.puzzle.url for made in whole]


def test_a_code_is_shown_with_all_its_spaces(page):
    player = order(page, 1, "a  b")
    player.press("Make the worksheets")
    assert "code: a  b" in page.get_by_role("region", name="Layout").inner_text()
    caption = page.locator(".page text", has_text="Code: ").first
    # This counts the characters that are drawn.
    assert caption.evaluate("text => text.getNumberOfChars()") == len(caption.text_content())
    assert caption.text_content().endswith("Code: a  b")
    page.goto("#/")
    page.get_by_label("Puzzle code").fill("a  b")
    player.press("Make a puzzle")
    player.settle()
    for place in (".heading", ".facts"):
        assert "a  b" in page.locator(place).inner_text()
    page.goto("#/")
    assert "a  b" in page.get_by_role("list", name="Under way").inner_text()
