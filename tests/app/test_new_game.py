"""Making and opening puzzles through the port, and what it does with bad requests."""

import base64
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import omino
from omino.app import port
from tests.support.port import Player, call, reply

LINK = "https://puzz.link/p?fillomino/4/1/3h1"


@pytest.mark.parametrize("genre", call("about")["genres"], ids=lambda genre: genre["name"])
def test_a_code_makes_the_same_puzzle_as_the_library(genre):
    options = {"size": genre["sizes"][0], "difficulty": "easy", "code": "<b>harbour</b>"}
    view = call("make", genre=genre["name"], **options)["view"]
    assert view["url"] == omino.generate(genre["name"], **options).puzzle.url
    assert (view["code"], view["grade"], view["moves"]) == ("<b>harbour</b>", "easy", 0)
    opened = call("open", text=view["url"])["game"]
    about = call("describe", game=opened)["about"]
    described = call("view", game=opened | {"about": about})["view"]
    assert (described["summary"], about["grade"]) == (view["summary"], "easy")


def test_a_puzzle_that_cannot_be_made_says_why():
    assert "100x100" in reply("make", genre="fillomino", size=101)["error"]


@pytest.mark.parametrize(
    ("asked", "label"),
    [
        ({"options": {"max_region": 2}}, "“Largest region” of 3"),
        ({"options": {"numbers": "two"}}, "“Printed numbers”"),
        ({"options": {"minimal": True, "teach": "only exit"}}, "“Fewest clues”"),
        ({"size": 2, "difficulty": "expert"}, "“Size”"),
    ],
)
@pytest.mark.parametrize("name", ["make", "worksheet_puzzle"])
def test_advice_names_a_field_by_its_label(name, asked, label):
    error = reply(name, **{"genre": "fillomino", "size": 5, "number": 1, "count": 1, **asked})
    assert label in error["error"]
    assert not re.search("--|max.region|unclued|minimal|effort", error["error"])


def test_the_puzzle_of_the_day_depends_on_the_date_alone():
    monday, again, wednesday = (
        call("daily", genre="fillomino", date=date)["view"]
        for date in ("2026-06-01", "2026-06-01", "2026-06-03")
    )
    assert monday == again
    assert (monday["date"], monday["code"]) == ("2026-06-01", "daily-2026-06-01")
    assert (monday["grade"], wednesday["grade"]) == ("easy", "medium")
    for date in ("2026-02-30", "20260601", "today"):
        assert "not a date" in reply("daily", genre="fillomino", date=date)["error"]


@pytest.mark.parametrize("name", ["url", "json", "pzprv3", "tatham", "grid"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_format_opens_from_a_file_and_as_text(name, encoding):
    puzzle = omino.parse("fillomino/5/3/52j5h1g5h3")
    text = omino.write(puzzle, name)
    opened = call("open", base64=base64.b64encode(text.encode(encoding)).decode())
    assert opened == call("open", text=text)
    assert opened["view"]["url"] == puzzle.url


def test_a_file_opens_with_its_position():
    text = omino.write(omino.parse(LINK), "pzprv3", position=[[3, 2, 0, 1]])
    assert Player(started=call("open", text=text)).grid == "3 2 empty 1"


def test_a_position_that_does_not_fit_is_left_out_with_a_note():
    player = Player(LINK, [[3, 3]])
    assert player.grid == "3 empty empty 1"
    assert "without its position" in player.last["note"]


def test_a_file_of_many_opens_its_first_good_puzzle_or_the_one_asked_for():
    text = f'{{"url": "x"}}\n{{"url": "{LINK}", "id": "<i>"}}\nevolmino/3/2/i97005\n'
    opened = call("open", text=text)
    assert (opened["index"], opened["count"]) == (1, 3)
    assert opened["titles"] == ["Line 1 (unreadable)", "Fillomino 4×1, <i>", "Evolomino 3×2"]
    assert call("open", text=text, index=2)["view"]["genre"] == "evolomino"
    assert reply("open", text=text, index=0)["error"].startswith("Line 1: ")
    assert "no puzzle 4" in reply("open", text=text, index=3)["error"]


@pytest.mark.parametrize(
    "link", [LINK, "evolmino/3/2/i97005", "fillomino/t/3/1/1g.", "fillomino/2/1/%25ag"]
)
def test_a_share_link_holds_the_puzzle(link):
    view = call("open", text=link)["view"]
    assert call("open", share=view["share"])["view"] == view


def test_share_links_keep_their_form_and_others_are_reported():
    assert call("open", text=LINK)["view"]["share"] == "1/fillomino/4/1/3h1"
    assert reply("open", share="2/anything")["kind"] == "newer"
    for share in ("", "fillomino/4/1/3h1", "1/fillomino/4", "1/"):
        assert reply("open", share=share)["kind"] == "damaged"


@pytest.mark.parametrize(
    ("name", "text"),
    [("nothing", "{}"), ("about", "[]"), ("about", "{"), ("open", '{"base64": "é"}')],
)
def test_a_request_that_makes_no_sense_gets_a_sentence(name, text):
    assert json.loads(port.call(name, text))["error"].endswith(".")


WORDS = ["stroke", "key", "enter", "rewind", "undo", "erase", "border", "2", "0", "²", "o", ""]
FIELDS = ["kind", "tool", "cells", "edges", "key", "cell", "entries", "to", "pencil", "again"]
values = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 4) | st.sampled_from(WORDS),
    lambda inner: st.lists(inner, max_size=3),
)


@settings(deadline=None, max_examples=200)
@given(
    st.sampled_from([LINK, "evolmino/3/2/i97005"]),
    st.sampled_from(WORDS[:5]),
    st.dictionaries(st.sampled_from(FIELDS), values),
    st.dictionaries(st.sampled_from(["selected", "check", "marks"]), values, max_size=1),
)
def test_any_move_is_refused_or_gives_a_game_that_loads(link, kind, fields, show):
    moved = reply("move", game=Player(link).game, move={"kind": kind, **fields}, show=show)
    assert moved.get("kind") == "input" or call("load", game=moved["game"])
