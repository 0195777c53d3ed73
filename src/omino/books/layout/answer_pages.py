"""The back of a book: answers in compact rows."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from omino.books.layout.flow import Flow
from omino.books.layout.page import Page, PlacedScene
from omino.books.layout.typography import ASCENT, RIGHT
from omino.books.manuscript import Item, Numbered, genres_of, span
from omino.drawing.press import Press

# These are multiples of the small text's size.
_SMALLEST_CELL, _LARGEST_CELL = 1.25, 1.9
_NARROWEST_LABEL = 8.5
_ZOOMS = (1, 1.15, 1.3, 1.5, 1.8)


@dataclass(frozen=True)
class Part:
    """Pages, and for each puzzle's number the index of the page that deals with it."""

    pages: list[Page]
    index_of: Mapping[int, int]


def answer_part(
    flow: Callable[[], Flow],
    puzzles: Sequence[Numbered],
    pointers: Mapping[int, str],
    press: Press,
    *,
    is_odd: bool | None = None,
) -> Part:
    """`flow` starts the pages, and `pointers` say where each puzzle is, such as "page 7".

    Answers grow to fill their last page. They may take one more to make their count `is_odd`.
    """
    least = {number: _least_cell(item, press) for number, item in puzzles}
    parts = [_answer_pages(flow(), puzzles, pointers, least, zoom) for zoom in _ZOOMS]
    fewest = len(parts[0].pages)
    most = fewest + (is_odd is not None and is_odd != fewest % 2)
    return max(
        (part for part in reversed(parts) if len(part.pages) <= most),
        key=lambda part: len(part.pages),
    )


def _least_cell(item: Item, press: Press) -> float:
    if not press.type_size:
        return 0
    return press.smallest_cell(item.genre.drawing.scene(item.puzzle, item.answer))


def _answer_pages(
    flow: Flow,
    puzzles: Sequence[Numbered],
    pointers: Mapping[int, str],
    least: Mapping[int, float],
    zoom: float,
) -> Part:
    area, faces = flow.area, flow.faces
    small = faces.small
    label, gap = 1.3 * faces.body.size, 1.5 * small.size
    for genre in genres_of([item for _, item in puzzles]):
        if key := genre.primer().answer_key:
            flow.paragraph(key, small)
    tallest = flow.room - label
    on_page: list[list[Numbered]] = [[]]
    for shelf in _shelves(puzzles, least, area.width, gap, small.size * zoom):
        largest = _LARGEST_CELL * small.size * zoom
        cells = [_cell(item, width, tallest, max(largest, least[n])) for (n, item), width in shelf]
        height = label + max(
            item.extent[1] * cell for ((_, item), _), cell in zip(shelf, cells, strict=True)
        )
        if height > flow.room + 0.01:
            flow.turn_page()
            on_page.append([])
        x = 0.0
        for ((number, item), width), cell in zip(shelf, cells, strict=True):
            drawn = item.extent[0] * cell
            labelled = min(width, max(drawn, _NARROWEST_LABEL * small.size))
            left, baseline = x + (width - labelled) / 2, flow.y + ASCENT * faces.body.size
            room = labelled - faces.strong.width(f"{number}  ")
            pointer = pointers[number]
            flow.add(
                faces.strong.at(left, baseline, str(number)),
                small.shrunk(pointer, room).at(left + labelled - 0.5, baseline, pointer, RIGHT),
                PlacedScene(
                    x + (width - drawn) / 2, flow.y + label, cell, item.puzzle, item.answer
                ),
            )
            on_page[-1].append((number, item))
            x += width + gap
        flow.y += height + 1.1 * small.size
    for page, shown in zip(flow.pages[1:], on_page[1:], strict=True):
        page.head = span("Answer", shown)
    return Part(flow.pages, {n: index for index, shown in enumerate(on_page) for n, _ in shown})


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


def _cell(item: Item, width: float, height: float, largest: float) -> float:
    across, down = item.extent
    return min(width / across, height / down, largest)
