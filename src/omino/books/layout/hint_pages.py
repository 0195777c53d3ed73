"""The pages of hints. Each hint has the same room, so they can be counted before they exist."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from omino.books.hint_picture import PICTURE_SIDE
from omino.books.layout.answer_pages import Part
from omino.books.layout.flow import Flow
from omino.books.layout.page import Mark, PageLine, Picture
from omino.books.layout.typography import ASCENT, RIGHT, Face, Typography
from omino.books.manuscript import Hint, Numbered, genres_of, span
from omino.drawing.press import Press
from omino.languages.messages import paragraph, say
from omino.text.nudges import NUDGES

# These are multiples of the small text's size.
_GAP, _NARROWEST, _NARROWEST_TEXT, _CELL = 1.5, 20.5, 9.5, 1.5
# Of a start: a length that few exceed, in the same unit.
_START_LENGTH = 52
_ZOOMS = (1, 1.12, 1.25, 1.4, 1.6)


class _Card(NamedTuple):
    """One hint, which is drawn once its top left corner is known."""

    number: int
    height: float
    marks: Callable[[float, float], Iterator[Mark]]


class _Row(NamedTuple):
    cards: Sequence[_Card]
    height: float


def hint_part(flow: Flow, puzzles: Sequence[Numbered], press: Press) -> Part:
    """Both hints under one heading, on pages of their own."""
    start_part(flow, puzzles)
    flow.turn_page()
    flow.paragraph(say("book-second-hints"), flow.faces.number)
    return nudge_part(flow, puzzles, press)


def start_part(flow: Flow, puzzles: Sequence[Numbered], *, is_odd: bool | None = None) -> Part:
    """The places to begin. They may take one page more to make their count `is_odd`."""
    flow.paragraph(say("book-about-first-hints"), flow.faces.body)
    sizes = (_starts(flow, puzzles, zoom) for zoom in _ZOOMS)
    return _in_rows(flow, puzzles, sizes, "book-first-hint-span", is_odd)


def nudge_part(
    flow: Flow, puzzles: Sequence[Numbered], press: Press, *, is_odd: bool | None = None
) -> Part:
    """The nudges for each crux. They may take one page more to make their count `is_odd`."""
    faces = flow.faces
    notes = (NUDGES[genre.name].note for genre in genres_of(item for _, item in puzzles))
    about = paragraph(say("book-about-second-hints"), *(say(note) for note in notes if note))
    flow.paragraph(about, faces.small if faces.least else faces.body)
    sizes = (_nudges(flow, puzzles, press, zoom) for zoom in _ZOOMS)
    return _in_rows(flow, puzzles, sizes, "book-second-hint-span", is_odd)


def _starts(flow: Flow, puzzles: Sequence[Numbered], zoom: float) -> list[_Card]:
    face, (_, width) = _text_face(flow.faces, zoom), _columns(flow)
    bold = replace(flow.faces.strong, size=face.size * 1.1)
    indent = bold.width(f"{puzzles[-1][0]}") + 0.7 * face.size
    usual_lines = -(-_START_LENGTH * face.size // (width - indent))

    def card(number: int, hint: Hint | None) -> _Card:
        lines = face.wrapped(hint.start if hint else say("book-no-hint"), width - indent)

        def marks(x: float, y: float) -> Iterator[Mark]:
            yield bold.at(x + indent - 0.7 * face.size, y + ASCENT * face.size, str(number), RIGHT)
            yield from face.block(x + indent, y, lines)

        return _Card(number, max(usual_lines, len(lines)) * face.line_height, marks)

    return [card(number, item.hint) for number, item in puzzles]


def _nudges(flow: Flow, puzzles: Sequence[Numbered], press: Press, zoom: float) -> list[_Card]:
    faces, (_, width) = flow.faces, _columns(flow)
    face, label, unit = _text_face(faces, zoom**0.5), 1.6 * faces.body.size, faces.small.size
    cell = max(_CELL * unit, press.smallest_cell_for_digits)
    # Where the words still have room, the picture is larger than the least that can be read.
    roomy = min(1.25 * cell, (width - 1.6 * _NARROWEST_TEXT * unit) / PICTURE_SIDE)
    cell = cell if faces.least else max(cell, roomy)
    cell = min(zoom * cell, max(cell, width / PICTURE_SIDE))
    side = PICTURE_SIDE * cell
    is_beside = width - side >= _NARROWEST_TEXT * face.size
    indent, drop = (side + 0.4 * face.size, 0.3 * face.size) if is_beside else (0.0, side)

    def card(number: int, hint: Hint | None) -> _Card:
        lines = face.wrapped(hint.nudge if hint else say("book-no-hint"), width - indent)

        def marks(x: float, y: float) -> Iterator[Mark]:
            yield from _label(faces, x, y, width, number, hint)
            if hint:
                yield Picture(x, y + label, cell, hint.picture)
            yield from face.block(x + indent, y + label + drop, lines)

        return _Card(number, label + max(side, drop + len(lines) * face.line_height), marks)

    return [card(number, item.hint) for number, item in puzzles]


def _text_face(faces: Typography, zoom: float) -> Face:
    return replace(faces.small, size=min(zoom * faces.small.size, faces.body.size), leading=1.25)


def _columns(flow: Flow) -> tuple[int, float]:
    """How many there are, and how wide each is."""
    unit, full = flow.faces.small.size, flow.area.width
    columns = max(1, int((full + _GAP * unit) // ((_NARROWEST + _GAP) * unit)))
    return columns, (full + _GAP * unit) / columns - _GAP * unit


def _label(
    faces: Typography, x: float, y: float, width: float, number: int, hint: Hint | None
) -> Iterator[Mark]:
    baseline = y + ASCENT * faces.body.size
    yield faces.strong.at(x, baseline, str(number))
    yield PageLine(x, baseline + 0.3 * faces.body.size, width)
    if hint:
        when = say("book-hint-when", third=min(int(3 * hint.filled) + 1, 3))
        text, room = f"{hint.technique} · {when}", width - faces.strong.width(f"{number}  ")
        yield faces.small.at(
            x + width, baseline, text if faces.small.width(text) <= room else when, RIGHT
        )


def _in_rows(
    flow: Flow,
    puzzles: Sequence[Numbered],
    sizes: Iterable[Sequence[_Card]],
    head_id: str,
    is_odd: bool | None,
) -> Part:
    """`sizes` are the same cards, growing. The largest that need no more pages are drawn."""
    unit, first_page, (columns, width) = flow.faces.small.size, len(flow.pages), _columns(flow)

    def rows_of(cards: Sequence[_Card]) -> list[_Row]:
        rows = (cards[at : at + columns] for at in range(0, len(cards), columns))
        return [_Row(row, max(card.height for card in row)) for row in rows]

    flow.y += 0.3 * flow.faces.body.line_height
    rows = flow.largest(map(rows_of, sizes), 0.8 * unit, is_odd=is_odd)
    tops = flow.spread([row.height for row in rows], 0.8 * unit, is_odd=is_odd)
    index_of: dict[int, int] = {}
    for row, top in zip(rows, tops, strict=True):
        for column, card in enumerate(row.cards):
            flow.add(*card.marks(column * (width + _GAP * unit), top))
            index_of[card.number] = len(flow.pages) - 1
    for index, page in enumerate(flow.pages[first_page:], first_page):
        page.head = span(head_id, [one for one in puzzles if index_of[one[0]] == index])
    return Part(flow.pages, index_of)
