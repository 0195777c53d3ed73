"""Saying a message in the language that is being spoken."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sized
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, reduce, wraps
from typing import Any, TypeVar, TypeVarTuple

from omino.core.words import sentence
from omino.languages.catalogue import ENGLISH, Catalogue, catalogue_of

_Built = TypeVar("_Built")
_Given = TypeVarTuple("_Given")
_SPOKEN: ContextVar[Catalogue | None] = ContextVar("spoken", default=None)


@contextmanager
def speaking(code: str | None) -> Iterator[None]:
    """Within this, messages are in that language. A new thread or process starts in English."""
    token = _SPOKEN.set(catalogue_of(code))
    try:
        yield
    finally:
        _SPOKEN.reset(token)


def spoken() -> Catalogue:
    return _SPOKEN.get() or catalogue_of(None)


def per_language(build: Callable[[*_Given], _Built]) -> Callable[[*_Given], _Built]:
    """Like `functools.cache`, for what holds text. It is built once in each language."""
    built_in = cache(lambda _catalogue, *given: build(*given))

    @wraps(build)
    def built(*given: *_Given) -> _Built:
        return built_in(spoken(), *given)

    return built


def is_english() -> bool:
    return spoken().code == ENGLISH


def say(message_id: str, /, **variables: object) -> str:
    """In a choice, a truth value is `[yes]` or `[no]`, and a number is itself or a plural form."""
    catalogue = spoken()
    return str(_value(catalogue.pattern(message_id), variables, catalogue))


@dataclass(frozen=True, init=False)
class Message:
    """A message that is said only when it is shown, so that a constant or a cache can hold it.

    As a variable of another message, it can be inflected: `PHRASE($cell, case: "dative")`.
    """

    id: str
    variables: tuple[tuple[str, object], ...]

    def __init__(self, message_id: str, /, **variables: object) -> None:
        object.__setattr__(self, "id", message_id)
        object.__setattr__(self, "variables", tuple(variables.items()))

    def __str__(self) -> str:
        catalogue = spoken()
        return str(_value(catalogue.pattern(self.id), dict(self.variables), catalogue))

    def phrase(self, **forms: object) -> str:
        return say(self.id, **dict(self.variables) | forms)

    def english(self) -> str:
        with speaking(ENGLISH):
            return str(self)


def listing(items: Iterable[object], last: str = "and", **forms: object) -> str:
    """Such as "3, 4 and 5". `last` is "and", "or" or "middle", which is one more comma.

    `forms` inflect each item.
    """
    words = [_phrase(item, **forms) for item in items]
    if len(words) < 2:
        return "".join(words)
    first = in_a_row("list-middle", words[:-1])
    if last == "middle":
        return say("list-middle", first=first, next=words[-1])
    both = "list-and" if len(words) == 2 else "list-and-of-many"
    return say("list-or" if last == "or" else both, first=first, last=words[-1])


def paragraph(*sentences: object) -> str:
    """Whole sentences in a row, less any that are empty. Japanese has no space between them."""
    return in_a_row("sentences", (text for one in sentences if one and (text := str(one))))


def in_a_row(message_id: str, texts: Iterable[str]) -> str:
    """Each text joined to the next by a message of `$first` and `$next`."""
    first, *rest = [*texts] or [""]
    return reduce(lambda first, next: say(message_id, first=first, next=next), rest, first)


def decimal(number: float, form: str = ".1f") -> str:
    return format(number, form).replace(".", say("language-decimal-mark"))


def _phrase(thing: Any, **forms: object) -> str:
    return str(thing.phrase(**forms) if hasattr(thing, "phrase") else thing)


def _count(thing: object) -> int:
    if isinstance(thing, Sized):
        return len(thing)
    return int(thing) if isinstance(thing, int) else int(thing is not None)


def _takes_an(number: int) -> bool:
    """Whether its English name starts with a vowel."""
    digits = str(number)
    leading = digits[: (len(digits) - 1) % 3 + 1]
    return digits[0] == "8" or leading in ("11", "18")


# What a catalogue may call. A message that the page shows may call none of them.
FUNCTIONS: Mapping[str, Callable[..., object]] = {
    "CAPITAL": lambda text: sentence(str(text)),
    "COUNT": _count,
    "LIST": listing,
    "LOWERCASE": lambda text: str(text)[:1].lower() + str(text)[1:],
    "PHRASE": _phrase,
    "VOWEL": _takes_an,
}


def _value(pattern: Any, variables: Mapping[str, object], catalogue: Catalogue) -> object:
    if type(pattern) is not list:
        return pattern
    kind = pattern[0]
    if kind == "$":
        # A form that the outer message did not ask for is missing, and a choice takes its default.
        return variables.get(pattern[1], _MISSING)
    if kind == "+":
        # Most pieces are text or variables, and a call for each would double the time.
        text = ""
        for one in pattern[1:]:
            if type(one) is str:
                text += one
            elif type(one) is list and one[0] == "$":
                text += str(variables.get(one[1], _MISSING))
            else:
                text += str(_value(one, variables, catalogue))
        return text
    if kind == ">":
        seen = pattern[2] if len(pattern) > 2 else variables
        return _value(catalogue.pattern(pattern[1]), seen, catalogue)
    if kind == "!":
        given = [_value(one, variables, catalogue) for one in pattern[2]]
        return FUNCTIONS[pattern[1]](*given, **pattern[3])
    _, selector, default, variants = pattern
    chosen = _value(selector, variables, catalogue)
    key = "" if chosen is _MISSING else _key(chosen, variants, catalogue)
    return _value(variants[key if key in variants else default], variables, catalogue)


def _key(chosen: object, variants: Mapping[str, object], catalogue: Catalogue) -> str:
    if isinstance(chosen, bool):
        return "yes" if chosen else "no"
    if isinstance(chosen, int) and str(chosen) not in variants:
        return catalogue.plural_form(chosen)
    return str(chosen)


class _Missing:
    def __str__(self) -> str:
        raise LookupError("a message shows a variable that it was not given")


_MISSING = _Missing()
