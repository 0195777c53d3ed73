"""What stands above a worksheet's puzzles: the masthead, and the rules in full or in brief."""

from collections.abc import Sequence

from omino.books.layout.flow import Flow
from omino.books.layout.page import Mark, Page, PageLine
from omino.books.layout.paper import TypeArea
from omino.books.layout.rules_panel import RulesPanel, sheet_rules_of
from omino.books.layout.text_pages import prose_pages
from omino.books.layout.typography import ASCENT, Typography
from omino.books.manuscript import (
    Design,
    Item,
    extra_rules_of,
    genres_of,
    labelled,
    title_with_variants,
)
from omino.genres import variant_pages_of
from omino.languages.messages import paragraph, say
from omino.languages.names import genre_title

# The least width in which they may stand beside the title, as a multiple of the body text's size.
_NAME_AND_DATE = 29


class _SheetFlow(Flow):
    """Its pages have no heading, and leave the first `top` points to a masthead."""

    def __init__(self, area: TypeArea, faces: Typography, top: float) -> None:
        super().__init__(area, faces, "")
        self._top = top
        self.pages.clear()
        self.turn_page()

    def turn_page(self) -> None:
        self.pages.append(Page())
        self.y = self._top

    def need(self, height: float) -> None:
        if self.y > self._top:
            super().need(height)


class SheetHeads:
    def __init__(self, design: Design, area: TypeArea, title: str, subtitle: str) -> None:
        """With no `title`, each set has the name of its genre."""
        self._design, self._area, self._faces = design, area, Typography.of(design)
        self._title, self._subtitle = title, subtitle
        self._openings: dict[object, Flow] = {}

    def masthead(self, items: Sequence[Item]) -> tuple[list[Mark], float]:
        """The title and the lines for name and date, and the height of all that."""
        faces, width = self._faces, self._area.width
        body, title = faces.body, faces.title.scaled(0.85)
        text = self._title or title_with_variants(items)
        title, lines = title.fitted(text, width, 1.7 * title.line_height)
        marks: list[Mark] = [*title.block(0, 0, lines)]
        left, y = title.width(text) + 2 * body.size, ASCENT * title.size
        if self._subtitle or len(lines) > 1 or width - left < _NAME_AND_DATE * body.size:
            left, y = 0, max(len(lines) * title.line_height, body.line_height)
            if self._subtitle:
                face, lines = faces.subtitle.fitted(self._subtitle, width, 2 * body.line_height)
                marks += face.block(0, y, lines)
                y += len(lines) * face.line_height
            y += 19
        room = width - left
        fields = (say("worksheet-name"), 0, 0.62), (say("worksheet-date"), 0.65, 1)
        for label, start, end in fields:
            blank = left + start * room + body.width(f"{label} ")
            marks += [
                body.at(left + start * room, y, label),
                PageLine(blank, y + 1.5, left + end * room - blank),
            ]
        return marks, y + 1.1 * body.size

    def opening(self, items: Sequence[Item], zoom: float) -> Flow:
        """What comes before a set's first puzzle. Callers share it, and must not change it."""
        design, taught = self._design, sheet_rules_of(items)
        key = zoom, title_with_variants(items), *(rule.text for one in taught for rule in one.rules)
        if key in self._openings:
            return self._openings[key]
        flow = self._openings[key] = self._flow(items)
        if design.introduction:
            prose_pages(flow, design.introduction)
        if not design.examples:
            self._add_brief(flow, items, with_variants=True)
            return flow
        panel = RulesPanel(flow, zoom)
        for genre, one in zip(genres_of(items), taught, strict=True):
            if len(taught) > 1:
                flow.need(flow.area.height / 4)
                flow.paragraph(genre_title(genre.name), flow.faces.number)
            panel.add(one)
            helped = [genre.primer().head_start_key] * bool(design.head_start)
            panel.add_tips([one.tip, *helped])
        return flow

    def reminders(self, items: Sequence[Item]) -> list[Flow]:
        """What may come before the puzzles of each later sheet: the rules in brief, or nothing."""
        flow = self._flow(items)
        self._add_brief(flow, items)
        return [flow] * (len(flow.pages) == 1) + [self._flow(items)]

    def _flow(self, items: Sequence[Item]) -> Flow:
        return _SheetFlow(self._area, self._faces, self.masthead(items)[1])

    def _add_brief(self, flow: Flow, items: Sequence[Item], *, with_variants: bool = False) -> None:
        genres = genres_of(items)
        face = max(flow.faces.small, flow.faces.body.scaled(0.95), key=lambda one: one.size)
        for genre in genres:
            primer = genre.primer()
            helped = [primer.head_start_key] * bool(self._design.head_start)
            rules = paragraph(primer.brief, *extra_rules_of(items, genre), *helped)
            named = labelled(genre_title(genre.name), rules)
            flow.paragraph(named if len(genres) > 1 else rules, face)
        for page in variant_pages_of(*(item.puzzle for item in items)) if with_variants else ():
            # A rule that stands whole under its grids need not be told here too.
            if page.brief != page.rule:
                flow.paragraph(labelled(page.title, page.rule), face)
        flow.y += 0.4 * face.size
