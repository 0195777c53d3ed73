"""Fillomino's techniques, as one list from easiest to hardest."""

from functools import partial

from omino.core.bitboard import Cells, lowest
from omino.core.grade import Grade
from omino.deduction.deduction import BUDGETS, Deduction
from omino.deduction.nested_what_if import nested_what_if
from omino.deduction.reasoner import Reasoner
from omino.deduction.scheduler import Scheduler
from omino.deduction.technique import Quiet, Technique
from omino.deduction.what_if import what_if
from omino.genres.fillomino.techniques import (
    allowed_ways,
    barred_shapes,
    barred_sizes,
    candidates,
    centres,
    joining,
    layout,
    least_size,
    neighbours,
    room,
    shapes,
    sharing,
)
from omino.genres.fillomino.techniques.board import NumberBoard

EASY, MEDIUM, HARD, EXPERT, BEYOND = Grade


def _filled_by_borders(board: NumberBoard) -> Cells:
    return board.by_borders & ~board.open


def _groups(board: NumberBoard) -> Cells:
    return board.unfinished


def _lone_blanks(board: NumberBoard) -> Cells:
    return board.bits.alone(board.open)


def _tips(board: NumberBoard) -> Cells:
    tips = board.bits.tips(board.open)
    return tips & ~board.bits.alone(tips)


def _blanks(board: NumberBoard) -> Cells:
    return board.open


def _blanks_with_company(board: NumberBoard) -> Cells:
    return board.open & ~_lone_blanks(board)


def _blanks_past_one(board: NumberBoard) -> Cells:
    return _blanks_with_company(board) & least_size.seeds_of(board)


def _first_blank(board: NumberBoard) -> Cells:
    return lowest(board.open)


def _cells_if_sizes(board: NumberBoard) -> Cells:
    if board.barred_sizes:
        return board.bits.all
    return board.bits.all & ~board.open if board.is_capped else 0


def _filled_if_neighbours(board: NumberBoard) -> Cells:
    return board.bits.all & ~board.open if board.rules.on_neighbours else 0


def _cells_if_layout(board: NumberBoard) -> Cells:
    return board.bits.all if board.rules.on_layout else 0


def _filled_if_shapes(board: NumberBoard) -> Cells:
    return board.bits.all & ~board.open if board.rules.on_shapes else 0


def _groups_if_shapes(board: NumberBoard) -> Cells:
    return board.unfinished if board.rules.on_shapes else 0


def _groups_if_centres(board: NumberBoard) -> Cells:
    return board.unfinished if board.rules.half_turn_clause else 0


def _groups_and_marks(board: NumberBoard) -> Cells:
    return _groups_if_shapes(board) | board.flaws.marked & board.open


def _blanks_if_shapes(board: NumberBoard) -> Cells:
    return board.open if board.rules.on_shapes else 0


def _what_if(scheduler: Scheduler, budget: float, cell: Cells) -> Deduction | Quiet:
    # One hard step would use up a what-if's whole budget, so hard steps are followed only when the
    # budget has no limit.
    top = MEDIUM if budget <= BUDGETS[EXPERT] else HARD
    return what_if(scheduler, budget, cell, top=top)


ROUNDS = ((4, 24), (16, 12), (64, 6))
# A variant's rule often bites at a group with many ways out, which those rounds never come to.
_ROUNDS_WITH_VARIANTS = ((4, 24), (16, 12), (8, 120), (64, 6), (32, 60))


def _deep_what_if(scheduler: Scheduler, budget: float, cell: Cells) -> Deduction | Quiet:
    rounds = _ROUNDS_WITH_VARIANTS if scheduler.board.has_variants else ROUNDS
    return nested_what_if(
        scheduler, budget, cell, top=MEDIUM, forks=NumberBoard.forks, rounds=rounds
    )


_ByVariant = partial(Technique, last_tier=BEYOND, is_for_variants=True)

REASONER = Reasoner(
    NumberBoard,
    (
        Technique("printed-border", EASY, _filled_by_borders, neighbours.printed_border),
        Technique("too-big-if-joined", EASY, _groups, neighbours.too_big_if_joined),
        _ByVariant("barred-size", EASY, _cells_if_sizes, barred_sizes.barred_size),
        _ByVariant("barred-neighbour", EASY, _filled_if_neighbours, barred_sizes.barred_neighbour),
        _ByVariant("barred-shape", EASY, _filled_if_shapes, barred_shapes.barred_shape),
        _ByVariant("barred-borders", EASY, _cells_if_layout, layout.barred_borders),
        Technique("only-exit", EASY, _groups, neighbours.only_exit),
        _ByVariant("complete-the-shape", EASY, _groups_and_marks, barred_shapes.complete_the_shape),
        Technique("lone-hole", EASY, _lone_blanks, candidates.lone_hole),
        Technique("lone-pair", EASY, _tips, candidates.lone_pair),
        Technique("exact-fit", EASY, _groups, room.exact_fit, BEYOND),
        Technique(
            "bottleneck", EASY, _groups, room.bottleneck, BEYOND, guided_look=room.guided_bottleneck
        ),
        Technique(
            "one-number-left", EASY, _blanks_with_company, candidates.one_number_left, BEYOND
        ),
        _ByVariant("find-the-centre", MEDIUM, _groups_if_centres, centres.find_the_centre),
        _ByVariant("allowed-shapes", EASY, _groups_if_shapes, allowed_ways.allowed_shapes),
        Technique(
            "forced-join",
            MEDIUM,
            _groups,
            joining.forced_join,
            BEYOND,
            guided_look=joining.guided_forced_join,
        ),
        Technique(
            "keep-apart",
            MEDIUM,
            _groups,
            joining.keep_apart,
            BEYOND,
            guided_look=joining.guided_keep_apart,
        ),
        Technique("least-size", MEDIUM, _blanks_past_one, least_size.least_size, BEYOND),
        _ByVariant("no-shape-fits", MEDIUM, _blanks_if_shapes, allowed_ways.no_shape_fits),
        Technique("shared-room", HARD, _groups, sharing.shared_room, BEYOND),
        Technique("area-count", HARD, _blanks_with_company, sharing.area_count, BEYOND),
        Technique("few-shapes", HARD, _groups, shapes.few_shapes, EXPERT),
        Technique(
            "stranded-cell",
            HARD,
            _groups,
            shapes.stranded_cell,
            supposes=True,
            guided_look=shapes.guided(shapes.stranded_cell),
        ),
        Technique(
            "crowding",
            HARD,
            _groups,
            shapes.crowding,
            BEYOND,
            supposes=True,
            guided_look=shapes.guided(shapes.crowding),
        ),
        Technique(
            "awkward-number",
            HARD,
            _blanks,
            shapes.awkward_number,
            BEYOND,
            supposes=True,
            guided_look=shapes.guided_awkward_number,
        ),
        Technique("what-if", HARD, _blanks, _what_if, BEYOND, looks_ahead=True),
        Technique("deep-what-if", BEYOND, _first_blank, _deep_what_if, looks_ahead=True),
    ),
)
