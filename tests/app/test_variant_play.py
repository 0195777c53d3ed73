"""Variants and holes through the port: playing, shading, the rules pages and the editor."""

import json

import pytest

import omino
from omino.genres.fillomino.variants import VARIANTS
from tests.support.port import Player, call, reply
from tests.support.variant_games import CHECKERED, CHECKERED_ANSWER, SNAKES


def edited(link, *edits):
    for tool, *cells in edits:
        link = call("edit", url=link, tool=tool, cells=cells, number=2)["url"]
    return omino.parse(link)


def test_no_move_writes_in_a_hole_or_draws_a_border_beside_one():
    player = Player(SNAKES)
    player.stroke("4", (1, 2))
    player.stroke("4", (1, 2), pencil=True)
    player.type("4", (0, 0))
    player.move("enter", entries=[(2, 3, 4)], ruled_out=[(1, 2, 3)])
    player.stroke("border", edges=[((1, 1), (1, 2))])
    assert player.game["history"] == []
    player.stroke("4", (0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (2, 3))
    assert player.grid == "hole 3 3 2 / 4 empty hole empty / 4 4 4 hole"
    assert player.view["fixed"][1] == [False, False, True, False]
    assert player.view["labels"][2][1] == "4, grey cell, complete"
    player.stroke("3", (1, 1))
    assert player.view["progress"] == 5 / 6
    player.stroke("2", (1, 3))
    assert player.view["solved"]


@pytest.mark.parametrize("entries", ["v0=3", "p6=2", "r5=1", "b2=1", "s4=1"])
def test_a_save_that_no_player_could_have_made_is_damaged(entries):
    assert reply("load", game=Player(SNAKES).game | {"entries": entries})["kind"] == "damaged"


@pytest.mark.parametrize("name", VARIANTS)
def test_a_game_tells_its_rule_and_check_marks_what_breaks_it(name):
    (page,) = (p for p in call("variant_pages", genre="fillomino")["pages"] if p["name"] == name)
    assert [figure["right"] for figure in page["figures"]] == [True, False]
    right, wrong = (
        [[int(label.split(",")[0]) for label in row] for row in figure["diagram"]["labels"]]
        for figure in page["figures"]
    )
    plain = f"fillomino/{len(wrong[0])}/{len(wrong)}"
    link = omino.parse(plain).with_variants([name]).url
    assert Player(link, right).view["solved"]
    assert Player(plain, wrong).view["solved"]
    player = Player(link, wrong)
    assert not player.view["solved"]
    assert [variant["title"] for variant in player.view["variants"]] == [page["title"]]
    assert page["title"] in player.view["title"]
    problems = player.show(check=True)["check"]["problems"]
    assert {problem["rule"] for problem in problems} == {VARIANTS[name].rule}
    assert player.shaded("wrong")
    sheet = call("blank_sheet", game=player.game)["puzzle"]["shapes"]
    assert page["rule"] in " ".join(shape["text"] for shape in sheet if shape["role"] == "note")


def test_a_region_that_its_variant_forbids_is_not_shown_as_complete():
    player = Player("fillomino/v:no-rectangles/3/2/", [[3, 3, 3], [0, 0, 0]])
    assert not player.shaded("done")
    assert [tool["id"] for tool in player.view["tools"]][:2] == ["3", "4"]
    assert Player(player.game["url"], [[3, 3, 0], [3, 0, 0]]).shaded("done")


def test_a_shade_covers_its_group_as_that_grows_and_is_undone_and_saved():
    player = Player(CHECKERED)
    player.stroke("shade", (0, 0))
    assert player.last["said"] == "Row 1, column 1: 3, clue, dark."
    player.stroke("3", (1, 0), (1, 1))
    assert player.shaded("region") == {(0, 0), (1, 0), (1, 1)}
    player.stroke("shade", (1, 1))
    assert not player.shaded("region")
    player.move("undo")
    again = Player(started=call("load", game=json.dumps(player.game)))
    assert again.shaded("region") == {(0, 0), (1, 0), (1, 1)}
    again.stroke("erase", (0, 0))
    assert not again.shaded("region")
    assert "error" in reply(
        "move", game=Player(SNAKES).game, move={"kind": "stroke", "tool": "shade", "cells": []}
    )


@pytest.mark.parametrize(("shaded", "dark"), [([], "42"), ([(0, 1)], "42"), ([(0, 0)], "3")])
def test_a_solved_checkered_is_coloured_the_way_round_that_its_player_began(shaded, dark):
    player = Player(CHECKERED)
    player.stroke("shade", *shaded)
    cells = [(r, c, n) for r, row in enumerate(CHECKERED_ANSWER) for c, n in enumerate(row)]
    player.move("enter", entries=cells)
    assert player.view["solved"]
    assert player.shaded("region") == {(r, c) for r, c, n in cells if str(n) in dark}


def test_the_editor_paints_holes_and_marks_and_erases_a_layer_at_a_time():
    link = call("draft", text="fillomino/4/1/", variants=["snake-pit"])["url"]
    row = [(0, col) for col in range(4)]
    drawn = edited(link, ("number", *row), ("mark-grey", *row[:3]), ("hole", row[0]))
    drawn = edited(drawn.url, ("mark-circle", *row[:2]), ("mark-grey", row[2]))
    assert (drawn.holes, drawn.marks) == ({(0, 0)}, (((0, 1), "circle"),))
    once = edited(drawn.url, ("erase", row[1]))
    assert (len(once.numbers), once.marks) == (2, drawn.marks)
    assert edited(once.url, ("erase", *row)).url == link
    assert edited(drawn.url, ("hole", row[0])).holes == set()
    assert "hole" in reply("edit", url=drawn.url, tool="hidden", cells=row[:1])["error"]
    assert (
        "every cell is a hole" in reply("edit", url=link, tool="hole", cells=row)["error"].lower()
    )


def test_new_rules_keep_the_grid_and_say_if_marks_are_lost():
    changed = call("draft", text=SNAKES, variants=["no-2x2", "checkered"])
    assert omino.parse(changed["url"]) == omino.parse(SNAKES).with_variants(["checkered", "no-2x2"])
    assert "marks" in changed["note"]
    assert call("draft", text=changed["url"], variants=[])["note"] is None
    smaller = call("draft", text=SNAKES, size={"width": 4, "height": 2})
    assert "dropped 1 grey cell" in smaller["note"]
    for text, names in ((SNAKES, ["holes"]), (SNAKES, [[]]), ("evolmino/3/3/", ["checkered"])):
        assert "has no variant" in reply("draft", text=text, variants=names)["error"]


def test_a_rule_that_is_not_needed_is_not_counted_among_the_ringed_clues():
    found = call("spares", url="fillomino/v:no-2x2/2/1/2g", seconds=10)["findings"]
    assert [finding["text"] for finding in found] == [
        "The ringed clue is not needed.",
        "It has the same one answer without the rule that no region covers a 2×2 square.",
    ]
