"""`explain -o FILE.html`."""

import json
import re
from html import unescape
from xml.etree import ElementTree

import pytest

import omino
from omino.core.grid import Grid
from omino.core.limit import Limit
from omino.core.scene import Line, Role
from omino.drawing.grid_scene import Window
from omino.genres import genre_of
from omino.genres.fillomino.puzzle import Fillomino
from omino.walkthrough.html_document import document
from omino.walkthrough.key_steps import MOST_CELLS
from omino.walkthrough.solution import solution_of
from tests.drawing.test_render import EVOLOMINO, FILLOMINO, TITLE
from tests.support.command import run
from tests.support.read_back import SVG, cell_at, from_svg


def pictures(html):
    return re.findall(r"<svg.*?</svg>", html, re.S)


def items(html):
    return re.findall(r'<li class="step".*?</ol></li>', html, re.S)


def with_role(svg, role):
    groups = ElementTree.fromstring(svg).iter(f"{SVG}g")
    return [shape for group in groups if group.get("class") == role for shape in group]


def ringed(svg, role):
    return {cell_at(ring.get("cx"), ring.get("cy")) for ring in with_role(svg, role)}


def shaded(svg, *roles):
    outlines = "".join(path.get("d") for role in roles for path in with_role(svg, role))
    return {cell_at(*corner) for corner in re.findall(r"M([\d.]+) ([\d.]+)", outlines)}


@pytest.mark.parametrize("puzzle", [EVOLOMINO, FILLOMINO], ids=lambda puzzle: puzzle.genre)
def test_each_part_has_its_text_and_a_picture_with_its_marks(puzzle, tmp_path):
    record = json.dumps({"url": puzzle.url, "id": TITLE})
    assert run("explain", "-", "-o", tmp_path / "a.html", stdin=record).code == 0
    html, found = (tmp_path / "a.html").read_text(encoding="utf-8"), omino.explain(puzzle)
    for step, item in zip(found.steps, items(html), strict=True):
        assert [unescape(text) for text in re.findall("<p>(.*?)</p>", item)] == [
            part.text for part in step.parts
        ]
        for part, svg in zip(step.parts, pictures(item), strict=True):
            marked = shaded(svg, "subject-shade", "obstacle-shade", "room-shade")
            marked |= shaded(svg, "wrong-shade")
            # The tag of a guess starts just above its cell, but its word stands inside.
            marked |= {cell_at(word.get("x"), word.get("y")) for word in with_role(svg, "guess")}
            for ring in ("newly-set", "narrowed", "supposed-ring", "count-tag"):
                marked |= ringed(svg, ring)
            assert marked == set(part.cells) or with_role(svg, "ghost-outline")
            assert marked <= set(part.cells)
            assert len(with_role(svg, "ruler")) == puzzle.width + puzzle.height
    assert [place for place, item in enumerate(items(html)) if ">crux<" in item] == [found.crux]
    assert f"Its rating is {found.rating}." in html
    assert from_svg(pictures(html)[0]) == from_svg(omino.render(puzzle))
    assert from_svg(pictures(html)[-1]) == from_svg(omino.render(puzzle, found.answer))
    assert unescape(re.search("<h1>([^<]*)</h1>", html)[1]).endswith(TITLE)
    assert not re.search(r"<script|src=|url\(|@import", html)
    assert re.findall('href="(.*?)"', html) == ["data:,", f"#step-{found.crux + 1}", puzzle.url]


def test_a_puzzle_that_is_not_finished_still_gets_its_page(tmp_path):
    links = "fillomino/7/1/1l\nfillomino/2/1/11"
    result = run("explain", "-", "-o", tmp_path / "a.html", stdin=links)
    assert result.code == 1
    assert "more than one answer" in (tmp_path / "a-1.html").read_text(encoding="utf-8")
    assert "has no answer" in (tmp_path / "a-2.html").read_text(encoding="utf-8")


def test_a_page_is_not_json(tmp_path):
    assert run("explain", FILLOMINO.url, "--format", "json", "-o", tmp_path / "a.html").code == 2
    assert not any(tmp_path.iterdir())


def test_a_large_grid_shows_windows_and_its_page_stays_small():
    # Rows of 2s and 1s lie between finished rows. Each blank takes a step of its own.
    grid = Grid(90, 70)
    numbers = {cell: 90 if cell.row % 2 else (2, 0, 1)[cell.col % 3] for cell in grid.cells()}
    puzzle = Fillomino(grid, tuple(clue for clue in numbers.items() if clue[1]))
    solution = solution_of(puzzle, Limit())
    html = document(solution, "Large", "")
    shown = [pictures(item) for item in items(html)]
    assert len(shown) == len(solution.steps) == 1050
    assert sum(map(bool, shown)) == MOST_CELLS // 64
    assert shown[solution.crux]
    assert f"only {MOST_CELLS // 64} of the 1050 steps have pictures" in html
    assert len(html) < 6_000_000
    rulers = [int(text.text) for text in with_role(shown[29][0], "ruler")]
    assert rulers == [*range(83, 91), *range(1, 9)]
    assert "rows 1 to 8 and columns 83 to 90" in items(html)[29]


def test_a_window_cuts_arrows_and_keeps_only_its_part_of_the_frame():
    scene = genre_of(EVOLOMINO).drawing.scene(EVOLOMINO, window=Window(range(2), range(1, 3)))
    lines = [(s.role, s.points) for s in scene.shapes if isinstance(s, Line)]
    assert [line for line in lines if line[0] is not Role.GRID_LINE] == [
        (Role.FRAME, ((1, 0), (3, 0))),
        (Role.ARROW, ((1, 0.5), (3, 0.5))),
    ]
    assert all(isinstance(shape, Line) for shape in scene.shapes)
