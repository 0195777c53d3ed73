"""A puzzle on a white card, as it is printed or with some of its answer in colour."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from omino.books.cover.palette import BRIGHTS, WHITE, Colour, Palette
from omino.books.cover.sheet import Area, Figures, Mark, Patch, Tile, Turned
from omino.books.cover.specimens import SIDE
from omino.books.manuscript import Item, genres_of
from omino.core.grid import Cell
from omino.core.scene import Role, Shape, thickened
from omino.drawing.grid_scene import cell_under

_LONGEST_SIDE = 12
_SMALLEST_CELL = 9
_RIM = 0.24
_THINNEST_LINE = 0.8
_SOLVED_SHARE = 0.6
_PRINTED = (
    Role.CLUE,
    Role.ENTRY,
    Role.GIVEN_BORDER,
    Role.PRINTED_SQUARE,
    Role.ARROW,
    Role.ARROW_HEAD,
)


def for_the_front(specimens: Sequence[Item]) -> list[Item]:
    """The most colourful of each genre."""

    def colourfulness(item: Item) -> tuple[int, int]:
        shapes = list(_solved_shapes(item))
        return min(5, len({colour for _, colour in shapes})), sum(len(one) for one, _ in shapes)

    return [
        max((one for one in specimens if one.genre is genre), key=colourfulness)
        for genre in genres_of(specimens)
    ]


def best_to_show(items: Sequence[Item]) -> Item:
    """Nearest to a square of a good size."""
    return min(items, key=lambda one: abs(one.puzzle.width - SIDE) + abs(one.puzzle.height - SIDE))


def shows_whole(item: Item, side: float) -> bool:
    """Whether a card of that side has all of a puzzle, at a size that can be read."""
    return max(item.puzzle.width, item.puzzle.height) <= min(_LONGEST_SIDE, side / _SMALLEST_CELL)


def card(
    item: Item,
    palette: Palette,
    centre: tuple[float, float],
    side: float,
    degrees: float = 0,
    *,
    half_solved: bool = False,
) -> Mark:
    """Its longer side measures `side`."""
    puzzle, drawing = item.puzzle, item.genre.drawing
    across, down = puzzle.width, puzzle.height
    cell = side / (max(across, down) + 2 * _RIM)
    x, y = -across * cell / 2, -down * cell / 2
    paper = Area(x, y, across * cell, down * cell).grown(_RIM * cell)
    drop = 0.02 * side
    shadow = paper._replace(left=paper.left + drop, top=paper.top + drop)
    marks: list[Mark] = [
        Patch(shadow, palette.deep, 0.34 * cell),
        Patch(paper.grown(0.004 * side), palette.deep, 0.36 * cell),
        Patch(paper, WHITE, 0.34 * cell),
    ]
    shapes = list(_solved_shapes(item)) if half_solved else []
    solved = {one: item.answer[one] for cells, _ in shapes for one in cells}
    black, blank = drawing.black_cells(puzzle), WHITE.mixed(palette.deep, 0.1)
    for one in puzzle.grid.cells():
        if one not in solved:
            marks.append(Tile(x, y, cell, [one], palette.deep if one in black else blank))
    marks += [Tile(x, y, cell, cells, colour) for cells, colour in shapes]
    scene = drawing.scene(puzzle, puzzle.clues() | solved)
    # A coloured tile stands for a block's drawn squares, so only its plus is added.
    shown = [shape for shape in scene.shapes if shape.role in _PRINTED]
    shown += _pluses(item, solved)
    printed = tuple(thickened(shape, _THINNEST_LINE / cell) for shape in shown)
    marks.append(Figures(x, y, cell, replace(scene, shapes=printed)))
    return Turned(*centre, degrees, marks)


def _pluses(item: Item, cells: Collection[Cell]) -> Iterator[Shape]:
    for shape in item.genre.drawing.scene(item.puzzle, item.answer).shapes:
        if shape.role in (Role.PLUS_TAG, Role.PLUS) and cell_under(shape) in cells:
            yield shape


def _solved_shapes(item: Item) -> Iterator[tuple[list[Cell], Colour]]:
    """The shapes nearest the top left, as if a solver had got that far."""
    shapes = [
        (list(shape), BRIGHTS[place % len(BRIGHTS)])
        for place, family in enumerate(item.genre.drawing.families(item.puzzle, item.answer))
        for shape in family
    ]
    shapes.sort(key=lambda pair: sum(2 * row + col for row, col in pair[0]) / len(pair[0]))
    # Where shapes fill little of the grid, more of them are needed to give it colour.
    in_shapes = sum(len(cells) for cells, _ in shapes)
    left = min(_SOLVED_SHARE * item.puzzle.grid.area, 0.8 * in_shapes)
    for cells, colour in shapes:
        if left > 0:
            yield cells, colour
        left -= len(cells)
