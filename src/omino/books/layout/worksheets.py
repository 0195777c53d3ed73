"""Loose worksheets, and the techniques, the hints and the keys that go with them.

Each level is a set of its own. It starts with the rules and with puzzle 1, and has its own number,
so that a pupil's sheet does not show where it stands among the others.
"""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from omino.books.layout.answer_pages import answer_part
from omino.books.layout.flow import Flow
from omino.books.layout.hint_pages import hint_part
from omino.books.layout.page import Mark, Page, squeezed
from omino.books.layout.paper import MM, TypeArea
from omino.books.layout.puzzle_pages import puzzle_marks
from omino.books.layout.sheet_heads import SheetHeads
from omino.books.layout.spacing import Place, Spacing, cell_sizes
from omino.books.layout.technique_pages import technique_pages
from omino.books.layout.text_pages import working_room
from omino.books.layout.typography import ASCENT, RIGHT, Typography
from omino.books.manuscript import Design, Item, Numbered, genres_of, sections_of
from omino.core.grade import Grade
from omino.languages.messages import in_a_row, say
from omino.languages.names import genre_title

# The sizes that the rules' pictures may have, smallest first.
_ZOOMS = (0.88, 1, 1.12, 1.25, 1.4, 1.6, 1.8)
_MOST_UNDER_THE_RULES = 3
# The pictures may take room from the puzzles while those keep this multiple of a comfortable cell.
_AMPLE = 1.2
# Rules that would leave the puzzles a smaller cell give way to them.
_SMALLEST_CELL = 2 * MM


class _Sheet(NamedTuple):
    head: Sequence[Mark]
    places: list[Place]


@dataclass
class _Set:
    """`sheet_of` says where each of its puzzles is."""

    number: int
    items: Sequence[Item]
    sheet_of: dict[int, str] = field(default_factory=dict)

    @property
    def puzzles(self) -> list[Numbered]:
        return list(enumerate(self.items, 1))

    @property
    def level(self) -> Grade | None:
        levels = {item.level for item in self.items}
        return levels.pop() if len(levels) == 1 else None


class Worksheets:
    """The `pages` of some sets of sheets, and the `places` of their puzzles."""

    def __init__(
        self, design: Design, area: TypeArea, items: Sequence[Item], title: str, subtitle: str
    ) -> None:
        self._design, self._area, self._faces = design, area, Typography.of(design)
        self._heads = SheetHeads(design, area, title, subtitle)
        self._spacing = Spacing(design, area, self._faces, any(item.caption for item in items))
        self._sets = _sets_of(items)
        self.pages: list[Page] = []
        self.places: list[Place] = []
        for one in self._sets:
            self._add_sheets(one)
        widest_label = say("worksheet-label", sheet="0000-000")
        self._add_foot(design.foot_note, area.width - self._faces.body.width(f"{widest_label}  "))
        if design.techniques:
            self._add_techniques(items)
        for one in self._sets if design.hints else ():
            flow = self._flow(say("worksheet-hints-heading", set=one.number))
            hints = hint_part(flow, one.puzzles, design.press)
            self._add_part(say("worksheet-hints", set=one.number), hints.pages)
        for one in self._sets if design.answers else ():
            key = answer_part(partial(self._key, one), one.puzzles, one.sheet_of, design.press)
            self._add_part(say("worksheet-key", set=one.number), key.pages)
        credit = " · ".join(filter(None, [design.author, design.copyright]))
        self._add_foot(credit, 0.6 * area.width)

    @property
    def levels(self) -> dict[int, Grade | None]:
        """For the number of each set, the grade that all its puzzles have."""
        return {one.number: one.level for one in self._sets}

    def last_places(self, items: Sequence[Item]) -> Iterator[list[Place]]:
        for one in _sets_of(items):
            *_, last = self._sheets(one)
            yield last.places

    def _flow(self, heading: str) -> Flow:
        return Flow(self._area, self._faces, heading)

    def _sheets(self, one: _Set) -> Iterator[_Sheet]:
        opening, first = self._first_sheet(one)
        for page in opening.pages:
            yield _Sheet(page.marks, first if page is opening.pages[-1] else [])

        if not (rest := one.puzzles[len(first) :]):
            return
        for reminder in self._heads.reminders(one.items):
            pages = self._pages_under(reminder, rest)
            if all(map(_have_room, pages)):
                break
        yield from (_Sheet(reminder.pages[0].marks, places) for places in pages)

    def _pages_under(self, head: Flow, puzzles: Sequence[Numbered]) -> list[list[Place]]:
        return list(self._spacing.pages(puzzles, lambda _: head.y))

    def _first_sheet(self, one: _Set) -> tuple[Flow, list[Place]]:
        """What opens a set, and the puzzles that have room under it, if any do."""
        design, puzzles = self._design, one.puzzles
        comfortable = cell_sizes(design).comfortable
        if not design.examples:
            flow = self._heads.opening(one.items, 1)
            places = next(self._spacing.pages(puzzles, lambda _: flow.y))
            is_cramped = design.introduction and places[0].cell < comfortable
            return flow, places if _have_room(places) and not is_cramped else []
        flows = [self._heads.opening(one.items, zoom) for zoom in _ZOOMS]
        flows = [flow for flow in flows if len(flow.pages) == len(flows[0].pages)]
        most = min(_MOST_UNDER_THE_RULES, len(puzzles))
        for count in [design.per_page] if design.per_page else range(most, 0, -1):
            ways = [(flow, self._spacing.under(flow.y, puzzles[:count], count)) for flow in flows]
            cells = [min(place.cell for place in places) for _, places in ways]
            if cells[0] >= comfortable:
                enough = min(cells[0] - 0.01, _AMPLE * comfortable)
                return ways[sum(cell >= enough for cell in cells) - 1]
        return flows[-1], []

    def _add_sheets(self, one: _Set) -> None:
        is_mixed = len(genres_of(one.items)) > 1
        masthead, _ = self._heads.masthead(one.items)
        area = self._area
        for count, sheet in enumerate(self._sheets(one), 1):
            name = f"{one.number}-{count}"
            label = say("worksheet-label", sheet=name)
            marks = [
                *squeezed([*masthead, *sheet.head], area.height),
                self._faces.body.at(area.width, area.foot, label, RIGHT),
            ]
            for place in sheet.places:
                marks += puzzle_marks(place, self._faces, name_genre=is_mixed)
                one.sheet_of[place.number] = say("worksheet-on-sheet", sheet=name)
            if sheet.places and len(sheet.places) < sheet.places[0].shares:
                marks += working_room(area, self._faces, sheet.places)
            self.pages.append(Page(marks, bookmarks=[(0, label)]))
            self.places += sheet.places

    def _add_techniques(self, items: Sequence[Item]) -> None:
        """They serve every level alike, so that they show no pupil's."""
        for genre in genres_of(items):
            own = [item for item in items if item.genre is genre]
            flow = self._flow(say("book-techniques-of", genre=genre_title(genre.name)))
            pages = technique_pages(flow, genre, own, self._design)
            self._add_part(say("worksheet-techniques"), pages)

    def _key(self, one: _Set) -> Flow:
        flow = self._flow(say("worksheet-key-heading", set=one.number))
        genres = genres_of(one.items)
        alike = [other for other in self._sets if other.level and genres_of(other.items) == genres]
        if not self._design.grades and len(alike) > 1:
            alike.sort(key=lambda other: [*Grade, None].index(other.level))
            numbers = in_a_row("list-middle", (str(other.number) for other in alike))
            flow.paragraph(say("worksheet-order", sets=numbers), self._faces.body)
        return flow

    def _add_foot(self, text: str, width: float) -> None:
        """On each page that there is so far."""
        face, lines = self._faces.imprint.fitted(text.replace("\n", " "), width, 20)
        top = self._area.foot - ASCENT * face.size - (len(lines) - 1) * face.line_height
        for page in self.pages:
            page.marks += face.block(0, top, lines)

    def _add_part(self, name: str, pages: list[Page]) -> None:
        area, room = self._area, 0.37 * self._area.width
        for number, page in enumerate(pages, 1):
            folio = say("worksheet-folio", part=name, page=number, pages=len(pages))
            if self._faces.small.width(folio) > room:
                folio = say("worksheet-folio-brief", part=name, page=number, pages=len(pages))
            face = self._faces.small.shrunk(folio, room)
            page.marks = [
                *squeezed(page.marks, area.height),
                face.at(area.width, area.foot, folio, RIGHT),
            ]
        self.pages += pages


def _have_room(places: Sequence[Place]) -> bool:
    return all(place.cell >= _SMALLEST_CELL for place in places)


def _sets_of(items: Sequence[Item]) -> list[_Set]:
    sets: dict[int, _Set] = {}
    graded = [replace(item, grade=item.level) if item.hidden_grade else item for item in items]
    for section in sections_of(graded):
        own = [items[number - 1] for number, _ in section.puzzles]
        number = _set_number(own)
        while number in sets:
            number = 1000 + (number - 999) % 9000
        sets[number] = _Set(number, own)
    return list(sets.values())


def _set_number(items: Sequence[Item]) -> int:
    """Four digits that depend on the puzzles, so that another set's key does not seem to fit."""
    digest = hashlib.sha256(" ".join(item.link for item in items).encode()).digest()
    return 1000 + int.from_bytes(digest) % 9000
