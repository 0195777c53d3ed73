"""How a block grows into the next: its plus, its slide, and a copy that is the wrong way round."""

import json
from itertools import pairwise, product

import pytest

import omino
from omino.core.grid import Cell, Grid
from omino.core.scene import Role
from omino.genres import genre_of
from omino.genres.evolomino.puzzle import Evolomino
from omino.genres.evolomino.rules.growth import extra_squares, wrong_copy
from tests.support.command import run
from tests.support.port import Player, call

TURNED = ["o...o", "oo.oo", "....o"]
FLIPPED = ["o.....o", "oo...oo", ".o...o.", ".....o."]
TWO_CHAINS = Evolomino(
    Grid(5, 5), arrows=tuple(tuple(Cell(row, col) for col in range(5)) for row in (0, 4))
).url


def along_top(rows):
    arrow = tuple(Cell(0, col) for col in range(len(rows[0])))
    return Evolomino(Grid(len(rows[0]), len(rows)), arrows=(arrow,))


def at_origin(cells):
    top, left = min(row for row, _ in cells), min(col for _, col in cells)
    return tuple(sorted(Cell(row - top, col - left) for row, col in cells))


def polyominoes(most):
    sizes = [{(Cell(0, 0),)}]
    while len(sizes) < most:
        sizes.append(
            {
                at_origin([*shape, (row + down, col + right)])
                for shape in sizes[-1]
                for row, col in shape
                for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0))
                if (row + down, col + right) not in shape
            }
        )
    return sizes


def test_every_pair_of_small_shapes_is_named_as_trying_each_way_round_names_it():
    def turns(cells):
        return {
            at_origin([(a * row + b * col, a * col - b * row) for row, col in cells])
            for a, b in ((1, 0), (0, 1), (-1, 0), (0, -1))
        }

    named = set()
    for earlier, later in (p for sizes in pairwise(polyominoes(5)) for p in product(*sizes)):
        without = {cell: at_origin(set(later) - {cell}) for cell in later}
        extras = {cell for cell in later if without[cell] == earlier}
        assert set(extra_squares(earlier, later)) == extras
        if extras:
            continue
        ways = {"turned": turns(earlier), "flipped": turns([(r, -c) for r, c in earlier])}
        how = next((how for how in ways if ways[how] & {*without.values()}), None)
        copy = wrong_copy(earlier, later)
        assert (copy and copy.how) == how
        assert not copy or without[copy.extra] in ways[how]
        named.add(how)
    assert named == {"turned", "flipped", None}


def cells_of(shapes, role):
    points = (shape["points"][0] for shape in shapes if shape["role"] == role)
    return {(int(y), int(x)) for x, y in points}


@pytest.mark.parametrize(
    ("rows", "pluses"),
    [
        # Either end of a line may be the new one. The first block has no plus.
        (["o.o.o", "..o.o", "....o"], {(1, 2), (2, 4)}),
        (["o..o.", "oo.o.", "...oo"], {(0, 3)}),
        (TURNED, set()),
    ],
)
def test_a_picture_marks_the_square_that_each_block_adds(rows, pluses):
    puzzle = along_top(rows)
    genre = genre_of(puzzle)
    scene = genre.drawing.scene(puzzle, genre.formats.read_rows(puzzle, rows))
    assert cells_of(scene.as_json()["shapes"], Role.PLUS) == pluses


@pytest.mark.parametrize(("rows", "how"), [(TURNED, "turned"), (FLIPPED, "flipped")])
def test_check_names_and_shows_a_copy_that_is_the_wrong_way_round(rows, how):
    puzzle = along_top(rows)
    (fault,) = omino.check(puzzle, rows).violations
    copy = fault.wrong_copy
    assert (fault.rule, copy.how) == ("turned or flipped", how)
    assert f"but {how}" in fault.text
    assert fault.cells == copy.earlier + copy.later

    record = json.dumps({"url": puzzle.url, "position": rows})
    (written,) = run("check", "-", "--format", "json", stdin=record).record["violations"]
    assert written["wrong_copy"]["how"] == how
    text = run("check", "-", "--format", "text", stdin=record).out
    assert f"the next: {how}" in text
    assert text.count("#") == 2 * len(copy.earlier)

    view = Player(puzzle.url, [row.replace(".", "?") for row in rows]).show(check=True)
    assert f"but {how}" in view["check"]["problems"][0]["text"]
    ((slide,),) = view["slides"]
    right, down = slide["path"][-1]
    tried = {(row + down, col + right) for row, col in copy.earlier}
    missed = tried - set(copy.later)
    assert len(missed) == {"turned": 1, "flipped": 2}[how]
    assert cells_of(slide["ending"], "wrong-flag") == missed
    assert missed <= cells_of(view["scene"]["shapes"], "wrong-flag")


def test_other_violations_keep_their_four_fields():
    record = json.dumps({"url": along_top(TURNED).url, "position": ["o...o", ".....", "....."]})
    (written,) = run("check", "-", "--format", "json", stdin=record).record["violations"]
    assert list(written) == ["rule", "cells", "text", "unfinished"]


def test_a_chain_plays_when_a_move_finishes_it_and_all_play_once_solved():
    player = Player(TWO_CHAINS)

    def added_after(tool, *cells):
        player.stroke(tool, *cells)
        runs = player.view["slides"]
        return [[cells_of(slide["ending"], "new-square") for slide in run] for run in runs]

    assert added_after("square", (0, 0), (0, 2)) == []
    assert added_after("square", (1, 2)) == [[{(1, 2)}]]
    assert added_after("dot", (1, 1)) == []
    assert added_after("square", (4, 0), (4, 2)) == []
    assert added_after("square", (1, 3)) == []
    assert added_after("erase", (1, 3)) == [[{(1, 2)}]]
    assert player.show(check=True)["slides"] == []
    assert added_after("square", (3, 2)) == [[{(1, 2)}], [{(3, 2)}]]
    assert player.view["solved"]
    assert call("load", game=player.game)["view"]["slides"] == []


def test_a_chain_that_is_not_the_answers_plays_as_a_right_one_does():
    player = Player("evolmino/5/3/i1002m0000i")
    assert omino.solve(omino.parse(player.view["url"])).answer[1][2] == "o"
    player.stroke("square", (0, 3), (1, 3))
    assert omino.solve(omino.parse(player.view["url"])).answer[0][3] == "."
    assert len(player.view["slides"]) == 1


def test_each_slide_follows_its_arrow_inside_the_frame_and_lands_on_the_next_block():
    puzzle = omino.parse("evolmino/5/5/001o00009f4476000d0m")
    answer = omino.solve(puzzle).answer
    squares = {cell for cell in puzzle.grid.cells() if answer[cell.row][cell.col] == "o"}
    player = Player(puzzle.url)
    player.stroke("square", *squares)
    runs, seen = player.view["slides"], set()
    assert len(runs) == len(puzzle.arrows)
    for arrow, slides in zip(puzzle.arrows, runs, strict=True):
        stops = [place for place, cell in enumerate(arrow) if cell in squares]
        block = cells_of(slides[0]["shapes"], "moving")
        seen |= block
        for slide, (start, end) in zip(slides, pairwise(stops), strict=True):
            assert cells_of(slide["shapes"], "moving") == block
            assert len(slide["path"]) == end - start + 1
            for (right, down), (row, col) in product(slide["path"], block):
                assert 0 <= row + down <= 4
                assert 0 <= col + right <= 4
            block = {(row + down, col + right) for row, col in block}
            block |= cells_of(slide["ending"], "new-square")
            assert arrow[end] in block
            seen |= block
    assert seen == squares
    added = [cells_of(slide["ending"], "new-square") for slides in runs for slide in slides]
    assert set().union(*added) == cells_of(player.view["scene"]["shapes"], "plus")
