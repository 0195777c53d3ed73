"""Evolomino's techniques, as one list from easiest to hardest."""

from dataclasses import replace
from functools import partial

from omino.core.bitboard import Cells
from omino.core.grade import Grade
from omino.deduction.deduction import BUDGETS, Deduction
from omino.deduction.reasoner import Reasoner
from omino.deduction.scheduler import Scheduler
from omino.deduction.technique import Quiet, Technique
from omino.deduction.what_if import what_if
from omino.genres.evolomino.techniques import (
    at_a_glance,
    few_shapes,
    only_owner,
    out_of_reach,
    shifted_copy,
    size_bounds,
    tried_entries,
)
from omino.genres.evolomino.techniques.along_arrow import Where, along_arrow
from omino.genres.evolomino.techniques.board import SquareBoard
from omino.genres.evolomino.techniques.deep_what_if import (
    deep_what_if,
    first_turning_point,
    turning_points,
)
from omino.genres.evolomino.techniques.obvious_dots import KEEP_APART, obvious_dots
from omino.genres.evolomino.techniques.outlook import ArrowSearch, OutlookBoard


def _arrows(board: SquareBoard) -> Cells:
    return board.on_arrows & ~board.empty


def _strays(board: SquareBoard) -> Cells:
    return board.squares & ~board.anchored


def _unclaimed(board: SquareBoard) -> Cells:
    return (board.open | board.squares) & ~board.anchored & ~board.on_arrows


def _blocks(board: SquareBoard) -> Cells:
    return board.on_arrows & board.squares


def _open_on_arrows(board: SquareBoard) -> Cells:
    return board.on_arrows & board.open


def _what_if(scheduler: Scheduler, budget: float, cell: Cells) -> Deduction | Quiet:
    """A hard what-if is one that fails at once, by easy steps alone."""
    top = Grade.EASY if budget <= BUDGETS[Grade.HARD] else Grade.MEDIUM
    return what_if(scheduler, budget, cell, top=top)


def _along(name: str, tier: Grade, where: Where, search: ArrowSearch) -> Technique[OutlookBoard]:
    look = partial(along_arrow, search, where)
    return Technique(name, tier, where, partial(look, {}), Grade.BEYOND, guided_look=look)


def _tried(name: str, tier: Grade, where: Where, search: ArrowSearch) -> Technique[OutlookBoard]:
    return replace(_along(name, tier, where, search), supposes=True)


REASONER = Reasoner(
    OutlookBoard,
    (
        Technique(
            "short-arrow", Grade.EASY, _arrows, at_a_glance.short_arrow, is_special_case=True
        ),
        KEEP_APART,
        Technique("two-blocks-needed", Grade.EASY, _arrows, at_a_glance.two_blocks_needed),
        Technique("stray-square", Grade.EASY, _strays, at_a_glance.stray_square),
        _along("size-bounds", Grade.EASY, _arrows, size_bounds.size_bounds),
        Technique(
            "out-of-reach",
            Grade.EASY,
            _unclaimed,
            out_of_reach.out_of_reach,
            guided_look=out_of_reach.guided_out_of_reach,
        ),
        replace(_along("exact-copy", Grade.EASY, _blocks, shifted_copy.exact_copy), last_tier=None),
        _along("must-contain", Grade.MEDIUM, _blocks, shifted_copy.must_contain),
        _along("must-fit-inside", Grade.MEDIUM, _blocks, shifted_copy.must_fit_inside),
        Technique(
            "only-owner",
            Grade.MEDIUM,
            _strays,
            only_owner.only_owner,
            Grade.BEYOND,
            guided_look=only_owner.guided_only_owner,
        ),
        # At `hard`, this direct argument comes before any that tries an entry.
        Technique("ways-to-join", Grade.HARD, _strays, few_shapes.ways_to_join, Grade.BEYOND),
        _tried("no-room", Grade.MEDIUM, _open_on_arrows, tried_entries.no_room),
        _tried("no-shape-reaches", Grade.MEDIUM, _blocks, tried_entries.no_shape_reaches),
        _tried("crowding", Grade.HARD, _blocks, tried_entries.crowding),
        _along("few-shapes", Grade.HARD, _blocks, few_shapes.few_shapes),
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
