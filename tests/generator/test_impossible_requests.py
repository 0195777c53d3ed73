"""What can be shown impossible is refused with its cause, and nothing that exists is refused."""

from itertools import combinations, product

import pytest

import omino
from omino.core.grid import Cell, Grid, connected
from omino.generator.failure import NotFoundError
from omino.genres.evolomino.generator.capacity import may_hold_chain, most_arrows
from omino.genres.fillomino.generator.exact_cover import cannot_be_filled
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.rules import is_solved


@pytest.mark.parametrize(
    ("genre", "options", "cause"),
    [
        ("evolomino", {"theme": "chain", "size": 3}, "3x3 has no room for the theme chain"),
        ("evolomino", {"theme": "giant", "size": 4}, "4x4 has no room for the theme giant"),
        ("evolomino", {"arrows": 10}, "7x7 has room for at most 9 arrows"),
        ("evolomino", {"arrows": 5, "size": 5, "style": "quick"}, "at most 4 arrows"),
        ("fillomino", {"numbers": "3", "unclued": "none"}, "3 alone cannot fill"),
        ("fillomino", {"numbers": "1,2", "unclued": "none"}, "1 and 2 alone cannot fill"),
        ("fillomino", {"variant": "no-rectangles,symmetry-area", "size": 6}, "larger than 9"),
    ],
)
def test_it_is_refused_before_any_search(genre, options, cause):
    with pytest.raises(omino.OptionError, match=cause) as caught:
        omino.generate(genre, code="a", **options)
    assert not isinstance(caught.value, NotFoundError)


def every_set_of_blocks(grid):
    for chosen in product((False, True), repeat=grid.area):
        squares = [cell for cell, is_square in zip(grid.cells(), chosen, strict=True) if is_square]
        yield [set(block) for block in connected(squares, lambda *_: True)]


def grows(block, larger):
    top = min(block)
    return len(larger) == len(block) + 1 and any(
        all(Cell(row - top.row + to.row, col - top.col + to.col) in larger for row, col in block)
        for to in larger
    )


@pytest.mark.parametrize("grid", [Grid(3, 3), Grid(5, 2), Grid(3, 4), Grid(8, 1)], ids=str)
def test_the_bounds_on_evolominos_agree_with_every_set_of_squares(grid):
    chains, pairs = set(), 0
    for blocks in every_set_of_blocks(grid):
        pairs = max(pairs, min(len(blocks) // 2, sum(len(block) > 1 for block in blocks)))
        for count in (2, 3):
            for chain in combinations(sorted(blocks, key=len), count):
                if all(map(grows, chain, chain[1:])):
                    chains.add(range(len(chain[0]), len(chain[-1]) + 1))
    assert most_arrows(grid) >= min(pairs, (grid.area + 1) // 5)
    for sizes in (range(least, least + count) for least in range(1, 6) for count in (2, 3)):
        assert may_hold_chain(grid, sizes) == (sizes in chains), sizes


@pytest.mark.parametrize("variants", [(), ("no-rectangles",), ("nonconsecutive",), ("no-2x2",)])
@pytest.mark.parametrize("grid", [Grid(4, 2), Grid(3, 3), Grid(7, 1)], ids=str)
def test_a_grid_cannot_be_filled_just_when_no_numbering_solves_it(grid, variants):
    blank = Fillomino(grid, variants=variants)
    for sizes in ((1, 2), (1, 3), (2, 4), (3, 5), (4, 5)):
        numberings = product(sizes, repeat=grid.area)
        fillings = (dict(zip(grid.cells(), one, strict=True)) for one in numberings)
        tallied = (f for f in fillings if all([*f.values()].count(n) % n == 0 for n in sizes))
        assert cannot_be_filled(blank, sizes) != any(is_solved(blank, f) for f in tallied), sizes
