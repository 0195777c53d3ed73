"""The rule that some new cells break at once, by their shape or by what they shut in."""

from omino.core.bitboard import Cells, each
from omino.deduction.deduction import Deduction
from omino.genres.fillomino.techniques.barred_shapes import broken_shape
from omino.genres.fillomino.techniques.board import NumberBoard
from omino.genres.fillomino.techniques.candidates import (
    largest_pocket,
    lone_hole,
    lone_pair,
    one_number_left,
)
from omino.genres.fillomino.techniques.room import too_little_room

_BUDGET_OF_HARM = 3


class Harm:
    """The search for a rule that some new cells of one number break at once."""

    def __init__(self, board: NumberBoard, number: int) -> None:
        self._board = board
        self._number = number
        self.watch = 0

    def of_any_kind(self, cells: Cells) -> Deduction | None:
        # Each cell of a region, and each group in it, may ask about the same region.
        if (known := self._board.memo.get((cells, self._number))) is None:
            fresh = Harm(self._board, self._number)
            after = fresh._after(cells)
            broken = fresh._misshapen(after, cells) or fresh._crowded(after, cells)
            if not broken and fresh._leaves_a_pocket(cells):
                broken = fresh._stranded(after, cells)
            known = self._board.memo[cells, self._number] = broken, fresh.watch
        found: Deduction | None = known[0]
        self.watch |= known[1]
        return found

    def to_a_blank(self, cells: Cells) -> Deduction | None:
        if not self._leaves_a_pocket(cells):
            return None
        return self._stranded(self._after(cells), cells)

    def _leaves_a_pocket(self, cells: Cells) -> bool:
        """Whether a blank beside these cells could be stranded. It saves copying the board."""
        board = self._board
        blanks, largest = board.open & ~cells, largest_pocket(_BUDGET_OF_HARM)
        beside = board.bits.grow(board.joined(cells, self._number)) & blanks
        # A blank that may be a 1 is not stranded, unless the cells are a 1 beside it.
        self.watch |= board.bits.grow(beside)
        beside &= ~board.free_for_one() if self._number > 1 else -1
        while beside and not board.is_capped:
            pocket = board.bits.flood_until(beside & -beside, blanks, largest + 1)
            self.watch |= pocket
            if pocket.bit_count() <= largest:
                break
            beside &= ~pocket
        return bool(beside)

    def _after(self, cells: Cells) -> NumberBoard:
        after = self._board.copy()
        self.watch |= after.fill(cells & after.open, self._number)
        return after

    def _misshapen(self, after: NumberBoard, cells: Cells) -> Deduction | None:
        if not after.rules.on_shapes:
            return None
        return broken_shape(after, after.whole(cells), self._number)

    def _crowded(self, after: NumberBoard, cells: Cells) -> Deduction | None:
        bits = after.bits
        near = bits.grow(bits.grow(after.whole(cells)))
        self.watch |= near
        for group, number in after.groups_in(near & after.unfinished):
            room = bits.flood_until(group, after.room_for(number), number)
            self.watch |= room
            if room.bit_count() < number:
                return too_little_room(after, group, number, room)
        return None

    def _stranded(self, after: NumberBoard, cells: Cells) -> Deduction | None:
        beside = after.bits.grow(after.whole(cells)) & after.open
        self.watch |= after.bits.grow(beside)
        lone = beside & after.bits.alone(after.open)
        for blank in each(lone & ~after.free_for_one()):
            found = lone_hole(after, _BUDGET_OF_HARM, blank)
            if isinstance(found, Deduction) and found.broken:
                return found
        beside &= ~lone
        for tip in each(beside & after.bits.tips(after.open)):
            found = lone_pair(after, _BUDGET_OF_HARM, tip)
            if isinstance(found, Deduction) and found.broken:
                return found
        while beside:
            found = one_number_left(after, _BUDGET_OF_HARM, beside & -beside, most_left=0)
            if isinstance(found, Deduction):
                return found
            self.watch |= found.watch
            beside &= ~found.cells
        return None
