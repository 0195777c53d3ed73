"""How puzzles share pages: how many stand on each, where, and with cells of what size."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from omino.books.layout import qr
from omino.books.layout.paper import MM, TypeArea
from omino.books.layout.typography import Typography
from omino.books.manuscript import Design, Item, Numbered

# For each number of puzzles to a page, the ways to stand them: (columns, rows).
ARRANGEMENTS = {
    6: ((2, 3), (3, 2)),
    4: ((2, 2), (1, 4)),
    2: ((1, 2), (2, 1)),
    1: ((1, 1),),
}


@dataclass(frozen=True)
class CellSizes:
    least_to_write_in: float
    comfortable: float
    largest: float


def cell_sizes(design: Design) -> CellSizes:
    sizes = (10, 12, 24) if design.large_print else (6, 7.5, 16)
    return CellSizes(*(size * MM for size in sizes))


@dataclass(frozen=True)
class Place:
    """One puzzle's share of a page. `heading` is the height that its number and credit take."""

    number: int
    item: Item
    x: float
    y: float
    width: float
    heading: float
    cell: float
    qr_link: str
    qr_side: float
    qr_is_beside: bool
    shares: int
    """How many puzzles its page has room for."""


@dataclass(frozen=True)
class Spacing:
    """`caption_lines` of small text stand under each grid."""

    design: Design
    area: TypeArea
    faces: Typography
    caption_lines: int = 0

    def pages(
        self,
        puzzles: Sequence[Numbered],
        top: Callable[[Sequence[Numbered]], float] = lambda _: 0,
        opening: float = 0,
    ) -> Iterator[list[Place]]:
        """The places on each page. `top` is how much of a page with these puzzles is taken.

        The first page loses `opening` more. That makes its cells smaller, but moves no puzzle on.
        """
        comfortable = cell_sizes(self.design).comfortable
        start = 0
        while start < len(puzzles):
            for count in [self.design.per_page] if self.design.per_page else ARRANGEMENTS:
                shown = puzzles[start : start + count]
                places = self._best_places(shown, count, top(shown))
                # If the whole set fits a page with fewer places, that page is used, so that the
                # grids are larger.
                has_spare = any(len(puzzles) <= fewer < count for fewer in ARRANGEMENTS)
                if _smallest_cell(places) >= comfortable and not has_spare:
                    break
            yield places if start else self._best_places(shown, count, top(shown) + opening)
            start += len(places)

    def _best_places(self, shown: Sequence[Numbered], count: int, top: float) -> list[Place]:
        ways = (self._places(shown, *way, top) for way in ARRANGEMENTS[count])
        return max(ways, key=_smallest_cell)

    def _places(
        self, shown: Sequence[Numbered], col_count: int, row_count: int, top: float
    ) -> list[Place]:
        across, down = 2.2 * self.faces.body.size, 1.8 * self.faces.body.size
        width = (self.area.width + across) / col_count - across
        height = (self.area.height - top + down) / row_count - down
        # Grids that stand side by side keep level, also where only one has a credit.
        credit_lines = max(self._credit_lines(item, min(width, height)) for _, item in shown)
        heading = 1.25 * self.faces.number.size + credit_lines * self.faces.small.line_height
        places = []
        for index, (number, item) in enumerate(shown):
            row, col = divmod(index, col_count)
            x, y = col * (width + across), top + row * (height + down)
            places.append(
                self._place((number, item), x, y, width, height, heading, col_count * row_count)
            )
        return places

    def _credit_lines(self, item: Item, width: float) -> int:
        if not item.credit:
            return 0
        title, author, _ = item.credit
        is_long = self.faces.small.width(f"{title} by {author}") > 0.8 * width
        return 2 if title and author and is_long else 1

    def _place(
        self,
        puzzle: Numbered,
        x: float,
        y: float,
        width: float,
        height: float,
        heading: float,
        shares: int,
    ) -> Place:
        number, item = puzzle
        caption = self.caption_lines * self.faces.small.line_height + 2 * bool(self.caption_lines)
        link = self.design.qr_link(item)
        side = qr.side_for(link, item.puzzle.grid)
        qr_room = side and side + qr.QUIET
        across, down = item.extent

        def cell(beside: float, below: float) -> float:
            fitting = min((width - beside) / across, (height - heading - below) / down)
            return min(fitting, cell_sizes(self.design).largest)

        with_beside, with_below = cell(qr_room, caption), cell(0, max(caption, qr_room))
        is_beside = with_beside >= with_below and side <= with_beside * down
        size = with_beside if is_beside else with_below
        below = caption if is_beside else max(caption, qr_room)
        # A little above the middle is where the eye puts the centre.
        y += 0.3 * (height - heading - size * down - below)
        return Place(number, item, x, y, width, heading, size, link, side, is_beside, shares)


def _smallest_cell(places: Sequence[Place]) -> float:
    return min(place.cell for place in places)
