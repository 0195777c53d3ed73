"""The technique that shows a cell to be empty because no block can get to it."""

from omino.core.bitboard import Cells, union
from omino.deduction.deduction import Deduction
from omino.deduction.reason import Claim, Goals, LetteredSubject, Obstacle, Outcome, Room, Subject
from omino.deduction.technique import AnswerCells, Quiet
from omino.genres.evolomino.puzzle import EMPTY, SQUARE
from omino.genres.evolomino.techniques.approaches import Approaches
from omino.genres.evolomino.techniques.argument import Argument
from omino.genres.evolomino.techniques.only_owner import unowned
from omino.genres.evolomino.techniques.outlook import OutlookBoard
from omino.genres.evolomino.techniques.routes import Routed, lanes_to


class CutOff(Claim):
    outcome: Outcome


class WaysIn(Routed):
    """Walls keep every block from these cells, but for those on some arrow cells."""

    cells: Subject
    area: Room
    sources: Goals
    barred: Obstacle

    @property
    def cost(self) -> float:
        return 0.75


class TooFar(Claim):
    """The blocks on some arrow cells are too small to get to these cells."""

    sources: Subject
    room: Room
    sizes: tuple[int, ...]
    outcome: Outcome
    block: LetteredSubject = 0
    """The block, if there is only one."""
    most: int = 0
    spare: int = 0
    """How many squares that block may have, and how many of those it lacks."""

    @property
    def cost(self) -> float:
        return 0.5 + 0.25 * len(self.sizes)


def guided_out_of_reach(
    answer: AnswerCells, board: OutlookBoard, budget: float, cell: Cells
) -> Deduction | Quiet:
    """It shows cells to be empty, so it finds nothing at the squares of an answer."""
    squares = answer.get(SQUARE, 0)
    return Quiet(squares, at_any_cost=True) if cell & squares else out_of_reach(board, budget, cell)


def out_of_reach(board: OutlookBoard, budget: float, cell: Cells) -> Deduction | Quiet:
    # Every square belongs to the block of some arrow cell, and each block lies in its room. So once
    # every arrow with a way to the cell has been met, a cell in none of their rooms is empty.
    approaches = Approaches(board, cell)
    for outlook in approaches:
        if outlook.rooms & cell:
            return Quiet(outlook.rooms & ~board.anchored, outlook.watch)
    if not approaches.are_all:
        return Quiet(cell, approaches.watch)
    covered = union(outlook.rooms for outlook in approaches.met)
    lost = cell if cell & board.squares else cell | approaches.same_ways_in & board.open & ~covered
    found = _unreached(board, approaches, budget, lost)
    if found and found.cost <= budget:
        return found
    # No block can use these cells anyway, so a dot on one could only help a stray square.
    by_strays = board.bits.grow(board.squares & ~board.anchored)
    return Quiet(lost, approaches.watch, lost & by_strays)


def _unreached(
    board: OutlookBoard, approaches: Approaches, budget: float, cells: Cells
) -> Deduction | None:
    """That no block gets to some cells. None if that plainly costs more than the budget."""
    if cells & board.squares:
        return unowned(board, approaches, board.joined(cells))
    outcome = cells, EMPTY
    argument = Argument(approaches.area)
    if not (towards := approaches.towards(cells)):
        return argument.conclude(board, CutOff(outcome), outcome)
    if len(towards) > budget - 1 or not all(anchor.room for _, anchor in towards):
        return None
    sources = union(anchor.cell for _, anchor in towards)
    lanes = lanes_to((anchor for _, anchor in towards), cells, approaches.area)
    argument.add(WaysIn(lanes, cells, approaches.area, sources, approaches.passed_over(sources)))
    sizes, rooms = {}, 0
    for outlook, anchor in towards:
        free, room, size = anchor.free, anchor.room, anchor.most.size
        while not (room := board.bits.grow(room) & free) & cells:
            size += 1
        sizes[anchor.cell] = size = outlook.facts.at_most(argument, anchor, size)
        rooms |= board.bits.flood(anchor.core, free, size - anchor.core.bit_count())
    argument.seen |= rooms
    only = (anchor.block, size, size - anchor.core.bit_count()) if len(towards) == 1 else (0, 0, 0)
    claim = TooFar(sum(sizes), rooms, tuple(sizes[cell] for cell in sorted(sizes)), outcome, *only)
    return argument.conclude(board, claim, outcome)
