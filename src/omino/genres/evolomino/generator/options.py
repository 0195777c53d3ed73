"""Evolomino's own options for the generator."""

from collections.abc import Mapping

from omino.core.options import ChoiceOption, NumberOption
from omino.generator.symmetry import NO_SYMMETRY, SYMMETRIES
from omino.languages.messages import Message

CHAIN, GIANT, TURN, PINWHEEL, SOLO = "chain", "giant", "turn", "pinwheel", "solo"
THEMES = {name: Message(f"theme-{name}") for name in (CHAIN, GIANT, TURN, PINWHEEL, SOLO)}
HALF_TURN = "rotational"

SYMMETRY = ChoiceOption(
    "symmetry",
    "where arrows and black cells stand",
    metavar="S",
    choices=SYMMETRIES,
    default=NO_SYMMETRY,
)
THEME = ChoiceOption(
    "theme",
    "the idea that it is built around (without one, the code picks)",
    metavar="T",
    choices=tuple(THEMES),
    needs_design=True,
)
ARROWS = NumberOption("arrows", "the number of arrows", metavar="N")
MAX_BLOCK = NumberOption("max_block", "the most squares in a block of the answer", metavar="N")
OPTIONS = (SYMMETRY, THEME, ARROWS, MAX_BLOCK)


def symmetry_of(settings: Mapping[str, object]) -> str:
    """The symmetry that was asked for, by its own option or by the theme."""
    symmetry: str = SYMMETRY.value_in(settings)
    is_pinwheel = symmetry == NO_SYMMETRY and THEME.value_in(settings) == PINWHEEL
    return HALF_TURN if is_pinwheel else symmetry


def arrows_of(settings: Mapping[str, object]) -> int | None:
    """The same for the number of arrows."""
    return 1 if THEME.value_in(settings) == SOLO else ARROWS.value_in(settings)
