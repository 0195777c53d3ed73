"""Clauses that say that two regions cannot cross.

Draw the cells that either region may cover as points, with a line between neighbours. Going round
a *face* of that drawing, nobody meets the regions in the order A, B, A, B. For A is connected, so
a path in A and a line across the face make a closed curve. The two cells of B lie on different
sides of it, and no path in B can pass it. The grid's rim is one face, and each 2×2 is another.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations

from omino.genres.fillomino.model.encoding import Encoding
from omino.genres.fillomino.model.indexed_grid import IndexedGrid
from omino.genres.fillomino.model.region_rule import Members
from omino.prover.sat import Sat

# Only this many regions are paired. Each pair costs clauses all over the grid, and a small region
# has few ways to cross another anyway.
_MOST_REGIONS = 5


def forbid_crossings(encoding: Encoding, regions: Sequence[Members]) -> None:
    """Forbid crossings among distinct, whole regions, which are listed most important first."""
    sat = encoding.sat
    for one, other in combinations(regions[:_MOST_REGIONS], 2):
        if one.keys().isdisjoint(other):
            continue
        for face in _faces(encoding.indexed, one.keys() | other.keys()):
            encoding.indexed.charge(len(face) if len(face) == 4 else 10 * len(face))
            _forbid_order(sat, face, (one, other, one, other))
            _forbid_order(sat, face, (other, one, other, one))


def _faces(indexed: IndexedGrid, cells: Collection[int]) -> Iterator[list[int]]:
    """For each face of the graph of these cells, the cells around it in order.

    A cell comes twice if the face touches it on two sides.
    """
    width = indexed.width
    clockwise = (-width, 1, width, -1) if width > 1 else (-1, 1)
    around = {}
    for cell in sorted(cells):
        indexed.charge(2)
        near = indexed.near[cell]
        around[cell] = [
            cell + step for step in clockwise if cell + step in near and cell + step in cells
        ]
    walked = set()
    for start, ways in around.items():
        for way in ways:
            face = []
            cell, ahead = start, way
            while (cell, ahead) not in walked:
                walked.add((cell, ahead))
                face.append(cell)
                turns = around[ahead]
                cell, ahead = ahead, turns[turns.index(cell) - 1]
            if len(face) >= 4:
                yield face


def _forbid_order(sat: Sat, face: list[int], order: Sequence[Members]) -> None:
    """No four cells of the face, as they come, lie in these four regions."""
    if len(face) == 4:
        literals = [
            -region[cell] for cell, region in zip(face, order, strict=True) if cell in region
        ]
        if len(literals) == 4:
            sat.add(literals)
        return
    # met[k] is true if the cells so far hold the first k + 1 regions of the order.
    met: list[int] = []
    for cell in face:
        for place in range(min(len(met), 3), -1, -1):
            if cell not in order[place]:
                continue
            unless = [-order[place][cell], *([-met[place - 1]] if place else [])]
            if place == 3:
                sat.add(unless)
                continue
            now = sat.variable()
            sat.add([*unless, now])
            if place < len(met):
                sat.add([-met[place], now])
            met[place : place + 1] = [now]
