"""Where a draft stalls, and the cells where one more clue would help most."""

from omino.core.bitboard import Cells, each
from omino.core.puzzle import Filling
from omino.generator.failure import Stall
from omino.genres.fillomino.generator.options import USUAL_LARGEST
from omino.genres.fillomino.generator.rough.board import RoughBoard

_MOST_HELPFUL = 4
_MOST_TRIED = 100


def stall_at(
    board: RoughBoard, stalled: Cells, change: str, answer: Filling | None = None
) -> Stall:
    """Each helpful cell is the one whose number fills most, once those before it have theirs."""
    bits = board.ground.bits
    helpful = []
    for _ in range(_MOST_HELPFUL):
        cells = list(each(stalled & board.open & ~board.ground.clued))
        tries = [
            (after, cell)
            for cell in cells[:: 1 + len(cells) // _MOST_TRIED]
            for number in ([answer[bits.first(cell)]] if answer else range(1, USUAL_LARGEST + 1))
            if number <= (board.ground.cap or number)
            if cell & board.free_for(number) and (after := board.after(cell, number))
        ]
        if not tries:
            break
        board, cell = min(tries, key=lambda one: one[0].open.bit_count())
        helpful.append(bits.first(cell))
    if not helpful and (middle := stalled & ~board.ground.clued):
        # No number fits anywhere, so the clues nearby are at fault. One more gives them freedom.
        helpful = bits.cells(middle & ~bits.tips(middle) or middle)[:1]
    return Stall(tuple(bits.cells(stalled)), tuple(helpful), change)
