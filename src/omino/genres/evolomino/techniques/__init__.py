"""Evolomino's techniques, as one list from easiest to hardest."""

from functools import partial

from omino.core.bitboard import Cells
from omino.core.grade import Grade
from omino.deduction.deduction import BUDGETS, Deduction
from omino.deduction.reasoner import Reasoner
from omino.deduction.scheduler import Scheduler
from omino.deduction.technique import Quiet, Technique
from omino.deduction.what_if import what_if
from omino.genres.evolomino.techniques import crowding, easy, reach, shapes, shifts, sizes
from omino.genres.evolomino.techniques.board import SquareBoard
from omino.genres.evolomino.techniques.cases import (
    deep_what_if,
    first_turning_point,
    turning_points,
)
from omino.genres.evolomino.techniques.obvious import KEEP_APART, obvious_dots
from omino.genres.evolomino.techniques.outlook import ArrowSearch, along_arrow


def _arrows(board: SquareBoard) -> Cells:
    return board.on_arrows & ~board.empty


def _strays(board: SquareBoard) -> Cells:
    return board.squares & ~board.anchored


def _unclaimed(board: SquareBoard) -> Cells:
    return (board.open | board.squares) & ~board.anchored & ~board.on_arrows


def _far_cells(board: SquareBoard) -> Cells:
    return board.open & ~board.on_arrows & ~board.bits.grow(board.anchored)


def _what_if(scheduler: Scheduler, budget: float, cell: Cells) -> Deduction | Quiet:
    """A hard what-if is one that fails at once, by easy steps alone."""
    top = Grade.EASY if budget <= BUDGETS[Grade.HARD] else Grade.MEDIUM
    return what_if(scheduler, budget, cell, top=top)


def _on_arrows(technique_id: str, tier: Grade, search: ArrowSearch) -> Technique[SquareBoard]:
    return Technique(technique_id, tier, _arrows, partial(along_arrow, search), Grade.BEYOND)


REASONER = Reasoner(
    SquareBoard,
    (
        Technique("short-arrow", Grade.EASY, _arrows, easy.short_arrow, is_special_case=True),
        KEEP_APART,
        Technique("two-blocks-needed", Grade.EASY, _arrows, easy.two_blocks_needed),
        Technique("stray-square", Grade.EASY, _strays, easy.stray_square),
        _on_arrows("size-bounds", Grade.EASY, sizes.size_bounds),
        Technique(
            "out-of-reach",
            Grade.EASY,
            _unclaimed,
            reach.out_of_reach,
            guided_look=reach.guided(reach.out_of_reach),
        ),
        _on_arrows("must-contain", Grade.MEDIUM, shifts.must_contain),
        _on_arrows("must-fit-inside", Grade.MEDIUM, shifts.must_fit_inside),
        _on_arrows("no-room", Grade.MEDIUM, shifts.no_room),
        Technique(
            "only-owner",
            Grade.MEDIUM,
            _strays,
            reach.only_owner,
            Grade.BEYOND,
            guided_look=reach.guided_only_owner,
        ),
        Technique(
            "no-shape-reaches",
            Grade.MEDIUM,
            _far_cells,
            reach.no_shape_reaches,
            Grade.BEYOND,
            guided_look=reach.guided(reach.no_shape_reaches),
        ),
        _on_arrows("crowding", Grade.HARD, crowding.crowding),
        _on_arrows("few-shapes", Grade.HARD, shapes.few_shapes),
        Technique("ways-to-join", Grade.HARD, _strays, shapes.ways_to_join, Grade.BEYOND),
        Technique(
            "what-if",
            Grade.HARD,
            turning_points,
            _what_if,
            Grade.BEYOND,
            looks_ahead=True,
        ),
        Technique(
            "deep-what-if", Grade.BEYOND, first_turning_point, deep_what_if, looks_ahead=True
        ),
    ),
    obvious_dots,
)
