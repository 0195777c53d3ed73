"""How far a game has got, as the list of games says it."""

import pytest

from tests.support.port import Player, call

EVOLOMINO = "evolmino/5/5/001o00009f4476000d0m"
ANSWER = [".o.oo", ".o..o", "o.oo.", "....o", "o.oo."]


def standing(player, **about):
    return call("load", game=player.game | {"about": player.game["about"] | about})["standing"]


def test_an_evolominos_figure_follows_each_square():
    player = Player(EVOLOMINO)
    assert standing(player) == "Not begun"
    about = call("describe", game=player.game)["about"]
    cells = [(r, c) for r, row in enumerate(ANSWER) for c, mark in enumerate(row) if mark == "o"]
    *squares, last = [(r, c) for r, c in cells if not player.view["fixed"][r][c]]
    needed = len(squares) + 1
    for drawn, cell in enumerate(squares, 1):
        player.stroke("square", cell)
        assert standing(player, **about) == f"{drawn} of {needed} squares"
    assert standing(player) == f"{needed - 1} squares drawn"
    player.stroke("square", (0, 0))
    assert standing(player, **about) == f"{needed} squares, but not right"
    player.move("undo")
    player.stroke("square", last)
    assert standing(player, **about) == "Solved"


@pytest.mark.parametrize(
    ("row", "words"), [([3, 3, 0, 1], "50% filled"), ([3, 3, 2, 1], "Full, but not right")]
)
def test_a_fillominos_figure_is_what_is_filled(row, words):
    assert standing(Player("fillomino/4/1/3h1", [row])) == words


def test_the_figure_needs_no_english_but_an_old_save_is_read_from_it():
    player = Player(EVOLOMINO)
    about = call("describe", game=player.game)["about"]
    player.stroke("square", (0, 0))
    words = standing(player, **about)
    assert words.startswith("1 of ")
    assert standing(player, filled=about["filled"], summary="Drei Pfeile") == words
    summary = call("view", game=player.game | {"about": about})["view"]["summary"]
    assert standing(player, summary=summary) == words
