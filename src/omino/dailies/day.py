"""One day of a series."""

from dataclasses import dataclass
from datetime import date

from omino.core.grade import Grade
from omino.core.puzzle import Filling, Puzzle

# Not the calendar module's, which follow the locale while the panel's other words do not.
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_MONTHS = "January February March April May June July August September October November December"


@dataclass(frozen=True)
class Day:
    """A puzzle that has been proved to have this answer alone."""

    date: date
    puzzle: Puzzle
    answer: Filling
    grade: Grade | None
    rating: float | None = None


def in_words(day: date) -> str:
    weekday, month = _WEEKDAYS.split()[day.weekday()], _MONTHS.split()[day.month - 1]
    return f"{weekday} {day.day} {month} {day.year}"
