"""Techniques that take one glance, and count no sizes."""

from itertools import combinations

from omino.core.bitboard import Cells, each, is_single
from omino.deduction.deduction import Deduction
from omino.deduction.reason import (
    Broken,
    Claim,
    LetteredBroken,
    LetteredStray,
    LetteredSubject,
    Obstacle,
    Outcome,
    Room,
    Subject,
)
from omino.deduction.technique import Quiet
from omino.genres.evolomino.puzzle import EMPTY, SQUARE
from omino.genres.evolomino.techniques.board import SquareBoard

# On an arrow with more usable cells than this, two blocks fit without any one of them, so no cell
# is forced.
_FEW_ARROW_CELLS = 6


class ShortArrow(Claim):
    arrow: Subject
    outcome: Outcome


class Joining(Claim):
    block: LetteredSubject
    others: Obstacle
    outcome: Outcome


class OnTwoArrowCells(Claim):
    rule = "blocks touch"
    block: LetteredSubject
    cells: Broken


class SecondBlock(Claim):
    arrow: Subject
    outcome: Outcome


class TwoBlocks(Claim):
    arrow: Subject
    left: Room
    outcome: Outcome


class NoTwoBlocks(Claim):
    rule = "too few blocks"
    arrow: Broken


class StrayExit(Claim):
    block: LetteredStray
    outcome: Outcome


class Stranded(Claim):
    rule = "block on no arrow"
    stray: LetteredBroken
    area: Room


def short_arrow(board: SquareBoard, _budget: float, cell: Cells) -> Deduction | Quiet:
    # An arrow has at least two blocks. Squares on arrow cells side by side would be one block on
    # two arrow cells, so an arrow of three cells has its blocks on its two ends.
    arrow = board.arrow_at(cell)
    cells = board.arrow_cells[arrow]
    if len(board.arrows[arrow]) != 3:
        return Quiet(cells)
    tail, middle, head = board.arrows[arrow]
    ends = (tail | head) & board.open
    if not ends or middle & board.squares or (tail | head) & board.empty:
        return Quiet(cells)
    return Deduction(cells, (ShortArrow(cells, (ends, SQUARE)),), ((ends, SQUARE),))


def keep_apart(board: SquareBoard, _budget: float, cell: Cells) -> Deduction | Quiet:
    # A square beside a block is part of it, and a block covers just one arrow cell. So a cell
    # beside the block is empty if it is on an arrow, or touches another block that is on one.
    grow = board.bits.grow
    block = board.joined(cell)
    if not is_single(on_arrows := block & board.on_arrows):
        return Deduction(block, (OnTwoArrowCells(block, on_arrows),))
    others = board.anchored & ~block
    joining = grow(block) & board.open & (board.on_arrows | grow(others))
    if not joining:
        return Quiet(block)
    touched = board.joined(grow(joining & ~board.on_arrows) & others)
    outcome = joining, EMPTY
    return Deduction(block | joining | touched, (Joining(block, touched, outcome),), (outcome,))


def two_blocks_needed(board: SquareBoard, _budget: float, cell: Cells) -> Deduction | Quiet:
    # An arrow has at least two blocks, on cells that are not side by side. If it has a square
    # already, that square and some other make such a pair. A cell in every pair is a square.
    cells = board.arrow_cells[board.arrow_at(cell)]
    left, drawn = cells & ~board.empty, cells & board.squares
    if drawn & drawn - 1 or left.bit_count() > _FEW_ARROW_CELLS:
        return Quiet(cells, cells)
    pairs = [
        one | other
        for one, other in combinations(each(left), 2)
        if not board.bits.grow(one) & other and (one | other) & drawn == drawn
    ]
    if not pairs:
        return Deduction(cells, (NoTwoBlocks(cells),))
    needed = board.open
    for pair in pairs:
        needed &= pair
    if not needed:
        return Quiet(cells, cells)
    outcome = needed, SQUARE
    claim = SecondBlock(cells, outcome) if drawn else TwoBlocks(cells, left, outcome)
    return Deduction(cells, (claim,), (outcome,))


def stray_square(board: SquareBoard, _budget: float, cell: Cells) -> Deduction | Quiet:
    # Every block covers an arrow cell, so one that does not yet must gain a neighbour. If it has
    # one way to go it goes that way, and so on until it comes to a fork, an arrow or a square.
    block = board.joined(cell)
    around = board.bits.grow(block)
    exits = around & board.open
    if exits & exits - 1:
        return Quiet(block)
    if not exits:
        return Deduction(around, (Stranded(block, 0),))
    path = exits
    while not exits & board.on_arrows:
        ahead = board.bits.grow(exits) & ~board.empty & ~block & ~path
        if not is_single(ahead) or ahead & board.squares:
            break
        around |= board.bits.grow(exits)
        path |= (exits := ahead)
    return Deduction(around, (StrayExit(block, (path, SQUARE)),), ((path, SQUARE),))
