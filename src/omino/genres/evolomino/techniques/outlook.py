"""What one arrow can still become, kept for as long as the cells near it stay the same."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from omino.core.bitboard import Cells
from omino.core.limit import Limit
from omino.core.puzzle import Filling
from omino.deduction.deduction import Deduction
from omino.deduction.technique import Quiet
from omino.genres.evolomino.puzzle import Evolomino
from omino.genres.evolomino.techniques.anchors import AFTER, Anchor, Partners, anchors_of
from omino.genres.evolomino.techniques.board import SquareBoard
from omino.genres.evolomino.techniques.placements import Overlay, RecentOverlays, overlay_of
from omino.genres.evolomino.techniques.size_facts import SizeFacts

# What-ifs and the generator's trials return to earlier positions, so each arrow keeps a few
# outlooks. A grid with many arrows keeps fewer for each.
_OUTLOOKS_KEPT = 12
_OUTLOOKS_IN_ALL = 1000

# A technique that judges by one outlook alone: all that it finds at an anchor, given a budget.
ArrowSearch = Callable[[SquareBoard, "Outlook", Anchor, float], Iterator[Deduction]]


class Agreement(NamedTuple):
    """What all the placements of a block with one list of partners have in common."""

    must: Cells
    may: Cells
    ways: int


class Outlook:
    """The anchors of one arrow, with their sizes and their overlays.

    They depend on the cells in `watch` alone, so they hold in any position that agrees there.
    """

    def __init__(self, board: SquareBoard, arrow: int, recent: RecentOverlays) -> None:
        self.arrow = arrow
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
        self._overlays: dict[tuple[Anchor, Anchor], Overlay] = {}
        self._recent = recent
        self.results: dict[tuple[ArrowSearch, float, Cells], Deduction | Quiet] = {}

    def fits(self, board: SquareBoard) -> bool:
        return (
            board.empty & self.watch == self._empty
            and board.squares & self.watch == self._squares
            and board.anchored & self.watch == self._anchored
        )

    @cached_property
    def facts(self) -> SizeFacts:
        return SizeFacts(self._path, list(self.anchors))

    @cached_property
    def in_reading_order(self) -> list[Anchor]:
        return sorted(self.anchors, key=lambda anchor: anchor.cell)

    def overlay(self, board: SquareBoard, anchor: Anchor, side: int, partner: Anchor) -> Overlay:
        pair = (anchor, partner) if side == AFTER else (partner, anchor)
        if (overlay := self._overlays.get(pair)) is None:
            overlay = self._overlays[pair] = overlay_of(board, self._recent, *pair)
        return overlay

    def agreement(
        self, board: SquareBoard, anchor: Anchor, partners: Partners, most: int
    ) -> Agreement | None:
        """What the placements with these partners agree on, or None if they are over `most`."""
        must, may, ways = -1, 0, 0
        for side, partner in partners:
            if (found := self.overlay(board, anchor, side, partner).possible(most - ways)) is None:
                return None
            ways += len(found)
            for one in found:
                must &= one.earlier_must if side == AFTER else one.later_must
                may |= one.earlier_may if side == AFTER else one.later_may
        return Agreement(must if ways else 0, may, ways)


class OutlookBoard(SquareBoard):
    """A board that remembers recent outlooks and overlays.

    Its copies share them, which is safe because each is used only in the positions that it fits.
    """

    def __init__(self, puzzle: Evolomino, position: Filling, limit: Limit) -> None:
        super().__init__(puzzle, position, limit)
        self._outlooks: list[list[Outlook]] = [[] for _ in self.arrows]
        self._overlays: RecentOverlays = {}

    def outlook(self, arrow: int) -> Outlook:
        recent = self._outlooks[arrow]
        for place, outlook in enumerate(recent):
            if outlook.fits(self):
                if place:
                    recent.insert(0, recent.pop(place))
                return outlook
        recent.insert(0, Outlook(self, arrow, self._overlays))
        del recent[min(_OUTLOOKS_KEPT, 1 + _OUTLOOKS_IN_ALL // len(self.arrows)) :]
        return recent[0]
