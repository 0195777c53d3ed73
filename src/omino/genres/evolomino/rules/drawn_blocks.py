"""The blocks of a position, and what drawing more squares could still make of them.

The rules use this to tell wrong from unfinished. A method whose name starts with `may` answers no
only when that is certain.
"""

from collections.abc import Callable
from functools import cached_property

from omino.core.grid import Cell, beside, connected
from omino.core.puzzle import Filling
from omino.genres.evolomino.puzzle import EMPTY, SQUARE, Evolomino

# A block's squares, in reading order.
Block = tuple[Cell, ...]

# A block that could gain this many cells counts as free to grow, which keeps huge grids quick.
_FARTHEST_LOOK = 150
# Once this many cells have been looked at, any two blocks count as able to share a chain.
_MOST_LOOKS = 1_000_000
_LOOKS_PER_JOIN = 10


def blocks(position: Filling) -> list[Block]:
    squares = [cell for cell, value in position.items() if value == SQUARE]
    return [tuple(block) for block in connected(squares)]


class DrawnBlocks:
    """The blocks of one position.

    A block that covers an arrow cell is *anchored*. No two of those can ever be joined.
    """

    def __init__(self, puzzle: Evolomino, position: Filling) -> None:
        self.puzzle = puzzle
        self.position = position
        self.blocks = blocks(position)
        self.block_at = {cell: block for block in self.blocks for cell in block}
        self._arrow_cells = {
            block[0]: [cell for cell in block if cell in puzzle.arrow_cells]
            for block in self.blocks
        }
        self._looks_left = _MOST_LOOKS
        self._anchor_of = {
            cell: anchor
            for block in self.blocks
            for anchor in self.arrow_cells(block)[:1]
            for cell in block
        }

    def arrow_cells(self, block: Block) -> list[Cell]:
        return self._arrow_cells[block[0]]

    def may_hold_square(self, cell: Cell) -> bool:
        if cell in self.position or cell not in self.puzzle.grid:
            return self.position.get(cell, EMPTY) == SQUARE
        return len(self._anchors_beside(cell)) + (cell in self.puzzle.arrow_cells) <= 1

    def may_reach_arrow(self, stray: Block) -> bool:
        return stray[0] in self._in_reach_of_arrows

    def may_share_chain(self, earlier: Block, later: Block, most_between: int) -> bool:
        """Whether two anchored blocks can grow to be in one chain, with new blocks between."""
        if self._looks_left < 0:
            return True
        earlier_room, later_room = self._room(earlier), self._room(later)
        most_added = most_between + 1
        if later_room is None:
            return earlier_room is None or len(later) <= len(earlier_room) + most_added
        if len(later_room) <= len(earlier):
            return False

        def allows(down: int, right: int) -> bool:
            def in_both(cell: Cell) -> bool:
                self._looks_left -= 1
                in_later = (cell.row + down, cell.col + right) in later_room
                return in_later and (earlier_room is None or cell in earlier_room)

            if not all(map(in_both, earlier)):
                return False
            # However it grows, the earlier block stays inside `copy`. So each square of the later
            # block that `copy` does not match must be one of the added squares.
            copy = _spread(earlier, in_both, len(later_room))
            self._looks_left -= len(later)
            return sum((row - down, col - right) not in copy for row, col in later) <= most_added

        top, left = earlier[0]
        return any(
            self._looks_left < 0 or allows(to.row - top, to.col - left) for to in sorted(later_room)
        )

    def _room(self, anchored: Block) -> set[Cell] | None:
        """A block and every cell that it might gain, or None if it is free to grow."""
        own = {self._anchor_of[anchored[0]]}

        def may_join(cell: Cell) -> bool:
            self._looks_left -= _LOOKS_PER_JOIN
            is_free = cell not in self.puzzle.arrow_cells and self.may_hold_square(cell)
            return is_free and self._anchors_beside(cell) <= own

        most = len(anchored) + _FARTHEST_LOOK
        room = _spread(anchored, may_join, most)
        return room if len(room) <= most else None

    @cached_property
    def _in_reach_of_arrows(self) -> set[Cell]:
        starts = tuple(filter(self.may_hold_square, self.puzzle.arrow_cells))
        return _spread(starts, self.may_hold_square, self.puzzle.grid.area)

    def _anchors_beside(self, cell: Cell) -> set[Cell]:
        return {self._anchor_of[other] for other in beside(cell) if other in self._anchor_of}


def _spread(start: tuple[Cell, ...], allows: Callable[[Cell], bool], most: int) -> set[Cell]:
    """Flood from some cells over those that are allowed, until there are more than `most`."""
    found = set(start)
    queue = list(start)
    for cell in queue:
        if len(found) > most:
            break
        for other in beside(cell):
            if other not in found and allows(other):
                found.add(other)
                queue.append(other)
    return found
