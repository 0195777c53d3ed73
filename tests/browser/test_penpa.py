"""Penpa+ links, from the play menu and the editor."""

from playwright.sync_api import expect

import omino
from tests.browser.gestures import button

STRIP = "fillomino/4/1/3h1"


def offered(page):
    return page.get_by_role("link", name="Open in Penpa+").get_attribute("href")


def test_the_play_menu_offers_a_link_that_holds_the_answer_only_while_its_box_is_ticked(page):
    page.goto(f"#/p/1/{STRIP}")
    button(page, "Menu").click()
    button(page, "Open in Penpa+").click()
    box = page.get_by_role("checkbox", name="answer check")
    expect(box).not_to_be_checked()
    expect(page.get_by_role("dialog")).to_contain_text("The link then holds the answer")
    assert offered(page) == omino.write(omino.parse(STRIP), "penpa")
    box.check()
    link = offered(page)
    assert omino.parse(link) == omino.parse(STRIP) and "&a=" in link
    box.uncheck()
    assert "&a=" not in offered(page)


def test_the_editor_says_why_a_draft_has_no_answer_check(page):
    page.goto("#/set/fillomino/3/3/1n")
    button(page, "Export").click()
    page.get_by_label("Format").select_option("Penpa+ link")
    page.get_by_role("checkbox", name="answer check").check()
    expect(page.get_by_role("dialog")).to_contain_text("no answer check, because the puzzle has")
    assert omino.parse(offered(page)) == omino.parse("fillomino/3/3/1n")
