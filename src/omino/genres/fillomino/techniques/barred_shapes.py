"""Techniques that hold one group, and each cell that it could take next, to the rules on shapes."""

from omino.core.bitboard import Cells, each, is_single, union
from omino.deduction.deduction import Deduction
from omino.deduction.reason import Broken, LetteredSubject, Obstacle, Outcome, Refuted, Subject
from omino.deduction.technique import Quiet
from omino.genres.fillomino.techniques.blank_shapes import marked_blank
from omino.genres.fillomino.techniques.board import NumberBoard
from omino.genres.fillomino.techniques.flaws import Flaw
from omino.genres.fillomino.techniques.grounds import (
    Grounds,
    Spread,
    because_of,
    cites_of,
    grounds_for,
)
from omino.languages.messages import Message


class ShapeBroken(Spread):
    """The cells break a rule, and their region can take none of the `blocked` cells to mend that.

    With `is_by_size`, it is only too small or too large to mend it.
    """

    cells: Broken
    number: int
    clause: Message | None
    is_finished: bool
    is_by_size: bool
    blocked: Obstacle
    finished: Obstacle

    @property
    def cost(self) -> float:
        return 1 + self.is_by_size * self.cells.bit_count() / 4


class ShapeBarred(ShapeBroken):
    """The same, once a number is tried in one cell. Each of the `alike` cells would do as much."""

    guess: Refuted
    alike: Outcome


class ShapeNeeds(Spread):
    """The `part` needs one more neighbour. It is empty if the outcome is all that could help."""

    group: LetteredSubject
    number: int
    clause: Message | None
    part: Subject
    finished: Obstacle
    outcome: Outcome


def broken_shape(board: NumberBoard, group: Cells, number: int) -> Deduction | None:
    """The broken rule, if no region of its number may hold a group."""
    if not (flaw := _lasting(board, group, number)):
        return None
    grounds = _grounds(board, group, number, flaw)
    claim = ShapeBroken(*_fields(number, flaw, grounds))
    return Deduction(grounds.because, (claim,), cites=grounds.cites)


def barred_shape(board: NumberBoard, _budget: float, cell: Cells) -> Deduction | Quiet:
    # A cell that takes a number is in one region with the groups of that number beside it. If no
    # region may hold all those cells, it does not take the number.
    group, number = board.group_at(cell)
    if broken := broken_shape(board, group, number):
        return broken
    exits = board.bits.grow(group) & board.free_for(number)
    if not exits:
        return Quiet(group, at_any_cost=True)
    watch = board.bits.grow(board.joined(exits, number))
    return barred_at(board, exits, number) or Quiet(group, watch, at_any_cost=True)


def barred_at(board: NumberBoard, blanks: Cells, number: int) -> Deduction | None:
    """The step for those of some blanks that would break one rule in the same way."""
    kinds: dict[tuple[object, ...], list[tuple[Cells, Cells, Flaw]]] = {}
    for blank in each(blanks):
        if flaw := _lasting(board, joined := board.joined(blank, number), number):
            # A flaw that rests on blocked cells has a picture of its own.
            kind = flaw.clause, flaw.is_by_size, flaw.lacks and blank
            kinds.setdefault(kind, []).append((blank, joined, flaw))
    if not kinds:
        return None
    alike = min(kinds.values(), key=lambda some: (some[0][2].is_by_size, -len(some)))
    grounds = [_grounds(board, joined, number, flaw) for _, joined, flaw in alike]
    (first, _, flaw), lost = alike[0], union(blank for blank, _, _ in alike)
    fields = _fields(number, flaw, grounds[0])
    claim = ShapeBarred(*fields, (first, number), (lost ^ first, number))
    return Deduction(because_of(grounds), (claim,), (), ((lost, number),), cites_of(grounds))


def complete_the_shape(board: NumberBoard, _budget: float, cell: Cells) -> Deduction | Quiet:
    # A region that holds a flawed part takes one of the cells that mend it. If just one of those
    # can hold its number, it takes that one.
    if cell & board.open:
        return marked_blank(board, cell)
    group, number = board.group_at(cell)
    free = board.free_for(number)
    flaws = board.flaws.of(group, number) if group.bit_count() < number else []
    if not (flaw := next((one for one in flaws if is_single(one.lacks & free)), None)):
        return Quiet(group, at_any_cost=True)
    taken, part = flaw.lacks & free, 0 if is_single(flaw.lacks) else flaw.cells
    while not part and (more := _next_needed(board, group | taken, number, flaw.clause)):
        taken |= more
    finished, because, cites = _grounds(board, group, number, flaw)
    claim = ShapeNeeds(group, number, flaw.clause, part, finished, (taken, number))
    return Deduction(because | taken, (claim,), (claim.outcome,), cites=cites)


def _next_needed(board: NumberBoard, cells: Cells, number: int, clause: Message | None) -> Cells:
    """One more blank that the same rule leaves no choice about, unless the cells join others."""
    if cells.bit_count() >= number or board.joined(cells, number) != cells:
        return 0
    needed = (one.lacks for one in board.flaws.of(cells, number) if one.clause == clause)
    return next((one for one in needed if is_single(one) and one & board.free_for(number)), 0)


def _lasting(board: NumberBoard, group: Cells, number: int) -> Flaw | None:
    # A group that is too large breaks a plainer rule.
    if group.bit_count() > number:
        return None
    return board.flaws.lasting(group, number, board.free_for(number))


def _grounds(board: NumberBoard, group: Cells, number: int, flaw: Flaw) -> Grounds:
    """Why the cells that could mend a flaw are shut, those that are."""
    return grounds_for(board, group, number, ~flaw.lacks)


def _fields(
    number: int, flaw: Flaw, grounds: Grounds
) -> tuple[Cells, int, Message | None, bool, bool, Cells, Cells]:
    is_finished = flaw.cells.bit_count() == number
    return (
        flaw.cells,
        number,
        flaw.clause,
        is_finished,
        flaw.is_by_size,
        flaw.lacks,
        grounds.finished,
    )
