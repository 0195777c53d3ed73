"""Random puzzles and positions, for property tests."""

from dataclasses import replace

from hypothesis import strategies as st

from omino.core.grid import Grid
from omino.genres.evolomino.puzzle import Evolomino
from omino.genres.fillomino.formats.link import LARGEST_CLUE
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.variants import VARIANTS

grids = st.builds(Grid, st.integers(1, 12), st.integers(1, 12))


@st.composite
def fillominos(draw):
    grid = draw(grids)
    cells = st.sampled_from(grid.cells())
    numbers = draw(st.dictionaries(cells, st.integers(1, 20) | st.integers(1, LARGEST_CLUE)))
    hidden = draw(st.frozensets(cells, max_size=3)).difference(numbers)
    borders = draw(st.frozensets(st.sampled_from(grid.edges()))) if grid.area > 1 else frozenset()
    return Fillomino(
        grid, tuple(numbers.items()), hidden, borders, variants=("trinudo",) * draw(st.booleans())
    )


@st.composite
def variant_fillominos(draw):
    """With any variants, their marks, and holes. Narrow grids, where rows mislead, are common."""
    grid = Grid(draw(st.integers(1, 4)), draw(st.integers(1, 4)))
    holes = draw(st.frozensets(st.sampled_from(grid.cells()), max_size=grid.area - 1))
    names = draw(st.sets(st.sampled_from([*VARIANTS, *["snake-pit"] * 4]), max_size=3))
    blank = Fillomino(grid, holes=holes, variants=tuple(names))
    cells, kinds = st.sampled_from(blank.cells()), list(blank.extra_rules.marks)
    marks = draw(st.dictionaries(cells, st.sampled_from(kinds))) if kinds else {}
    puzzle = replace(blank, hidden=draw(st.frozensets(cells, max_size=1)), marks=(*marks.items(),))
    return puzzle.with_clues(draw(st.dictionaries(cells, st.integers(1, 12))))


@st.composite
def evolominos(draw):
    grid = draw(grids)
    cells = st.sampled_from(grid.cells())
    taken = set()
    arrows = []
    for tail in draw(st.lists(cells, max_size=5)):
        arrow = [tail]
        for _ in range(draw(st.integers(1, 9))):
            if free := [c for c in grid.neighbours(arrow[-1]) if c not in taken and c not in arrow]:
                arrow.append(draw(st.sampled_from(free)))
        if len(arrow) > 1 and tail not in taken:
            arrows.append(tuple(arrow))
            taken.update(arrow)
    black = draw(st.frozensets(cells)) - taken
    return Evolomino(grid, black, draw(st.frozensets(cells)) - black, tuple(arrows))


@st.composite
def plain_fillominos(draw, largest=300):
    grid = draw(grids)
    numbers = draw(st.dictionaries(st.sampled_from(grid.cells()), st.integers(1, largest)))
    return Fillomino(grid, tuple(numbers.items()))


@st.composite
def with_positions(draw, puzzles, values):
    """A puzzle, and values for some or all of its cells that hold no clue."""
    puzzle = draw(puzzles)
    cells = puzzle.cells()
    filled = cells if draw(st.booleans()) else draw(st.lists(st.sampled_from(cells)))
    return puzzle, {cell: draw(values) for cell in filled} | puzzle.clues()
