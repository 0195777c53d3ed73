"""Worksheets as scenes for the browser to print. They are laid out as `omino book` lays them out.

Lengths in the scenes are millimetres.
"""

from collections.abc import Iterator, Sequence
from itertools import count

from omino.app.request import Reply
from omino.books.layout.page import Mark, PageLine, Pip, PlacedScene, Words
from omino.books.layout.paper import EDGE, MM, Paper, TypeArea
from omino.books.layout.typography import Face
from omino.books.layout.worksheets import Worksheets
from omino.books.manuscript import Design, Item
from omino.core.scene import Circle, Line, Point, Role, Scene, Text, shape_as_json
from omino.drawing.fonts import BROWSER_FACES
from omino.genres import title

# A page is not told its paper, so each shape fits within the margins of both A4 and US Letter.
_SHAPES = {"upright": (174, 238), "sideways": (240, 172)}


def worksheet_pages(
    items: Sequence[Item], per_page: int, foot_note: str, *, answers: bool
) -> Reply:
    """The pages for each way up, since the paper is turned only in the browser's print dialog."""
    reply = {}
    for name, (width, height) in _SHAPES.items():
        design = Design(
            is_sheet=True,
            paper=Paper(width * MM + 2 * EDGE, height * MM + 2 * EDGE),
            faces=BROWSER_FACES,
            own_faces=BROWSER_FACES,
            per_page=per_page,
            answers=answers,
            foot_note=foot_note,
        )
        sheets = Worksheets(design, TypeArea.loose(design.paper), items, title(items[0].puzzle), "")
        reply[name] = {
            "pages": list(_pages(sheets, Scene(0, 0, width, height, ()))),
            "cell": min(place.cell for place in sheets.places) / MM,
        }
    return reply


def _pages(sheets: Worksheets, blank: Scene) -> Iterator[Reply]:
    """Grids are only given their places, because the browser has their scenes already."""
    indices = {"puzzle": count(), "answer": count()}
    for page in sheets.pages:
        shapes, grids = [], []
        for mark in page.marks:
            if isinstance(mark, PlacedScene):
                side = "puzzle" if mark.position is None else "answer"
                place = {"x": mark.x / MM, "y": mark.y / MM, "cell": mark.cell / MM}
                grids.append({"side": side, "index": next(indices[side]), **place})
            else:
                shapes.append(_shape(mark))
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
