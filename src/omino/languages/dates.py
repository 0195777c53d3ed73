"""Dates in words. The calendar module's names would follow the machine's locale instead."""

from datetime import date

from omino.languages.messages import say


def date_in_words(day: date, *, is_brief: bool = False) -> str:
    """Such as "Monday 4 January 2027". A language may have a brief form for a narrow place."""
    parts = {"weekday": day.isoweekday(), "day": day.day, "month": day.month, "year": day.year}
    return say("date-in-brief" if is_brief else "date-in-words", **parts)
