"""What omino raises."""

from collections.abc import Sequence


class OminoError(ValueError):
    """Bad input. The message is one line that names the cause and its place."""


class FormatError(OminoError):
    """Text that cannot be read, or a puzzle that a format cannot hold."""


class UnfitFormatError(FormatError):
    """A format cannot hold a puzzle. Each front end has its own names for the `others` that can."""

    def __init__(self, problem: str, others: Sequence[str] = ("url", "json", "pzprv3")) -> None:
        super().__init__(problem, others)
        self.problem, self.others = problem, others

    def __str__(self) -> str:
        return f"{self.problem}: use {', '.join(self.others[:-1])} or {self.others[-1]}"


class PuzzleError(OminoError):
    """Text that reads well but is no puzzle, or rows that do not fit their puzzle."""


class OptionError(OminoError):
    """An option that is wrong, or a puzzle that cannot be made as it was asked for."""


class ReadWarning(UserWarning):
    """A text was read, but may have been meant another way, or held more than was kept."""


class JudgesDisagreeError(RuntimeError):
    """The rules, the proof and the techniques disagree: a bug in omino, never bad input."""
