"""All Odd: only odd numbers."""

from omino.deduction.lesson import Lesson
from omino.genres.fillomino.variants.variant import Picture, Variant
from omino.languages.messages import Message

VARIANT = Variant(
    name="all-odd",
    spellings="all odds?|odds? only|only odds?|nur ungerade|奇数のみ",
    words="odds?|ungerade|奇数",
    clause=Message("variant-clause-all-odd"),
    rule="even size",
    right=Picture("3 3 5 5 / 3 5 5 5 / 1 3 3 3", Message("variant-right-all-odd")),
    wrong=Picture("3 3 5 5 / 3 5 5 5 / 1 2 2 1", Message("variant-wrong-all-odd")),
    allows_size=lambda size: size % 2 == 1,
    size_text=Message("fault-all-odd"),
    lesson=Lesson(
        "barred-size",
        Message("variant-idea-all-odd"),
        "fillomino/v:all-odd/5/1/h3h",
    ),
)
