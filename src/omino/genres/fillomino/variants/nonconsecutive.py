"""Nonconsecutive: neighbours differ by 2 or more."""

from omino.deduction.lesson import Lesson
from omino.genres.fillomino.variants.variant import Picture, Variant
from omino.languages.messages import Message

VARIANT = Variant(
    name="nonconsecutive",
    title="Nonconsecutive",
    spellings="non consecutive",
    words="no consecutives?|not consecutive|nc",
    sentence="Regions that share a side never differ in size by 1.",
    clause=Message("variant-clause-nonconsecutive"),
    rule="consecutive neighbours",
    right=Picture("1 6 6 2 / 3 6 6 2 / 3 3 6 6", "Neighbours differ by 2 or more."),
    wrong=Picture("6 6 6 2 / 3 6 6 2 / 3 3 6 1", "The 1 shares a side with the 2s."),
    may_touch=lambda size, other: abs(size - other) != 1,
    touch_text=(
        "In this puzzle regions that share a side never differ in size by 1, but the {number} at"
        " {place} is beside the {other_number} at {other_place}."
    ),
    lesson=Lesson(
        "barred-neighbour",
        "Regions that share a side never differ in size by 1. So each number keeps the next and"
        " the one before out of the cells beside it.",
        "fillomino/v:nonconsecutive/4/3/1j2l",
    ),
)
