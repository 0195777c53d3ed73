"""The back of a cover: a headline, the blurb, a few puzzles, and what the book holds."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from omino.books.cover import wording
from omino.books.cover.design import Cover
from omino.books.cover.lettering import SMALL_TYPE, Block, Column, Type, fitted
from omino.books.cover.palette import Colour
from omino.books.cover.samples import SampleRow, sample_row
from omino.books.cover.sheet import SMALLEST_TYPE, Area, Mark, lettered
from omino.books.layout.typography import CAP_HEIGHT, CENTRE, LEFT, Face, extra_lead
from omino.books.manuscript import LARGE_TYPE
from omino.core.errors import OptionError

# The blurb's size, and the share of the room that it first tries to keep to.
_WITH_SAMPLES, _ALONE = (14, 0.62), (17, 0.92)


@dataclass(frozen=True, kw_only=True)
class BackStyle:
    """How a look sets its back."""

    headline: str
    """It stands over omino's blurb. The owner's has the title over it."""
    heading: Type
    heading_colour: Colour
    body: str
    text_colour: Colour
    small: str
    """The face of the captions and the facts."""
    small_colour: Colour
    align: float = LEFT
    padding: float = 0
    """Round the heading and the blurb, for the look to draw a panel in."""
    samples_first: bool = False
    most_samples: int = 3
    mount: Callable[[Area], list[Mark]]
    """The white paper under a sample."""
    bullet: Callable[[Area, int], list[Mark]]
    """What fills a small square before the fact in that place."""
    badge: Callable[[Area], list[Mark]]
    """The words "Large print" in a band, for a front that is the owner's."""


class Back(NamedTuple):
    """`panel` holds the heading and the blurb. `others` hold the other words, facts first."""

    marks: list[Mark]
    panel: Area
    others: list[Area]


def back(cover: Cover, style: BackStyle, area: Area, clearance: float = 0) -> Back:
    """The facts stand beside the barcode. The rest is in an area, a `clearance` above them."""
    sheet, scale = cover.sheet, cover.sheet.scale
    is_large = cover.book.design.large_print
    gap, padding = 20 * scale, style.padding * scale
    # Where nothing else lets the blurb fit, large print gives way.
    for least in (LARGE_TYPE, SMALL_TYPE)[not is_large :]:
        facts, marks = _facts(cover, style, area.left, least)
        room = area.between(area.top, min(facts.top, sheet.barcode.top) - gap - clearance * scale)
        others = [facts]
        if is_large and cover.design.art:
            others.append(band := room.between(room.top, room.top + 30 * scale))
            marks += style.badge(band)
            room = room.between(band.bottom + gap, room.bottom)
        if texts := _texts(cover, style, room.grown(-padding), least, _WITH_SAMPLES):
            break
    else:
        raise _too_long(cover, style, room.grown(-padding))
    spare = room.height - _height(texts) - 2 * padding - 1.3 * gap
    row = _samples(cover, style, room.width, min(spare, 0.36 * sheet.paper.height), least)
    if not row:
        texts = _texts(cover, style, room.grown(-padding), least, _ALONE)
    height = _height(texts) + 2 * padding
    if row and style.samples_first:
        place = room.between(room.top, room.top + row.height)
        top = place.bottom + 1.3 * gap + 0.4 * (spare - row.height)
    else:
        top = room.top + (0 if row else 0.45 * (room.height - height))
        place = room.between(top + height + 0.7 * gap, room.bottom)
    if row:
        place = place.centred(place.width, row.height)
        others.append(place.between(place.top + row.side + 0.5 * row.face.size, place.bottom))
        marks += row.marks(
            place, LEFT if style.samples_first else CENTRE, style.mount, style.small_colour
        )
    panel = room.between(top, top + height)
    column = Column(cover, panel.grown(-padding), style.align)
    for block in texts:
        colour = style.text_colour if block is texts[-1] else style.heading_colour
        column.add(block, colour, _gap_after(block, texts) / scale)
    return Back([*marks, *column.marks], panel, others)


def _samples(
    cover: Cover, style: BackStyle, width: float, height: float, least: float
) -> SampleRow | None:
    face = Face(cover.font(style.small), max(10 * cover.sheet.scale, least))
    digits = LARGE_TYPE if least == LARGE_TYPE else SMALLEST_TYPE
    return sample_row(cover.items, style.most_samples, width, height, face, digits)


def _height(texts: Sequence[Block]) -> float:
    return sum(one.height + _gap_after(one, texts) for one in texts)


def _gap_after(block: Block, texts: Sequence[Block]) -> float:
    return 0 if block is texts[-1] else 0.55 * block.face.size


def _texts(
    cover: Cover, style: BackStyle, room: Area, least: float, aim: tuple[float, float]
) -> list[Block]:
    """The heading and the blurb, or nothing if they do not fit.

    The blurb shrinks a little to leave room for the samples. If that fails it takes their room,
    and in the end the heading's too.
    """
    heading = _heading(cover, style, room)
    size, first_share = aim
    largest = max(least, size * cover.sheet.scale)
    modest = max(least, 0.76 * largest)
    tries = [(heading, first_share, modest), (heading, 1, least), ([], 1, least)]
    for text in wording.blurbs(cover):
        for above, share, smallest in tries:
            for step in range(9):
                texts = [
                    *above,
                    _blurb(cover, style, text, largest + (smallest - largest) * step / 8, room),
                ]
                if _height(texts) <= share * room.height:
                    return texts
    return []


def _heading(cover: Cover, style: BackStyle, room: Area) -> list[Block]:
    is_ours = cover.design.blurb is None
    face = style.heading.on(cover, None if is_ours else cover.book.design.title)
    block = fitted(
        face, style.headline if is_ours else cover.book.title, room.width, 2.6 * face.size
    )
    # A very long title is on the front already, and would only be a second blurb here.
    return [block] if block.face.size >= 0.55 * face.size else []


def _blurb(cover: Cover, style: BackStyle, text: str, size: float, room: Area) -> Block:
    face = Face(cover.font(style.body, cover.design.blurb), size)
    face = replace(face, leading=face.leading + extra_lead(text))
    wrap = face.wrapped if style.align == LEFT else face.balanced
    return Block(face, [line for part in text.split("\n") for line in wrap(part, room.width)])


def _too_long(cover: Cover, style: BackStyle, room: Area) -> OptionError:
    block = _blurb(cover, style, wording.blurbs(cover)[-1], SMALL_TYPE, room)
    return OptionError(
        f"--blurb does not fit on the back of the cover: it takes {len(block.lines)} lines at"
        f" {SMALL_TYPE} pt, and there is room for {int(room.height / block.face.line_height)}"
    )


def _facts(cover: Cover, style: BackStyle, left: float, least: float) -> tuple[Area, list[Mark]]:
    """They stand beside the barcode, and rise above it only in large print."""
    sheet, facts = cover.sheet, wording.facts(cover)
    width = sheet.barcode.left - left - 10 * sheet.scale
    size = max(least, min(11, 10.5 * sheet.scale))
    face = Face(cover.font(style.small), size, leading=1.5)
    face = face.shrunk(max(facts, key=face.width), width - 1.3 * size)
    height = (len(facts) - 1) * face.line_height + face.size
    top = min(sheet.barcode.top + 2, sheet.back.bottom - 27 - height)

    def marks() -> Iterator[Mark]:
        side = CAP_HEIGHT * face.size
        for place, fact in enumerate(facts):
            square = Area(left, top + place * face.line_height, side, side)
            yield from style.bullet(square, place)
            words = face.at(left + 1.3 * face.size, square.bottom, fact)
            yield from lettered([words], style.small_colour)

    return Area(left, top, width, height), list(marks())
