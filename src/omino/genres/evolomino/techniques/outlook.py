"""What one arrow can still become, kept for as long as the cells near it stay the same."""

from collections.abc import Callable, Iterator
from functools import cached_property

from omino.core.bitboard import Cells
from omino.core.limit import Limit
from omino.core.puzzle import Filling
from omino.deduction.deduction import Deduction
from omino.deduction.technique import AnswerCells, Quiet
from omino.genres.evolomino.puzzle import Evolomino
from omino.genres.evolomino.techniques.anchors import AFTER, Anchor, anchors_of
from omino.genres.evolomino.techniques.board import SquareBoard
from omino.genres.evolomino.techniques.pair import Pair
from omino.genres.evolomino.techniques.size_facts import SizeFacts

# What-ifs and the generator's trials return to earlier positions, so each arrow keeps a few
# outlooks. A grid with many arrows keeps fewer for each.
_OUTLOOKS_KEPT = 12
_OUTLOOKS_IN_ALL = 1000

# A technique that judges by one outlook alone: all that it finds at an anchor, given a budget.
# It is also given an answer that fits the position, which is empty if none is known.
ArrowSearch = Callable[["OutlookBoard", "Outlook", Anchor, float, AnswerCells], Iterator[Deduction]]


class Outlook:
    """The anchors of one arrow, with their sizes and the pairs that they make.

    They depend on the cells in `watch` alone, so they hold in any position that agrees there.
    """

    def __init__(self, board: SquareBoard, arrow: int) -> None:
        self._board = board.copy()
        self.cells = board.arrow_cells[arrow]
        self._path = board.arrows[arrow]
        self.anchors = anchors_of(board, arrow)
        self.rooms = 0
        counted = self.cells
        for anchor in self.anchors:
            self.rooms |= anchor.room
            counted |= anchor.core | anchor.counted
        self.watch = board.with_walls(self.rooms | counted)
        self._empty = board.empty & self.watch
        self._squares = board.squares & self.watch
        self._anchored = board.anchored & self.watch
        self.drawn = [anchor for anchor in self.anchors if anchor.drawn]
        self._pairs: dict[tuple[Anchor, int], Pair | None] = {}
        self.results: dict[tuple[ArrowSearch, float, Cells], Deduction | Quiet] = {}

    def fits(self, board: SquareBoard) -> bool:
        return (
            board.empty & self.watch == self._empty
            and board.squares & self.watch == self._squares
            and board.anchored & self.watch == self._anchored
        )

    @cached_property
    def facts(self) -> SizeFacts:
        return SizeFacts(self._board, self._path, list(self.anchors))

    @cached_property
    def in_reading_order(self) -> list[Anchor]:
        return sorted(self.anchors, key=lambda anchor: anchor.cell)

    def pair(self, anchor: Anchor, side: int) -> Pair | None:
        """A block with the nearest drawn one on a side."""
        if (anchor, side) not in self._pairs:
            self._pairs[anchor, side] = next(self.pairs(anchor, side), None)
        return self._pairs[anchor, side]

    def pairs(self, anchor: Anchor, side: int) -> Iterator[Pair]:
        """A block with each drawn one on a side, nearest first."""
        anchors = list(self.anchors)[::side]
        for other in anchors[anchors.index(anchor) + 1 :]:
            if other.drawn and other.room and anchor.room and not other.core & anchor.core:
                earlier, later = (anchor, other) if side == AFTER else (other, anchor)
                yield Pair(self._board, earlier, later, self.facts.most_steps(earlier, later))

    def open_between(self, earlier: Anchor, later: Anchor) -> Cells:
        return sum(one.cell for one in self.facts.between(earlier, later) if not one.drawn)


class OutlookBoard(SquareBoard):
    """A board that remembers recent outlooks.

    Its copies share them, which is safe because each is used only in the positions that it fits.
    """

    def __init__(self, puzzle: Evolomino, position: Filling, limit: Limit) -> None:
        super().__init__(puzzle, position, limit)
        self._outlooks: list[list[Outlook]] = [[] for _ in self.arrows]

    def outlook(self, arrow: int) -> Outlook:
        recent = self._outlooks[arrow]
        for place, outlook in enumerate(recent):
            if outlook.fits(self):
                if place:
                    recent.insert(0, recent.pop(place))
                return outlook
        recent.insert(0, Outlook(self, arrow))
        del recent[min(_OUTLOOKS_KEPT, 1 + _OUTLOOKS_IN_ALL // len(self.arrows)) :]
        return recent[0]
