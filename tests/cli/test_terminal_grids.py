import re
import textwrap

import pytest

import omino
from omino.cli.terminal.grids import paint
from omino.cli.terminal.style import Style
from omino.core.grid import Cell
from omino.genres import genre_of

ARROWS = "evolmino/5/5/001o00009f4476000d0m"
ARROWS_ANSWER = [".o.oo", ".o..o", "o.oo.", "....o", "o.oo."]


def painted(link, rows=None, marked=(), **style):
    puzzle = omino.parse(link)
    genre = genre_of(puzzle)
    position = None if rows is None else genre.formats.read_rows(puzzle, rows)
    return "\n".join(paint(genre.drawing.terminal_grid(puzzle, position), Style(**style), marked))


def same(painting, expected):
    return textwrap.dedent(painting) == textwrap.dedent(expected).strip("\n")


def test_a_terminal_with_colour_shows_the_square_that_a_block_adds():
    puzzle = omino.parse("evolmino/3/2/i97005")
    genre = genre_of(puzzle)
    picture = genre.drawing.terminal_grid(puzzle, genre.formats.read_rows(puzzle, ["o.o", "..o"]))
    green = [line for line in paint(picture, Style(colour=True)) if "\x1b[1;32m□" in line]
    assert green == [paint(picture, Style(colour=True))[4]]


def test_arrows_bend_and_pass_through_squares():
    assert same(
        painted(ARROWS, ARROWS_ANSWER),
        """
            1   2   3   4   5
          ┏━━━┯━━━┯━━━┯━━━┯━━━┓
        1 ┃ ┏━┿━□━┿━━━┿▶□ │ □ ┃
          ┠─╂─┼───┼───┼───┼───┨
        2 ┃ ┃ │ □ │   │▓▓▓│ ■ ┃
          ┠─╂─┼───┼───┼───┼───┨
        3 ┃ ■ │   │ □ │ □ │   ┃
          ┠───┼───┼───┼─▲─┼───┨
        4 ┃   │   │   │ ┗━┿━□ ┃
          ┠───┼───┼───┼───┼───┨
        5 ┃ □━┿━━━┿▶□ │ □ │▓▓▓┃
          ┗━━━┷━━━┷━━━┷━━━┷━━━┛
        """,
    )


def test_regions_have_thick_borders_and_clues_have_brackets():
    assert same(
        painted("fillomino/3/2/12i.g0", [[1, 2, 2], [3, 3, 3]]),
        """
            1   2   3
          ┏━━━┳━━━━━━━┓
        1 ┃[1]║[2]  2 ┃
          ┣━━━┻━━━━━━━┫
        2 ┃ 3   3   3 ┃
          ┗━━━━━━━━━━━┛
        """,
    )


def test_ascii_shows_the_same_things():
    assert same(
        painted("evolmino/3/2/i97005", ["o.o", "??o"], [Cell(1, 2)], unicode=False),
        """
            1   2   3
          +-----------+
        1 | @---x-->O |
          |   .   .   |
        2 |###     *O*|
          +-----------+
        """,
    )


def test_cells_widen_for_long_numbers_and_marked_clues():
    assert "┃ 12  │  ?  │ 256 ┃" in painted("fillomino/3/1/c.+100")
    assert "┃*[2]* * 2 *┃" in painted("fillomino/2/1/2g", [[2, 2]], [Cell(0, 0), Cell(0, 1)])


@pytest.mark.parametrize("marked", [(), (Cell(0, 1),)])
def test_colour_changes_no_shape(marked):
    coloured = painted(ARROWS, ARROWS_ANSWER, marked, colour=True)
    assert ("\x1b[30;43m" in coloured) == bool(marked)
    assert re.sub(r"\x1b\[[\d;]+m", "", coloured) == painted(ARROWS, ARROWS_ANSWER)


def test_a_narrow_terminal_gets_the_grid_in_slices():
    lines = painted("fillomino/30/1/", columns=60).splitlines()
    assert max(map(len, lines)) <= 60
    assert " ".join(lines[::5]).split() == [str(col) for col in range(1, 31)]


@pytest.mark.parametrize(
    ("link", "rows", "summary"),
    [
        (
            ARROWS,
            ARROWS_ANSWER,
            "3 arrows of 3, 3 and 6 cells; 2 black cells, 2 printed squares;"
            " 12 squares in 7 blocks",
        ),
        ("evolmino/1/1/", ["."], "no arrows; no black cells, no printed squares"),
        (
            "fillomino/3/2/12i.g0",
            [[1, 2, 2], [3, 3, 3]],
            "2 clues from 1 to 2, 1 question mark, 1 given border;"
            " 3 regions of 1 to 3 cells, 1 with no clue",
        ),
    ],
)
def test_the_summary_counts_what_is_there(link, rows, summary):
    puzzle = omino.parse(link)
    genre = genre_of(puzzle)
    assert genre.drawing.summary(puzzle, genre.formats.read_rows(puzzle, rows)) == summary
