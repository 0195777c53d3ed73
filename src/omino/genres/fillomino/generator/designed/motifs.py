"""The small shapes that patterns repeat, and the large figures that they may be built around."""

from typing import NamedTuple

from omino.core.grid import Cell, Grid
from omino.generator.randomness import Chance

# A shape's cells, in the order in which a run of numbers would follow them.
Shape = tuple[Cell, ...]


class Motif(NamedTuple):
    shape: Shape
    weight: int
    """How often it is chosen."""

    @property
    def span(self) -> int:
        return 1 + max(max(cell) for cell in self.shape)


def _motif(picture: str, weight: int) -> Motif:
    """Rows are parted by spaces. Letters are its cells, in their order."""
    cells = {
        mark: Cell(row, col)
        for row, marks in enumerate(picture.split())
        for col, mark in enumerate(marks)
        if mark != "."
    }
    return Motif(tuple(cells[mark] for mark in sorted(cells)), weight)


LONE = _motif("a", 5)
DOMINO = _motif("ab", 18)
MOTIFS = (
    LONE,
    DOMINO,
    _motif("abc", 14),
    _motif("abcd", 9),
    _motif("abcde", 4),
    _motif("ab cd", 12),
    _motif("ab .c", 9),
    _motif("abc ..d ..e", 5),
    _motif("abc ..d", 3),
    _motif("ab. .cd", 3),
    _motif("abc .d.", 2),
    _motif(".a. bcd .e.", 1),
    _motif("ab. .cd ..e", 2),
    _motif("ab.. ..cd", 3),
    _motif("a. .b", 3),
    _motif("a.. .b. ..c", 6),
    _motif("a... .b.. ..c. ...d", 3),
    _motif(".a. d.b .c.", 3),
    _motif("a.c .b.", 2),
)


def turns(shape: Shape) -> list[Shape]:
    """Each different way that a shape can be turned or flipped, against the top left corner."""
    found: dict[frozenset[Cell], Shape] = {}
    for _ in range(4):
        shape = tuple(Cell(col, -row) for row, col in shape)
        for way in (shape, tuple(Cell(row, -col) for row, col in shape)):
            top, left = (min(places) for places in zip(*way, strict=True))
            moved = tuple(Cell(row - top, col - left) for row, col in way)
            found.setdefault(frozenset(moved), moved)
    return list(found.values())


def figure(grid: Grid, chance: Chance) -> list[Shape]:
    """The pieces of a ring, a diamond or some long lines, about the middle of a grid."""
    kind = chance.choice((_ring, _ring, _open_ring, _corners, _diamond, _cross, _rails))
    inset = chance.below(max(1, min(grid.width, grid.height) // 2 - 1))
    return [piece for piece in kind(grid, inset) if piece]


def _sides(grid: Grid, inset: int) -> list[Shape]:
    """The four sides of a ring, clockwise, each with both of its corners."""
    bottom, right = grid.height - 1 - inset, grid.width - 1 - inset
    rows, cols = range(inset, bottom + 1), range(inset, right + 1)
    return [
        tuple(Cell(inset, col) for col in cols),
        tuple(Cell(row, right) for row in rows),
        tuple(Cell(bottom, col) for col in reversed(cols)),
        tuple(Cell(row, inset) for row in reversed(rows)),
    ]


def _ring(grid: Grid, inset: int) -> list[Shape]:
    return [tuple(dict.fromkeys(cell for side in _sides(grid, max(1, inset)) for cell in side))]


def _open_ring(grid: Grid, inset: int) -> list[Shape]:
    return [side[1:-1] if inset else side[2:-2] for side in _sides(grid, inset)]


def _corners(grid: Grid, inset: int) -> list[Shape]:
    sides = _sides(grid, inset)
    arm = max(2, (min(map(len, sides)) - 1) // 2 - (not inset))
    return [sides[place - 1][-arm:] + sides[place][1:arm] for place in range(4)]


def _diamond(grid: Grid, inset: int) -> list[Shape]:
    # Distances from the middle are doubled, so that they are whole.
    reach = (min(grid.width, grid.height) - 1) // 2 * 2 - 2 * (inset // 2)
    reach += (1 - grid.width % 2) + (1 - grid.height % 2)
    return [
        tuple(
            cell
            for cell in grid.cells()
            if abs(2 * cell.row + 1 - grid.height) + abs(2 * cell.col + 1 - grid.width) == reach
        )
    ]


def _cross(grid: Grid, inset: int) -> list[Shape]:
    steps = range(inset % 2, (min(grid.width, grid.height) - 1) // 2)
    return [
        tuple(Cell(abs(top - step), abs(left - step)) for step in steps)
        for top in (0, grid.height - 1)
        for left in (0, grid.width - 1)
    ]


def _rails(grid: Grid, inset: int) -> list[Shape]:
    return [side[1:-1] if not inset else side for side in _sides(grid, inset)[::2]]
