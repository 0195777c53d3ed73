"""The options of `omino daily`. They need no ReportLab, so that help does not wait for it."""

import re
from contextlib import suppress
from datetime import date

from omino.books.options import FOR_EVERY_SECTION
from omino.core.errors import OptionError
from omino.core.options import ChoiceOption, FlagOption, NumberOption, Option
from omino.generator.recipe import DIFFICULTY, MINIMAL, SIZE, TEACH
from omino.languages.option import LANG

MOST_DAYS = 1000
_NARROWEST, _WIDEST = 40, 300
_FIRST_YEAR, _LAST_YEAR = 1900, 2999
FILE_TYPES = ("pdf", "svg", "png")
_FILE_TYPE = ChoiceOption("format", "", choices=FILE_TYPES)


def date_of(text: object) -> date:
    day = None
    if isinstance(text, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", text.strip()):
        with suppress(ValueError):
            day = date.fromisoformat(text.strip())
    if day is None:
        raise OptionError(f"{text!r:.30} is not a date such as 2027-01-31")
    return within_years(day)


def within_years(day: date) -> date:
    if not _FIRST_YEAR <= day.year <= _LAST_YEAR:
        raise OptionError(f"{day} is outside the years {_FIRST_YEAR} to {_LAST_YEAR}")
    return day


class _WeekOption(Option):
    """Values to spread over the days from Monday to Sunday."""

    def parsed(self, text: str) -> list[object]:
        read = SIZE.parsed if self.name == SIZE.name else DIFFICULTY.checked
        if len(parts := text.split(",")) > 7:
            raise OptionError(f"it lists {len(parts)} values, and a week has 7 days")
        return [read(part) for part in parts]


class _TypesOption(Option):
    def parsed(self, text: str) -> list[str]:
        return list(dict.fromkeys(map(_FILE_TYPE.checked, text.split(","))))


class _WidthOption(Option):
    def parsed(self, text: str) -> float:
        match = re.fullmatch(r"(\d{1,3}(?:\.\d{1,4})?) ?(?:mm)?", text.strip())
        if not match or not _NARROWEST <= float(match[1]) <= _WIDEST:
            raise OptionError(f"expected {_NARROWEST} to {_WIDEST} millimetres, not {text!r:.30}")
        return float(match[1])


DAYS = NumberOption("days", "how many days (default 7)", metavar="N", default=7)
TYPES = _TypesOption(
    "format",
    "pdf (default), svg or png, or several with commas",
    metavar="F[,...]",
    choices=FILE_TYPES,
    default=("pdf",),
)
WIDTH = _WidthOption("width", "of every picture (default 80)", metavar="MM", default=80)
TITLE = Option("title", "for the panel (default: the genre)")
FONT = Option("font", "a TrueType font for the title", metavar="FILE")
# These two decide the grade, which here is the weekday's to decide.
FOR_EVERY_DAY = tuple(
    one for one in FOR_EVERY_SECTION if one.name not in (MINIMAL.name, TEACH.name)
)
GROUPS = {
    "the series": (
        DAYS,
        Option(
            "code", "the same code gives a date the same puzzle (default: the folder's, or new)"
        ),
        FlagOption(
            "yesterday", "make the day before DATE again from the code and options, for its answer"
        ),
    ),
    "the puzzles": (
        _WeekOption(SIZE.name, "one size, or several from Monday on", metavar="N|WxH[,...]"),
        _WeekOption(
            DIFFICULTY.name,
            "the grades from Monday on (default: easy,medium,hard,expert)",
            metavar="D[,...]",
            choices=DIFFICULTY.choices,
        ),
        *FOR_EVERY_DAY,
    ),
    "the pictures": (TYPES, WIDTH, LANG, TITLE, FONT),
}
# A later run in the same folder takes any of these that it is not given from the series.
KEPT = (*GROUPS["the puzzles"], *GROUPS["the pictures"])
OPTIONS = tuple(option for group in GROUPS.values() for option in group)
