"""A picture of a given width, as a PDF, an SVG or a PNG. Lengths are in points, and y runs down."""

import io
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from omino.books.layout.page import Words
from omino.books.layout.paper import INCH, MM
from omino.core.scene import Scene, thickened
from omino.drawing import fonts, pdf, png, svg
from omino.languages.catalogue import ENGLISH
from omino.languages.messages import speaking, spoken

# A finer line breaks up on newsprint.
_THINNEST_LINE = 0.3
_DOTS_PER_INCH = 600


class Placed(NamedTuple):
    """A scene, by its top left corner."""

    x: float
    y: float
    cell: float
    scene: Scene


@dataclass(frozen=True)
class Picture:
    title: str
    width: float
    height: float
    scenes: list[Placed]
    words: list[Words]
    lang: str = field(default_factory=lambda: spoken().code)
    """The language in which it was made, which its file declares."""


def file_of(picture: Picture, file_type: str) -> bytes:
    if file_type == "svg":
        return _svg(picture).encode()
    if file_type == "pdf":
        return _pdf(picture)
    most = png.LONGEST_SIDE / max(picture.width, picture.height)
    # Whole pixels across, so that the image is exactly as wide as was asked.
    pixels = max(1, int(picture.width * min(_DOTS_PER_INCH / INCH, most) + 0.5))
    return png.rasterised(_pdf(picture), pixels / picture.width)


def _pdf(picture: Picture) -> bytes:
    stream = io.BytesIO()
    with speaking(picture.lang):
        canvas = pdf.new_canvas(stream, (picture.width, picture.height), picture.title)
    for x, y, cell, scene in picture.scenes:
        pdf.paint(
            canvas, _printable(scene, cell), x, picture.height - y - scene.height * cell, cell
        )
    canvas.setFillGray(0)
    for words in picture.words:
        pdf.write(canvas, words.x, picture.height - words.y, words.text, words.font, words.size)
    canvas.save()
    return stream.getvalue()


def _svg(picture: Picture) -> str:
    width, height = picture.width, picture.height
    lang = f' xml:lang="{picture.lang}"' * (picture.lang != ENGLISH)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width / MM:g}mm"'
        f' height="{height / MM:.3f}mm" viewBox="0 0 {width:.3f} {height:.3f}" role="img"'
        f' font-family="{svg.FONTS}"{lang}>',
        f"<title>{svg.escaped(picture.title)}</title>",
        f'<rect width="{width:.3f}" height="{height:.3f}" fill="#ffffff"/>',
    ]
    for x, y, cell, scene in picture.scenes:
        corner = f"{x - scene.left * cell:.3f} {y - scene.top * cell:.3f}"
        transform = f"translate({corner}) scale({cell / svg.CELL_PIXELS:.5f})"
        lines += [f'<g transform="{transform}" text-anchor="middle">']
        lines += [*svg.groups(_printable(scene, cell)), "</g>"]
    for words in picture.words:
        weight = ' font-weight="bold"' * (words.font != fonts.faces().regular)
        # The reader's font may be wider than the one that the line was measured in.
        length = fonts.width(words.font, words.text) * words.size
        lines.append(
            f'<text x="{words.x:.2f}" y="{words.y:.2f}" font-size="{words.size:.2f}"{weight}'
            f' textLength="{length:.2f}" lengthAdjust="spacingAndGlyphs"'
            f"{svg.language_attribute(words.text)}>{svg.escaped(words.text)}</text>"
        )
    return "\n".join([*lines, "</svg>\n"])


def _printable(scene: Scene, cell: float) -> Scene:
    shapes = (thickened(shape, _THINNEST_LINE / cell) for shape in scene.shapes)
    return replace(scene, shapes=tuple(shapes))
