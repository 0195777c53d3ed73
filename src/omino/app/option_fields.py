"""The generator's options as the form shows them, and advice in the form's own labels."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from omino.app.request import Reply
from omino.core.errors import OptionError
from omino.core.options import Option
from omino.generator.failure import AdvisedError
from omino.generator.recipe import (
    DIFFICULTY,
    LARGEST_DESIGNED_AREA,
    MINIMAL,
    SIZE,
    STYLE,
    TEACH,
    teach_name,
    teach_value,
)
from omino.genres.parts.genre import Genre
from omino.languages.messages import Message, say
from omino.languages.names import Named, choice_name, option_label, quoted

# What a player is likeliest to want comes first.
_FIRST, _LAST = ("theme", STYLE.name, "symmetry", "numbers", TEACH.name), (MINIMAL.name,)
_VARIANT = "variant"
_BLANKS = {STYLE.name: "option-style-blank", "theme": "option-theme-blank"}


def further_options(genre: Genre[Any]) -> dict[str, Option]:
    """Those under More, in order. Size and difficulty have fields of their own."""
    options = {one.name: one for one in genre.options()}
    del options[SIZE.name], options[DIFFICULTY.name]
    first = {name: options[name] for name in _FIRST if name in options}
    return dict(sorted((first | options).items(), key=lambda item: item[0] in _LAST))


def form_fields(genre: Genre[Any]) -> list[Reply]:
    return [_field(genre, option) for option in further_options(genre).values()]


def _field(genre: Genre[Any], option: Option) -> Reply:
    """The command's help speaks of defaults and tiers, so the form has words of its own."""
    label = option_label(option.name)
    figures = {"cells": LARGEST_DESIGNED_AREA, "usual": option.value_in({})}
    choices: dict[str, object] = {}
    tiers = None
    if option.name == TEACH.name:
        choices = {teach_value(one): teach_name(one) for one in genre.teachable()}
        tiers = {teach_value(one): some for one, some in genre.teachable().items()}
    elif option.name == _VARIANT:
        choices = {name: Named(name, page.title) for name, page in genre.primer().variants.items()}
    elif option.kind == "choice":
        choices = {value: choice_name(option.name, value) for value in option.offered()}
    return {
        "name": option.name,
        "label": label,
        "help": say(f"{label.id}-help", genre=genre.name, **figures),
        "kind": "variants" if option.name == _VARIANT else option.kind,
        "choices": option.offered(),
        "choice_labels": {value: str(name) for value, name in choices.items()},
        "default": option.default,
        "least": option.least,
        "blank": say(_BLANKS.get(option.name, "option-blank")),
        "difficulties": tiers,
    }


def in_labels(error: AdvisedError, shown: Iterable[Option]) -> Message:
    """Advice on an option that is not `shown` is left out, since the user cannot follow it."""
    return error.worded({one.name: quoted(option_label(one.name)) for one in shown}.get)


@contextmanager
def advising(shown: Iterable[Option]) -> Iterator[None]:
    try:
        yield
    except AdvisedError as error:
        raise OptionError(in_labels(error, shown)) from None
