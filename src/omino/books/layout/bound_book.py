"""A bound book, from its title page to its answers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from omino.books.layout import title_pages
from omino.books.layout.answer_pages import Part, answer_part
from omino.books.layout.flow import Flow
from omino.books.layout.hint_pages import nudge_part, start_part
from omino.books.layout.page import Page, squeezed
from omino.books.layout.paper import TypeArea, is_right_hand
from omino.books.layout.puzzle_pages import (
    Pointer,
    answer_pointer,
    hint_pointer,
    on_one_line,
    puzzle_marks,
)
from omino.books.layout.rules_pages import primer_pages
from omino.books.layout.spacing import Place, Spacing
from omino.books.layout.technique_pages import technique_pages
from omino.books.layout.text_pages import log_page, prose_pages, working_room
from omino.books.layout.title_pages import Listing
from omino.books.layout.typography import ASCENT, LEFT, RIGHT, Typography
from omino.books.layout.variant_pages import variant_pages
from omino.books.manuscript import (
    Design,
    Item,
    Numbered,
    Section,
    extra_rules_of,
    genres_of,
    sections_of,
    span,
)
from omino.genres.parts.genre import Genre
from omino.languages.messages import say
from omino.languages.names import genre_title

_CONTENTS_PAGE = 3
# A genre's techniques take a page for so many pages of its puzzles, and may always take a few.
_PAGES_TO_A_LESSON_PAGE = 3
_LESSON_PAGES, _LARGE_LESSON_PAGES = 2, 3


class Volume:
    """The `pages` of a book, and the `places` of its puzzles.

    With `all_techniques`, their chapters are whole, however thin the book is.
    """

    def __init__(
        self,
        design: Design,
        area: TypeArea,
        items: Sequence[Item],
        title: str,
        subtitle: str,
        *,
        all_techniques: bool = False,
    ) -> None:
        self._design, self._area, self._faces = design, area, Typography.of(design)
        self._items = items
        self._page_of: dict[int, int] = {}
        self._pointers: dict[int, list[Pointer]] = {n: [] for n in range(1, len(items) + 1)}
        self._all_techniques = all_techniques
        sections = sections_of(items)
        widest = [hint_pointer(888, 888)] * design.hints + [answer_pointer(888)] * design.answers
        width = self._faces.small.width(on_one_line(one.brief for one in widest)) + 1
        spacing = Spacing(design, area, self._faces, bool(widest), width * (len(widest) > 1))
        self._spacing = spacing.in_rhythm([section.puzzles for section in sections])
        self.places: list[Place] = []
        self.pages = self._opening_pages(title, subtitle)
        listings = [self._add_front(), self._add_sections(sections), self._add_back()]
        # The contents and the puzzles name later pages, so they are drawn once all pages are
        # numbered.
        self.pages[_CONTENTS_PAGE - 1] = title_pages.contents_page(area, self._faces, listings)
        self._draw_puzzles(sections)
        if is_right_hand(len(self.pages)):
            self._add_log()
        # A book that lacks one leaf for its printer gets that, once it holds all its techniques.
        lacks_a_leaf = design.printer and len(self.pages) + 2 == design.printer.fewest_pages
        if lacks_a_leaf and (all_techniques or not design.techniques):
            self._add_log()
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
            listings.append(
                self._add(prose_pages(self._flow(say("book-introduction")), design.introduction))
            )
        for genre in genres_of(self._items):
            extra_rules = extra_rules_of(self._items, genre)
            rules = primer_pages(
                self._area, self._faces, genre, extra_rules, has_head_start=design.head_start > 0
            )
            listings.append(self._add(rules))
            if design.techniques:
                listings.append(self._add(self._technique_pages(genre)))
        return listings

    def _technique_pages(self, genre: Genre[Any]) -> list[Page]:
        items = [item for item in self._items if item.genre is genre]
        flow = self._flow(say("book-techniques-of", genre=genre_title(genre.name)))
        if self._all_techniques:
            return technique_pages(flow, genre, items, self._design)
        share = len(items) // (self._spacing.rhythm or 1) // _PAGES_TO_A_LESSON_PAGE
        most = max(share, _LARGE_LESSON_PAGES if self._design.large_print else _LESSON_PAGES)
        return technique_pages(flow, genre, items, self._design, most)

    def _add_sections(self, sections: Sequence[Section]) -> list[Listing]:
        """A variant is taught right before the first section that has it."""
        listings: list[Listing] = []
        taught: set[tuple[str, ...]] = set()
        for section in sections:
            items = [item for _, item in section.puzzles]
            if new := {item.rules for item in items if item.puzzle.variants} - taught:
                taught |= new
                pages = variant_pages(self._area, self._faces, items, self._items)
                listings.append(self._add(pages))
            listings.append(self._add_section(section))
        return listings

    def _add_section(self, section: Section) -> Listing:
        listing = Listing(
            section.name, span("book-puzzle-span", section.puzzles), len(self.pages) + 1
        )
        heading, height = title_pages.section_heading(self._area, self._faces, section)
        for places in self._spacing.pages(section.puzzles, opening=height):
            shown = (1, span("book-puzzle-span", [(place.number, place.item) for place in places]))
            if len(self.pages) < listing.page_number:
                self.pages.append(Page(heading, bookmarks=[(0, section.name), shown]))
            else:
                self.pages.append(Page(head=section.name, bookmarks=[shown]))
            self._page_of |= {place.number: len(self.pages) for place in places}
            self.places += places
        if len(places) < places[0].shares:
            self.pages[-1].marks += working_room(self._area, self._faces, places)
        return listing

    def _add_back(self) -> list[Listing]:
        design, puzzles = self._design, list(enumerate(self._items, 1))
        about = (
            prose_pages(self._flow(say("book-about-the-author")), design.about)
            if design.about
            else []
        )
        listings = []
        if design.hints:
            listings += self._add_hints(puzzles, is_last=not design.answers and len(about) % 2 == 0)
        if design.answers:
            pointers = {
                number: say("book-on-page", page=page) for number, page in self._page_of.items()
            }
            # Larger answers are a better use of a book's last page than any filler.
            flow, odd = partial(self._flow, say("book-answers")), len(about) % 2 == 0
            answers = answer_part(flow, puzzles, pointers, design.press, is_odd=odd)
            listings.append(listing := self._add_part(say("book-answers-overleaf"), answers))
            for number, index in answers.index_of.items():
                self._pointers[number].append(answer_pointer(listing.page_number + index))
        if about:
            listings.append(self._add(about))
        return listings

    def _add_hints(self, puzzles: Sequence[Numbered], *, is_last: bool) -> list[Listing]:
        """A place to begin gives nothing away at a glance, so it may face a puzzle."""
        starts = start_part(
            self._flow(say("book-first-hints")), puzzles, is_odd=len(self.pages) % 2 == 0
        )
        first = self._add(starts.pages)
        nudges = nudge_part(
            self._flow(say("book-second-hints")), puzzles, self._design.press, is_odd=is_last
        )
        second = self._add_part(say("book-second-hints-overleaf"), nudges)
        for number, pointers in self._pointers.items():
            pages = starts.index_of[number], nudges.index_of[number]
            pointers.append(
                hint_pointer(first.page_number + pages[0], second.page_number + pages[1])
            )
        return [first, second]

    def _add_part(self, overleaf: str, part: Part) -> Listing:
        # It starts on a left-hand page, so that it never faces what it gives away.
        if not is_right_hand(len(self.pages)):
            self._add_log(overleaf)
        return self._add(part.pages)

    def _add_log(self, last_line: str = "") -> None:
        self.pages.append(log_page(self._flow(say("book-log")), last_line))
        self.pages[-1].bookmarks.clear()

    def _add(self, pages: list[Page], detail: str = "") -> Listing:
        _, name = pages[0].bookmarks[0]
        listing = Listing(name, detail, len(self.pages) + 1)
        self.pages += (replace(one, marks=squeezed(one.marks, self._area.height)) for one in pages)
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
