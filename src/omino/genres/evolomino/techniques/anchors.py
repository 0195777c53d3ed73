"""The cells of an arrow that may hold a block, and how small and large each block can be."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from omino.core.bitboard import Cells
from omino.deduction.reason import Site
from omino.genres.evolomino.techniques.board import SquareBoard

# This is more squares than any grid holds.
UNBOUNDED = 1 << 20
# Rooms are not counted past this size, which only weakens a bound.
_COUNTED_ROOM = 14
# On an arrow with more undecided cells than this, chains are not followed.
_MOST_OPEN_ANCHORS = 40

BEFORE, AFTER = -1, 1


@dataclass(slots=True, eq=False)
class Bound:
    """A limit on the size of the block on an arrow cell.

    It comes from the squares and the room there, or from the bounds of every block that could
    be its neighbour in the chain, each with its side.
    """

    size: int
    cell: Cells
    neighbours: Sequence[tuple[int, Bound]] = ()


@dataclass(slots=True, eq=False)
class Anchor:
    """An arrow cell that holds a block, or may."""

    cell: Cells
    drawn: bool
    core: Cells
    """The squares that a block here has for certain."""
    free: Cells
    counted: Cells
    """All that the core reaches through free cells, if that is little enough to count."""
    least: Bound
    most: Bound
    room: Cells = 0
    """Every cell that a block here might cover. There are none if no size is left for it."""

    @property
    def is_finished(self) -> bool:
        return self.counted == self.core

    @property
    def shaded(self) -> Cells:
        """The room as a claim shows it, which is not at all if the block cannot grow."""
        return 0 if self.room == self.core else self.room

    def with_cells(self, board: SquareBoard, core: Cells, free: Cells) -> Anchor:
        """This anchor as it would be with more squares, or fewer free cells."""
        room = board.bits.flood(core, free, max(0, self.most.size - core.bit_count()))
        counted = core if room == core else 0
        return Anchor(self.cell, self.drawn, core, free, counted, self.least, self.most, room)

    @property
    def block(self) -> Cells:
        """The anchor as a claim names it."""
        if self.drawn:
            return self.core
        site = Site(self.cell)
        site.joined = self.core ^ self.cell
        return site


# A block is next in the chain to one of these anchors, on the side that is given.
Partners = list[tuple[int, Anchor]]
Needs = dict[Anchor, list[Partners]]


def anchors_of(board: SquareBoard, arrow: int) -> Needs:
    """The anchors from tail to head, each with the lists from which its block needs a partner.

    Anchors that held their partners would form cycles, and collecting those is slow.
    """
    anchors = _anchors(board, arrow)
    needs: Needs = {anchor: [] for anchor in anchors}
    if len(anchors) - (board.arrow_cells[arrow] & board.squares).bit_count() <= _MOST_OPEN_ANCHORS:
        _find_partners(board, anchors, needs)
        # A pass that changes nothing leaves nothing for the next one.
        for in_order in (anchors, anchors[::-1], anchors):
            if not _tighten(in_order, needs):
                break
    flood = board.bits.flood
    for anchor in anchors:
        if anchor.least.size <= (most := anchor.most.size):
            if anchor.counted and not anchor.most.neighbours:
                anchor.room = anchor.counted
            else:
                board.limit.check()
                anchor.room = flood(anchor.core, anchor.free, most - anchor.core.bit_count())
    return needs


def _anchors(board: SquareBoard, arrow: int) -> list[Anchor]:
    bits, squares, anchored = board.bits, board.squares, board.anchored
    left = board.arrow_cells[arrow] & ~board.empty
    # A new block keeps clear of every block that is on an arrow already.
    free_for_new, by_strays = board.free_for(0), bits.grow(squares ^ anchored)
    left &= squares | ~bits.grow(anchored)
    anchors = []
    for cell in board.arrows[arrow]:
        if not cell & left:
            continue
        board.limit.check()
        if drawn := bool(cell & squares):
            core = bits.flood(cell, squares)
            free = board.free_for(core)
        else:
            core = bits.flood(cell, squares) if cell & by_strays else cell
            free = free_for_new | core
        room = bits.flood_until(core, free, _COUNTED_ROOM + 1)
        if (size := room.bit_count()) <= _COUNTED_ROOM:
            most = Bound(size, cell)
        else:
            most, room = Bound(UNBOUNDED, cell), 0
        least = Bound(core.bit_count(), cell)
        anchors.append(Anchor(cell, drawn, core, free, room, least, most))
    return anchors


def _find_partners(board: SquareBoard, anchors: list[Anchor], needs: Needs) -> None:
    """The next block on each side may stand anywhere up to the first drawn one."""
    grow = board.bits.grow
    sides: list[tuple[Partners, Partners]] = [([], []) for _ in anchors]
    first_drawn, last_drawn = len(anchors), -1
    for place, anchor in enumerate(anchors):
        near = grow(anchor.core)
        for earlier in range(place - 1, max(last_drawn, 0) - 1, -1):
            if not (other := anchors[earlier]).core & near:
                sides[place][0].append((BEFORE, other))
                sides[earlier][1].append((AFTER, anchor))
        if anchor.drawn:
            first_drawn = min(first_drawn, place)
            last_drawn = place
    for place, (before, after) in enumerate(sides):
        partners = needs[anchors[place]]
        if first_drawn < place:
            partners.append(before)
        if last_drawn > place:
            partners.append(after)
        # Every arrow has two blocks, so even a block with none drawn near it has a neighbour.
        if not partners:
            partners.append(before + after)


def _tighten(anchors: list[Anchor], needs: Needs) -> bool:
    """One pass along the anchors. Returns whether it has changed a bound."""
    has_changed = False
    for anchor in anchors:
        for partners in filter(None, needs[anchor]):
            if partners[0][0] != partners[-1][0]:
                # A bound that holds on either side is too hard to show.
                continue
            # The block before is exactly one smaller, and the block after exactly one larger.
            least, most = UNBOUNDED, 0
            for side, other in partners:
                if (size := other.most.size - side) > most:
                    most = size
                if (size := other.least.size - side) < least:
                    least = size
            if most < anchor.most.size and most < UNBOUNDED // 2:
                anchor.most = Bound(most, anchor.cell, [(s, o.most) for s, o in partners])
                has_changed = True
            if least > anchor.least.size:
                anchor.least = Bound(least, anchor.cell, [(s, o.least) for s, o in partners])
                has_changed = True
    return has_changed
