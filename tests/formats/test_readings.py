"""An ordinary file just reads, two likely readings are named, and a lesser doubt is a warning."""

import io
import json
import os
import textwrap
import warnings

import pytest
from PIL import Image

import omino
from omino.formats.lines import Lines
from omino.formats.readers import entries
from tests.support.command import run
from tests.support.port import call

GRID = "1 . . 1\n. . . 2\n5 . . .\n4 . . 2"
ANSWER = "1 5 5 1\n5 5 2 2\n5 4 4 1\n4 4 2 2"
PUZZLE = omino.parse(GRID)
TALL = "3 . 2\n. 1 .\n. . .\n2 . .\n. 3 .\n1 . ."
JANKO = f"begin 1\nproblem\n{GRID}\nsolution\n{ANSWER}\nend\n"
LONG = "https://puzz.link/p?fillomino/7/7/h22g2g27i3j4h16g2g4g56h7j7i61g6g56h"


def links(text):
    return run("convert", "-", "--format", "url", stdin=text)


def refusal(text):
    done = links(text)
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1)
    return done.err


@pytest.mark.parametrize(
    "text",
    [
        f"Puzzle\n{GRID}\nSolution\n{ANSWER}",
        f"{GRID}\n\nLösung:\n{ANSWER}",
        f"{GRID}\n\n# Answer key\n{ANSWER}",
        f"Puzzle 1\n4 4\n{GRID}\n\nSolution to puzzle 1\n4 4\n{ANSWER}",
        f"{PUZZLE.url}\nSolution\n{ANSWER}",
        f"Puzzle,,,\n{GRID}\n,,,\nSolution,,,\n{ANSWER}".replace(" ", ",").replace(".", ""),
        f"{GRID}\n\nSource: my notebook\nGood luck!",
        f"2027\n{GRID}",
        f"12\n{GRID.replace(' ', '')}",
        f"size 4\ncheck both\n\n{JANKO}",
        f"begin\npuzzle fillomino\npid 17\nsize 4\nproblem\n{GRID}\nend",
        f"Hello Ann,\n{PUZZLE.url}\nBest wishes",
        f'<html>\n<body>\n<a href="{PUZZLE.url}">Play</a>\n</body>\n</html>',
    ],
)
def test_an_ordinary_file_gives_its_puzzle_once(text):
    done = links(text)
    assert (done.code, done.out, done.err) == (0, f"{PUZZLE.url}\n", "")


def test_an_answer_needs_no_title_and_may_stand_among_the_solutions():
    one, other = "3 . 1\n. . .\n2 . 3", "2 . 1\n3 . ."
    assert links(f"3x2\n{other}\n3x2\n2 2 1\n3 3 3").out.count("\n") == 1
    book = (
        f"No. 1\n{one}\nNo. 2\n{other}\nSolutions\nNo. 1\n3 3 1\n2 3 3\n2 1 3\nNo. 2\n2 2 1\n3 3 3"
    )
    assert links(book).out.split() == [omino.parse(one).url, omino.parse(other).url]
    assert links("> > . .\nSolution\no x o o").out.count("\n") == 1


def test_a_puzzle_may_have_the_word_answer_in_its_title():
    assert (
        links(f"One\n{GRID}\nThe answer is blowing in the wind\n2 . 1\n3 . .").out.count("\n") == 2
    )


@pytest.mark.parametrize(
    ("text", "one", "other"),
    [
        ("2027\n3..1\n..2.\n.4..\n1..3", "4x5", "4x4 under the title '2027'"),
        ("1999\n3001\n0020\n0400\n1003", "4x5", "4x4 under the title"),
        ("7,,,\n3,,,1\n,,2,\n,4,,\n1,,,3", "4x5", "4x4 under the title '7'"),
        ("7\n1\t2\n3\t4", "2x3", "2x2 under the title"),
        ("3,3,\n1,,2\n,,\n3,,", "3x3 under a line with its size", "3x4"),
        ("2,,,4\n,1,,\n\n,,3,3", "4x4", "4x3"),
        ("2\t\t4\n\n1", "3x3", "3x2"),
        ("1,,,,2\n,3,,,\n\n5,,,,1", "5x4", "5x3"),
        (",,,\n,1,,2\n,,,\n,3,,4", "4x4", "3x3"),
    ],
)
def test_two_likely_readings_are_named_and_the_advice_settles_them(text, one, other):
    error = refusal(text)
    assert f"as {one}" in error
    assert f"or as {other}" in error
    size = error.split("'")[-2]
    assert links(f"{size}\n{text.removeprefix('3,3,')}").code == 0


@pytest.mark.parametrize("text", [TALL, TALL.replace(" ", "")])
def test_a_tall_grid_may_be_two_squares(text, tmp_path):
    assert "two grids of 3x3" in links(text).err
    assert links(f"3x6\n{text}").err == ""
    assert "two grids of 3x3" in call("open", text=text)["note"]
    with pytest.warns(omino.ReadWarning, match="two grids of 3x3"):
        assert omino.parse(text).height == 6


def test_whatever_reads_text_warns_at_the_line_of_its_caller(tmp_path):
    doubtful = "1,,2\n,,\n,,"
    (file := tmp_path / "a.csv").write_text(doubtful)
    pencilled = "pzprv3\nfillomino\n1\n2\n2 .\n. .[2,,,]\n"
    for use in (
        lambda: omino.parse(doubtful),
        lambda: omino.parse(pencilled),
        lambda: list(omino.read(file)),
        lambda: omino.generate_many("fillomino", count=1, exclude=file),
        lambda: omino.check(omino.parse("2 ."), pencilled),
    ):
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            warnings.simplefilter("ignore", ResourceWarning)
            use()
        assert caught
        assert [(one.category, one.filename) for one in caught] == [(omino.ReadWarning, __file__)]


def test_a_pattern_is_no_draft_until_it_names_its_genre():
    pattern = "# . . . .\n. . . . .\n. . . . .\n. . . . .\n. . . . #"
    done = run("compose", "-", "--code", "a", stdin=pattern)
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1)
    assert "'Evolomino'" in done.err
    assert "type ?" in done.err
    with pytest.raises(omino.FormatError, match="does not name its genre"):
        omino.compose(pattern)
    assert omino.compose(f"My Evolomino\n{pattern}", code="a").puzzle.genre == "evolomino"


def test_the_head_of_a_janko_file_holds_for_every_puzzle():
    assert "liar" in refusal(f"puzzle fillomino, liar\n\nbegin 1\nsize 4\nproblem\n{GRID}\nend")
    small = "begin 2\nsize 2\nproblem\n1 -\n- -\nend\n"
    done = links(f"puzzle trinudo\nrows 4\ncols 4\n\n{JANKO}\n{small}\n{JANKO}")
    assert [link.split("/")[4:6] for link in done.out.split()] == [["t", n] for n in "424"]
    done = links("size 4\n\n" + JANKO.replace("problem", "info Fillomino (Checkered)\nproblem") * 2)
    assert (done.out.count("/v:checkered/"), done.err) == (2, "")


@pytest.mark.parametrize("walls", ["3 0\n0 0", "- 4\n8 -", "15 13\n14 3"])
def test_janko_s_lines_are_given_borders(walls):
    puzzle = omino.parse(f"begin\npuzzle fillomino\nsize 2\nproblem\n- -\n- -\nlines\n{walls}\nend")
    assert puzzle.borders == {((0, 0), (0, 1)), ((0, 0), (1, 0))}


@pytest.mark.parametrize("keys", ["puzzle trinudo", "puzzle fillomino\nvariant Trinudo"])
def test_janko_s_trinudo_has_the_flag(keys):
    assert omino.parse(f"begin\n{keys}\nsize 4\nproblem\n{GRID}\nend").variants == ("trinudo",)


@pytest.mark.parametrize("quote", ["", "> "])
@pytest.mark.parametrize("cut", range(10, len(LONG)))
def test_a_wrapped_link_is_read(cut, quote):
    done = links(f"Hello,\n{quote}Try {LONG[:cut]}\r\n{quote}{LONG[cut:]}\r\nThanks")
    assert (done.code, done.out) == (0, f"{LONG}\n")


def test_a_penpa_link_may_be_wrapped_many_times():
    lines = textwrap.wrap(omino.write(PUZZLE, "penpa"), 72, break_on_hyphens=False)
    assert links("\n".join([*lines, "Ann"])).out == f"{PUZZLE.url}\n"


def test_a_link_that_is_wrapped_before_its_borders_does_not_pass_for_whole():
    with pytest.raises(omino.FormatError, match="wrapped"):
        omino.parse("Try\nfillomino/3/2/1k\ni4")


def test_links_that_are_all_cut_are_each_one_error():
    assert links("fillomino/9/9/a\n" * 3000).err.count("probably cut") == 3000


def test_a_file_of_xml_is_one_error():
    levels = "<levels>\n" + '<level id="1">\n<![CDATA[\n3 1`\n1 3`\n]]>\n</level>\n' * 3
    assert "XML" in refusal(f"{levels}</levels>")


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF"])
def test_a_picture_is_told_how_to_type_its_grid(kind):
    Image.new("RGB", (9, 9)).save(picture := io.BytesIO(), kind)
    error = refusal(picture.getvalue())
    assert "reads no pictures" in error
    assert "type its grid" in error


@pytest.mark.parametrize("separator", ",;\t|")
def test_a_table_s_columns_are_fields(separator):
    rows = [["ID", "Link", "Set by", "position"], ["007", "fillomino/4/1/3h1", "Ann", "3331"]]
    text = "My list\n" + "\n".join(map(separator.join, rows))
    record = run("convert", "-", "--format", "json", stdin=text).record
    assert (record["id"], record["Set by"]) == ("007", "Ann")
    assert run("check", "-", stdin=text).code == 0


def test_a_table_s_bad_row_keeps_its_fields_and_takes_no_other_with_it():
    text = f'id,url,note\n1,oops,"two\nlines"\n2,{LONG},"open\n3,{LONG},'
    bad, *good = run("convert", "-", "--format", "json", stdin=text).records
    assert (bad["note"], [one["id"] for one in good]) == ("two\nlines", ["2", "3"])


def test_yaml_is_read_in_full_and_its_aliases_are_never_copied_out():
    bomb = "".join(f"k{n + 1}: &k{n + 1} [{f'*k{n}, ' * 9}]\n" for n in range(20))
    text = f"type: fillomino\nk0: &k0 |\n  0102\n  3000\n{bomb}title: >\n  A\n  b\npuzzle: *k0"
    record = run("convert", "-", "--format", "json", stdin=text).record
    assert (record["url"], record["title"]) == (omino.parse(".1.2\n3...").url, "A b")
    assert "line 2" in refusal("type: fillomino\nauthor: a: b\npuzzle: |\n  1.2\n  3..")


def test_a_broken_record_is_not_read_in_pieces():
    record = json.dumps({"id": 1, "url": LONG, "position": [[1, 2], [3, 4]]}, indent=1)
    assert "JSON is broken" in refusal(record.replace('"id": 1', '"id": oops'))


@pytest.mark.parametrize("way", ["file", "pipe"])
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 . 2\n. . .\nSymmetry Area\n", "no puzzle follows it"),
        ("Monday\n2 3\n1 . 2\n. . .\n\nby Ann\n(Checkered Fillomino)\n", "no puzzle follows it"),
        ("1 . .\n. . 1\n\nSolution\n1 2 2\n2 2 1\nTrinudo\n", "no puzzle follows it"),
        ("https://puzz.link/p?fillomino/2/2/j\ngg\n", "wrapped link's end"),
    ],
)
def test_a_puzzle_that_its_next_lines_may_change_gives_only_an_error(text, message, way):
    reading, writing = os.pipe()
    os.write(writing, text.encode())
    os.close(writing)
    with open(reading) as pipe:  # noqa: PTH123
        (entry,) = entries(Lines(pipe) if way == "pipe" else Lines.of_text(text))
    assert message in str(entry.error)
