"""Hints in stages, the answer and the print sheet."""

import pytest

import omino
from tests.support.port import Player, call, reply
from tests.support.positions import BEYOND

FIVE = "fillomino/5/3/52j5h1g5h3"


@pytest.mark.parametrize("genre", ["evolomino", "fillomino"])
def test_following_hints_alone_finishes_an_expert_puzzle(genre):
    order = {"size": 6, "difficulty": "expert", "code": "hints", "options": {"style": "quick"}}
    player = Player(started=call("make", genre=genre, **order))
    while (hint := player.hint())["kind"] == "step":
        where, why, what = hint["stages"]
        assert 1 <= len(where["marks"]["look"]) <= 5
        assert where["technique"] is where["move"] is why["move"] is None
        assert call("lesson", genre=genre, slug=why["lesson"])["idea"]
        for part in why["reasons"]["parts"]:
            assert part["text"] in why["text"]
            assert part["shapes"] and part["key"]
            assert {shape["role"] for shape in part["shapes"]} <= set(why["reasons"]["roles"])
            assert {(*cell,) for cell in part["cells"]} <= {(r, c) for r, c, _ in part["remarks"]}
        assert why["technique"] in why["text"].lower()
        player.show(marks=what["marks"])
        assert len(player.shapes("newly-set")) == len(what["move"]["entries"])
        player.move(**what["move"])
        assert player.last["changed"]
    assert hint["kind"] == "solved"
    assert player.view["solved"]


def before_a_rule_out():
    """A player whose next hint is the first to fill no cell."""
    order = {"size": 6, "difficulty": "expert", "code": "hints", "options": {"style": "quick"}}
    player = Player(started=call("make", genre="fillomino", **order))
    while (move := player.hint()["stages"][-1]["move"])["entries"]:
        player.move(**move)
    return player


def test_a_rule_out_is_a_hint_that_leaves_its_mark_and_is_not_told_again():
    player = before_a_rule_out()
    hint, grid = player.hint(), player.grid
    what = hint["stages"][-1]
    assert what["action"] == "Mark it" and what["text"].startswith("Rule a")
    player.move(**what["move"])
    assert player.grid == grid
    assert len(player.shapes("struck-number")) == len(what["move"]["ruled_out"])
    assert call("load", game=player.game)["view"] == player.view
    assert player.hint()["stages"][-1]["move"] != what["move"]
    player.move("undo")
    assert not player.shapes("struck-number")
    assert player.hint() == hint


def test_a_rule_out_takes_its_pencil_mark_away_and_goes_with_the_eraser():
    player = Player(FIVE)
    player.type("34", (0, 2), pencil=True)
    player.move("enter", entries=[], ruled_out=[[0, 2, 3], [0, 0, 3]])
    assert player.game["entries"] == "p2=4 x2=3"
    assert player.view["labels"][0][2] == "empty, pencilled 4, not 3"
    player.stroke("erase", (0, 2))
    assert player.game["entries"] == ""


@pytest.mark.parametrize(
    ("link", "entry"), [(FIVE, [0, 2, 0]), (FIVE, [9, 9, 1]), ("evolmino/3/2/i97005", [0, 1, 1])]
)
def test_a_rule_out_that_cannot_be_marked_is_refused(link, entry):
    move = {"kind": "enter", "entries": [], "ruled_out": [entry]}
    assert reply("move", game=Player(link).game, move=move)["kind"] == "input"


def test_a_mistake_has_pages_that_suppose_it_and_end_in_a_broken_rule():
    player = Player("fillomino/4/1/3h1")
    player.stroke("2", (0, 2))
    why = player.hint()["why"]
    assert why["start"]["labels"][0][2] == "empty"
    assert {"supposed-number", "wrong-flag"} <= {*roles(why["reasons"]["parts"][-1])}


def test_a_stuck_hint_offers_a_cell_that_helps_and_calls_it_no_deduction():
    player = Player(BEYOND)
    while (hint := player.hint())["kind"] == "step":
        player.move(**hint["stages"][-1]["move"])
    offer, cell = hint["stages"]
    assert (hint["kind"], offer["move"], offer["marks"]) == ("stuck", None, {})
    assert "not a deduction" in cell["text"]
    ((row, col, value),) = cell["move"]["entries"]
    assert omino.solve(omino.parse(BEYOND)).answer[row][col] == value
    player.move(**cell["move"])
    assert player.hint()["kind"] == "step"


def test_no_cell_is_offered_if_there_are_several_answers():
    hint = Player("fillomino/3/3/").hint()
    assert (hint["kind"], len(hint["stages"])) == ("stuck", 1)


def test_the_rating_comes_with_the_grade():
    made = call("make", genre="fillomino", size=6, difficulty="medium", code="rated")
    rating = omino.explain(omino.parse(made["game"]["url"])).rating
    assert made["view"]["rating"] == rating
    assert call("describe", game=Player(made["game"]["url"]).game)["about"]["rating"] == rating
    assert call("sheet", game=made["game"])["caption"].startswith(f"Medium {rating}")
    assert call("review", url=made["game"]["url"], seconds=60)["rating"] == rating
    damaged = {**made["game"], "about": {**made["game"]["about"], "rating": "high"}}
    assert reply("load", game=damaged)["kind"] == "damaged"


def test_a_mistake_is_named_first_and_the_answer_is_not_given_away():
    player = Player("fillomino/4/1/3h1")
    player.stroke("2", (0, 2))
    hint = player.hint()
    assert hint["kind"] == "mistake"
    assert hint["stages"][0]["text"].startswith("The entry at r1c3 is a mistake")
    player.show(marks=hint["stages"][0]["marks"])
    assert player.shaded("wrong") == {(0, 2)}
    assert player.view["labels"][0][2] == "2, mistake"
    player.move(**hint["stages"][0]["move"])
    assert player.grid == "3 empty empty 1"


def test_going_back_stops_before_the_first_mistake_that_was_never_mended():
    answer = omino.solve(omino.parse(FIVE)).answer
    player = Player(FIVE)
    player.stroke("9", (0, 2))
    player.stroke(str(answer[0][2]), (0, 2))
    sound = player.grid
    player.stroke("9", (0, 3))
    player.stroke(str(answer[2][0]), (2, 0))
    player.stroke("8", (0, 4))
    player.stroke("7", (0, 3))
    erase, back = player.hint()["stages"]
    assert (erase["action"], back["action"]) == ("Erase them", "Go back 4 moves")
    played = player.grid
    player.move(**back["move"])
    assert (player.grid, player.last["said"]) == (sound, "Went back 4 moves. Undo reverses that.")
    player.move("undo")
    assert player.grid == played


def test_going_back_works_when_there_are_several_answers():
    player = Player("fillomino/5/1/k")
    player.stroke("1", (0, 0))
    player.stroke("1", (0, 1))
    player.stroke("3", (0, 4))
    assert player.hint()["stages"][1]["move"] == {"kind": "rewind", "to": 1}


def test_a_mistake_older_than_the_history_can_only_be_erased():
    player = Player("fillomino/4/1/3h1", [[3, 2, 0, 1]])
    player.game |= {"history": [], "at": 0}
    (stage,) = player.hint()["stages"]
    assert stage["action"] == "Erase it"


def test_a_puzzle_with_no_answer_says_so():
    player = Player("fillomino/2/1/11")
    assert player.hint()["kind"] == "stuck"
    assert reply("answer", game=player.game)["error"] == "This puzzle has no answer."
    assert call("describe", game=player.game)["about"]["status"] == "none"
    assert call("sheet", game=player.game)["puzzle"]["shapes"]


def roles(scene):
    return [shape["role"] for shape in scene["shapes"]]


def test_the_answer_tells_drawn_squares_from_printed_ones():
    player = Player("evolmino/3/2/i97005")
    shown = call("answer", game=player.game)
    printed = len(player.shapes("printed-square"))
    assert roles(shown["scene"]).count("printed-square") == printed
    assert roles(shown["scene"]).count("drawn-square") == 3, (
        "a piece lies under its printed squares"
    )
    assert "+ marks" in shown["text"]
    assert shown["labels"][0][2].startswith("square")
    assert "others" in call("answer", game=Player("fillomino/5/1/k").game)["text"]


def test_a_sheet_holds_no_progress_and_the_answer_only_if_asked():
    player = Player("fillomino/4/1/3h1", [[3, 2, 0, 1]])
    bare, full = (call("sheet", game=player.game, answer=wanted) for wanted in (False, True))
    assert (bare["title"], bare["answer"]) == ("Fillomino 4×1", None)
    assert set(roles(bare["puzzle"])) == {"grid-line", "frame", "clue"}
    assert [s["text"] for s in full["answer"]["shapes"] if s["role"] == "entry"] == ["3", "3"]


def test_many_mistakes_are_counted_and_not_listed():
    player = Player(FIVE, [[9] * 5] * 3)
    named = player.hint()["stages"][0]
    assert named["text"].startswith("The 9 marked entries cannot stand. The first is at row 1, col")
    assert len(named["marks"]["wrong"]) == 9
