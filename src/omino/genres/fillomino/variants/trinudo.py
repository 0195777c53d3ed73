"""Trinudo: only 1, 2 and 3."""

from omino.genres.fillomino.variants.variant import Variant

VARIANT = Variant(
    name="trinudo",
    title="Trinudo",
    spellings="trinudo",
    link_flag="t",
    sentence="No region is larger than 3.",
    clause="no region is larger than 3",
    in_prompt="In this puzzle, no region has more than 3 cells.",
    rule="larger than three",
    largest=3,
    size_text="In this puzzle no region is larger than 3, but {place} holds {number}.",
)
