"""A zoomed grid follows the fingers, stops at its edges, and keeps its rulers in view."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import place_of_grid
from tests.browser.player import Player

LARGE = "fillomino/20/20/5" + "z" * 19 + "y"
PAN = "Drag to move the grid"
_BOXES = """() => [".grid-view-window", ".grid-view-sheet", ".grid-view-cells"].map(
    (part) => document.querySelector(part).getBoundingClientRect().toJSON()
)"""
# The texts that stand on top, level with a point and left of it, or straight above it.
_RULED = """([x, y]) => [...document.querySelectorAll(
    ".grid-view-window :is(span, .ruler text)"
)]
    .filter((number) => getComputedStyle(number).visibility === "visible")
    .flatMap((number) => {
        const box = number.getBoundingClientRect();
        const window = number.closest(".grid-view-window").getBoundingClientRect();
        const isLevel = box.top < y && y < box.bottom, isAbove = box.left < x && x < box.right;
        const shows = box.left >= window.left && box.top >= window.top;
        return shows && (isLevel || isAbove) ? [`${isLevel ? "r" : "c"}${number.textContent}`] : [];
    })"""


def zoomed(page, link=LARGE):
    player = Player(page, link)
    place_of_grid(page)
    player.keys("+", "+")
    return player


def middle_of(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def slide(player, fingers, right, down, steps=4):
    shares = [step / steps for step in range(steps + 1)]
    player.fingers(*([(x + right * s, y + down * s) for x, y in fingers] for s in shares))


def test_two_fingers_move_the_grid_as_far_as_they_go_and_do_not_zoom(phone):
    player = zoomed(phone)
    x, y = middle_of(phone.evaluate(_BOXES)[0])
    for fingers in ([(x - 40, y), (x + 40, y)], [(x - 40, y - 40), (x + 40, y + 40)]):
        player.fingers(*([(x - apart, y), (x + apart, y)] for apart in (40, 44, 48)))
        before = place_of_grid(phone)
        slide(player, fingers, -60, 0)
        after = place_of_grid(phone)
        moved = [after[side] - before[side] for side in ("x", "y", "width")]
        assert moved == pytest.approx([-60, 0, 0], abs=1)


def test_a_swipe_stops_with_the_edge_in_view(phone):
    player = zoomed(phone)
    x, y = middle_of(phone.evaluate(_BOXES)[0])
    width = place_of_grid(phone)["width"]
    for axis, far in enumerate(("right", "bottom")):
        right, down = 1 - axis, axis
        # Either finger may be the first to report its move.
        for order in (1, -1, 1):
            start = [(x + at * right, y + at * down) for at in (50, 130)][::order]
            slide(player, start, -180 * right, -180 * down)
        for order in (1, -1):
            slide(player, start[::order], -180 * right, -180 * down)
            window, sheet, grid = phone.evaluate(_BOXES)
            assert [sheet[far], grid["width"]] == pytest.approx([window[far], width], abs=1)
    expect(player.cell(19, 19)).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("screen", [(360, 740), (375, 553)])
def test_the_grid_stays_under_random_fingers_until_an_edge_stops_it(new_page, screen):
    page = new_page(phone=True, viewport=dict(zip(("width", "height"), screen, strict=True)))
    player, chance = zoomed(page), random.Random(screen[0])
    outcomes = set()
    for _ in range(20):
        window, _, before = page.evaluate(_BOXES)
        reach = (chance.uniform(15, 35), chance.uniform(-35, 35))
        cell = before["width"] / 20
        grown = chance.choice([1, chance.uniform(max(0.6, 22 / cell), min(1.7, 80 / cell))])
        # The fingers wander on their way, and so may push against an edge and come back.
        path = [
            (
                chance.uniform(window["left"] + 62, window["right"] - 62),
                chance.uniform(window["top"] + 40, window["bottom"] - 40),
            )
            for _ in range(4)
        ]
        spreads = [1, chance.uniform(0.6, 1.7), grown, grown]
        player.fingers(
            *(
                [(x + side * reach[0] * spread, y + side * reach[1] * spread) for side in (-1, 1)]
                for (x, y), spread in zip(path, spreads, strict=True)
            )
        )
        _, sheet, after = page.evaluate(_BOXES)
        assert after["width"] == pytest.approx(before["width"] * grown, abs=2)
        for axis, (near, far) in enumerate((("left", "right"), ("top", "bottom"))):
            wanted = path[-1][axis] - (path[0][axis] - before[near]) * grown
            spare = window[far] - sheet[far], sheet[near] - window[near]
            if abs(after[near] - wanted) <= 2:
                outcomes.add("followed")
            elif wanted < after[near]:
                outcomes.add("stopped going back")
                assert min(spare) <= 2 and abs(spare[sum(spare) > 0]) <= 2
            else:
                outcomes.add("stopped going on")
                # The first row or column is clear of the ruler, and there is no gap beyond that.
                assert after[near] - window[near] >= 18
                assert min(spare) <= 12 and (spare[1] <= 15 or abs(spare[0]) <= 2)
            assert max(spare) <= max(15, sum(spare)) + 2
    assert len(outcomes) == 3
    assert "2" not in "".join(player.grid())


def test_check_pans_to_the_cell_that_it_names_and_the_rulers_name_it_too(phone):
    player = zoomed(phone, "fillomino/20/20/" + "z" * 19 + "w11g")
    player.keys("+", "Home", *["ArrowUp"] * 3)
    expect(player.cell(19, 17)).not_to_be_in_viewport()
    player.press("Check")
    expect(player.hint_panel).to_contain_text("row 20, column 18")
    expect(player.cell(19, 17)).to_be_in_viewport(ratio=0.99)
    assert sorted(phone.evaluate(_RULED, middle_of(player.cell(19, 17).bounding_box()))) == [
        "c18",
        "r20",
    ]
    if player.button("Next").count():
        player.press("Next")
    player.hint_panel.get_by_text("have no number yet").tap()
    expect(player.cell(0, 0)).to_be_in_viewport(ratio=0.99)


def test_a_tiny_pinch_leaves_the_grid_as_it_was_and_no_pinch_takes_its_room(phone):
    player = Player(phone, "fillomino/8/8/5zzzi")
    before, (window, *_) = place_of_grid(phone), phone.evaluate(_BOXES)
    x, y = middle_of(window)
    player.fingers(*([(x - apart, y), (x + apart, y)] for apart in (60, 62, 64)))
    assert place_of_grid(phone) == before
    player.fingers(*([(x - apart, y), (x + apart, y)] for apart in (60, 80, 90)))
    assert place_of_grid(phone)["width"] == pytest.approx(1.5 * before["width"], abs=2)
    assert phone.evaluate(_BOXES)[0] == window


def test_the_help_says_what_a_drag_does_and_a_tool_ends_the_panning(phone):
    player = zoomed(phone, "fillomino/30/1/" + "221" * 9 + "2g1")
    player.press(PAN)
    expect(player.hint_panel).not_to_contain_text("then tap")
    expect(player.hint_panel).to_contain_text("A drag now moves the grid")
    player.press("Number 2")
    expect(player.hint_panel).to_contain_text("then tap")
    expect(player.button(PAN)).to_have_attribute("aria-pressed", "false")


def test_the_wheel_pans_a_zoomed_grid(page):
    zoomed(page)
    before = place_of_grid(page)
    page.mouse.move(*middle_of(page.evaluate(_BOXES)[0]))
    page.mouse.wheel(30, 50)
    page.wait_for_function(f"({_BOXES})()[2].y < {before['y'] - 48}")
    assert place_of_grid(page)["x"] == pytest.approx(before["x"] - 30, abs=1)
