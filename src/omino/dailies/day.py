"""One day of a series."""

from dataclasses import dataclass
from datetime import date

from omino.core.grade import Grade
from omino.core.puzzle import Filling, Puzzle


@dataclass(frozen=True)
class Day:
    """A puzzle that has been proved to have this answer alone."""

    date: date
    puzzle: Puzzle
    answer: Filling
    grade: Grade | None
    rating: float | None = None
