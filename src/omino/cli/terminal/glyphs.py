"""The characters that grids are drawn with, in Unicode and in ASCII."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from omino.drawing.terminal_grid import CellMark, EdgeStyle, Symbol

UP, RIGHT, DOWN, LEFT = range(4)

# How thick the line is that leaves a point upwards, to the right, downwards and to the left:
# 0 for none, 1 for thin and 2 for thick.
Arms = tuple[int, int, int, int]

# One character for each Arms, read as a number in base 3.
_BOX = " ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋"


@dataclass(frozen=True)
class Glyphs:
    """`heads` has an arrow's head for each way that it can point, from UP to LEFT."""

    meeting: Callable[[Arms], str]
    figures: Mapping[Symbol, str]
    heads: str
    given_borders: str
    ring: str
    tile: str
    dark: str

    def mark(self, mark: CellMark) -> str:
        return self.ring if mark.is_ring else self.tile

    def edge(self, stroke: EdgeStyle, *, upright: bool) -> str:
        if stroke is EdgeStyle.GIVEN_BORDER:
            return self.given_borders[upright]
        weight = weight_of(stroke)
        if weight == 1 and self is ASCII:
            return " "
        return self.meeting((weight, 0, weight, 0) if upright else (0, weight, 0, weight))


def weight_of(stroke: EdgeStyle) -> int:
    return {EdgeStyle.NONE: 0, EdgeStyle.THIN: 1}.get(stroke, 2)


def _box_character(arms: Arms) -> str:
    return _BOX[27 * arms[UP] + 9 * arms[RIGHT] + 3 * arms[DOWN] + arms[LEFT]]


def _ascii_character(arms: Arms) -> str:
    """ASCII has one weight of line. Thick lines get it, and thin ones a dot where they meet."""
    upright, level = 2 in (arms[UP], arms[DOWN]), 2 in (arms[LEFT], arms[RIGHT])
    if upright or level:
        return "+" if (upright and level) or arms.count(2) == 1 else "|" if upright else "-"
    return "." if any(arms) else " "


UNICODE = Glyphs(
    _box_character,
    {
        Symbol.BLACK: "▓",
        Symbol.PRINTED_SQUARE: "■",
        Symbol.DRAWN_SQUARE: "□",
        Symbol.DOT: "·",
        Symbol.HOLE: "▓",
    },
    heads="▲▶▼◀",
    given_borders="═║",
    ring="○",
    tile="▒",
    dark="░",
)
ASCII = Glyphs(
    _ascii_character,
    {
        Symbol.BLACK: "#",
        Symbol.PRINTED_SQUARE: "@",
        Symbol.DRAWN_SQUARE: "O",
        Symbol.DOT: "x",
        Symbol.HOLE: "#",
    },
    heads="^>v<",
    given_borders="=#",
    ring="o",
    tile="%",
    dark=":",
)
