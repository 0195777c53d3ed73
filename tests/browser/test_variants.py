"""Variants and holes in the app: choosing, playing, the rule in sight, results and the editor."""

import json
import re

import pytest
from playwright.sync_api import expect

import omino
from tests.browser.axe import FIND_PROBLEMS
from tests.browser.gestures import fits_the_screen
from tests.browser.player import Player
from tests.browser.stored import released, store, stored
from tests.support.variant_games import CHECKERED, CHECKERED_ANSWER, SNAKES, SNAKES_ANSWER


@pytest.fixture
def small_phone(new_page):
    return new_page(phone=True, viewport={"width": 320, "height": 568})


def test_a_shaped_snake_pit_is_played_by_touch_with_its_rule_in_sight(small_phone, axe):
    page, player = small_phone, Player(small_phone, SNAKES)
    rule = page.get_by_role("button", name="Snake Pit: Every region is a snake")
    for part in (rule, page.get_by_role("grid"), player.button("Hint")):
        expect(part).to_be_in_viewport(ratio=1)
    assert player.labels()[0] == ["hole", "3, clue", "3, clue, circle", "2, clue"]
    player.press("Number 4")
    player.tap((1, 2))
    player.drag((1, 0), (1, 1), (2, 1), (2, 0))
    assert player.grid() == [".332", "44..", "44.."]
    player.press("Check")
    expect(player.hint_panel).to_contain_text("problems found")
    assert "not a snake" in player.labels()[1][0]
    expect(rule).to_be_in_viewport(ratio=1)
    page.evaluate(axe)
    assert page.evaluate(FIND_PROBLEMS, False) == []

    rule.tap()
    captions = page.get_by_role("dialog", name="Snake Pit").locator("figcaption")
    expect(captions).to_have_text([re.compile("^Right"), re.compile("^Wrong")])
    player.press("Close")
    player.press("Undo")
    player.drag((1, 0), (2, 0), (2, 1), (2, 2), (2, 3))
    player.drag((0, 1), (1, 1))
    player.drag((0, 3), (1, 3))
    player.expect_solved()
    assert player.grid() == ["".join(str(n or ".") for n in row) for row in SNAKES_ANSWER]
    player.press("Share your result")
    expect(page.get_by_role("textbox")).to_have_value(re.compile(f"Snake Pit.*{SNAKES}$", re.S))


def test_checkered_is_shaded_by_keys_saved_and_coloured_and_ranked_apart(page):
    plain = released("export-results-1")["results"][-1] | {"genre": "fillomino", "seconds": 1}
    plain |= {"url": "https://puzz.link/p?fillomino/4/3/1q", "aid": None}
    plain["grade"] = omino.grade(omino.parse(CHECKERED))
    store(page, {"omino:result:1:fillomino/4/3/1q": plain})
    page.clock.install()
    player = Player(page, CHECKERED)
    player.keys("s", "Space", "ArrowDown", "3")
    assert [row[0] for row in player.labels()] == ["3, clue, dark", "3, dark", "empty"]
    page.reload()
    expect(player.shapes("region-shade")).to_have_count(2)
    player.keys("z", "z")
    expect(player.shapes("region-shade")).to_have_count(0)
    page.clock.fast_forward(5000)
    for row in CHECKERED_ANSWER:
        player.keys(*(key for n in row for key in (str(n), "ArrowRight")), "Home", "ArrowDown")
    expect(player.hint_panel).to_contain_text("Your first of this kind")
    assert ["dark" in label for label in player.labels()[1]] == [False, False, True, False]
    page.goto("#/")
    tables = page.get_by_role("region", name="Best times").locator("caption")
    expect(tables).to_have_text(["Fillomino", "Fillomino (Checkered)"])
    expect(page.get_by_role("list", name="Finished")).to_contain_text("4×3 (Checkered)")


def test_variants_are_chosen_and_remembered_and_an_impossible_choice_is_told(small_phone):
    page = small_phone
    store(page, {"omino:preferences": {"genre": "fillomino", "size": "5x5", "difficulty": "easy"}})
    page.goto("#/")
    page.get_by_text("Variants: none").tap()
    page.get_by_label("All Even").check()
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("alert")).to_contain_text("25 cells")
    assert fits_the_screen(page)
    page.get_by_role("radio", name="6", exact=True).check()
    expect(page.get_by_role("alert")).to_have_count(0)
    page.get_by_label("No 2×2").check()
    page.get_by_label("Puzzle code").fill("even")
    Player(page).press("Make a puzzle")
    made = omino.generate(
        "fillomino", size=6, difficulty="easy", code="even", variant="all-even,no-2x2"
    )
    expect(page).to_have_url(re.compile(re.escape(made.puzzle.url.split("?")[1]) + "$"))
    page.goto("#/")
    expect(page.get_by_text("Variants: All Even, No 2×2")).to_be_visible()
    page.get_by_role("radio", name="Evolomino").check()
    expect(page.get_by_text("Variants:")).to_be_hidden()


def test_learn_leads_to_the_rules_page_of_a_variant(page):
    page.goto("#/learn/fillomino")
    page.get_by_role("link", name="No 2×2", exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_have_text("No 2×2")
    expect(page.get_by_role("figure")).to_have_count(2)
    page.get_by_role("link", name="Lesson:").click()
    expect(page.get_by_role("button", name="No 2×2: No region covers")).to_be_visible()
    page.goto("#/learn/fillomino/variant/nothing")
    expect(page.get_by_role("alert")).to_contain_text("no such variant")


def test_a_shape_with_rules_and_marks_is_set_kept_and_finished_on_a_phone(small_phone):
    page = small_phone
    page.goto("#/set/fillomino/4/3/")
    player = Player(page)
    player.choose("Rules")
    page.get_by_label("Snake Pit").check()
    player.press("Use these rules")
    for tool, *cells in (("Circle", (0, 2)), ("Grey", (2, 1)), ("Hole", (0, 0), (1, 2), (2, 3))):
        page.get_by_role("radio", name=tool).check()
        player.tap(*cells)
    expect(player.cell(2, 3)).to_have_accessible_name("Row 3, column 4: hole")
    page.reload()
    expect(player.cell(2, 1)).to_have_accessible_name("Row 3, column 2: empty, grey cell")
    verdict = page.get_by_role("heading", name="More than one answer")
    tools = page.get_by_role("radio", name="Erase")
    for part in (verdict, tools, player.button("Finish it"), page.locator(".rule-strip")):
        expect(part).to_be_in_viewport(ratio=1)
    player.press("Finish it")
    expect(player.button("Another")).to_be_visible()
    draft, made = map(omino.parse, stored(page, "omino:draft:1")["links"][-2:])
    assert draft == omino.parse(SNAKES).with_clues({})
    assert (made.variants, made.holes) == (draft.variants, draft.holes)
    assert omino.solve(made).status == "unique"


def test_all_that_was_stored_with_variants_opens_whole(page):
    store(page, released("storage-3"))
    page.goto("#/")
    player = Player(page)
    expect(page.get_by_text("Variants: Checkered")).to_be_visible()
    expect(page.get_by_role("table", name="Fillomino (Snake Pit)")).to_be_visible()
    with page.expect_download() as download:
        player.press("Export")
    exported = json.loads(download.value.path().read_text("utf-8"))
    assert {game["url"].split("?")[1] for game in exported["games"]} == {SNAKES, CHECKERED}
    player.open(CHECKERED)
    assert player.labels()[1][0] == "3, dark"
    page.goto("#/set")
    expect(player.cell(2, 1)).to_have_accessible_name("Row 3, column 2: empty, grey cell")
