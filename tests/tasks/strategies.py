"""Ways to fill a grid with no reasoning. Each takes a puzzle and gives rows."""

import random
from collections import Counter
from itertools import product

from omino.core.grid import connected


def rows_of(puzzle, values, blank="."):
    return [
        [values.get((row, col), blank) for col in range(puzzle.width)]
        for row in range(puzzle.height)
    ]


def _numbers(puzzle, values):
    return rows_of(puzzle, {**values, **puzzle.clues(), **dict.fromkeys(puzzle.holes, 0)})


def _distance(one, other):
    return abs(one.row - other.row) + abs(one.col - other.col)


def _nearest(puzzle, clues, reach=400):
    values = {}
    for cell in puzzle.cells():
        near = min(clues, key=lambda clue, cell=cell: _distance(cell, clue), default=None)
        if near and _distance(cell, near) <= reach:
            values[cell] = clues[near]
    return _numbers(puzzle, values)


def _unfinished_clues(puzzle):
    clues = puzzle.clues()
    groups = connected(clues, lambda one, other: clues[one] == clues[other])
    return {cell: clues[cell] for group in groups for cell in group if len(group) < clues[cell]}


def nearest_clue(puzzle):
    return _nearest(puzzle, puzzle.clues())


def nearest_unfinished_clue(puzzle):
    return _nearest(puzzle, _unfinished_clues(puzzle))


def only_beside_unfinished_clues(puzzle):
    return _nearest(puzzle, _unfinished_clues(puzzle), reach=1)


def largest_of_the_nearest_clues(puzzle):
    return _nearest(puzzle, dict(sorted(puzzle.clues().items(), key=lambda item: -item[1])))


def commonest_clue(puzzle):
    (number, _), *_ = Counter(puzzle.clues().values()).most_common() or [(1, 0)]
    return _numbers(puzzle, dict.fromkeys(puzzle.cells(), number))


def random_clues(puzzle):
    rng, numbers = random.Random(puzzle.url), [*puzzle.clues().values()] or [1]
    return _numbers(puzzle, {cell: rng.choice(numbers) for cell in puzzle.cells()})


def _squares(puzzle, cells):
    signs = dict.fromkeys([*cells, *puzzle.printed], "o") | dict.fromkeys(puzzle.black, "#")
    return rows_of(puzzle, signs)


def _ends(puzzle):
    return {arrow[end] for arrow, end in product(puzzle.arrows, (0, -1))}


def _off_arrows(puzzle):
    return set(puzzle.cells()) - puzzle.arrow_cells


def _beside(puzzle, cells):
    return {other for cell in cells for other in puzzle.grid.neighbours(cell)}


def ends_and_all_off_the_arrows(puzzle):
    return _squares(puzzle, _ends(puzzle) | _off_arrows(puzzle))


def arrow_ends(puzzle):
    return _squares(puzzle, _ends(puzzle))


def every_other_arrow_cell(puzzle):
    return _squares(puzzle, [cell for arrow in puzzle.arrows for cell in arrow[::2]])


def ends_and_beside_the_heads(puzzle):
    heads = [arrow[-1] for arrow in puzzle.arrows]
    return _squares(puzzle, _ends(puzzle) | (_beside(puzzle, heads) & _off_arrows(puzzle)))


def ends_and_beside_printed_squares(puzzle):
    beside = _beside(puzzle, puzzle.printed) & _off_arrows(puzzle)
    return _squares(puzzle, _ends(puzzle) | beside)


def random_squares(puzzle):
    rng = random.Random(puzzle.url)
    return _squares(puzzle, [cell for cell in puzzle.cells() if rng.random() < 0.5])


LAZY = {
    "fillomino": (
        nearest_clue,
        nearest_unfinished_clue,
        only_beside_unfinished_clues,
        largest_of_the_nearest_clues,
        commonest_clue,
        random_clues,
    ),
    "evolomino": (
        ends_and_all_off_the_arrows,
        arrow_ends,
        every_other_arrow_cell,
        ends_and_beside_the_heads,
        ends_and_beside_printed_squares,
        random_squares,
    ),
}
