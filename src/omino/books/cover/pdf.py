"""Painting a laid-out cover as a PDF: flat colours, with no transparency and no images."""

from typing import BinaryIO, assert_never

from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas

from omino.books.cover.sheet import Area, Figures, Lettering, Mark, Patch, Tile, Turned
from omino.books.cover.wrap import Wrap
from omino.drawing import pdf
from omino.drawing.press import Press

# This is a share of a cell's side.
_TILE_INSET, _TILE_RADIUS = 0.04, 0.14


def print_cover(wrap: Wrap, stream: BinaryIO, press: Press) -> None:
    whole = wrap.sheet.whole
    canvas = pdf.new_canvas(stream, (whole.width, whole.height))
    pdf.keep_binary(canvas)
    pdf.drop_metadata(canvas)
    canvas.translate(0, whole.height)
    for mark in wrap.marks:
        _paint(canvas, mark, press)
    canvas.save()


def _paint(canvas: Canvas, mark: Mark, press: Press) -> None:
    match mark:
        case Patch(area, colour, radius):
            canvas.setFillColorRGB(*colour)
            _fill(canvas, [area], radius)
        case Tile():
            canvas.setFillColorRGB(*mark.colour)
            _fill(canvas, _tile_areas(mark), _TILE_RADIUS * mark.cell)
        case Lettering(words, colour):
            canvas.setFillColorRGB(*colour)
            canvas.setFont(words.font, words.size)
            canvas.drawString(words.x, -words.y, words.text, charSpace=words.spacing)
        case Figures(x, y, cell, scene):
            bottom = y + (scene.top + scene.height) * cell
            pdf.paint(canvas, scene, x + scene.left * cell, -bottom, cell, press)
        case Turned():
            canvas.saveState()
            canvas.translate(mark.x, -mark.y)
            canvas.rotate(-mark.degrees)
            for inner in mark.marks:
                _paint(canvas, inner, press)
            canvas.restoreState()
        case _:
            assert_never(mark)


def _fill(canvas: Canvas, areas: list[Area], radius: float) -> None:
    path = canvas.beginPath()
    for area in areas:
        if radius:
            path.roundRect(area.left, -area.bottom, area.width, area.height, radius)
        else:
            path.rect(area.left, -area.bottom, area.width, area.height)
    canvas.drawPath(path, stroke=0, fill=1, fillMode=FILL_NON_ZERO)


def _tile_areas(tile: Tile) -> list[Area]:
    """Overlapping rectangles that make its shape: each pair of cells, and each square of four."""
    cells, side = set(tile.cells), tile.cell
    return [
        Area(tile.x + col * side, tile.y + row * side, across * side, down * side).grown(
            -_TILE_INSET * side
        )
        for row, col in tile.cells
        for down, across in ((1, 1), (1, 2), (2, 1), (2, 2))
        if all((row + r, col + c) in cells for r in range(down) for c in range(across))
    ]
