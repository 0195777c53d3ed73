"""Matter that runs down a page and on to the next."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from typing import Protocol, Self, TypeVar

from omino.books.layout.page import Mark, Page, PageLine
from omino.books.layout.paper import TypeArea
from omino.books.layout.typography import Face, Typography

# Rows take a page more than they need only if they then fill this share of every page.
_LEAST_FILL = 0.52
# Of the lowest row: the most by which the gaps between rows may grow.
_MOST_STRETCH = 0.3


class _Tall(Protocol):
    @property
    def height(self) -> float: ...


_Row = TypeVar("_Row", bound=_Tall)


class Flow:
    """Pages under one heading. `y` is where the next thing goes on the last of them."""

    def __init__(self, area: TypeArea, faces: Typography, heading: str) -> None:
        self.area, self.faces, self._heading = area, faces, heading
        self.pages = [Page(bookmarks=[(0, heading)])]
        face = faces.heading.shrunk(heading, area.width)
        rule = face.size * 1.45
        self.add(*face.block(0, 0, [heading]), PageLine(0, rule, area.width, 1))
        self.y = rule + faces.body.line_height

    @property
    def room(self) -> float:
        return self.area.height - self.y

    def copy(self) -> Self:
        """One to go on with, which leaves this one as it is."""
        twin = copy(self)
        twin.pages = [replace(page, marks=[*page.marks]) for page in self.pages]
        return twin

    def add(self, *marks: Mark) -> None:
        self.pages[-1].marks += marks

    def turn_page(self) -> None:
        self.pages.append(Page(head=self._heading))
        self.y = 0

    def need(self, height: float) -> None:
        """Turn the page unless this much fits on it."""
        if height > self.room + 0.01 and self.y:
            self.turn_page()

    def pages_for(self, heights: Sequence[float], gap: float) -> int:
        """How many pages some rows need, with the one that is begun."""
        return len(_breaks(heights, gap, self.room, self.area.height)) + 1

    def largest(
        self, sizes: Iterable[Sequence[_Row]], gap: float, *, is_odd: bool | None = None
    ) -> Sequence[_Row]:
        """Of the same rows in growing sizes, the largest that take no more pages than the first.

        They may take one page more to make the count of all pages `is_odd`.
        """
        chosen: Sequence[_Row] = ()
        most = 0
        for rows in sizes:
            count = self.pages_for([row.height for row in rows], gap)
            most = most or count + self._lacks_a_page(count, is_odd)
            if count > most:
                break
            chosen = rows
        return chosen

    def _lacks_a_page(self, count: int, is_odd: bool | None) -> bool:
        return is_odd is not None and is_odd != (len(self.pages) - 1 + count) % 2

    def spread(
        self, heights: Sequence[float], gap: float, *, is_odd: bool | None = None
    ) -> Iterator[float]:
        """The top of each row, turning pages as it goes. The rows share their pages evenly.

        They may take one page more to make the count of all pages `is_odd`.
        """
        count, full = self.pages_for(heights, gap), self.area.height
        pages = self._shared(heights, gap, count)
        if self._lacks_a_page(count, is_odd):
            first, *rest = more = self._shared(heights, gap, count + 1)
            fills = [self.y + sum(first), *(sum(rows) + gap * len(rows) for rows in rest)]
            pages = more if first and min(fills) >= _LEAST_FILL * full else pages
        for index, rows in enumerate(pages):
            if index:
                self.turn_page()
            spare = (self.room + gap - sum(rows)) / max(1, len(rows)) - gap
            stretched = gap + max(0, min(_MOST_STRETCH * min(heights), spare))
            for height in rows:
                yield self.y
                self.y += height + stretched

    def _shared(self, heights: Sequence[float], gap: float, count: int) -> list[Sequence[float]]:
        """The rows of each of so many pages. Each takes its share of those that are left."""
        full, left = self.area.height, self.y + sum(heights) + gap * len(heights)
        # Filled from the back, the pages show how many rows must come before the last few.
        needed = [len(heights) - rows for rows in _breaks(heights[::-1], gap, full, full)]
        pages, start, used = [], 0, self.y
        for after in range(count - 1, 0, -1):
            stop, share = start, left / (after + 1)
            least = needed[after - 1] if after <= len(needed) else 0
            while stop < len(heights):
                # A row that is taller than a page has one to itself.
                fits = used + heights[stop] <= full + 0.01 or not used
                is_due = stop == start or stop < least or used + heights[stop] / 4 < share
                if not (fits and is_due):
                    break
                used, stop = used + heights[stop] + gap, stop + 1
            pages.append(heights[start:stop])
            start, left, used = stop, left - used, 0
        return [*pages, heights[start:]]

    def paragraph(self, text: str, face: Face, label: str = "", indent: float = 0) -> None:
        """Text that stays on one page if any page can hold it. Its label hangs in the indent."""
        lines = face.wrapped(text, self.area.width - indent)
        if len(lines) * face.line_height <= self.area.height:
            self.need(len(lines) * face.line_height)
        for line in lines:
            self.need(face.line_height)
            self.add(*self.faces.strong.block(0, self.y, [label]))
            self.add(*face.block(indent, self.y, [line]))
            self.y += face.line_height
            label = ""
        self.y += face.line_height * 0.4


def _breaks(heights: Sequence[float], gap: float, room: float, full: float) -> list[int]:
    """How many rows come before each turn of the page, if every page takes all that it can."""
    breaks = []
    for index, height in enumerate(heights):
        if height > room + 0.01 and room < full:
            breaks.append(index)
            room = full
        room -= height + gap
    return breaks
