"""Scenes as SVG text. This needs no library, so it runs in a browser too."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby
from typing import assert_never

from omino.core.scene import Box, Circle, Line, Point, Polygon, Role, Scene, Shape, Text
from omino.drawing.ink import INKS, PADDING
from omino.languages.line_breaks import has_japanese

CELL_PIXELS = 40
FONTS = "Roboto, Helvetica, Arial, sans-serif"
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def document(scene: Scene, title: str) -> str:
    """One `svg` element on white, which serves as a file or inside a page."""
    # Half a pixel more puts thin lines on whole pixels, where they are sharp.
    padding = PADDING + 0.5 / CELL_PIXELS
    left, top = _length(scene.left - padding), _length(scene.top - padding)
    width, height = (
        round((side + 2 * padding) * CELL_PIXELS) for side in (scene.width, scene.height)
    )
    size = f'width="{width}" height="{height}"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="{left} {top} {width} {height}"'
        f' role="img" font-family="{FONTS}" text-anchor="middle">',
        f"<title>{escaped(title)}</title>",
        f'<rect class="paper" x="{left}" y="{top}" {size} fill="#ffffff"/>',
    ]
    return "\n".join([*lines, *groups(scene), "</svg>\n"])


def groups(scene: Scene) -> Iterator[str]:
    """A scene's elements, at `CELL_PIXELS` to a cell. Their parent must centre its text."""
    for (role, style), shapes in groupby(scene.shapes, lambda shape: (shape.role, _style(shape))):
        yield f'<g class="{role}" {_ink(role)}{style}>{"".join(_elements(*shapes))}</g>'


def escaped(text: str) -> str:
    """Anyone's text, safe between the tags of SVG or HTML, or in an attribute."""
    return escape(_NOT_IN_XML.sub("\ufffd", text))


def language_attribute(text: str) -> str:
    """An attribute for Japanese text, which a reader's fonts could otherwise draw as Chinese."""
    return ' xml:lang="ja"' * has_japanese(text)


def _ink(role: Role) -> str:
    ink = INKS[role]
    attributes = f'fill="{_grey(ink.fill)}"'
    if ink.stroke is not None:
        attributes += f' stroke="{_grey(ink.stroke)}"'
    return attributes


def _style(shape: Shape) -> str:
    if isinstance(shape, Text):
        return ' font-weight="bold"' if shape.bold else ""
    ink = INKS[shape.role]
    if isinstance(shape, Line) and shape.dash:
        dash, offset = _length(shape.dash), _length(shape.dash / 2)
        ends = f' stroke-dasharray="{dash}" stroke-dashoffset="{offset}"'
    elif ink.dash:
        ends = f' stroke-dasharray="{_length(ink.dash)}"'
    else:
        ends = ' stroke-linecap="square"' * (ink.stroke is not None)
    has_width = shape.weight or ink.stroke is not None
    return ends + (f' stroke-width="{_length(shape.weight)}"' if has_width else "")


def _elements(*shapes: Shape) -> Iterator[str]:
    # One path for a whole role is short, and leaves no seam between black cells.
    outlines = []
    for shape in shapes:
        match shape:
            case Line():
                outlines.append(_through(shape.points))
            case Polygon():
                outlines.append(_through(shape.points) + "Z")
            case Box(x=x, y=y, width=width, height=height):
                sides = f"h{_length(width)}v{_length(height)}h{_length(-width)}"
                outlines.append(f"M{_length(x)} {_length(y)}{sides}Z")
            case Circle(x=x, y=y, radius=radius):
                yield f'<circle cx="{_length(x)}" cy="{_length(y)}" r="{_length(radius)}"/>'
            case Text(x=x, y=y, size=size):
                place = f'x="{_length(x)}" y="{_length(y)}" font-size="{_length(size)}"'
                yield f"<text {place}{language_attribute(shape.text)}>{escaped(shape.text)}</text>"
            case _:
                assert_never(shape)
    if outlines:
        yield f'<path d="{"".join(outlines)}"/>'


def _through(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{_length(x)} {_length(y)}" for x, y in points)


def _length(cells: float) -> str:
    return f"{round(cells * CELL_PIXELS, 2):g}"


def _grey(level: float | None) -> str:
    return "none" if level is None else "#" + f"{round(level * 255):02x}" * 3
