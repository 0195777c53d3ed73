"""Counting a block's squares in a picture."""

from omino.core.bitboard import BitGrid, Cells, each
from omino.deduction.reason import InOrder


def counted_past(bits: BitGrid, block: Cells, squares: Cells, most: int) -> tuple[Cells, Cells]:
    """Squares to number outward from a block, and those whose numbers are over a limit."""
    counted = InOrder.outward(bits, block, squares)
    return counted, sum([cell for layer in counted.order for cell in each(layer)][max(most, 0) :])
