"""Holes, marks, shaded answers and the rule under the grid, and each variant's rules page."""

import io
import re
from itertools import product

import pypdfium2
import pytest
from PIL import Image

import omino
from omino.core.grid import Cell
from omino.drawing import pdf, png
from omino.drawing.ink import PADDING
from omino.genres import genre_named
from omino.genres.fillomino.variants import VARIANTS
from tests.support.brute_variants import RULES, regions_of
from tests.support.command import run

GENRE = genre_named("fillomino")
PAGES = GENRE.primer().variants
# A notch at the top left, and a hole with cells all round it.
SHAPED = omino.parse("fillomino/v:holes/4/3/0k0k")


def greys(scene):
    """The grey, from 0 to 255, at a place in the PNG that is given in cells."""
    image = Image.open(io.BytesIO(png.document(scene, "")))
    scale = image.width / (scene.width + 2 * PADDING)
    left, top = scene.left - PADDING, scene.top - PADDING
    return lambda x, y: image.getpixel((int((x - left) * scale), int((y - top) * scale)))


def right_scene(name):
    example = PAGES[name].right
    return GENRE.drawing.scene(example.puzzle, example.position)


@pytest.mark.parametrize("name", VARIANTS)
def test_a_rules_page_has_a_picture_that_obeys_the_rule_and_one_that_breaks_only_it(name):
    page = PAGES[name]
    for example, obeys in ((page.right, True), (page.wrong, False)):
        regions = regions_of(example.position)
        assert example.position.keys() == set(example.puzzle.cells())
        assert all(len(region) == example.position[min(region)] for region in regions)
        assert RULES[name](regions, dict(example.puzzle.marks)) == obeys
        assert bool(example.marks.look) != obeys
        assert example.breaks == (None if obeys else VARIANTS[name].rule)


def test_the_frame_follows_the_shape_and_only_an_enclosed_hole_is_black():
    assert SHAPED.holes == {Cell(0, 0), Cell(1, 2)}
    grey = greys(GENRE.drawing.scene(SHAPED))
    cells = set(SHAPED.cells())
    for row, col in product(range(4), range(5)):
        for other, x, y in (((row, col - 1), col, row + 0.5), ((row - 1, col), col + 0.5, row)):
            if x < 4.1 and y < 3.1:
                is_frame = ((row, col) in cells) != (other in cells)
                assert (grey(x + 0.03, y + 0.03) < 60) == is_frame, (x, y)
    assert (grey(0.5, 0.5), grey(2.5, 1.5)) == (255, 0)


def test_circles_and_grey_cells_read_in_black_and_white():
    grey, example = greys(right_scene("snake-pit")), PAGES["snake-pit"].right
    seen = {}
    for cell in example.puzzle.cells():
        if grey(cell.col + 0.13, cell.row + 0.5) < 60:
            seen[cell] = "circle"
        elif grey(cell.col + 0.2, cell.row + 0.2) < 220:
            seen[cell] = "grey"
    assert seen == dict(example.puzzle.marks)


def test_a_checkered_answer_changes_its_shade_at_every_border_and_nowhere_else():
    grey, example = greys(right_scene("checkered")), PAGES["checkered"].right
    answer = example.position
    is_dark = {cell: grey(cell.col + 0.15, cell.row + 0.15) < 240 for cell in answer}
    for one, other in example.puzzle.grid.edges():
        assert (is_dark[one] != is_dark[other]) == (answer[one] != answer[other])
    begun = GENRE.formats.write_rows(example.puzzle, dict(list(answer.items())[:-1]))
    assert "region-shade" not in omino.render(example.puzzle, begun)


@pytest.mark.parametrize("side", [3, 10, 50])
def test_every_rule_stands_whole_under_the_grid_and_inside_the_picture(side):
    puzzle = omino.parse(f"fillomino/{side}/{side}").with_variants(VARIANTS)
    scene = GENRE.drawing.scene(puzzle)
    in_svg = " ".join(re.findall("<text .*?>(.*?)<", omino.render(puzzle))).replace("&#x27;", "'")
    page = pypdfium2.PdfDocument(pdf.document(scene, ""))[0]
    in_pdf = " ".join(page.get_textpage().get_text_range().split())
    for variant in VARIANTS.values():
        assert f"{variant.title}: {variant.sentence}" in in_svg
        assert f"{variant.title}: {variant.sentence}" in in_pdf
    assert scene.width < max(side, 6) + 0.3
    for text in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT]):
        left, bottom, right, _ = text.get_bounds()
        assert min(left, bottom, page.get_width() - right) > 0


def test_a_terminal_draws_the_shape():
    assert (
        "       ┏━━━┯━━━┯━━━┓\n"
        " 1     ┃   │   │   ┃\n"
        "   ┏━━━╃───╆━━━╅───┨\n"
        " 2 ┃   │   ┃▓▓▓┃   ┃\n"
        "   ┠───┼───╄━━━╃───┨\n"
        " 3 ┃   │   │   │   ┃\n"
        "   ┗━━━┷━━━┷━━━┷━━━┛\n"
        "   ▓▓▓ hole\n"
    ) in run("count", SHAPED.url).out


def test_a_terminal_shows_marks_and_shades_with_their_key_and_the_rule():
    def solved(name, *flags):
        example = PAGES[name].right
        out = run("solve", example.puzzle.with_clues(example.position).url, *flags).out
        assert f"{VARIANTS[name].title}: {VARIANTS[name].sentence}" in " ".join(out.split())
        return out

    assert "┃ 5○   5    5▒   5  ┃" in solved("snake-pit")
    assert "o circle   % grey cell" in solved("snake-pit", "--ascii")
    assert "┃░2░░░2░┃ 3   3 ┃" in solved("checkered")
