"""The grids on a cover. All that is printed in them comes from their genre's scene."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from omino.books.cover.palette import Colour
from omino.books.cover.sheet import THINNEST_LINE, Area, Figures, Tile
from omino.books.manuscript import Item, genres_of
from omino.core.grid import Cell
from omino.core.scene import Line, Role, thickened

_SOLVED_SHARE = 0.6
# In points. The digits of a smaller specimen could not be printed.
SMALLEST_SIDE = 84
# A coloured tile stands for these in every look.
_LEFT_OUT = (Role.DRAWN_SQUARE, Role.DOT)
RULED = (Role.GRID_LINE, Role.FRAME, Role.BORDER, Role.BLACK_CELL)
"""What a look leaves out if it draws each cell as a tile."""


@dataclass(frozen=True)
class HalfSolved:
    """A specimen, with the `shapes` of its answer that are shown, each after its family's place."""

    item: Item
    shapes: Sequence[tuple[int, Sequence[Cell]]]

    @property
    def solved(self) -> dict[Cell, int]:
        return {cell: self.item.answer[cell] for _, cells in self.shapes for cell in cells}

    @property
    def black(self) -> Collection[Cell]:
        return self.item.genre.drawing.black_cells(self.item.puzzle)

    @property
    def unsolved(self) -> list[Cell]:
        """The cells that lie in none of the shapes. A hole is not one."""
        puzzle, solved = self.item.puzzle, self.solved
        return [one for one in puzzle.grid.cells() if one not in solved and one not in puzzle.holes]

    def cell_in(self, area: Area) -> float:
        return area.width / self.item.puzzle.width

    def tiles(
        self, area: Area, colours: Sequence[Colour], inset: float, radius: float
    ) -> list[Tile]:
        x, y, cell = area.left, area.top, self.cell_in(area)
        return [
            Tile(x, y, cell, cells, colours[family % len(colours)], inset, radius)
            for family, cells in self.shapes
        ]

    def figures(self, area: Area, without: Collection[Role] = (), squash: float = 1) -> Figures:
        """Its lines stay thick enough to print when its height is multiplied by `squash`."""
        puzzle, drawing, solved = self.item.puzzle, self.item.genre.drawing, self.solved
        scene = drawing.scene(puzzle, puzzle.clues() | solved, with_rules=False)
        # Dashes let pencilled borders show on a page, and only blur in a shop's thumbnail.
        shapes = [
            replace(one, dash=0) if isinstance(one, Line) and one.role is Role.GRID_LINE else one
            for one in scene.shapes
            if one.role not in (*_LEFT_OUT, *without)
        ]
        cell = self.cell_in(area)
        thick = (thickened(one, 1.1 * THINNEST_LINE / squash / cell) for one in shapes)
        return Figures(area.left, area.top, cell, replace(scene, shapes=tuple(thick)))


def for_the_front(specimens: Sequence[Item]) -> list[HalfSolved]:
    """The most colourful of each genre."""

    def colourfulness(one: HalfSolved) -> tuple[int, int]:
        return min(5, len({family for family, _ in one.shapes})), len(one.shapes)

    halves = [HalfSolved(item, list(_first_shapes(item))) for item in specimens]
    return [
        max((one for one in halves if one.item.genre is genre), key=colourfulness)
        for genre in genres_of(specimens)
    ]


def squares_in(room: Area, count: int, gap: float, stagger: float = 0) -> list[Area]:
    """The largest squares that stand apart in the middle of a room, in a row or in a column.

    In a row, each is lower than the last by at most `stagger` of its side. There are none if they
    would be too small.
    """
    if not count:
        return []
    in_a_row = min((room.width - (count - 1) * gap) / count, room.height)
    in_a_column = min((room.height - (count - 1) * gap) / count, room.width)
    side, steps = max(in_a_row, in_a_column), max(1, count - 1)
    if side < SMALLEST_SIDE:
        return []
    if in_a_row >= in_a_column:
        right, down = side + gap, min(stagger * side, (room.height - side) / steps)
    else:
        right, down = min(stagger * side, (room.width - side) / steps), side + gap
    offsets = (place - (count - 1) / 2 for place in range(count))
    return [room.centred(side, side).moved(one * right, one * down) for one in offsets]


def as_printed(item: Item, square: Area, least_type: float) -> tuple[Area, Figures]:
    """A puzzle of the book as its page has it, in the middle of a square, and where it lies."""
    puzzle = item.puzzle
    cell = square.width / max(puzzle.width, puzzle.height)
    area = square.centred(puzzle.width * cell, puzzle.height * cell)
    scene = item.genre.drawing.scene(puzzle, with_rules=False)
    return area, Figures(area.left, area.top, cell, scene, least_type)


def _first_shapes(item: Item) -> Iterator[tuple[int, Sequence[Cell]]]:
    """The shapes nearest the top left, as if a solver had got that far."""
    shapes = [
        (place, shape)
        for place, family in enumerate(item.genre.drawing.families(item.puzzle, item.answer))
        for shape in family
    ]
    shapes.sort(key=lambda pair: sum(2 * row + col for row, col in pair[1]) / len(pair[1]))
    left = _SOLVED_SHARE * item.puzzle.grid.area
    for family, cells in shapes:
        if left > 0:
            yield family, cells
        left -= len(cells)
