"""The picture of a part: what it marks, and that it hides nothing."""

from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise

import pytest

import omino
from omino.cli.terminal.parts import part_picture
from omino.cli.terminal.style import Style
from omino.core.grid import Cell, connected
from omino.core.limit import Limit
from omino.core.scene import DIGIT_HEIGHT, DIGIT_WIDTH, Box, Circle, Line, Role, Text
from omino.deduction.reason import Mark
from omino.drawing import pdf, reason_marks, svg
from omino.walkthrough.pictures import key_to, part_scene, part_shapes, whole_key
from omino.walkthrough.solution import solution_of
from omino.walkthrough.steps import Illustration, ShownFigure, SizeBound, with_positions

GENRES = ("evolomino", "fillomino")
SIZES = {"evolomino": "Size of", "fillomino": "Size: ≤"}
STRIP = omino.parse("fillomino/4/1/3h1")
CONTENT = {
    *(Role.CLUE, Role.ENTRY, Role.PRINTED_SQUARE, Role.DRAWN_SQUARE, Role.ARROW, Role.ARROW_HEAD),
    *(Role.DOT, Role.SUPPOSED_NUMBER, Role.SUPPOSED_SQUARE, Role.CONCLUDED, Role.STRUCK_NUMBER),
}


@cache
def parts_of(genre):
    """The puzzle, the position, the step and the illustration of each part of some solutions."""
    found = []
    for difficulty in ("medium", "hard", "expert"):
        puzzle = omino.generate(genre, size=7, difficulty=difficulty, code="pictures").puzzle
        steps = solution_of(puzzle, Limit()).illustrated()
        for position, one in with_positions(puzzle.clues(), steps):
            found += [(puzzle, position, one, picture) for picture in one.illustrations]
    return found


def cells_with(shapes, *roles):
    places = (getattr(shape, "points", [shape])[0] for shape in shapes if shape.role in roles)
    return {Cell(int(at.y), int(at.x)) for at in places}


def extents(shape):
    """Rectangles that hold a shape's ink, as left, top, right and bottom."""
    match shape:
        case Box():
            return [(shape.x, shape.y, shape.x + shape.width, shape.y + shape.height)]
        case Circle(x=x, y=y, radius=radius):
            return [(x - radius, y - radius, x + radius, y + radius)]
        case Text(x=x, y=y, size=size):
            reach = len(shape.text) * size * DIGIT_WIDTH / 2
            return [(x - reach, y - size * DIGIT_HEIGHT, x + reach, y)]
    points = shape.points
    runs = pairwise(points) if isinstance(shape, Line) else [points]
    reach = shape.weight / 2
    return [
        (min(xs) - reach, min(ys) - reach, max(xs) + reach, max(ys) + reach)
        for xs, ys in (zip(*run, strict=True) for run in runs)
    ]


def overlap(one, other):
    """How far two rectangles reach into each other, along the axis where that is least."""
    return min(min(one[at + 2], other[at + 2]) - max(one[at], other[at]) for at in (0, 1))


@pytest.mark.parametrize("genre", GENRES)
def test_each_mark_is_drawn_on_its_own_cells(genre):
    for puzzle, position, step, picture in parts_of(genre):
        shapes = list(part_shapes(puzzle, position, picture))
        marks = {mark: set(picture.marks.get(mark, ())) for mark in Mark}
        broken = marks[Mark.BROKEN]
        assert cells_with(shapes, Role.WRONG_SHADE) <= cells_with(shapes, Role.WRONG_FLAG) == broken
        assert cells_with(shapes, Role.COUNT) == marks[Mark.NUMBERED]
        assert cells_with(shapes, Role.SUBJECT_SHADE) == marks[Mark.SUBJECT] - broken
        assert cells_with(shapes, Role.OBSTACLE_SHADE) == marks[Mark.OBSTACLE] - broken
        assert (
            cells_with(shapes, Role.ROOM_SHADE) == marks[Mark.ROOM] - marks[Mark.SUBJECT] - broken
        )
        rings = [Role.SUPPOSED_RING] if picture.is_in_case else [Role.NEWLY_SET, Role.NARROWED]
        assert cells_with(shapes, *rings) == marks[Mark.RESULT] - picture.tried.keys()
        assert {s.text for s in shapes if s.role is Role.LETTER} == picture.letters.keys()
        assert picture.is_in_case or picture.settled.items() <= step.entries.items()
        filled = {*position, *picture.supposed, *picture.settled}
        assert filled.isdisjoint(cells_with(shapes, Role.NARROWED, Role.STRUCK_NUMBER))


@pytest.mark.parametrize("genre", GENRES)
def test_no_tag_hides_a_number_a_square_or_an_arrow(genre):
    tags_seen = 0
    for puzzle, position, _, picture in parts_of(genre):
        scene = part_scene(puzzle, position, picture)
        content = [box for shape in scene.shapes if shape.role in CONTENT for box in extents(shape)]
        tags = [extents(s)[0] for s in scene.shapes if s.role in (Role.LETTER_TAG, Role.BOUND_TAG)]
        for place, tag in enumerate(tags):
            # A round tag may touch the very corner of a square.
            assert all(overlap(tag, box) < 0.08 for box in content)
            assert all(overlap(tag, other) <= 0 for other in tags[:place])
            assert tag[2] <= scene.left + scene.width and tag[3] <= scene.top + scene.height
        tags_seen += len(tags)
    assert tags_seen > 50


def test_no_tag_hides_a_count():
    pairs = 0
    for puzzle, position, _, picture in parts_of("evolomino"):
        shapes = list(part_shapes(puzzle, position, picture))
        tags = (Role.LETTER_TAG, Role.BOUND_TAG, Role.SUPPOSED_BOUND_TAG)
        for tag in (extents(shape)[0] for shape in shapes if shape.role in tags):
            for count in (extents(shape)[0] for shape in shapes if shape.role is Role.COUNT):
                # The very corner of a round tag's box holds no ink.
                assert overlap(tag, count) < 0.03
                pairs += 1
    assert pairs > 100


def test_a_ruled_out_mark_never_stands_on_a_filled_cell():
    cells = tuple(STRIP.grid.cells())
    struck = tuple((cell, 2) for cell in cells)
    picture = Illustration(None, {Mark.RESULT: cells}, supposed={Cell(0, 1): 3}, struck=struck)
    shapes = list(part_shapes(STRIP, STRIP.clues(), picture))
    assert cells_with(shapes, Role.NARROWED) == cells_with(shapes, Role.STRUCK_NUMBER) == {(0, 2)}


def test_what_follows_from_a_supposition_is_only_supposed():
    picture = Illustration(None, {Mark.RESULT: (Cell(0, 1),)}, settled={Cell(0, 1): 3})
    real, supposed = (
        [s.text for s in part_shapes(STRIP, STRIP.clues(), one) if isinstance(s, Text)]
        for one in (picture, replace(picture, is_in_case=True))
    )
    assert (real, supposed) == (["3"], ["(3)"])


def test_a_cell_stays_filled_in_the_later_parts_of_its_step():
    puzzle = omino.parse("fillomino/7/7/5j3g5g5g6g3i65g6g5g7g4g5g25i2g2g5g4g5j8")
    steps = solution_of(puzzle, Limit()).illustrated()
    step = next(one for one in steps if type(one.illustrations[-1].claim).__name__ == "OnTheWay")
    first, last = step.illustrations
    assert first.settled.items() < last.settled.items() == step.entries.items()


@pytest.mark.parametrize("supposed", [(), (2,)])
@pytest.mark.parametrize("numbers", [(1, 2), (1, 2, 4), (1, 2, 3, 4, 5), (2, 10, 11)])
def test_struck_numbers_stand_apart_inside_their_cell(numbers, supposed):
    shapes = reason_marks.struck(Cell(0, 0), numbers, supposed)
    texts = [shape for shape in shapes if isinstance(shape, Text)]
    assert [one.text for one in texts] == [f"({n})" if n in supposed else str(n) for n in numbers]
    assert all(0 < edge < 1 for one in texts for edge in extents(one)[0])
    for one, other in pairwise(texts):
        gap = extents(other)[0][0] - extents(one)[0][2]
        assert one.y < other.y or gap > 0.4 * one.size * DIGIT_WIDTH


def test_shapes_stand_side_by_side_under_the_grid_and_in_a_terminal():
    domino = Cell(4, 4), Cell(4, 5)
    figures = ShownFigure(domino, "A"), ShownFigure((*domino, Cell(5, 5)), "B", (Cell(5, 5),))
    picture = Illustration(None, {}, figures=figures)
    scene = part_scene(STRIP, STRIP.clues(), picture)
    boxes = [extents(shape)[0] for shape in scene.shapes if shape.role is Role.FIGURE_CELL]
    assert len(boxes) == 5 and all(overlap(*pair) < 1e-9 for pair in combinations(boxes, 2))
    assert all(1 < top < bottom < scene.top + scene.height for _, top, _, bottom in boxes)
    texts = [shape.text for shape in scene.shapes if shape.role in (Role.COUNT, Role.CAPTION)]
    assert texts == ["1", "A", "B"]
    lines = part_picture(STRIP, STRIP.clues(), picture, Style()).figures
    assert [line.rstrip() for line in lines] == ["# #    # #", "         1", "A      B"]


def test_a_letter_keeps_off_a_question_mark():
    puzzle, cell = omino.parse("fillomino/2/1/.g"), Cell(0, 0)
    picture = Illustration(None, {Mark.SUBJECT: (cell,)}, {"A": (cell,)})
    (tag,) = (s for s in part_shapes(puzzle, {cell: 2}, picture) if s.role is Role.LETTER_TAG)
    assert tag.x > 0.5


@pytest.mark.parametrize(
    ("art", "corners"),
    [("#", [4]), ("## #.", [6]), ("### #.# ###", [4, 4]), ("#. .#", [4, 4]), (".## #.# ###", [10])],
)
def test_an_outline_runs_inside_its_cells_and_round_their_holes(art, corners):
    rows = art.split()
    cells = {Cell(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == "#"}
    lines = list(reason_marks.ghost(cells))
    points = [point for line in lines for point in line.points]
    assert {Cell(int(y), int(x)) for x, y in points} <= cells
    assert len(lines) >= len(list(connected(cells)))
    assert sorted(len(line.points) - 1 for line in lines) == corners


@pytest.mark.parametrize("genre", GENRES)
def test_the_key_lists_the_marks_in_use_and_they_differ_without_colour(genre):
    puzzle, cell = parts_of(genre)[0][0], Cell(0, 0)
    picture = Illustration(None, {Mark.GHOST: (cell,)}, bounds=(SizeBound(cell, 2, True),))
    shapes = list(part_shapes(puzzle, {}, picture))
    assert [entry.meaning[:7] for entry in key_to(puzzle, shapes)] == ["Dashed:", SIZES[genre]]
    assert "≤2" in svg.document(part_scene(puzzle, {}, picture), "")
    in_grey = [pdf.document(entry.sample, "") for entry in whole_key(puzzle)]
    assert len(set(in_grey)) == len(in_grey)


def test_the_last_step_is_drawn_with_the_dots_before_it():
    puzzle, position, _, picture = parts_of("evolomino")[-1]
    empty = {cell for cell, value in position.items() if not value} - puzzle.black
    assert empty and cells_with(part_scene(puzzle, position, picture).shapes, Role.DOT) == empty
