"""Counting an area, to see that all its groups of one number are one region."""

from itertools import combinations

from omino.core.bitboard import Cells, union
from omino.deduction.deduction import Deduction
from omino.deduction.reason import Claim, Numbered, Obstacle, Subject
from omino.genres.fillomino.techniques.board import NumberBoard
from omino.genres.fillomino.techniques.gates import can_join
from omino.genres.fillomino.techniques.joining import joining_step

_CELLS_PER_COST = 24
_LARGEST_AREA = 99
_MOST_REGIONS = 10


class SeparateRegions(Claim):
    """No two of the groups can join. `repeats` counts those whose number came before."""

    groups: Subject
    numbers: tuple[int, ...]
    repeats: int
    total: int

    @property
    def cost(self) -> float:
        return 0.5 + len(self.numbers) / 6 + self.repeats / 4


class OneRegion(Claim):
    """The regions of the `others` take `total` cells. Two regions do not fit in the rest."""

    groups: Subject
    number: int
    others: Obstacle
    area: Numbered
    total: int
    spare: int

    @property
    def cost(self) -> float:
        return 0.5 + self.area.bit_count() / _CELLS_PER_COST


def area_at(board: NumberBoard, cell: Cells) -> Cells:
    """The blanks and the groups that finished regions wall in with a cell, or too many of them."""
    return board.bits.flood_until(cell, board.open | board.unfinished, _LARGEST_AREA + 1)


def one_region(board: NumberBoard, budget: float, area: Cells) -> Deduction | None:
    # Every group of an area has its whole region there. Groups that cannot join have a region each,
    # and regions do not overlap. If those of the other numbers leave too few cells for two regions
    # of some number, its groups are all in one. A cell without which two cannot join then holds it.
    if (size := area.bit_count()) > _LARGEST_AREA:
        return None
    groups: dict[int, list[Cells]] = {}
    for group, number in board.groups_in(area):
        groups.setdefault(number, []).append(group)
    if all(len(alike) == 1 for alike in groups.values()):
        return None
    separate = {number: _separate(board, groups[number], number) for number in sorted(groups)}
    steps = []
    for number, alike in groups.items():
        others = [(n, group) for n, some in separate.items() if n != number for group in some]
        total = sum(n for n, _ in others)
        if len(alike) == 1 or size - total >= 2 * number or size < total:
            continue
        # The smallest regions are left out of the sum for as long as it is still large enough.
        while others and size - total + others[0][0] < 2 * number:
            total -= others.pop(0)[0]
        if len(others) > _MOST_REGIONS:
            continue
        numbers = tuple(n for n, _ in others)
        repeats = len(numbers) - len(set(numbers))
        taken = SeparateRegions(union(group for _, group in others), numbers, repeats, total)
        one = OneRegion(union(alike), number, taken.groups, area, total, size - total)
        premises = (taken, one) if others else (one,)
        walled = board.bits.grow(area)
        for group, other in combinations(alike, 2):
            if link := joining_step(board, group, other, at_middle=True):
                because = link.because | walled | board.whole(walled)
                steps.append(link._replace(because=because, reason=premises + link.reason))
    best = min(steps, key=lambda step: step.cost, default=None)
    return best if best and best.cost <= budget else None


def _separate(board: NumberBoard, groups: list[Cells], number: int) -> list[Cells]:
    """Some groups of one number, of which no two can join, even through cells that rule it out."""
    inside, chosen = board.open | board.holding[number], list[Cells]()
    for group in groups:
        if not any(can_join(board.bits, group, other, number, inside) for other in chosen):
            chosen.append(group)
    return chosen
