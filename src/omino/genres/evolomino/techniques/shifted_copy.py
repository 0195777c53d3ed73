"""Techniques that lay a block over its neighbour in the chain, the same way round."""

from collections.abc import Iterator

from omino.deduction.deduction import Deduction
from omino.deduction.reason import Claim, LetteredSubject, Outcome
from omino.genres.evolomino.puzzle import EMPTY, SQUARE
from omino.genres.evolomino.techniques.anchors import AFTER, BEFORE, Anchor
from omino.genres.evolomino.techniques.board import SquareBoard
from omino.genres.evolomino.techniques.outlook import Outlook
from omino.genres.evolomino.techniques.placement_reasons import (
    Aim,
    is_too_long,
    most_places,
    tell_places,
)


class Conclusion(Claim):
    """The end of an argument about one block. It only gathers what the parts before it showed."""

    block: LetteredSubject

    @property
    def cost(self) -> float:
        return 0.5


class Covers(Conclusion):
    ways: int
    outcome: Outcome


class CannotTake(Conclusion):
    outcome: Outcome


class Unsuited(Conclusion):
    pass


class UnsuitedSoEmpty(Conclusion):
    outcome: Outcome


class OnlyNeighbour(Conclusion):
    outcome: Outcome


def must_contain(
    board: SquareBoard, outlook: Outlook, anchor: Anchor, budget: float
) -> Iterator[Deduction]:
    # A block holds a shifted copy of the one before it, and one square more.
    return _by_placements(board, outlook, anchor, budget, BEFORE)


def must_fit_inside(
    board: SquareBoard, outlook: Outlook, anchor: Anchor, budget: float
) -> Iterator[Deduction]:
    # A shifted copy of a block lies inside the next one, and leaves one square of it over.
    return _by_placements(board, outlook, anchor, budget, AFTER)


def no_room(
    board: SquareBoard, outlook: Outlook, anchor: Anchor, budget: float
) -> Iterator[Deduction]:
    # Every block has a neighbour in its chain, and the later of the two holds a shifted copy of the
    # earlier. So an anchor holds no block if no placement suits any partner that it could have. If
    # just one partner suits a drawn block, that partner holds a block.
    for partners in filter(None, outlook.anchors[anchor]):
        if is_too_long(anchor, partners, budget, but_one=anchor.drawn):
            continue
        suited = []
        for side, partner in partners:
            if outlook.overlay(board, anchor, side, partner).possible(0) is None:
                suited.append(partner)
                if partner.drawn or len(suited) > anchor.drawn:
                    break
        else:
            only = suited[0] if suited else None
            argument = tell_places(board, outlook, anchor, partners, Aim(), budget, but=only)
            if only:
                outcome = only.cell, SQUARE
                yield argument.conclude(board, OnlyNeighbour(anchor.block, outcome), outcome)
            elif anchor.drawn:
                yield argument.conclude(board, Unsuited(anchor.block))
            else:
                outcome = anchor.cell, EMPTY
                yield argument.conclude(board, UnsuitedSoEmpty(anchor.block, outcome), outcome)


def _by_placements(
    board: SquareBoard, outlook: Outlook, anchor: Anchor, budget: float, side: int
) -> Iterator[Deduction]:
    # The block uses one of the placements, so it covers the cells that all of them must. A square
    # beside it would be part of it, so a cell there that no placement may cover is empty.
    beside = anchor.drawn and board.bits.grow(anchor.core) & board.open & anchor.room
    for partners in outlook.anchors[anchor] if beside else ():
        if not partners or partners[0][0] != side or is_too_long(anchor, partners, budget):
            continue
        agreed = outlook.agreement(board, anchor, partners, most_places(budget))
        if agreed is None or not agreed.ways:
            continue
        if squares := agreed.must & board.open:
            outcome = squares, SQUARE
            argument = tell_places(board, outlook, anchor, partners, Aim(covered=squares), budget)
            yield argument.conclude(board, Covers(anchor.block, agreed.ways, outcome), outcome)
        if empty := beside & ~agreed.may:
            outcome = empty, EMPTY
            argument = tell_places(board, outlook, anchor, partners, Aim(barred=empty), budget)
            yield argument.conclude(board, CannotTake(anchor.block, outcome), outcome)
