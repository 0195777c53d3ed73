"""An exact count of the cells in one clue's region."""

from omino.fillomino.model.encoding import Encoding
from omino.fillomino.model.groups import Group
from omino.fillomino.model.reading import Reading
from omino.fillomino.model.cardinality import exactly


class Tally:
    """For each cell in reach, a variable that says it is in this group's region."""

    def __init__(self, encoding: Encoding, group: Group, number: int) -> None:
        self._layout = layout = encoding.layout
        self._sat = sat = encoding.sat
        self._number = number
        self._holds = holds = encoding.holds[number]
        self._group = group
        self._member = member = {cell: sat.variable() for cell in self._in_reach()}
        for cell in group:
            sat.add([member[cell]])
        for cell, literal in member.items():
            layout.charge(8)
            if cell in holds:
                sat.add([-literal, holds[cell]])
            if cell not in group:
                sat.add([-literal, *[member[o] for o in layout.near[cell] if o in member]])
            for other in layout.near[cell]:
                joins = [member[other]] if other in member else []
                if other in holds:
                    sat.add([-literal, -holds[other], *joins])
                elif layout.numbers[other] == number:
                    sat.add([-literal, *joins])
        rest = sorted(member.keys() - set(group))
        exactly(sat, [member[cell] for cell in rest], number - len(group))

    def _in_reach(self) -> list[int]:
        layout = self._layout
        distance = dict.fromkeys(self._group, 0)
        queue = list(self._group)
        for cell in queue:
            if distance[cell] < self._number - len(self._group):
                for other in layout.near[cell]:
                    if other not in distance and (
                        other in self._holds or layout.numbers[other] == self._number
                    ):
                        distance[other] = distance[cell] + 1
                        queue.append(other)
        return queue

    def cut_strays(self, reading: Reading) -> None:
        member = self._member
        seen = set(reading.region_of[self._group[0]])
        self._layout.charge(len(member))
        for cell, literal in member.items():
            if cell not in seen and reading.is_true(literal):
                stray = reading.region_of[cell]
                seen.update(stray)
                self._sat.each_needs_one(
                    [member[c] for c in stray],
                    [member[c] for c in self._layout.rim(stray) if c in member],
                )
