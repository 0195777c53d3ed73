"""Small puzzles for every variant and pair of variants, with all their answers by brute force."""

import random
from dataclasses import replace
from functools import cache
from itertools import combinations

from omino.core.grid import Cell, Grid
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.variants import VARIANTS
from tests.support import brute_fillomino as brute
from tests.support.brute_variants import RULES, regions_of

ALONE_AND_IN_PAIRS = [(), *combinations(VARIANTS, 1), *combinations(VARIANTS, 2)]


def _blank(*rows):
    grid = Grid(len(rows[0]), len(rows))
    holes = frozenset(cell for cell in grid.cells() if rows[cell.row][cell.col] == "#")
    return Fillomino(grid, holes=holes)


BLANKS = [
    _blank("...", "...", "..."),
    _blank("....", "...."),
    _blank("..", "..", "..", "..", ".."),
    _blank("...", ".#.", "..."),
    _blank("....", ".#..", "...#"),
    _blank("#..#", "....", "#..#"),
    _blank("..#..", "..#..", "#.##."),
]


@cache
def plain_answers(blank):
    return [(answer, regions_of(answer)) for answer in brute.answers(blank)]


@cache
def _obeying(blank, name):
    every = enumerate(plain_answers(blank))
    return {place for place, (_, regions) in every if RULES[name](regions, {})}


def answers_of_blank(blank, names):
    return [
        answer
        for place, (answer, _) in enumerate(plain_answers(blank))
        if all(place in _obeying(blank, name) for name in names)
    ]


def small_puzzles(names, seed, each=1):
    """For each blank grid, puzzles with their answers. Most are built on one, and some are not."""
    rng = random.Random(f"{seed} {names}")
    for blank in BLANKS * each:
        possible = answers_of_blank(blank, names)
        is_planted = possible and rng.random() < 0.85
        planted = rng.choice(possible) if is_planted else rng.choice(plain_answers(blank))[0]
        share = rng.uniform(0, 0.5)
        clues = {cell: number for cell, number in planted.items() if rng.random() < share}
        sides = [
            edge for edge in blank.grid.edges() if planted.get(edge[0]) != planted.get(edge[1])
        ]
        borders = frozenset(edge for edge in sides if rng.random() < 0.08)
        puzzle = replace(blank, borders=borders, variants=names).with_clues(clues)
        if "snake-pit" in names:
            marked = rng.sample(puzzle.cells(), rng.randint(0, 3))
            puzzle = replace(puzzle, marks=tuple((c, _mark(planted, c, rng)) for c in marked))
        yield puzzle, [answer for answer in possible if _fits(puzzle, answer)]


def _mark(planted, cell, rng):
    around = [Cell(cell.row + r, cell.col + c) for r, c in ((0, 1), (1, 0), (0, -1), (-1, 0))]
    is_end = sum(planted.get(other) == planted[cell] for other in around) == 1
    return "circle" if is_end ^ (rng.random() < 0.1) else "grey"


def _fits(puzzle, answer):
    return (
        puzzle.clues().items() <= answer.items()
        and all(answer[one] != answer[other] for one, other in puzzle.borders)
        and (not puzzle.marks or RULES["snake-pit"](regions_of(answer), dict(puzzle.marks)))
    )
