"""The time before Python runs: a puzzle at once, moves that are kept, progress and failures."""

import json
import re

import pytest
from playwright.sync_api import expect

import omino
from tests.browser.axe import FIND_PROBLEMS
from tests.browser.gestures import is_cut, place_of_grid
from tests.browser.player import EVOLOMINO, Player
from tests.browser.site.visiting import SUB_PATH, expect_ready, status_bar
from tests.support.port import call


def free_cells(player):
    view = call("open", share=player.page.url.split("#/p/")[1])["view"]
    rows = enumerate(view["fixed"])
    return [(r, c) for r, row in rows for c, is_fixed in enumerate(row) if not is_fixed]


def test_moves_made_while_the_engine_loads_are_painted_and_kept(host, phone, axe):
    host.gate.clear()
    phone.goto("./")
    player = Player(phone)
    expect(player.hint_panel).to_contain_text("Rules. Draw squares")
    expect(phone.get_by_role("link", name="Try Fillomino")).to_be_in_viewport(ratio=0.99)
    expect(status_bar(phone)).to_contain_text("Loading the engine")
    phone.evaluate(axe)
    assert phone.evaluate(FIND_PROBLEMS, False) == []

    answer = omino.solve(omino.parse(phone.url.split("#/p/1/")[1])).answer
    squares = {(r, c) for r, row in enumerate(answer) for c, sign in enumerate(row) if sign == "o"}
    square, undone, *_ = (cell for cell in free_cells(player) if cell in squares)
    dot = next(cell for cell in free_cells(player) if cell not in squares)
    player.tap(square, dot, dot, undone)
    player.press("Undo")
    painted = player.grid()
    assert [painted[row][col] for row, col in (square, dot, undone)] == ["o", "x", "."]
    player.press("Check")
    expect(player.hint_panel).to_contain_text("still loading")
    phone.reload()
    assert player.grid() == painted
    assert [player.shapes(role).count() for role in ("drawn-square", "dot")] == [1, 1]

    player.press("Hint")
    expect(player.hint_panel).to_contain_text("Looking for a hint")
    host.gate.set()
    expect(player.hint_panel).to_contain_text("Where to look")
    assert player.grid() == painted
    (save,) = map(json.loads, player.saves().values())
    assert "pending" not in save
    assert (save["at"], len(save["history"])) == (3, 4)
    player.press("Redo")
    assert player.grid()[undone[0]][undone[1]] == "o"


def test_a_failure_says_what_happened_and_a_retry_loses_nothing(page, tmp_path, allowed_errors):
    allowed_errors += ["404", "ERR_FAILED"]
    (file,) = (tmp_path / SUB_PATH).glob("engine/*-omino.zip")
    whole = file.read_bytes()
    page.route("**/*-omino.zip", lambda route: route.abort())
    page.goto("./")
    player, alert = Player(page), page.get_by_role("alert")
    expect(alert).to_contain_text("The download broke off")
    page.get_by_role("link", name="Try Fillomino").click()
    expect(player.hint_panel).to_contain_text("Rules. Write a number")
    row, col = free_cells(player)[0]
    player.press("Number 2")
    player.tap((row, col))
    expect(player.shapes("entry")).to_have_text(["2"])

    file.write_bytes(whole[::-1])
    page.unroute("**/*-omino.zip")
    expect(alert).to_contain_text("omino.zip arrived damaged")
    file.unlink()
    player.press("Try again")
    expect(alert).to_contain_text("error 404")

    file.write_bytes(whole)
    page.goto("#/")
    player.press("Make a puzzle")
    page.get_by_role("dialog").get_by_role("button", name="Try again").click()
    expect(page.get_by_role("grid")).to_be_visible()
    expect_ready(page)
    page.go_back()
    page.get_by_role("link", name=re.compile(r"Fillomino 6×6 Easy 1\.\d · welcome")).click()
    assert player.grid()[row][col] == "2"


def test_on_a_short_phone_the_grid_comes_before_the_rules_which_can_be_closed(host, new_page):
    host.gate.clear()
    page = new_page(phone=True, viewport={"width": 375, "height": 553})
    player = Player(page)
    for link, rules in (("fillomino/8/8/5zzzi", "Write a number"), (EVOLOMINO, "Draw squares")):
        page.goto(f"#/p/1/{link}")
        expect(page.get_by_role("heading", level=1)).to_contain_text(link[:4].title())
        place = place_of_grid(page)
        assert player.cell(0, 0).bounding_box()["width"] >= 24
        assert not is_cut(player.hint_panel)
        if player.button("Rules").count():
            player.press("Rules")
        expect(page.get_by_text(rules)).to_be_in_viewport(ratio=1)
        player.keys(*["Escape"] * page.get_by_role("dialog").count())
        player.button("Close the rules").press("Enter")
        expect(player.hint_panel).not_to_contain_text("Rules")
        assert place_of_grid(page) == place
    page.reload()
    expect(player.hint_panel).to_contain_text("Tap a cell")
    expect(player.hint_panel).not_to_contain_text("Rules")


@pytest.mark.parametrize("lack", ["WebAssembly", "Worker"])
def test_a_browser_that_cannot_run_python_says_so(page, lack):
    page.add_init_script(f"delete window.{lack}")
    page.goto("#/learn/fillomino")
    expect(page.get_by_role("alert")).to_contain_text("needs a recent browser")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Fillomino")
