"""The proof by cases, for sparse Evolominos, against brute force and planted answers."""

import random
from collections import Counter
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import islice, permutations

import pytest

from omino.core.grid import Cell, Grid, beside
from omino.core.limit import Limit
from omino.genres.evolomino.genre import EvolominoGenre
from omino.genres.evolomino.model import EvolominoModel
from omino.genres.evolomino.model.sparse.cases import Cases
from omino.genres.evolomino.model.sparse.plane import Plane
from omino.genres.evolomino.model.sparse.sketch import Sketch
from omino.genres.evolomino.model.thresholds import EvolominoThresholds
from omino.genres.evolomino.puzzle import Evolomino
from omino.prover.proof import Status, answers, prove
from tests.support import brute_evolomino as brute

PROVER = EvolominoGenre().prover()
MOST = 60
IN_SHORT_TURNS = EvolominoThresholds(sparse_open_cells=0, first_stint=1)


@pytest.fixture
def fired(monkeypatch):
    """How often each argument about the plane has ruled out a cell."""
    counts = Counter()

    def watch(name, rules_out):
        method = getattr(Plane, name)

        def watched(plane, *arguments):
            result = method(plane, *arguments)
            counts[name] += bool(rules_out(plane, result, *arguments))
            return result

        monkeypatch.setattr(Plane, name, watched)

    watch("cut_off", lambda _, cells, core, room, *other: cells & room)
    watch("winding_reach", lambda plane, cells, start, room, _: plane.flood(start, room) & ~cells)
    watch("multiples", lambda _, shifts, shift: len(shifts) > 2)
    return counts


def small_sparse_puzzle(rng):
    puzzle = brute.random_puzzle(rng)
    white = [cell for cell in puzzle.grid.cells() if cell not in puzzle.black]
    printed = frozenset(rng.sample(white, min(len(white), rng.randint(1, 3))))
    return replace(
        puzzle, black=puzzle.black if rng.random() < 0.3 else frozenset(), printed=printed
    )


def as_masks(plane, found):
    return {plane.mask(cell for cell, value in answer.items() if value) for answer in found}


def test_the_cases_hold_just_the_answers_of_brute_force(fired):
    mix = Counter()
    for seed in range(500):
        rng = random.Random(seed)
        puzzle = small_sparse_puzzle(rng) if seed % 3 else brute.random_puzzle(rng)
        plane = Plane(puzzle.grid)
        expected = as_masks(plane, islice(brute.answers(puzzle), MOST))
        if puzzle.arrows and len(expected) < MOST:
            arrows = [list(map(plane.spot, arrow)) for arrow in puzzle.arrows]
            clues = plane.mask(puzzle.printed), plane.mask(puzzle.black)
            assert set(Cases(plane, arrows, *clues, Limit()).search()) - {None} == expected, puzzle
            mix[min(2, len(expected))] += 1
    assert min(mix[0], mix[1], mix[2]) >= 30
    assert len(+fired) == 3


def planted_chain(rng, grid):
    """Two or three blocks that wind as far as they can. None if the shifts leave no room."""
    reach = rng.choice((3, 5, grid.width // 2))
    offsets = [(0, 0)]
    for _ in range(rng.choice((1, 1, 2))):
        offsets.append(tuple(along + rng.randint(-reach, reach) for along in offsets[-1]))
    blocks = [set() for _ in offsets]

    def grow(cell, first):
        """Add a cell to the shape of this block and all later ones, if that is within the rules."""
        new = {
            n: Cell(cell[0] + offsets[n][0], cell[1] + offsets[n][1]) for n in range(len(blocks))
        }
        grown = [block | {new[n]} if n >= first else block for n, block in enumerate(blocks)]
        fits = all(
            new[n] in grid and new[n] not in blocks[n] for n in range(first, len(blocks))
        ) and all(
            other.isdisjoint([new[n], *beside(new[n])])
            for n in range(first, len(blocks))
            for other in grown[:n] + grown[n + 1 :]
        )
        if fits:
            blocks[:] = grown
        return fits

    shape = [rng.choice(grid.cells())]
    if not grow(shape[0], 0):
        return None
    for _ in range(300):
        cell = rng.choice(beside(rng.choice(shape[-2:] if rng.random() < 0.9 else shape)))
        if grow(cell, 0):
            shape.append(cell)
    for first in range(1, len(blocks)):
        around = [near for cell in shape for near in beside(cell)]
        rng.shuffle(around)
        if (cell := next((cell for cell in around if grow(cell, first)), None)) is None:
            return None
        shape.append(cell)
    return blocks


def test_some_case_always_keeps_a_planted_chain(fired):
    kept = 0
    for seed in range(250):
        rng = random.Random(seed)
        grid = Grid(rng.randint(6, 13), rng.randint(6, 13))
        if not (chain := planted_chain(rng, grid)):
            continue
        plane = Plane(grid)
        blocks = list(map(plane.mask, chain))
        starts = [rng.choice(sorted(block)) for block in chain]
        squares = plane.mask(c for block in chain for c in sorted(block) if rng.random() < 0.15)
        black = plane.mask(c for c in grid.cells() if rng.random() < seed % 2 / 10) & ~sum(blocks)
        free = plane.whole & ~black & ~plane.mask(starts)

        def holds(sketch, blocks=blocks):
            bounds = zip(sketch.cores, blocks, sketch.rooms, strict=True)
            return all(not core & ~block and not block & ~room for core, block, room in bounds)

        cases = [Sketch(plane, list(map(plane.spot, starts)), squares, free, Limit())]
        while True:
            assert cases, seed
            sketch = cases.pop()
            if sketch.narrow() and holds(sketch):
                if sketch.answer() == sum(blocks):
                    break
                cases += filter(holds, sketch.cases()[0])
        kept += 1
    assert kept >= 60
    assert min(fired[name] for name in ("cut_off", "winding_reach", "multiples")) >= 10


def test_cases_and_clauses_in_turns_agree_with_brute_force():
    prover = replace(PROVER, model=partial(EvolominoModel, thresholds=IN_SHORT_TURNS))
    for seed in range(1000, 1150):
        rng = random.Random(seed)
        puzzle = small_sparse_puzzle(rng)
        plane = Plane(puzzle.grid)
        allowed = list(islice(brute.answers(puzzle), MOST))
        if len(allowed) == MOST:
            continue
        found = list(answers(prover, puzzle, Limit()))
        assert len(found) == len(allowed), puzzle
        assert as_masks(plane, found) == as_masks(plane, allowed), puzzle
        with closing(prover.model(puzzle, puzzle.clues(), Limit())) as model:
            while allowed:
                other = rng.choice(allowed)
                cells = rng.sample(puzzle.grid.cells(), rng.choice((1, puzzle.grid.area // 2)))
                model.require_difference(other, cells)
                allowed = [a for a in allowed if any(a[cell] != other[cell] for cell in cells)]
                assert model.answer() in (allowed or [None]), puzzle


def sparse(side, printed, *arrows):
    arrows = tuple(tuple(Cell(*cell) for cell in arrow) for arrow in arrows)
    return Evolomino(Grid(side, side), printed=frozenset(Cell(*c) for c in printed), arrows=arrows)


def corners(side):
    return [(row, col) for row in (0, side - 1) for col in (0, side - 1)]


@pytest.mark.parametrize(("tail", "head"), list(permutations(beside(Cell(7, 7)), 2)))
def test_four_corners_are_reached_from_the_middle_alone(tail, head):
    """From elsewhere the shift is under half the grid, so the blocks cross along one side."""
    for away, status in ((0, Status.MULTIPLE), (3, Status.NONE)):
        arrow = [(row - away, col - away) for row, col in (tail, (7, 7), head)]
        assert prove(PROVER, sparse(15, corners(15), arrow), Limit(steps=100_000)).status is status


@pytest.mark.parametrize(
    ("arrow", "status"),
    [
        (((0, 0), (0, 1), (0, 2)), Status.MULTIPLE),
        (((0, 2), (0, 1), (0, 0)), Status.NONE),
        (((1, 0), (0, 0), (0, 1)), Status.NONE),
    ],
)
def test_an_arrow_in_one_corner_and_a_square_in_the_opposite_one(arrow, status):
    assert prove(PROVER, sparse(20, [(19, 19)], arrow), Limit(steps=100_000)).status is status


@pytest.mark.parametrize("limit", [partial(Limit, steps=10), partial(Limit, seconds=0)])
def test_the_cases_keep_to_a_limit(limit):
    puzzle = sparse(30, corners(30), [(15, col) for col in range(13, 18)])
    assert prove(PROVER, puzzle, limit()).status is Status.UNKNOWN
