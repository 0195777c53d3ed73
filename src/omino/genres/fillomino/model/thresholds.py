"""Where the Fillomino proof changes its method. None of these can change which answers exist."""

from typing import NamedTuple


class FillominoThresholds(NamedTuple):
    """The defaults suit real puzzles. Lower ones bring the same methods to small grids."""

    # Narrowing walks up to `number` cells from each group, and a large region may have as many
    # groups. So the walks for numbers past `large_number` may cover only so many cells in all.
    large_number: int = 32
    cells_to_walk: int = 200_000
    # A region gets its whole rule as clauses once it has been wrong this many times, and once
    # more for every so many clauses that the rule will take.
    faults_allowed: int = 20
    clauses_per_fault: int = 8
    # The light search has stalled after this many steps without an end. The heavy search starts
    # after one more step for every so many of its clauses, and never if they are too many.
    patience: int = 500
    clauses_per_step: int = 20
    most_clauses: int = 3_000_000
    # Under a variant, a small number gets its tiles once it has been wrong in this many
    # candidates, and in one region for every so many tiles.
    candidates_before_tiles: int = 16
    tiles_per_fault: int = 30
    # Under a variant, the probe starts after this many steps for each cell that may be FREE.
    steps_before_probe: int = 15
    # Each label takes about 1 kB. Past this, "unknown" is better than running out of memory.
    most_labels: int = 1_000_000


DEFAULT_THRESHOLDS = FillominoThresholds()
