"""Literals that say whether two neighbours lie in one region, whatever its label."""

from omino.genres.fillomino.model.encoding import FREE, Encoding
from omino.genres.fillomino.model.indexed_grid import OPEN


class Together:
    """Each literal is defined when it is first asked for, so a plain puzzle pays for none."""

    def __init__(self, encoding: Encoding) -> None:
        self._encoding = encoding
        self._defined: dict[tuple[int, int], int] = {}

    def __call__(self, one: int, other: int) -> int:
        pair = (one, other) if one < other else (other, one)
        if pair not in self._defined:
            self._defined[pair] = self._define(*pair)
        return self._defined[pair]

    def _define(self, one: int, other: int) -> int:
        encoding = self._encoding
        numbers, truth = encoding.indexed.numbers, encoding.truth
        if other not in encoding.indexed.near[one]:
            return -truth
        if numbers[one] == OPEN:
            one, other = other, one
        if numbers[other] != OPEN:
            return truth if numbers[one] == numbers[other] else -truth
        if numbers[one] != OPEN:
            # A region with a filled cell has its number for a label.
            return encoding.labels[other].get(numbers[one], -truth)
        # The solver tries "false" first, which must agree with its guess of one large FREE region.
        add, together = encoding.sat.add, -encoding.sat.variable()
        for cell, neighbour in ((one, other), (other, one)):
            encoding.indexed.charge(2 * len(encoding.labels[cell]))
            # A cell has just one label, and under that label `shares` settles the question.
            for label, holds in encoding.labels[cell].items():
                if label == FREE:
                    shares = encoding.joined[cell].get(neighbour, -truth)
                else:
                    shares = encoding.labels[neighbour].get(label, -truth)
                add([-holds, -together, shares])
                add([-holds, -shares, together])
        return together
