"""A large grid is thinned a tile at a time, so that the time grows with its area."""

from collections.abc import Iterable, Iterator

from omino.bitboard import Cells, Frame

# A grid up to this area is never cut, and keeps no clue that a solve could do without.
SMALL_AREA = 100
_TILE_SIDE = 20
_MARGIN = 4


def batches(frame: Frame, clue_sets: Iterable[Cells]) -> Iterator[list[Cells]]:
    """The clue sets in their order, as runs that share no cell and start in one tile."""
    down, across = _tile_counts(frame)
    tiles: dict[tuple[int, int], list[Cells]] = {}
    for clue_set in clue_sets:
        row, col = frame.first(clue_set)
        tile = (row * down // frame.grid.height, col * across // frame.grid.width)
        tiles.setdefault(tile, []).append(clue_set)
    for in_tile in tiles.values():
        batch: list[Cells] = []
        taken = 0
        for clue_set in in_tile:
            if clue_set & taken:
                yield batch
                batch, taken = [], 0
            batch.append(clue_set)
            taken |= clue_set
        yield batch


def focus_for(frame: Frame, batch: Cells) -> Cells:
    """Where techniques are tried for a batch: a margin past it, unless the grid is one tile."""
    return frame.all if _tile_counts(frame) == (1, 1) else frame.flood(batch, frame.all, _MARGIN)


def _tile_counts(frame: Frame) -> tuple[int, int]:
    grid = frame.grid
    if grid.area <= SMALL_AREA:
        return 1, 1
    return -(-grid.height // _TILE_SIDE), -(-grid.width // _TILE_SIDE)
