"""Options, each declared once for Python, the command, TOML files, completion and the app."""

import re
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, ClassVar

from omino.core.errors import OptionError
from omino.core.integers import whole
from omino.core.words import listed, shown


@dataclass(frozen=True)
class Option:
    """An option that holds text. Each subclass holds another kind of value."""

    kind: ClassVar[str] = "text"
    """How the app asks for it: `text`, `choice`, `number` or `flag`."""
    types: ClassVar[tuple[type, ...]] = (str,)
    """What a TOML file may hold for it. A list is read as its items with commas."""
    least: ClassVar[int | None] = None

    name: str
    """As a keyword in Python."""
    help: str
    _: KW_ONLY
    metavar: str = "TEXT"
    default: Any = None
    choices: tuple[str, ...] | Callable[[], tuple[str, ...]] = ()
    """The values to offer. A function puts off finding them, and keeps them out of the help."""
    noun: str = ""
    """What a message calls it, if its name will not do."""
    always_stated: bool = False
    """Whether seeds and records name it even at its default.

    A new option must not set this: it would change the puzzle of every code.
    """
    needs_design: bool = False
    """Whether only the designed style has it. That is then the default style at any size."""

    @property
    def dashed(self) -> str:
        """Its name as a flag spells it."""
        return self.name.replace("_", "-")

    def offered(self) -> tuple[str, ...]:
        return self.choices() if callable(self.choices) else self.choices

    def described(self) -> str:
        """Its help, with its choices and its default."""
        if self.choices and not callable(self.choices):
            marked = (word + " (default)" * (word == self.default) for word in self.choices)
            return f"{self.help}: {listed(marked, 'or')}"
        return f"{self.help} (default {self.default})" if self.default else self.help

    def parsed(self, text: str) -> Any:
        """The value that typed text stands for. The caller adds the place to an OptionError."""
        return text

    def checked(self, value: object) -> Any:
        """A value from Python in its one standard form, which JSON can hold. Or OptionError."""
        if not isinstance(value, str):
            raise OptionError(f"{self.dashed} must be text, not {shown(value)}")
        return value

    def value_in(self, values: Mapping[str, Any]) -> Any:
        value = values.get(self.name)
        return self.default if value is None else value


class ChoiceOption(Option):
    kind = "choice"

    def checked(self, value: object) -> str:
        if isinstance(value, str) and (word := value.strip().lower()) in self.offered():
            return word
        known = listed(self.offered(), "or")
        raise OptionError(f"unknown {self.noun or self.dashed} {shown(value)}: use {known}")


class NumberOption(Option):
    """A whole number from 1 up, and one of its choices if it has any."""

    kind = "number"
    types = (int,)
    least = 1

    def parsed(self, text: str) -> int:
        if self.offered() and text.strip() not in self.offered():
            raise OptionError(f"expected one of {', '.join(self.offered())}, not {text!r:.30}")
        return positive_number(text)

    def checked(self, value: object) -> int:
        if (number := whole(value)) is None or number < 1:
            raise OptionError(f"{self.dashed} must be a whole number from 1 up, not {shown(value)}")
        return number


class FlagOption(Option):
    kind = "flag"
    types = (bool,)

    def checked(self, value: object) -> bool:
        return bool(value)


class SecondsOption(Option):
    types = (int, float)

    def parsed(self, text: str) -> float:
        return number_of_seconds(text)

    def checked(self, value: object) -> float:
        return number_of_seconds(str(value))


def positive_number(text: str) -> int:
    if not re.fullmatch(r"\d{1,18}", text.strip()) or int(text) < 1:
        raise OptionError(f"expected a whole number, 1 or more, not {text!r:.30}")
    return int(text)


def number_of_seconds(text: str) -> float:
    try:
        if (seconds := float(text)) >= 0:
            return seconds
    except ValueError:
        pass
    raise OptionError(f"expected a number of seconds, 0 or more, not {text!r:.30}")
