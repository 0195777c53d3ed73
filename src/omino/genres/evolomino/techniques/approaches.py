"""Which blocks can get to some cells."""

from collections.abc import Iterator
from itertools import islice

from omino.core.bitboard import Cells
from omino.genres.evolomino.techniques.anchors import Anchor
from omino.genres.evolomino.techniques.outlook import Outlook, OutlookBoard

# A person does not weigh more arrows than this in one step.
_MOST_ARROWS = 4


class Approaches:
    """The arrows from which a block might come to some cells, nearest first."""

    def __init__(self, board: OutlookBoard, cells: Cells) -> None:
        self._board = board
        self.area = cells
        """The cells, and those that a way to them could pass through."""
        self._watch = 0
        self.met: list[Outlook] = []

    def __iter__(self) -> Iterator[Outlook]:
        return islice(self._search(), _MOST_ARROWS + 1)

    @property
    def are_all(self) -> bool:
        """Whether no other arrow is left to meet. Ask once they have all been gone through."""
        return len(self.met) <= _MOST_ARROWS

    @property
    def watch(self) -> Cells:
        return self._board.with_walls(self.area) | self._watch

    @property
    def same_ways_in(self) -> Cells:
        """Cells that no block can get to, unless it is from one of the arrows that were met."""
        board = self._board
        return self.area & board.bits.grow(self.area & ~board.bits.grow(board.anchored))

    def towards(self, cells: Cells) -> list[tuple[Outlook, Anchor]]:
        """The anchors that walls alone do not keep from these cells."""
        flood = self._board.bits.flood
        return [
            (outlook, anchor)
            for outlook in self.met
            for anchor in outlook.anchors
            if flood(anchor.core, self._board.free_for(anchor.core) & self.area) & cells
        ]

    def passed_over(self, sources: Cells) -> Cells:
        """The other open arrow cells beside the area. A way to one would meet a second."""
        board = self._board
        return board.bits.grow(self.area) & board.open & board.on_arrows & ~sources

    def _search(self) -> Iterator[Outlook]:
        board, grow = self._board, self._board.bits.grow
        passable = board.bits.all & ~board.empty & ~board.on_arrows & ~board.anchored
        beside_blocks = grow(board.anchored)
        met = 0
        front = self.area
        while front:
            board.limit.check()
            # A square beside an anchored block is part of it, so the way ends at its arrow cell.
            around = grow(front & ~beside_blocks) & ~board.empty
            if touching := front & beside_blocks:
                around |= board.joined(grow(touching) & board.anchored)
            for arrow in board.arrows_in(around & ~met):
                met |= board.arrow_cells[arrow]
                self.met.append(outlook := board.outlook(arrow))
                self._watch |= outlook.watch
                yield outlook
            front = around & passable & ~self.area
            self.area |= front
