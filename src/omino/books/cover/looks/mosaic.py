"""The look `mosaic`: a heavy title, and bright cards on a pattern of regions and blocks."""

from itertools import product

from omino.books.cover import wording
from omino.books.cover.back import BackStyle, back
from omino.books.cover.grids import RULED, HalfSolved, for_the_front, squares_in
from omino.books.cover.lettering import Column, Type, badge, label
from omino.books.cover.looks.look import Look
from omino.books.cover.palette import BRIGHTS, WHITE
from omino.books.cover.sheet import Area, Mark, Patch, Tile, Turned
from omino.books.cover.spine import SpineStyle
from omino.books.layout.typography import CENTRE
from omino.core.grid import Cell
from omino.generator.randomness import Chance
from omino.languages.messages import say

_PATTERN_CELL, _PATTERN_SIZES = 22, range(2, 6)
_TILT = 4


class Mosaic(Look):
    def front(self) -> list[Mark]:
        cover, palette, scale = self.cover, self.palette, self.scale
        area = self.sheet.front.grown(-self.sheet.margin)
        column = Column(cover, area, CENTRE)
        column.take(0, 6)
        column.add(column.text(wording.kind(cover), Type("Bold", 13, 0.2), 0.1), palette.accent, 16)
        title = column.text(self.book.title, Type("Black", 84, -0.01, 1), 0.27, "title")
        column.add(title, palette.text, 17)
        if subtitle := wording.subtitle_beside_a_count(cover):
            column.add(
                column.text(subtitle, Type("Regular", 19, leading=1.2), 0.13, "subtitle"),
                palette.text,
                16,
            )
        # The pattern keeps off the whole band of the heading, so none shows between its lines.
        self.taken.append(self.sheet.bled_front.between(0, column.room.top - 8 * scale))
        if author := self.book.design.author:
            block = column.text(author, Type("Bold", 20, leading=1.2), 0.1, "author")
            column.add(block, palette.text, 18, at_foot=True)
            foot = area.between(area.bottom - block.height, area.bottom)
            self.taken.append(foot.centred(block.width, block.height).grown(8 * scale))
        count = self._count(column.take(42 * scale, 20, at_foot=True))
        shown = for_the_front(cover.specimens)
        room = column.room.centred(area.width + 24 * scale, column.room.height)
        squares = squares_in(room, len(shown), 0, 0.55)
        tilts = (-_TILT, _TILT)
        return [*column.marks, *count, *map(self._card, shown, squares, tilts)]

    def _count(self, band: Area) -> list[Mark]:
        """Each digit on a tile, as a clue is, and then the badge."""
        cover, palette, side = self.cover, self.palette, band.height
        digits, noun = str(len(cover.items)), wording.noun(cover)
        is_large = self.book.design.large_print
        face = Type("Black", 17 if is_large else 24, 0.03).on(cover)
        pitch = (0.86 if is_large else 1.08) * side
        widths = [len(digits) * pitch, face.width(noun) + 0.3 * side]
        widths += [0.2 * side, face.width(wording.large_print()) + 0.5 * side] * is_large
        row = band.centred(sum(widths), 0.92 * pitch)
        self.taken.append(row.grown(6 * self.scale))
        marks: list[Mark] = []
        number = Type("Black", 0.78 * pitch / self.scale).on(cover)
        for place, digit in enumerate(digits):
            tile = Area(row.left + place * pitch, row.top, row.height, row.height)
            colours = (
                (BRIGHTS[place], palette.deep) if palette.text == WHITE else (palette.text, WHITE)
            )
            marks += badge(number, digit, tile, colours, 0.16 * side)
        marks += label(
            face, noun, row._replace(left=row.left + widths[0], width=widths[1]), palette.text
        )
        if is_large:
            marks += self._badge(row._replace(left=row.right - widths[-1], width=widths[-1]))
        return marks

    def _badge(self, band: Area) -> list[Mark]:
        face = Type("Black", 17, 0.03).on(self.cover)
        pill = band._replace(width=face.width(wording.large_print()) + 21 * self.scale)
        colours = self.palette.text, self.palette.ground
        return badge(face, wording.large_print(), pill, colours, pill.height / 2)

    def _card(self, one: HalfSolved, square: Area, degrees: float) -> Mark:
        # It is made smaller by as much as its rim, its shadow and its tilt take.
        side = square.width / 1.16
        grid, deep = Area(-side / 2, -side / 2, side, side), self.palette.deep
        cell, blank = one.cell_in(grid), WHITE.mixed(deep, 0.1)
        cells = (
            Tile(grid.left, grid.top, cell, [at], deep if at in one.black else blank)
            for at in one.unsolved
        )
        paper = self._paper(grid.grown(0.24 * cell))
        marks = [*paper, *cells, *one.tiles(grid, BRIGHTS, 0.04, 0.14), one.figures(grid, RULED)]
        return Turned(*square.centre, degrees, marks)

    def _paper(self, area: Area) -> list[Mark]:
        side, deep = max(area.width, area.height), self.palette.deep
        return [
            Patch(area.moved(0.02 * side, 0.02 * side), deep, 0.045 * side),
            Patch(area.grown(0.004 * side), deep, 0.049 * side),
            Patch(area, WHITE, 0.045 * side),
        ]

    def back(self) -> list[Mark]:
        sheet, palette = self.sheet, self.palette

        def bullet(square: Area, place: int) -> list[Mark]:
            colour = BRIGHTS[place] if palette.text == WHITE else palette.accent
            return [Patch(square, colour, 0.2 * square.width)]

        style = BackStyle(
            headline=say("cover-headline-mosaic"),
            heading=Type("Black", 30, leading=1.1),
            heading_colour=palette.accent,
            body="Regular",
            text_colour=palette.text,
            small="Bold",
            small_colour=palette.text,
            mount=self._paper,
            bullet=bullet,
            badge=self._badge,
        )
        area = sheet.back.grown(-1.15 * sheet.margin)
        marks, panel, others = back(
            self.cover, style, area.between(area.top + 6 * self.scale, area.bottom)
        )
        self.taken.append(Area(0, 0, sheet.back.right, panel.bottom + 12 * self.scale))
        self.taken += [one.grown(7) for one in (*others, sheet.barcode)]
        return marks

    def spine_style(self) -> SpineStyle:
        return SpineStyle("Black", self.palette.text, "Bold", self.palette.accent)

    def ground(self) -> list[Mark]:
        """Shapes of the specimens' answers, packed wherever they touch no area that is taken."""
        whole, cell = self.sheet.whole, _PATTERN_CELL * self.scale
        taken, chance = [*self.taken, self.sheet.spine.grown(2)], Chance("mosaic")
        places = list(
            product(range(-1, int(whole.height / cell) + 2), range(-1, int(whole.width / cell) + 2))
        )
        free = {
            (row, col)
            for row, col in places
            if not any(map(Area(col * cell, row * cell, cell, cell).meets, taken))
        }
        shapes = [
            sorted(shape)
            for item in self.cover.specimens
            for family in item.genre.drawing.families(item.puzzle, item.answer)
            for shape in family
            if len(shape) in _PATTERN_SIZES
        ]
        # Mirrored too, for a few answers may hold little but bars that lie one way.
        shapes += [sorted(Cell(col, row) for row, col in shape) for shape in shapes]
        marks: list[Mark] = [Patch(whole, self.palette.ground)]
        for top, left in places:
            for shape in chance.shuffled(shapes) if (top, left) in free else ():
                moved = [
                    Cell(top + row - shape[0].row, left + col - shape[0].col) for row, col in shape
                ]
                if free.issuperset(moved):
                    free.difference_update(moved)
                    marks.append(Tile(0, 0, cell, moved, chance.choice(self.palette.tones)))
                    break
        return marks
