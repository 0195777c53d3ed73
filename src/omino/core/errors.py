"""What omino raises."""

from collections.abc import Sequence
from typing import Self

from omino.core.sayable import Sayable, in_english


class OminoError(ValueError):
    """Bad input. The message is one line that names the cause and its place.

    `str` gives it in English. If it was given as a `Message`, the app says it in its own language.
    """

    gist: Sayable | None = None
    """For a message that is only in English, what the app says before it in other languages."""

    def __str__(self) -> str:
        return in_english(self.args[0]) if len(self.args) == 1 else super().__str__()

    @property
    def message(self) -> Sayable | None:
        return self.args[0] if self.args and isinstance(self.args[0], Sayable) else None

    def with_gist(self, gist: Sayable | None) -> Self:
        self.gist = gist
        return self


class FormatError(OminoError):
    """Text that cannot be read, or a puzzle that a format cannot hold."""


class UnfitFormatError(FormatError):
    """A format cannot hold a puzzle. Each front end has its own names for the `others` that can."""

    def __init__(
        self, problem: str | Sayable, others: Sequence[str] = ("url", "json", "pzprv3")
    ) -> None:
        super().__init__(problem, others)
        self.problem, self.others = problem, others

    def __str__(self) -> str:
        return f"{in_english(self.problem)}: use {', '.join(self.others[:-1])} or {self.others[-1]}"


class PuzzleError(OminoError):
    """Text that reads well but is no puzzle, or rows that do not fit their puzzle."""


class OptionError(OminoError):
    """An option that is wrong, or a puzzle that cannot be made as it was asked for."""


class ReadWarning(UserWarning):
    """A text was read, but may have been meant another way, or held more than was kept."""


class JudgesDisagreeError(RuntimeError):
    """The rules, the proof and the techniques disagree: a bug in omino, never bad input."""
