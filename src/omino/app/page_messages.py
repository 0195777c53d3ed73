"""The part of a catalogue that the page's own code says, in the form that `language.js` reads."""

import json
import re
from collections.abc import Iterable

from omino.languages.catalogue import catalogue_of, languages

# An id in quotes, or the start of one that a template completes, as in `grade-${grade}`.
_NAMED = re.compile(r"""["`]([a-z][a-z0-9-]*)(["`]|(?<=-)\$\{)""")


def ids_in(code: Iterable[str]) -> set[str]:
    """The messages that some JavaScript or HTML names."""
    named = {found for text in code for found in _NAMED.findall(text)}
    whole = {name for name, end in named if end != "${"}
    starts = tuple(name for name, end in named if end == "${")
    return {name for name in catalogue_of(None).ids if name in whole or name.startswith(starts)}


def page_catalogue(code: str, ids: Iterable[str]) -> bytes:
    held = {
        "names": {one: catalogue_of(one).pattern("language-name") for one in languages()},
        "messages": catalogue_of(code).patterns(ids),
    }
    return json.dumps(held, ensure_ascii=False, separators=(",", ":")).encode()


def with_languages(index: str, fallback: str) -> str:
    """The page, told which languages there are, and which to use if the browser wants none."""
    offered = " ".join(languages())
    return index.replace('<html lang="en">', f'<html lang="{fallback}" data-languages="{offered}">')
