"""A bound book, from its title page to its answers."""

from collections.abc import Iterator, Sequence
from functools import partial

from omino.books.layout import title_pages
from omino.books.layout.answer_pages import Part, answer_part
from omino.books.layout.flow import Flow
from omino.books.layout.hint_pages import hint_part
from omino.books.layout.page import Page
from omino.books.layout.paper import TypeArea, is_right_hand
from omino.books.layout.puzzle_pages import Pointer, puzzle_marks
from omino.books.layout.rules_pages import primer_pages
from omino.books.layout.spacing import Place, Spacing
from omino.books.layout.technique_pages import technique_pages
from omino.books.layout.text_pages import log_page, prose_pages
from omino.books.layout.title_pages import Listing
from omino.books.layout.typography import ASCENT, LEFT, RIGHT, Typography
from omino.books.manuscript import (
    Design,
    Item,
    Section,
    extra_rules_of,
    genres_of,
    sections_of,
    span,
)
from omino.core.grade import TIERS, Grade, hardest
from omino.core.words import sentence

_CONTENTS_PAGE = 3


class Volume:
    """The `pages` of a book, and the `places` of its puzzles."""

    def __init__(
        self, design: Design, area: TypeArea, items: Sequence[Item], title: str, subtitle: str
    ) -> None:
        self._design, self._area, self._faces = design, area, Typography.of(design)
        self._items = items
        self._page_of: dict[int, int] = {}
        self._pointers: dict[int, list[Pointer]] = {n: [] for n in range(1, len(items) + 1)}
        self._spacing = Spacing(design, area, self._faces, int(design.answers or design.hints))
        self.places: list[Place] = []
        self.pages = self._opening_pages(title, subtitle)
        sections = sections_of(items)
        listings = [self._add_front(), list(map(self._add_section, sections)), self._add_back()]
        # The contents and the puzzles name later pages, so they are drawn once all pages are
        # numbered.
        self.pages[_CONTENTS_PAGE - 1] = title_pages.contents_page(area, self._faces, listings)
        self._draw_puzzles(sections)
        if is_right_hand(len(self.pages)):
            self._add_log()
        for number, page in enumerate(self.pages, 1):
            self._add_head_and_folio(number, page, title)

    def last_places(self, items: Sequence[Item]) -> Iterator[list[Place]]:
        for section in sections_of(items):
            *_, last = self._spacing.pages(section.puzzles)
            yield last

    def _opening_pages(self, title: str, subtitle: str) -> list[Page]:
        area, faces, design = self._area, self._faces, self._design
        return [
            title_pages.title_page(
                area, faces, title, subtitle, design.author, genres_of(self._items)
            ),
            title_pages.copyright_page(area, faces, design.copyright),
            Page(),
        ]

    def _flow(self, heading: str) -> Flow:
        return Flow(self._area, self._faces, heading)

    def _add_front(self) -> list[Listing]:
        design, listings = self._design, []
        if design.introduction:
            listings.append(self._add(prose_pages(self._flow("Introduction"), design.introduction)))
        for genre in genres_of(self._items):
            extra_rules = extra_rules_of(self._items, genre)
            rules = primer_pages(
                self._area, self._faces, genre, extra_rules, has_head_start=design.head_start > 0
            )
            listings.append(self._add(rules))
            if design.techniques:
                grades = (item.level for item in self._items if item.genre is genre)
                top = hardest(
                    grade if grade in TIERS else Grade.EXPERT for grade in grades if grade
                )
                flow = self._flow(f"{sentence(genre.name)} techniques")
                listings.append(self._add(technique_pages(flow, genre, top, design.press)))
        return listings

    def _add_section(self, section: Section) -> Listing:
        listing = Listing(section.name, span("Puzzle", section.puzzles), len(self.pages) + 1)
        heading, height = title_pages.section_heading(self._area, self._faces, section)
        for places in self._spacing.pages(section.puzzles, opening=height):
            shown = (1, span("Puzzle", [(place.number, place.item) for place in places]))
            if len(self.pages) < listing.page_number:
                self.pages.append(Page(heading, bookmarks=[(0, section.name), shown]))
            else:
                self.pages.append(Page(head=section.name, bookmarks=[shown]))
            self._page_of |= {place.number: len(self.pages) for place in places}
            self.places += places
        return listing

    def _add_back(self) -> list[Listing]:
        design, puzzles = self._design, list(enumerate(self._items, 1))
        about = prose_pages(self._flow("About the author"), design.about) if design.about else []
        listings = []
        if design.hints:
            hints = hint_part(self._flow("Hints"), puzzles, design.press)
            listings.append(self._add_part("Hint", hints))
        if design.answers:
            pointers = {number: f"page {page}" for number, page in self._page_of.items()}
            # Larger answers are a better use of a book's last page than any filler.
            flow, odd = partial(self._flow, "Answers"), len(about) % 2 == 0
            answers = answer_part(flow, puzzles, pointers, design.press, is_odd=odd)
            listings.append(self._add_part("Answer", answers))
        if about:
            listings.append(self._add(about))
        return listings

    def _add_part(self, noun: str, part: Part) -> Listing:
        # Hints and answers start on a left-hand page, so that they never face what they give away.
        if not is_right_hand(len(self.pages)):
            self._add_log(f"{noun}s begin overleaf.")
        listing = self._add(part.pages)
        for number, index in part.index_of.items():
            self._pointers[number].append((noun, listing.page_number + index))
        return listing

    def _add_log(self, last_line: str = "") -> None:
        self.pages.append(log_page(self._flow("Solving log"), last_line))
        self.pages[-1].bookmarks.clear()

    def _add(self, pages: list[Page], detail: str = "") -> Listing:
        _, name = pages[0].bookmarks[0]
        listing = Listing(name, detail, len(self.pages) + 1)
        self.pages += pages
        return listing

    def _draw_puzzles(self, sections: Sequence[Section]) -> None:
        name_genre = len(genres_of(item for _, item in sections[0].puzzles)) > 1
        for place in self.places:
            page, pointers = (
                self.pages[self._page_of[place.number] - 1],
                self._pointers[place.number],
            )
            page.marks += puzzle_marks(place, self._faces, pointers, name_genre=name_genre)

    def _add_head_and_folio(self, number: int, page: Page, title: str) -> None:
        area, faces = self._area, self._faces
        x, outer = (area.width, RIGHT) if is_right_hand(number) else (0, LEFT)
        if page.head:
            face, text = faces.running_title, title.replace("\n", " ")
            # A title that is too long for one line gives way to the name of the section.
            if outer == RIGHT or face.width(text) > area.width:
                face, text = faces.small.shrunk(page.head, area.width), page.head
            baseline = area.head + ASCENT * face.size
            page.marks.append(face.at(x, baseline, text, outer))
        if page.has_folio:
            page.marks.append(faces.small.scaled(1.1).at(x, area.foot, str(number), outer))
