"""Where the search for an answer fails, which is usually near a mistyped clue."""

from collections import defaultdict
from contextlib import closing

from omino.core.grid import Cell
from omino.core.limit import Limit
from omino.genres.fillomino.model.indexed_grid import IndexedGrid
from omino.genres.fillomino.model.light_and_heavy import FillominoModel
from omino.genres.fillomino.model.narrowing import narrow
from omino.genres.fillomino.model.thresholds import DEFAULT_THRESHOLDS
from omino.genres.fillomino.puzzle import Fillomino


def dead_end(puzzle: Fillomino, limit: Limit) -> Cell | None:
    """The cell where narrowing fails, or else the one that the solver got wrong most."""
    indexed = IndexedGrid(puzzle, puzzle.clues(), limit)
    faults = indexed.faults
    if narrow(indexed, DEFAULT_THRESHOLDS):
        with closing(FillominoModel(puzzle, puzzle.clues(), limit)) as model:
            model.answer()
            faults = model.faults
    # Early candidates are wrong all over the grid, and a large region says little about a place.
    blame: dict[int, float] = defaultdict(float)
    for lateness, region in enumerate(faults, 1):
        for cell in region:
            blame[cell] += lateness / len(region) ** 0.5
    return Cell(*divmod(max(blame, key=blame.__getitem__), puzzle.width)) if blame else None
