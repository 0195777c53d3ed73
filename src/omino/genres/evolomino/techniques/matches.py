"""Weighing both blocks' rooms at once, for a puzzle that a user brings.

In one place, the earlier block can use only cells whose copies the later block can use. A square of
the later block that is no copy of such a cell is extra, and each step along the chain adds one.
"""

from typing import NamedTuple

from omino.core.bitboard import Cells, shifted
from omino.deduction.deduction import Deduction
from omino.deduction.reason import Figure
from omino.genres.evolomino.puzzle import SQUARE
from omino.genres.evolomino.techniques.argument import Argument
from omino.genres.evolomino.techniques.board import SquareBoard
from omino.genres.evolomino.techniques.outlook import Outlook
from omino.genres.evolomino.techniques.pair import Pair
from omino.genres.evolomino.techniques.placement_claims import (
    MOST_FIGURES,
    Matched,
    Matches,
    NoMatch,
    caption,
)
from omino.genres.evolomino.techniques.placement_reasons import side_by_side, tell_room
from omino.genres.evolomino.techniques.slides import shifts_into

# Nobody would try more places than this.
_MOST_SHIFTS = 80


class Match(NamedTuple):
    """A place that works, and the squares that it gives each block."""

    shift: int
    earlier: Cells
    later: Cells


def matches(pair: Pair, most: int = MOST_FIGURES) -> list[Match] | None:
    """The places that work, or None if they are more than `most`."""
    board, earlier, later = pair.board, pair.earlier, pair.later
    if (shifts := shifts_into(board.bits, earlier.core, later.room, _MOST_SHIFTS)) is None:
        return None
    found = []
    for shift in shifts:
        copy = shifted(earlier.core, shift)
        shared = board.bits.flood(earlier.core, earlier.room & shifted(later.room, -shift))
        squares, image = board.joined(later.core | copy), shifted(shared, shift)
        spare = pair.steps - (squares & ~image).bit_count()
        if spare < 0 or shared.bit_count() < earlier.least.size:
            continue
        if board.can_join(later.core, copy, later.free, later.most.size):
            found.append(Match(shift, 0 if spare else shifted(squares & image, -shift), copy))
            if len(found) > most:
                return None
    return found


def by_matches(
    board: SquareBoard, outlook: Outlook, pair: Pair, *, is_back: bool
) -> Deduction | None:
    """Squares that one of the blocks has in every place that works, or else that none works."""
    if (found := matches(pair)) is None:
        return None
    earlier, later, cells = pair.earlier, pair.later, board.open
    for one in found:
        cells &= one.earlier if is_back else one.later
    if found and not cells:
        return None
    argument = Argument(outlook.cells)
    outlook.facts.at_least(argument, earlier, earlier.least.size)
    if later.most.neighbours:
        outlook.facts.at_most(argument, later, later.most.size)
    for anchor in (earlier, later):
        tell_room(board, outlook, argument, anchor)
    blocks = earlier.core, later.core, earlier.shaded | later.shaded
    if not found:
        return argument.conclude(board, NoMatch(*blocks, side_by_side(pair), pair.steps))
    figures = tuple(
        Figure(
            later.core, caption=caption(number), ghost=one.later, subject=later.core, slide=(0, 0)
        )
        for number, one in enumerate(found, 1)
    )
    argument.add(Matches(*blocks, figures, tuple(one.shift for one in found), pair.steps))
    outcome = cells, SQUARE
    claim = Matched((earlier if is_back else later).core, is_back, outcome)
    return argument.conclude(board, claim, outcome)
