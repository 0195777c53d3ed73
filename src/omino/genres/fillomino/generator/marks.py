"""Printing the marks of a variant, such as Snake Pit's circles and grey cells."""

from collections.abc import Iterable
from dataclasses import replace

from omino.core.bitboard import BitGrid, Cells
from omino.core.grid import Cell
from omino.core.puzzle import Filling
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.rules import groups

SHARE_OF_CELLS = 0.14

RegionAt = dict[Cell, set[Cell]]


def with_marks(
    puzzle: Fillomino, answer: Filling, bits: BitGrid, places: Iterable[Cells]
) -> Fillomino:
    """With true marks on the first few of some sets of cells, and of every kind if that can be."""
    kinds, marks = puzzle.extra_rules.marks.keys(), dict(puzzle.marks)
    if not kinds:
        return puzzle
    region_at = regions_by_cell(answer)
    for place in places:
        is_enough = len(marks) >= SHARE_OF_CELLS * puzzle.cell_count
        if is_enough and {*marks.values()} == kinds:
            break
        new = true_marks(puzzle, region_at, bits.cells(place))
        if not (is_enough and {*new.values()} <= {*marks.values()}):
            marks |= new
    return replace(puzzle, marks=tuple(marks.items()))


def regions_by_cell(answer: Filling) -> RegionAt:
    return {cell: region for region in map(set, groups(answer)) for cell in region}


def true_marks(puzzle: Fillomino, region_at: RegionAt, cells: Iterable[Cell]) -> dict[Cell, str]:
    """A mark that holds in an answer for each of some cells, or none if one of them has none."""
    rules, marks = puzzle.extra_rules, {}
    for cell in cells:
        kinds = [kind for kind in rules.marks if rules.allows_region(region_at[cell], {cell: kind})]
        if not kinds:
            return {}
        marks[cell] = kinds[0]
    return marks
