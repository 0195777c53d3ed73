"""Fillomino's own options for the generator."""

import re
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from omino.core.errors import OptionError
from omino.core.integers import whole
from omino.core.options import ChoiceOption, NumberOption, Option
from omino.core.words import listed, shown
from omino.generator.symmetry import SYMMETRIES
from omino.genres.fillomino.variants import VARIANTS
from omino.genres.titles import variant_spelled
from omino.languages.messages import Message

USUAL_LARGEST = 9
_LARGEST_NUMBER = 999


class _NumbersOption(Option):
    types = (int, str, list)

    def parsed(self, text: str) -> tuple[int, ...]:
        numbers: set[int] = set()
        for item in re.split(r"[\s,]+", re.sub(r"\s*[-–]\s*", "-", text).strip(" ,")):
            match = re.fullmatch(r"(\d{1,18})(?:-(\d{1,18}))?", item)
            if not match or int(match[2] or match[1]) < int(match[1]):
                raise OptionError(Message("refusal-numbers", text=shown(text)))
            numbers.update(range(_number(int(match[1])), _number(int(match[2] or match[1])) + 1))
        return tuple(sorted(numbers))

    def checked(self, value: object) -> tuple[int, ...]:
        if isinstance(value, str):
            return self.parsed(value)
        items = value if isinstance(value, Iterable) else [value]
        if not (numbers := set(map(_number, items))):
            raise OptionError("numbers must hold at least one number")
        return tuple(sorted(numbers))


class _VariantOption(Option):
    """Names of variants, sorted and in their own spelling. `none` stands for the plain rules."""

    types = (str, list)

    def parsed(self, text: str) -> tuple[str, ...]:
        names = set()
        for spelling in filter(None, map(str.strip, text.split(","))):
            if name := variant_spelled(spelling):
                names.add(name)
            elif spelling.lower() != "none":
                known = listed(self.offered(), "or")
                raise OptionError(f"unknown variant {shown(spelling)}: use {known}")
        return tuple(sorted(names))

    def checked(self, value: object) -> tuple[str, ...] | None:
        items = (
            list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]
        )
        if not all(isinstance(item, str) for item in items):
            raise OptionError(f"variant must be a name or a list of names, not {shown(value)}")
        # Plain is the default, so seeds and records do not name it.
        return self.parsed(",".join(map(str, items))) or None


class _LargestRegionOption(NumberOption):
    def value_in(self, values: Mapping[str, Any]) -> int:
        """The usual largest region makes way for larger numbers that are to be printed."""
        return int(values.get(self.name) or max([USUAL_LARGEST, *(NUMBERS.value_in(values) or ())]))


def _number(value: object) -> int:
    if (number := whole(value)) is None or not 1 <= number <= _LARGEST_NUMBER:
        raise OptionError(
            Message("refusal-number-range", largest=_LARGEST_NUMBER, text=shown(value))
        )
    return number


SYMMETRY = ChoiceOption(
    "symmetry",
    "where clues stand",
    metavar="S",
    choices=SYMMETRIES,
    default="rotational",
    always_stated=True,
)
MAX_REGION = _LargestRegionOption(
    "max_region",
    f"the largest region in the answer (default {USUAL_LARGEST}, or a larger printed number)",
    metavar="N",
    always_stated=True,
)
UNCLUED = ChoiceOption(
    "unclued",
    "how many regions have no clue",
    metavar="U",
    choices=("some", "none", "many"),
    default="some",
    noun="choice of unclued regions",
    always_stated=True,
)
NUMBERS = _NumbersOption(
    "numbers",
    "the only numbers that are printed, such as 2,3 or 1-5",
    metavar="LIST",
)
VARIANT = _VariantOption(
    "variant",
    "more rules, such as checkered or all-odd,no-2x2",
    metavar="NAME[,...]",
    choices=partial(tuple, VARIANTS),
)
# Their order is part of the seed.
OPTIONS = (SYMMETRY, MAX_REGION, UNCLUED, NUMBERS, VARIANT)
