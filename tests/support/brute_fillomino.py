"""Every answer of a small Fillomino, by trying every region. It uses none of omino's logic."""

from omino.core.grid import Cell, Grid
from omino.genres.fillomino.puzzle import Fillomino
from tests.support.brute_variants import obeys


def answers(puzzle, position=None):
    """Yield each answer that agrees with the clues and a position, as {cell: number}."""
    given = {**dict(puzzle.numbers), **(position or {})}
    if any(given[cell] != number for cell, number in puzzle.numbers):
        return
    cells = [Cell(row, col) for row in range(puzzle.height) for col in range(puzzle.width)]
    cells = [cell for cell in cells if cell not in puzzle.holes]
    near = {
        cell: [other for other in cells if abs(cell[0] - other[0]) + abs(cell[1] - other[1]) == 1]
        for cell in cells
    }
    largest = 3 if "trinudo" in puzzle.variants else len(cells)

    def regions(region, exits, barred, filled):
        """Each connected set of open cells that holds `region` and no barred cell, once."""
        numbers = {given[cell] for cell in region if cell in given}
        if len(numbers) > 1 or len(region) > min([largest, *numbers]):
            return
        if any(one in region and other in region for one, other in puzzle.borders):
            return
        if numbers <= {len(region)}:
            yield region
        for index, cell in enumerate(exits):
            seen = barred | set(exits)
            fresh = [other for other in near[cell] if other not in seen and other not in filled]
            yield from regions(region | {cell}, exits[index + 1 :] + fresh, seen, filled)

    def finish(filled):
        # A cell with a number has far fewer regions to try than a blank, so those come first.
        start = next((cell for cell in [*given, *cells] if cell not in filled), None)
        if start is None:
            yield {cell: filled[cell] for cell in cells}
            return
        exits = [other for other in near[start] if other not in filled]
        for region in regions({start}, exits, {start}, filled):
            size = len(region)
            rim = {other for cell in region for other in near[cell]} - region
            if all(filled.get(other, given.get(other)) != size for other in rim):
                yield from finish(filled | dict.fromkeys(region, size))

    yield from (answer for answer in finish({}) if obeys(puzzle, answer))


def random_answer(rng, grid, largest=9):
    """A full answer: random regions, merged wherever two of one size touch."""
    region_of = {cell: [cell] for cell in grid.cells()}

    def merge(one, other):
        merged = region_of[one] + region_of[other]
        region_of.update(dict.fromkeys(merged, merged))

    edges = grid.edges()
    rng.shuffle(edges)
    for one, other in edges:
        apart = region_of[one] is not region_of[other]
        if apart and len(region_of[one]) + len(region_of[other]) <= rng.randint(1, largest):
            merge(one, other)
    settled = False
    while not settled:
        settled = True
        for one, other in edges:
            first, second = region_of[one], region_of[other]
            if first is not second and len(first) == len(second):
                merge(one, other)
                settled = False
    return {cell: len(region) for cell, region in region_of.items()}


def random_puzzle(rng):
    """A puzzle of at most 12 cells, which may have no answer, one or many."""
    width = rng.randint(1, 6)
    grid = Grid(width, rng.randint(1, min(6, 12 // width)))
    at_most_three = rng.random() < 0.12
    planted = random_answer(rng, grid, 3 if at_most_three else rng.randint(2, 12))
    share = rng.uniform(0.2, 0.7)
    clues = {cell: number for cell, number in planted.items() if rng.random() < share}
    if rng.random() < 0.3:
        clues[rng.choice(grid.cells())] = rng.randint(1, grid.area + 2)
    borders = set()
    if rng.random() < 0.3:
        for one, other in grid.edges():
            if rng.random() < (0.3 if planted[one] != planted[other] else 0.06):
                borders.add((one, other))
    hidden = {cell for cell in grid.cells() if cell not in clues and rng.random() < 0.03}
    return Fillomino(
        grid,
        tuple(clues.items()),
        frozenset(hidden),
        frozenset(borders),
        variants=("trinudo",) * at_most_three,
    )
