"""Pages of the user's own prose, and the pages that a reader writes on."""

import re
from collections.abc import Sequence
from itertools import product

from omino.books.layout.flow import Flow
from omino.books.layout.page import Mark, Page, PageLine, Picture
from omino.books.layout.paper import TypeArea
from omino.books.layout.spacing import Place
from omino.books.layout.typography import ASCENT, RIGHT, Typography
from omino.core.scene import Circle, Role, Scene
from omino.languages.line_breaks import unwrapped
from omino.languages.messages import say

# A text file may break its lines anywhere, so only a blank line or a list item starts a paragraph.
_BEFORE_ITEM = re.compile(r"\n(?= *(?:[-–•*]|\d+[.)]) |・)")
_LOG_COLUMNS = (
    ("book-log-number", 0, 0.14),
    ("book-log-date", 0.17, 0.4),
    ("book-log-time", 0.43, 0.6),
    ("book-log-notes", 0.63, 1),
)
# This is a share of the type area's height.
_LEAST_WORKING_ROOM = 0.3
_DOT_RADIUS = 0.6


def prose_pages(flow: Flow, text: str) -> list[Page]:
    face = flow.faces.prose
    for paragraph in re.split(r"\n\s*\n", text):
        items = map(unwrapped, _BEFORE_ITEM.split(paragraph))
        lines = face.wrapped("\n".join(items), flow.area.width)
        for place, line in enumerate(lines):
            # Neither a first line nor a last one stands alone on a page.
            is_paired = len(lines) > 1 and place in (0, len(lines) - 2)
            flow.need((1 + is_paired) * face.line_height)
            flow.add(*face.block(0, flow.y, [line]))
            flow.y += face.line_height
        flow.y += 0.6 * face.line_height
    return flow.pages


def log_page(flow: Flow, last_line: str = "") -> Page:
    """A table to note solving times in, for a page that would otherwise be empty."""
    faces, area = flow.faces, flow.area
    pitch = 2.2 * faces.body.size
    for name, start, _ in _LOG_COLUMNS:
        flow.add(faces.small.at(start * area.width, flow.y + ASCENT * faces.small.size, say(name)))
    flow.y += faces.small.line_height
    while flow.room >= pitch + 2 * faces.body.line_height * bool(last_line):
        flow.y += pitch
        for _, start, end in _LOG_COLUMNS:
            length = (end - start) * area.width - 1
            flow.add(PageLine(start * area.width + 0.5, flow.y, length, 0.75, dotted=True))
    if last_line:
        flow.add(faces.strong.at(area.width, area.height - 3, last_line, RIGHT))
    return flow.pages[0]


def working_room(area: TypeArea, faces: Typography, places: Sequence[Place]) -> list[Mark]:
    """Dots to try shapes on, if much of a page is left under its puzzles."""
    top, cell = max(place.bottom for place in places), places[-1].cell
    if area.height - top < _LEAST_WORKING_ROOM * area.height:
        return []
    label = faces.small.block(0, top + faces.body.line_height, [say("book-working-room")])
    top += faces.body.line_height + 1.5 * faces.small.line_height
    across, down = (int((length - 2) // cell) for length in (area.width, area.height - top))
    dots = tuple(
        Circle(Role.DOT, x, y, _DOT_RADIUS / cell)
        for x, y in product(range(across + 1), range(down + 1))
    )
    left = (area.width - across * cell) / 2
    return [*label, Picture(left, top, cell, Scene(0, 0, across, down, dots))]
