"""What is recorded from the game when the site is written, so that a first visit need not wait."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from omino.app import port
from omino.app.request import Reply
from omino.app.variants import all_variants
from omino.genres import GENRES

_FIRST_PUZZLE = {"size": 6, "difficulty": "easy", "code": "welcome"}
_PICTURE = ("scene", "labels", "fixed")


class Recorded(NamedTuple):
    name: str
    request: Reply
    reply: Reply


def recorded() -> Iterator[Recorded]:
    """The start screen and the rules."""
    yield Recorded("about", {}, _reply("about"))
    yield Recorded("courses", {}, _reply("courses"))
    for genre in GENRES:
        yield Recorded("rules", {"genre": genre.name}, _reply("rules", genre=genre.name))
        if genre.primer().variants:
            pages = _reply("variant_pages", genre=genre.name)
            yield Recorded("variant_pages", {"genre": genre.name}, pages)


def ready_puzzles() -> Iterator[Reply]:
    """One of each genre, with the rules in brief."""
    for genre in GENRES:
        made = _reply("make", genre=genre.name, **_FIRST_PUZZLE)
        yield {
            "genre": genre.name,
            "title": genre.name.title(),
            "rules": genre.primer().brief,
            "url": made["game"]["url"],
            "share": made["view"]["share"],
            "about": made["game"]["about"],
        }


def blank_games() -> Reply:
    """For each genre, a new game with its tools, keys and help. The browser adds a link's clues."""
    blanks = {}
    for genre in GENRES:
        opened = _reply("open", text=f"{genre.name}/2/2")
        opened["game"]["about"]["summary"] = None
        view = {name: held for name, held in opened["view"].items() if name not in _PICTURE}
        blanks[genre.name] = {
            "game": opened["game"],
            "view": view,
            "genre_title": genre.name.title(),
            # The early grid reads only a flag, which is one letter.
            "variants": [one for one in all_variants(genre) if len(one["link_word"]) == 1],
        }
    return blanks


def _reply(name: str, **request: Any) -> Reply:
    reply: Reply = json.loads(port.call(name, json.dumps(request)))
    if "error" in reply:
        raise RuntimeError(f"the call {name!r} failed: {reply['error']}")
    return reply
