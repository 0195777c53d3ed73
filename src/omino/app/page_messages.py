"""The part of a catalogue that the page's own code says, in the form that `language.js` reads."""

import html
import json
import re
from collections.abc import Iterable
from pathlib import Path

from omino.languages.catalogue import catalogue_of, languages
from omino.languages.messages import listing, say, speaking

# An id in quotes, or the start of one that a template completes, as in `grade-${grade}`.
_NAMED = re.compile(r"""["`]([a-z][a-z0-9-]*)(["`]|(?<=-)\$\{)""")
# A message in the HTML itself.
_PLACE = re.compile(r"\{'([a-z-]+)'\}")
_GUARD = Path(__file__).with_name("static") / "guard.js"
_OLDEST_BROWSERS = ("Safari 16.4", "Firefox 121", "Chrome 112")


def ids_in(code: Iterable[str]) -> set[str]:
    """The messages that some JavaScript or HTML names."""
    named = {found for text in code for found in _NAMED.findall(text)}
    whole = {name for name, end in named if end != "${"}
    starts = tuple(name for name, end in named if end == "${")
    return {name for name in catalogue_of(None).ids if name in whole or name.startswith(starts)}


def page_catalogue(code: str, ids: Iterable[str]) -> dict[str, object]:
    return {
        "names": {one: catalogue_of(one).pattern("language-name") for one in languages()},
        "messages": catalogue_of(code).patterns(ids),
    }


def with_languages(index: str, fallback: str) -> str:
    """The page, with what guard.js may have to say in each language.

    `fallback` is for a browser that wants none of them, and for a reader that runs no script.
    """
    ids = sorted(ids_in([index, _GUARD.read_text(encoding="utf-8")]))
    early = compact_json({code: _said(code, ids) for code in languages()})
    words = f'<script type="application/json" id="early-words">{early}</script>'
    index = index.replace('<html lang="en">', f'<html lang="{fallback}">')
    with speaking(fallback):
        index = _PLACE.sub(lambda place: html.escape(say(place[1])), index)
    return index.replace("</title>", f"</title>{words}")


def compact_json(value: object) -> str:
    """It may stand inside a script element."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("</", "<\\/")


def _said(code: str, ids: Iterable[str]) -> dict[str, str]:
    with speaking(code):
        return {name: say(name, browsers=listing(_OLDEST_BROWSERS, "or")) for name in ids}
