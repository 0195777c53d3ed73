"""Techniques that ask which blocks can get to a cell."""

from collections.abc import Callable, Iterator

from omino.bitboard import Cells, each, is_single
from omino.engine.technique import Deduction, Quiet
from omino.evolomino.puzzle import EMPTY, SQUARE
from omino.evolomino.techniques.board import SquareBoard
from omino.evolomino.techniques.easy import stray_named
from omino.evolomino.techniques.outlook import Outlook, may_cover, outlook_of
from omino.evolomino.techniques.shifts import placements_in_words
from omino.evolomino.techniques.spots import Spot, why_at_most
from omino.words import counted, listed, sentence


def by_sizes(outlook: Outlook) -> Cells:
    return outlook.rooms


def by_shifts(outlook: Outlook) -> Cells:
    cells = 0
    for room in outlook.shifted_rooms.values():
        cells |= room
    return cells


def by_chains(outlook: Outlook) -> Cells:
    if outlook.chains is None:
        return by_shifts(outlook)
    cells = 0
    for chain in outlook.chains:
        cells |= chain.squares
    return cells


class Approaches:
    """The arrows from which a block might come to some cells, nearest first."""

    def __init__(self, board: SquareBoard, cells: Cells) -> None:
        self._board = board
        self.passed = cells
        """The cells off the arrows that were crossed so far."""

    def __iter__(self) -> Iterator[Outlook]:
        board, grow = self._board, self._board.frame.grow
        passable = board.frame.all & ~board.empty & ~board.on_arrows
        beside_blocks = grow(board.anchored)
        met = 0
        front = self.passed
        while front:
            board.limit.check()
            # A square beside an anchored block is part of it, so the way ends at its arrow cell.
            around = grow(front & ~beside_blocks) & ~board.empty
            if touching := front & beside_blocks:
                around |= board.joined(grow(touching) & board.anchored)
            for arrow in board.arrows_in(around & ~met):
                met |= board.arrow_cells[arrow]
                yield outlook_of(board, arrow)
            front = around & passable & ~self.passed & ~board.anchored
            self.passed |= front


def out_of_reach(
    board: SquareBoard, cell: Cells, cover: Callable[[Outlook], Cells]
) -> Deduction | Quiet:
    # Every square belongs to the block of some arrow cell.
    approaches = Approaches(board, cell)
    outlooks = []
    covered = 0
    for outlook in approaches:
        if (cells := cover(outlook)) & cell:
            return cells & ~board.anchored, outlook.watch
        outlooks.append(outlook)
        covered |= cells
    # Whatever can get to one of these cells could go on to the first, so it is among `outlooks`.
    inner = approaches.passed & ~board.frame.grow(board.anchored)
    patch = cell
    if cell & inner & board.open:
        patch = board.frame.flood(cell, approaches.passed & board.open & ~covered)
        patch &= board.frame.grow(inner)
    because = board.with_walls(approaches.passed)
    for outlook in outlooks:
        because |= outlook.watch

    def text() -> str:
        reasons = " ".join(_why_short(board, outlook, patch) for outlook in outlooks).split()
        if patch & board.squares:
            end = f"no block can get to {stray_named(board, board.joined(cell))}."
        else:
            end = f"no block can get to {board.frame.name(patch)}, which must be empty."
        return " ".join([*reasons, "So", end]) if reasons else sentence(end)

    return Deduction(because, text, [] if patch & board.squares else [(patch, EMPTY)])


def _why_short(board: SquareBoard, outlook: Outlook, cells: Cells) -> str:
    """Why no block of this arrow covers the cells, unless walls alone show it."""
    spots = [spot for spot in outlook.spots if board.frame.flood(spot.core, spot.free) & cells]
    too_small = [spot for spot in spots if not spot.room & cells]
    lines = [why_at_most(board, *(spot.most for spot in too_small))]
    for spot in spots:
        if spot in too_small:
            continue
        if outlook.shifted_rooms[spot] & cells:
            return (
                f"{sentence(board.arrow_named(outlook.arrow))} has"
                f" {counted(len(outlook.chains or ()), 'chain')} left, which could cover only"
                f" {board.frame.name(by_chains(outlook) & board.open) or 'its drawn squares'}."
            )
        for options in outlook.options[spot]:
            if options and spot.room & cells & ~may_cover(options):
                lines.append(placements_in_words(board, spot, options))
    return " ".join(lines)


def only_owner(board: SquareBoard, cell: Cells) -> Deduction | Quiet:
    """Find the cells that a stray square needs, whichever block takes it in."""
    stray = board.joined(cell)
    approaches = Approaches(board, stray)
    owners = []
    needed = board.open
    watch = 0
    for outlook in approaches:
        watch |= outlook.watch
        for spot, room in outlook.shifted_rooms.items():
            if room & stray == stray and _can_take(board, spot, room, stray):
                owners.append(spot)
                needed = _needed(board, spot, room, stray, needed)
                if not needed:
                    return stray, watch

    def text() -> str:
        name = stray_named(board, stray)
        if not owners:
            return f"No block has the size and shape to get to {name}."
        blocks = listed((board.block_named(spot.cell) for spot in owners), "or")
        sizes = why_at_most(board, *(s.most for s in owners if s.most.neighbours))
        return (
            f"Only {blocks} has the size and shape to get to {name}. {sizes}{' ' * bool(sizes)}"
            f"Every way to join them uses {board.frame.name(needed)}, which"
            f" {'is therefore a square' if is_single(needed) else 'are therefore squares'}."
        )

    because = watch | board.with_walls(approaches.passed)
    return Deduction(because, text, [(needed, SQUARE)] if owners else [])


def _can_take(board: SquareBoard, spot: Spot, room: Cells, stray: Cells) -> bool:
    """Whether a path through the room joins a stray square to a block, within its size."""
    spare = spot.most.size - (spot.core | stray).bit_count()
    return spare >= 0 and bool(board.frame.flood(spot.core, room, spare + 1) & stray)


def _needed(board: SquareBoard, spot: Spot, room: Cells, stray: Cells, among: Cells) -> Cells:
    grow = board.frame.grow
    suspects = among & room & grow(spot.core | stray) & ~spot.cell
    gates = (cell for cell in each(suspects) if not _can_take(board, spot, room & ~cell, stray))
    return among & spot.cell | sum(gates)
