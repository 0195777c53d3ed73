"""Typed grids and CSV."""

import io

import pytest

import omino
from omino.formats.lines import Lines
from omino.formats.readers import entries
from tests.support.command import run

WIDE = omino.parse("fillomino/3/2/1g23h")
SQUARE = omino.parse("fillomino/3/3/1g2i3h")
ARROWS = omino.parse("evolmino/5/5/001o00009f4476000d0m")
TYPED_ARROWS = """\
Evolomino 5x5
>  >  >  .  .
^  .  .  #  o
o^ .  .  .  .
.  .  .  ^  <
>  >  .  .  #"""


def links(text):
    return run("convert", "-", "--format", "url", stdin=text)


@pytest.mark.parametrize(
    "text",
    [
        "2 3\n1 - 2\n3 - -",
        "1 . 2\n3 . .",
        "1 _ 2\n3 0 -",
        "1.2\n3..",
        "102\n300",
        "2 3\n1.2\n3..",
        "1,,2\n3,,",
        "1;;2\n3;;",
        "1, ., 2\n3, ., .",
        "1\t\t2\n3\t\t",
        "1\t\t2\n3",
        "2\t3\n1\t\t2\n3",
        "2,3\n1,,2\n3,,",
        "2,3,\n1,-,2\n3,-,-",
        '"1","","2"\n"3","",""',
        '"1,,2"\n"3,,"',
        "1.0,,2E+00\n3.0,,",
        "sep=;\n1;;2\n3;;",
        ",,,,\n,1,.,2,\n,3,.,.,\n,,,,",
        "| 1 | | 2 |\n|---|---|---|\n| 3 | | |",
        "\ufeff 1 . 2 \t\r\n\r\n 3 . . \r\n",
        "１　．　２\n３\u00a0–\u00a0—",
        "FILLOMINO\n1 . 2\n3 . .",
        "Fillomino 3x2\n-------------\n2 3\n1 - 2\n3 - -",
        "3x2\n1 . 2\n\n3 . .",
        "2×3\n1 . 2\n3 . .",
        "Puzzle 12\n=========\n2024-05-01\n1 . 2\n3 . .",
        "No. 7\n\n2 3\n1 - 2\n3 - -",
        "2024\n\n1 . 2\n3 . .",
        "Day 3 - 5\n1.2\n3..",
        "Monday,,\nA,B,C\n1,,2\n3,,",
        "Monday,,\n,,\n2,3,\n1,.,2\n3,.,.",
        "1 . 2\n3\t. .\n-----",
        "# 1\n1 . 2\n# the last row\n3 . .",
        "```\n1 . 2\n3 . .\n```",
    ],
)
def test_every_way_to_type_a_fillomino_gives_the_same_puzzle(text):
    assert omino.parse(text) == WIDE


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("3..1", "4/1/3h1"),
        ("3,,,1", "4/1/3h1"),
        ("1\n.\n2", "1/3/1g2"),
        ("2 1\n12\n-", "1/2/cg"),
        ("2 2\n. 3", "2/2/22g3"),
        ("2x2\n2 2\n. .", "2/2/22h"),
        ("12 . ?\n. 256 .", "3/2/cg.g+100g"),
        (",,\n,1,\n,,", "3/3/j1j"),
        ("\t\t\n\t1\t\n\t\t", "3/3/j1j"),
        (",,\n,,", "3/2/l"),
        ("---\n-1-\n---", "3/3/j1j"),
    ],
)
def test_narrow_and_sparse_grids(text, link):
    assert omino.parse(text) == omino.parse(f"fillomino/{link}")


def test_grids_are_written_as_they_are_documented():
    assert omino.write(WIDE, "grid") == "2 3\n1 - 2\n3 - -"
    assert omino.write(ARROWS, "grid") == TYPED_ARROWS


@pytest.mark.parametrize(
    "text",
    [
        TYPED_ARROWS.upper(),
        TYPED_ARROWS.partition("\n")[2],
        TYPED_ARROWS.replace("\n", "\n\n"),
        "→ → → . .\n↑ . . ■ □\n↑□ . . . .\n. . . ↑ ←\n→ → . . ■",
        ">,>,>,,\n^,,,#,o\no^,,,,\n,,,^,<\n>,>,,,#",
    ],
)
def test_every_way_to_type_an_evolomino_gives_the_same_puzzle(text):
    assert omino.parse(text) == ARROWS


def test_a_row_that_starts_with_a_black_cell_is_no_comment():
    assert omino.parse("# . .\n> > o").black == omino.parse("#..\n>>o").black == {(0, 0)}


@pytest.mark.parametrize(
    ("text", "one", "other"),
    [
        ("2 2\n1 -\n- 3", "2x2", "2x3"),
        ("2,3,\n1,,2\n3,,", "3x2", "3x3"),
        ("5 5", "one row", "5x5"),
        ("1 . 2\n3 . .\n\n. . 1\n2 . .", "3x4", "2 grids"),
        ("1,,2,\n,,,\n3,,1,", "4x3", "3x3"),
        ("1,,2\n,,\n3,,\n,,\n1,,2\n,,\n3,,", "3x7", "2 grids"),
        (",1,2,3\n1,1,,2\n2,,,\n3,3,,", "4x4", "3x3"),
        ("11\n" * 11, "2x11", "one column"),
    ],
)
def test_both_readings_of_an_ambiguous_grid_are_named(text, one, other):
    with pytest.raises(omino.FormatError, match=f"two ways: as .*{one}.*, or as .*{other}"):
        omino.parse(text)


@pytest.mark.parametrize(
    ("text", "puzzle", "other"),
    [
        ("Monday,,\n,,\n1,,2\n,,\n3,,", SQUARE, "not as 3x4"),
        ("3,,,", omino.parse("fillomino/4/1/3i"), "not as 1x1"),
        ("1,0,\n0,3,\n0,0,", omino.parse("fillomino/2/3/1h3h"), "not as 3x3"),
    ],
)
def test_an_unlikely_second_reading_is_named_in_a_warning(text, puzzle, other):
    done = links(text)
    assert (done.code, done.out) == (0, f"{puzzle.url}\n")
    assert other in done.err


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 . 2\n3 .\n. . .", "row 2 of the grid has 2 cells, not 3"),
        ("1,,2\n3,\n,,1", "row 2 of the grid has 2 cells, not 3"),
        ("1.2\n3.\n..1", "row 2 of the grid has 2 cells, not 3"),
        (". x 2\n3 . .", "row 1, column 2 of the grid holds 'x'"),
        ("1 n/a 2\n3 . .", "row 1, column 2"),
        ("about 3,,2\n3,,", "row 1, column 1"),
        ("#DIV/0!,,\n3,,", "row 1, column 1"),
        ("1 foo 2\n3 . .", "row 1, column 2"),
        ("1x2\n3..\n..1", "row"),
        ("1 . 2\n3 -1 .", "row 2, column 2"),
        ("3 3\n1 - 2\n3 - -", "2 rows, not 3"),
        ("1 3\n1 - 2\n3 - -", "2 rows, not 1"),
        ("3 2\n1 - 2\n3 - -", "height, then the width"),
        ("Evolomino\n1 . 2", "o (printed square)"),
        ("> > >", "points out of the grid: if that cell is its head, leave the sign out"),
        ("> # .", "black cell"),
        ("> < .", "loops"),
        ("999999 999999\n1 - 2", "limit of 200x200"),
        ("1 . 2\n" * 201, "limit of 200x200"),
        ("1 . 2\n" * 6000, "limit of 200"),
        ("1 " * 201, "limit of 200x200"),
    ],
    ids=lambda text: text[:20],
)
def test_a_slip_is_refused_with_its_place(text, cause):
    done = links(text)
    assert (done.code, done.out) == (2, "")
    assert cause in done.err


@pytest.mark.parametrize(
    "one",
    [
        "3 3\n1 - 2\n- - -\n3 - -\n",
        "1 . 2\n. . .\n3 . .\n\n",
        "Puzzle 1\n1.2\n...\n3..\n",
        "1,.,2\n.,.,.\n3,.,.\n,,\n",
        "3,3\n1,,2\n,,\n3,,\n",
        "1 . 2\n\n. . .\n\n3 . .\n\n\n",
    ],
)
@pytest.mark.parametrize("count", [2, 70])
def test_a_file_may_hold_many_grids(one, count):
    done = links(one * count)
    assert (done.code, done.out) == (0, f"{SQUARE.url}\n" * count)


def test_a_bad_grid_is_reported_by_line_and_the_rest_go_on():
    done = links("2 3\n1 - 2\n3 - -\n2 3\n1 - 2\n2 3\n1 - 2\n3 - -\n42\n\n" + ARROWS.url)
    assert done.out.split() == [WIDE.url, ARROWS.url]
    assert [line.split(": ")[1] for line in done.err.splitlines()] == [
        "standard input, line 4",
        "standard input, line 6",
    ]


def test_rulers_and_numbers_between_links_are_not_taken_for_grids():
    done = links(f"1.\n{WIDE.url}\n-----\n,,,\n{SQUARE.url}\n42")
    assert done.out.split() == [WIDE.url, SQUARE.url]
    assert "line 6: '42' is not" in done.err


@pytest.mark.parametrize("name", ["grid", "pzprv3", "tatham"])
def test_every_format_is_read_as_it_is_needed(name):
    text = omino.write(SQUARE, name) + "\n"
    stream = io.StringIO(text * 1000)
    assert next(entries(Lines(stream))).puzzle == SQUARE
    assert stream.tell() <= 3 * len(text)
