"""Holes and marks in typed grids, and the variant that a user gives for a text."""

import pytest

import omino
from tests.support.command import run

pytestmark = pytest.mark.filterwarnings("error::omino.ReadWarning")

GRID = "3 . 1\n. . .\n2 . 3"
PLAIN = omino.parse(GRID)
NOTCHED = omino.parse("fillomino/v:holes/3/3/03h0g2g0")


@pytest.mark.parametrize(
    "text",
    [
        "# 3 .\n. # .\n2 . #",
        "#3.\n.#.\n2.#",
        "#,3,\n,#,\n2,,#",
        "■\t3\t\n\t■\t\n2\t\t■",
        "3 3\n# 3 -\n- # -\n2 - #",
        "# 12\n3 3\n# 3 -\n- # -\n2 - #",
        "# My shape\n# 12\n# 3 .\n# the middle row\n. # .\n2 . #",
        "Fillomino with holes\n# 3 .\n. # .\n2 . #\nSolution\n# 3 3\n2 # 3\n2 1 #",
        "[['#', 3, 0], [0, '#', 0], [2, 0, '#']]",
        "begin\npuzzle fillomino\nsize 3\nproblem\n# 3 -\n- # -\n2 - #\nend",
        "type: fillomino\npuzzle: |\n  #3.\n  .#.\n  2.#",
    ],
)
def test_a_hole_is_typed_as_a_hash(text):
    assert omino.parse(text) == NOTCHED


@pytest.mark.parametrize(
    "text",
    [
        f"# 1\n{GRID}",
        f"#12\n{GRID}",
        f"# 1\n3 3\n{GRID}",
        f"# 3 . 2\n{GRID}",
        "3 . 1\n# . 4 .\n. . .\n2 . 3\n# 7",
    ],
)
def test_a_number_or_a_row_after_a_hash_is_still_a_comment(text):
    assert omino.parse(text) == PLAIN


def test_numbered_grids_under_size_lines_stay_apart():
    done = run("convert", "-", "--format", "url", stdin=f"# 1\n3 3\n{GRID}\n# 2\n3 3\n{GRID}")
    assert (done.out.split(), done.err) == ([PLAIN.url] * 2, "")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# 1\n2 .\n. 3", "two ways: as 2x3 with a hole in its first row"),
        ("#12\n3.1\n...\n2.3", "two ways: as 3x4 with a hole in its first row"),
        ("# 3 .\n# . . #\n2 . #", "row 2 of the grid has 4 cells"),
        ("3 o 1\n. . .", "a circle at row 1, column 2, which needs the variant snake-pit"),
        ("Checkered\n3 g 1\n. . .", "a grey cell at row 1, column 2"),
        ("Fillomino variant 3x1: checkered, zigzag\n1 . .", "zigzag"),
        ("Fillomino\n# #\n# #", "every cell is a hole"),
    ],
)
def test_a_doubtful_hole_or_mark_is_refused(text, cause):
    with pytest.raises(omino.OminoError, match=cause):
        omino.parse(text)


@pytest.mark.parametrize("title", ["Fillomino", "My little Fillomino", "Checkered"])
def test_a_shape_with_no_clues_needs_a_title_or_a_variant(title):
    shape = "# . .\n. . .\n. . #"
    assert omino.parse(f"{title}\n{shape}").holes == {(0, 0), (2, 2)}
    assert omino.parse(shape, variant="all-odd").holes == {(0, 0), (2, 2)}
    with pytest.warns(omino.ReadWarning, match="a Fillomino's holes"):
        assert omino.parse(shape).genre == "evolomino"


@pytest.mark.parametrize("rows", ["o3 g .\n. . #", "3O,G,\n,,#"])
def test_snake_pit_s_marks_are_letters(rows):
    puzzle = omino.parse("snakepit/3/2/3j0f0")
    assert omino.parse(f"Snake Pit\n{rows}") == omino.parse(rows, variant="snake-pit") == puzzle


@pytest.mark.parametrize("rows", ["o3 g3 3\n2 2 #", "3 3 3\n2 2 0", "# 4\n333\n22#"])
def test_an_attempt_may_keep_the_holes_and_marks(rows):
    assert omino.check(omino.parse("snakepit/3/2/3j0f0"), rows).solved


def test_an_attempt_has_no_hole_of_its_own():
    with pytest.raises(omino.PuzzleError, match="row 1, column 2 holds '#'"):
        omino.check(NOTCHED, "# # 3\n2 # 3\n2 1 #")


def test_a_heading_s_variants_hold_for_its_own_grid_only():
    text = f"Fillomino variant 3x3: all-odd\n{GRID}\n\n{GRID}"
    done = run("convert", "-", "--format", "url", stdin=text)
    assert done.out.split() == [PLAIN.with_variants(["all-odd"]).url, PLAIN.url]


@pytest.mark.parametrize(
    "variant", ["no-2x2,checkered", ["Checkered", "no-2x2"], {"No 2x2, checkered"}]
)
@pytest.mark.parametrize("text", [GRID, f"Checkered\n{GRID}", PLAIN.url, "3x3:3a1c2a3"])
def test_a_text_takes_the_variants_that_are_given(text, variant, tmp_path):
    (file := tmp_path / "puzzle.txt").write_text(text)
    wanted = PLAIN.with_variants(["checkered", "no-2x2"])
    assert [omino.parse(text, variant=variant), *omino.read(file, variant=variant)] == [wanted] * 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("symmarea/4/1/3h1", "names its own rules, symmetry-area, but the variant is given as"),
        (f"Trinudo\n{GRID}", "names its own rules, trinudo"),
        (f"Liar Fillomino\n{GRID}", "'Liar Fillomino'"),
        ("evolmino/3/2/i97005", "only Fillomino has variants"),
    ],
)
def test_a_text_that_names_other_rules_is_refused(text, cause):
    done = run("solve", "-", "--variant", "checkered", stdin=text)
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1)
    assert cause in done.err


@pytest.mark.parametrize("variant", ["liar", 3, [None]])
def test_a_wrong_variant_is_refused_before_anything_is_read(variant):
    with pytest.raises(omino.OptionError, match="variant"):
        omino.read("no such file", variant=variant)


@pytest.mark.parametrize(
    "command", ["solve", "count", "check", "hint", "explain", "grade", "convert"]
)
def test_each_command_takes_the_variant(command):
    done = run(command, "-", "--variant", "all-odd", "--format", "json", stdin="3 . . 1")
    assert done.record["url"].endswith("?fillomino/v:all-odd/4/1/3h1")


def test_a_picture_takes_the_variant(tmp_path):
    run("render", "-", "--variant", "all-odd", "-o", tmp_path / "a.svg", stdin=GRID)
    assert "odd" in (tmp_path / "a.svg").read_text()


@pytest.mark.parametrize("command", ["play", "site"])
def test_a_variant_with_no_puzzle_is_refused(command, tmp_path):
    done = run(command, *[tmp_path] * (command == "site"), "--variant", "all-odd")
    assert done.code == 2 and "--variant gives the rules of" in done.err


def test_completion_offers_the_names():
    script = run("completion", "bash").out
    assert any("solve" in line and "snake-pit" in line for line in script.split("\n"))
