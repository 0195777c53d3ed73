"""The look `modern`: light type against the left margin, and puzzles as solid pieces on a board."""

import math
from collections.abc import Sequence
from itertools import pairwise

from omino.books.cover import wording
from omino.books.cover.back import BackStyle, back
from omino.books.cover.design import Cover
from omino.books.cover.grids import RULED, SMALLEST_SIDE, HalfSolved, for_the_front
from omino.books.cover.lettering import Column, Type, badge
from omino.books.cover.looks.look import Look
from omino.books.cover.palette import BLACK, WHITE, Colour
from omino.books.cover.sheet import Area, Facet, Mark, Patch, Stroke, Tile, Turned
from omino.books.cover.spine import SpineStyle
from omino.books.layout.typography import LEFT
from omino.core.grid import Cell
from omino.drawing.pieces import loops
from omino.languages.messages import say

_PIECES = tuple(map(Colour.of, ("ff6f59", "ffb340", "35d0ba", "58a6ff", "f78fd0", "b18cff")))
_BOARD = Colour.of("dfe3ea")
# A board is turned by this many degrees, and seen so that its depth shrinks to this share.
_TURN, _SQUASH = -30, 0.74
_COS, _SIN = math.cos(math.radians(_TURN)), math.sin(math.radians(_TURN))
# These are in cells.
_PIECE_HEIGHT, _BOARD_HEIGHT, _INSET, _RIM = 0.3, 0.3, 0.045, 0.12

_Piece = tuple[Sequence[Cell], Colour]


class Modern(Look):
    def __init__(self, cover: Cover) -> None:
        super().__init__(cover)
        self._accent = (
            _PIECES[1].legible_on(self.palette.ground)
            if self.palette.text == WHITE
            else self.palette.text
        )

    def front(self) -> list[Mark]:
        cover, palette, scale = self.cover, self.palette, self.scale
        area = self.sheet.front.grown(-self.sheet.margin)
        column = Column(cover, area, LEFT)
        if author := self.book.design.author:
            column.add(column.text(author, Type("Medium", 17), 0.1, "author"), palette.text, 12)
        rule = column.take(0, 22)
        marks: list[Mark] = [Stroke(rule.outline[:2], palette.text, 0.9 * scale)]
        title = column.text(self.book.title, Type("Light", 88, -0.025, 0.98), 0.29, "title")
        # Large letters have space before their ink, and would seem to be indented.
        flush = column.take(title.height, 18).moved(-0.05 * title.face.size, 0)
        marks += title.marks(flush, palette.text, LEFT)
        kind = column.text(wording.kind(cover), Type("Medium", 13, 0.16), 0.1)
        column.add(kind, self._accent, 14)
        if subtitle := self.book.subtitle:
            block = column.text(subtitle, Type("Regular", 19), 0.13, "subtitle")
            column.add(block, palette.text, 14, at_foot=True)
        if self.book.design.large_print:
            marks += self._badge(column.take(30 * scale, 12, at_foot=True))
        room = column.room.centred(area.width + 20 * scale, column.room.height)
        shown = for_the_front(cover.specimens)
        for one, place in zip(shown, _places(room, len(shown)), strict=True):
            if place.width >= (_COS - _SIN) * SMALLEST_SIDE:
                marks += self._board(one, place)
        return [*marks, *column.marks]

    def _badge(self, band: Area) -> list[Mark]:
        face = Type("Bold", 18, 0.1).on(self.cover)
        area = band._replace(width=face.width(wording.large_print()) + 0.8 * band.height)
        return badge(face, wording.large_print(), area, (self._accent, self.palette.ground))

    def _board(self, one: HalfSolved, place: Area) -> list[Mark]:
        """Every cell with a clue is a piece, and all are of one height, so none hides a clue."""
        puzzle = one.item.puzzle
        cell = place.width / ((puzzle.width + 2 * _RIM) * (_COS - _SIN))
        side = puzzle.width * cell
        grid = Area(-side / 2, -side / 2, side, side)
        x, y = place.centre
        y -= (_PIECE_HEIGHT + _BOARD_HEIGHT) * cell / 2
        floor = y + _PIECE_HEIGHT * cell
        slab = grid.grown(_RIM * cell)
        sockets = [
            Tile(grid.left, grid.top, cell, [at], _BOARD.mixed(BLACK, 0.1), _INSET, 0)
            for at in one.unsolved
        ]
        clues = [at for at in one.unsolved if at in puzzle.clues() or at in one.black]
        pieces: list[_Piece] = [
            *((cells, _PIECES[family % len(_PIECES)]) for family, cells in one.shapes),
            *(([at], Colour.of("30343f") if at in one.black else WHITE) for at in clues),
        ]
        sides = _walls([(slab.outline, _BOARD.mixed(BLACK, 0.15))], _BOARD_HEIGHT * cell, side)
        return [
            Turned(x, floor, 0, sides),
            Turned(x, floor, _TURN, [Patch(slab, _BOARD), *sockets], _SQUASH),
            *_solid(pieces, x, y, grid, cell),
            Turned(x, y, _TURN, [one.figures(grid, RULED, _SQUASH)], _SQUASH),
        ]

    def back(self) -> list[Mark]:
        sheet, palette = self.sheet, self.palette

        def dash(square: Area, place: int) -> list[Mark]:
            colour = _PIECES[place] if palette.text == WHITE else palette.text
            return [Patch(square.centred(square.width, square.height / 4), colour)]

        style = BackStyle(
            headline=say("cover-headline-modern"),
            heading=Type("Light", 36, -0.02, 1.05),
            heading_colour=self._accent,
            body="Regular",
            text_colour=palette.text,
            small="Regular",
            small_colour=palette.text,
            samples_first=True,
            mount=lambda area: [Patch(area, WHITE)],
            bullet=dash,
            badge=self._badge,
        )
        area = sheet.back.grown(-sheet.margin)
        marks, _, (facts, *_) = back(self.cover, style, area)
        y = min(facts.top, sheet.barcode.top) - 11 * self.scale
        rule = Stroke([(area.left, y), (sheet.barcode.right, y)], palette.text, 0.9 * self.scale)
        return [rule, *marks]

    def spine_style(self) -> SpineStyle:
        return SpineStyle("Regular", self.palette.text, "Medium", self._accent)

    def ground(self) -> list[Mark]:
        return [Patch(self.sheet.whole, self.palette.ground)]


def _places(room: Area, count: int) -> list[Area]:
    """The largest boards that a room holds. Two stand along one of its diagonals."""
    shape = _SQUASH + 0.06
    if count < 2:
        width = min(room.width, room.height / shape)
        return [room.centred(width, shape * width)] * count
    for step in range(60):
        width = min(room.width, room.height / shape) * (1 - step / 100)
        right = min(room.width - width, width)
        down = min(room.height - shape * width, 0.8 * width)
        # They are apart if one lies more than a side further along an edge than the other does.
        falling = down / _SQUASH * _COS - right * _SIN
        rising = right * _COS - down / _SQUASH * _SIN
        if max(falling, rising) >= 1.16 * width / (_COS - _SIN):
            break
    middle = room.centred(width, shape * width)
    down = down if falling >= rising else -down
    return [middle.moved(side * right / 2, side * down / 2) for side in (-1, 1)]


def _solid(pieces: Sequence[_Piece], x: float, y: float, grid: Area, cell: float) -> list[Mark]:
    """Pieces whose tops lie in a grid, which is measured from (x, y)."""
    outlines = [
        ([(grid.left + point.x * cell, grid.top + point.y * cell) for point in loop], colour)
        for cells, colour in pieces
        for loop in loops(set(cells), _INSET)
    ]
    tops = [Tile(grid.left, grid.top, cell, *piece, _INSET, 0) for piece in pieces]
    return [
        Turned(x, y, 0, _walls(outlines, _PIECE_HEIGHT * cell, cell)),
        Turned(x, y, _TURN, tops, _SQUASH),
    ]


def _walls(
    outlines: Sequence[tuple[Sequence[tuple[float, float]], Colour]], height: float, longest: float
) -> list[Mark]:
    """The walls that face the eye under some clockwise outlines, from the farthest to the nearest.

    A wall is cut into short parts, because a long one may lie both before and behind another.
    """
    parts = []
    for outline, colour in outlines:
        for start, end in pairwise(outline):
            (x0, y0), (x1, y1) = _seen(*start), _seen(*end)
            if x1 >= x0:
                continue
            shade = colour.mixed(colour.toned(0.2), 0.3 if y1 > y0 else 0.55)
            count = math.ceil(math.dist(start, end) / longest)
            for step in range(count):
                # Each part overlaps the next, so that no seam shows.
                ends = step / count, min(1, (step + 1.05) / count)
                (xa, ya), (xb, yb) = ((x0 + (x1 - x0) * at, y0 + (y1 - y0) * at) for at in ends)
                points = [(xa, ya - 0.3), (xb, yb - 0.3), (xb, yb + height), (xa, ya + height)]
                parts.append((ya + yb, Facet(points, shade)))
    return [facet for _, facet in sorted(parts)]


def _seen(x: float, y: float) -> tuple[float, float]:
    return x * _COS - y * _SIN, (x * _SIN + y * _COS) * _SQUASH
