"""Evolomino's moves, and what the player sees of them."""

from itertools import product

import pytest

import omino
from omino.core.grid import Cell, Grid
from omino.genres.evolomino.puzzle import Evolomino
from tests.support.port import Player

SMALL = "evolmino/3/2/i97005"
# One arrow along the top row.
WIDE = Evolomino(Grid(6, 3), arrows=(tuple(Cell(0, col) for col in range(6)),)).url


def drawn(*rows):
    return Player(WIDE, [row.replace(".", "?") for row in rows])


def test_taps_alone_reach_square_dot_and_blank_and_the_printed_square_counts():
    player = Player(SMALL)
    seen = []
    for _ in range(3):
        player.stroke(player.view["tool"], (0, 1))
        seen.append(player.view["labels"][0][1])
    assert seen == [f"{sign}, arrow going right" for sign in ("square", "dot", "blank")]
    for cell in (0, 2), (1, 2):
        if not player.view["fixed"][cell[0]][cell[1]]:
            player.stroke(None, cell)
    assert player.view["solved"]
    assert player.shaded("done") == {(0, 0), (0, 2), (1, 2)}
    assert len(player.shapes("block-outline")) == 2
    assert len(player.shapes("plus")) == 1


def test_black_cells_and_printed_squares_cannot_be_changed():
    player = Player(SMALL)
    clues = list(omino.parse(SMALL).clues())
    for tool in ("cycle", "square", "dot", "erase"):
        player.stroke(tool, *clues)
    player.type("x", clues[0])
    assert player.game["history"] == []


def test_a_drag_paints_what_its_first_cell_becomes():
    player = Player(WIDE)
    player.stroke("cycle", (2, 1))
    player.stroke("cycle", (2, 0), (2, 1), (2, 2))
    player.stroke("cycle", (2, 2), (2, 3))
    player.stroke("select", (2, 5))
    assert player.grid.endswith("square square dot dot blank blank")
    assert player.view["moves"] == 3


def test_keys_set_and_clear_a_cell():
    player = Player(WIDE)
    player.type("o", (2, 0))
    player.type("ox", (2, 1))
    player.type(["o", "Delete"], (2, 2))
    assert player.grid.endswith("square dot blank blank blank blank")
    assert player.view["moves"] == 5


def test_solved_agrees_with_the_rules_on_every_position():
    puzzle = Evolomino(Grid(4, 2), arrows=(tuple(Cell(0, col) for col in range(4)),))
    verdicts = []
    for signs in map("".join, product("o?", repeat=8)):
        rows = [signs[:4], signs[4:]]
        verdicts.append(omino.check(puzzle, rows).solved)
        assert Player(puzzle.url, rows).view["solved"] == verdicts[-1], rows
    assert any(verdicts)


def test_dots_stay_on_a_full_grid_that_is_wrong():
    assert len(Player(WIDE, ["o.....", "......", "......"]).shapes("dot")) == 17


@pytest.mark.parametrize(
    ("rows", "rule"),
    [
        (("o...o.", "oo.oo.", "...o.."), "turned or flipped"),
        (("o..o..", "...o..", ".o...."), "block on no arrow"),
        (("oo..o.", "......", "......"), "blocks touch"),
    ],
)
def test_check_names_the_three_common_mistakes(rows, rule):
    player = drawn(*rows)
    (problem,) = (p for p in player.show(check=True)["check"]["problems"] if p["rule"] == rule)
    assert {*map(tuple, problem["cells"])} <= player.shaded("wrong") | player.shaded("unfinished")
    row, col = problem["cells"][0]
    assert rule in player.view["labels"][row][col]
    assert not player.view["solved"]


def test_a_selected_block_is_outlined_on_the_next_with_the_added_square():
    player = drawn("o..o..", "oo.oo.", "....o.")
    assert player.view["solved"]
    player.stroke("square", (2, 2))
    assert player.show(selected=(1, 1))["selection"].endswith("adds r3c5.")
    own, copy = (
        sorted(line["points"] for line in player.shapes(role))
        for role in ("selected-outline", "outline")
    )
    assert len(own) == 8
    assert copy == [[[x + 3, y] for x, y in line] for line in own]
    (plus,) = player.shapes("added")
    assert {(int(y), int(x)) for x, y in plus["points"]} == {(2, 4)}


def test_an_unfinished_next_block_shows_the_closest_fit_and_no_added_square():
    player = drawn("o..o..", "oo.o..", "......")
    assert "closest fit" in player.show(selected=(0, 0))["selection"]
    assert player.shapes("outline")
    assert not player.shapes("added")
    assert "No block follows" in player.show(selected=(0, 3))["selection"]
    assert player.show(selected=(2, 2))["selection"] is None


def test_a_block_is_ticked_only_once_it_cannot_grow():
    player = Player("evolmino/5/3/i1002m0000i")
    for cell in (0, 2), (1, 2):
        player.stroke("square", cell)
    assert player.shaded("done") == {(0, 0), (0, 2), (1, 2)}
    assert len(player.shapes("done-flag")) == 1
    for cell in (1, 1), (1, 3), (2, 2):
        player.stroke("dot", cell)
    assert len(player.shapes("done-flag")) == 2
