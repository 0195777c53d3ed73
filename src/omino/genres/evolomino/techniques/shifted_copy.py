"""Techniques that slide a block onto another of its arrow, the same way round."""

from collections.abc import Iterator

from omino.deduction.deduction import Deduction
from omino.deduction.technique import AnswerCells
from omino.genres.evolomino.puzzle import SQUARE
from omino.genres.evolomino.techniques.anchors import AFTER, BEFORE, Anchor
from omino.genres.evolomino.techniques.argument import is_beyond
from omino.genres.evolomino.techniques.matches import by_matches
from omino.genres.evolomino.techniques.outlook import Outlook, OutlookBoard
from omino.genres.evolomino.techniques.pair import given_by_all
from omino.genres.evolomino.techniques.placement_reasons import Comparison, misfit


def exact_copy(
    board: OutlookBoard, outlook: Outlook, anchor: Anchor, _budget: float, answer: AnswerCells
) -> Iterator[Deduction]:
    # A block holds a copy of each earlier one. If a finished block's copy has one place in its
    # room, it covers that place. If the two blocks fit each other nowhere, rule 3 is broken.
    if _is_whole(board, anchor, answer) or not (pair := outlook.pair(anchor, BEFORE)):
        return
    places = pair.forwards
    cells = given_by_all(places) & board.open
    if places == [] or pair.backwards == []:
        yield Comparison(board, outlook, pair, is_back=places != []).refutation()
    elif pair.earlier.is_finished and len(places or ()) == 1 and cells:
        yield Comparison(board, outlook, pair, is_back=False).covering(cells)


def must_contain(
    board: OutlookBoard, outlook: Outlook, anchor: Anchor, budget: float, answer: AnswerCells
) -> Iterator[Deduction]:
    # The copy of an earlier block lies in one of its places, so a cell in all of them is a square.
    return _by_places(board, outlook, anchor, budget, answer, BEFORE)


def must_fit_inside(
    board: OutlookBoard, outlook: Outlook, anchor: Anchor, budget: float, answer: AnswerCells
) -> Iterator[Deduction]:
    # The next block has just one extra square. If one of its squares slides back to a cell that
    # this block cannot use, that is the extra one, and this block has all the others.
    return _by_places(board, outlook, anchor, budget, answer, AFTER)


def _is_whole(board: OutlookBoard, anchor: Anchor, answer: AnswerCells) -> bool:
    """Whether a known answer shows that no place can give a block another square."""
    return bool(answer) and not board.bits.grow(anchor.core) & board.open & answer.get(SQUARE, 0)


def _by_places(
    board: OutlookBoard,
    outlook: Outlook,
    anchor: Anchor,
    budget: float,
    answer: AnswerCells,
    side: int,
) -> Iterator[Deduction]:
    if not is_beyond(budget) and _is_whole(board, anchor, answer):
        return
    if not (pair := outlook.pair(anchor, side)):
        return
    is_back = side == AFTER
    if pair.is_misfit and (broken := misfit(board, outlook, pair)):
        yield broken
    elif cells := given_by_all(pair.backwards if is_back else pair.forwards) & board.open:
        yield Comparison(board, outlook, pair, is_back=is_back).covering(cells)
    for one in outlook.pairs(anchor, side) if is_beyond(budget) else ():
        if found := by_matches(board, outlook, one, is_back=is_back):
            yield found
