"""All Rectangles, or Shikaku Fillomino."""

from collections.abc import Iterator
from itertools import product
from math import isqrt

from omino.core.grid import Cell, beside
from omino.deduction.lesson import Lesson
from omino.genres.fillomino.variants.geometry import extent
from omino.genres.fillomino.variants.variant import Fault, Group, MarkAt, Picture, Variant
from omino.languages.messages import Message

_CORNER = Message("fault-corner")
_NO_FIT = Message("fault-no-rectangle-fits")


def _needs(group: Group, _: MarkAt) -> Iterator[Fault]:
    # Connected cells are a rectangle exactly when no 2×2 holds just three of them.
    for cell in sorted(group):
        above, left, right, below = beside(cell)
        for upright, level in product((above, below), (left, right)):
            if upright not in group or level not in group:
                continue
            if (fourth := Cell(upright.row, level.col)) not in group:
                yield Fault((cell, upright, level), _CORNER, (fourth,))


def _breaches(group: Group, size: int | None, _: MarkAt) -> Iterator[Fault]:
    if size is not None:
        short, long = sorted(extent(group))
        sides = range(short, isqrt(size) + 1)
        if not any(size % side == 0 and size // side >= long for side in sides):
            yield Fault(tuple(sorted(group)), _NO_FIT)


VARIANT = Variant(
    name="all-rectangles",
    spellings="(?:all|only|nur) (?:rectangles?|rechtecke)|rectangles? only|rectangular fillomino"
    "|長方形のみ",
    words="rectangles?|rectangular|rechtecke?|shikaku|sikaku",
    clause=Message("variant-clause-all-rectangles"),
    rule="not a rectangle",
    right=Picture("4 4 2 3 / 4 4 2 3 / 2 2 1 3", Message("variant-right-all-rectangles")),
    wrong=Picture("4 4 2 1 / 4 4 2 3 / 2 2 3 3", Message("variant-wrong-all-rectangles")),
    breaches=_breaches,
    needs=_needs,
    lesson=Lesson(
        "complete-the-shape",
        Message("variant-idea-all-rectangles"),
        "fillomino/v:all-rectangles/4/3/666g6m",
    ),
)
