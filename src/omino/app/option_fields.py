"""The generator's options as the form shows them, and advice in the form's own labels."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from omino.app.request import Reply
from omino.core.errors import OptionError
from omino.core.options import Option
from omino.core.words import sentence
from omino.generator.failure import AdvisedError
from omino.generator.recipe import (
    DIFFICULTY,
    LARGEST_DESIGNED_AREA,
    MINIMAL,
    SIZE,
    STYLE,
    TEACH,
    teach_value,
)
from omino.genres.parts.genre import Genre

# What a player is likeliest to want comes first.
_FIRST, _LAST = ("theme", STYLE.name, "symmetry", "numbers", TEACH.name), (MINIMAL.name,)
# The command's help speaks of defaults and tiers, which the form does not show.
_WORDS = {
    STYLE.name: {
        "blank": "By size",
        "help": "Designed puzzles are laid out as a setter would, and take longer to make."
        f" By size, a grid of more than {LARGEST_DESIGNED_AREA} cells is quick.",
    },
    "theme": {
        "blank": "Surprise me",
        "help": "Chain has a long arrow of blocks, and giant a huge block. In turn, a turned copy"
        " would fit. Pinwheel is symmetric, and solo has one arrow.",
    },
    "variant": {"kind": "variants"},
    TEACH.name: {"help": "The solution uses it, and no technique of a harder grade."},
}


def further_options(genre: Genre[Any]) -> dict[str, Option]:
    """Those under More, in order. Size and difficulty have fields of their own."""
    options = {one.name: one for one in genre.options()}
    del options[SIZE.name], options[DIFFICULTY.name]
    first = {name: options[name] for name in _FIRST if name in options}
    return dict(sorted((first | options).items(), key=lambda item: item[0] in _LAST))


def form_fields(genre: Genre[Any]) -> list[Reply]:
    tiers = {teach_value(technique_id): some for technique_id, some in genre.teachable().items()}
    return [
        {
            "name": option.name,
            "label": option.label,
            "help": f"{sentence(option.help)}.",
            "kind": option.kind,
            "choices": option.offered(),
            "default": option.default,
            "least": option.least,
            "blank": "Any",
            "difficulties": tiers if option.name == TEACH.name else None,
            **_WORDS.get(option.name, {}),
        }
        for option in further_options(genre).values()
    ]


def form_labels(genre: Genre[Any]) -> dict[str, str]:
    return {option.name: option.label for option in genre.options()}


def in_labels(error: AdvisedError, labels: Mapping[str, str]) -> str:
    """Advice on an option that has no label is left out, since the user cannot follow it."""
    return error.worded(lambda name: f"“{labels[name]}”" if name in labels else None)


@contextmanager
def advising(labels: Mapping[str, str]) -> Iterator[None]:
    try:
        yield
    except AdvisedError as error:
        raise OptionError(in_labels(error, labels)) from None
