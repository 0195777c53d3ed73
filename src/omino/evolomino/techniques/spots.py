"""The cells of an arrow that may hold a block, and how small and large each block can be."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from omino.bitboard import Cells
from omino.evolomino.techniques.board import SquareBoard

# More than any grid holds. Rooms are not counted past _COUNTED_ROOM, which only weakens a bound.
UNBOUNDED = 1 << 20
_COUNTED_ROOM = 14
# On an arrow with more undecided cells than this, chains are not followed.
_MOST_OPEN_SPOTS = 40

BEFORE, AFTER = -1, 1


@dataclass(slots=True, eq=False)
class Bound:
    """A limit on the size of the block on an arrow cell.

    It comes from the squares and the room there, or from the bounds of every block that could
    be its neighbour in the chain, each with its side.
    """

    size: int
    cell: Cells
    behind: Cells
    """The arrow cells and the counted rooms that it rests on, directly or not."""
    neighbours: Sequence[tuple[int, Bound]] = ()


@dataclass(slots=True, eq=False)
class Spot:
    """An arrow cell that holds a block, or may."""

    cell: Cells
    drawn: bool
    core: Cells
    """The squares that a block here has for certain."""
    free: Cells
    least: Bound
    most: Bound
    room: Cells = 0
    """Every cell that a block here might cover. None, if no size is left for it."""
    partners: list[list[tuple[int, Spot]]] = field(default_factory=list)
    """A block here is next in the chain to one spot from each list, on the side that is given."""


def spots_of(board: SquareBoard, arrow: int) -> list[Spot]:
    spots = [spot for cell in board.arrows[arrow] if (spot := _spot(board, cell))]
    if sum(not spot.drawn for spot in spots) <= _MOST_OPEN_SPOTS:
        _find_partners(board, spots)
        for spot in (*spots, *spots[::-1], *spots):
            _tighten(spot)
    for spot in spots:
        board.limit.check()
        if spot.least.size <= spot.most.size:
            steps = spot.most.size - spot.core.bit_count()
            spot.room = board.frame.flood(spot.core, spot.free, steps)
    return spots


def _spot(board: SquareBoard, cell: Cells) -> Spot | None:
    board.limit.check()
    if cell & board.empty:
        return None
    drawn = bool(cell & board.squares)
    core = board.joined(cell)
    if not drawn and core & board.anchored:
        return None
    free = board.free_for(core)
    room = board.frame.flood_until(core, free, _COUNTED_ROOM + 1)
    if room.bit_count() <= _COUNTED_ROOM:
        most = Bound(room.bit_count(), cell, room)
    else:
        most = Bound(UNBOUNDED, cell, cell)
    return Spot(cell, drawn, core, free, Bound(core.bit_count(), cell, cell), most)


def _find_partners(board: SquareBoard, spots: list[Spot]) -> None:
    drawn = [place for place, spot in enumerate(spots) if spot.drawn]
    for place, spot in enumerate(spots):
        near = board.frame.grow(spot.core)
        before = list(_next_spots(spots, place, BEFORE, near))
        after = list(_next_spots(spots, place, AFTER, near))
        if drawn and drawn[0] < place:
            spot.partners.append(before)
        if drawn and drawn[-1] > place:
            spot.partners.append(after)
        # Every arrow has two blocks, so even a block with none drawn near it has a neighbour.
        if not spot.partners:
            spot.partners.append(before + after)


def _next_spots(
    spots: list[Spot], place: int, side: int, near: Cells
) -> Iterator[tuple[int, Spot]]:
    """Where the next block on one side may stand: anywhere up to the first drawn one."""
    for other in range(place + side, len(spots) if side == AFTER else -1, side):
        if not spots[other].core & near:
            yield side, spots[other]
        if spots[other].drawn:
            return


def _tighten(spot: Spot) -> None:
    # The block before is exactly one smaller, and the block after exactly one larger.
    for partners in spot.partners:
        least, most = UNBOUNDED, 0
        for side, other in partners:
            if other.most.size - side > most:
                most = other.most.size - side
            if other.least.size - side < least:
                least = other.least.size - side
        if most < spot.most.size and most < UNBOUNDED // 2:
            spot.most = _from_neighbours(most, spot, [(s, o.most) for s, o in partners])
        if partners and least > spot.least.size:
            spot.least = _from_neighbours(least, spot, [(s, o.least) for s, o in partners])


def _from_neighbours(size: int, spot: Spot, neighbours: list[tuple[int, Bound]]) -> Bound:
    behind = spot.cell
    for _, bound in neighbours:
        behind |= bound.behind
    return Bound(size, spot.cell, behind, neighbours)
