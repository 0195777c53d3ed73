"""Worksheets as scenes for the browser to print. They are laid out as `omino book` lays them out.

Lengths in the scenes are millimetres.
"""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from omino.app.request import Reply
from omino.books.layout.page import Mark, PageLine, Picture, Pip, PlacedScene, Words
from omino.books.layout.paper import EDGE, MM, Paper, TypeArea
from omino.books.layout.typography import Face
from omino.books.layout.worksheets import Worksheets
from omino.books.manuscript import Design, Item
from omino.core.scene import Circle, Line, Point, Role, Scene, Text, shape_as_json
from omino.drawing.fonts import BROWSER_FACES
from omino.genres import title

# A page is not told its paper, so each shape fits within the margins of both A4 and US Letter.
_SHAPES = {"upright": (174, 238), "sideways": (240, 172)}


def worksheet_pages(items: Sequence[Item], **choices: Any) -> Reply:
    """The pages for each way up, since the paper is turned only in the browser's print dialog.

    `choices` are fields of a `Design`.
    """
    reply = {}
    for name, (width, height) in _SHAPES.items():
        design = Design(
            is_sheet=True,
            paper=Paper(width * MM + 2 * EDGE, height * MM + 2 * EDGE),
            faces=BROWSER_FACES,
            own_faces=BROWSER_FACES,
            **choices,
        )
        area, heading = TypeArea.loose(design.paper), design.title or title(items[0].puzzle)
        sheets = Worksheets(design, area, design.as_printed(items), heading, "")
        reply[name] = {
            "pages": list(_pages(sheets, Scene(0, 0, width, height, ()))),
            "cell": min(place.cell for place in sheets.places) / MM,
            "sets": list(sheets.levels),
        }
    return reply


def _pages(sheets: Worksheets, blank: Scene) -> Iterator[Reply]:
    """The browser has the scene of each bare puzzle and each answer, so those are not sent."""
    indices = {"puzzle": count(), "answer": count()}
    for page in sheets.pages:
        shapes, grids = [], []
        for mark in page.marks:
            if not isinstance(mark, PlacedScene | Picture):
                shapes.append(_shape(mark))
                continue
            place: Reply = {"x": mark.x / MM, "y": mark.y / MM, "cell": mark.cell / MM}
            if isinstance(mark, PlacedScene):
                side = "puzzle" if mark.position is None else "answer"
                place |= {"side": side, "index": next(indices[side])}
            if isinstance(mark, Picture) or mark.head_start or mark.puzzle.variants:
                place["scene"] = mark.scene.as_json()
            grids.append(place)
        yield {"scene": {**blank.as_json(), "shapes": shapes}, "grids": grids}


def _shape(mark: Mark) -> Reply:
    x, y = mark.x / MM, mark.y / MM
    match mark:
        case Words():
            length = Face(mark.font, mark.size).width(mark.text) / MM
            is_bold = mark.font == BROWSER_FACES.bold
            text = Text(Role.NOTE, x + length / 2, y, mark.text, mark.size / MM, is_bold)
            return {**shape_as_json(text), "length": length}
        case PageLine():
            ends = Point(x, y), Point(x + mark.length / MM, y)
            return shape_as_json(Line(Role.FRAME, ends, mark.weight / MM))
        case Pip():
            role = Role.BORDER if mark.filled else Role.FRAME
            return shape_as_json(Circle(role, x, y, mark.inner_radius / MM, mark.weight / MM))
        case _:
            raise TypeError(f"the app's worksheets cannot show a {type(mark).__name__}")
