"""Where the Evolomino proof changes its method. None of these can change which answers exist."""

from typing import NamedTuple


class EvolominoThresholds(NamedTuple):
    """The defaults suit real puzzles. Lower ones bring the same methods to small grids."""

    # Quick narrowing does not trace a room to its edge if that is more steps away than this.
    quick_steps: int = 30
    # Quick narrowing skips an arrow or a link that is larger than one of these, and leaves it to
    # the full narrowing.
    quick_arrow_cells: int = 24
    quick_room_cells: int = 250
    quick_shifts: int = 48
    # In a probe, an arrow cell's copy is at most this many steps from the next block's arrow cell.
    probe_reach: int = 4
    # If a link's shifts times its cells are more than this, the clauses of each shift are added
    # only once a candidate uses that shift.
    most_eager: int = 3000
    # With fewer open cells than this, the clauses need no help from the proof by cases.
    sparse_open_cells: int = 40
    # The steps in the clauses' first stint, where they take turns with the cases.
    first_stint: int = 2000


DEFAULT_THRESHOLDS = EvolominoThresholds()
