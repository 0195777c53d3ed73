"""Matter that runs down a page and on to the next."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from typing import Self

from omino.books.layout.page import Mark, Page, PageLine
from omino.books.layout.paper import TypeArea
from omino.books.layout.typography import Face, Typography

# Rows take a page more than they need only if they then fill this share of their pages.
_LEAST_FILL = 0.6
# Of the lowest row: the most by which the gaps between rows may grow.
_MOST_STRETCH = 0.3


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

    def spread(
        self, heights: Sequence[float], gap: float, *, is_odd: bool | None = None
    ) -> Iterator[float]:
        """The top of each row, turning pages as it goes. The rows share their pages evenly.

        They may take one page more to make the count of all pages `is_odd`.
        """
        count, full = self.pages_for(heights, gap), self.area.height
        left = self.y + sum(heights) + gap * len(heights)
        if is_odd is not None and is_odd != (len(self.pages) - 1 + count) % 2:
            count += len(heights) > count and left >= _LEAST_FILL * full * (count + 1)
        # Filled from the back, each page shows how many rows must come before it.
        backward = _breaks(heights[::-1], gap, full, full)
        needed = [len(heights) - rows for rows in backward]
        pages: list[Sequence[float]] = []
        start, taken = 0, self.y
        for after in reversed(range(count)):
            stop, used = start, taken
            least = needed[after - 1] if 0 < after <= len(needed) else 0 if after else len(heights)
            while stop < len(heights) - after and used + heights[stop] <= full + 0.01:
                is_short = used + heights[stop] / 2 < left / (after + 1)
                if stop > start and stop >= least and not is_short:
                    break
                used, stop = used + heights[stop] + gap, stop + 1
            # A row that is taller than a page has one to itself.
            stop = len(heights) if not after else max(stop, start + (not taken))
            pages.append(heights[start:stop])
            start, left, taken = stop, left - used, 0
        rooms = [self.room, *[full] * (count - 1)]
        spare = (
            (room + gap - sum(rows)) / len(rows) - gap
            for room, rows in zip(rooms, pages, strict=True)
            if rows
        )
        gap += max(0, min(_MOST_STRETCH * min(heights), *spare))
        for index, rows in enumerate(pages):
            if index:
                self.turn_page()
            for height in rows:
                yield self.y
                self.y += height + gap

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
