"""Nonconsecutive: neighbours differ by 2 or more."""

from omino.deduction.lesson import Lesson
from omino.genres.fillomino.variants.variant import Picture, Variant
from omino.languages.messages import Message

VARIANT = Variant(
    name="nonconsecutive",
    spellings="non consecutive|keine nachbarzahlen|連続数禁止",
    words="no consecutives?|not consecutive|nc",
    clause=Message("variant-clause-nonconsecutive"),
    rule="consecutive neighbours",
    right=Picture("1 6 6 2 / 3 6 6 2 / 3 3 6 6", Message("variant-right-nonconsecutive")),
    wrong=Picture("6 6 6 2 / 3 6 6 2 / 3 3 6 1", Message("variant-wrong-nonconsecutive")),
    may_touch=lambda size, other: abs(size - other) != 1,
    touch_text=Message("fault-consecutive"),
    lesson=Lesson(
        "barred-neighbour",
        Message("variant-idea-nonconsecutive"),
        "fillomino/v:nonconsecutive/4/3/1j2l",
    ),
)
