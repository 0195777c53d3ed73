"""Loose worksheets, and the hints and the key that go with them."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import partial

from omino.books.layout.answer_pages import answer_part
from omino.books.layout.flow import Flow
from omino.books.layout.hint_pages import hint_part
from omino.books.layout.page import Mark, Page, PageLine
from omino.books.layout.paper import TypeArea
from omino.books.layout.puzzle_pages import puzzle_marks
from omino.books.layout.spacing import Place, Spacing
from omino.books.layout.typography import ASCENT, RIGHT, Typography
from omino.books.manuscript import Design, Item, Numbered, extra_rules_of, genres_of
from omino.core.words import sentence


class Worksheets:
    """The `pages` of a set of sheets, and the `places` of its puzzles."""

    def __init__(
        self, design: Design, area: TypeArea, items: Sequence[Item], title: str, subtitle: str
    ) -> None:
        self._area, self._faces = area, Typography.of(design)
        self._title, self._subtitle = title, subtitle
        self._is_mixed = len(genres_of(items)) > 1
        self._set = _set_number(items)
        self._sheet_of: dict[int, str] = {}
        self.pages: list[Page] = []
        self.places: list[Place] = []
        puzzles = list(enumerate(items, 1))
        self._spacing = Spacing(design, area, self._faces, any(item.caption for item in items))
        for places in self._sheets(items):
            self._add_sheet(places)
        self._add_foot(design.foot_note, area.width)
        if design.hints:
            hints = hint_part(
                Flow(area, self._faces, f"Hints for set {self._set}"), puzzles, design.press
            )
            self._add_part("Hints", hints.pages)
        if design.answers:
            flow = partial(Flow, area, self._faces, f"Answer key for set {self._set}")
            key = answer_part(flow, puzzles, self._sheet_of, design.press)
            self._add_part("Key", key.pages)
        credit = " · ".join(filter(None, [design.author, design.copyright]))
        self._add_foot(credit, 0.6 * area.width)

    def last_places(self, items: Sequence[Item]) -> Iterator[list[Place]]:
        *_, last = self._sheets(items)
        yield last

    def _sheets(self, items: Sequence[Item]) -> Iterator[list[Place]]:
        return self._spacing.pages([*enumerate(items, 1)], lambda shown: self._masthead(shown)[1])

    def _add_sheet(self, places: list[Place]) -> None:
        name = f"{self._set}-{len(self.pages) + 1}"
        marks, _ = self._masthead([(place.number, place.item) for place in places], name)
        for place in places:
            marks += puzzle_marks(place, self._faces, name_genre=self._is_mixed)
            self._sheet_of[place.number] = f"sheet {name}"
        self.pages.append(Page(marks, bookmarks=[(0, f"Sheet {name}")]))
        self.places += places

    def _add_foot(self, text: str, width: float) -> None:
        """On each page that there is so far."""
        face, lines = self._faces.imprint.fitted(text.replace("\n", " "), width, 20)
        top = self._area.foot - ASCENT * face.size - (len(lines) - 1) * face.line_height
        for page in self.pages:
            page.marks += face.block(0, top, lines)

    def _add_part(self, name: str, pages: list[Page]) -> None:
        area = self._area
        for number, page in enumerate(pages, 1):
            folio = f"{name} {self._set}, page {number} of {len(pages)}"
            face = self._faces.small.shrunk(folio, 0.37 * area.width)
            page.marks.append(face.at(area.width, area.foot, folio, RIGHT))
        self.pages += pages

    def _masthead(self, shown: Sequence[Numbered], name: str = "") -> tuple[list[Mark], float]:
        """The title, the lines for name and date and the rules, and the height of all that."""
        faces, width = self._faces, self._area.width
        body = faces.body
        room = width - body.width("Sheet 0000-000") - body.size
        title = faces.title.scaled(0.85)
        title, lines = title.fitted(self._title, room, 1.7 * title.line_height)
        marks: list[Mark] = [*title.block(0, 0, lines)]
        marks.append(body.at(width, ASCENT * max(title.size, body.size), f"Sheet {name}", RIGHT))
        y = max(len(lines) * title.line_height, body.line_height)
        if self._subtitle:
            face, lines = faces.subtitle.fitted(self._subtitle, width, 2 * body.line_height)
            marks += face.block(0, y, lines)
            y += len(lines) * face.line_height
        y += 22
        for label, start, end in (("Name", 0, 0.62 * width), ("Date", 0.66 * width, width)):
            blank = start + body.width(f"{label} ")
            marks += [body.at(start, y, label), PageLine(blank, y + 1.5, end - blank)]
        y += body.size
        rules = faces.small.scaled(1.12)
        items = [item for _, item in shown]
        for genre in genres_of(items):
            lead = [f"{sentence(genre.name)}:"] * self._is_mixed
            text = " ".join([*lead, genre.primer().brief, *extra_rules_of(items, genre)])
            lines = rules.wrapped(text, width)
            marks += rules.block(0, y, lines)
            y += (len(lines) + 0.3) * rules.line_height
        return marks, y + 0.6 * body.size


def _set_number(items: Sequence[Item]) -> int:
    """Four digits that depend on the puzzles, so that another set's key does not seem to fit."""
    digest = hashlib.sha256(" ".join(item.link for item in items).encode()).digest()
    return 1000 + int.from_bytes(digest) % 9000
