"""How puzzles share pages: how many stand on each, where, and with cells of what size."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import inf
from typing import Self

from omino.books.layout import qr
from omino.books.layout.paper import MM, TypeArea
from omino.books.layout.typography import Face, Typography
from omino.books.manuscript import Design, Item, Numbered
from omino.books.variants import brief_rules
from omino.languages.messages import say

# For each number of puzzles to a page, the ways to stand them: (columns, rows).
ARRANGEMENTS = {
    6: ((2, 3), (3, 2)),
    4: ((2, 2), (1, 4)),
    2: ((1, 2), (2, 1)),
    1: ((1, 1),),
}
# This share of a book's puzzles may be too large for its rhythm without changing that.
_OUTLIERS = 0.1
# How many times as wide the cells of one genre may be as those of another.
_LIKE_SIZE = 1.25
# In multiples of its size: a variant's rule may be this wide, however narrow its grid is.
_NARROWEST_RULE = 24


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
    bottom: float
    """Where what stands under its grid ends."""
    rules: Sequence[str] = ()
    """The lines right under its grid, which state its variants."""


@dataclass(frozen=True)
class Spacing:
    """`caption_lines` of small text stand under each grid."""

    design: Design
    area: TypeArea
    faces: Typography
    caption_lines: int = 0
    caption_width: float = 0
    """In a place that is narrower, the caption takes twice as many lines."""
    rhythm: int | None = None
    """How many puzzles every page has room for, unless one of them would be too small."""
    largest_cell: float = inf

    def in_rhythm(self, sections: Sequence[Sequence[Numbered]]) -> Self:
        """For a book of these sections: one count to a page, and like cells for all genres."""
        puzzles = [one for section in sections for one in section]
        comfortable, longest = cell_sizes(self.design).comfortable, max(map(len, sections))
        for count in self._counts(longest):
            cells = [self._best_places([one], count, 0)[0].cell for one in puzzles]
            if sorted(cells)[int(_OUTLIERS * len(cells))] >= comfortable:
                break
        largest: dict[str, float] = {}
        for (_, item), cell in zip(puzzles, cells, strict=True):
            largest[item.puzzle.genre] = max(cell, largest.get(item.puzzle.genre, 0))
        like = _LIKE_SIZE * max(comfortable / _LIKE_SIZE, min(largest.values()))
        return replace(self, rhythm=count, largest_cell=like)

    def pages(
        self,
        puzzles: Sequence[Numbered],
        top: Callable[[Sequence[Numbered]], float] = lambda _: 0,
        opening: float = 0,
    ) -> Iterator[list[Place]]:
        """The places on each page. `top` is how much of a page with these puzzles is taken.

        The first page loses `opening` more. That makes its cells smaller, but moves no puzzle on.
        """
        sizes, counts = cell_sizes(self.design), self._counts(len(puzzles))
        enough = sizes.least_to_write_in if self.rhythm else sizes.comfortable
        start = 0
        while start < len(puzzles):
            for count in counts:
                shown = puzzles[start : start + count]
                places = self._best_places(shown, count, top(shown))
                if _smallest_cell(places) >= enough:
                    break
            taken = top(shown) + opening * (not start)
            if len(shown) < count:
                yield self._short_page(shown, count, taken)
            else:
                yield places if start else self._best_places(shown, count, taken)
            start += len(places)

    def _short_page(self, shown: Sequence[Numbered], count: int, top: float) -> list[Place]:
        """Too few puzzles for `count` places grow into the room, as far as `largest_cell` lets."""
        fewest = min(one for one in ARRANGEMENTS if one >= len(shown))
        ways = (self._best_places(shown, one, top) for one in (fewest, count))
        places = max(ways, key=_smallest_cell)
        # One that is alone stands at the top, which leaves room for working under it.
        lift = places[0].y - top if len(places) == 1 else 0
        return [
            replace(one, y=one.y - lift, bottom=one.bottom - lift, shares=count) for one in places
        ]

    def _counts(self, puzzle_count: int) -> list[int]:
        """The counts to a page that are worth trying, from the most down."""
        if self.design.per_page:
            return [self.design.per_page]
        # If all the puzzles fit a page with fewer places, that page is used, so that the grids are
        # larger.
        fitting = [count for count in ARRANGEMENTS if count >= puzzle_count]
        most = self.rhythm or min(fitting, default=max(ARRANGEMENTS))
        return [count for count in ARRANGEMENTS if count <= most]

    def under(self, top: float, shown: Sequence[Numbered], count: int) -> list[Place]:
        """The best of `count` places in the foot of a page, where one row may be all that fits."""
        ways = [(count, 1), *ARRANGEMENTS.get(count, ())]
        return max((self._places(shown, *way, top) for way in ways), key=_smallest_cell)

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
        rules = [self._rule_lines(item, width, height - heading) for _, item in shown]
        room = max(rules_height(self.faces, lines) for lines in rules)
        places = []
        for index, puzzle in enumerate(shown):
            row, col = divmod(index, col_count)
            x, y = col * (width + across), top + row * (height + down)
            one = self._place(puzzle, x, y, width, height - room, heading, col_count * row_count)
            places.append(
                replace(one, rules=rules[index], bottom=one.bottom + room) if room else one
            )
        return places

    def _rule_lines(self, item: Item, width: float, height: float) -> Sequence[str]:
        """They are about as wide as the grid will be, and keep clear of a QR code beside it."""
        if not item.puzzle.variants:
            return ()
        side = qr.side_for(self.design.qr_link(item), item.puzzle.grid)
        across, down = item.extent
        largest = min(cell_sizes(self.design).largest, self.largest_cell, 0.85 * height / down)
        wanted = max(_NARROWEST_RULE * self.faces.small.size, largest * across)
        free = max(width / 2, width - (side and side + qr.QUIET))
        return _wrapped(self.faces.small, brief_rules(item.puzzle), min(wanted, free))

    def _credit_lines(self, item: Item, width: float) -> int:
        if not item.credit:
            return 0
        title, author, _ = item.credit
        is_long = self.faces.small.width(f"{title} {say('book-by', author=author)}") > 0.8 * width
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
        link = self.design.qr_link(item)
        side = qr.side_for(link, item.puzzle.grid)
        qr_room = side and side + qr.QUIET
        lines = self.caption_lines * (1 + (width - qr_room < self.caption_width))
        caption = lines * self.faces.small.line_height + 2 * bool(lines)
        across, down = item.extent

        def cell(beside: float, below: float) -> float:
            fitting = min((width - beside) / across, (height - heading - below) / down)
            return min(fitting, cell_sizes(self.design).largest, self.largest_cell)

        with_beside, with_below = cell(qr_room, caption), cell(0, max(caption, qr_room))
        is_beside = with_beside >= with_below and side <= with_beside * down
        size = with_beside if is_beside else with_below
        below = caption if is_beside else max(caption, qr_room)
        # A little above the middle is where the eye puts the centre.
        y += 0.3 * (height - heading - size * down - below)
        bottom = y + heading + size * down + below
        return Place(
            number, item, x, y, width, heading, size, link, side, is_beside, shares, bottom
        )


def rules_height(faces: Typography, lines: Sequence[str]) -> float:
    return (len(lines) + 0.3) * faces.small.line_height if lines else 0


@lru_cache(maxsize=256)
def _wrapped(face: Face, texts: tuple[str, ...], width: float) -> tuple[str, ...]:
    return tuple(line for text in texts for line in face.balanced(text, width))


def _smallest_cell(places: Sequence[Place]) -> float:
    return min(place.cell for place in places)
