"""The files of Tatham's Filling, janko.at and puzzle-draw, and rows as lists."""

import json
from pathlib import Path

import pytest

import omino
from tests.support.command import run

WIDE = omino.parse("1 . 2\n3 . .")
JANKO = """\
begin
puzzle fillomino
author <i>Your Name
source https://example.org/a?b/c
rows 2
cols 3
problem
1 - 2
3 - -
solution
1 2 2
3 3 3
moves
ba,2;bb,3;
cb,3;
end
"""
DRAWN = """\
type: fillomino
author: <i>Your Name
puzzle: |
  1.2
  3..
solution: |
  122
  333
"""
LISTS = "[1, 0, 2],\n[3, 0, 0],\n"


def save(name):
    """Filling itself wrote these: Debian's sgt-puzzles 20230122."""
    return (Path(__file__).with_name("filling_saves") / f"{name}.sav").read_text()


def records(text):
    return run("convert", "-", "--format", "json", stdin=text)


@pytest.mark.parametrize(
    "text",
    [
        JANKO,
        JANKO.upper(),
        JANKO.removeprefix("begin\n").removesuffix("end\n"),
        JANKO.replace("begin", "[setup]").replace("problem", "[problem]").replace("end", "[end]"),
        DRAWN,
        f"---\n# A comment\n{DRAWN.replace('fillomino', 'fillomino  # plain')}",
        "solution: |\n  122\n  333\npuzzle: |-\n  1.2\n  3..\ntype: 'fillomino'",
        DRAWN.replace("  ", ""),
        'type: fillomino\npuzzle: "1.2\\n3..\\n"',
        "type: fillomino\npuzzle:\n  grid: |\n    1.a\n    b..\n  replace:\n    a: 2\n    b: 3",
        "type: fillomino\npuzzle:\n  replace: {a: 2, b: 3}\n  grid: |\n    1.a\n    b..",
        LISTS,
        f"[\n{LISTS}]",
        f"[{LISTS.strip()}]",
        "[[1,0,2],[3,0,0]]",
        json.dumps([[1, None, 2], [3, None, None]], indent=2),
        "grid = [\n    [1, None, 2],  # top\n    ['3', '.', ''],\n]\nsolution = [[1,2,2],[3,3,3]]",
        "[[1. 0. 2.]\n [3. 0. 0.]]",
        "np.array([[1, 0, 2],\n          [3, 0, 0]], dtype=int)",
        "const grid = [[1, 0, 2], [3, 0, 0]];",
    ],
)
@pytest.mark.parametrize(
    "kept",
    [
        lambda text: text,
        lambda text: f"From my notes\n\n{text}".replace("\n", " \r\n").encode("utf-16"),
        lambda text: "\n\n".join(f"  {line}" for line in text.split("\n")),
    ],
    ids=["plain", "windows", "pasted"],
)
def test_a_file_holds_its_puzzle_once(text, kept):
    done = records(kept(text))
    assert (done.code, done.record["url"], done.err) == (0, WIDE.url, "")
    assert "position" not in done.record


@pytest.mark.parametrize("text", [JANKO, DRAWN])
def test_the_author_is_kept_as_text(text):
    assert records(text).record["author"] == "<i>Your Name"


def test_the_formats_may_follow_each_other():
    saved = omino.write(WIDE, "pzprv3") + "\n"
    texts = [JANKO, DRAWN, DRAWN, LISTS, "\n", LISTS.join("[]") + "\n", JANKO, JANKO]
    texts += [saved, JANKO, saved, DRAWN, WIDE.url]
    done = records("".join(texts))
    assert [one.get("url") for one in done.records] == [WIDE.url] * 12
    assert len(records(json.dumps([[[1, 0], [2, 0]]] * 3)).records) == 3


@pytest.mark.parametrize(
    ("name", "position"),
    [
        ("fresh", None),
        # What its window showed, after an erased number, a drag and an undo.
        ("played", "33444/50104/52224/55520"),
        ("restarted", "30044/50144/50004/55520"),
        ("solved", "33344/52134/52334/55522"),
    ],
)
def test_the_moves_of_a_save_become_the_position(name, position):
    record = records(save(name).replace("\n", "\r\n")).record
    assert record["url"] == omino.parse("5x4:3b445a1a45c45552a").url
    rows = position and [list(map(int, row)) for row in position.split("/")]
    assert record.get("position") == rows


def test_a_save_has_the_size_of_its_game_and_may_be_an_answer():
    puzzle = omino.parse(save("fresh").replace("\nPARAMS  :3:5x4", "\nPARAMS  :4:13x9"))
    assert (puzzle.width, puzzle.height) == (5, 4)
    assert omino.check(puzzle, save("solved")).solved


def test_no_save_that_is_cut_short_is_read():
    text = save("played").rstrip()
    for end in range(len(text)):
        with pytest.raises(omino.OminoError):
            omino.parse(text[:end])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (DRAWN.replace("fillomino", "fillomino-loop"), "variant 'loop'"),
        (DRAWN.replace("fillomino", "fillomino-checkered-zigzag"), "checkered-zigzag'"),
        (DRAWN.replace("fillomino", "shikaku"), "'shikaku'"),
        (DRAWN.replace("fillomino", "nurikabe"), "'nurikabe'"),
        (DRAWN + "variant: odd sums", "variant 'sums'"),
        (DRAWN.replace("1.2", "1.a"), "row 1, column 3"),
        (DRAWN.replace("3..", "3."), "row 2 of the grid has 2 cells"),
        ("type: fillomino\npuzzle:\n  grid: |\n    1.2\n  cages: |\n    aab", "'cages'"),
        (JANKO.replace("fillomino", "nurikabe"), "'nurikabe'"),
        (JANKO.replace("rows", "variant Zigzag\nrows"), "variant 'Zigzag'"),
        (JANKO.replace("solution", "areas"), "'areas'"),
        (JANKO.replace("rows 2", "rows 3"), "2 rows, not 3"),
        (JANKO.partition("problem")[0], "probably cut"),
        (save("fresh").replace(":7:Filling", ":4:Solo"), "'Solo'"),
        (save("played").replace("3:1_3", "4:99_3"), "outside the grid"),
        ("[[1, 0, 2],\n[3, 0, 0],", "probably cut"),
        ("[1, 0, 2],\n[3, 0],\n[0, 0, 0]", "row 2 of the grid has 2 cells"),
        ("[[1, 0, 2], [3, -1, 0]]", "row 2, column 2"),
        ("[1, 0, 2], 7\n[3, 0, 0], 7", "outside their rows"),
        (f"[x, x, x],\n{LISTS}", "row 1, column 1"),
        ("[[1, 0, 2], 3, [3, 0, 0]]", "outside their rows"),
        (f"Fillomino (Liar)\n{LISTS}", "variant"),
    ],
    ids=lambda text: text[-20:],
)
def test_another_genre_or_a_slip_is_refused_by_name(text, cause):
    done = records(text)
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1)
    assert cause in done.err


@pytest.mark.parametrize(
    ("text", "variants"),
    [
        (DRAWN.replace("fillomino", "fillomino-checkered"), "checkered"),
        (DRAWN + "render-as: fillomino-checkered\nvariant: odd", "all-odd checkered"),
        (JANKO.replace("fillomino", "snakepit").replace("3 - -", "o3 g -"), "snake-pit"),
        (JANKO.replace("fillomino", "Fillomino, Schachbrett"), "checkered"),
        (JANKO.replace("rows", "variant keine Rechtecke\nrows"), "no-rectangles"),
        (f"puzzle symmarea\n{JANKO.replace('fillomino', 'trinudo')}", "symmetry-area trinudo"),
    ],
)
def test_a_file_that_names_a_variant_is_read_as_it(text, variants):
    done = records(text)
    assert (omino.parse(done.record["url"]).variants, done.err) == (tuple(variants.split()), "")


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (DRAWN.partition("\n")[2], "no 'type'"),
        (DRAWN + "rules: No region is an L", "'rules'"),
        (JANKO.replace("rows", "options diagonal\nrows"), "'options'"),
    ],
)
def test_what_may_change_the_rules_is_named_in_a_warning(text, doubt):
    done = records(text)
    assert done.record["url"] == WIDE.url
    assert doubt in done.err
