"""Which steps of an explanation get a picture, and how much of the grid each one shows."""

from collections.abc import Iterable, Sequence

from omino.engine.staging import Marks, Window
from omino.engine.steps import Step
from omino.engine.technique import TIERS
from omino.grid import Cell, Grid

MOST_PICTURES = 60
# In all the pictures together, which bounds the page's size whatever the grid.
_MOST_CELLS = 20_000
_LONGEST_WHOLE_SIDE = 14
_SHORTEST_WINDOW_SIDE = 10
_CELLS_AROUND = 2


def marks_of(step: Step) -> Marks:
    newly_set = {Cell(row, col) for row, col, _ in step.sets}
    narrowed = {Cell(row, col) for row, col, _ in step.rules_out} - newly_set
    return Marks(step.because, newly_set, narrowed)


def key_steps(grid: Grid, steps: Sequence[Step]) -> dict[int, Window]:
    """The place of each step that gets a picture: the hardest first, and a tier evenly spread."""
    chosen: dict[int, Window] = {}
    cells_left = _MOST_CELLS
    for tier in reversed(TIERS):
        places = [place for place, step in enumerate(steps) if step.tier == tier]
        wanted = min(len(places), MOST_PICTURES - len(chosen))
        for place in (places[turn * len(places) // wanted] for turn in range(wanted)):
            window = _window(grid, marks_of(steps[place]))
            if (cells := len(window.rows) * len(window.cols)) <= cells_left:
                chosen[place] = window
                cells_left -= cells
    return chosen


def _window(grid: Grid, marks: Marks) -> Window:
    cells = [*marks.look, *marks.newly_set, *marks.narrowed]
    return Window(
        _span((cell.row for cell in cells), grid.height),
        _span((cell.col for cell in cells), grid.width),
    )


def _span(marked: Iterable[int], side: int) -> range:
    if side <= _LONGEST_WHOLE_SIDE:
        return range(side)
    places = sorted(marked)
    first, stop = places[0], places[-1] + 1
    length = min(side, max(_SHORTEST_WINDOW_SIDE, stop - first + 2 * _CELLS_AROUND))
    start = min(max(0, (first + stop - length) // 2), side - length)
    return range(start, start + length)
