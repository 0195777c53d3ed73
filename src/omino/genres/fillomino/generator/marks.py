"""Printing the marks of a variant, such as Snake Pit's circles and grey cells."""

from collections.abc import Iterable
from dataclasses import replace

from omino.core.bitboard import BitGrid, Cells
from omino.core.grid import Cell
from omino.core.puzzle import Filling
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.rules import groups

SHARE_OF_CELLS = 0.14


def with_marks(
    puzzle: Fillomino, answer: Filling, bits: BitGrid, places: Iterable[Cells]
) -> Fillomino:
    """With true marks on the first few of some sets of cells, and of every kind if that can be."""
    rules, marks = puzzle.extra_rules, dict(puzzle.marks)
    if not rules.marks:
        return puzzle
    region_at = {cell: region for region in map(frozenset, groups(answer)) for cell in region}

    def kind_at(cell: Cell) -> str:
        true = (kind for kind in rules.marks if rules.allows_region(region_at[cell], {cell: kind}))
        return next(true, "")

    for place in places:
        new = {cell: kind_at(cell) for cell in bits.cells(place)}
        is_enough = len(marks) >= SHARE_OF_CELLS * puzzle.cell_count
        if is_enough and {*marks.values()} == rules.marks.keys():
            break
        if all(new.values()) and not (is_enough and {*new.values()} <= {*marks.values()}):
            marks |= new
    return replace(puzzle, marks=tuple(marks.items()))
