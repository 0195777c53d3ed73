"""What a printed hint points to: a ringed cell and lettered things, in a small part of the grid."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import product

from omino.core.grid import Cell, connected
from omino.core.puzzle import Filling, Puzzle
from omino.core.scene import DIGIT_HEIGHT, Circle, Point, Role, Scene, Shape, Text
from omino.drawing.grid_scene import Marks, Window, centred_text, grid_scene
from omino.drawing.highlights import outline, shades
from omino.genres import genre_of

_WINDOW_SIDE = 5
# In cells, with the rulers.
PICTURE_SIDE = _WINDOW_SIDE + 1.28
_LETTERS = "ABC"
# Of the puzzle's blanks.
_MOST_FILLED = 0.25
_MOST_ENTRIES = 8
# The picture is small, so its rulers and letters are large.
_TEXT_SIZE, _RULER_SHIFT = 0.52, 0.2
_TAG_RADIUS, _TAG_INSET = 0.34, 0.06
_OUTLINE_WEIGHT = 0.11


class HintPicture:
    """Cells and things are marked as the words name them, for as long as one window holds all."""

    def __init__(self, puzzle: Puzzle, position: Filling) -> None:
        self._puzzle, self._position = puzzle, position
        self.ringed: Cell | None = None
        self._things: dict[str, list[Cell]] = {}
        self._held: list[Cell] = []

    def ring(self, cell: Cell) -> bool:
        """Whether the cell is the ringed one. The first that is offered, and in sight, is."""
        if self.ringed is None and self._hold([cell]):
            self.ringed = cell
        return self.ringed == cell

    def letter(self, cells: Collection[Cell], *, may_mark: bool = True) -> str:
        """The letter of a group or block, or nothing if it lies too far from the other marks."""
        for letter, known in self._things.items():
            if not set(known).isdisjoint(cells):
                return letter
        if not may_mark or len(self._things) == len(_LETTERS) or not (held := self._hold(cells)):
            return ""
        letter = _LETTERS[len(self._things)]
        self._things[letter] = sorted(cells, key=lambda cell: _distance(cell, held))
        return letter

    def scene(self) -> Scene:
        """The printed clues, and no entries but a few of the marked ones."""
        puzzle, window = self._puzzle, self._window()
        drawing, clues = genre_of(puzzle).drawing, puzzle.clues()
        ringed = [self.ringed] if self.ringed else []
        wanted = dict.fromkeys([*self._held, *(c for one in self._things.values() for c in one)])
        entries = [c for c in wanted if c in window and c in self._position and c not in clues]
        most = min(_MOST_ENTRIES, int(_MOST_FILLED * (puzzle.cell_count - len(clues))))
        shown = {**clues, **{cell: self._position[cell] for cell in entries[:most]}}
        # Borders between the few numbers that are shown would only be clutter.
        shapes = [
            shape
            for shape in drawing.shapes(puzzle, {c: shown[c] for c in shown if c in window})
            if shape.role is not Role.BORDER
        ]
        tagged: list[Point] = []
        for letter, (first, *rest) in self._things.items():
            seen = [first, *(cell for cell in rest if cell in window and cell in shown)]
            cells = next(one for one in connected(seen) if first in one)
            shapes += shades(Role.SUBJECT_SHADE, cells)
            edges = outline(Role.SUBJECT_OUTLINE, cells)
            shapes += (replace(edge, weight=_OUTLINE_WEIGHT) for edge in edges)
            tagged.append(at := self._tag_place(cells, window, tagged))
            shapes.append(Circle(Role.LETTER_TAG, *at, _TAG_RADIUS))
            shapes.append(centred_text(Role.LETTER, at, letter, _TEXT_SIZE, bold=True))
        scene = grid_scene(puzzle, shapes, (), Marks(ringed, ringed), window, rulers=True)
        return replace(
            scene,
            left=scene.left - 2 * _RULER_SHIFT,
            top=scene.top - _RULER_SHIFT,
            width=scene.width + 2.5 * _RULER_SHIFT,
            height=scene.height + 1.5 * _RULER_SHIFT,
            shapes=tuple(map(_legible, scene.shapes)),
        )

    def _hold(self, cells: Iterable[Cell]) -> Cell | None:
        """Keep in sight the one of some cells that lies nearest to those that are held already."""

        def reach(cell: Cell) -> int:
            return max((_distance(cell, other) for other in self._held), default=0)

        nearest = min(sorted(cells), key=reach)
        if reach(nearest) >= _WINDOW_SIDE:
            return None
        self._held.append(nearest)
        return nearest

    def _window(self) -> Window:
        """As near the middle of all that is marked as it can be, while it shows what is held."""
        marked = [*self._held, *(cell for cells in self._things.values() for cell in cells)]

        def span(axis: int, side: int) -> range:
            held, places = ([cell[axis] for cell in cells] for cells in (self._held, marked))
            length = min(side, _WINDOW_SIDE)
            start = (min(places) + max(places) + 1 - length) // 2
            start = min(max(start, max(held) + 1 - length, 0), *held, side - length)
            return range(start, start + length)

        return Window(span(0, self._puzzle.grid.height), span(1, self._puzzle.grid.width))

    def _tag_place(self, cells: Collection[Cell], window: Window, tagged: list[Point]) -> Point:
        """A corner of one of the cells, clear of other marks, so that its owner is plain."""
        rows, cols = window.row_span, window.col_span
        others = {cell for one in self._things.values() for cell in one} | {self.ringed}

        def places() -> Iterator[tuple[tuple[bool, bool, bool], Point]]:
            for (row, col), down, right in product(sorted(cells), (0, 1), (0, 1)):
                y, x = row + down, col + right
                around = {Cell(y - up, x - left) for up, left in product((0, 1), repeat=2)}
                harm = (
                    any(abs(at.x - x) + abs(at.y - y) < 1 for at in tagged),
                    y == rows.start or x == cols.start or y == rows.stop or x == cols.stop,
                    not others.isdisjoint(around - {*cells}),
                )
                yield harm, Point(x + _TAG_INSET * (1 - 2 * right), y + _TAG_INSET * (1 - 2 * down))

        return min(places())[1]


def _distance(one: Cell, other: Cell) -> int:
    return max(abs(one.row - other.row), abs(one.col - other.col))


def _legible(shape: Shape) -> Shape:
    if not isinstance(shape, Text) or shape.role is not Role.RULER:
        return shape
    is_above = shape.x % 1 == 0.5
    sunk = (_TEXT_SIZE - shape.size) * DIGIT_HEIGHT / 2
    x, y = (shape.x, shape.y - _RULER_SHIFT) if is_above else (shape.x - _RULER_SHIFT, shape.y)
    return replace(shape, x=x, y=y + sunk, size=_TEXT_SIZE)
