"""Gates: the cells without which a group has too little room.

These functions read only sets of cells, so the techniques and the rough board share them. In each,
`inside` has the cells that hold the group's number or still may.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from omino.core.bitboard import BitGrid, Cells, union


def gates_of(
    bits: BitGrid, group: Cells, number: int, inside: Cells, among: Cells
) -> tuple[dict[Cells, Cells], Cells]:
    """The gates `among` some cells, each with the room that the group has without it.

    The second value joins the rooms that show the other cells not to be gates.
    """
    stride, suspects = bits.stride, among
    rooms, ample, gate = {}, 0, 0
    while True:
        # This is `flood_until`, written out to keep the room as it was before its last step.
        left, inner, room = inside ^ gate, 0, group
        while (count := room.bit_count()) < number and room != inner:
            inner = room
            room = (room | room << 1 | room >> 1 | room << stride | room >> stride) & left
        if count >= number:
            # A gate lies in every room that is large enough. With a cell to spare, a room can do
            # without any one cell of its last step.
            suspects &= room if count == number else inner
            ample |= room
        elif gate:
            rooms[gate] = room
            suspects ^= gate
        else:
            return {}, room
        if not (gate := suspects & -suspects):
            return rooms, ample


class Attempt(NamedTuple):
    """The room of a group that does without one cell, or none, and keeps off the `apart` groups."""

    gate: Cells
    apart: list[Cells]
    room: Cells
    links: Cells
    """The paths that show the rest of the other groups to be within its reach."""


def attempts_in_company(
    bits: BitGrid, group: Cells, number: int, inside: Cells, others: Sequence[Cells], among: Cells
) -> Iterator[Attempt]:
    """Leave out each cell that may be a gate, once the group keeps off the others it cannot join.

    A cell is such a gate if its attempt has too little room.
    """
    halos = {other: bits.grow(other) for other in others}
    aloof = inside & ~union(halos.values())
    links: dict[Cells, Cells] = {}
    suspects, gate, is_cramped = among, 0, False
    while True:
        apart, used = list(others), 0
        room = group if is_cramped else bits.flood_until(group, aloof & ~gate, number)
        # With room away from them all, it does not matter which of the others it could join.
        if room.bit_count() < number:
            is_cramped |= not gate
            for other in others:
                # A link that does not use a cell is still there when that cell is left out.
                if other not in links or links[other] & gate:
                    if not can_join(bits, group, other, number, inside & ~gate):
                        continue
                    links[other] = shortest_path(bits, group, other, inside & ~gate)
                apart.remove(other)
                used |= links[other]
            if used or is_cramped:
                shut = union(halos[other] for other in apart) | gate
                room = bits.flood_until(group, inside & ~shut, number)
        yield Attempt(gate, apart, room, used)
        if room.bit_count() >= number:
            suspects &= room | used
        if not (suspects := suspects & ~gate):
            return
        gate = suspects & -suspects


def can_join(bits: BitGrid, group: Cells, other: Cells, number: int, inside: Cells) -> bool:
    """Whether a path joins two groups of one number within the cells that they have to spare."""
    spare = number - (group | other).bit_count()
    return spare > 0 and bool(bits.flood(group, inside, spare + 1) & other)


def shortest_path(bits: BitGrid, group: Cells, other: Cells, inside: Cells) -> Cells:
    """The cells between two groups on one shortest way. There must be a way."""
    grow = bits.grow
    rings = [group]
    while not (wider := grow(rings[-1]) & inside) & other:
        assert wider != rings[-1]
        rings.append(wider)
    path, last = 0, other
    for ring in reversed(rings[1:]):
        choices = grow(last) & ring
        path |= (last := choices & -choices)
    return path
