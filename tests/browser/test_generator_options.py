"""The generator's options, in the form that the page builds from Python's list."""

import json
import re

import pytest
from playwright.sync_api import expect

import omino
from tests.browser.player import HTML, Player
from tests.browser.worksheets import numbers_in

KEY = "omino:preferences"
# One of each kind, whatever options the generators have today.
INVENTED = [
    {"name": "theme", "label": "Theme", "kind": "choice", "choices": ["sea", "sky"]}
    | {"choice_labels": {"sea": "sea", "sky": "sky"}},
    {"name": "rings", "label": "Rings", "kind": "number", "default": 2, "least": 1},
    {"name": "tidy", "label": "Tidy", "kind": "flag", "default": True},
    {"name": "motto", "label": "Motto", "kind": "text"},
]


def store(page, preferences):
    page.goto("#/learn")
    page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)", [KEY, json.dumps(preferences)]
    )


def expect_game(page, **options):
    made = omino.generate("fillomino", size=5, difficulty="easy", code="more", **options)
    expect(page).to_have_url(re.compile(re.escape(made.puzzle.url.split("?")[1]) + "$"))
    return made.puzzle


def test_an_option_reaches_the_generator_and_is_remembered_for_worksheets(phone):
    # These are the preferences of a release that had no options.
    store(phone, {"genre": "fillomino", "size": "5x5", "difficulty": "easy"})
    phone.goto("#/")
    player, symmetry = Player(phone), phone.locator("[aria-describedby$=symmetry]")
    phone.get_by_label("Puzzle code").fill("more")
    expect(symmetry).to_be_hidden()
    player.press("Make a puzzle")
    plain = expect_game(phone)

    phone.goto("#/")
    phone.get_by_label("Puzzle code").fill("more")
    phone.get_by_text("More", exact=True).tap()
    symmetry.select_option("mirror")
    for genre in ("Evolomino", "Fillomino"):
        phone.get_by_role("radio", name=genre).check()
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    player.press("Make a puzzle")
    assert expect_game(phone, symmetry="mirror") != plain

    phone.goto("#/worksheets")
    phone.reload()
    expect(symmetry).to_be_visible()
    expect(symmetry).to_have_value("mirror")
    phone.get_by_label("Puzzle code").fill("more")
    phone.get_by_label("Number of puzzles").fill("2")
    player.press("Make the worksheets")
    expect(phone.get_by_role("img", name="Puzzle")).to_have_count(2)
    made = omino.generate("fillomino", size=5, difficulty="easy", code="more-2", symmetry="mirror")
    assert numbers_in(phone, "Puzzle 2") == [n for _, n in sorted(made.puzzle.clues().items())]


def test_a_technique_brings_its_difficulty_and_joins_a_released_preference(page):
    released = {"fillomino": {"symmetry": "mirror", "max_region": 2}}
    store(page, {"genre": "fillomino", "size": "5x5", "difficulty": "hard", "options": released})
    page.goto("#/")
    page.get_by_label("Puzzle code").fill("more")
    technique = page.get_by_label("Technique to practise")
    expect(technique.locator("optgroup[label=Easy]")).to_contain_text("Only exit")
    technique.select_option(label="Only exit")
    expect(page.get_by_role("radio", name="Easy")).to_be_checked()
    page.get_by_label("Printed numbers").fill("1-4")
    Player(page).press("Make a puzzle")
    expect(page.get_by_role("alert")).to_contain_text("“Largest region”")
    page.get_by_label("Largest region").fill("")
    Player(page).press("Make a puzzle")
    expect_game(page, symmetry="mirror", teach="only exit", numbers="1-4")
    page.goto("#/")
    page.reload()
    expect(technique).to_have_value("only exit")
    expect(page.get_by_label("Printed numbers")).to_have_value("1-4")


@pytest.mark.parametrize("stored", [None, [3], {"theme": "gone", "rings": 0, "tidy": 1, "old": 1}])
def test_each_kind_of_option_gets_a_field_and_unfit_preferences_are_ignored(
    new_page, transport, stored
):
    if transport == "site":
        pytest.skip("it replaces the server's replies")
    page = new_page()

    def invent(route):
        about = route.fetch().json()
        blank = {
            "help": HTML,
            "choices": [],
            "choice_labels": {},
            "default": None,
            "least": None,
            "blank": "Any",
        }
        for genre in about["genres"]:
            genre["options"] = [blank | option for option in INVENTED]
        route.fulfill(json=about)

    def sent():
        with page.expect_request("**/api/make") as asked:
            Player(page).press("Make a puzzle")
        expect(page.get_by_role("alert")).to_contain_text("Refused")
        return asked.value.post_data_json["options"]

    page.route("**/api/about", invent)
    page.route("**/api/make", lambda route: route.fulfill(json={"error": "Refused"}))
    store(page, {"genre": "fillomino", "options": stored and {"fillomino": stored}})
    page.goto("#/")
    assert sent() == {}

    more = page.get_by_text("More", exact=True)
    more.click()
    expect(page.get_by_label("Motto")).to_have_accessible_description(HTML)
    page.get_by_label("Theme").select_option("sky")
    page.get_by_label("Tidy").uncheck()
    page.get_by_label("Motto").fill(HTML)
    page.get_by_label("Rings").fill("0")
    more.click()
    Player(page).press("Make a puzzle")
    expect(page.get_by_label("Rings")).to_be_focused()
    page.get_by_label("Rings").fill("3")
    chosen = {"theme": "sky", "rings": 3, "tidy": False, "motto": HTML}
    assert sent() == chosen
    page.reload()
    assert sent() == chosen
