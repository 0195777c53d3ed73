"""The technique that keeps other blocks out of the room that one block needs."""

from collections.abc import Iterator

from omino.core.bitboard import Cells, each
from omino.deduction.deduction import Deduction
from omino.deduction.reason import Claim, LetteredSubject, Obstacle, Outcome, Room
from omino.genres.evolomino.puzzle import EMPTY
from omino.genres.evolomino.techniques.anchors import BEFORE, Anchor
from omino.genres.evolomino.techniques.argument import Argument
from omino.genres.evolomino.techniques.board import SquareBoard
from omino.genres.evolomino.techniques.outlook import Outlook
from omino.genres.evolomino.techniques.placement_reasons import Aim, most_places, tell_places


class Outsider(Claim):
    """Each of these cells is on an arrow or beside another block, so this block cannot take it."""

    block: LetteredSubject
    cells: Obstacle


class Squeezed(Claim):
    block: LetteredSubject
    room: Room
    size: int
    outcome: Outcome

    @property
    def cost(self) -> float:
        return 1 + self.outcome[0].bit_count() / 2


class CopiesTouch(Claim):
    block: LetteredSubject
    outcome: Outcome


def crowding(
    board: SquareBoard, outlook: Outlook, anchor: Anchor, budget: float
) -> Iterator[Deduction]:
    # A square on an arrow cell, or beside another block, is part of some other block. This block
    # can then cover no cell beside that square. So the cell is empty if this block would be left
    # with too little room, or if its copy of the block before it touches the cell in every place.
    bits = board.bits
    if not anchor.drawn or not anchor.room & board.open:
        return
    outsiders = bits.grow(anchor.room) & board.open & ~anchor.free & ~bits.grow(anchor.core)
    if not outsiders:
        return
    yield from _squeezed(board, outlook, anchor, outsiders)
    partners = outlook.anchors[anchor][0]
    if len(partners) == 1 and partners[0][0] == BEFORE:
        places = outlook.overlay(board, anchor, *partners[0]).possible(most_places(budget))
        for place in places or ():
            outsiders &= bits.grow(place.copy)
        if places and outsiders:
            outcome = outsiders, EMPTY
            argument = tell_places(board, outlook, anchor, partners, Aim(shows_copies=True), budget)
            argument.add(Outsider(anchor.core, outsiders))
            argument.seen |= outsiders
            yield argument.conclude(board, CopiesTouch(anchor.core, outcome), outcome)


def _squeezed(
    board: SquareBoard, outlook: Outlook, anchor: Anchor, outsiders: Cells
) -> Iterator[Deduction]:
    bits, least = board.bits, anchor.least.size
    squeezing = largest = 0
    for cell in each(outsiders if anchor.core.bit_count() < least else 0):
        left = bits.flood_until(anchor.core, anchor.free & ~bits.grow(cell), least).bit_count()
        if left < least:
            squeezing |= cell
            largest = max(largest, left)
    if squeezing:
        room = bits.flood(anchor.core, anchor.free, least - anchor.core.bit_count())
        argument = Argument(room | squeezing)
        size = outlook.facts.at_least(argument, anchor, largest + 1)
        argument.add(Outsider(anchor.core, squeezing))
        outcome = squeezing, EMPTY
        yield argument.conclude(board, Squeezed(anchor.core, room, size, outcome), outcome)
