"""The spine of a cover: the title and the author, reading downwards."""

from typing import NamedTuple

from omino.books.cover.design import Cover
from omino.books.cover.palette import Colour
from omino.books.cover.sheet import SMALLEST_TYPE, Mark, Turned, lettered
from omino.books.layout.paper import INCH
from omino.books.layout.typography import RIGHT, Face
from omino.drawing import fonts

FEWEST_PAGES = 80
# A fold may fall this far to either side of its place.
_FOLD_PLAY = 0.0625 * INCH
_LARGEST_TYPE = 26


class SpineStyle(NamedTuple):
    """The faces of the title and the author, their colours, and the room kept at each end."""

    title: str
    title_colour: Colour
    author: str
    author_colour: Colour
    inset: float = 0


def spine(cover: Cover, style: SpineStyle, smallest: float) -> list[Mark]:
    """Nothing, if the book is too thin or its title would be under `smallest` points."""
    if len(cover.book.pages) < FEWEST_PAGES:
        return []
    title, author = (" ".join(one.split()) for one in (cover.book.title, cover.book.design.author))
    # Capitals have no tails, so a thin spine holds them at a larger size.
    ways = [(title, author), (title.upper(), author.upper()), (title, ""), (title.upper(), "")]
    tries = (_lettering(cover, style, *way) for way in ways)
    size, marks = max(tries, key=lambda one: min(round(one[0], 1), SMALLEST_TYPE + 0.1))
    return marks if size >= smallest else []


def _lettering(
    cover: Cover, style: SpineStyle, title: str, author: str
) -> tuple[float, list[Mark]]:
    """The size of its type, which is 0 if the fonts lack a letter, and its marks."""
    sheet, design = cover.sheet, cover.book.design
    area, end = sheet.spine, sheet.margin + style.inset * sheet.scale
    font, by = cover.font(style.title, design.title), cover.font(style.author, design.author)
    extents = [fonts.ink_extent(font, title), fonts.ink_extent(by, author)]
    if None in extents:
        return 0, []
    low = min(extent[0] for extent in extents if extent)
    high = max(extent[1] for extent in extents if extent)
    length = area.height - 2 * end
    taken = Face(font, 1).width(title) + (Face(by, 1).width(author) + 2) * bool(author)
    across = (area.width - 2 * _FOLD_PLAY - 0.05) / max(high - low, 0.5)
    size = min(_LARGEST_TYPE, across, length / taken)
    baseline = (high + low) * size / 2
    face = Face(font, size)
    start = 0 if author else (length - face.width(title)) / 2
    marks = lettered([face.at(start, baseline, title)], style.title_colour)
    if author:
        smaller = Face(by, min(size, max(9, 0.75 * size)))
        at = smaller.at(length, baseline * smaller.size / size, author, RIGHT)
        marks += lettered([at], style.author_colour)
    return size, [Turned(area.middle, area.top + end, 90, marks)]
