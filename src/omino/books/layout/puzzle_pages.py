"""A puzzle in its place: its number and grade above, and its pointers and QR code by it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from omino.books.layout import qr
from omino.books.layout.page import Mark, Pip, PlacedScene, QrCode
from omino.books.layout.spacing import Place, rules_height
from omino.books.layout.typography import ASCENT, CAP_HEIGHT, CENTRE, RIGHT, Face, Typography
from omino.books.manuscript import Credit, grade_label
from omino.core.grade import TIERS, Grade
from omino.languages.messages import say
from omino.languages.names import genre_title

_PIP_PITCH = 2.9
_LEAST_CREDIT_SCALE = 0.88


class Pointer(NamedTuple):
    """Where something can be looked up for a puzzle, in full and in brief."""

    full: str
    brief: str


def hint_pointer(first: int, second: int) -> Pointer:
    pages = {"first": first, "second": second}
    return Pointer(say("book-hint-pages", **pages), say("book-hint-pages-brief", **pages))


def answer_pointer(page: int) -> Pointer:
    return Pointer(say("book-answer-page", page=page), say("book-answer-page-brief", page=page))


def on_one_line(texts: Iterable[str]) -> str:
    return " · ".join(texts)


def puzzle_marks(
    place: Place, faces: Typography, pointers: Sequence[Pointer] = (), *, name_genre: bool
) -> Iterator[Mark]:
    item, side = place.item, place.qr_side
    grid_width, grid_height = (cells * place.cell for cells in item.extent)
    beside = side + qr.QUIET if side and place.qr_is_beside else 0
    # A narrow grid is centred under a heading that is wide enough for its words.
    width = min(place.width - beside, max(grid_width, 13 * faces.small.size, side))
    left = place.x + (place.width - beside - width) / 2
    top = place.y + place.heading
    bottom = top + grid_height
    genre = genre_title(item.puzzle.genre) * name_genre
    yield from _heading(place, faces, left, width, genre)
    x = left + (width - grid_width) / 2
    yield PlacedScene(x, top, place.cell, item.puzzle, head_start=item.head_start)
    if beside:
        yield QrCode(left + width + qr.QUIET, bottom - side - 1, side, place.qr_link)
    yield from faces.small.block(left + width / 2, bottom + 3, [*place.rules], CENTRE)
    bottom += rules_height(faces, place.rules)
    if side and not beside:
        yield QrCode(left + width - side - 1, bottom + qr.QUIET, side, place.qr_link)
    if item.credit:
        yield from _credit(item.credit, place, faces, left, width)
    if item.caption:
        face = faces.small.shrunk(item.caption, place.width)
        yield from face.block(left + width / 2, bottom + 3, [item.caption], CENTRE)
    full, brief = [one.full for one in pointers], [one.brief for one in pointers]
    if side and not beside:
        room = max(width - side - qr.QUIET, faces.small.size)
        face, lines = _first_to_fit(faces.small, [(full, room), (brief, room)])
        yield from face.block(left + 1, bottom + qr.QUIET - 2, lines)
    else:
        room = place.width - beside - 1
        ways = [([on_one_line(full)], width), ([on_one_line(brief)], room), (brief, room)]
        face, lines = _first_to_fit(faces.small, ways)
        overhang = max(0, max(map(face.width, lines), default=0) - width) / 2
        yield from face.block(left + width - 1 + overhang, bottom + 3, lines, RIGHT)


def _first_to_fit(face: Face, ways: Sequence[tuple[list[str], float]]) -> tuple[Face, list[str]]:
    """Of some lines, each with the room for them. The last shrink if they must."""
    for lines, room in ways:
        if (fitted := face.shrunk(max(lines, key=face.width, default=""), room)) is face:
            break
    return fitted, lines


def _credit(
    credit: Credit, place: Place, faces: Typography, left: float, width: float
) -> Iterator[Mark]:
    """The title and the author, on one line or on two. What is too long shrinks, then is cut."""
    small = faces.small
    runs = [
        (credit.faces.bold, credit.title),
        (credit.faces.regular, credit.author and say("book-by", author=credit.author)),
    ]
    runs = [(font, text) for font, text in runs if text]
    has_two_lines = place.heading > faces.number.size + 2 * small.line_height
    baseline = place.y + place.heading - 0.55 * small.size
    for line in [[run] for run in reversed(runs)] if has_two_lines else [runs]:
        wanted = sum(replace(small, font=font).width(f"{text}  ") for font, text in line)
        scale = min(1, max(_LEAST_CREDIT_SCALE, width / wanted))
        size, x = max(small.size * scale, faces.least), left
        for font, text in line:
            face = Face(font, size)
            shown = face.cut(text, left + width - x)
            yield face.at(x, baseline, shown)
            x += face.width(f"{shown}  ")
        baseline -= small.line_height


def pips(grade: Grade, x: float, y: float, radius: float) -> list[Pip]:
    """One circle for each tier, filled up to the grade. The first starts at `x`."""
    reached = TIERS.index(grade) if grade in TIERS else len(TIERS)
    return [
        Pip(x + radius * (1 + _PIP_PITCH * tier), y, radius, tier <= reached)
        for tier in range(len(TIERS))
    ]


def pips_width(radius: float) -> float:
    return radius * (2 + _PIP_PITCH * (len(TIERS) - 1))


def _heading(
    place: Place, faces: Typography, left: float, width: float, genre: str
) -> Iterator[Mark]:
    grade, baseline = place.item.grade, place.y + ASCENT * faces.number.size
    yield faces.number.at(left, baseline, str(place.number))
    label = " · ".join(filter(None, [genre, grade_label(grade)]))
    room = width - faces.number.width(f"{place.number}  ")
    right = left + width - 1
    radius = CAP_HEIGHT * faces.small.size * 0.42
    taken = pips_width(radius) + 2 * radius
    if grade and faces.small.width(label) + taken <= room:
        middle = baseline - CAP_HEIGHT * faces.small.size / 2
        yield from pips(grade, right - pips_width(radius), middle, radius)
        right -= taken
    if genre and faces.small.width(label) > room:
        label = genre
    if label and not (faces.least and faces.small.width(label) > room):
        yield faces.small.shrunk(label, max(room, 1)).at(right, baseline, label, RIGHT)
