"""A row of the book's own puzzles for the back, unsolved, whole and large enough to read."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from omino.books.cover import wording
from omino.books.cover.grids import as_printed
from omino.books.cover.palette import Colour
from omino.books.cover.sheet import Area, Mark, lettered
from omino.books.cover.specimens import SIDE
from omino.books.layout.typography import CENTRE, Face
from omino.books.manuscript import Item, genres_of
from omino.drawing.press import Press

_SMALLEST_CELL = 9
# These are shares of a sample's side.
_RIM, _GAP = 0.05, 0.1
# This is a share of a caption's size.
_CAPTION_ROOM = 1.9


@dataclass(frozen=True)
class SampleRow:
    """Each sample comes after its caption. `side` includes its rim."""

    samples: Sequence[tuple[str, Item]]
    side: float
    face: Face
    least: float
    """The size that digits grow to, if they are smaller."""

    @property
    def height(self) -> float:
        return self.side + _CAPTION_ROOM * self.face.size

    def marks(
        self, area: Area, align: float, mount: Callable[[Area], list[Mark]], colour: Colour
    ) -> Iterator[Mark]:
        side, pitch = self.side, (1 + _GAP) * self.side
        left = area.left + align * (area.width - side - (len(self.samples) - 1) * pitch)
        for place, (caption, item) in enumerate(self.samples):
            square = Area(left + place * pitch, area.top, side, side)
            grid, figures = as_printed(item, square.grown(-_RIM * side), self.least)
            yield from mount(grid.grown(_RIM * side))
            yield figures
            if caption and self.face.width(caption) <= side + 6:
                baseline = square.bottom + 1.65 * self.face.size
                yield from lettered(
                    [self.face.at(square.middle, baseline, caption, CENTRE)], colour
                )


def sample_row(
    items: Sequence[Item], most: int, width: float, height: float, face: Face, least: float
) -> SampleRow | None:
    """Up to `most` puzzles whose digits are at least `least` points, if there is room for any."""
    is_mixed = len(genres_of(items)) > 1
    captioned = [(wording.caption(item, is_mixed), item) for item in items]
    rows = []
    for count in range(most, 0, -1):
        side = min(width / (count + (count - 1) * _GAP), height - _CAPTION_ROOM * face.size)
        # A variant's puzzle could not be solved without the caption that names its rule.
        legible = [
            (caption, item)
            for caption, item in captioned
            if _can_be_read(item, (1 - 2 * _RIM) * side, least)
            and not (item.puzzle.variants and face.width(caption) > side)
        ]
        if len(samples := _chosen(legible, count)) == count:
            rows.append(SampleRow(samples, side, face, least))
    # A wider choice of puzzles is worth more than one more of the same kind.
    return max(rows, key=lambda row: (len(dict(row.samples)), len(row.samples) == 2), default=None)


def _can_be_read(item: Item, side: float, least: float) -> bool:
    cell = side / max(item.puzzle.width, item.puzzle.height)
    return cell >= max(_SMALLEST_CELL, Press(type_size=least).smallest_cell_for_digits)


def _chosen(captioned: Sequence[tuple[str, Item]], count: int) -> list[tuple[str, Item]]:
    """From the first section, the last, and one between."""
    kinds: dict[str, list[Item]] = {}
    for caption, item in captioned:
        kinds.setdefault(caption, []).append(item)
    names, samples = list(kinds), []
    for place in range(count if names else 0):
        name = names[round(place * (len(names) - 1) / max(1, count - 1))]
        if kinds[name]:
            samples.append((name, item := min(kinds[name], key=_distance_from_a_good_size)))
            kinds[name].remove(item)
    return samples


def _distance_from_a_good_size(item: Item) -> int:
    return abs(item.puzzle.width - SIDE) + abs(item.puzzle.height - SIDE)
