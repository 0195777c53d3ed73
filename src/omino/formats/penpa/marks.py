"""The marks in a layer of a link. Each is named, so that none is passed over in silence."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from omino.core.grid import beside
from omino.formats.lines import plain
from omino.formats.penpa.points import Points
from omino.genres.parts.penpa import Kind, Mark

PENCIL_MARK = "a pencil mark"

_OTHER_PARTS = {
    "numberS": "a small number",
    "thermo": "a thermometer",
    "nobulbthermo": "a thermometer",
    "arrows": "an arrow with a circle",
    "squareframe": "a thick grey line",
    "polygon": "a polygon",
    "wall": "a wall",
    "cage": "a cage",
    "killercages": "a cage",
    "deletelineE": "an erased grid line",
    "freeline": "a free line",
    "freelineE": "a free edge",
}
_SHADES = {1: Kind.BLACK, 4: Kind.BLACK, 3: Kind.GREY, 8: Kind.GREY, 2: Kind.GREEN}
_SHAPES = {
    "circle": "a filled or dashed circle",
    "tri": "a triangle",
    "diamond": "a diamond",
    "star": "a star",
    "arrow": "an arrow sign",
    "inequality": "an inequality sign",
}
# Normal, small, middle and large text. The other forms have arrows or several numbers.
_PLAIN_FORMS = ("1", "5", "6", "10")
_SMALL_FORMS = ("5", "6")
_CANDIDATES = "7"
_ODD_NUMBERS = {
    **dict.fromkeys((7, 11), "a number in a filled circle"),
    **dict.fromkeys((0, 4), "a white number"),
}
_BLACK, _CIRCLED = 1, 6
_WHITE_SHAPES = (1, 8)
_THICK_BLACK = (2, 21)
_CROSS = 98


def marks_in(layer: Mapping[str, Any], points: Points, *, is_printed: bool) -> Iterator[Mark]:
    """Cells count from Penpa+'s corner. A layer of another shape raises Python's own errors."""
    for part, content in layer.items():
        if part == "number":
            yield from _numbers(content, points, is_printed)
        elif part == "surface":
            for key, shade in content.items():
                if shade:
                    kind = None if isinstance(shade, list) else _SHADES.get(shade)
                    yield _at(key, kind or "a coloured cell", points)
        elif part == "symbol":
            for key, (style, name, *_) in content.items():
                if style:
                    yield _at(key, _shape(style, name), points)
        elif part == "lineE":
            yield from (_edge(key, style, points, is_printed) for key, style in content.items())
        elif part == "line":
            for key, style in content.items():
                yield _path(_points(key), "a cross" if style == _CROSS else Kind.JOIN, points)
        elif part == "direction":
            yield from (_path(path, Kind.ARROW, points) for path in content if path)
        else:
            name = PENCIL_MARK if part == "numberS" and not is_printed else _OTHER_PARTS.get(part)
            for key in filter(None, content):
                ends = [int(key[0])] if isinstance(key, list) else _points(key)
                yield Mark(name or f"the mark {part!r:.30}", points.cells_along(ends[0], ends[-1]))


def _numbers(content: Mapping[str, Any], points: Points, is_printed: bool) -> Iterator[Mark]:
    first_colour = None
    for key, (value, colour, form, *turn) in content.items():
        text = plain(str(value)).strip()
        if colour == _CIRCLED:
            yield _at(key, Kind.CIRCLE, points)
            colour = _BLACK
        if colour in _ODD_NUMBERS and (text or colour > 4):
            yield _at(key, _ODD_NUMBERS[colour] if text else _SHAPES["circle"], points)
        elif not text:
            continue
        elif form == _CANDIDATES:
            # Penpa+ counts a lone candidate as the cell's number.
            if len(ticked := [n for n, on in enumerate(value, 1) if on]) == 1 and not is_printed:
                yield _at(key, Kind.NUMBER, points)._replace(number=ticked[0])
            elif ticked:
                yield _at(key, PENCIL_MARK, points)
        elif form not in _PLAIN_FORMS or turn not in ([], ["R"], [None]):
            yield _at(key, "a number with an arrow" if form == "2" else _text(text), points)
        elif is_printed and colour != (first_colour := first_colour or colour):
            yield _at(key, "a number in a second colour", points)
        elif not is_printed and form in _SMALL_FORMS and not _fits(text, points):
            yield _at(key, PENCIL_MARK, points)
        elif re.fullmatch("[0-9]{1,18}", text):
            yield _at(key, Kind.NUMBER, points)._replace(number=int(text))
        else:
            yield _at(key, Kind.QUESTION if text == "?" else _text(text), points)


def _fits(text: str, points: Points) -> bool:
    """Penpa+ counts a number of any size. Sudoku's centre marks, such as 346, fit no region."""
    return bool(re.fullmatch("[0-9]{1,18}", text)) and int(text) <= max(9, points.grid.area)


def _text(text: str) -> str:
    return f"the text {text[:20]!r}"


def _shape(style: object, name: str) -> str:
    family = name.partition("_")[0]
    if family == "square":
        return "a black square" if style == 2 else Kind.SQUARE
    if family == "ox":
        shapes: dict[object, str] = {1: Kind.CIRCLE, 2: "a triangle", 3: Kind.SQUARE}
        return shapes.get(style, Kind.DOT)
    if family == "circle" and style in _WHITE_SHAPES:
        return Kind.CIRCLE
    return _SHAPES.get(family, f"the shape {name[:30]!r}")


def _edge(key: str, style: object, points: Points, is_printed: bool) -> Mark:
    ends = _points(key)
    if style == _CROSS:
        return Mark("a cross", points.cells_at(ends[0]))
    if (edge := points.edge_along(*ends)) is None:
        return Mark("a slanting or free edge", points.cells_along(*ends))
    is_border = style in _THICK_BLACK or not is_printed
    return Mark(Kind.BORDER if is_border else "an edge that is not thick and black", edge)


def _path(path: list[int], kind: str, points: Points) -> Mark:
    cells = tuple(points.cell_near(int(point)) for point in path)
    is_joined = len(cells) > 1 and all(after in beside(cell) for cell, after in pairwise(cells))
    if kind in (Kind.JOIN, Kind.ARROW) and not (is_joined and all(map(points.is_cell, path))):
        return Mark(f"{kind} that does not run from cell to cell", cells[:1])
    return Mark(kind, cells)


def _at(key: str, kind: str, points: Points) -> Mark:
    point = _points(key)[0]
    is_between = key.endswith("E") or not points.is_cell(point)
    return Mark(f"{kind} between cells" if is_between else kind, points.cells_at(point))


def _points(key: str) -> list[int]:
    return [int(point) for point in key.removesuffix("E").split(",", 1)]
