"""The chains of a position, and how each block grows into the next.

The drawing, the animation and the Compare tool all read this, so they agree on the extra square.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from omino.core.grid import Cell
from omino.genres.evolomino.puzzle import Arrow
from omino.genres.evolomino.rules.drawn_blocks import Block, DrawnBlocks
from omino.genres.evolomino.rules.growth import extra_squares


class Growth(NamedTuple):
    """Moved by `shift`, down and to the right, a block is the next one without its `extra`."""

    earlier: Block
    later: Block
    shift: tuple[int, int]
    extra: Cell


def chain_of(drawn: DrawnBlocks, arrow: Arrow) -> list[Block]:
    return list(dict.fromkeys(drawn.block_at[cell] for cell in arrow if cell in drawn.block_at))


def growth(drawn: DrawnBlocks, earlier: Block, later: Block) -> Growth | None:
    """None if the two blocks break a rule.

    A line or a staircase can grow at either end, so two slides may fit. Then the one that follows
    the arrow most closely is taken. An extra square that is off the arrow comes before that,
    because its mark has more room.
    """
    starts, ends = drawn.arrow_cells(earlier), drawn.arrow_cells(later)
    if len(starts) != 1 or len(ends) != 1:
        return None
    (start,), (end,) = starts, ends

    def adding(extra: Cell) -> Growth:
        first = later[1] if extra == later[0] else later[0]
        shift = first.row - earlier[0].row, first.col - earlier[0].col
        return Growth(earlier, later, shift, extra)

    def awkwardness(one: Growth) -> tuple[bool, int]:
        down, right = one.shift
        return one.extra == end, abs(start.row + down - end.row) + abs(start.col + right - end.col)

    return min(map(adding, extra_squares(earlier, later)), key=awkwardness, default=None)


def growths(drawn: DrawnBlocks, arrow: Arrow) -> Iterator[Growth]:
    """From tail to head. The first block has none, and nor has one that breaks a rule."""
    return filter(None, (growth(drawn, *pair) for pair in pairwise(chain_of(drawn, arrow))))


def is_finished(drawn: DrawnBlocks, chain: list[Block]) -> bool:
    """By the rules alone: it need not be the chain that the answer has."""
    return len(chain) > 1 and all(growth(drawn, *pair) for pair in pairwise(chain))
