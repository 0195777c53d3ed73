"""`check`: what the rules say about an attempt."""

from dataclasses import dataclass, field

from omino.api.doubts import position_in
from omino.core.puzzle import Filling, Puzzle, Rows, Violation
from omino.genres import genre_of


@dataclass(frozen=True)
class Check:
    """Every broken rule: first what is wrong already, then what is only unfinished."""

    violations: tuple[Violation, ...]
    variants: tuple[str, ...] = field(default=(), repr=False, compare=False)
    """The variants whose rules were used, beside those of the genre."""

    @property
    def solved(self) -> bool:
        return not self.violations


def check(puzzle: Puzzle, answer: Rows | None) -> Check:
    """Check a full or partly filled grid against the rules. None is never solved."""
    genre_of(puzzle)  # It refuses what is no puzzle, even with no answer to check.
    return check_position(puzzle, None if answer is None else position_in(puzzle, answer))


def check_position(puzzle: Puzzle, position: Filling | None) -> Check:
    if position is None:
        missing = Violation("no attempt", (), "There is no attempt to check.", True)
        return Check((missing,), puzzle.variants)
    return Check(tuple(genre_of(puzzle).violations(puzzle, position)), puzzle.variants)
