"""Reading a grid back from a picture, by where its ink lies and never by omino's scenes."""

import io
import re
from dataclasses import dataclass, field
from itertools import pairwise
from xml.etree import ElementTree

import pypdfium2
from PIL import Image

from omino.core.grid import Cell, Grid, edge_between

SVG = "{http://www.w3.org/2000/svg}"


@dataclass
class Seen:
    """`labels` maps a cell to its text and whether that is bold. `steps` are along arrows."""

    grid: Grid
    black: set = field(default_factory=set)
    white_squares: set = field(default_factory=set)
    grey_squares: set = field(default_factory=set)
    in_pieces: set = field(default_factory=set)
    pluses: set = field(default_factory=set)
    dots: set = field(default_factory=set)
    steps: set = field(default_factory=set)
    heads: set = field(default_factory=set)
    thick: set = field(default_factory=set)
    labels: dict = field(default_factory=dict)


def cell_at(x, y, size=40):
    return Cell(int(float(y) // size), int(float(x) // size))


def from_svg(text):
    groups = list(ElementTree.fromstring(text).iter(f"{SVG}g"))
    outlines = [
        (group, outline)
        for group in groups
        for path in group.iter(f"{SVG}path")
        for outline in path.get("d").split("M")[1:]
    ]
    corner = max(point for _, outline in outlines for point in _points(outline))
    seen = Seen(Grid(round(corner[0] / 40), round(corner[1] / 40)))
    for group, outline in outlines:
        points, fill = _points(outline), group.get("fill")
        cell = cell_at(*points[0])
        if group.get("class") == "block-outline":
            continue
        if group.get("class") == "plus":
            seen.pluses.add(cell)
        elif group.get("class") == "drawn-square" and "h" not in outline:
            seen.in_pieces.add(cell)
        elif "h" in outline:
            {"#000000": seen.black, "#ffffff": seen.white_squares}.get(fill, seen.grey_squares).add(
                cell
            )
        elif outline.endswith("Z"):
            seen.heads.add(cell)
        elif points[0][0] % 40:
            for ends in pairwise(cell_at(*point) for point in points):
                seen.steps.update(edge_between(*step) for step in pairwise(_run(*ends)))
        elif float(group.get("stroke-width")) > 2 and len(points) == 2:
            for one, other in pairwise(_run(cell, cell_at(*points[1]))):
                row, col = one
                seen.thick.add(
                    (Cell(row - 1, col) if row == other.row else Cell(row, col - 1), one)
                )
    seen.grey_squares |= seen.in_pieces - seen.white_squares
    for group in groups:
        circles = () if group.get("class") == "plus-tag" else group.iter(f"{SVG}circle")
        seen.dots.update(cell_at(circle.get("cx"), circle.get("cy")) for circle in circles)
        for label in group.iter(f"{SVG}text"):
            cell, x = cell_at(label.get("x"), label.get("y")), float(label.get("x"))
            if cell in seen.grid and x % 40 == 20:
                seen.labels[cell] = label.text, group.get("font-weight") == "bold"
    return seen


def _points(outline):
    return [(float(x), float(y)) for x, y in re.findall(r"(-?[\d.]+) (-?[\d.]+)", outline)]


def _run(start, end):
    (top, left), (bottom, right) = sorted((start, end))
    return [Cell(row, col) for row in range(top, bottom + 1) for col in range(left, right + 1)]


class Raster:
    """An image whose first ink is the frame's corner, with cells of `size` pixels."""

    def __init__(self, image, size):
        self.image, self.size = image.convert("L"), size
        ink = self.image.point(lambda grey: 255 * (grey < 128))
        # A rule under the grid may be wider than the frame.
        left, top, right, _ = ink.crop((0, 0, ink.width, ink.getbbox()[1] + int(size))).getbbox()
        width = round((right - left) / size)
        overhang = (right - left - width * size) / 2
        self.left, self.top = left + overhang, top + overhang
        height = 0
        while self.is_ink(0, height + 0.5) and self.is_ink(0, height + 0.9):
            height += 1
        self.grid = Grid(width, height)

    def grey(self, x, y):
        place = int(self.left + x * self.size), int(self.top + y * self.size)
        return self.image.getpixel(place) if place[1] < self.image.height else 255

    def is_ink(self, x, y):
        return self.grey(x, y) < 100

    def shapes(self, *, numbers):
        """All but the labels. With `numbers`, ink inside a cell is a digit and is passed over."""
        seen = Seen(self.grid)
        for cell in () if numbers else self.grid.cells():
            self._read_cell(seen, cell)
        for one, other in self.grid.edges():
            down, right = other.row - one.row, other.col - one.col
            x, y = other.col + down / 2, other.row + right / 2
            if seen.black & {one, other}:
                # A border shows only on the side that is not black.
                side = -0.025 if other in seen.black else 0.025
                at = x + side * right + 0.25 * down, y + side * down + 0.25 * right
                if not seen.black >= {one, other} and self.is_ink(*at):
                    seen.thick.add((one, other))
                continue
            if self.is_ink(x + 0.025 * right + 0.25 * down, y + 0.025 * down + 0.25 * right):
                seen.thick.add((one, other))
            if all(self.is_ink(x + far * right, y + far * down) for far in (0.04, 0.15)):
                seen.steps.add((one, other))
        return seen

    def _read_cell(self, seen, cell):
        x, y = cell.col + 0.5, cell.row + 0.5

        def corners(far):
            return sorted(self.grey(x + a, y + b) for a in (-far, far) for b in (-far, far))

        if corners(0.25)[-1] < 100:
            seen.black.add(cell)
            return
        arms = [
            self.is_ink(x + a, y + b) for a, b in ((0.15, 0), (-0.15, 0), (0, 0.15), (0, -0.15))
        ]
        # A disc may hide one corner of a piece's cell.
        if sum(150 < grey < 220 for grey in corners(0.345)) >= 3:
            seen.in_pieces.add(cell)
            (seen.white_squares if corners(0.21)[2] > 250 else seen.grey_squares).add(cell)
            if all(arms):
                seen.pluses.add(cell)
                return
            if corners(0.28)[0] < 100:
                seen.pluses.add(cell)
            if corners(0.08)[0] < 100:
                seen.heads.add(cell)
            return
        if self.is_ink(x - 0.315, y - 0.25):
            is_white = self.grey(x - 0.24, y - 0.24) > 250
            (seen.white_squares if is_white else seen.grey_squares).add(cell)
        if any(
            self.is_ink(x + across, y + down) for across in (-0.08, 0.08) for down in (-0.08, 0.08)
        ):
            seen.heads.add(cell)
        elif self.is_ink(x + 0.042, y + 0.042) and not any(arms):
            seen.dots.add(cell)
        if self.is_ink(x + 0.24, y + 0.24):
            seen.dots.add(cell)


def from_png(data, *, numbers):
    return Raster(Image.open(io.BytesIO(data)), 120).shapes(numbers=numbers)


def from_pdf(data, *, numbers):
    cell_size, scale = 720 / 25.4, 5
    page = pypdfium2.PdfDocument(data)[0]
    raster = Raster(page.render(scale=scale).to_pil(), cell_size * scale)
    seen, text = raster.shapes(numbers=numbers), page.get_textpage()
    for place in range(text.count_chars()):
        if char := text.get_text_range(place, 1).strip():
            left, bottom, right, top = text.get_charbox(place)
            x = (left + right) / 2 - raster.left / scale
            y = page.get_height() - (bottom + top) / 2 - raster.top / scale
            cell = cell_at(x, y, cell_size)
            if cell in seen.grid and abs(y / cell_size % 1 - 0.5) < 0.03:
                is_bold = "Bold" in text.get_textobj(place).get_font().get_base_name()
                seen.labels[cell] = seen.labels.get(cell, ("",))[0] + char, is_bold
    return seen
