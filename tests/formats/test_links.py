from urllib.parse import quote

import pytest

import omino
from omino.core.grid import Cell, Grid
from omino.genres.fillomino.puzzle import Fillomino

PAGE = "https://puzz.link/p?"
STRIP = "fillomino/4/1/3h1"
ARROWS = "evolmino/5/5/001o00009f4476000d0m"


def test_fillomino_link_gives_its_clues_and_borders():
    puzzle = omino.parse("fillomino/3/2/1ki4")
    assert (puzzle.width, puzzle.height, puzzle.clues()) == (3, 2, {(0, 0): 1})
    assert puzzle.borders == {((0, 0), (0, 1)), ((1, 1), (1, 2)), ((0, 2), (1, 2))}
    assert omino.parse("fillomino/4/1/.g2g").hidden == {(0, 0)}
    assert omino.parse("fillomino/t/4/1/3h1").variants == ("trinudo",)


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
        f"{PAGE}{STRIP}.",
        f"See {PAGE}{STRIP}/.",
        f"Is it {PAGE}{STRIP}...",
        f"Try **{PAGE}{STRIP}**!",
        f"_{STRIP}_",
        f"今日の問題：{PAGE}{STRIP}。どうぞ",
        "fillomino/４/１/３h１",
        f"[puzz.link/p?fillomino/4/1/3…]({PAGE}{STRIP})",
        rf"{PAGE}fillomino\_edit/4/1/3h1",
        f"&lt;{PAGE}type=editor&amp;{STRIP}&gt;",
        f"{PAGE}fillomino&#x2F;4&#x2F;1&#x2F;3h1",
        f"{PAGE}fillomino%2F4%2F1%2F3h1=&fbclid=abc",
        f"https://example.org/out?url={quote(PAGE + STRIP, safe='')}&from=mail",
        f"https://example.org/out?q={PAGE}{STRIP}&from=mail",
        f"{PAGE}{STRIP}#top",
        f"{PAGE}pzprv3/fillomino/1/4/3%20.%20.%201%20/",
        f"Open {PAGE}type=player&pzprv3.1/fillomino/1/4/3%20.%20.%201%20/.",
        f"<{PAGE}pzprv3/fillomino/1/4/3 . . 1 />",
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


@pytest.mark.parametrize(
    "text", ["{}.", "{}./", "Try {}./.", "Try {}..", "Try <{}.>.", "[it]({}.)", "Try {}., please"]
)
def test_a_last_hidden_clue_survives_the_punctuation_around_it(text):
    assert omino.parse(text.format(f"{PAGE}fillomino/2/1/2")).hidden == {(0, 1)}


@pytest.mark.parametrize(("body", "number"), [("%2B100", 256), ("%3D000", 4096), ("%2b1", 8881)])
def test_a_body_is_percent_decoded_only_if_it_cannot_be_read_as_it_is(body, number):
    assert omino.parse(f"{PAGE}fillomino/1/1/{body}").clues() == {(0, 0): number}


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
        ("fillomino/2/2/!!", "garbled"),
        ("see fillomino/5/5/... for more", "probably cut"),
        ("fillomino/4/1/3h…", "garbled"),
        (f"Try {PAGE}fillomino/4/1/3h.", "two ways"),
        (f"Try {PAGE}fillomino/1/1/. It is small", "two ways"),
        (f"{PAGE}v:odd/pzprv3/fillomino/1/1/1", "extra rules"),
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


def test_a_hidden_clue_does_not_excuse_equal_regions_side_by_side():
    puzzle = omino.parse("fillomino/4/1/.g2g")
    assert omino.solve(puzzle) == omino.Proof("unique", ((1, 2, 2, 1),))
    assert not omino.check(puzzle, [[2, 2, 2, 2]]).solved


def test_a_body_of_just_p_is_not_taken_for_the_name_of_a_page():
    assert omino.parse('{"url": "fillomino/5/2/p"}').url == "https://puzz.link/p?fillomino/5/2/p"
