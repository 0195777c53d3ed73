"""Painting a genre's picture as lines of text."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby, pairwise

from omino.cli.terminal.glyphs import ASCII, DOWN, LEFT, RIGHT, UNICODE, UP, weight_of
from omino.cli.terminal.style import Style, TextColour
from omino.core.grid import Cell, Edge, beside, edge_between
from omino.drawing.grid_scene import Window
from omino.drawing.terminal_grid import EdgeStyle, Label, Symbol, TerminalGrid
from omino.languages.messages import say

_WAYS = {(-1, 0): UP, (0, 1): RIGHT, (1, 0): DOWN, (0, -1): LEFT}
_MARK = "*"
_SOLID = (Symbol.BLACK, Symbol.HOLE)

_Glyph = tuple[str, TextColour]


@dataclass(frozen=True)
class CellSigns:
    """Two characters for the sides of some cells, and letters to stand on the line above some."""

    sides: Mapping[Cell, str]
    letters: Mapping[Cell, str]


def paint(picture: TerminalGrid, style: Style, marked: Collection[Cell] = ()) -> list[str]:
    """The grid with its row and column numbers, in slices if the terminal is too narrow."""
    painting = _Painting(picture, style, marked, with_brackets=_needs_brackets(picture, style))
    for cell in marked:
        painting.mark(cell, None if style.colour else _MARK * 2)
    return painting.lines(Window(range(picture.grid.height), range(picture.grid.width)))


def paint_with_signs(
    picture: TerminalGrid, style: Style, signs: CellSigns, window: Window
) -> list[str]:
    """A part of the grid. Clues get no brackets here, which leaves room for the signs."""
    painting = _Painting(picture, style, signs.sides, with_brackets=False)
    for cell, sides in signs.sides.items():
        painting.mark(cell, sides)
    for cell, letter in signs.letters.items():
        painting.name(cell, letter)
    return painting.lines(window)


def key(picture: TerminalGrid, style: Style, *, with_brackets: bool = True) -> list[str]:
    """What the signs in a picture mean, if it has any that could be taken for each other."""
    glyphs = UNICODE if style.unicode else ASCII
    shown = set(picture.contents.values())
    signs = [
        f"{glyphs.figures[figure] * (3 if figure in _SOLID else 1)} "
        + say("terminal-symbol", symbol=figure.value)
        for figure in Symbol
        if figure in shown
    ]
    signs += (f"{glyphs.mark(mark)} {mark.noun}" for mark in dict.fromkeys(picture.marks.values()))
    if picture.dark:
        signs.append(f"{glyphs.dark * 3} {say('terminal-dark')}")
    if picture.extra and style.colour:
        signs.append(say("terminal-extra"))
    if with_brackets and _needs_brackets(picture, style):
        signs.append(f"[ ] {say('terminal-clue')}")
    if EdgeStyle.GIVEN_BORDER in picture.edge_styles.values():
        signs.append(f"{' '.join(glyphs.given_borders)} {say('terminal-given-border')}")
    return signs


def _needs_brackets(picture: TerminalGrid, style: Style) -> bool:
    kinds = {label.is_clue for label in picture.contents.values() if isinstance(label, Label)}
    return len(kinds) == 2 and not style.colour


class _Painting:
    """A sheet of characters. Cells lie on its odd lines, and grid lines on its even ones."""

    def __init__(
        self, picture: TerminalGrid, style: Style, marked: Collection[Cell], *, with_brackets: bool
    ) -> None:
        self._picture = picture
        self._grid = picture.grid
        self._style = style
        self._glyphs = UNICODE if style.unicode else ASCII
        self._brackets = with_brackets
        self._contents = self._with_marks()
        self._width = self._cell_width(frozenset(marked))
        self._pitch = self._width + 1
        self._sheet: list[list[_Glyph]] = [[] for _ in range(2 * self._grid.height + 1)]
        self._paint_grid_lines()
        for arrow in picture.arrows:
            self._paint_arrow(arrow)
        for cell in picture.dark:
            self._paint_dark(cell)
        for cell, content in self._contents.items():
            self._paint_content(cell, content)

    def lines(self, window: Window) -> list[str]:
        margin = len(str(self._grid.height)) + 2
        cols = window.col_span
        fitting = len(cols)
        if self._style.columns:
            fitting = max(2, (self._style.columns - margin - 1) // self._pitch)
        slices = -(-len(cols) // fitting)
        step = -(-len(cols) // slices)
        lines = []
        for first in range(0, len(cols), step):
            lines += ["", *self._slice(window.row_span, cols[first : first + step], margin)]
        return lines[1:]

    def _slice(self, rows: range, cols: range, margin: int) -> list[str]:
        numbers = "".join(f" {col + 1:^{self._width}}" for col in cols).rstrip()
        lines = [" " * margin + self._style.inked(numbers, TextColour.FAINT)]
        for y in range(2 * rows.start, 2 * rows.stop + 1):
            number = f"{y // 2 + 1 if y % 2 else '':>{margin - 1}} "
            shown = self._sheet[y][cols.start * self._pitch : cols.stop * self._pitch + 1]
            runs = [
                self._style.inked("".join(char for char, _ in run), ink)
                for ink, run in groupby(shown, key=lambda glyph: glyph[1])
            ]
            lines.append((self._style.inked(number, TextColour.FAINT) + "".join(runs)).rstrip())
        return lines

    def _with_marks(self) -> dict[Cell, Symbol | Label]:
        contents = dict(self._picture.contents)
        for cell, mark in self._picture.marks.items():
            label = contents.get(cell, Label("", is_clue=True))
            if isinstance(label, Label):
                contents[cell] = Label(label.text + self._glyphs.mark(mark), label.is_clue)
        return contents

    def _cell_width(self, marked: frozenset[Cell]) -> int:
        """The longest label, with one place on each side for a bracket or a mark."""
        widths = [1]
        for cell, content in self._contents.items():
            if isinstance(content, Label):
                needs_both = self._brackets and content.is_clue and cell in marked
                widths.append(len(content.text) + 2 * needs_both)
        return max(widths) + 2

    def _put(self, y: int, x: int, text: str, ink: TextColour) -> None:
        self._sheet[y][x : x + len(text)] = [(char, ink) for char in text]

    def _centre(self, cell: Cell) -> tuple[int, int]:
        return 2 * cell.row + 1, cell.col * self._pitch + self._pitch // 2

    def _strokes(self, down: int, right: int) -> list[list[EdgeStyle]]:
        """For each point where grid lines meet, the stroke that leaves it in one direction."""
        height, width = self._grid.height, self._grid.width
        edge_styles = [[EdgeStyle.NONE] * (width + 1) for _ in range(height + 1)]
        for row in range(height + right):
            for col in range(width + down):
                is_outer = row in (0, height) if right else col in (0, width)
                edge_styles[row][col] = EdgeStyle.BORDER if is_outer else EdgeStyle.THIN
        for (one, other), stroke in {**self._picture.edge_styles, **self._hole_sides()}.items():
            if other.row - one.row == right:
                edge_styles[other.row][other.col] = stroke
        return edge_styles

    def _hole_sides(self) -> dict[Edge, EdgeStyle]:
        holes = self._picture.holes
        return {
            edge_between(hole, other): (
                EdgeStyle.BORDER if other in self._grid and other not in holes else EdgeStyle.NONE
            )
            for hole in holes
            for other in beside(hole)
        }

    def _paint_grid_lines(self) -> None:
        levels, uprights = self._strokes(0, 1), self._strokes(1, 0)
        # A large grid has many points, but few kinds of them.
        around = cache(self._around_point)
        length = self._grid.width * self._pitch + 1
        for row, (level, upright) in enumerate(zip(levels, uprights, strict=True)):
            # At the top and the left, index -1 reads the last entry, which is always NONE.
            lefts = [level[-1], *level[:-1]]
            points = list(map(around, uprights[row - 1], level, upright, lefts))
            for y, part in zip(range(2 * row, len(self._sheet)), (0, 1), strict=False):
                self._sheet[y] = [glyph for point in points for glyph in point[part]][:length]

    def _around_point(
        self, up: EdgeStyle, right: EdgeStyle, down: EdgeStyle, left: EdgeStyle
    ) -> tuple[list[_Glyph], list[_Glyph]]:
        """A point with the line to its right, and the line below it with a blank cell."""
        arms = (weight_of(up), weight_of(right), weight_of(down), weight_of(left))
        point = (self._glyphs.meeting(arms), _line_ink(max(arms)))
        top = (self._glyphs.edge(right, upright=False), _line_ink(arms[RIGHT]))
        side = (self._glyphs.edge(down, upright=True), _line_ink(arms[DOWN]))
        return [point] + [top] * self._width, [side] + [(" ", TextColour.PLAIN)] * self._width

    def _paint_arrow(self, arrow: Sequence[Cell]) -> None:
        path = [self._centre(arrow[0])]
        for cell, after in pairwise(arrow):
            down, right = after.row - cell.row, after.col - cell.col
            while path[-1] != self._centre(after):
                path.append((path[-1][0] + down, path[-1][1] + right))
        # The head stops just short of whatever its cell holds, so that both show.
        if content := self._picture.contents.get(arrow[-1]):
            is_wide = isinstance(content, Label) and arrow[-1].row == arrow[-2].row
            del path[-2 if is_wide else -1 :]
        for place, (y, x) in enumerate(path[:-1]):
            # The thin arms are the grid line that the arrow crosses, or the bar across its tail.
            is_crossed = place == 0 or y % 2 == 0 or x % self._pitch == 0
            arms = [int(is_crossed)] * 4
            if place == 0:
                arms[_way(path[1], path[0])] = 0
            else:
                arms[_way((y, x), path[place - 1])] = 2
            arms[_way((y, x), path[place + 1])] = 2
            glyph = self._glyphs.meeting((arms[UP], arms[RIGHT], arms[DOWN], arms[LEFT]))
            self._put(
                y, x, "+" if place == 0 and self._glyphs is ASCII else glyph, TextColour.ARROW
            )
        way = _way((arrow[-2].row, arrow[-2].col), (arrow[-1].row, arrow[-1].col))
        self._put(*path[-1], self._glyphs.heads[way], TextColour.ARROW)

    def _paint_dark(self, cell: Cell) -> None:
        """The shade also runs over the blank places between the cells of a region."""
        for y in range(2 * cell.row, 2 * cell.row + 2):
            for x in range(cell.col * self._pitch, (cell.col + 1) * self._pitch):
                if self._sheet[y][x][0] == " ":
                    self._put(y, x, self._glyphs.dark, TextColour.FAINT)

    def _paint_content(self, cell: Cell, content: Symbol | Label) -> None:
        y, x = self._centre(cell)
        start = cell.col * self._pitch + 1
        if isinstance(content, Label):
            is_bracketed = self._brackets and content.is_clue and cell in self._picture.contents
            text = f"[{content.text}]" if is_bracketed else content.text
            ink = TextColour.BOLD if content.is_clue else TextColour.ENTRY
            self._put(y, start + (self._width - len(text)) // 2, text, ink)
        elif content in _SOLID:
            self._put(y, start, self._glyphs.figures[content] * self._width, TextColour.PLAIN)
        else:
            ink = TextColour.BOLD if content is Symbol.PRINTED_SQUARE else TextColour.ENTRY
            if cell in self._picture.extra:
                ink = TextColour.GOOD
            self._put(y, x, self._glyphs.figures[content], ink)

    def mark(self, cell: Cell, sides: str | None) -> None:
        """Colour a cell, and put a sign at each of its sides."""
        glyphs = self._sheet[2 * cell.row + 1]
        first, last = cell.col * self._pitch + 1, (cell.col + 1) * self._pitch - 1
        # A background would not show through a black cell.
        if self._picture.contents.get(cell) is Symbol.BLACK:
            sides = sides or _MARK * 2
        signs = dict(zip((first, last), sides or "", strict=False))
        for x in range(first, last + 1):
            char = glyphs[x][0]
            # A mark's sign never replaces an arrow's head.
            glyphs[x] = (
                char if char in self._glyphs.heads else signs.get(x, char),
                TextColour.MARKED,
            )

    def name(self, cell: Cell, letter: str) -> None:
        self._put(2 * cell.row, cell.col * self._pitch + 1, letter, TextColour.BOLD)


def _way(start: tuple[int, int], end: tuple[int, int]) -> int:
    return _WAYS[end[0] - start[0], end[1] - start[1]]


def _line_ink(weight: int) -> TextColour:
    return TextColour.PLAIN if weight == 2 else TextColour.FAINT
