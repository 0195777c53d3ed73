"""Dates in words. The calendar module's names would follow the machine's locale instead."""

from datetime import date

from omino.languages.messages import say


def date_in_words(day: date) -> str:
    """Such as "Monday 4 January 2027"."""
    return say(
        "date-in-words", weekday=day.isoweekday(), day=day.day, month=day.month, year=day.year
    )
