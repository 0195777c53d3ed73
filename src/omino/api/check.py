"""`check`: what the rules say about an attempt."""

from dataclasses import dataclass, field

from omino.api.doubts import position_in
from omino.core.puzzle import Filling, Puzzle, Rows, Violation
from omino.genres import genre_of
from omino.languages.messages import say, speaking


@dataclass(frozen=True)
class Check:
    """Every broken rule: first what is wrong already, then what is only unfinished."""

    violations: tuple[Violation, ...]
    variants: tuple[str, ...] = field(default=(), repr=False, compare=False)
    """The variants whose rules were used, beside those of the genre."""

    @property
    def solved(self) -> bool:
        return not self.violations


def check(puzzle: Puzzle, answer: Rows | None, *, lang: str | None = None) -> Check:
    """Check a full or partly filled grid against the rules. None is never solved.

    `lang` is the language of each violation's `text`, such as "de". The default is English.
    """
    genre_of(puzzle)  # It refuses what is no puzzle, even with no answer to check.
    position = None if answer is None else position_in(puzzle, answer)
    with speaking(lang):
        return check_position(puzzle, position)


def check_position(puzzle: Puzzle, position: Filling | None) -> Check:
    if position is None:
        missing = Violation("no attempt", (), say("attempt-missing"), True)
        return Check((missing,), puzzle.variants)
    return Check(tuple(genre_of(puzzle).violations(puzzle, position)), puzzle.variants)
