"""Any share link is playable before Python runs, and the page paints what Python would."""

import json
import random
from collections import Counter
from itertools import pairwise

import pytest
from playwright.sync_api import expect

import omino
from omino.genres import GENRES
from tests.browser.axe import FIND_PROBLEMS
from tests.browser.player import EVOLOMINO, FILLOMINO, STRIP, Player
from tests.browser.site.visiting import expect_ready, status_bar
from tests.support import port
from tests.support.corpus import records

RARE_MARKS = "fillomino/5/4/-12g.h+1f4i=001h%000g*0000$00000i1g0g0a10"
LINKS = [
    *(FILLOMINO, EVOLOMINO, STRIP, RARE_MARKS),
    *("fillomino/t/2/2/1h./", "fillomino/9/9", "evolomino/9/9/", "fillomino/3/1/gg1"),
    *("evolmino/1/3/0200", "fillomino/1/1/g", "fillomino/2/2/j00"),
]
SMALL_PHONE = {"phone": True, "viewport": {"width": 390, "height": 720}}

# What takes a rule to know.
_JUDGED_ROLES = ("done-shade", "done-flag")
_JUDGED_WORDS = (", complete", ", finished chain")
_JUDGED_FIELDS = ("scene", "slides", "labels", "summary", "solved", "setback", "progress")

_EARLY = """async (calls) => {
    const entry = document.querySelector("script[type=module]").src;
    const { earlyReply } = await import(new URL("early/replies.js", entry));
    let last;
    const reply = ([name, request]) => (last = earlyReply(name, { game: last?.game, ...request }));
    return JSON.stringify(JSON.parse(calls).map(reply));
}"""


@pytest.fixture
def early(host, page):
    """Makes calls in turn, each on the game that the one before gave."""
    host.gate.clear()
    page.goto(f"#/p/1/{STRIP}")
    return lambda calls: json.loads(page.evaluate(_EARLY, json.dumps(calls)))


def rounded(value):
    if isinstance(value, list):
        return tuple(map(rounded, value))
    return value if isinstance(value, str) else round(value * 1e6)


def ink(view):
    """Borders are cut into single edges. Those round a complete region are Python's to add."""
    shapes, borders = [], set()
    for shape in view["scene"]["shapes"]:
        if shape["role"].endswith("border"):
            (x, y), (far_x, far_y) = shape["points"]
            points = [(a, b) for a in range(x, far_x + 1) for b in range(y, far_y + 1)]
            borders |= {(shape["role"], shape["weight"], *ends) for ends in pairwise(points)}
        elif shape["role"] not in _JUDGED_ROLES:
            shapes.append(tuple((name, rounded(shape[name])) for name in sorted(shape)))
    return Counter(shapes), borders


def assert_alike(early, real):
    early, real = early["view"], real["view"]
    for name in real.keys() - _JUDGED_FIELDS:
        assert early[name] == real[name], name
    assert not early["solved"]
    for side in ("left", "top", "width", "height"):
        assert early["scene"][side] == pytest.approx(real["scene"][side])
    labels = json.dumps(real["labels"])
    for words in _JUDGED_WORDS:
        labels = labels.replace(words, "")
    assert early["labels"] == json.loads(labels)
    (shapes, borders), (real_shapes, real_borders) = ink(early), ink(real)
    assert shapes == real_shapes
    assert borders <= real_borders
    assert {role for role, *_ in real_borders - borders} <= {"border"}


def assert_read_alike(early, links):
    shares = [f"1/{link}" for link in links]
    replies = early([("open", {"share": share}) for share in shares])
    for share, reply in zip(shares, replies, strict=True):
        real = port.reply("open", share=share)
        assert ("error" in real) == (reply is None), share
        if reply:
            assert_alike(reply, real)
            about = real["game"]["about"] | {"summary": None}
            assert reply["game"] == real["game"] | {"about": about}


def test_the_page_reads_a_link_as_python_does_and_refuses_what_python_refuses(early):
    assert not [link for link in LINKS if "error" in port.reply("open", share=f"1/{link}")]
    chance, garbled = random.Random(0), []
    for link in (FILLOMINO, EVOLOMINO, RARE_MARKS):
        for _ in range(60):
            at = chance.randrange(link.rindex("/") + 1, len(link))
            sign = chance.choice(["", *"0123456789abcdefghquz.-"])
            garbled.append(link[:at] + sign + link[at + 1 :])
    in_sentences = [link + stop for link in LINKS[:5] for stop in (".", ")", ").", "!")]
    assert_read_alike(early, [*LINKS, *garbled, *in_sentences, "fillomino/4/1/.", "fillomino/0/1"])


def test_the_page_reads_the_corpus_as_python_does(early):
    urls = [record["url"] for genre in GENRES for record in records(genre.name)]
    assert_read_alike(early, [omino.parse(url).url.partition("?")[2] for url in urls])


def random_move(chance, view):
    row, col = chance.randrange(2), chance.randrange(2)
    tool = chance.choice([view["tool"], *(tool["id"] for tool in view["tools"])])
    cells = [[row, col + step] for step in range(chance.choice([1, 1, 2, 3]))]
    edges = [[[row, col], [row + down, col + 1 - down]] for down in range(chance.randint(1, 2))]
    flags = {"pencil": chance.random() < 0.3, "again": chance.random() < 0.6}
    moves = [
        {"kind": "stroke", "tool": tool, "cells": cells, **flags},
        {"kind": "key", "key": chance.choice([*view["keys"], *"11"]), "cell": [row, col], **flags},
        {"kind": "stroke", "tool": "border", "edges": edges},
        {"kind": "stroke", "tool": "erase", "cells": cells, "edges": edges},
        *({"kind": kind} for kind in ("undo", "redo", "restart")),
    ]
    return chance.choices(moves, [16, 16, 5 * view["pencil"], 2, 6, 3, 1])[0]


def test_a_move_painted_early_is_what_python_makes_of_it(early):
    chance = random.Random(0)
    for link in (FILLOMINO, EVOLOMINO, RARE_MARKS, "fillomino/4/4"):
        real = port.reply("open", share=f"1/{link}")
        # The second and third rounds go on from a game that Python has saved.
        for _ in range(3):
            moves = [random_move(chance, real["view"]) for _ in range(60)]
            calls = [("load", {"game": real["game"]}), *(("move", {"move": m}) for m in moves)]
            for move, reply in zip(moves, early(calls)[1:], strict=True):
                real = port.reply("move", game=real["game"], move=move)
                assert reply["changed"] == real["changed"], move
                if not real["view"]["solved"]:
                    assert_alike(reply, real)
            assert port.reply("load", game=reply["game"])["game"] == real["game"]
    game = port.reply("open", share=f"1/{STRIP}")["game"]
    damage = [{"entries": "v0=3"}, {"entries": "v9=3"}, {"history": ["v1=>3"], "at": 1}]
    damage += [{"at": 1}, {"version": 2}, {"seconds": "1"}, {"entries": "p1=3,2"}]
    damage += [{"about": {"tally": {"regions": "2"}}}]
    assert early([("load", {"game": game | {"about": {"tally": {"regions": 2}}}})]) != [None]
    assert early([("load", {"game": game | change}) for change in damage]) == [None] * len(damage)


def test_a_friends_link_is_played_and_finished_before_the_engine_comes(host, new_page, axe):
    host.gate.clear()
    page = new_page(**SMALL_PHONE)
    page.clock.install()
    page.goto(f"#/p/1/{STRIP}).")
    player = Player(page)
    expect(player.hint_panel.get_by_text("Write a number")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("link", name="Try Evolomino")).to_be_in_viewport(ratio=1)
    expect(status_bar(page)).to_contain_text("Loading the engine")
    page.evaluate(axe)
    assert page.evaluate(FIND_PROBLEMS, False) == []

    page.get_by_role("grid").focus()
    player.keys("ArrowRight", "3", "ArrowRight", "p", "1", "2", "3", "z", "z")
    assert player.labels() == [["3, clue", "3", "empty, pencilled 1", "1, clue"]]
    page.clock.fast_forward(3000)
    player.keys("p", "3")
    player.settle()
    (save,) = map(json.loads, player.saves().values())
    page.clock.fast_forward(50_000)
    place = player.cell(0, 0).bounding_box()
    host.gate.set()
    expect_ready(page)
    player.expect_solved()
    assert player.cell(0, 0).bounding_box() == place
    (solved,) = map(json.loads, player.saves().values())
    assert solved["seconds"] == save["seconds"]
    expect(player.hint_panel).to_contain_text(f"0:{save['seconds']:02}")

    player.open(FILLOMINO)
    expect(player.hint_panel).not_to_contain_text("Rules.")
    player.open(EVOLOMINO)
    expect(player.hint_panel).to_contain_text("Rules. Draw squares")
