"""Growing a group cell by cell within the rules on shapes, when that leaves it few choices."""

from typing import NamedTuple

from omino.core.bitboard import Cells, each, union
from omino.deduction.reason import (
    Beside,
    Claim,
    LetteredBroken,
    LetteredSubject,
    Obstacle,
    Outcome,
    Room,
)
from omino.genres.fillomino.techniques.board import NumberBoard
from omino.genres.fillomino.techniques.flaws import Flaw, common_clause
from omino.genres.fillomino.techniques.grounds import Grounds, Spread, grounds_for
from omino.genres.fillomino.techniques.ways import MOST_WAYS, WayList, figures_of
from omino.languages.messages import Message

_MOST_PARTS = 16


class _Grown(Spread):
    """`work` counts the shapes that lie on the way, and the barred ones that are hard to judge."""

    number: int
    clause: Message | None
    room: Room
    finished: Obstacle
    work: int

    @property
    def cost(self) -> float:
        return 1 + self.work / 4


class GrownWays(_Grown):
    group: LetteredSubject
    shapes: Beside
    stuck: tuple[int, ...]


class OnlyGrowth(_Grown):
    group: LetteredSubject
    filled: bool
    outcome: Outcome


class GrowthStuck(_Grown):
    rule = "region too small"
    group: LetteredBroken
    shapes: Beside


class OnlyWayFinishes(Claim):
    group: LetteredSubject
    outcome: Outcome

    @property
    def cost(self) -> float:
        return 0.5


class Growth(NamedTuple):
    """The ways that finish a group, and those that are `stuck` with too few cells."""

    allowed: list[Cells]
    stuck: list[Cells]
    parts: list[Cells]
    """Every shape on the way that is still too small."""
    flaws: list[Flaw]


def growth_of(board: NumberBoard, group: Cells, number: int) -> Growth | None:
    """None if there are too many ways, or if no rule on shapes comes into it."""
    # Every part of an allowed region is free of lasting flaws, so this finds each of them.
    grow, free = board.bits.grow, board.free_for(number)
    growth, seen = Growth([], [], [group], []), {group: True}
    for part in growth.parts:
        can_grow = False
        for cell in each(grow(part) & free & ~part):
            if (larger := board.joined(part | cell, number)) not in seen:
                seen[larger] = False
                if larger.bit_count() > number:
                    continue
                if flaw := board.flaws.lasting(larger, number, free):
                    growth.flaws.append(flaw)
                    continue
                seen[larger] = True
                (growth.allowed if larger.bit_count() == number else growth.parts).append(larger)
            can_grow |= seen[larger]
        if not can_grow:
            growth.stuck.append(part)
        if len(growth.parts) > _MOST_PARTS or len(growth.allowed + growth.stuck) > MOST_WAYS:
            return None
    return growth if growth.flaws else None


def told_growth(
    board: NumberBoard, group: Cells, number: int, growth: Growth
) -> tuple[list[Claim], Grounds]:
    """The claims that list the ways. If fewer than two finish, they say what follows too."""
    allowed, stuck, parts, flaws = growth
    grounds = grounds_for(board, union(parts), number)
    # A flaw may rest on the cells that could have mended it, and on the groups that it joins.
    tried = board.joined(board.bits.grow(union(parts)) & board.room_for(number), number)
    lacking = grounds_for(board, tried, number, ~union(flaw.lacks for flaw in flaws))
    finished = grounds.finished | lacking.finished
    grounds = Grounds(finished, grounds.because | lacking.because, grounds.cites + lacking.cites)
    work = len(parts) + len(allowed) + sum(flaw.is_by_size for flaw in flaws)
    room = union(allowed + stuck) & ~group
    fields = number, common_clause(flaws), room, finished, work, group
    shapes = figures_of(WayList(group, number, 0, [], allowed, stuck))
    if not allowed:
        return [GrowthStuck(*fields, shapes)], grounds
    outcome = (allowed[0] & board.open, number)
    if len(shapes) == 1:
        return [OnlyGrowth(*fields, bool(room & ~board.open), outcome)], grounds
    listed = GrownWays(*fields, shapes, tuple(range(len(allowed) + 1, len(shapes) + 1)))
    return [listed, OnlyWayFinishes(group, outcome)] if len(allowed) == 1 else [listed], grounds
