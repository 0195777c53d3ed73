"""Bounds on what a grid can hold, so that a request beyond them is refused with no search.

Squares can be taken from an answer until a chain has any smaller sizes that rise by one, since each
block is connected and holds a copy of the one before. So only the least chains need to be tried.
"""

from collections.abc import Iterator
from functools import lru_cache

from omino.core.bitboard import BitGrid, Cells, each
from omino.core.grid import Grid

# An arrow has three cells, and its second block has a square more. It also needs an empty cell
# beside that square, unless it ends the grid.
_CELLS_FOR_AN_ARROW = 5
# The least chain is a single square and a domino.
_SQUARES_FOR_AN_ARROW = 3
_LARGEST_SEARCHED = 24


def most_arrows(grid: Grid) -> int:
    """No answer has more, though it may be that none has so many."""
    # With no block larger than a domino, a 2×2 has at most two squares, and so have three cells
    # of a path. The 2×2s leave over one path, along the last row and the last column.
    in_fours = grid.width // 2 * (grid.height // 2)
    in_path = grid.area - 4 * in_fours
    squares = 2 * in_fours + in_path - in_path // 3
    return min(squares // _SQUARES_FOR_AN_ARROW, (grid.area + 1) // _CELLS_FOR_AN_ARROW)


@lru_cache(maxsize=64)
def may_hold_chain(grid: Grid, sizes: range) -> bool:
    """False only if no chain with blocks of these sizes fits, whatever way its arrow takes."""
    # The arrow has an empty cell between each block and the next.
    if sum(sizes) + len(sizes) - 1 > grid.area:
        return False
    if grid.area > _LARGEST_SEARCHED:
        return True
    bits = BitGrid(grid)

    def goes_on(block: Cells, room: Cells) -> bool:
        room &= ~bits.grow(block)
        return block.bit_count() == sizes[-1] or any(
            goes_on(larger, room) for larger in _next_blocks(bits, block, room)
        )

    firsts = set(each(bits.all))
    for _ in range(sizes[0] - 1):
        firsts = {block | cell for block in firsts for cell in each(bits.rim(block))}
    return any(goes_on(block, bits.all) for block in firsts)


def _next_blocks(bits: BitGrid, block: Cells, room: Cells) -> Iterator[Cells]:
    for copy in bits.copies_in(block, room):
        for extra in each(bits.rim(copy) & room):
            yield copy | extra
