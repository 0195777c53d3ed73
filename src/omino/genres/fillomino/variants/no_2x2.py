"""No 2×2: every region is one cell wide."""

from collections.abc import Iterator

from omino.deduction.lesson import Lesson
from omino.genres.fillomino.variants.geometry import squares_in
from omino.genres.fillomino.variants.variant import Fault, Group, MarkAt, Picture, Variant
from omino.languages.messages import Message

_SQUARE = Message("fault-2x2")


def _breaches(group: Group, _size: int | None, _: MarkAt) -> Iterator[Fault]:
    return (Fault(square, _SQUARE) for square in squares_in(group))


VARIANT = Variant(
    name="no-2x2",
    spellings="(?:no|keine?|ohne) (?:2 (?:[x×*]|by) 2s?|two by twos?)|deadomino|2 [x×] 2 禁止",
    clause=Message("variant-clause-no-2x2"),
    rule="covers a square",
    right=Picture("5 5 5 3 / 5 4 5 3 / 4 4 4 3", Message("variant-right-no-2x2")),
    wrong=Picture("5 5 5 3 / 5 5 4 3 / 4 4 4 3", Message("variant-wrong-no-2x2")),
    breaches=_breaches,
    lesson=Lesson(
        "barred-shape",
        Message("variant-idea-no-2x2"),
        "fillomino/v:no-2x2/3/3/55g5k",
    ),
)
