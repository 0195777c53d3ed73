"""Painting a laid-out cover as a PDF, in RGB and with no transparency."""

import io
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, BinaryIO, assert_never

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas

from omino.books.cover.sheet import (
    THINNEST_LINE,
    Area,
    Clipped,
    Facet,
    Figures,
    Lettering,
    Mark,
    Patch,
    Photo,
    Stroke,
    Tile,
    Turned,
)
from omino.books.cover.wrap import Wrap
from omino.drawing import pdf
from omino.drawing.press import Press


def print_cover(wrap: Wrap, stream: BinaryIO) -> None:
    whole = wrap.sheet.whole
    canvas = pdf.new_canvas(stream, (whole.width, whole.height))
    pdf.keep_binary(canvas)
    pdf.drop_metadata(canvas)
    canvas.translate(0, whole.height)
    _paint_all(canvas, wrap.marks, wrap.press)
    canvas.save()


def _paint_all(canvas: Canvas, marks: Iterable[Mark], press: Press) -> None:
    for mark in marks:
        canvas.saveState()
        _paint(canvas, mark, press)
        canvas.restoreState()


def _paint(canvas: Canvas, mark: Mark, press: Press) -> None:
    match mark:
        case Patch(area, colour, radius):
            canvas.setFillColorRGB(*colour)
            _fill(canvas, [area], radius)
        case Tile():
            canvas.setFillColorRGB(*mark.colour)
            _fill(canvas, _tile_areas(mark), mark.radius * mark.cell)
        case Facet(points, colour):
            canvas.setFillColorRGB(*colour)
            canvas.drawPath(_path(canvas, points), stroke=0, fill=1)
        case Stroke(points, colour, weight):
            canvas.setStrokeColorRGB(*colour)
            canvas.setLineWidth(max(weight, THINNEST_LINE))
            canvas.drawPath(_path(canvas, points))
        case Lettering(words, colour):
            canvas.setFillColorRGB(*colour)
            pdf.write(canvas, words.x, -words.y, words.text, words.font, words.size, words.spacing)
        case Figures(x, y, cell, scene, least_type):
            press = replace(press, type_size=least_type)
            bottom = y + (scene.top + scene.height) * cell
            pdf.paint(canvas, scene, x + scene.left * cell, -bottom, cell, press)
        case Photo():
            _place(canvas, mark)
        case Turned():
            canvas.translate(mark.x, -mark.y)
            canvas.scale(1, mark.squash)
            canvas.rotate(-mark.degrees)
            _paint_all(canvas, mark.marks, press)
        case Clipped(points, marks):
            canvas.clipPath(_path(canvas, points), stroke=0)
            _paint_all(canvas, marks, press)
        case _:
            assert_never(mark)


def _path(canvas: Canvas, points: Sequence[tuple[float, float]]) -> Any:
    path = canvas.beginPath()
    path.moveTo(points[0][0], -points[0][1])
    for x, y in points[1:]:
        path.lineTo(x, -y)
    if points[0] == points[-1]:
        path.close()
    return path


def _fill(canvas: Canvas, areas: list[Area], radius: float) -> None:
    path = canvas.beginPath()
    for area in areas:
        if radius:
            path.roundRect(area.left, -area.bottom, area.width, area.height, radius)
        else:
            path.rect(area.left, -area.bottom, area.width, area.height)
    canvas.drawPath(path, stroke=0, fill=1, fillMode=FILL_NON_ZERO)


def _place(canvas: Canvas, photo: Photo) -> None:
    # ReportLab would take seconds to spell a picture in ASCII, and has only this switch for it.
    area, spells, rl_config.useA85 = photo.area, rl_config.useA85, False
    try:
        image = ImageReader(io.BytesIO(photo.data))
        canvas.drawImage(image, area.left, -area.bottom, area.width, area.height)
    finally:
        rl_config.useA85 = spells


def _tile_areas(tile: Tile) -> list[Area]:
    """Overlapping rectangles that make its shape: each pair of cells, and each square of four."""
    cells, side = set(tile.cells), tile.cell
    return [
        Area(tile.x + col * side, tile.y + row * side, across * side, down * side).grown(
            -tile.inset * side
        )
        for row, col in tile.cells
        for down, across in ((1, 1), (1, 2), (2, 1), (2, 2))
        if all((row + r, col + c) in cells for r in range(down) for c in range(across))
    ]
