"""Learn, in a browser."""

import re

from playwright.sync_api import expect

from tests.browser.gestures import button, cell, drag, fits_the_screen, press


def test_the_rules_of_fillomino_lead_to_a_lesson_that_is_then_ticked(page):
    page.goto("#/learn")
    page.get_by_role("link", name="The rules of Fillomino").click()
    expect(page.get_by_role("heading", name="Equal regions may meet at a corner")).to_be_visible()
    for _ in range(3):
        button(page, "Next").click()
    expect(page.get_by_role("region", name="Let’s solve one")).to_contain_text("3s with no clue")
    expect(button(page, "Next")).to_be_disabled()

    page.get_by_role("link", name="Lesson: One number left").first.click()
    page.get_by_role("radio", name="4").check()
    cell(page, 1, 0).click()
    expect(page.locator(".reply")).to_contain_text("right cell, but not")
    page.get_by_role("radio", name="3").check()
    drag(page, (1, 0), (1, 2))
    expect(page.locator("#announcer")).to_contain_text("Lesson finished")
    page.goto("#/learn")
    expect(page.get_by_role("link", name=re.compile(", finished"))).to_have_text(
        ["One number left, finished"]
    )


def test_the_lesson_on_a_variant_is_played_and_ticked(phone):
    phone.goto("#/learn")
    phone.locator('a[href="#/learn/fillomino/checkered"]').tap()
    phone.get_by_role("radio", name="3").check()
    cell(phone, 1, 1).tap()
    expect(phone.locator(".reply")).to_contain_text("three regions meet at one point")
    phone.goto("#/learn")
    expect(phone.get_by_role("link", name=re.compile(", finished"))).to_have_text(
        ["Checkered, finished"]
    )


def test_the_mistakes_and_the_exercise_of_evolomino_on_a_phone(phone):
    phone.goto("#/learn/evolomino")
    mistakes = phone.get_by_role("region", name="Three common mistakes")
    expect(mistakes.get_by_text("Wrong", exact=True)).to_have_count(3)
    expect(phone.get_by_role("heading", name="Begin with short arrows")).to_be_visible()
    exercise = phone.get_by_role("region", name="Shifted or turned?")
    for place, reply in enumerate(["Yes", "Not quite", "Yes", "Not quite"]):
        if place:
            button(phone, "Next question").tap()
        button(phone, "Only shifted").tap()
        expect(exercise).to_contain_text(f"{reply}: it is")
    expect(exercise).to_contain_text("You got 2 of 4")
    assert fits_the_screen(phone)


def test_lessons_by_touch_with_help(phone):
    phone.goto("#/learn/fillomino/too-big-if-joined")
    expect(phone.locator(".study")).to_contain_text("cannot hold a 2")
    cell(phone, 0, 2).tap()
    phone.get_by_role("link", name="Next: Only exit").tap()
    button(phone, "Give me a hint").tap()
    expect(cell(phone, 1, 3)).to_have_accessible_name(re.compile("ringed"))
    button(phone, "Show me").tap()
    expect(phone.locator(".reply")).to_contain_text("Here is why")
    button(phone, "Try again").tap()
    expect(button(phone, "Give me a hint")).to_be_visible()
    assert fits_the_screen(phone)


def test_a_lesson_by_keyboard(page):
    page.goto("#/learn/evolomino/short-arrow")
    page.get_by_role("grid").focus()
    press(page, "ArrowDown Space")
    expect(page.get_by_role("link", name="Next: Keep apart")).to_be_focused()
    expect(page.locator(".reply")).to_contain_text("That’s it!")


def test_stepping_through_a_solution(page):
    page.goto("#/learn/solution/evolmino/5/5/001o00009f4476000d0m")
    button(page, "Next").click()
    expect(page.locator(".reply")).to_contain_text("Step 1 of")
    page.get_by_role("slider").press("End")
    expect(page.locator(".reply")).to_contain_text("The puzzle is solved")
    expect(cell(page, 0, 1)).to_have_accessible_name(re.compile(": square"))
    page.get_by_role("slider").press("Home")
    expect(cell(page, 0, 1)).to_have_accessible_name(re.compile(": blank"))
    button(page, "Next").click()
    page.get_by_role("link", name="Lesson:").click()
    expect(page.get_by_text("Your turn.")).to_be_visible()


def test_what_cannot_be_taught_says_so(page):
    page.goto("#/learn/solution/fillomino/2/1/11")
    expect(page.locator(".reply")).to_contain_text("has no answer")
    page.goto("#/learn/fillomino/<img src=x>")
    expect(page.get_by_role("alert")).to_contain_text("no lesson called '<img src=x>'")
