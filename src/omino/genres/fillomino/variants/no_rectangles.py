"""No Rectangles: every region turns a corner."""

from collections.abc import Iterator
from math import prod

from omino.deduction.lesson import Lesson
from omino.genres.fillomino.variants.geometry import extent, rim
from omino.genres.fillomino.variants.variant import Fault, Group, MarkAt, Picture, Variant
from omino.languages.messages import Message

_RECTANGLE = "In this puzzle no region is a rectangle, but the one at {place} is."


def _needs(group: Group, _: MarkAt) -> Iterator[Fault]:
    if prod(extent(group)) == len(group):
        yield Fault(tuple(sorted(group)), _RECTANGLE, rim(group))


VARIANT = Variant(
    name="no-rectangles",
    title="No Rectangles",
    spellings="non? rectang(?:les?|ular)|(?:keine|ohne) rechtecke",
    sentence="No region is a rectangle. So there is no 1 and no 2.",
    clause=Message("variant-clause-no-rectangles"),
    rule="rectangle",
    right=Picture("3 3 5 5 / 3 4 5 5 / 4 4 4 5", "Every region turns a corner."),
    wrong=Picture("3 3 5 5 / 3 5 5 5 / 4 4 4 4", "A straight line is a rectangle too."),
    excludes=("all-rectangles",),
    allows_size=lambda size: size > 2,
    size_text="In this puzzle no region is a rectangle, but the {number} at {place} would be one.",
    needs=_needs,
    lesson=Lesson(
        "barred-shape",
        "No region is a rectangle, and a straight line or a square is one. A group cannot take a"
        " last cell that would leave it so.",
        "fillomino/v:no-rectangles/4/3/444o",
    ),
)
