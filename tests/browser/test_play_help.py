"""Check, hints, the answer, the timer, and the rest of the play screen's menu."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

import omino
from benchmarks.reasons import followed, presses
from tests.app.test_hints import before_a_rule_out
from tests.browser.player import EVOLOMINO, FILLOMINO, FILLOMINO_ANSWER, STRIP, Player
from tests.support.port import Player as PortPlayer
from tests.support.port import call
from tests.support.positions import BEYOND


def fills(page, selector):
    return page.locator(selector).evaluate_all(
        "shapes => [...new Set(shapes.map(shape => getComputedStyle(shape).fill))]"
    )


def test_check_tells_too_large_from_unfinished_and_remembers_nothing(page):
    player = Player(page, "fillomino/6/1/2j3")
    player.drag((0, 0), (0, 2))
    player.press("Check")
    expect(player.shapes("wrong-flag")).to_have_count(3)
    expect(player.shapes("unfinished-flag")).to_have_count(1)
    expect(player.announced).to_contain_text("3 cells")
    player.choose("Restart")
    expect(player.shapes("wrong-flag")).to_have_count(0)
    player.drag((0, 0), (0, 1))
    player.drag((0, 5), (0, 3))
    player.keys("ArrowLeft", "1")
    player.press("Check")
    player.expect_solved()
    expect(player.shapes("wrong-flag")).to_have_count(0)


def test_check_names_a_turned_block_a_stray_square_and_touching_blocks(page):
    player = Player(page, "evolmino/3/4/0000hb22")
    player.drag((0, 0), (1, 0))
    player.drag((3, 0), (3, 2))
    player.keys("c")
    expect(player.hint_panel).to_contain_text("but turned.", use_inner_text=True)
    expect(player.shapes("outline")).not_to_have_count(0)
    player.tap((2, 0))
    player.keys("c")
    expect(player.hint_panel).to_contain_text("touch", use_inner_text=True)
    player.keys("z")
    player.tap((0, 2), (0, 1), (0, 1), (1, 2), (1, 2))
    player.keys("c")
    expect(player.hint_panel).to_contain_text("is on no arrow", use_inner_text=True)


@pytest.mark.core
def test_a_hint_nudges_then_gives_its_reason_with_its_move_and_links_to_its_lesson(phone):
    player = Player(phone, STRIP)
    player.press("Hint")
    expect(player.hint_panel).to_contain_text("Where to look")
    expect(player.hint_panel).not_to_contain_text("Only exit")
    expect(player.shapes("look-flag")).not_to_have_count(0)
    player.press("Why?")
    expect(player.announced).to_contain_text("Only exit")
    expect(player.button("Enter it")).to_be_visible()
    expect(player.announced).to_contain_text("Put a 3 in each of r1c2 and r1c3")
    assert player.grid() == ["3..1"]
    player.hint_panel.get_by_role("link", name="Lesson").tap()
    expect(phone).to_have_url(re.compile("#/learn/fillomino/only-exit$"))
    expect(phone.get_by_role("heading", level=1)).to_have_text("Only exit")


def test_hint_goes_on_to_a_square_when_the_dots_are_not_drawn(phone):
    player = Player(phone, "evolmino/7/7/i9i030000ik02010080l8c636cj00zf91")
    for _ in range(10):
        player.press("Hint")
        player.read_on()
        if "square" not in player.announced.inner_text().rpartition("Put ")[2]:
            break
        player.press("Enter it")
        player.settle()
    expect(player.announced).to_contain_text("Put a dot")
    player.press("Hint")
    player.read_on()
    expect(player.announced).to_contain_text(re.compile("Put .*a square"))


@pytest.mark.core
def test_a_rule_out_stays_on_the_board_through_a_reload_and_can_be_undone(phone):
    ahead = before_a_rule_out()
    row, col, value = ahead.hint()["stages"][-1]["move"]["ruled_out"][0]
    player = Player(phone)
    player.take_up(ahead.game)
    player.press("Hint")
    player.read_on()
    player.press("Mark it")
    expect(player.hint_panel).to_contain_text("Pick a number")
    phone.reload()
    assert f"not {value}" in player.labels()[row][col]
    expect(player.shapes("strike")).not_to_have_count(0)
    player.press("Undo")
    expect(player.shapes("strike")).to_have_count(0)


def test_a_term_gives_its_meaning_and_the_hint_stays_open(page):
    player = Player(page, STRIP)
    player.press("Hint")
    player.read_on()
    term = player.hint_panel.locator(".term").first
    term.press("Enter")
    word, meaning = page.locator("dialog h2").inner_text(), page.locator("dialog p").inner_text()
    assert [word, meaning] in call("rules", genre="fillomino")["terms"]
    player.keys("Escape")
    expect(term).to_be_focused()


def box(page):
    return page.locator(".grid-view-cells").bounding_box()


def opened_at_its_longest_hint(page, genre, size):
    """A player on a hard puzzle, and the parts of the hint that comes next."""
    made = call(
        "make", genre=genre, size=size, difficulty="hard", code="paged", options={"style": "quick"}
    )
    ahead, hints = PortPlayer(started=made), []
    while (hint := ahead.hint())["kind"] == "step":
        hints.append((ahead.game, hint["stages"][1]["reasons"]["parts"]))
        ahead.move(**hint["stages"][-1]["move"])
    game, parts = max(hints, key=lambda one: len(one[1]))
    player = Player(page)
    player.take_up(game)
    return player, parts


@pytest.mark.parametrize(
    ("genre", "size", "screen"),
    [
        ("fillomino", 10, (390, 720)),
        ("evolomino", 7, (320, 568)),
        ("evolomino", 7, (720, 390)),
        ("evolomino", 7, (1280, 800)),
    ],
)
def test_the_grid_keeps_its_box_while_a_hint_is_paged(new_page, genre, size, screen):
    page = new_page(phone=True, viewport=dict(zip(("width", "height"), screen, strict=True)))
    player, parts = opened_at_its_longest_hint(page, genre, size)
    expect(player.shapes("ruler")).to_have_count(2 * size)
    before, grid = box(page), player.grid()
    player.press("Hint")
    expect(player.hint_panel).to_contain_text("Where to look")
    assert box(page) == before
    for number, part in enumerate(parts, 1):
        player.press("Why?" if number == 1 else "Next")
        expect(player.hint_panel).to_contain_text(f"{number} of {len(parts)}")
        expect(player.hint_panel).to_contain_text(part["text"])
        expect(player.hint_panel.locator("li:has(.scene)")).to_have_count(len(part["key"]))
        expect(player.hint_panel.locator(".reason p")).to_be_in_viewport(ratio=0.99)
        expect(player.hint_panel.locator(".primary")).to_be_in_viewport(ratio=1)
        for role, count in Counter(shape["role"] for shape in part["shapes"]).items():
            expect(player.shapes(role)).to_have_count(count)
        assert box(page) == before
    player.press("Back")
    expect(player.hint_panel).to_contain_text(parts[-2]["text"])
    player.press("Next")
    expect(player.hint_panel).to_contain_text("and go on")
    assert box(page) == before
    player.press("Dismiss")
    expect(player.shapes("newly-set")).to_have_count(0)
    assert (box(page), player.grid()) == (before, grid)


def test_a_hint_is_paged_by_keyboard_and_opens_at_its_start(page):
    player, parts = opened_at_its_longest_hint(page, "fillomino", 10)
    player.keys("h")
    player.button("Why?").wait_for()
    player.keys("h", "h", "h", "Shift+H")
    expect(player.hint_panel).to_contain_text(f"2 of {len(parts)}")
    row, col, words = parts[1]["remarks"][0]
    assert player.labels()[row][col].endswith(words)
    player.button("Back").press("ArrowRight")
    expect(player.hint_panel).to_contain_text(f"3 of {len(parts)}")
    expect(player.button("Back")).to_be_focused()
    player.keys("Escape", "h")
    expect(player.hint_panel).to_contain_text("Where to look")


def test_a_hint_pans_a_zoomed_grid_to_its_cells(phone):
    player = Player(phone, "fillomino/30/1/" + "221" * 9 + "2g1")
    player.keys(*"+++++", "Home")
    expect(player.cell(0, 28)).not_to_be_in_viewport()
    player.press("Hint")
    expect(player.cell(0, 28)).to_be_in_viewport(ratio=0.95)


def test_a_stuck_hint_reveals_a_cell_only_when_asked(phone):
    ahead = PortPlayer(BEYOND)
    while (hint := ahead.hint())["kind"] == "step":
        ahead.move(**hint["stages"][-1]["move"])
    player = Player(phone)
    player.take_up(ahead.game)
    grid = player.grid()
    player.press("Hint")
    player.press("Reveal a cell")
    expect(player.hint_panel).to_contain_text("not a deduction")
    assert player.grid() == grid
    player.press("Fill it in")
    assert player.grid() != grid


def test_a_mistake_is_named_first_and_can_be_gone_back_on(page):
    player = Player(page, FILLOMINO)
    player.keys("ArrowDown", "3", "ArrowRight", "ArrowRight", "5", "ArrowUp", "2", "h")
    expect(player.hint_panel).to_contain_text("A mistake")
    expect(player.hint_panel).to_contain_text("r2c3")
    expect(player.hint_panel).not_to_contain_text("4")
    expect(player.shapes("wrong-flag")).to_have_count(1)
    player.press("Why?")
    expect(player.hint_panel).to_contain_text("Why it is a mistake")
    turns = 1
    while player.button("Next").count():
        turns += 1
        player.press("Next")
        expect(player.hint_panel).to_contain_text(f"{turns} of")
    expect(player.cell(1, 2)).to_have_accessible_name(re.compile("empty.*supposed to be a 5"))
    expect(player.shapes("wrong-flag")).not_to_have_count(0)
    player.keys(*["Shift+H"] * turns)
    player.press("Go back 2 moves")
    assert player.grid()[:2] == ["35.2", "3..4"]


@pytest.mark.parametrize("genre", ["fillomino", "evolomino"])
def test_hints_alone_finish_a_puzzle_in_as_many_presses_as_the_benchmark_counts(page, genre):
    made = omino.generate(genre, size=6, difficulty="expert", style="quick", code="hints")
    solve = followed(PortPlayer(made.puzzle.url))
    player = Player(page, made.puzzle.url.split("?")[1])
    expect(page.locator(".heading")).to_contain_text(f"Expert {made.rating}")
    page.evaluate("window.presses = 0; addEventListener('click', () => window.presses++, true)")
    player.button("Hint").press("Enter")
    player.button("Why?").press("Enter")
    for text in (text for hint in solve for text in hint):
        # A hint of several steps may open by saying what it is after.
        words = re.compile(rf"^(First, [^.]*\. )?{re.escape(text)}$")
        expect(player.hint_panel.locator(".reason p")).to_have_text(words)
        expect(player.hint_panel.locator(".primary")).to_be_focused()
        player.keys("Enter")
    player.expect_solved()
    assert page.evaluate("window.presses") == presses(solve)


def test_the_answer_asks_first_and_loses_no_progress(page):
    player = Player(page, EVOLOMINO)
    player.tap((3, 1))
    before = player.grid()
    player.choose("Show the answer")
    player.press("Cancel")
    assert player.grid() == before
    player.choose("Show the answer")
    player.press("Show the answer")
    expect(player.shapes("drawn-square")).to_have_count(12)
    assert fills(page, ".printed-square rect") == ["rgb(255, 255, 255)"]
    assert fills(page, ".drawn-square polygon") == ["rgb(180, 184, 196)"]
    player.tap((3, 0))
    player.press("Hide the answer")
    assert player.grid() == before


def test_print_is_black_and_white_even_in_dark_mode(new_page):
    page = new_page(color_scheme="dark")
    page.add_init_script("window.print = () => { window.printed = (window.printed ?? 0) + 1 }")
    player = Player(page, FILLOMINO)
    player.keys("ArrowDown", "9")
    for choice, numbers in (("Print the puzzle", 8), ("Print it with the answer", 8 + 16)):
        player.choose("Print")
        player.press(choice)
        expect(page.locator(".paper text")).to_have_count(numbers)
    page.emulate_media(media="print")
    assert page.evaluate("window.printed") == 2
    expect(page.get_by_role("main")).to_be_hidden()
    assert fills(page, ".paper text") == ["rgb(0, 0, 0)"]
    printed = page.locator(".paper section:last-child text").all_text_contents()
    assert sorted(printed) == sorted("".join(FILLOMINO_ANSWER))


def test_the_timer_runs_hides_and_stops_at_the_finish(page):
    page.clock.install()
    player = Player(page, STRIP)
    timer = page.locator(".timer")
    page.clock.fast_forward("02:00")
    expect(timer).to_contain_text("2:")
    timer.click()
    page.reload()
    expect(timer).to_have_text("")
    player.press("Show the timer")
    player.drag((0, 0), (0, 2))
    expect(player.hint_panel).to_contain_text(re.compile(r"Solved!.* 2:\d\d"))
    page.clock.fast_forward("10:00")
    page.clock.run_for(500)
    expect(timer).to_have_text(re.compile(r"^2:"))


def test_a_share_link_holds_the_puzzle_and_no_moves(new_page, address):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    player = Player(page, STRIP)
    player.keys("ArrowRight", "3")
    player.press("Menu")
    for name, href in {
        "Open in puzz.link": f"https://puzz.link/p?{STRIP}",
        "Step through the solution": f"#/learn/solution/{STRIP}",
        "Open in the editor": f"#/set/{STRIP}",
    }.items():
        expect(page.get_by_role("link", name=name)).to_have_attribute("href", href)
    player.press("Share")
    player.press("Copy the link")
    expect(player.button("Copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == f"{address}#/p/1/{STRIP}"
    friend = Player(new_page())
    friend.page.goto(link)
    assert friend.grid() == ["3..1"]


def test_links_that_cannot_be_played_say_why(page):
    for address, why in {
        f"#/p/2/{STRIP}": "newer",
        "#/p/1/fillomino/2/2/1!!2": "!",
        "#/nowhere": "no page",
        "#/p/1/fillomino/2/1/11": "no answer",
        "#/p/1/fillomino/7/1/1l": "more than one answer",
    }.items():
        page.goto(address)
        expect(page.get_by_role("alert")).to_contain_text(why)
