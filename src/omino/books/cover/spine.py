"""The spine of a cover: the title and the author, reading downwards."""

import re
from typing import NamedTuple

from omino.books.cover.design import Cover
from omino.books.cover.palette import Colour
from omino.books.cover.sheet import SMALLEST_TYPE, Mark, Turned, lettered
from omino.books.layout.paper import INCH
from omino.books.layout.typography import CENTRE, Face
from omino.drawing import fonts
from omino.languages.line_breaks import has_japanese

FEWEST_PAGES = 80
# A fold may fall this far to either side of its place.
_FOLD_PLAY = 0.0625 * INCH
_LARGEST_TYPE = 26
# In Japanese these stand upright, and so do short numbers. Latin words, brackets and ー are turned.
_UPRIGHT = (
    r"([、。々ぁ-ゖァ-ヺ\u3400-\u9fff\uf900-\ufaff！？０-９Ａ-Ｚａ-ｚ\U00020000-\U0003ffff]"
    r"|(?<![!-~])[0-9]{1,2}(?![!-~]))"
)
# The middle of a Japanese letter's square lies this far above the baseline.
_MIDDLE = 0.38
# In upright writing these move from the bottom left of their square towards its top right.
_SHIFTS = dict.fromkeys("ぁぃぅぇぉっゃゅょァィゥェォッャュョ", 0.1) | dict.fromkeys("、。", 0.6)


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
    if has_japanese(title + author):
        low, high = min(low, _MIDDLE - 0.6), max(high, _MIDDLE + 0.6)
    length = area.height - 2 * end
    taken = _length(Face(font, 1), title) + (_length(Face(by, 1), author) + 2) * bool(author)
    across = (area.width - 2 * _FOLD_PLAY - 0.05) / max(high - low, 0.5)
    size = min(_LARGEST_TYPE, across, length / taken)
    baseline = (high + low) * size / 2
    face = Face(font, size)
    start = 0 if author else (length - _length(face, title)) / 2
    marks = _line(face, start, baseline, title, style.title_colour)
    if author:
        smaller = Face(by, min(size, max(9, 0.75 * size)))
        start = length - _length(smaller, author)
        marks += _line(smaller, start, baseline * smaller.size / size, author, style.author_colour)
    return size, [Turned(area.middle, area.top + end, 90, marks)]


def _parts(text: str) -> list[tuple[str, bool]]:
    """Each part of a text, and whether it stands upright in a square of its own."""
    parts = re.split(_UPRIGHT, text) if has_japanese(text) else [text]
    return [(part, place % 2 == 1) for place, part in enumerate(parts) if part]


def _length(face: Face, text: str) -> float:
    return sum(face.size if is_upright else face.width(part) for part, is_upright in _parts(text))


def _line(face: Face, x: float, baseline: float, text: str, colour: Colour) -> list[Mark]:
    marks: list[Mark] = []
    size = face.size
    for part, is_upright in _parts(text):
        if is_upright:
            shift = _SHIFTS.get(part, 0) * size
            letter = lettered([face.at(shift, _MIDDLE * size - shift, part, CENTRE)], colour)
            marks += [Turned(x + size / 2, baseline - _MIDDLE * size, -90, letter)]
        else:
            marks += lettered([face.at(x, baseline, part)], colour)
        x += size if is_upright else face.width(part)
    return marks
