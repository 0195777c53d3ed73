"""Scenes as PDF: vectors in DeviceGray, with every font embedded."""

import io
from collections.abc import Sequence
from itertools import groupby
from typing import Any, BinaryIO, assert_never

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFInfo, PDFZCompress
from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas

from omino.core.scene import (
    DIGIT_HEIGHT,
    Box,
    Circle,
    Line,
    Point,
    Polygon,
    Role,
    Scene,
    Shape,
    Text,
)
from omino.drawing import fonts
from omino.drawing.ink import INKS, PADDING
from omino.drawing.press import ANY_PRESS, Press
from omino.languages.messages import spoken

# 10 mm in points: the cell of a picture that stands alone, and the one that weights are meant for.
CELL_SIZE = 720 / 25.4
_MOST_BOLDENING = 1.5
_SQUARE_CAP, _BUTT_CAP = 2, 0
_LIGHTEST_LINE = 0.6
_HEAVY_ROLES = (Role.BORDER, Role.GIVEN_BORDER, Role.FRAME)


class _NoInfo(PDFInfo):  # type: ignore[misc]
    def format(self, document: object) -> Any:
        return PDFDictionary({}).format(document)


def new_canvas(stream: BinaryIO, page_size: tuple[float, float], title: str = "") -> Canvas:
    """A canvas that gives the same bytes each time, and never names the unembedded Helvetica."""
    canvas = Canvas(
        stream,
        pagesize=page_size,
        invariant=True,
        pageCompression=True,
        initialFontName=fonts.faces().regular,
        lang=spoken().code,
    )
    # A record can hold half of a surrogate pair, which no encoding takes.
    canvas.setTitle(title.encode(errors="replace").decode())
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("omino")
    return canvas


def drop_metadata(canvas: Canvas) -> None:
    """Leave out the title and the author, and the dates and producer that ReportLab always adds."""
    canvas._doc.info = _NoInfo()


def keep_binary(canvas: Canvas) -> None:
    """Compress pages without then spelling them in ASCII, which is slow and makes them larger."""
    canvas.setPageCompression(0)
    canvas._doc.defaultStreamFilters = [PDFZCompress]


def document(scene: Scene, title: str) -> bytes:
    """One page that is just large enough for a scene."""
    stream = io.BytesIO()
    size = (scene.width + 2 * PADDING) * CELL_SIZE, (scene.height + 2 * PADDING) * CELL_SIZE
    canvas = new_canvas(stream, size, title)
    paint(canvas, scene, PADDING * CELL_SIZE, PADDING * CELL_SIZE, CELL_SIZE)
    canvas.save()
    return stream.getvalue()


def paint(
    canvas: Canvas, scene: Scene, x: float, y: float, cell_size: float, press: Press = ANY_PRESS
) -> None:
    """Paint a scene with its bottom left corner at (x, y). All three lengths are in points.

    Its ink stays within `scene.width * cell_size` by `scene.height * cell_size`.
    """
    # Weights change more slowly than cells, or small grids would fade and large print look coarse.
    boldening = min(_MOST_BOLDENING, (CELL_SIZE / cell_size) ** 0.3)
    canvas.saveState()
    canvas.translate(x - scene.left * cell_size, y + (scene.top + scene.height) * cell_size)
    canvas.setLineJoin(0)
    faces = fonts.faces()
    for (role, weight, dash), shapes in groupby(scene.shapes, _pen):
        ink, wanted = INKS[role], weight * boldening * cell_size
        fill, stroke = ink.fill or 0, ink.stroke or 0
        # Where a press thickens the grid's lines, borders must still stand out from them.
        width = max(wanted, press.line * (2 if role in _HEAVY_ROLES else 1))
        if role is Role.GRID_LINE and wanted < width / 2:
            stroke = min(_LIGHTEST_LINE, 1 - wanted / width)
        canvas.setFillGray(fill if fill == 1 else min(fill, 1 - press.tint))
        canvas.setStrokeGray(stroke)
        canvas.setLineWidth(width)
        length = (dash or ink.dash or 0) * cell_size
        canvas.setLineCap(_BUTT_CAP if length else _SQUARE_CAP)
        canvas.setDash([length] * 2 if length else [], dash * cell_size / 2)
        # One path for a whole role leaves no seam between black cells on a screen.
        path = canvas.beginPath()
        has_outlines = False
        for shape in shapes:
            if isinstance(shape, Text):
                size = max(shape.size * cell_size, press.type_size)
                sunk = (size - shape.size * cell_size) * DIGIT_HEIGHT / 2
                font = faces.bold if shape.bold else faces.regular
                text = shape.text if shape.text.isascii() else faces.checked(shape.text)
                start = shape.x * cell_size - fonts.width(font, text) * size / 2
                write(canvas, start, -shape.y * cell_size - sunk, text, font, size)
            else:
                _trace(path, shape, cell_size)
                has_outlines = True
        if has_outlines:
            # As in SVG, shapes that overlap leave no hole.
            is_filled = ink.fill is not None
            canvas.drawPath(path, int(weight > 0), int(is_filled), FILL_NON_ZERO)
    canvas.restoreState()


def write(
    canvas: Canvas, x: float, y: float, text: str, font: str, size: float, spacing: float = 0
) -> None:
    """One line from (x, y) on, in which a letter that the font lacks comes from another."""
    runs = fonts.runs(font, text)
    for holder, run in runs:
        line = canvas.beginText(x, y)
        line.setFont(holder, size)
        # Only upright fonts lend letters, so those are leant to match an italic.
        if holder != font and (slant := fonts.slant(font)):
            line.setTextTransform(1, 0, slant, 1, x, y)
        if spacing:
            line.setCharSpace(spacing)
        line.textLine(run)
        if spacing:
            line.setCharSpace(0)
        canvas.drawText(line)
        if len(runs) > 1:
            x += fonts.width(holder, run) * size + len(run) * spacing


def _pen(shape: Shape) -> tuple[Role, float, float]:
    """Its role, and the weight and dash of its line."""
    weight = 0 if isinstance(shape, Text) else shape.weight
    return shape.role, weight, shape.dash if isinstance(shape, Line) else 0


def _trace(path: Any, shape: Line | Box | Polygon | Circle, scale: float) -> None:
    match shape:
        case Line():
            _trace_points(path, shape.points, scale)
        case Polygon():
            _trace_points(path, shape.points, scale)
            path.close()
        case Box(x=x, y=y, width=width, height=height):
            path.rect(x * scale, -(y + height) * scale, width * scale, height * scale)
        case Circle():
            path.circle(shape.x * scale, -shape.y * scale, shape.radius * scale)
        case _:
            assert_never(shape)


def _trace_points(path: Any, points: Sequence[Point], scale: float) -> None:
    path.moveTo(points[0].x * scale, -points[0].y * scale)
    for x, y in points[1:]:
        path.lineTo(x * scale, -y * scale)
