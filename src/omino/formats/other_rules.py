"""Reading a puzzle under the rules that its title or its file names, or refusing it by name."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import reduce
from typing import Any

from omino.core.errors import FormatError
from omino.formats import pzpr
from omino.formats.entry import Entry
from omino.genres import genre_named, genre_of
from omino.genres.parts.genre import Genre
from omino.genres.titles import Naming, is_label, naming_in

_TITLE_FIELDS = {"title", "name", "type", "genre", "category", "rules", "variant", "variants"}
_PATTERN = (
    "it may be an Evolomino's black cells, or the places of a Fillomino's clues: put 'Evolomino'"
    " on a line above it, or type ? for each clue"
)


def titled(entry: Entry, *titles: str, holder: str = "title") -> Entry:
    """The entry under its titles. Raise FormatError if they name rules that omino lacks."""
    return named(entry, reduce(Naming.joined, map(naming_in, titles), Naming()), holder)


def named(entry: Entry, naming: Naming, holder: str, *, is_link: bool = False) -> Entry:
    if naming == Naming():
        return entry
    puzzle, genre = entry.puzzle, genre_of(entry.puzzle)
    if not entry.is_genre_guessed:
        # Where the puzzle says what it is, a title such as "Cave" or "Snake" is only a name.
        is_about_rules = naming.genre or " " in (naming.unknown or "")
        naming = naming._replace(
            other_genre=None, unknown=naming.unknown if is_about_rules else None
        )
    elif naming.genre and puzzle == genre.formats.read_typed_clues(puzzle.grid, {}):
        genre = genre_named(naming.genre)
        puzzle = genre.formats.read_typed_clues(puzzle.grid, {})
    if naming.genre not in (None, genre.name) and not entry.is_genre_guessed:
        return entry
    if refusal := refusal_of(naming, holder, genre):
        raise refusal
    for name, spelling in naming.variants:
        variant = genre.formats.variants.get(name, lambda same: same)(puzzle)
        if is_link and variant != puzzle:
            entry = entry.doubting(
                f"read as {spelling!r}, as the {holder} says but its link does not"
            )
        puzzle = variant
    if naming.unknown:
        entry = entry.doubting(
            f"read without any rule that the {holder} may mean by {naming.unknown!r:.80}"
        )
    is_guessed = entry.is_genre_guessed and naming.genre != genre.name
    return replace(entry, puzzle=puzzle, is_genre_guessed=is_guessed)


def naming_in_fields(fields: Mapping[str, object], genre: str) -> Naming:
    """A record's `variant` may be the user's own, such as "B", so only known names count there."""
    naming = Naming()
    for key, value in fields.items():
        name = key.lower()
        if name in _TITLE_FIELDS and value != genre and isinstance(value, str | list):
            text = f"{genre} ({value})" if name.startswith("variant") else str(value)
            found = naming_in(text)
            naming = naming.joined(
                found if name in ("title", "rules") else Naming(None, found.variants)
            )
    return naming


def refusal_of(naming: Naming, holder: str, genre: Genre[Any] | None = None) -> FormatError | None:
    known = (genre or genre_named("fillomino")).formats.variants
    advice = "if the puzzle has only the plain rules, remove that name"
    for name, spelling in naming.variants:
        if name not in known and (known or naming.genre or not genre):
            what = f"the variant {spelling!r:.60}, whose rules omino does not know"
            return FormatError(f"the {holder} names {what}; {advice}")
    if naming.other_genre:
        what = f"{naming.other_genre!r:.60}, a genre that omino does not know"
        return FormatError(f"the {holder} names {what}; if it is only a title, remove it")
    return None


def kind_in(holder: str, kind: str, variant: str = "") -> tuple[Genre[Any] | None, Naming]:
    """A file's own keys for its genre and its variant, in which every word counts."""
    naming = naming_in(f"{kind} ({variant})" if variant else kind)
    known = "|".join(["none", *genre_named("fillomino").formats.variants])
    rest = re.sub(rf"(?i)fillomino\d*|evolo?mino|polyominous|{known}", "", f"{kind} {variant}")
    if not (naming.genre or naming.variants) and kind:
        return pzpr.genre_in(holder, kind), naming
    if not is_label(rest):
        spelling = kind if is_label(re.sub(f"(?i){known}", "", variant)) else variant
        naming = Naming(naming.genre, (("variant", spelling),))
    if refusal := refusal_of(naming, holder):
        raise refusal
    return genre_named(naming.genre or "fillomino") if kind else None, naming


def with_pattern_doubt(entry: Entry) -> Entry:
    return entry.doubting(f"read as an Evolomino, but {_PATTERN}" if _is_pattern(entry) else None)


def refuse_pattern(entry: Entry) -> None:
    """As a draft, a grid of only `#` and blanks is as likely to be meant for either genre."""
    if _is_pattern(entry):
        raise FormatError(f"the draft does not name its genre, so {_PATTERN}")


def _is_pattern(entry: Entry) -> bool:
    if not entry.is_genre_guessed or genre_of(entry.puzzle).formats.notation.is_default:
        return False
    return set(genre_of(entry.puzzle).formats.write_typed_clues(entry.puzzle).values()) == {"#"}
