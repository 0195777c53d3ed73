"""An Evolomino position: squares, empty cells, and which squares are joined to an arrow."""

from collections.abc import Iterator

from omino.core.bitboard import BitGrid, Cells, lowest
from omino.core.limit import Limit
from omino.core.puzzle import Filling
from omino.deduction.board import Board
from omino.deduction.deduction import Deduction
from omino.genres.evolomino.puzzle import EMPTY, SQUARE, Evolomino


class SquareBoard(Board):
    blank_value = EMPTY

    def __init__(self, puzzle: Evolomino, position: Filling, limit: Limit) -> None:
        super().__init__(bits := BitGrid(puzzle.grid), limit)
        self.arrows = [[bits.bit(cell) for cell in arrow] for arrow in puzzle.arrows]
        self.arrow_cells = [sum(arrow) for arrow in self.arrows]
        self.on_arrows = sum(self.arrow_cells)
        self._arrow_at = {
            cell.bit_length(): arrow for arrow, cells in enumerate(self.arrows) for cell in cells
        }
        self.squares = 0
        self.anchored = 0
        """The squares of every block that covers an arrow cell. The others are stray."""
        self.empty = 0
        for value in (EMPTY, SQUARE):
            self.fill(bits.set_of(cell for cell in position if position[cell] == value), value)

    def arrow_at(self, cell: Cells) -> int:
        return self._arrow_at[cell.bit_length()]

    def arrows_in(self, cells: Cells) -> Iterator[int]:
        """The arrows that pass through any of these cells, in reading order."""
        cells &= self.on_arrows
        while cells:
            yield (arrow := self.arrow_at(cells & -cells))
            cells &= ~self.arrow_cells[arrow]

    def joined(self, cells: Cells) -> Cells:
        """The cells, with all the squares that are joined to them."""
        return self.bits.flood(cells, self.squares)

    def bearing_on(self, cells: Cells) -> Cells:
        # Empty cells are walls, and only an arrow ties the cells on two sides of one.
        flood, passable = self.bits.flood, self.open | self.squares
        arrows = 0
        while met := (cells := flood(cells, passable)) & self.on_arrows & ~arrows:
            for arrow in self.arrows_in(met):
                arrows |= self.arrow_cells[arrow]
            cells |= arrows & passable
        return cells | arrows

    def free_for(self, core: Cells) -> Cells:
        """The cells that a block may cover without taking in a second arrow cell."""
        taken = self.empty | self.on_arrows | self.bits.grow(self.anchored & ~core)
        return self.bits.all & ~taken | core

    def barred(self, room: Cells, free: Cells) -> Cells:
        """The open cells beside a room that would join its block to a second arrow cell."""
        return self.bits.grow(room) & self.open & ~free

    def can_join(self, core: Cells, added: Cells, free: Cells, size: int) -> bool:
        """Whether a block can take in some cells, and a path to them, within a size."""
        flood = self.bits.flood
        added = flood(added, self.squares)
        spare = size - (core | added).bit_count()
        return spare >= 0 and bool(flood(core, free, spare + 1) & added)

    def least_joining(self, core: Cells, added: Cells, free: Cells) -> Cells:
        """A block with some cells, the squares that they bring, and a shortest path to them."""
        grow, added = self.bits.grow, self.joined(added)
        layers = [core]
        while not grow(layers[-1]) & added and (wider := grow(layers[-1]) & free) != layers[-1]:
            layers.append(wider)
        squares, end = core | added, added
        for layer in reversed(layers[1:]):
            squares |= (end := lowest(grow(end) & layer))
        return squares

    def with_walls(self, room: Cells) -> Cells:
        """A room, its rim, and the blocks that its rim touches."""
        walled = self.bits.grow(room)
        return walled | self.joined(self.bits.grow(walled & ~self.empty) & self.squares)

    def position(self) -> Filling:
        cells = self.bits.cells
        return dict.fromkeys(cells(self.empty), EMPTY) | dict.fromkeys(cells(self.squares), SQUARE)

    def fill(self, cells: Cells, value: int) -> Cells:
        self.open &= ~cells
        if value == EMPTY:
            self.empty |= cells
            return cells
        self.squares |= cells
        blocks = self.joined(cells)
        self.anchored |= self.joined(blocks & self.on_arrows)
        return blocks

    def rule_out(self, cells: Cells, value: int) -> Cells:
        return self.fill(cells, EMPTY if value == SQUARE else SQUARE)

    def assumptions(self, cell: Cells) -> Iterator[tuple[Deduction, Deduction]]:
        square, empty = (Deduction(cell, (), ((cell, value),)) for value in (SQUARE, EMPTY))
        yield square, empty
        yield empty, square
