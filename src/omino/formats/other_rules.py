"""Reading a puzzle under the rules that its title or its file names, or refusing it by name."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

from omino.core.errors import FormatError
from omino.core.words import listed
from omino.formats import pzpr
from omino.formats.entry import BadEntry, Entry
from omino.genres import genre_named, genre_of
from omino.genres.names import HOLES
from omino.genres.parts.genre import Genre
from omino.genres.titles import Naming, naming_in, variants_listed

_TITLE_FIELDS = {"title", "name", "type", "genre", "category", "rules", "variant", "variants"}
_PATTERN = (
    "it may be an Evolomino's black cells, a Fillomino's holes, or the places of its clues: put"
    " 'Evolomino' or 'Fillomino' on a line above it, or type ? for each clue"
)
_WITH_VARIANTS = genre_named("fillomino")


def titled(entry: Entry, *titles: str, holder: str = "title") -> Entry:
    """The entry under its titles. Raise FormatError if they name rules that omino lacks."""
    return named(entry, reduce(Naming.joined, map(naming_in, titles), Naming()), holder)


def named(entry: Entry, naming: Naming, holder: str, *, is_link: bool = False) -> Entry:
    if naming == Naming():
        return entry
    if not entry.is_genre_guessed:
        # Where the puzzle says what it is, a title such as "Cave" or "Snake" is only a name.
        is_about_rules = naming.genre or naming.variants or " " in (naming.unknown or "")
        naming = naming._replace(
            other_genre=None, unknown=naming.unknown if is_about_rules else None
        )
    elif naming.genre or naming.variants:
        entry = _retyped(entry, genre_named(naming.genre) if naming.genre else _WITH_VARIANTS)
    puzzle, genre = entry.puzzle, genre_of(entry.puzzle)
    if naming.genre not in (None, genre.name) and not entry.is_genre_guessed:
        return entry
    if HOLES.id in dict(naming.variants) and genre is _WITH_VARIANTS and not puzzle.holes:
        raise FormatError(f"the {holder} names holes, but the grid has none: type # for each")
    if refusal := refusal_of(naming, holder, genre):
        raise refusal
    for name, _ in naming.variants:
        puzzle = genre.formats.variants.get(name, lambda same: same)(puzzle)
    if is_link and (added := [one for one in puzzle.variants if one not in entry.puzzle.variants]):
        entry = entry.doubting(
            f"read as {listed(added)}, as the {holder} says but its link does not"
        )
    if naming.unknown and (genre.formats.variants or not naming.variants):
        entry = entry.doubting(
            f"read without any rule that the {holder} may mean by {naming.unknown!r:.80}"
        )
    return replace(entry, puzzle=puzzle, assumed=entry.assumed.difference(dict(naming.variants)))


def settled(entry: Entry | BadEntry, variants: Sequence[str] = ()) -> Entry | BadEntry:
    """An entry that has been through all its titles, under the variants that the user gives.

    Those may add to the ones that its text names, but never take one away.
    """
    if isinstance(entry, BadEntry):
        return entry
    own = [name for name in entry.puzzle.variants if name not in entry.assumed]
    if variants:
        entry = named(entry, Naming(None, tuple(zip(variants, variants, strict=True))), "option")
    puzzle, formats = entry.puzzle, genre_of(entry.puzzle).formats
    if variants and not formats.variants:
        fault = f"this is {puzzle.genre.title()}, and only Fillomino has variants"
    elif variants and not set(own) <= set(variants):
        fault = (
            f"the text names its own rules, {listed(own)}, but the variant is given as"
            f" {listed(variants)}: give none, or give {','.join(puzzle.variants)} for all of them"
        )
    elif entry.assumed:
        fault = (
            f"the grid has {formats.first_mark(puzzle)}, which needs the variant"
            f" {min(entry.assumed)}: name that in its title, or give it as the variant"
        )
    else:
        doubt = f"read as an Evolomino, but {_PATTERN}" if _is_pattern(entry) else None
        return entry.doubting(doubt)
    return BadEntry(entry.line, FormatError(fault), entry.fields)


def _retyped(entry: Entry, genre: Genre[Any]) -> Entry:
    """A grid whose genre was guessed, as one of the genre that is named, if its signs fit that."""
    guessed = genre_of(entry.puzzle)
    if guessed is not genre:
        clues = guessed.formats.write_typed_clues(entry.puzzle)
        if not all(map(genre.formats.notation.clue.fullmatch, clues.values())):
            return entry
        puzzle = genre.formats.read_typed_clues(entry.puzzle.grid, clues)
        entry = replace(entry, puzzle=puzzle, assumed=frozenset(puzzle.variants))
    return replace(entry, is_genre_guessed=False)


def naming_in_fields(fields: Mapping[str, object], genre: str) -> Naming:
    """A record's `variant` may be the user's own, such as "B", so it needs a known name."""
    naming = Naming()
    for key, value in fields.items():
        name = key.lower()
        if name in _TITLE_FIELDS and value != genre and isinstance(value, str | list):
            text = ", ".join(map(str, value)) if isinstance(value, list) else value
            if name.startswith("variant"):
                is_known = naming_in(f"{genre} ({text})").variants
                found = Naming(None, variants_listed(text) if is_known else ())
                # A list is how omino names rules, but an older record's may be the user's own.
                if not is_known and isinstance(value, list) and variants_listed(text):
                    found = Naming(genre, unknown=text)
            elif name in ("title", "rules"):
                found = naming_in(text)
            else:
                found = Naming(None, naming_in(text).variants)
            naming = naming.joined(found)
    return naming


def refusal_of(naming: Naming, holder: str, genre: Genre[Any] | None = None) -> FormatError | None:
    known = (genre or _WITH_VARIANTS).formats.variants
    advice = "if the puzzle has only the plain rules, remove that name"
    for name, spelling in naming.variants:
        if name not in (*known, HOLES.id) and (known or naming.genre or not genre):
            what = f"the variant {spelling!r:.60}, whose rules omino does not know"
            return FormatError(f"the {holder} names {what}; {advice}")
    if naming.other_genre:
        what = f"{naming.other_genre!r:.60}, a genre that omino does not know"
        return FormatError(f"the {holder} names {what}; if it is only a title, remove it")
    return None


def kind_in(holder: str, kind: str, variant: str = "") -> tuple[Genre[Any] | None, Naming]:
    """A file's own keys for its genre and its variant, in which every word counts."""
    naming = naming_in(kind)
    if kind and not (naming.genre or naming.variants):
        genre = pzpr.genre_in(holder, kind)
        return genre, Naming(genre.name, variants_listed(variant))
    naming = Naming(naming.genre, (*variants_listed(kind), *variants_listed(variant)))
    return genre_named(naming.genre or _WITH_VARIANTS.name) if kind else None, naming


def refuse_pattern(entry: Entry) -> None:
    """As a draft, a grid of only `#` and blanks is as likely to be meant for either genre."""
    if _is_pattern(entry):
        raise FormatError(f"the draft does not name its genre, so {_PATTERN}")


def _is_pattern(entry: Entry) -> bool:
    if not entry.is_genre_guessed or genre_of(entry.puzzle).formats.notation.is_default:
        return False
    return set(genre_of(entry.puzzle).formats.write_typed_clues(entry.puzzle).values()) == {"#"}
