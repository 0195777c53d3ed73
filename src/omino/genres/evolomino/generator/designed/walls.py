"""Choosing where black cells would look meant: in diagonal lines and short straight ones."""

from omino.core.bitboard import BitGrid, Cells, each
from omino.generator.randomness import Chance

_LONGEST_DIAGONAL = 5
_LONGEST_STRAIGHT = 3


def walls_in(bits: BitGrid, empty: Cells, wanted: int, chance: Chance) -> Cells:
    """Lines of empty cells that share no side, the longest first, to about so many cells."""
    stride = bits.stride
    lines = []
    for step in (stride + 1, stride - 1, 1, stride):
        longest = _LONGEST_STRAIGHT if step in (1, stride) else _LONGEST_DIAGONAL
        for line in each(empty & empty >> step & ~(empty << step)):
            while line.bit_count() < longest and (longer := line | line << step & empty) != line:
                line = longer
            lines.append(line)
    walls = 0
    for line in sorted(lines, key=lambda line: -line.bit_count() - 2 * chance.fraction()):
        if walls.bit_count() < wanted and not line & bits.grow(walls):
            walls |= line
    return walls
