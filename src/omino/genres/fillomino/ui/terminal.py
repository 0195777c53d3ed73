"""A Fillomino in a terminal."""

from omino.core.puzzle import Filling
from omino.drawing.terminal_grid import EdgeStyle, Label, TerminalGrid
from omino.genres.fillomino.puzzle import Fillomino


def terminal_grid(puzzle: Fillomino, position: Filling | None) -> TerminalGrid:
    clues = puzzle.clues()
    contents = dict.fromkeys(puzzle.hidden, Label("?", is_clue=True))
    contents |= dict.fromkeys(puzzle.holes, Label("#", is_clue=True))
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
    return TerminalGrid(puzzle.grid, contents, edge_styles)
