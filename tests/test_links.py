import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import omino
from omino.evolomino.puzzle import Evolomino
from omino.fillomino.link import LARGEST_CLUE
from omino.fillomino.puzzle import Fillomino
from omino.grid import Cell, Grid
from tests import corpus

PAGE = "https://puzz.link/p?"
STRIP = "fillomino/4/1/3h1"
ARROWS = "evolmino/5/5/001o00009f4476000d0m"


def test_fillomino_link_gives_its_clues_and_borders():
    puzzle = omino.parse("fillomino/3/2/1ki4")
    assert (puzzle.width, puzzle.height, puzzle.clues()) == (3, 2, {(0, 0): 1})
    assert puzzle.borders == {((0, 0), (0, 1)), ((1, 1), (1, 2)), ((0, 2), (1, 2))}
    assert omino.parse("fillomino/4/1/.g2g").hidden == {(0, 0)}
    assert omino.parse("fillomino/t/4/1/3h1").at_most_three


def test_evolomino_link_gives_its_clues_and_arrows():
    puzzle = omino.parse(ARROWS)
    assert puzzle.black == {(1, 3), (4, 4)}
    assert puzzle.printed == {(1, 4), (2, 0)}
    assert puzzle.arrows == (
        ((2, 0), (1, 0), (0, 0), (0, 1), (0, 2), (0, 3)),
        ((3, 4), (3, 3), (2, 3)),
        ((4, 0), (4, 1), (4, 2)),
    )
    assert puzzle.url == PAGE + ARROWS


@pytest.mark.parametrize(
    ("number", "body"),
    [(10, "a"), (16, "-10"), (256, "+100"), (4096, "=000"), (8192, "@000"), (12240, "*0000")],
)
def test_large_clues_survive(number, body):
    puzzle = Fillomino(Grid(1, 1), ((Cell(0, 0), number),))
    assert puzzle.url == f"{PAGE}fillomino/1/1/{body}"
    assert omino.parse(puzzle.url) == puzzle


@pytest.mark.parametrize(
    "text",
    [
        f"{PAGE}{STRIP}",
        f"{PAGE}{STRIP}/",
        f"http://pzv.jp/p.html?{STRIP}",
        f"https://pzprxs.vercel.app/p?type=editor&{STRIP}",
        f"puzz.link/p?{STRIP}",
        f"?{STRIP}",
        f"{PAGE}fillomino_edit/4/1/3h1",
        "fillomino_play/4/1/3h1",
        "fillomino01/4/1/3h1",
        "FILLOMINO/4/1/3h1",
        f"{PAGE}{STRIP}&utm_source=letter",
        f"\ufeff  {STRIP} \r\n\r\n",
        f"Try {PAGE}{STRIP}.",
        f"Have you seen {PAGE}{STRIP}?",
        f"This one ({PAGE}{STRIP}) is short.",
        f"<{PAGE}{STRIP}>",
        f"[today's puzzle]({PAGE}{STRIP})",
        f"[{PAGE}{STRIP}]({PAGE}{STRIP})",
        f'<a href="{PAGE}{STRIP}">open</a>',
        f"7,{PAGE}{STRIP},easy",
        f"```text\n# {ARROWS}\n{STRIP}\n```",
        f"Monday's puzzle\n# a comment\n{STRIP}",
    ],
)
def test_every_way_to_write_a_link_gives_the_same_puzzle(text):
    assert omino.parse(text).url == PAGE + STRIP


def test_a_last_dot_is_a_clue_where_the_grid_has_a_cell_for_it():
    puzzle = omino.parse("see fillomino/2/1/2. for one")
    assert puzzle.hidden == {(0, 1)}
    assert puzzle.url.endswith("/2./")


@pytest.mark.parametrize("link", ["fillomino/2/2", "fillomino/2/2/", "evolmino/2/2/"])
def test_an_empty_body_is_a_blank_grid(link):
    assert omino.parse(link).clues() == {}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("fillomino/2/2/1!!2", "'!', character 2"),
        ("fillomino/4/1/3h", "probably cut"),
        ("fillomino/4/1/3h100", "too long"),
        ("fillomino/4/1/ 3h1", "gap"),
        ("fillomino/4/1/3h1/more", "garbled at '/'"),
        ("fillomino/4", "probably cut"),
        ("fillomino/0/3/", "at least 1"),
        ("fillomino/-1/3/", "not a whole number"),
        ("fillomino/201/3/", "limit of 200x200"),
        ("evolmino/999999/999999/0", "limit of 200x200"),
        ("fillomino/" + "9" * 5000 + "/1/", "limit of 200"),
        ("fillomino/1/1/0", "no region is that small"),
        ("fillomino/q/1/1/1", "flag 'q'"),
        (f"{PAGE}fillomino/v:/4/1/3h1", "extra rules"),
        ("fillomino/v:odd/4/1/3h1", "extra rules"),
        (f"{PAGE}nurikabe/2/2/j", "'nurikabe'"),
        ("https://puzz.link/p", "not a link to a puzzle"),
        ("evolmino/3/1/9200", "black cell at row 1, column 1"),
        ("evolmino/3/1/0011", "branches at row 1, column 2"),
        ("evolmino/3/1/0101", "merge at row 1, column 2"),
        ("evolmino/2/2/0010102", "loops"),
        ("evolmino/2/1/000", "both ways"),
        (ARROWS[:-2], "probably cut"),
        ("pzprv3\nfillomino\n1\n1\n1\n.", "pzprv3"),
        (f"{PAGE}pzprv3/fillomino/1/1/1", "pzprv3"),
        ("5x3:52d5b1a5b3", "Tatham"),
        ("2 3\n1 - 2\n3 - -", "typed grids"),
        ("", "no puzzle"),
        ("hello", "'hello' is not"),
        (f"{STRIP}\n{ARROWS}", "more than one puzzle"),
        ("fillomino/1/1/" + "1" * 2**20, "1 MB"),
    ],
    ids=lambda text: text[:30],
)
def test_bad_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(omino.OminoError) as raised:
        omino.parse(text)
    assert cause in str(raised.value)
    assert len(str(raised.value)) < 200


grids = st.builds(Grid, st.integers(1, 12), st.integers(1, 12))


@st.composite
def fillominos(draw):
    grid = draw(grids)
    cells = st.sampled_from(grid.cells())
    numbers = draw(st.dictionaries(cells, st.integers(1, 20) | st.integers(1, LARGEST_CLUE)))
    hidden = draw(st.frozensets(cells, max_size=3)).difference(numbers)
    borders = draw(st.frozensets(st.sampled_from(grid.edges()))) if grid.area > 1 else frozenset()
    return Fillomino(grid, tuple(numbers.items()), hidden, borders, draw(st.booleans()))


@st.composite
def evolominos(draw):
    grid = draw(grids)
    cells = st.sampled_from(grid.cells())
    taken = set()
    arrows = []
    for tail in draw(st.lists(cells, max_size=5)):
        arrow = [tail]
        for _ in range(draw(st.integers(1, 9))):
            if free := [c for c in grid.neighbours(arrow[-1]) if c not in taken and c not in arrow]:
                arrow.append(draw(st.sampled_from(free)))
        if len(arrow) > 1 and tail not in taken:
            arrows.append(tuple(arrow))
            taken.update(arrow)
    black = draw(st.frozensets(cells)) - taken
    return Evolomino(grid, black, draw(st.frozensets(cells)) - black, tuple(arrows))


@settings(max_examples=150, deadline=None, derandomize=True)
@given(fillominos() | evolominos())
def test_any_puzzle_survives_its_link(puzzle):
    assert omino.parse(puzzle.url) == puzzle


@pytest.mark.parametrize("genre", ["evolomino", "fillomino"])
def test_corpus_links_come_back_byte_for_byte(genre):
    for record in corpus.records(genre):
        assert omino.parse(record["url"]).url == record["url"]


def test_damaged_text_raises_only_our_errors():
    rng = random.Random(1)
    sound = [PAGE + ARROWS, "fillomino/t/3/2/12i.g0", f'{{"id":[1],"url":"{STRIP}"}}', "2x1:11"]
    read = 0
    for _ in range(5000):
        text = list(rng.choice(sound))
        for _ in range(rng.randint(1, 3)):
            place = rng.randrange(len(text))
            text[place : place + rng.randint(0, 2)] = rng.choice('019gz/?&.-+:{}[]", \n\0²٣İ\udc80')
        with suppress(omino.OminoError):
            puzzle = omino.parse("".join(text))
            assert omino.parse(puzzle.url) == puzzle
            read += 1
    assert 100 < read < 4000
