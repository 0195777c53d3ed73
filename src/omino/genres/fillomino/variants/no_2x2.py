"""No 2×2: every region is one cell wide."""

from collections.abc import Iterator

from omino.deduction.lesson import Lesson
from omino.genres.fillomino.variants.geometry import squares_in
from omino.genres.fillomino.variants.variant import Fault, Group, MarkAt, Picture, Variant
from omino.languages.messages import Message

_SQUARE = "In this puzzle no region covers a 2×2 square, but one does at {place}."


def _breaches(group: Group, _size: int | None, _: MarkAt) -> Iterator[Fault]:
    return (Fault(square, _SQUARE) for square in squares_in(group))


VARIANT = Variant(
    name="no-2x2",
    title="No 2×2",
    spellings="(?:no|keine?|ohne) (?:2 (?:[x×*]|by) 2s?|two by twos?)|deadomino",
    sentence="No region covers a 2×2 square.",
    clause=Message("variant-clause-no-2x2"),
    rule="covers a square",
    right=Picture("5 5 5 3 / 5 4 5 3 / 4 4 4 3", "A region may bend and branch."),
    wrong=Picture("5 5 5 3 / 5 5 4 3 / 4 4 4 3", "Four of the 5s make a square."),
    breaches=_breaches,
    lesson=Lesson(
        "barred-shape",
        "No region covers a 2×2 square. If a group has three cells of one, the fourth cannot have"
        " its number.",
        "fillomino/v:no-2x2/3/3/55g5k",
    ),
)
