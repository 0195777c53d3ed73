"""Which numbers a setter reaches for, as costs. A cell that is left open costs 10."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from omino.core.bitboard import Cells
from omino.genres.fillomino.generator.options import MAX_REGION, NUMBERS, UNCLUED
from omino.genres.fillomino.generator.region_filter import possible_sizes
from omino.genres.fillomino.puzzle import Fillomino

# A large number fills many cells, so a search with no such costs prints little else.
_COSTS = {1: 3, 2: 4, 3: 4, 4: 2, 5: 2, 6: 3, 7: 4, 8: 6, 9: 8}
_COST_OF_LARGE = 14
# Each number is tried at each clue, so a long list is cut short.
_MOST_NUMBERS = 12
_COST_OF_UNCLUED = {"some": -4, "none": None, "many": -40}


@dataclass(frozen=True)
class Taste:
    costs: Mapping[int, int]
    """The numbers that may be printed, each with its cost."""
    largest: int
    """The largest region."""
    unclued: int | None
    """The cost of each cell in a region with no clue. None if there must be none."""
    wishes: Mapping[Cells, int] = field(default_factory=dict)
    """The numbers that a design would like at some cells. They may be any that can be printed."""


def costs_of(numbers: Iterable[int]) -> dict[int, int]:
    return {number: _COSTS.get(number, _COST_OF_LARGE) for number in numbers}


def plain_taste(blank: Fillomino, settings: Mapping[str, object]) -> Taste:
    """All that a recipe's settings and a grid's variants allow."""
    largest = min(MAX_REGION.value_in(settings), blank.cell_count)
    sizes = possible_sizes(blank.extra_rules, largest)
    numbers = [number for number in NUMBERS.value_in(settings) or _COSTS if number in sizes]
    unclued = _COST_OF_UNCLUED[UNCLUED.value_in(settings)]
    return Taste(costs_of(numbers[:_MOST_NUMBERS]), largest, unclued)
