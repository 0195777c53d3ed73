"""A Fillomino in a terminal."""

from omino.core.grid import Cell
from omino.core.puzzle import Filling
from omino.drawing.holes import enclosed_holes
from omino.drawing.terminal_grid import CellMark, EdgeStyle, Label, Symbol, TerminalGrid
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.ui.drawing import dark_cells


def terminal_grid(puzzle: Fillomino, position: Filling | None) -> TerminalGrid:
    clues = puzzle.clues()
    contents: dict[Cell, Label | Symbol] = dict.fromkeys(enclosed_holes(puzzle), Symbol.HOLE)
    contents |= dict.fromkeys(puzzle.hidden, Label("?", is_clue=True))
    for cell, number in (clues if position is None else position).items():
        contents[cell] = Label(str(number), is_clue=clues.get(cell) == number)
    edge_styles = {}
    # The puzzle as it is printed has no borders but those that are given.
    if position is not None:
        for one, other in puzzle.grid.edges():
            if one in position and other in position:
                is_joined = position[one] == position[other]
                edge_styles[one, other] = EdgeStyle.NONE if is_joined else EdgeStyle.BORDER
    edge_styles.update(dict.fromkeys(puzzle.borders, EdgeStyle.GIVEN_BORDER))
    kinds = {
        kind: CellMark(mark.look == "ring", mark.name)
        for kind, mark in puzzle.extra_rules.marks.items()
    }
    marks = {cell: kinds[kind] for cell, kind in puzzle.marks}
    is_full = position and len(position) == puzzle.cell_count
    dark = dark_cells(puzzle, position) if position and is_full else ()
    return TerminalGrid(
        puzzle.grid, contents, edge_styles, holes=puzzle.holes, marks=marks, dark=dark
    )
