"""The regions that the clues demand, and the cells that they leave over."""

from typing import NamedTuple

from omino.genres.fillomino.model.groups import Group, Groups


class Roster(NamedTuple):
    """`growing` has each number's unfinished groups, the largest first.

    `slack` is the area, less every finished region, less one region for each growing number.
    """

    growing: dict[int, list[Group]]
    slack: int

    def is_lone(self, number: int) -> bool:
        """Whether all the unfinished groups of a number lie in one region."""
        # A second region would have to fit in the slack.
        return len(self.growing[number]) == 1 or number > self.slack


def roster_of(groups: Groups, area: int) -> Roster:
    growing = {}
    slack = area
    for number, alike in sorted(groups.by_number.items()):
        unfinished = [group for group in alike if len(group) < number]
        slack -= number * (len(alike) - len(unfinished))
        if unfinished:
            growing[number] = sorted(unfinished, key=len, reverse=True)
            slack -= number
    return Roster(growing, slack)
