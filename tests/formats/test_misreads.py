"""Typed text that could pass for another puzzle, or be refused for the wrong reason."""

from pathlib import Path

import pytest

import omino
from tests.support.command import run

WIDE = "1 . 2\n3 . ."
STRIP = omino.parse("fillomino/4/1/3h1")


def links(text):
    return run("convert", "-", "--format", "url", stdin=text)


@pytest.mark.parametrize(
    ("text", "meant", "other"),
    [
        ("1,,2\n,,3\n\n3,,", "1.2\n..3\n3..", "not as 3x4"),
        ("4,1,,\n,4,,2\n,,,\n,,,", "41..\n.4.2\n....\n....", "not as 4x2"),
        ("5,2,,,\n,5,,,2\n,4,,,3\n,,,,\n,,,,", "52...\n.5..2\n.4..3\n.....\n.....", "not as 5x3"),
        ("0,1,2\n3,0,1\n0,0,0", ".12\n3.1\n...", "header"),
        ("1,2,3\n3,,1\n,,\n2,,3", "3x4\n123\n3.1\n...\n2.3", "header"),
    ],
)
def test_the_other_reading_is_named(text, meant, other):
    done = links(text)
    assert (done.code, done.out) == (0, f"{omino.parse(meant).url}\n")
    assert other in done.err


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("3x4\n1,,2\n\n3,,\n,,4", "1.2\n...\n3..\n..4"),
        ("1,,2,\r\r\n3,,,\r\r\n,,,4\r\r\n", "1.2.\n3...\n...4"),
        (f"2\n3\n{WIDE}", WIDE),
        (f"3\n2\n{WIDE}", WIDE),
        ("Monday\n2\n3\n1.2\n3..", WIDE),
        ("  3   3  12\n  3   1  12", "3 3 12\n3 1 12"),
        ("3 x 1\n1 . 2", "1 . 2"),
        ("3\n3\n3\n1", "1x4\n3\n3\n3\n1"),
        (f"Sudoku Weekly, page 3\n{WIDE}", WIDE),
        (f"Fillomino for Sudoku fans\n{WIDE}", WIDE),
        (f"Puzzle 12\nProblem\n{WIDE}", WIDE),
        (f"title: Monday\npuzzle:\n{WIDE}", WIDE),
        (f"[12]\n{WIDE}", WIDE),
        (f"Source: https://tinyurl.com/abc\n{WIDE}", WIDE),
    ],
)
def test_what_has_one_reading_gets_no_warning(text, meant):
    done = links(text)
    assert (done.code, done.out, done.err) == (0, f"{omino.parse(meant).url}\n", "")


def test_each_grid_of_a_file_may_have_its_size_on_two_lines():
    assert links(f"2\n3\n{WIDE}\n" * 3).out == f"{omino.parse(WIDE).url}\n" * 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0,1,2\n4,,2\n,,\n1,,4", "3x3 under a header"),
        ("0,1,2,3\n4.0,,2.0,\n1.0,,,4.0", "4x2 under a header"),
        ("0,4,,2\n1,,,\n2,1,,4", "rows numbered"),
        ("3   1\n  2 2\n1 3", "need a sign"),
        ("42 1\n   3\n2   \n1 43", "need a sign"),
        ("4 2   1\n      3\n\n1   4 3", "need a sign"),
        ("4x4\n42 1\n   3\n2\n1 43", "need a sign"),
        ("2 x 4\nx x x\n1 x 3", "row 1, column 2 of the grid holds 'x'"),
        ("2x4\nxxx\n1x3", "row 1, column 2 of the grid holds 'x'"),
        ("x x x\n3 x 1\n2 1 3", "row 1, column 1 of the grid holds 'x'"),
        ("1 . 2\n3 x 1\n. . 2", "row 2, column 2 of the grid holds 'x'"),
        (f"Liar Fillomino 3\nFillomino rules apply\n{WIDE}", "'Liar Fillomino'"),
        (f"# Fillomino - Kropki\nFillomino 3x2\n{WIDE}", "Kropki"),
        (f"Nurikabe 12\n{WIDE}", "'Nurikabe'"),
        ("https://pedros.works/paper-puzzle-player?W=3x2&L=(1)1&G=fillomino", "Kudamono: ask"),
        ("https://sudokupad.app/abc123", "SudokuPad: ask"),
        ("Try https://sudokupad.app/?puzzle=a&ctc/N4Ig today", "SudokuPad: ask"),
        ("https://tinyurl.com/abc123", "shortened link of tinyurl.com"),
        ('{"url": "https://bit.ly/abc"}', "shortened link of bit.ly"),
        ((Path(__file__).parents[1] / "released/export-1.json").read_text(), "Import"),
    ],
    ids=lambda text: text[:20],
)
def test_one_error_names_the_cause(text, cause):
    done = links(text)
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1)
    assert cause in done.err


def test_a_short_link_is_not_taken_for_a_file():
    assert "shortened" in run("solve", "tinyurl.com/abc123").err


def test_a_variant_s_name_holds_until_a_title_names_a_plain_genre():
    done = links(f"Sum Fillomino\n{WIDE}\nNumber 2\n{WIDE}\nFillomino\n{WIDE}")
    assert (done.out.count("\n"), done.err.count("'Sum Fillomino'")) == (1, 2)


@pytest.mark.parametrize("text", ["3 3 3 1", "3331\n", "Mine\n3,3,3,1", "[[3, 3, 3, 1]]"])
def test_an_answer_may_be_the_text_of_its_file(text):
    assert omino.check(STRIP, text).solved
    assert omino.hint(STRIP, text) == omino.hint(STRIP, [[3, 3, 3, 1]])
    assert omino.render(STRIP, text) == omino.render(STRIP, [[3, 3, 3, 1]])
    record = omino.write(STRIP, "json", position=text)
    assert '"position":[[3,3,3,1]]' in record
    as_text = record.replace("[[3,3,3,1]]", repr(text).replace("'", '"'))
    assert run("check", "-", stdin=as_text).code == 0


def test_an_answer_may_be_lists_with_no_brackets_around_them():
    assert omino.check(omino.parse(WIDE), "[1, 2, 2],\n[3, 3, 3],").solved


@pytest.mark.parametrize("text", ["o> > o o", "□→ → □ □", ">o,.>,o,o"])
def test_an_evolomino_s_answer_may_keep_its_arrows(text):
    puzzle = omino.parse("> > . .")
    assert omino.check(puzzle, text).solved
    assert not omino.check(puzzle, "o> o> o o").solved
