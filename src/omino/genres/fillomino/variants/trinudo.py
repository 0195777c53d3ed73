"""Trinudo: only 1, 2 and 3."""

from omino.deduction.lesson import Lesson
from omino.genres.fillomino.variants.variant import Picture, Variant
from omino.languages.messages import Message

VARIANT = Variant(
    name="trinudo",
    spellings="trinudo|トリヌード",
    link_flag="t",
    clause=Message("variant-clause-trinudo"),
    in_prompt="In this puzzle, no region has more than 3 cells.",
    rule="larger than three",
    right=Picture("3 3 2 2 / 3 1 3 1 / 2 2 3 3", Message("variant-right-trinudo")),
    wrong=Picture("3 3 2 2 / 3 1 4 4 / 2 2 4 4", Message("variant-wrong-trinudo")),
    largest=3,
    size_text=Message("fault-trinudo"),
    lesson=Lesson(
        "one-number-left",
        Message("variant-idea-trinudo"),
        "fillomino/t/3/3/1g2h2i",
    ),
)
