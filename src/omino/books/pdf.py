"""Painting laid-out pages as a PDF."""

from collections.abc import Callable
from typing import BinaryIO, assert_never

from reportlab.pdfgen.canvas import Canvas

from omino.books.layout import qr
from omino.books.layout.page import Mark, PageLine, Picture, Pip, PlacedScene, QrCode, Words
from omino.books.layout.pagination import Pagination
from omino.drawing import pdf
from omino.drawing.press import Press

_ROUND_CAP = 1


def print_pages(
    layout: Pagination, stream: BinaryIO, keywords: str, after_page: Callable[[], None]
) -> None:
    area = layout.area
    canvas = pdf.new_canvas(stream, area.paper, layout.title.replace("\n", " "))
    pdf.keep_binary(canvas)
    is_bare = layout.design.printer is not None
    if is_bare:
        pdf.drop_metadata(canvas)
    else:
        _describe(canvas, layout, keywords)
    for number, page in enumerate(layout.pages, 1):
        for level, text in () if is_bare else page.bookmarks:
            key = f"{number}.{level}"
            canvas.bookmarkPage(key)
            canvas.addOutlineEntry(text, key, level, closed=True)
        canvas.translate(area.left(number), area.paper.height - area.top)
        canvas.setFillGray(0)
        canvas.setStrokeGray(0)
        for mark in page.marks:
            _paint(canvas, mark, layout.design.press)
        canvas.showPage()
        after_page()
    canvas.save()


def _describe(canvas: Canvas, layout: Pagination, keywords: str) -> None:
    canvas.setAuthor(layout.design.author.replace("\n", " "))
    canvas.setSubject(layout.subtitle.replace("\n", " "))
    canvas.setKeywords(keywords)
    canvas.setViewerPreference("DisplayDocTitle", "true")
    if layout.design.is_sheet:
        # On both sides, the key could come out on the back of a pupil's sheet.
        canvas.setViewerPreference("Duplex", "Simplex")
    else:
        canvas.setCatalogEntry("PageLayout", "TwoColumnRight")
        canvas.showOutline()


def _paint(canvas: Canvas, mark: Mark, press: Press) -> None:
    x, y = mark.x, -mark.y
    canvas.saveState()
    match mark:
        case Words():
            pdf.write(canvas, x, y, mark.text, mark.font, mark.size, mark.spacing)
        case PageLine():
            canvas.setLineWidth(max(mark.weight, press.line))
            if mark.dotted:
                canvas.setLineCap(_ROUND_CAP)
                canvas.setDash([0.01, 4.5 * mark.weight])
            canvas.line(x, y, x + mark.length, y)
        case Pip():
            canvas.setLineWidth(max(mark.weight, press.line))
            canvas.circle(x, y, mark.inner_radius, stroke=1, fill=int(mark.filled))
        case PlacedScene() | Picture():
            scene = mark.scene
            bottom = y - scene.height * mark.cell
            pdf.paint(canvas, scene, x, bottom, mark.cell, press.within(scene, mark.cell))
        case QrCode():
            qr.paint(canvas, mark.link, x, y, mark.side)
        case _:
            assert_never(mark)
    canvas.restoreState()
