"""Variants and holes in links, pzprv3 files, records and rows."""

import pytest

import omino
from omino.core.grid import Cell
from tests.support.command import run
from tests.support.corpus import records
from tests.support.variant_puzzles import ALONE_AND_IN_PAIRS, small_puzzles

PAGE = "https://puzz.link/p?"


@pytest.mark.parametrize(
    ("path", "variants", "holes"),
    [
        ("fillomino/v:checkered,no-2x2/4/1/3h1", "checkered no-2x2", 0),
        ("fillomino/v:no-2x2/t/4/1/3h1", "no-2x2 trinudo", 0),
        ("symmarea/4/1/3h1", "symmetry-area", 0),
        ("symmarea/v:all-odd,trinudo/4/1/3h1", "all-odd symmetry-area trinudo", 0),
        ("fillomino/v:holes/4/1/3h0", "", 1),
        ("symmarea/v:checkered,holes,no-2x2/4/1/3h0", "checkered no-2x2 symmetry-area", 1),
        ("snakepit/v:symmetry-area/4/1/3h0f0", "snake-pit symmetry-area", 1),
    ],
)
def test_a_link_is_read_and_written(path, variants, holes):
    puzzle = omino.parse(path)
    assert (puzzle.genre, puzzle.url) == ("fillomino", PAGE + path)
    assert (puzzle.variants, len(puzzle.holes)) == (tuple(variants.split()), holes)
    for text in (f"Try {puzzle.url}, please.", f"[it]({puzzle.url})", omino.write(puzzle, "json")):
        assert omino.parse(text) == puzzle


@pytest.mark.parametrize("cell", ["{}", '"{}"'])
def test_a_table_keeps_the_commas_of_a_link(cell):
    link = f"{PAGE}fillomino/v:all-odd,checkered,no-2x2/4/1/3h1"
    record = run("convert", "-", "--format", "json", stdin=f"url,id\n{cell.format(link)},7").record
    assert (record["url"], record["id"]) == (link, "7")


def test_snake_pit_s_marks_come_three_to_a_digit_before_the_borders():
    puzzle = omino.parse("snakepit/4/1/3if94")
    kinds = {Cell(0, 0): "circle", Cell(0, 1): "grey", Cell(0, 3): "circle"}
    assert (dict(puzzle.marks), puzzle.borders) == (kinds, {(Cell(0, 2), Cell(0, 3))})


def test_every_pair_of_variants_comes_back():
    for variants in ALONE_AND_IN_PAIRS:
        for puzzle, _ in small_puzzles(variants, "links"):
            assert omino.parse(puzzle.url) == puzzle


def test_published_links_are_written_as_they_were():
    for record in records("variants"):
        puzzle = omino.parse(record["url"])
        assert puzzle.url.rstrip("/") == record["url"].rstrip("/")
        assert "answer" not in record or omino.check(puzzle, record["answer"]).solved


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("fillomino/v:/4/1/3h1", "extra rules"),
        ("fillomino/v:all-odd,/4/1/3h1", "extra rules ''"),
        ("fillomino/v:checkered,liar/4/1/3h1", "'liar'"),
        ("evolmino/v:checkered/2/2/", "extra rules"),
        ("symmarea/4/1/3h0", "no region is that small"),
        ("snakepit/t/4/1/3i00", "snakepit has none"),
        ("snakepit/4/1/3i0", "inside the marks"),
        ("snakepit/4/1/3i01", "a mark that this grid cannot have"),
        ("snakepit/4/1/0i90", "is a hole"),
        ("fillomino/v:holes/2/1/00", "every cell is a hole"),
    ],
)
def test_a_wrong_link_is_refused(path, message):
    with pytest.raises(omino.OminoError, match=message):
        omino.parse(path)


def test_a_hole_is_0_in_rows():
    puzzle = omino.parse("fillomino/v:holes/3/1/g0g")
    assert omino.solve(puzzle).answer == ((1, 0, 1),)
    assert omino.check(puzzle, [[1, 0, 1]]).solved
    with pytest.raises(omino.PuzzleError, match="is a hole"):
        omino.check(puzzle, [[3, 3, 3]])


@pytest.mark.parametrize(("head", "lost"), [("v:checkered", "checkered"), ("v:holes", "holes")])
def test_a_game_id_refuses_what_it_cannot_hold(head, lost):
    puzzle = omino.parse(f"fillomino/{head}/4/1/3h{int(lost != 'holes')}")
    with pytest.raises(omino.FormatError, match=lost):
        omino.write(puzzle, "tatham")


@pytest.mark.parametrize(
    ("path", "file"),
    [
        # pzprjs saved the first. It reads a `v:` line, but saves none.
        ("snakepit/4/1/3h0f0", "pzprv3/snakepit/1/4/3 . . . /1 6 0 7 /. . . . /0 0 0 "),
        ("symmarea/v:holes/2/1/10", "v:holes/pzprv3/symmarea/1/2/1 0 /. . /0 "),
        ("fillomino/v:no-2x2/t/2/1/2g", "v:no-2x2/pzprv3/fillomino/1/2/t/2 . /. . /0 "),
    ],
)
def test_a_pzprv3_file_names_its_variants_as_its_link_does(path, file):
    assert omino.write(omino.parse(path), "pzprv3") == file.replace("/", "\n")
    assert omino.parse(file).url == PAGE + path


def test_an_attempt_that_pzprjs_saved_need_not_name_the_variants():
    saved = "pzprv3/fillomino/1/2/2 . /. 2 /0 "
    assert omino.check(omino.parse("fillomino/v:all-even/2/1/2g"), saved).solved
    with pytest.raises(omino.FormatError, match="another puzzle"):
        omino.check(omino.parse("fillomino/v:all-even/2/1/2g"), f"v:checkered/{saved}")


def test_a_list_of_unknown_variants_in_a_record_raises_a_doubt():
    with pytest.warns(omino.ReadWarning, match="zigzag"):
        puzzle = omino.parse('{"url": "fillomino/3/1/3h", "variants": ["zigzag"]}')
    assert puzzle.variants == ()
