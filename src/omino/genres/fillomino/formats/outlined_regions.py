"""The numbers that a solver in pzprjs leaves unwritten, because borders already say them."""

from collections.abc import Set

from omino.core.grid import Cell, Edge, connected, edge_between
from omino.core.puzzle import Filling
from omino.genres.fillomino.puzzle import Fillomino


def with_outlined_regions(puzzle: Fillomino, written: Filling, drawn: Set[Edge]) -> Filling:
    """The written numbers, and those of each region that the solver has closed."""
    areas = _areas(puzzle, written, drawn | puzzle.borders)
    place_of = {cell: place for place, area in enumerate(areas) for cell in area}
    outlined = {place_of[cell] for edge in drawn for cell in edge}
    unfinished = {place_of[one] for one, other in drawn if place_of[one] == place_of[other]}
    unfinished |= {place_of[c] for c, n in written.items() if n != len(areas[place_of[c]])}
    solved_by_borders = bool(drawn) and not unfinished
    position = dict(written)
    for place, area in enumerate(areas):
        # An area that is merely left over between numbers is not yet the solver's choice.
        meant = solved_by_borders or place in outlined
        if place not in unfinished and (
            meant or all(cell in written or cell in puzzle.hidden for cell in area)
        ):
            position |= dict.fromkeys(area, len(area))
    return position


def full_groups(numbers: Filling, borders: Set[Edge]) -> set[Cell]:
    """The cells of the groups that are as large as their number."""
    groups = connected(
        numbers, lambda a, b: numbers[a] == numbers[b] and edge_between(a, b) not in borders
    )
    return {cell for group in groups if len(group) == numbers[group[0]] for cell in group}


def _areas(puzzle: Fillomino, written: Filling, borders: Set[Edge]) -> list[list[Cell]]:
    """The grid as pzprjs parts it: at borders, between unequal numbers, around full groups."""

    def is_open(one: Cell, other: Cell) -> bool:
        return edge_between(one, other) not in borders

    full = full_groups(written, borders)

    def joins(one: Cell, other: Cell) -> bool:
        if one in written and other in written:
            return written[one] == written[other] and is_open(one, other)
        return one not in full and other not in full and is_open(one, other)

    return list(connected(puzzle.cells(), joins))
