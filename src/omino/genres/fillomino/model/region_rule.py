"""The whole rule for one group's region: connected, and of exactly its size."""

from collections.abc import Collection, Sequence

from omino.genres.fillomino.model.cardinality import exactly
from omino.genres.fillomino.model.encoding import Encoding
from omino.genres.fillomino.model.groups import Group

# For each cell in reach of a group, a literal that is true if it lies in that group's region.
Members = dict[int, int]


def count_region(encoding: Encoding, group: Group, number: int) -> None:
    """Add clauses after which no candidate has this group's region wrong."""
    # The members are joined to the group and hold its number, and no other cell beside them does.
    # So with the group they are its region, which must have exactly `number` cells.
    sat = encoding.sat
    need = number - len(group)
    reach = reach_of(encoding, group, number)
    members = {cell: sat.variable() for cell in reach}
    takes_its_neighbours(encoding, group, members, number)
    hangs_together(encoding, group, members, need)
    exactly(sat, list(members.values()), need)


def reach_of(
    encoding: Encoding, group: Group, number: int, barred: Collection[int] = ()
) -> list[int]:
    """The cells outside a group that are no further from it than it has cells to gain."""
    indexed, holds = encoding.indexed, encoding.holds[number]
    seen = set(group)
    front = group
    for _ in range(number - len(group)):
        indexed.charge(len(front))
        ahead = [cell for cell in indexed.rim(front) if cell not in seen and cell not in barred]
        front = [cell for cell in ahead if cell in holds or indexed.numbers[cell] == number]
        seen.update(front)
    return sorted(seen.difference(group))


def takes_its_neighbours(
    encoding: Encoding, group: Group, members: Members, number: int, excuses: Sequence[int] = ()
) -> None:
    """A member holds the number, and so a cell beside the region that holds it is a member.

    If an excuse is true, the cells beside the group itself need not be members.
    """
    indexed, holds, add = encoding.indexed, encoding.holds[number], encoding.sat.add
    inside = set(group)
    for cell in [*group, *members]:
        indexed.charge(6)
        unless = excuses if cell in inside else [-members[cell]]
        if cell in holds:
            add([*unless, holds[cell]])
        for other in indexed.near[cell]:
            joins = [members[other]] if other in members else []
            if other in holds:
                add([*unless, -holds[other], *joins])
            elif indexed.numbers[other] == number and other not in inside:
                add([*unless, *joins])


def hangs_together(encoding: Encoding, group: Group, members: Members, need: int) -> None:
    """A path of at most `need` members leads from the group to each member."""
    indexed, sat = encoding.indexed, encoding.sat
    exits = {cell: members[cell] for cell in indexed.rim(group) if cell in members}
    # linked[cell]: such a path, no longer than the layers so far, ends in the cell.
    linked = exits.copy()
    layer = exits
    for _ in range(need - 1):
        cells = {other for cell in layer for other in indexed.near[cell] if other in members}
        indexed.charge(4 * len(cells))
        layer = {cell: -sat.variable() for cell in sorted(cells - exits.keys())}
        for cell, literal in layer.items():
            sat.add([-literal, members[cell]])
            sat.add([-literal, *[linked[other] for other in indexed.near[cell] if other in linked]])
        linked.update(layer)
    for cell, member in members.items():
        if cell not in exits:
            sat.add([-member, linked[cell]])
