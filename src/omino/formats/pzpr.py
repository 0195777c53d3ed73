"""What links and pzprv3 files share: genres' names, sizes, and the text of a file."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from omino.core.errors import FormatError, OptionError, PuzzleError
from omino.core.grid import LARGEST_SIDE, Grid
from omino.genres import GENRES, genre_named
from omino.genres.parts.genre import Genre
from omino.genres.parts.pzprv3_layers import LayerReader, Saved
from omino.languages.messages import Message
from omino.languages.names import genre_name

# What pzprjs may write after the last layer.
APPENDIX = re.compile(r"(info|history):\{|__HISTORY__|TrialData|https?:")
OF_VARIANT = {name: genre for genre in GENRES for name in genre.formats.variant_link_names}
"""The genre of each variant that is a genre of its own in pzprjs."""


def genre_in(holder: str, name: str) -> Genre[Any]:
    """The genre that a `holder`, such as "link", names."""
    try:
        return OF_VARIANT.get(name.lower()) or genre_named(name)
    except OptionError:
        known = tuple(genre_name(genre.name) for genre in GENRES)
        message = Message("refusal-other-genre", holder=holder, name=f"{name!r:.40}", genres=known)
        raise FormatError(message) from None


def side_in(holder: str, name: str, digits: str) -> int:
    if not (digits.isascii() and digits.isdigit()):
        raise FormatError(f"the {holder}'s {name} is {digits!r:.20}, which is not a whole number")
    if len(digits) > 12:
        raise PuzzleError(f"the {holder}'s {name} is past the limit of {LARGEST_SIDE}")
    return int(digits)


def variants_in(holder: str, part: str, genre: Genre[Any]) -> list[str]:
    """The names in a part that starts with `v:`. Any other part has none."""
    if not part.lower().startswith("v:"):
        return []
    if part[2:] and genre.formats.variants:
        return part[2:].lower().split(",")
    raise FormatError(
        f"the {holder} is marked 'v:', so its puzzle has extra rules that the {holder} does"
        " not hold; remove that part to read it under the plain rules"
    )


def read_file(texts: Iterator[str]) -> Saved[Any]:
    """A pzprv3 file. It takes no more lines than it needs, and "/" counts as a line's end."""
    parts = filter(None, (part.strip() for text in texts for part in text.split("/")))
    rows = takewhile(lambda row: not APPENDIX.match(row), parts)
    if (first := next(rows, "")).lower().startswith("v:"):
        next(rows, "")
    name, height, width = (next(rows, "") for _ in range(3))
    if not width:
        raise FormatError("the pzprv3 file ends before its size, so it was probably cut")
    genre = genre_in("pzprv3 file", name)
    variants = variants_in("pzprv3 file", first, genre)
    grid = Grid(side_in("pzprv3 file", "width", width), side_in("pzprv3 file", "height", height))
    return genre.formats.read_layers(LayerReader(grid, rows, name.lower(), variants))
