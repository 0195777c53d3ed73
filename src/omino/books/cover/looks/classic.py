"""The look `classic`: cream boards and a cloth spine, ruled frames, slab serifs and a pencil."""

from omino.books.cover import wording
from omino.books.cover.back import BackStyle, back
from omino.books.cover.design import Cover
from omino.books.cover.grids import HalfSolved, for_the_front, squares_in
from omino.books.cover.lettering import Column, Type, label
from omino.books.cover.looks.look import Look
from omino.books.cover.palette import WHITE, Colour
from omino.books.cover.sheet import Area, Facet, Mark, Patch, Stroke, Turned
from omino.books.cover.spine import SpineStyle
from omino.books.layout.typography import CENTRE
from omino.languages.messages import say

_CREAM, _PAPER, _INK, _GOLD, _WOOD = map(
    Colour.of, ("f5ecd7", "fffdf7", "2b2622", "c39a45", "e6c79a")
)
_WASHES = tuple(map(Colour.of, ("ecd08a", "b7cdb0", "e6b3a0", "aec6d6", "d5c1d6", "d9d3a3")))
# The spine's colour reaches this far past each fold, and stops short of the barcode.
_CLOTH = 12


class Classic(Look):
    def __init__(self, cover: Cover) -> None:
        super().__init__(cover)
        self._dark = self.palette.ground.legible_on(_CREAM, 6)
        self._edge = max(20, 22 * self.scale)

    def front(self) -> list[Mark]:
        cover, scale, front = self.cover, self.scale, self.sheet.front
        frame = Area(front.left + _CLOTH, front.top, front.width - _CLOTH, front.height)
        frame = frame.grown(-self._edge)
        column = Column(cover, frame.grown(-25 * scale), CENTRE)
        column.take(0, 14)
        kind = column.text(wording.kind(cover), Type("Slab-Bold", 12, 0.2), 0.1)
        column.add(kind, _INK, 22)
        title = column.text(self.book.title, Type("Slab-Bold", 68, 0, 1.04), 0.27, "title")
        column.add(title, self._dark, 17)
        marks = [*self._frame(frame), *self._ornament(column.take(8 * scale, 14))]
        if subtitle := self.book.subtitle:
            column.add(column.text(subtitle, Type("Slab-Regular", 16), 0.13, "subtitle"), _INK, 16)
        if self.book.design.large_print:
            marks += self._ribbon(column.take(29 * scale, 12))
        column.take(0, 4, at_foot=True)
        if author := self.book.design.author:
            block = column.text(author, Type("Slab-Bold", 18, 0.04), 0.1, "author")
            column.add(block, self._dark, 16, at_foot=True)
        shown, pencil = for_the_front(cover.specimens), 44 * scale
        room = column.room.between(column.room.top + 8 * scale, column.room.bottom - pencil)
        if len(shown) == 1:
            room = room.centred(0.9 * room.width, room.height)
        if squares := squares_in(room, len(shown), 10 * scale, 0.4):
            for one, square in zip(shown, squares, strict=True):
                marks += self._grid(one, square)
            marks.append(self._pencil(room.middle, squares[-1].bottom + 0.62 * pencil))
        return [*marks, *column.marks]

    def _frame(self, area: Area) -> list[Mark]:
        scale = self.scale
        inner = area.grown(-5 * scale)
        corners = (Area(x, y, 0, 0).grown(3.5 * scale) for x, y in inner.outline[:4])
        return [
            Stroke(area.outline, self._dark, 2 * scale),
            Stroke(inner.outline, _GOLD, 0.9 * scale),
            *(Patch(corner, self._dark) for corner in corners),
        ]

    def _ornament(self, band: Area) -> list[Mark]:
        (x, y), unit = band.centre, band.height / 2
        marks = _diamond(band.centred(2.4 * unit, 2.4 * unit), _GOLD)
        for side in (-1, 1):
            marks += _diamond(band.centred(1.4 * unit, 1.4 * unit).moved(3 * side * unit, 0), _GOLD)
            marks.append(
                Stroke([(x + 5.5 * side * unit, y), (x + 20 * side * unit, y)], _GOLD, unit / 4)
            )
        return marks

    def _ribbon(self, band: Area) -> list[Mark]:
        face = Type("Slab-Bold", 17, 0.12).on(self.cover)
        area = band.centred(face.width(wording.large_print()) + 2 * band.height, band.height)
        first, second, third, fourth, _ = area.outline
        notch, y = 0.35 * band.height, band.centre[1]
        points = [first, second, (area.right - notch, y), third, fourth, (area.left + notch, y)]
        return [Facet(points, self._dark), *label(face, wording.large_print(), area, _PAPER)]

    def _grid(self, one: HalfSolved, square: Area) -> list[Mark]:
        grid = square.grown(-0.01 * square.width)
        return [Patch(grid, _PAPER), *one.tiles(grid, _WASHES, 0, 0), one.figures(grid)]

    def _pencil(self, x: float, y: float) -> Mark:
        unit, paint = 6 * self.scale, self.palette.ground
        point, shoulder, band, end = -18 * unit, -13.5 * unit, 14.2 * unit, 16.2 * unit
        lead = point + 1.5 * unit
        marks: list[Mark] = [
            Patch(Area(band, -unit, 18 * unit - band, 2 * unit), Colour.of("d98f84"), 0.5 * unit),
            Facet([(point, 0), (shoulder, -unit), (shoulder, unit)], _WOOD),
            Facet([(point, 0), (lead, -unit / 3), (lead, unit / 3)], _INK),
            Patch(Area(shoulder, -unit, band - shoulder, 2 * unit), paint.mixed(_INK, 0.35)),
            Patch(Area(shoulder, -unit, band - shoulder, 4 * unit / 3), paint),
            Patch(Area(shoulder, -unit, band - shoulder, 2 * unit / 3), paint.mixed(WHITE, 0.22)),
            Patch(Area(band, -1.04 * unit, end - band, 2.08 * unit), _GOLD),
        ]
        for groove in (band + 0.5 * unit, end - 0.5 * unit):
            marks.append(
                Stroke([(groove, -unit), (groove, unit)], _GOLD.mixed(_INK, 0.4), unit / 7)
            )
        return Turned(x, y, -3, marks)

    def back(self) -> list[Mark]:
        sheet, scale = self.sheet, self.scale
        style = BackStyle(
            headline=say("cover-headline-classic"),
            heading=Type("Slab-Bold", 24, leading=1.15),
            heading_colour=self._dark,
            body="Slab-Regular",
            text_colour=_INK,
            small="Slab-Regular",
            small_colour=_INK,
            align=CENTRE,
            most_samples=2,
            mount=lambda area: [Patch(area, _PAPER), Stroke(area.outline, _GOLD, 0.9 * scale)],
            bullet=lambda square, _: _diamond(square, _GOLD),
            badge=self._ribbon,
        )
        frame = sheet.back._replace(width=sheet.back.width - _CLOTH).grown(-self._edge)
        area = frame.grown(-20 * scale)
        area = area.between(area.top + 10 * scale, area.bottom)
        marks, _, (facts, *_) = back(self.cover, style, area, 14)
        frame = frame.between(frame.top, min(facts.top, sheet.barcode.top) - 14 * scale)
        return [*self._frame(frame), *marks]

    def spine_style(self) -> SpineStyle:
        ground, text = self.palette.ground, self.palette.text
        ink = _CREAM.legible_on(ground) if text == WHITE else text
        return SpineStyle("Slab-Bold", ink, "Slab-Regular", ink, 18)

    def ground(self) -> list[Mark]:
        sheet, scale = self.sheet, self.scale
        cloth = sheet.whole.centred(sheet.spine_width + 2 * _CLOTH, sheet.whole.height)
        marks: list[Mark] = [Patch(sheet.whole, _CREAM), Patch(cloth, self.palette.ground)]
        for x in (cloth.left, cloth.right):
            marks.append(Stroke([(x, 0), (x, cloth.bottom)], _GOLD, 1.6 * scale))
        for depth in (sheet.margin - 4 * scale, sheet.margin + scale):
            for y in (sheet.spine.top + depth, sheet.spine.bottom - depth):
                marks.append(Stroke([(cloth.left, y), (cloth.right, y)], _GOLD, 1.6 * scale))
        return marks


def _diamond(square: Area, colour: Colour) -> list[Mark]:
    x, y = square.centre
    return [
        Facet([(x, square.top), (square.right, y), (x, square.bottom), (square.left, y)], colour)
    ]
