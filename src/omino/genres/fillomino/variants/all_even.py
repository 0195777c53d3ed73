"""All Even: only even numbers."""

from omino.deduction.lesson import Lesson
from omino.genres.fillomino.variants.variant import Picture, Variant
from omino.languages.messages import Message

VARIANT = Variant(
    name="all-even",
    spellings="all evens?|evens? only|only evens?|nur gerade|偶数のみ",
    words="evens?|gerade|偶数",
    clause=Message("variant-clause-all-even"),
    rule="odd size",
    right=Picture("4 4 2 2 / 4 6 6 6 / 4 6 6 6", Message("variant-right-all-even")),
    wrong=Picture("4 4 2 2 / 4 5 5 5 / 4 5 5 1", Message("variant-wrong-all-even")),
    allows_size=lambda size: size % 2 == 0,
    size_text=Message("fault-all-even"),
    lesson=Lesson(
        "lone-hole",
        Message("variant-idea-all-even"),
        "fillomino/v:all-even/4/2/g4h22h",
    ),
)
