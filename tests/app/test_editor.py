"""The editor's tools, and what it says of a draft."""

import pytest

import omino
from omino.app.calls import draft_review
from omino.core.grid import Cell
from omino.core.limit import Limit
from omino.diagnosis.spare_clues import spare_givens
from omino.diagnosis.typos import Typo
from omino.genres import genre_of
from tests.support.port import call, reply

BLANK = call("draft", genre="evolomino", size={"width": 4, "height": 3})["url"]
TOP_ROW = [(0, 0), (0, 1), (0, 2), (0, 3)]


def edited(url, *strokes, number=1):
    for tool, cells in strokes:
        url = call("edit", url=url, tool=tool, cells=cells, number=number)["url"]
    return omino.parse(url)


@pytest.mark.parametrize(
    ("strokes", "arrows"),
    [
        ([("arrow", [(0, 3), (1, 3)])], [[*TOP_ROW, (1, 3)]]),
        ([("arrow", [(0, 3), (0, 2)])], [TOP_ROW[:3]]),
        ([("arrow", TOP_ROW[::-1])], []),
        ([("arrow", [(0, 0), (1, 0), (2, 0), (1, 0)])], [[(1, 0), *TOP_ROW]]),
        ([("arrow", [(0, 0), (0, 1), (1, 1)])], [[(0, 0), (0, 1), (1, 1)]]),
        ([("arrow", [(0, 1), (1, 1)])], [[(0, 0), (0, 1), (1, 1)]]),
        ([("arrow", [(2, 0), (1, 0), (0, 0)])], [TOP_ROW, [(2, 0), (1, 0)]]),
        ([("black", [(2, 3)]), ("arrow", [(0, 3), (1, 3), (2, 3)])], [[*TOP_ROW, (1, 3)]]),
        ([("arrow", [(1, 0), (1, 1), (2, 1), (2, 0), (1, 0)])], [TOP_ROW]),
        ([("erase", [(0, 2)])], []),
        ([("square", [(0, 2)]), ("erase", [(0, 2)])], [TOP_ROW]),
    ],
)
def test_a_stroke_after_an_arrow_along_the_top(strokes, arrows):
    assert list(map(list, edited(BLANK, ("arrow", TOP_ROW), *strokes).arrows)) == arrows


def test_clues_toggle_and_black_cells_keep_off_arrows():
    column = [(0, 0), (1, 0), (2, 0)]
    puzzle = edited(BLANK, ("arrow", TOP_ROW), ("black", column), ("square", [(2, 0), (2, 1)]))
    assert (puzzle.black, puzzle.printed) == ({(1, 0)}, {(2, 0), (2, 1)})
    assert edited(puzzle.url, ("square", [(2, 0), (1, 0)])).clues() == {(1, 0): 0, (2, 1): 1}


def test_numbers_question_marks_and_borders():
    strokes = ("number", TOP_ROW[:3]), ("hidden", [(0, 1)]), ("erase", [(0, 2)])
    puzzle = edited("fillomino/4/1/j", *strokes, ("border", TOP_ROW[:3]), number=12)
    assert (puzzle.clues(), puzzle.hidden, len(puzzle.borders)) == ({(0, 0): 12}, {(0, 1)}, 2)
    assert edited(puzzle.url, ("border", TOP_ROW[:2])).borders == {((0, 1), (0, 2))}
    cropped = omino.parse(call("draft", text=puzzle.url, size={"width": 1, "height": 2})["url"])
    assert (cropped.clues(), cropped.hidden, cropped.borders) == ({(0, 0): 12}, set(), set())


@pytest.mark.parametrize(
    ("cells", "clues", "borders"),
    [([(0, 1)], [0], 3), ([(0, 2)], [0, 1], 1), ([(0, 0), (0, 1)], [], 2), (TOP_ROW, [], 0)],
)
def test_erasing_takes_clues_crossed_borders_and_those_of_blank_cells(cells, clues, borders):
    puzzle = edited("fillomino/4/1/11h", ("border", TOP_ROW), ("erase", cells))
    assert ([col for _, col in puzzle.clues()], len(puzzle.borders)) == (clues, borders)


def test_painting_a_pattern_leaves_the_borders():
    assert len(edited("fillomino/4/1/j", ("border", TOP_ROW), ("hidden", TOP_ROW)).borders) == 3


@pytest.mark.parametrize("screen", ["set", "embed/1", "learn/solution", "learn/solution/draft"])
def test_any_address_of_the_app_that_shows_a_puzzle_opens_it(screen):
    text = f"https://example.org/omino/?a=b#/{screen}/fillomino/t/4/1/3h1"
    assert call("draft", text=text)["url"] == "https://puzz.link/p?fillomino/t/4/1/3h1"


def test_only_other_cells_are_said_to_be_also_ringed():
    puzzle, here, there = omino.parse("fillomino/4/1/3h1"), Cell(0, 0), Cell(0, 3)
    slips = [(here, 2), (there, 2), (here, 8), (here, None), (there, 4), (here, 5)]
    typos = [Typo(cell, 3, now, None, f"slip {at}", puzzle) for at, (cell, now) in enumerate(slips)]
    first, others = draft_review._of_typos(puzzle, typos)
    assert first["text"].endswith(
        "An 8 or a 5 in that cell also leaves one answer. Or perhaps slip 3."
    )
    assert "1 other cell," in others["text"] and others["items"] == ["Slip 1", "Slip 4"]


def test_the_first_cell_decides_whether_a_stroke_paints_a_pattern_or_takes_it_away():
    painted = edited("fillomino/4/1/i3", ("hidden", TOP_ROW[1:2]), ("hidden", TOP_ROW[:3]))
    assert painted.hidden == set(TOP_ROW[:3])
    wiped = edited(painted.url, ("hidden", TOP_ROW[1:]))
    assert (wiped.hidden, wiped.clues()) == ({(0, 0)}, {(0, 3): 3})


def test_a_new_size_says_what_it_cut():
    def note(text, width, height):
        return call("draft", text=text, size={"width": width, "height": height})["note"]

    url = edited(BLANK, ("arrow", TOP_ROW), ("arrow", [(1, 3), (2, 3)]), ("black", [(2, 0)])).url
    assert "shortened 1 arrow, dropped 1 arrow and dropped 1 clue." in note(url, 3, 2)
    assert "dropped 1 ? clue and dropped 2 clues." in note("fillomino/4/1/1.22", 1, 1)
    assert note(url, 5, 5) is None


def test_cropping_keeps_the_parts_of_an_arrow_that_are_still_inside():
    bend = [(0, 1), (0, 2), (0, 3), (1, 3), (1, 2), (1, 1)]
    url = edited(BLANK, ("arrow", bend), ("square", [(2, 3)])).url
    cropped = omino.parse(call("draft", text=url, size={"width": 3, "height": 3})["url"])
    assert (cropped.arrows, cropped.clues()) == ((tuple(bend[:2]), tuple(bend[4:])), {})


@pytest.mark.parametrize(
    ("name", "asked", "words"),
    [
        ("edit", {"url": BLANK, "tool": "arrow", "cells": [[0, 0]]}, "three cells"),
        ("edit", {"url": BLANK, "tool": "erase", "cells": [[0, 0]], "near": [[0, 0]]}, "line"),
        ("edit", {"url": BLANK, "tool": "arrow", "cells": [[0, 0], [2, 2]]}, "beside"),
        ("edit", {"url": BLANK, "tool": "number", "cells": [[0, 0]]}, "no tool"),
        ("draft", {"size": {"width": 201, "height": 1}}, "limit"),
        ("review", {"url": BLANK, "seconds": 10**6}, "seconds"),
        ("spares", {"url": "fillomino/2/1/11", "seconds": 9}, "one answer"),
    ],
)
def test_refusals_say_why(name, asked, words):
    assert words in reply(name, **asked)["error"]


@pytest.mark.parametrize("link", ["fillomino/4/1/3h1", "evolmino/3/2/i97005"])
def test_every_export_reads_back_or_says_why_not(link):
    *texts, picture = call("exports", url=link)["formats"]
    assert "<svg" in picture["text"] and len(texts) == 5
    for export in texts:
        assert export.get("refusal") or omino.parse(export["text"]) == omino.parse(link)


def test_a_repair_is_unique_and_needs_no_guessing():
    draft = omino.parse("fillomino/4/4/j123j1j")
    reply = call("review", url=draft.url, seconds=60)
    assert (reply["status"], reply["grade"], len(reply["answers"])) == ("multiple", None, 2)
    repaired = omino.parse(call("finish", url=draft.url, code="repair", anywhere=True)["finished"])
    assert repaired.clues().items() > draft.clues().items()
    assert omino.solve(repaired).status == "unique"
    assert omino.explain(repaired).grade != "beyond"


@pytest.mark.parametrize("link", ["fillomino/4/4/j123j1j", "fillomino/4/4/11s3"])
def test_a_search_that_runs_out_of_steps_says_so_and_a_longer_one_gets_more(link, monkeypatch):
    monkeypatch.setattr(draft_review, "_STEPS_TO_A_SECOND", 1)
    short = call("review", url=link, seconds=5)
    assert short["timed_out"] and "gave up" in short["findings"][0]["text"]
    monkeypatch.setattr(draft_review, "_LONGEST_SECONDS", 10**5)
    longer = call("review", url=link, seconds=10**5)
    assert not longer["timed_out"] and "gave up" not in longer["findings"][0]["text"]


def test_a_limit_claims_nothing():
    url = omino.generate("fillomino", size=6, style="quick", code="limit").puzzle.url
    reply = call("review", url=url, seconds=0)
    assert (reply["status"], reply["grade"], reply["answers"]) == ("unknown", None, [])
    (finding,) = (spares := call("spares", url=url, seconds=0))["findings"]
    assert "unknown" in finding["text"] and reply["timed_out"] and spares["timed_out"]


@pytest.mark.parametrize("name", ["evolomino", "fillomino"])
def test_spare_clues_are_those_that_can_go(name):
    made = omino.generate(name, size=6, difficulty="easy", style="quick", code="spare")
    puzzle, genre = made.puzzle, genre_of(made.puzzle)
    givens = genre.givens.erasable(puzzle)
    can_go = [
        given
        for given in givens
        if omino.solve(genre.givens.keeping(puzzle, set(givens) - {given})).status == "unique"
    ]
    found = spare_givens(
        genre.prover(), genre.givens, puzzle, genre.formats.read_rows(puzzle, made.answer), Limit()
    )
    assert 0 < len(can_go) < len(givens)
    assert (list(found.givens), found.unknown) == (can_go, ())
