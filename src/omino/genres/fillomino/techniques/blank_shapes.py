"""What the rules on shapes say about blanks in one region, whatever its number is."""

from collections.abc import Callable
from typing import NamedTuple

from omino.core.bitboard import Cells, each, lowest, union
from omino.deduction.deduction import Deduction
from omino.deduction.reason import Assignment, Broken, Claim, Obstacle, Outcome, Room, Subject
from omino.deduction.technique import Quiet
from omino.genres.fillomino.techniques.board import NumberBoard
from omino.genres.fillomino.techniques.candidates import barred_claims
from omino.genres.fillomino.techniques.flaws import Flaw, common_clause
from omino.genres.fillomino.techniques.grounds import Grounds, because_of, cites_of
from omino.languages.messages import Message


class _Sides(Claim):
    """The `sides` are all the neighbours that a blank could share a region with."""

    clause: Message | None
    sides: Room


class MarkTakes(_Sides):
    cell: Subject


class MarkJoins(MarkTakes):
    outcome: Outcome


class MarkStranded(_Sides):
    cell: Broken


class MarkSplits(MarkStranded):
    """It needs all its sides, but they hold different numbers."""


class CannotTake(Claim):
    cells: Subject
    shut: Obstacle
    clause: Message | None

    @property
    def cost(self) -> float:
        return 0.5


class RegionMisshapen(Claim):
    """Some cells of one region break a rule, and only finished regions could mend that."""

    cells: Broken
    clause: Message | None
    is_need: bool


class Sides(NamedTuple):
    """A marked blank that needs all the neighbours which it could join, or more than those."""

    cell: Cells
    cells: Cells
    clause: Message | None
    are_enough: bool
    premises: list[Claim]
    because: Cells
    cites: tuple[Assignment, ...]

    def told(self, kind: Callable[..., Claim], *outcome: Assignment) -> tuple[Claim, ...]:
        return *self.premises, kind(self.clause, self.cells, self.cell, *outcome)


def needed_sides(board: NumberBoard, cell: Cells) -> Sides | None:
    # If the cell still has a need with all its possible neighbours but one, only that one mends it.
    around = board.bits.grow(cell)
    sides, barred = around & board.open ^ cell, set()
    for group, number in board.groups_in(around & board.unfinished):
        if cell & board.free_for(number):
            sides |= group & around
        else:
            barred.add(number)

    def need(taken: Cells) -> Message | None:
        flaws = board.flaws.of(cell | taken, None)
        return next((one.clause for one in flaws if one.is_need and one.cells == cell), None)

    short = need(sides)
    clauses = [short] if short else [need(sides ^ side) for side in each(sides)]
    if not clauses or not all(clauses):
        return None
    grounds = [Grounds(0, around | board.whole(around & board.finished), ())]
    premises = barred_claims(board, cell, sorted(barred), grounds)
    return Sides(
        cell, sides, clauses[0], not short, premises, because_of(grounds), cites_of(grounds)
    )


def marked_blank(board: NumberBoard, cell: Cells) -> Deduction | Quiet:
    """The step for a marked blank that must join a group, or that has too few neighbours."""
    if not (sides := needed_sides(board, cell)):
        return Quiet(cell, at_any_cost=True)
    because, cites = sides.because, sides.cites
    if not sides.are_enough:
        return Deduction(because, sides.told(MarkStranded), cites=cites)
    if not (filled := sides.cells & ~board.open):
        return Quiet(cell, at_any_cost=True)
    number = board.group_at(lowest(filled))[1]
    if filled & ~board.holding[number]:
        return Deduction(because, sides.told(MarkSplits), cites=cites)
    outcome = ((cell | sides.cells) & board.free_for(number), number)
    return Deduction(because, sides.told(MarkJoins, outcome), (outcome,), cites=cites)


def shut_off(board: NumberBoard, cells: Cells) -> CannotTake | None:
    """The neighbours that the region over some cells cannot take, whatever its size is."""
    if board.bits.flood(lowest(cells), cells) != cells:
        return None
    breaches = {
        side: flaw
        for side in each(board.bits.rim(cells) & ~board.finished)
        for flaw in board.flaws.of(cells | side, None)[:1]
        if not flaw.is_need
    }
    return (
        CannotTake(cells, union(breaches), common_clause(breaches.values())) if breaches else None
    )


def flaw_of(board: NumberBoard, cells: Cells) -> Flaw | None:
    """A flaw of some cells in one region that no neighbour is left to mend."""
    if board.bits.flood(lowest(cells), cells) != cells:
        return None
    return next(
        (one for one in board.flaws.of(cells, None) if not one.lacks & ~board.finished), None
    )
