"""Listing the ways to finish a group, when a person can see that the list is complete."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from omino.core.bitboard import Cells, each, union
from omino.deduction.reason import (
    Avoided,
    Beside,
    Claim,
    CountedRoom,
    Figure,
    LetteredSubject,
    Obstacle,
    Outcome,
    Room,
    Tried,
)
from omino.genres.fillomino.techniques.board import NumberBoard
from omino.genres.fillomino.techniques.gates import can_join
from omino.genres.fillomino.techniques.grounds import (
    Grounds,
    Spread,
    because_of,
    cites_of,
    cost_of_counting,
    grounds_for,
)
from omino.genres.fillomino.techniques.joining import cannot_join
from omino.languages.messages import Message

LARGEST_ROOM = 8
MOST_WAYS = 5

# A way that joins too many cells stops short of the others' length. A person can see that none of
# those is missing from a list only if the group takes so few cells.
_MOST_MISSING_BESIDE_OTHERS = 2


class _Choice(Spread):
    """A group needs `missing` cells, and may not touch the groups and regions of `kept_off`."""

    number: int
    missing: int
    kept_off: Obstacle
    filled: int
    """How many cells of its room hold the number already."""


class OneWay(_Choice):
    group: LetteredSubject
    room: CountedRoom
    outcome: Outcome

    @property
    def cost(self) -> float:
        return 0.5 + cost_of_counting(self.room) / 2


class _Ways(_Choice):
    room: Room
    shapes: Beside

    @property
    def cost(self) -> float:
        return 0.5 + cost_of_counting(self.room) / 2


class Ways(_Ways):
    group: LetteredSubject
    avoided: Avoided


class WaysAt(_Ways):
    guess: Tried
    joined: Cells

    @property
    def unmarked(self) -> Cells:
        return self.joined


class WayList(NamedTuple):
    """Every way for a group, or for a blank that is given a number, to grow until it is full."""

    seed: Cells
    """The group or the blank."""
    number: int
    avoided: Cells
    apart: list[Cells]
    """The groups of its number that are near, but that it cannot join."""
    fitting: list[Cells]
    too_large: list[Cells]


def way_list(
    board: NumberBoard, seed: Cells, number: int, avoided: Cells, most: int
) -> WayList | None:
    """None if the ways are too many, or if it would not be plain that there are no others."""
    bits, start = board.bits, board.joined(seed, number)
    apart, shut = list[Cells](), avoided
    if not seed & board.open:
        inside = board.room_for(number) & ~avoided
        near = bits.grow(board.reach(seed, number, avoided)) & board.holding[number] & ~seed
        for other, _ in board.groups_in(near):
            is_near = not apart or bits.grow(board.reach(seed, number, shut)) & other
            if is_near and not can_join(bits, seed, other, number, inside):
                apart.append(other)
                shut |= bits.grow(other)
    ways = list(islice(_ways(board, start, number, board.free_for(number) & ~shut), most + 1))
    if not 0 < len(ways) <= most:
        return None
    fitting = [way for way in ways if way.bit_count() == number]
    over = [way for way in ways if way.bit_count() > number]
    if over and (len(ways) == 1 or number - start.bit_count() > _MOST_MISSING_BESIDE_OTHERS):
        return None
    return WayList(seed, number, avoided, apart, fitting, over)


def _ways(board: NumberBoard, start: Cells, number: int, free: Cells) -> Iterator[Cells]:
    """Grow by free blanks, taking in each group that is touched, until there are enough cells."""
    start = board.joined(start, number)
    if start.bit_count() >= number:
        yield start
        return
    for cell in each(board.bits.grow(start) & free & ~start):
        yield from _ways(board, start | cell, number, free)
        free &= ~cell


def figures_of(listed: WayList) -> tuple[Figure, ...]:
    """The ways side by side, with those that are too large crossed."""
    return tuple(
        Figure(
            way,
            0,
            Message("caption-way", number=place),
            broken=way * (way in listed.too_large),
            subject=listed.seed,
        )
        for place, way in enumerate(listed.fitting + listed.too_large, 1)
    )


def told(board: NumberBoard, listed: WayList) -> tuple[list[Claim], Grounds]:
    """The claims that say which ways there are, and why there are no more."""
    seed, number, avoided, apart, fitting, too_large = listed
    bits, start = board.bits, board.joined(seed, number)
    links = [cannot_join(board, seed, other, number, avoided) for other in apart]
    shut, missing = avoided | bits.grow(union(apart)), number - start.bit_count()
    reach = board.reach(start, number, shut)
    edge = grounds_for(board, bits.flood(start, reach, missing - 1), number, shut)
    ways = fitting + too_large
    shapes = figures_of(listed)
    room = union(fitting) & ~start | union(too_large) & board.open & ~seed
    choice = number, missing, edge.finished | union(apart), (room & ~board.open).bit_count()
    claim: Claim
    if len(ways) == 1:
        claim = OneWay(*choice, start, room, (room & board.open, number))
    elif seed & board.open:
        claim = WaysAt(*choice, room, shapes, (seed, number), start)
    else:
        claim = Ways(*choice, room, shapes, seed, (avoided, number))
    grounds = [edge, *(its_grounds for _, its_grounds in links)]
    because = because_of(grounds) | board.joined(reach, number) | board.whole(reach) | union(apart)
    return [*(link for link, _ in links), claim], Grounds(edge.finished, because, cites_of(grounds))
