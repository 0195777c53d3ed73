"""Techniques that try one entry, and see at once that two blocks no longer suit each other.

Each is sound as any what-if is. They differ in where they look, and a quick test of the cell comes
first, so that few entries are really tried. An entry that a known answer holds cannot fail.
"""

from collections.abc import Iterator

from omino.core.bitboard import Cells, each, is_single
from omino.deduction.deduction import Case, Deduction
from omino.deduction.technique import AnswerCells
from omino.deduction.what_if import Suppose, Therefore
from omino.genres.evolomino.puzzle import EMPTY, SQUARE
from omino.genres.evolomino.techniques.anchors import AFTER, BEFORE, Anchor
from omino.genres.evolomino.techniques.argument import is_beyond
from omino.genres.evolomino.techniques.matches import by_matches, matches
from omino.genres.evolomino.techniques.outlook import Outlook, OutlookBoard
from omino.genres.evolomino.techniques.pair import Pair
from omino.genres.evolomino.techniques.placement_reasons import misfit
from omino.genres.evolomino.techniques.size_bounds import no_size


class Try(Suppose):
    @property
    def cost(self) -> float:
        """No other entry follows from this one, so there is less to keep in mind."""
        return 2


def no_room(
    board: OutlookBoard, outlook: Outlook, anchor: Anchor, budget: float, answer: AnswerCells
) -> Iterator[Deduction]:
    """Try a block on an open arrow cell, or no block on the only cell between two others."""
    if not anchor.room:
        return
    if not anchor.cell & answer.get(SQUARE, 0) and _fails(board, outlook, anchor, anchor, budget):
        yield from _tried(board, anchor.cell, SQUARE, anchor.cell, budget)
    if anchor.cell & answer.get(EMPTY, 0):
        return
    before, after = (outlook.pair(anchor, side) for side in (BEFORE, AFTER))
    if before and after and is_single(outlook.open_between(before.earlier, after.later)):
        pair = Pair(board, before.earlier, after.later, 1)
        if pair.later.least.size > pair.earlier.most.size + 1 or _is_misfit(pair, budget):
            yield from _tried(board, anchor.cell, EMPTY, pair.later.cell, budget)


def no_shape_reaches(
    board: OutlookBoard, outlook: Outlook, anchor: Anchor, budget: float, answer: AnswerCells
) -> Iterator[Deduction]:
    """Try a square beside a block, which it then joins."""
    beside = board.bits.grow(anchor.core) & anchor.room & board.open
    for cell in each(beside & ~answer.get(SQUARE, 0)):
        grown = anchor.with_cells(board, board.joined(anchor.core | cell), anchor.free)
        if _fails(board, outlook, anchor, grown, budget):
            yield from _tried(board, cell, SQUARE, anchor.cell, budget)


def crowding(
    board: OutlookBoard, outlook: Outlook, anchor: Anchor, budget: float, answer: AnswerCells
) -> Iterator[Deduction]:
    """Try a square of another block beside this one's room, which then has to keep clear of it."""
    grow = board.bits.grow
    if not anchor.room & board.open:
        return
    barred = board.barred(anchor.room, anchor.free) & ~grow(anchor.core)
    for cell in each(barred & ~answer.get(SQUARE, 0)):
        left = anchor.with_cells(board, anchor.core, anchor.free & ~grow(board.joined(cell)))
        if left.room.bit_count() < anchor.least.size or _fails(
            board, outlook, anchor, left, budget
        ):
            yield from _tried(board, cell, SQUARE, anchor.cell, budget)


def _is_misfit(pair: Pair, budget: float) -> bool:
    return matches(pair, 0) == [] or pair.is_misfit if is_beyond(budget) else pair.is_misfit


def _fails(
    board: OutlookBoard, outlook: Outlook, anchor: Anchor, changed: Anchor, budget: float
) -> bool:
    """Whether a block, once changed, would not suit the drawn block before or after it."""
    before, after = (outlook.pair(anchor, side) for side in (BEFORE, AFTER))
    return bool(
        (before and _is_misfit(Pair(board, before.earlier, changed, before.steps), budget))
        or (after and _is_misfit(Pair(board, changed, after.later, after.steps), budget))
    )


def _tried(
    board: OutlookBoard, cell: Cells, value: int, at: Cells, budget: float
) -> Iterator[Deduction]:
    """Refute an entry by the size or the shape of the block on the arrow cell `at`."""
    supposed = board.copy()
    if (supposed.fill(cell, value) & board.on_arrows).bit_count() > 1:
        return
    outlook = supposed.outlook(board.arrow_at(at))
    anchor = next(one for one in outlook.anchors if one.cell == at)
    ways = [no_size(supposed, outlook, one) for one in outlook.drawn if not one.room]
    pairs = [pair for side in (BEFORE, AFTER) if (pair := outlook.pair(anchor, side))]
    ways += filter(None, (misfit(supposed, outlook, pair) for pair in pairs))
    if not ways and is_beyond(budget):
        ways += filter(None, (by_matches(supposed, outlook, one, is_back=False) for one in pairs))
    if stage := min((way for way in ways if way.broken), key=lambda way: way.cost, default=None):
        guess, outcome = (cell, value), (cell, EMPTY if value == SQUARE else SQUARE)
        reason = Case((Try(guess),), (guess,), stages=(stage,)), Therefore(outcome)
        yield Deduction(stage.because | cell, reason, (outcome,))
