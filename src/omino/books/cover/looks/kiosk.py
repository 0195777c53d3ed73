"""The look `kiosk`: a magazine's slanted masthead, a huge count, rays and thick black outlines."""

import math

from omino.books.cover import wording
from omino.books.cover.back import BackStyle, back
from omino.books.cover.design import Cover
from omino.books.cover.grids import HalfSolved, for_the_front, squares_in
from omino.books.cover.lettering import Column, Type, badge, label
from omino.books.cover.looks.look import Look
from omino.books.cover.palette import WHITE, Colour
from omino.books.cover.sheet import Area, Clipped, Facet, Mark, Patch, Stroke, Turned, lettered
from omino.books.cover.spine import SpineStyle
from omino.books.layout.typography import CAP_HEIGHT, CENTRE
from omino.languages.messages import say

_INK, _YELLOW, _SKY, _RED = map(Colour.of, ("15151a", "ffd91f", "4fd0f5", "d9201f"))
_MARKERS = tuple(map(Colour.of, ("5fd4ff", "ff8fb8", "9be564", "ffa63d", "ffe95c", "c4a3ff")))
_RAY_COUNT, _STAR_POINTS = 22, 18


class Kiosk(Look):
    def __init__(self, cover: Cover) -> None:
        super().__init__(cover)
        self._is_dark = self.palette.text == WHITE
        self._text = WHITE if self._is_dark else _INK.legible_on(self.palette.ground)
        self._accent = _YELLOW.legible_on(self.palette.ground) if self._is_dark else self._text
        self._bright = _YELLOW if self._is_dark else _SKY
        self._line = 3 * self.scale
        self._edge = max(20, 21 * self.scale)
        self._strap_face = Type("BlackItalic", 16, 0.08)
        self._strap_depth = self._edge + 26 * self.scale

    def front(self) -> list[Mark]:
        cover, scale, sheet = self.cover, self.scale, self.sheet
        area = sheet.front.grown(-max(27, 28 * scale))
        area = area.between(sheet.front.top + self._strap_depth + 18 * scale, area.bottom)
        column = Column(cover, area, CENTRE)
        title = column.text(self.book.title, Type("BlackItalic", 96, -0.02, 0.94), 0.27, "title")
        column.add(title, self._text, 14)
        if subtitle := wording.subtitle_beside_a_count(cover):
            block = column.text(subtitle, Type("BoldItalic", 21, leading=1.15), 0.13, "subtitle")
            column.add(block, self._accent, 10)
        if author := self.book.design.author:
            block = column.text(author, Type("BoldItalic", 19), 0.1, "author")
            column.add(block, self._text, 14, at_foot=True)
        panel = column.room.centred(area.width + 12 * scale, column.room.height)
        return [*self._panel(panel), *self._strap(sheet.front), *column.marks]

    def _strap(self, side: Area) -> list[Mark]:
        kind, face = wording.kind(self.cover), self._strap_face.on(self.cover)
        face = face.shrunk(kind, side.width - 2 * self.sheet.margin)
        band = side.between(side.top + self._edge, side.top + self._edge + CAP_HEIGHT * face.size)
        return label(face, kind, band, _YELLOW)

    def _panel(self, panel: Area) -> list[Mark]:
        scale, slant = self.scale, 16 * self.scale
        _, *corners, _ = panel.outline
        edge = [(panel.left, panel.top + slant), *corners, (panel.left, panel.top + slant)]
        inside = panel.between(panel.top + slant, panel.bottom).grown(-14 * scale)
        band = inside.between(
            inside.top - 4 * scale, inside.top + max(40, min(84 * scale, 0.27 * inside.height))
        )
        room = inside.between(band.bottom + 8 * scale, inside.bottom)
        marks: list[Mark] = [
            Clipped(edge, self._rays(panel, room.centre)),
            Stroke(edge, _INK, self._line),
        ]
        marks += self._count(band)
        shown = for_the_front(self.cover.specimens)
        squares = squares_in(room, len(shown), 8 * scale, 0.3)
        for one, square in zip(shown, squares, strict=False):
            marks += self._grid(one, square)
        return marks

    def _rays(self, area: Area, centre: tuple[float, float]) -> list[Mark]:
        reach, count = 2 * (area.width + area.height), 2 * _RAY_COUNT
        rim = [_at(centre, reach, place / count) for place in range(count)]
        light = self._bright.mixed(WHITE, 0.42)
        rays = (Facet([centre, *rim[place : place + 2]], light) for place in range(0, count, 2))
        return [Patch(area, self._bright), *rays]

    def _count(self, band: Area) -> list[Mark]:
        """The number of puzzles, and a star that says what else is best about the book."""
        cover, radius = self.cover, 0.56 * band.height
        digits, noun = str(len(cover.items)), wording.noun(cover)
        big = Type("BlackItalic", 1.05 * band.height / self.scale, -0.03).on(cover)
        small = big.scaled(0.3)
        width = big.width(digits) + 0.1 * big.size + small.width(noun)
        factor = min(1, (band.width - 2.1 * radius) / width)
        big, small = big.scaled(factor), small.scaled(factor)
        baseline = band.centre[1] + CAP_HEIGHT * big.size / 2
        words = [
            big.at(band.left, baseline, digits),
            small.at(band.left + factor * width, baseline, noun, 1),
        ]
        star = band.right - 0.96 * radius, band.bottom - 0.97 * radius
        return [*lettered(words, _INK), self._star(star, radius)]

    def _star(self, centre: tuple[float, float], radius: float) -> Mark:
        count = 2 * _STAR_POINTS
        points = [
            _at((0, 0), radius * (0.84 if place % 2 else 1), place / count)
            for place in range(count)
        ]
        marks: list[Mark] = [
            Facet(points, _RED),
            Stroke([*points, points[0]], _INK, self._line / 2),
        ]
        lines = wording.boast(self.cover)
        face = Type("BlackItalic", radius / self.scale).on(self.cover)
        face = face.shrunk(max(lines, key=face.width), 1.36 * radius)
        for place, line in enumerate(lines):
            row = Area(0, (place - (len(lines) - 1) / 2) * 0.95 * face.size, 0, 0)
            marks += label(face, line, row, WHITE)
        return Turned(*centre, -9, marks)

    def _grid(self, one: HalfSolved, square: Area) -> list[Mark]:
        drop = 0.025 * square.width
        grid = square.grown(-drop).moved(-drop / 2, -drop / 2)
        under = [Patch(grid.moved(drop, drop).grown(drop / 4), _INK), Patch(grid, WHITE)]
        return [*under, *one.tiles(grid, _MARKERS, 0, 0), one.figures(grid)]

    def _outlined(self, area: Area, colour: Colour = WHITE) -> list[Mark]:
        line = self._line
        return [
            Patch(area.moved(line, line).grown(line / 2), _INK),
            Patch(area.grown(line / 2), _INK),
            Patch(area, colour),
        ]

    def _badge(self, band: Area) -> list[Mark]:
        face = Type("BlackItalic", 21).on(self.cover)
        area = band.centred(face.width(wording.large_print()) + band.height, band.height)
        return [*self._outlined(area), *badge(face, wording.large_print(), area, (_RED, WHITE))]

    def back(self) -> list[Mark]:
        sheet = self.sheet

        def tick(square: Area, _: int) -> list[Mark]:
            left, top, side = square.left, square.top, square.width
            points = [
                (left, top + side / 2),
                (left + 0.38 * side, square.bottom - 0.1 * side),
                (left + 1.15 * side, top - 0.1 * side),
            ]
            return [Stroke(points, self._accent, 0.28 * side)]

        style = BackStyle(
            headline=say("cover-headline-kiosk"),
            heading=Type("BlackItalic", 29, -0.015, 1.05),
            heading_colour=_INK,
            body="Medium",
            text_colour=_INK,
            small="BoldItalic",
            small_colour=self._text,
            padding=17,
            mount=self._outlined,
            bullet=tick,
            badge=self._badge,
        )
        area = sheet.back.grown(-sheet.margin)
        top = sheet.back.top + self._strap_depth + 22 * self.scale
        marks, panel, _ = back(self.cover, style, area.between(top, area.bottom))
        return [*self._outlined(panel, self._bright), *self._strap(sheet.back), *marks]

    def spine_style(self) -> SpineStyle:
        return SpineStyle("BlackItalic", self._text, "BoldItalic", self._text, 32)

    def ground(self) -> list[Mark]:
        whole = self.sheet.whole
        strap = whole.between(0, self.sheet.back.top + self._strap_depth)
        return [Patch(whole, self.palette.ground), Patch(strap, _INK)]


def _at(centre: tuple[float, float], radius: float, turn: float) -> tuple[float, float]:
    """A point of a circle, that share of a turn round it."""
    return centre[0] + radius * math.cos(turn * math.tau), centre[1] + radius * math.sin(
        turn * math.tau
    )
