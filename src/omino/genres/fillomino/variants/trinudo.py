"""Trinudo: only 1, 2 and 3."""

from omino.deduction.lesson import Lesson
from omino.genres.fillomino.variants.variant import Picture, Variant
from omino.languages.messages import Message

VARIANT = Variant(
    name="trinudo",
    title="Trinudo",
    spellings="trinudo",
    link_flag="t",
    sentence="No region is larger than 3.",
    clause=Message("variant-clause-trinudo"),
    in_prompt="In this puzzle, no region has more than 3 cells.",
    rule="larger than three",
    right=Picture("3 3 2 2 / 3 1 3 1 / 2 2 3 3", "Every number is a 1, a 2 or a 3."),
    wrong=Picture("3 3 2 2 / 3 1 4 4 / 2 2 4 4", "The region of 4s is too large."),
    largest=3,
    size_text="In this puzzle no region is larger than 3, but {place} holds {number}.",
    lesson=Lesson(
        "one-number-left",
        "No region is larger than 3, so every cell is a 1, a 2 or a 3. If two of those fail in a"
        " cell, it is the third.",
        "fillomino/t/3/3/1g2h2i",
    ),
)
