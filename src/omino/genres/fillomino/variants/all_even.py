"""All Even: only even numbers."""

from omino.deduction.lesson import Lesson
from omino.genres.fillomino.variants.variant import Picture, Variant
from omino.languages.messages import Message

VARIANT = Variant(
    name="all-even",
    title="All Even",
    spellings="all evens?|evens? only|only evens?",
    words="evens?|gerade|偶数",
    sentence="Every region's size is even.",
    clause=Message("variant-clause-all-even"),
    rule="odd size",
    right=Picture("4 4 2 2 / 4 6 6 6 / 4 6 6 6", "2, 4 and 6 are all even."),
    wrong=Picture("4 4 2 2 / 4 5 5 5 / 4 5 5 1", "5 and 1 are odd."),
    allows_size=lambda size: size % 2 == 0,
    size_text="In this puzzle every region's size is even, but {place} holds {number}.",
    lesson=Lesson(
        "lone-hole",
        "Every region's size is even, so there is no 1. An empty cell with no empty cell beside"
        " it must join a group.",
        "fillomino/v:all-even/4/2/g4h22h",
    ),
)
