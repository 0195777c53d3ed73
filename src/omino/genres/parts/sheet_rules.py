"""A genre's rules as a worksheet teaches them: in words for a child, and in pictures."""

from dataclasses import dataclass
from typing import Generic

from omino.core.puzzle import P
from omino.genres.parts.course import Example


@dataclass(frozen=True)
class PicturedRule(Generic[P]):
    """A short rule, with a grid that keeps it and one that breaks it.

    A rule that only says what a mark means may do without them.
    """

    text: str
    right: Example[P] | None = None
    wrong: Example[P] | None = None


@dataclass(frozen=True)
class SheetRules(Generic[P]):
    task: str
    rules: tuple[PicturedRule[P], ...]
    stages: tuple[Example[P], ...]
    """An example, from its clues to its only answer."""
    tip: str
    """Where to begin."""
