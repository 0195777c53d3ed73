"""The start of a solution, which is printed in grey to help a beginner on."""

from collections.abc import Sequence

from omino.core.bitboard import BitGrid
from omino.core.grid import Cell
from omino.core.puzzle import Filling, Puzzle
from omino.deduction.trace import Trace
from omino.genres import genre_of


def solving_order(puzzle: Puzzle, trace: Trace | None) -> tuple[Cell, ...]:
    """The cells that the steps fill, as they fill them."""
    bits = BitGrid(puzzle.grid)
    entries = (one for found in trace.deductions for one in found.deduction.sets) if trace else ()
    return tuple(cell for cells, _ in entries for cell in bits.cells(cells))


def to_write(puzzle: Puzzle, answer: Filling) -> set[Cell]:
    """The cells in which a solver has to write or draw something."""
    drawn = genre_of(puzzle).drawing.head_start
    blanks = answer.keys() - puzzle.clues().keys()
    return {cell for cell in blanks if any(drawn(puzzle, cell, answer[cell]))}


def head_start(puzzle: Puzzle, answer: Filling, order: Sequence[Cell], percent: int) -> Filling:
    """That share of what a solver has to write: at least one entry, but never the last.

    Where the techniques stop short of the answer, the rest follows in reading order.
    """
    if not percent or not answer:
        return {}
    entries = to_write(puzzle, answer)
    cells = [cell for cell in dict.fromkeys([*order, *sorted(entries)]) if cell in entries]
    count = min(max(1, round(len(cells) * percent / 100)), len(cells) - 1)
    return {cell: answer[cell] for cell in cells[:count]}
