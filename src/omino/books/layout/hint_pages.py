"""The pages of hints. Each hint has the same room, so they can be counted before they exist."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from omino.books.layout.answer_pages import Part
from omino.books.layout.flow import Flow
from omino.books.layout.page import Mark, PageLine, Picture
from omino.books.layout.typography import ASCENT, RIGHT, Typography
from omino.books.manuscript import Hint, Numbered, span
from omino.drawing.press import Press

_ABOUT = (
    "Each hint shows the grid, or a part of it, right before the step that is hardest to find."
    " That step is about the ringed cells. r2c3 is row 2, column 3."
)
_NO_STEP = "No step of this one can be hinted at."
# These are multiples of the small text's size.
_NARROWEST, _PICTURE_SIDE, _GAP, _LARGEST_CELL = 13.2, 11.45, 1.5, 1.8
_LINES = 6


def hint_part(flow: Flow, puzzles: Sequence[Numbered], press: Press) -> Part:
    area, faces = flow.area, flow.faces
    flow.paragraph(_ABOUT, faces.body)
    flow.y += 0.4 * faces.body.line_height
    unit = faces.small.size
    gap = _GAP * unit
    columns = max(1, int((area.width + gap) // ((_NARROWEST + _GAP) * unit)))
    card = _Card(faces, press, (area.width + gap) / columns - gap, is_alone=columns == 1)
    index_of: dict[int, int] = {}
    for start in range(0, len(puzzles), columns):
        flow.need(card.height)
        for column, (number, item) in enumerate(puzzles[start : start + columns]):
            flow.add(*card.marks(column * (card.width + gap), flow.y, number, item.hint))
            index_of[number] = len(flow.pages) - 1
        flow.y += card.height + 0.8 * unit
    for index, page in enumerate(flow.pages[1:], 1):
        page.head = span("Hint", [one for one in puzzles if index_of[one[0]] == index])
    return Part(flow.pages, index_of)


class _Card:
    """The room of one hint. Its text is under its picture, or beside it if it `is_alone`."""

    def __init__(self, faces: Typography, press: Press, width: float, *, is_alone: bool) -> None:
        self._faces, self._press, self.width = faces, press, width
        self._text = replace(faces.small, leading=1.25)
        self._label = 1.6 * faces.body.size
        self._side = min(_PICTURE_SIDE * faces.small.size, width / 2 if is_alone else width)
        beyond = self._side + (0.7 if is_alone else 0.3) * faces.small.size
        self._indent, self._drop = (beyond, 0.0) if is_alone else (0.0, beyond)
        self._lines = int(self._side // self._text.line_height) if is_alone else _LINES
        self.height = self._label + max(
            self._side, self._drop + self._lines * self._text.line_height
        )

    def marks(self, x: float, y: float, number: int, hint: Hint | None) -> Iterator[Mark]:
        faces, baseline, top = self._faces, y + ASCENT * self._faces.body.size, y + self._label
        yield faces.strong.at(x, baseline, str(number))
        yield PageLine(x, baseline + 0.3 * faces.body.size, self.width)
        if hint is None:
            yield from self._text.block(x, top, self._text.wrapped(_NO_STEP, self.width))
            return
        name = faces.small.shrunk(hint.technique, self.width - faces.strong.width(f"{number} "))
        yield name.at(x + self.width, baseline, hint.technique, RIGHT)
        scene = hint.picture
        cell = min(self._side / max(scene.width, scene.height), _LARGEST_CELL * faces.small.size)
        # Rare marks are too fine for some presses at this size, and the words do without them.
        if cell >= self._press.smallest_cell(scene):
            yield Picture(x, top, cell, scene)
        for telling in hint.tellings:
            if len(lines := self._text.wrapped(telling, self.width - self._indent)) <= self._lines:
                break
        drop = self._drop and self._drop - self._side + scene.height * cell
        yield from self._text.block(x + self._indent, top + drop, lines)
