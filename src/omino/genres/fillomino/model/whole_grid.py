"""The whole rule of every region with a clue, and a count of the cells that they leave over.

One region's rule cannot see that the others need room too. Adding up the regions is a pigeonhole
argument, which a solver takes very long to find by itself. So it is stated as clauses.
"""

from itertools import combinations

from omino.genres.fillomino.model.cardinality import exactly
from omino.genres.fillomino.model.crossings import forbid_crossings
from omino.genres.fillomino.model.encoding import FREE, Encoding
from omino.genres.fillomino.model.groups import Group
from omino.genres.fillomino.model.region_rule import (
    Members,
    hangs_together,
    reach_of,
    takes_its_neighbours,
)
from omino.genres.fillomino.model.roster import Roster

# With more slack than this, counting it takes many clauses and seldom rules anything out.
_MOST_SLACK = 64


def clauses_for_whole_grid(encoding: Encoding, roster: Roster) -> int:
    """About how many clauses `state_whole_grid` adds."""
    clauses = 3 * len(encoding.open) * roster.slack if roster.slack <= _MOST_SLACK else 0
    for number, groups in roster.growing.items():
        leaders = groups[:1] if roster.is_lone(number) else groups
        for group in leaders:
            need = number - len(group)
            cells = min(len(encoding.holds[number]) + len(groups), 2 * need * (need + len(group)))
            clauses += cells * (4 * need + 10 + len(leaders) // 2)
    return clauses


def state_whole_grid(encoding: Encoding, roster: Roster) -> None:
    """Add clauses after which no candidate has a wrong region that holds a clue."""
    certain: list[Members] = []
    possible: list[Members] = []
    # A literal for each cell of slack that a second region of some number takes.
    taken: list[int] = []
    for number in sorted(roster.growing, reverse=True):
        groups = roster.growing[number]
        if _is_its_label(encoding, roster, number):
            certain.append(_state_label(encoding, groups, number))
            continue
        regions = _state_leaders(encoding, groups, number, roster.is_lone(number))
        certain.append(regions[0])
        possible += regions[1:]
        for group, region in zip(groups[1:], regions[1:], strict=False):
            taken += [region[group[0]]] * number
    if roster.slack <= _MOST_SLACK:
        # Each cell lies in a finished region, in the first region of a growing number, in a later
        # one, or in a region with no clue. The last two kinds make up the slack.
        exactly(encoding.sat, _unclued(encoding, certain + possible) + taken, roster.slack)
    forbid_crossings(encoding, certain + possible)


def forbid_plain_crossings(encoding: Encoding, roster: Roster) -> None:
    """Forbid the crossings that labels alone show, among regions that must join several groups."""
    regions = [
        _labelled(encoding, groups, number)
        for number, groups in sorted(roster.growing.items(), reverse=True)
        if len(groups) > 1 and _is_its_label(encoding, roster, number)
    ]
    forbid_crossings(encoding, regions)


def _is_its_label(encoding: Encoding, roster: Roster, number: int) -> bool:
    """Whether the open cells with this label all lie in one region."""
    # A label that is not small marks only regions with a clue, and a finished one has no open cell.
    return number > encoding.small and roster.is_lone(number)


def _labelled(encoding: Encoding, groups: list[Group], number: int) -> Members:
    filled = [cell for group in groups for cell in group]
    encoding.indexed.charge(len(filled))
    return encoding.holds[number] | dict.fromkeys(filled, encoding.truth)


def _state_label(encoding: Encoding, groups: list[Group], number: int) -> Members:
    """The groups and the cells with their label are one region: connected, and of its size."""
    sat, holds, first = encoding.sat, encoding.holds[number], groups[0]
    region = _labelled(encoding, groups, number)
    members = {cell: region[cell] for cell in reach_of(encoding, first, number)}
    for cell in sorted(region.keys() - members.keys() - set(first)):
        sat.add([-region.pop(cell)])
    hangs_together(encoding, first, members, number - len(first))
    labels = [member for cell, member in members.items() if cell in holds]
    exactly(sat, labels, number - sum(map(len, groups)))
    return region


def _state_leaders(
    encoding: Encoding, groups: list[Group], number: int, is_lone: bool
) -> list[Members]:
    """A region for each group, which is empty unless the group *leads* it.

    The leader of a region is the first of its groups, so each region is stated exactly once.
    """
    sat, holds = encoding.sat, encoding.holds[number]
    regions: list[Members] = []
    earlier: set[int] = set()
    for group in groups[:1] if is_lone else groups:
        leads = sat.variable() if regions else encoding.truth
        need = number - len(group)
        members = {cell: sat.variable() for cell in reach_of(encoding, group, number, earlier)}
        takes_its_neighbours(encoding, group, members, number, [-leads])
        hangs_together(encoding, group, members, need)
        # If the group does not lead, the padding fills the count and leaves it no member.
        exactly(sat, [*members.values(), *([-leads] * need if regions else [])], need)
        regions.append(members | dict.fromkeys(group, leads))
        earlier.update(group)
    owners = _owners(encoding, regions)
    for literals in owners.values():
        # Different leaders have different regions, which share no cell.
        encoding.indexed.charge(len(literals) ** 2 // 2)
        for one, other in combinations(literals, 2):
            sat.add([-one, -other])
    # Each group lies in one of these regions. So does each cell with a label that is not small.
    for group in groups:
        sat.add(owners.get(group[0], []))
    if number > encoding.small:
        for cell, label in holds.items():
            sat.add([-label, *owners.get(cell, [])])
    return regions


def _unclued(encoding: Encoding, regions: list[Members]) -> list[int]:
    """For each open cell, a literal that is true exactly when it lies in none of these regions."""
    sat, owners = encoding.sat, _owners(encoding, regions)
    found = []
    for cell in encoding.open:
        literal, labels = sat.variable(), encoding.labels[cell]
        encoding.indexed.charge(len(labels) + 3)
        sat.add([literal, *owners.get(cell, [])])
        for owner in owners.get(cell, []):
            sat.add([-literal, -owner])
        # Its region then has no clue, so its label is small or FREE.
        kinds = [FREE, *range(1, encoding.small + 1)]
        sat.add([-literal, *[labels[kind] for kind in kinds if kind in labels]])
        found.append(literal)
    return found


def _owners(encoding: Encoding, regions: list[Members]) -> dict[int, list[int]]:
    """For each cell, the literals that put it in one of these regions."""
    owners: dict[int, list[int]] = {}
    for region in regions:
        encoding.indexed.charge(len(region))
        for cell, member in region.items():
            owners.setdefault(cell, []).append(member)
    return owners
