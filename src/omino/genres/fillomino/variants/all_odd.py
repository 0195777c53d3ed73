"""All Odd: only odd numbers."""

from omino.deduction.lesson import Lesson
from omino.genres.fillomino.variants.variant import Picture, Variant
from omino.languages.messages import Message

VARIANT = Variant(
    name="all-odd",
    title="All Odd",
    spellings="all odds?|odds? only|only odds?",
    words="odds?|ungerade|奇数",
    sentence="Every region's size is odd.",
    clause=Message("variant-clause-all-odd"),
    rule="even size",
    right=Picture("3 3 5 5 / 3 5 5 5 / 1 3 3 3", "1, 3 and 5 are all odd."),
    wrong=Picture("3 3 5 5 / 3 5 5 5 / 1 2 2 1", "The pair of 2s has an even size."),
    allows_size=lambda size: size % 2 == 1,
    size_text="In this puzzle every region's size is odd, but {place} holds {number}.",
    lesson=Lesson(
        "barred-size",
        "Every region's size is odd, so two empty cells cannot be a region of 2. Nor can they be"
        " two 1s, which would touch. A group must enter them.",
        "fillomino/v:all-odd/5/1/h3h",
    ),
)
