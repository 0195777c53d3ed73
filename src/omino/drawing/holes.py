"""Which holes a picture must fill in."""

from omino.core.grid import Cell, beside, connected
from omino.core.puzzle import Puzzle


def enclosed_holes(puzzle: Puzzle) -> list[Cell]:
    """Those with no way out of the grid. Left white, they would pass for cells in a border."""
    return [
        hole
        for joined in connected(puzzle.holes)
        if all(place in puzzle.grid for one in joined for place in beside(one))
        for hole in joined
    ]
