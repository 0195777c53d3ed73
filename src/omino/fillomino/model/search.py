"""The loop that refuses wrong candidates until an answer is left, or nothing."""

from collections.abc import Collection
import os

from omino.engine.limit import Limit
from omino.engine.puzzle import Filling
from omino.engine.sat import Candidate, Sat
from omino.fillomino.model.encoding import FREE, Encoding
from omino.fillomino.model.free import FreeCuts
from omino.fillomino.model.groups import Groups, NoAnswerError
from omino.fillomino.model.layout import Layout
from omino.fillomino.model.numbered import NumberedCuts
from omino.fillomino.model.reading import Reading
from omino.fillomino.puzzle import Fillomino
from omino.grid import Cell


class FillominoModel:
    """The answers that agree with a position, all of whose numbers count as clues."""

    def __init__(self, puzzle: Fillomino, position: Filling, limit: Limit) -> None:
        self._grid = puzzle.grid
        self._layout = Layout(puzzle, position, limit)
        self._sat = Sat(limit, os.environ.get("S", "minisat22"))
        self._possible = True
        self.rounds = 0
        try:
            groups = Groups(self._layout)
        except NoAnswerError:
            self._possible = False
            return
        self._encoding = Encoding(self._layout, groups, self._sat)
        self._reading = Reading(self._encoding)
        self._numbered = NumberedCuts(self._encoding, groups, self._reading)
        self._free = FreeCuts(self._encoding, self._reading)
        self._cells = self._grid.cells()

    def answer(self) -> Filling | None:
        return self._sat.search(self._refine) if self._possible else None

    def forbid(self, answer: Filling) -> None:
        if self._possible:
            self._sat.add([-literal for literal in self._literals(answer)])

    def require_difference(self, answer: Filling, cells: Collection[Cell]) -> None:
        if not self._possible:
            return
        layout = self._layout
        clause = []
        for cell in sorted(cells):
            index = layout.index(cell)
            if index in self._encoding.labels:
                clause.append(self._free.differs(index, answer[cell]))
        self._sat.add(clause)

    def close(self) -> None:
        self._sat.close()

    def _literals(self, answer: Filling) -> list[int]:
        layout, encoding = self._layout, self._encoding
        numbers = [answer[cell] for cell in self._cells]
        clued = [cell for cell, n in enumerate(layout.numbers) if n]
        seen = set(clued)
        for cell in clued:
            for other in layout.near[cell]:
                if other not in seen and numbers[other] == numbers[cell]:
                    seen.add(other)
                    clued.append(other)
        found = []
        for cell, labels in encoding.labels.items():
            if cell in seen or numbers[cell] <= encoding.small:
                found.append(labels[numbers[cell]])
            else:
                found.append(labels[FREE])
                for other, edge in encoding.joined[cell].items():
                    if other > cell:
                        found.append(edge if numbers[other] == numbers[cell] else -edge)
        return found

    def _refine(self, candidate: Candidate) -> Filling | None:
        self.rounds += 1
        reading = self._reading
        reading.read_again(self._free._unwanted)
        wrong = False
        for region in reading.update(candidate):
            label = reading.labels[region[0]]
            if self._free.refuse(region) if label == FREE else self._numbered.refuse(region, label):
                reading.read_again(region)
                wrong = True
        if wrong:
            return None
        return dict(zip(self._cells, map(len, reading.region_of), strict=True))
