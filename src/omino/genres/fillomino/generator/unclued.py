"""How many regions with no clue each choice of `unclued` asks for."""

from math import ceil
from typing import NamedTuple

from omino.core.puzzle import Filling
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.rules import groups


class Shares(NamedTuple):
    """Regions with no clue, as shares of all regions."""

    planted: float
    first: float
    """Those that thinning tries to bare before it drops any other clue."""
    wanted: float
    required: float


class Lack(NamedTuple):
    """How many more regions with no clue a puzzle must have, and would be the better for."""

    required: int
    wanted: int


SHARES = {
    "some": Shares(0.14, 0.07, 0.07, 0.001),
    "none": Shares(0, 0, 0, 0),
    "many": Shares(0.6, 0.6, 0.3, 0.1),
}
# Below this area there are too few regions to promise that any has no clue.
_ROOM_FOR_UNCLUED = 25


def lack_of_unclued(choice: str, puzzle: Fillomino, answer: Filling) -> Lack:
    clues, regions = puzzle.clues(), list(groups(answer))
    unclued = sum(clues.keys().isdisjoint(region) for region in regions)
    shares = SHARES[choice]
    required = ceil(shares.required * len(regions)) * (puzzle.grid.area >= _ROOM_FOR_UNCLUED)
    if choice == "some" and puzzle.extra_rules.against_size(1):
        # Most regions with no clue are 1s, so without those they are too rare to promise.
        return Lack(0, 0)
    wanted = round(shares.wanted * len(regions))
    return Lack(max(0, required - unclued), max(0, wanted - unclued))
