"""The pattern on a cover's ground: the shapes of its specimens' answers, laid side by side."""

from collections.abc import Iterator, Sequence
from itertools import product

from omino.books.cover.design import Cover
from omino.books.cover.sheet import Area, Mark, Tile
from omino.core.grid import Cell
from omino.generator.randomness import Chance

_CELL = 24


def mosaic(cover: Cover, kept_clear: Sequence[Area]) -> Iterator[Mark]:
    """A shape is left out whole if it would touch an area that is kept clear."""
    whole, cell = cover.sheet.whole, _CELL * cover.sheet.scale
    chance = Chance("mosaic")
    for shape in _shapes(cover, int(whole.height / cell) + 1, int(whole.width / cell) + 1):
        squares = [Area(col * cell, row * cell, cell, cell) for row, col in shape]
        is_seen = any(square.meets(whole) for square in squares)
        if is_seen and not any(one.meets(area) for one in squares for area in kept_clear):
            yield Tile(0, 0, cell, shape, chance.choice(cover.design.palette.tones))


def _shapes(cover: Cover, row_count: int, col_count: int) -> Iterator[list[Cell]]:
    if not cover.specimens:
        return
    chance = Chance("order")
    covered: set[Cell] = set()
    for top, left in product(range(row_count), range(col_count)):
        if (top, left) in covered:
            continue
        item = chance.choice(cover.specimens)
        for family in item.genre.drawing.families(item.puzzle, item.answer):
            for shape in family:
                moved = [Cell(top + row, left + col) for row, col in shape]
                if covered.isdisjoint(moved):
                    yield moved
        covered.update(Cell(top + row, left + col) for row, col in item.puzzle.grid.cells())
