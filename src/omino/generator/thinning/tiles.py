"""A large grid is made a tile at a time, so that the time grows with its area."""

from collections.abc import Iterable, Iterator

from omino.core.bitboard import BitGrid, Cells
from omino.core.grid import Cell, Grid

# A grid up to this area is never cut.
SMALL_AREA = 100
_TILE_SIDE = 20
_MARGIN = 4


class Cutout:
    """The smallest rectangle around some cells, as a grid of its own."""

    def __init__(self, whole: BitGrid, cells: Cells) -> None:
        listed = whole.cells(cells)
        left, right = min(cell.col for cell in listed), max(cell.col for cell in listed)
        self.corner = Cell(listed[0].row, left)
        self.bits = BitGrid(Grid(right - left + 1, listed[-1].row - listed[0].row + 1))
        self._whole = whole
        self._start = self.corner.row * whole.stride + left
        self._span = (1 << self.bits.grid.height * whole.stride) - 1
        self._row = (1 << self.bits.grid.width) - 1
        self.outside = whole.all & ~self.outward(self.bits.all)
        """The cells of the whole grid that it leaves out."""
        self.cut_edge = self.inward(whole.grow(self.outside))
        """The cells that have lost a neighbour."""

    def inward(self, cells: Cells) -> Cells:
        return self._restrided(cells >> self._start & self._span, self._whole, self.bits)

    def outward(self, cells: Cells) -> Cells:
        return self._restrided(cells, self.bits, self._whole) << self._start

    def _restrided(self, cells: Cells, old: BitGrid, new: BitGrid) -> Cells:
        if old.stride == new.stride:
            return cells
        moved = 0
        while cells:
            row = (cells.bit_length() - 1) // old.stride
            last = cells >> row * old.stride
            cells ^= last << row * old.stride
            moved |= (last & self._row) << row * new.stride
        return moved


def tiles(bits: BitGrid) -> Iterator[Cells]:
    """The cells of each tile, in reading order."""
    cells: dict[tuple[int, int], list[Cell]] = {}
    for cell in bits.grid.cells():
        cells.setdefault(_tile_of(bits, cell), []).append(cell)
    return map(bits.set_of, cells.values())


def batches(bits: BitGrid, clue_sets: Iterable[Cells]) -> Iterator[list[Cells]]:
    """The clue sets in their order, as runs that share no cell and start in one tile."""
    by_tile: dict[tuple[int, int], list[Cells]] = {}
    for clue_set in clue_sets:
        by_tile.setdefault(_tile_of(bits, bits.first(clue_set)), []).append(clue_set)
    for in_tile in by_tile.values():
        batch: list[Cells] = []
        taken = 0
        for clue_set in in_tile:
            if clue_set & taken:
                yield batch
                batch, taken = [], 0
            batch.append(clue_set)
            taken |= clue_set
        yield batch


def focus_for(bits: BitGrid, batch: Cells) -> Cells:
    """Where techniques are tried for a batch: a margin past it, unless the grid is one tile."""
    return bits.all if _tile_counts(bits) == (1, 1) else bits.flood(batch, bits.all, _MARGIN)


def _tile_of(bits: BitGrid, cell: Cell) -> tuple[int, int]:
    down, across = _tile_counts(bits)
    return cell.row * down // bits.grid.height, cell.col * across // bits.grid.width


def _tile_counts(bits: BitGrid) -> tuple[int, int]:
    grid = bits.grid
    if grid.area <= SMALL_AREA:
        return 1, 1
    return -(-grid.height // _TILE_SIDE), -(-grid.width // _TILE_SIDE)
