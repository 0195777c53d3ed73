"""Which steps of an explanation get pictures, and how much of the grid each picture shows."""

from collections.abc import Iterable, Iterator, Sequence

from omino.core.grade import TIERS, Grade
from omino.core.grid import Grid
from omino.drawing.grid_scene import Window
from omino.walkthrough.steps import IllustratedStep, Illustration

# In all the pictures together, which bounds the document's size whatever the grid.
MOST_CELLS = 50_000
_LONGEST_WHOLE_SIDE = 12
_SHORTEST_WINDOW_SIDE = 8
_CELLS_AROUND = 2
_MOST_DRAWN_STEPS = 3


def key_steps(
    grid: Grid, steps: Sequence[IllustratedStep], crux: int | None
) -> dict[int, list[Window]]:
    """The place of each step that gets pictures, with a window for each of its parts."""
    chosen: dict[int, list[Window]] = {}
    cells_left = MOST_CELLS
    for place in _hardest_first(steps, TIERS, crux):
        windows = [window_on(grid, one) for one in steps[place].illustrations]
        if (cells := sum(len(one.row_span) * len(one.col_span) for one in windows)) <= cells_left:
            chosen[place] = windows
            cells_left -= cells
    return chosen


def few_key_steps(steps: Sequence[IllustratedStep], crux: int | None) -> list[int]:
    """For a terminal: the crux, and the hardest few of the steps past `easy`."""
    return [*_hardest_first(steps, TIERS[1:], crux)][:_MOST_DRAWN_STEPS]


def window_on(
    grid: Grid,
    illustration: Illustration,
    longest_whole_side: int = _LONGEST_WHOLE_SIDE,
    around: int = _CELLS_AROUND,
) -> Window:
    """All that a part marks or supposes, and the cells around that."""
    cells = illustration.cells or grid.cells()

    def span(marked: Iterable[int], side: int) -> range:
        if side <= longest_whole_side:
            return range(side)
        places = sorted(marked)
        first, stop = places[0], places[-1] + 1
        shortest = min(_SHORTEST_WINDOW_SIDE, longest_whole_side)
        length = min(side, max(shortest, stop - first + 2 * around))
        start = min(max(0, (first + stop - length) // 2), side - length)
        return range(start, start + length)

    return Window(
        span((cell.row for cell in cells), grid.height),
        span((cell.col for cell in cells), grid.width),
    )


def _hardest_first(
    steps: Sequence[IllustratedStep], tiers: Sequence[Grade], crux: int | None
) -> Iterator[int]:
    if crux is not None:
        yield crux
    for tier in reversed(tiers):
        for place, one in enumerate(steps):
            if one.step.tier == tier and place != crux:
                yield place
