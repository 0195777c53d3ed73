"""The technique for the variants' rules on how borders lie."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from omino.core.bitboard import Cells, union
from omino.core.grade import Grade
from omino.core.grid import Cell
from omino.deduction.deduction import BUDGETS, Deduction
from omino.deduction.reason import Broken, Claim, Obstacle, Outcome, Refuted, Subject
from omino.deduction.technique import Quiet
from omino.genres.fillomino.techniques.board import NumberBoard
from omino.genres.fillomino.techniques.grounds import bars_at
from omino.genres.fillomino.variants.extra_rules import ExtraRules
from omino.languages.messages import Message

# The label of a cell whose number is none of its neighbours'.
_UNLIKE = -1
_AROUND = tuple(Cell(*at) for at in product((-1, 0, 1), repeat=2))


class LayoutBroken(Claim):
    cells: Broken
    clause: Message | None

    @property
    def cost(self) -> float:
        return max(1, self.cells.bit_count() / 4)


class LayoutBarred(LayoutBroken):
    guess: Refuted


class MustMatch(LayoutBroken):
    """The cells break the rule unless the blank among them has one of the numbers beside it."""

    cell: Subject
    numbers: tuple[int, ...]


class _Match(Claim):
    """The blank cannot be the other `numbers` that it could have matched."""

    cell: Subject
    finished: Obstacle
    numbers: tuple[int, ...]
    touched: tuple[int, ...]
    struck: tuple[int, ...]

    @property
    def cost(self) -> float:
        return 0.5


class MatchLeft(_Match):
    outcome: Outcome


class NoMatchLeft(_Match):
    rule = "no number fits"
    broken: Broken


class _Clash(NamedTuple):
    cells: Cells
    clause: Message | None


def barred_borders(board: NumberBoard, budget: float, cell: Cells) -> Deduction | Quiet:
    # Two neighbours are in one region exactly if their numbers are equal. So a blank's borders with
    # the filled cells beside it depend only on which of their numbers it has, if any.
    bits = board.bits
    is_wide = budget >= BUDGETS[Grade.HARD]
    row = cell | cell << 1 | cell >> 1
    near = (row | row << bits.stride | row >> bits.stride) & bits.all
    # Faults that lie further off take long to find and to follow, so they wait for a large budget.
    seen = bits.flood(cell, bits.all & ~board.open) if is_wide else near & ~board.open | cell
    watch = bits.grow(seen) if is_wide else near
    clashes = _far_clashes if is_wide else _near_clashes
    if not cell & board.open:
        for cells, clause in clashes(board, seen, cell, board.group_at(cell)[1]):
            return Deduction(cells, (LayoutBroken(cells, clause),))
        return Quiet(seen if is_wide else cell, watch, at_any_cost=is_wide)
    beside = bits.rim(cell) & ~board.open
    if not beside:
        return Quiet(cell, at_any_cost=True)
    for clash in clashes(board, seen, cell, _UNLIKE):
        if clash.cells & cell and (found := _matched(board, cell, clash)):
            return found
    for number in sorted({number for _, number in board.groups_in(beside)}):
        for cells, clause in (
            clashes(board, seen, cell, number) if cell & board.free_for(number) else ()
        ):
            if cells & cell:
                lost = (cell, number)
                return Deduction(cells, (LayoutBarred(cells, clause, lost),), rules_out=(lost,))
    return Quiet(cell, watch, at_any_cost=is_wide)


def _matched(board: NumberBoard, cell: Cells, clash: _Clash) -> Deduction | None:
    """The step for a blank that must be like a neighbour in the clash, if it has no choice."""
    beside = board.groups_in(board.bits.rim(cell) & clash.cells)
    numbers = tuple(sorted({number for _, number in beside}))
    sets = tuple((cell, number) for number in numbers if cell & board.free_for(number))
    if len(sets) > 1:
        return None
    out = tuple(number for number in numbers if not cell & board.free_for(number))
    finished, touched, struck = bars_at(board, cell, out)
    fields = cell, finished, out, touched, struck
    last = MatchLeft(*fields, *sets) if sets else NoMatchLeft(*fields, cell)
    cites = tuple((cell, number) for number in struck)
    return Deduction(
        clash.cells | finished, (MustMatch(*clash, cell, numbers), last), sets, (), cites
    )


def _far_clashes(board: NumberBoard, seen: Cells, cell: Cells, label: int) -> Iterator[_Clash]:
    bits = board.bits
    labels = {at: n for n, held in board.holding.items() for at in bits.cells(held & seen)}
    labels[bits.first(cell)] = label
    for variant in board.rules.on_layout:
        for fault in variant.layout_faults(labels) if variant.layout_faults else ():
            yield _Clash(bits.set_of(fault.cells), fault.clause or variant.clause)


def _near_clashes(board: NumberBoard, seen: Cells, cell: Cells, label: int) -> Iterator[_Clash]:
    """The same among the cells round one, where few patterns occur and each is judged once."""
    stride = board.bits.stride
    # A spare row and bit come first, so that no shift is negative.
    places = [cell << (row + 1) * stride + col + 1 >> stride + 1 for row, col in _AROUND]
    names = {label: 1}
    pattern = tuple(
        names.setdefault(label if at == cell else board.group_at(at)[1], len(names) + 1)
        if at & seen
        else 0
        for at in places
    )
    for among, clause in _judged(board.rules, pattern):
        yield _Clash(union(places[place] for place in among), clause)


@lru_cache(maxsize=20_000)
def _judged(rules: ExtraRules, pattern: tuple[int, ...]) -> list[tuple[list[int], Message]]:
    labels = {at: label for at, label in zip(_AROUND, pattern, strict=True) if label}
    return [
        ([_AROUND.index(at) for at in fault.cells], fault.clause or variant.clause)
        for variant in rules.on_layout
        if variant.layout_faults
        for fault in variant.layout_faults(labels)
    ]
