"""The back of a book: answers in compact rows."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from omino.books.layout.flow import Flow
from omino.books.layout.page import Mark, Page, PlacedScene
from omino.books.layout.paper import MM
from omino.books.layout.typography import ASCENT, RIGHT, Typography
from omino.books.manuscript import Item, Numbered, genres_of, span
from omino.drawing.press import Press
from omino.genres import variant_titles

# These are multiples of the small text's size.
_SMALLEST_CELL, _LARGEST_CELL = 1.25, 1.9
_NARROWEST_LABEL, _GAP = 8.5, 1.5
_ZOOMS = tuple(1.1**step for step in range(16))
# An answer is only read, so it need be no larger than the largest puzzle.
_LARGEST_OF_ALL = 16 * MM


@dataclass(frozen=True)
class Part:
    """Pages, and for each puzzle's number the index of the page that deals with it."""

    pages: list[Page]
    index_of: Mapping[int, int]


class _Shelf(NamedTuple):
    """A row of answers, each with its width and its cell."""

    answers: list[tuple[Numbered, float, float]]
    height: float
    heading: float
    """The height of its numbers, and of the names of its variants."""


def answer_part(
    start: Callable[[], Flow],
    puzzles: Sequence[Numbered],
    pointers: Mapping[int, str],
    press: Press,
    *,
    is_odd: bool | None = None,
) -> Part:
    """`start` begins the pages, and `pointers` say where each puzzle is, such as "page 7".

    Answers grow to fill their pages, and share them evenly. They may take one more to make their
    count `is_odd`.
    """
    flow = start()
    faces = flow.faces
    for genre in genres_of([item for _, item in puzzles]):
        if key := genre.primer().answer_key:
            flow.paragraph(key, faces.small)
    label, gap = 1.3 * faces.body.size, 1.1 * faces.small.size
    least = {number: _least_cell(item, press) for number, item in puzzles}
    sizes = ([*_sized(flow, puzzles, least, zoom, label)] for zoom in _ZOOMS)
    shelves = flow.largest(sizes, gap, is_odd=is_odd)
    index_of: dict[int, int] = {}
    tops = flow.spread([shelf.height for shelf in shelves], gap, is_odd=is_odd)
    for shelf, top in zip(shelves, tops, strict=True):
        flow.add(*_marks(shelf, top, faces, pointers))
        index_of |= {number: len(flow.pages) - 1 for (number, _), _, _ in shelf.answers}
    for index, page in enumerate(flow.pages[1:], 1):
        if shown := [one for one in puzzles if index_of[one[0]] == index]:
            page.head = span("book-answer-span", shown)
    return Part(flow.pages, index_of)


def _least_cell(item: Item, press: Press) -> float:
    if not press.type_size:
        return 0
    return press.smallest_cell(PlacedScene(0, 0, 1, item.puzzle, item.answer).scene)


def _sized(
    flow: Flow, puzzles: Sequence[Numbered], least: Mapping[int, float], zoom: float, numbers: float
) -> Iterator[_Shelf]:
    unit = flow.faces.small.size
    largest = min(_LARGEST_CELL * unit * zoom, _LARGEST_OF_ALL)
    for shelf in _shelves(puzzles, least, flow.area.width, _GAP * unit, unit * zoom):
        answers, small = [], flow.faces.small
        names = max(len(_variant_lines(item, flow.faces, width)) for (_, item), width in shelf)
        label = numbers + names * small.line_height
        for (number, item), width in shelf:
            across, down = item.extent
            # An answer may be as tall as a page only if its digits would otherwise be too small.
            tall = min(max(flow.room, least[number] * down + label), flow.area.height) - label
            cell = min(width / across, tall / down, max(largest, least[number]))
            answers.append(((number, item), width, cell))
        tallest = max(one.extent[1] * cell for (_, one), _, cell in answers)
        yield _Shelf(answers, label + tallest, label)


def _variant_lines(item: Item, faces: Typography, width: float) -> list[str]:
    titles = variant_titles(item.puzzle)
    return faces.small.wrapped(titles, width) if titles else []


def _marks(
    shelf: _Shelf, top: float, faces: Typography, pointers: Mapping[int, str]
) -> Iterator[Mark]:
    small, x, baseline = faces.small, 0.0, top + ASCENT * faces.body.size
    for (number, item), width, cell in shelf.answers:
        drawn = item.extent[0] * cell
        labelled = min(width, max(drawn, _NARROWEST_LABEL * small.size))
        left, pointer = x + (width - labelled) / 2, pointers[number]
        room = labelled - faces.strong.width(f"{number}  ")
        yield faces.strong.at(left, baseline, str(number))
        yield small.shrunk(pointer, room).at(left + labelled - 0.5, baseline, pointer, RIGHT)
        lines, above = _variant_lines(item, faces, width), top + shelf.heading
        start = min(left, x + width - max(map(small.width, lines), default=0))
        yield from small.block(start, above - len(lines) * small.line_height - 1, lines)
        yield PlacedScene(x + (width - drawn) / 2, above, cell, item.puzzle, item.answer)
        x += width + _GAP * small.size


def _shelves(
    puzzles: Sequence[Numbered],
    least_cells: Mapping[int, float],
    full_width: float,
    gap: float,
    unit: float,
) -> Iterator[list[tuple[Numbered, float]]]:
    """Answers, each with its width: an even share of the row, so that equal sizes line up."""
    shelf: list[tuple[Numbered, float]] = []
    for number, item in puzzles:
        cell = max(_SMALLEST_CELL * unit, least_cells[number])
        least = max(item.extent[0] * cell, _NARROWEST_LABEL * unit)
        width = (full_width + gap) / max(1, (full_width + gap) // (least + gap)) - gap
        if sum(taken + gap for _, taken in shelf) + width > full_width + 0.01:
            yield shelf
            shelf = []
        shelf.append(((number, item), width))
    yield shelf
