"""No Rectangles: every region turns a corner."""

from collections.abc import Iterator
from math import prod

from omino.deduction.lesson import Lesson
from omino.genres.fillomino.variants.geometry import extent, rim
from omino.genres.fillomino.variants.variant import Fault, Group, MarkAt, Picture, Variant
from omino.languages.messages import Message

_RECTANGLE = Message("fault-rectangle")


def _needs(group: Group, _: MarkAt) -> Iterator[Fault]:
    if prod(extent(group)) == len(group):
        yield Fault(tuple(sorted(group)), _RECTANGLE, rim(group))


VARIANT = Variant(
    name="no-rectangles",
    spellings="non? rectang(?:les?|ular)|(?:keine|ohne) rechtecke|長方形禁止",
    clause=Message("variant-clause-no-rectangles"),
    rule="rectangle",
    right=Picture("3 3 5 5 / 3 4 5 5 / 4 4 4 5", Message("variant-right-no-rectangles")),
    wrong=Picture("3 3 5 5 / 3 5 5 5 / 4 4 4 4", Message("variant-wrong-no-rectangles")),
    excludes=("all-rectangles",),
    allows_size=lambda size: size > 2,
    size_text=Message("fault-rectangle-size"),
    needs=_needs,
    lesson=Lesson(
        "barred-shape",
        Message("variant-idea-no-rectangles"),
        "fillomino/v:no-rectangles/4/3/444o",
    ),
)
