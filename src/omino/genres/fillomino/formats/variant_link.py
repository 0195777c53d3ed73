"""How a link or a pzprv3 file names its variants: by its genre, by a flag, or after `v:`."""

from collections.abc import Sequence
from typing import NamedTuple

from omino.core.errors import FormatError
from omino.core.words import listed
from omino.genres.fillomino.variants import VARIANTS
from omino.genres.fillomino.variants.extra_rules import ExtraRules
from omino.genres.fillomino.variants.variant import Mark

_PLAIN = "fillomino"
_HOLES = "holes"

BY_LINK_NAME = {one.link_name: one for one in VARIANTS.values() if one.link_name}
BY_FLAG = {one.link_flag: one for one in VARIANTS.values() if one.link_flag}


class Head(NamedTuple):
    """What the part of a link before its size says."""

    variants: tuple[str, ...]
    may_have_holes: bool
    marks: tuple[Mark, ...]
    """The marks that its body has a layer for."""


def read_head(holder: str, link_name: str, names: Sequence[str], flags: str) -> Head:
    own = BY_LINK_NAME.get(link_name)
    marks = own.marks if own else ()
    # On puzz.link, a genre with marks has a reader of its own, which passes over every flag.
    if flags and marks:
        raise FormatError(f"the {holder} has the flag {flags!r:.20}, but {link_name} has none")
    if flags and flags not in BY_FLAG:
        known = listed(map(repr, BY_FLAG))
        raise FormatError(
            f"the {holder} has the flag {flags!r:.20}, but Fillomino has only {known}"
        )
    for name in names:
        if name not in VARIANTS and name != _HOLES:
            raise FormatError(
                f"the {holder} has the extra rules {name!r:.40}, but omino knows only"
                f" {listed([*VARIANTS, _HOLES])}"
            )
    implied = [one.name for one in (own, BY_FLAG.get(flags)) if one]
    variants = (*implied, *(name for name in names if name != _HOLES))
    return Head(variants, _HOLES in names or bool(own and own.link_has_holes), marks)


def link_flag(rules: ExtraRules) -> str:
    """The flag of a link, which has none if a variant gives it another genre."""
    flags = (one.link_flag for one in rules if one.link_flag)
    return "" if any(one.link_name for one in rules) else next(flags, "")


def write_head(rules: ExtraRules, *, has_holes: bool) -> tuple[str, tuple[Mark, ...]]:
    """The part of a link before its size, and the marks that its body has a layer for."""
    # Only a genre with marks has a layer for them, so it goes before any other.
    genres = (one for one in rules if one.link_name)
    own, flag = max(genres, key=lambda one: len(one.marks), default=None), link_flag(rules)
    names = [one.name for one in rules if one is not own and one is not BY_FLAG.get(flag)]
    if has_holes and not (own and own.link_has_holes):
        names.append(_HOLES)
    parts = [
        own.link_name if own else _PLAIN,
        f"v:{','.join(sorted(names))}" if names else "",
        flag,
    ]
    return "/".join(filter(None, parts)), own.marks if own else ()
