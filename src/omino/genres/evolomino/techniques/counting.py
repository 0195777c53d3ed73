"""Counting a block's squares in a picture."""

from omino.core.bitboard import Cells, each


def counted_past(squares: Cells, most: int) -> tuple[Cells, Cells]:
    """Squares to number in reading order, and those whose numbers are over a limit."""
    return squares, sum(list(each(squares))[max(most, 0) :])
