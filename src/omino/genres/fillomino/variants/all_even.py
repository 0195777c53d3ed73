"""All Even: only even numbers."""

from omino.genres.fillomino.variants.variant import Variant

VARIANT = Variant(
    name="all-even",
    title="All Even",
    spellings="all evens?|evens? only|only evens?",
    words="evens?|gerade|偶数",
    sentence="Every region's size is even.",
    clause="every region's size is even",
    rule="odd size",
    allows_size=lambda size: size % 2 == 0,
    size_text="In this puzzle every region's size is even, but {place} holds {number}.",
)
