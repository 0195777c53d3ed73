"""The options of a book: one table for the command's flags, a TOML file and `omino.book`."""

import difflib
import re
from collections.abc import Iterable, Mapping
from typing import Any

from omino.books.cover.options import COVER_OPTIONS
from omino.core.errors import OptionError
from omino.core.options import ChoiceOption, FlagOption, NumberOption, Option, SecondsOption
from omino.core.words import listed
from omino.generator.recipe import DIFFICULTY, SIZE
from omino.genres import GENRES
from omino.genres.fillomino.generator.options import VARIANT
from omino.genres.options import recipe_options
from omino.languages.option import LANG
from omino.workers.options import JOBS


class _WordsOption(Option):
    types = (str, list)

    def parsed(self, text: str) -> list[str]:
        return text.split(",")


class _SizesOption(Option):
    types = (int, str, list)

    def parsed(self, text: str) -> list[list[tuple[int, int]]]:
        """Runs of sizes. Commas part the runs, and plus signs the sizes of one."""
        return [[*map(SIZE.parsed, run.split("+"))] for run in text.split(",")]


class _VariantsOption(Option):
    types = (str, list)

    def parsed(self, text: str) -> list[tuple[str, ...]]:
        """Slashes part the sections, and commas the variants that one combines."""
        if "/" in text and not all(map(str.strip, text.split("/"))):
            raise OptionError(f"{text!r:.60} has an empty section: write none for the plain rules")
        sections = list(map(VARIANT.parsed, text.split("/")))
        if len(set(sections)) < len(sections):
            raise OptionError(f"{text!r:.60} names the same rules twice")
        return sections


class _PercentOption(NumberOption):
    def parsed(self, text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,2}%?", text.strip()):
            raise OptionError(f"expected a percentage from 0 to 99, not {text!r:.30}")
        return int(text.strip(" %"))


# A book takes lists for size and difficulty, and the generator's other options as they are.
FOR_EVERY_SECTION = tuple(
    option for option in recipe_options() if option.name not in (SIZE.name, DIFFICULTY.name)
)
GENRE_SIZES = {
    genre.name: _SizesOption(
        f"{genre.name}_size", "in place of --size, for this genre", metavar="N|WxH[,...]"
    )
    for genre in GENRES
}
VARIANTS = _VariantsOption(
    VARIANT.name,
    "Fillomino's variants, such as all-odd,no-2x2; none/checkered/snake-pit makes a section of"
    " each; with PUZZLE, the rules of those that name none",
    metavar="NAME[,...][/...]",
    choices=VARIANT.choices,
)
MAKING = (
    _WordsOption(
        "genre",
        "the genre, or both with a comma",
        metavar="G[,G]",
        choices=tuple(genre.name for genre in GENRES),
    ),
    _SizesOption(
        SIZE.name,
        "one size; one for each difficulty, where 6+8 grows; or any other list,"
        " which every section grows through",
        metavar="N|WxH[,...]",
    ),
    *GENRE_SIZES.values(),
    _WordsOption(
        DIFFICULTY.name,
        f"{DIFFICULTY.described()}; a list makes a section of each",
        metavar="D[,...]",
        choices=DIFFICULTY.choices,
    ),
    NumberOption(
        "count",
        "puzzles in all (default 12 for each section, or a page of each on sheets)",
        metavar="N",
    ),
    Option("code", "the same code makes the same puzzles (default: a new one, printed)"),
    *(VARIANTS if option.name == VARIANT.name else option for option in FOR_EVERY_SECTION),
)
TIMEOUT = SecondsOption(
    "timeout", "seconds to prove and grade each (default 60)", metavar="S", default=60
)
LAYOUT = ChoiceOption(
    "layout", "book (default) or sheet", metavar="L", choices=("book", "sheet"), default="book"
)
_READING = (
    FlagOption("sort", "order them by genre, variant, grade and rating (default: as they come)"),
    TIMEOUT,
)
PRINTER = ChoiceOption(
    "printer", "kdp: keep to Amazon KDP's rules, or refuse", metavar="NAME", choices=("kdp",)
)
HEAD_START = _PercentOption(
    "head_start", "print the first N percent of each solution, in grey", metavar="N"
)
_PAGES = (
    LAYOUT,
    PRINTER,
    Option(
        "paper",
        "a4, a5, letter, or a size such as 8.5x11 (default 6x9; a4 for sheets)",
        metavar="P",
        choices=("6x9", "8.5x11", "a4", "a5", "letter"),
    ),
    NumberOption(
        "per_page",
        "1, 2, 4 or 6 puzzles to a page (default: as many as leave room to write)",
        metavar="N",
        choices=("1", "2", "4", "6"),
    ),
    FlagOption("large_print", "no letter or digit under 14 pt, and larger cells"),
    FlagOption("answers", "the answers, on pages of their own (default: yes)"),
    FlagOption("grades", "each puzzle's grade (default: yes)"),
    HEAD_START,
    FlagOption("examples", "on sheets, the rules in pictures and a solved example (default: yes)"),
    FlagOption("hints", "two hints for each puzzle: where to begin, and its hardest step"),
    FlagOption("techniques", "a chapter of the techniques that the puzzles' grades call for"),
    FlagOption("qr", "a QR code by each puzzle, which opens it in puzz.link"),
    Option("qr_site", "QR codes that open the puzzles on your own omino site", metavar="URL"),
)
_TEXT = (
    LANG,
    Option("title", "(default: the genre)"),
    Option("subtitle", "(default in a book: how many puzzles, and how hard)"),
    Option("author", "for the title page, or the foot of a sheet"),
    Option("copyright", "for a copyright page, or the foot of a sheet"),
    Option("introduction", "text before the rules; a blank line starts a paragraph"),
    Option("about", "a page about the author, at the end"),
    Option("font", "a TrueType font for your texts", metavar="FILE"),
)
GROUPS = {
    "to make new puzzles": MAKING,
    "for puzzles that are read": _READING,
    "pages": _PAGES,
    "text": _TEXT,
    "cover": COVER_OPTIONS,
}
# A file may come from anyone, and a scheduler can run code on its client, so only a flag names one.
OPTIONS = (*(option for group in GROUPS.values() for option in group), JOBS)

_TYPE_NAMES = {
    "str": "text in quotes",
    "int": "a whole number",
    "float": "a number with a point",
    "bool": "true or false",
    "list": "a list",
    "dict": "a table",
    "date": "a date",
}


def variants_to_read(settings: Mapping[str, Any]) -> tuple[str, ...]:
    """The rules of the given puzzles that do not name their own."""
    first, *others = settings.get(VARIANTS.name, [()])
    if others:
        raise OptionError("a / in --variant is for making new puzzles: not with PUZZLE")
    return tuple(first)


def option_for(key: str, options: Iterable[Option]) -> Option:
    """The option that a key names, with dashes or with underscores."""
    known = {option.dashed: option for option in options}
    if option := known.get(key.replace("_", "-")):
        return option
    near = difflib.get_close_matches(key, known, 1)
    advice = f"did you mean {near[0]!r}?" if near else "the keys are the names of the flags"
    raise OptionError(f"unknown key {key!r:.40}: {advice}")


def value_for(option: Option, key: str, value: object) -> Any:
    """What a key's value means: the same as its flag would, given the same items with commas."""
    items = items_of(option, key, value)
    if isinstance(option, FlagOption):
        return value
    try:
        return option.parsed(",".join(map(str, items)))
    except ValueError as error:  # Python's own, for an int that is too long to write out, or ours.
        raise OptionError(f"{key!r}: {error}") from None


def items_of(option: Option, key: str, value: object) -> list[Any]:
    """The items of a list, or a lone value as a list of one. Their types are checked."""
    _require_type(repr(key), value, option.types)
    items = value if isinstance(value, list) else [value]
    for item in items:
        _require_type(f"each item of {key!r}", item, [t for t in option.types if t is not list])
    if not items:
        raise OptionError(f"{key!r} is an empty list")
    return items


def _require_type(what: str, value: object, types: Iterable[type]) -> None:
    if type(value) not in types:
        wanted = listed((_TYPE_NAMES[kind.__name__] for kind in types), "or")
        found = type(value).__name__
        raise OptionError(f"{what} must be {wanted}, not {_TYPE_NAMES.get(found, f'a {found}')}")
