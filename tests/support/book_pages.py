"""Reading a book back from its PDF, by where its lines and letters lie."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from itertools import pairwise

import pdfplumber
import pytest

from omino.core.grid import Cell, Grid
from omino.genres.evolomino.puzzle import Evolomino, arrows_from_steps
from omino.genres.fillomino.puzzle import Fillomino

# 7×7 puzzles of each genre, from easy to expert.
SAMPLES = (
    "fillomino/7/7/1k4g45251h3i4h3i1h3i5h65315g3k4",
    "fillomino/7/7/n46g24h44g62o46g51h52g57n",
    "fillomino/7/7/j2i5g452g55l4i4l65g766g5i2j",
    "fillomino/7/7/2g3k3h46g3j45i6i15j4g31h2k2g4",
    "evolmino/7/7/ii6i09do00kf01iiiz100000366ozze",
    "evolmino/7/7/0ol01600i2i00k020zc6te66u778",
    "evolmino/7/7/0000020800qoi2000zf666czze",
    "evolmino/7/7/n0i00293a090ig620zd666ez76666d",
)

_SIDES = ("x0", "x1"), ("top", "bottom")


@dataclass
class Drawn:
    """A numbered grid, the words above and below it, and what it shows as a record's rows."""

    page: int
    number: int
    above: str
    below: str
    cell: float
    puzzle: object
    rows: tuple
    corner: tuple


def tool(name, *arguments):
    if not shutil.which(name):
        assert os.environ.get("CI") != "true", f"{name} is not installed"
        pytest.skip(f"it needs {name}: install poppler-utils and qpdf")
    return subprocess.run([name, *arguments], capture_output=True, text=True, check=True).stdout


def page_texts(path):
    with pdfplumber.open(path) as pdf:
        return [" ".join(page.extract_text(x_tolerance=1).split()) for page in pdf.pages]


def grids(path):
    """Every grid that has a number above it, in page order."""
    with pdfplumber.open(path) as pdf:
        found = (_drawn(page, frame) for page in pdf.pages for frame in _frames(page))
        return sorted(filter(None, found), key=lambda drawn: (drawn.page, drawn.number))


def _frames(page):
    """The outline of a piece may be a rectangle too, but it lies inside a frame."""
    outlines = [rect for rect in page.rects if not rect["fill"]]

    def holds(outer, inner):
        return all(outer[low] < inner[low] < outer[high] for low, high in _SIDES)

    return [one for one in outlines if not any(holds(other, one) for other in outlines)]


def _drawn(page, frame):
    left, top, right, bottom = (frame[side] for side in ("x0", "top", "x1", "bottom"))

    def words(upper, lower):
        band = page.within_bbox((left - 16, upper, right + 16, lower), strict=False)
        return band.extract_text(x_tolerance=1, y_tolerance=7)

    # The last row of a grid above is no heading.
    over = [one["bottom"] for one in page.rects if one["x0"] < right and one["x1"] > left]
    start = max([top - 28, *(edge for edge in over if edge < top)])
    heading = re.fullmatch(r"(\d+)(?: |$)(.*)", words(start, top + 2).split("\n")[-1])
    # The caption of a picture may start with a number too, but it is a sentence.
    if not heading or heading[2].endswith("."):
        return None
    inside = page.within_bbox((left - 0.1, top - 0.1, right + 0.1, bottom + 0.1))
    cell = min(line["x0"] for line in inside.lines if line["height"] > frame["height"] - 0.1) - left
    grid = Grid(round(frame["width"] / cell), round(frame["height"] / cell))

    def cell_at(x, y):
        return Cell(int((y - top) // cell), int((x - left) // cell))

    def cell_of(thing):
        return cell_at((thing["x0"] + thing["x1"]) / 2, (thing["top"] + thing["bottom"]) / 2)

    if inside.chars:
        puzzle, rows = _fillomino(grid, inside.chars, cell_of)
    else:
        paths = [
            [cell_at(*point) for point in path["pts"]]
            for path in inside.lines + inside.curves
            if not path["fill"] and 0.1 < (path["pts"][0][0] - left) / cell % 1 < 0.9
        ]
        marks = [one for one in inside.curves + inside.rects if _is_mark(one, cell)]
        puzzle, rows = _evolomino(grid, marks, paths, cell_of)
    below = words(bottom, bottom + 32)
    return Drawn(
        page.page_number, int(heading[1]), heading[2], below, cell, puzzle, rows, (left, top)
    )


def _fillomino(grid, chars, cell_of):
    digits = {}
    for char in chars:
        digits[cell_of(char)] = digits.get(cell_of(char), "") + char["text"]
    clues = {cell_of(char) for char in chars if "Bold" in char["fontname"]}
    rows = tuple(tuple(int(digits.get(cell, 0)) for cell in row) for row in grid.cells_by_row())
    return Fillomino(grid, tuple((cell, int(digits[cell])) for cell in clues)), rows


def _evolomino(grid, marks, paths, cell_of):
    # A printed square is painted after the piece that it lies in.
    greys = {cell_of(mark): mark["non_stroking_color"] for mark in marks}
    black, printed = ({cell for cell in greys if greys[cell] in (g, (g,))} for g in (0, 1))
    steps = [step for path in paths for ends in pairwise(path) for step in _steps(*ends)]
    squares = greys.keys() - black
    rows = tuple("".join(".o"[cell in squares] for cell in row) for row in grid.cells_by_row())
    return Evolomino(grid, frozenset(black), frozenset(printed), arrows_from_steps(steps)), rows


def _is_mark(shape, cell):
    """A square, a cell of a piece or a black cell, and not a sign."""
    return shape["fill"] and min(shape["width"], shape["height"]) > cell / 2


def _steps(start, end):
    length = abs(end.row - start.row) + abs(end.col - start.col)
    down, right = (end.row - start.row) // length, (end.col - start.col) // length
    return pairwise(Cell(start.row + n * down, start.col + n * right) for n in range(length + 1))


def puzzles_in(path):
    return [grid for grid in grids(path) if not grid.above.startswith(("page", "sheet"))]
