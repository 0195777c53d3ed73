"""Running a technique over the anchors of one arrow, and remembering what it found."""

from collections.abc import Callable

from omino.core.bitboard import Cells
from omino.deduction.deduction import Deduction
from omino.deduction.technique import AnswerCells, Quiet
from omino.genres.evolomino.techniques.argument import first_within
from omino.genres.evolomino.techniques.outlook import ArrowSearch, OutlookBoard

Where = Callable[[OutlookBoard], Cells]


def along_arrow(
    search: ArrowSearch,
    where: Where,
    answer: AnswerCells,
    board: OutlookBoard,
    budget: float,
    cell: Cells,
) -> Deduction | Quiet:
    """What a search finds at an arrow cell, or else how far along the arrow it finds nothing.

    An answer only spares it tries that must fail, so what it remembers holds without one too.
    """
    outlook = board.outlook(board.arrow_at(cell))
    if known := outlook.results.get((search, budget, cell)):
        return known
    quiet = Quiet(outlook.cells & -cell, outlook.watch)
    among = where(board) & -cell
    for anchor in outlook.in_reading_order:
        if anchor.cell & among:
            found = first_within(budget, search(board, outlook, anchor, budget, answer), quiet)
            if isinstance(found, Deduction):
                # A reason may rest on cells that the outlook does not watch. It is then not
                # remembered, since those cells could change unnoticed.
                if not found.because & ~outlook.watch:
                    outlook.results[search, budget, anchor.cell] = found
                if anchor.cell == cell:
                    return found
                quiet.cells &= anchor.cell - 1
                break
    if quiet.watch == outlook.watch:
        outlook.results[search, budget, cell] = quiet
    return quiet
