"""Blocks that slide along their arrows, in a game and on the rules page."""

from playwright.sync_api import expect

from tests.browser.player import Player

# It holds every slide at one moment, so that nothing depends on the machine's speed.
_HELD = """const animate = Element.prototype.animate;
Element.prototype.animate = function (...given) {
    const made = animate.apply(this, given);
    made.pause();
    return made;
};"""
_GO_TO = """(stage, time) => {
    for (const one of stage.getAnimations({ subtree: true })) one.currentTime = time;
}"""


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_finished_chain_slides_and_a_tap_goes_through_it(phone):
    phone.add_init_script(_HELD)
    player, stage = Player(phone, "evolmino/5/3/i1002m0000i"), phone.locator(".slides")
    player.tap((0, 3), (1, 3))
    for time, cell, opacity in ((50, (0, 0), "0"), (950, (0, 3), "1")):
        stage.evaluate(_GO_TO, time)
        places = zip(middle(stage.locator(".moving")), middle(player.cell(*cell)), strict=True)
        assert all(abs(one - other) < 2 for one, other in places)
        expect(stage.locator(".ending")).to_have_css("opacity", opacity)
    player.tap((0, 3))
    assert player.grid()[0] == "o..x."
    expect(stage).to_have_count(0)

    phone.goto("#/learn/evolomino")
    expect(stage).to_have_count(2)
    stage.first.evaluate("stage => stage.getAnimations()[0].finish()")
    expect(stage).to_have_count(1)
    player.press("Watch again")
    expect(stage).to_have_count(2)


def test_with_reduced_motion_nothing_slides_and_the_rules_have_still_pictures(new_page):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(_HELD)
    player = Player(page, "evolmino/5/3/i1002m0000i")
    player.tap((0, 3), (1, 3))
    expect(player.shapes("done-shade")).not_to_have_count(0)
    assert page.locator(".slides").count() == 0
    page.goto("#/learn/evolomino")
    right, wrong = (page.locator(".opening figure").nth(place) for place in (0, 1))
    expect(right.locator(".plus > *")).to_have_count(2)
    expect(wrong.locator(".wrong-flag > *")).to_have_count(1)
    expect(player.button("Watch again")).to_be_hidden()
