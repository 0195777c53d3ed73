"""An Evolomino in a terminal."""

from omino.core.puzzle import Filling
from omino.drawing.terminal_grid import Symbol, TerminalGrid
from omino.genres.evolomino.puzzle import SQUARE, Evolomino
from omino.genres.evolomino.rules.drawn_blocks import DrawnBlocks
from omino.genres.evolomino.ui.chains import growths


def terminal_grid(puzzle: Evolomino, position: Filling | None) -> TerminalGrid:
    position = puzzle.clues() if position is None else position
    # Dots tell empty cells from open ones, so a full grid needs none.
    has_open_cells = len(position) < puzzle.grid.area
    contents = {}
    for cell, value in position.items():
        if value == SQUARE:
            is_printed = cell in puzzle.printed
            contents[cell] = Symbol.PRINTED_SQUARE if is_printed else Symbol.DRAWN_SQUARE
        elif cell in puzzle.black:
            contents[cell] = Symbol.BLACK
        elif has_open_cells:
            contents[cell] = Symbol.DOT
    drawn = DrawnBlocks(puzzle, {} if has_open_cells else position)
    extra = {growth.extra for arrow in puzzle.arrows for growth in growths(drawn, arrow)}
    return TerminalGrid(puzzle.grid, contents, arrows=puzzle.arrows, extra=extra)
