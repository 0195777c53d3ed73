"""`check`: what the rules say about an attempt."""

from dataclasses import dataclass

from omino.api.doubts import position_in
from omino.core.puzzle import Filling, Puzzle, Rows, Violation
from omino.genres import genre_of


@dataclass(frozen=True)
class Check:
    """Every broken rule: first what is wrong already, then what is only unfinished."""

    violations: tuple[Violation, ...]

    @property
    def solved(self) -> bool:
        return not self.violations


def check(puzzle: Puzzle, answer: Rows | None) -> Check:
    """Check a full or partly filled grid against the rules. None is never solved."""
    genre_of(puzzle)  # It refuses what is no puzzle, even with no answer to check.
    return check_position(puzzle, None if answer is None else position_in(puzzle, answer))


def check_position(puzzle: Puzzle, position: Filling | None) -> Check:
    if position is None:
        return Check((Violation("no attempt", (), "There is no attempt to check.", True),))
    return Check(tuple(genre_of(puzzle).violations(puzzle, position)))
