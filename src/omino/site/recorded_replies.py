"""What is recorded from the game when the site is written, so that a first visit need not wait."""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from omino.app import port
from omino.app.request import Reply
from omino.app.saved_games import shared, summary_of
from omino.app.variants import all_variants
from omino.genres import GENRES
from omino.languages.catalogue import ENGLISH
from omino.languages.messages import speaking

_FIRST_PUZZLE = {"size": 6, "difficulty": "easy", "code": "welcome"}
_LEFT_TO_PAGE = {
    *("scene", "labels", "fixed", "title", "short_title", "variants", "width", "height", "url"),
    *("share", "summary", "code", "grade", "rating", "date", "solved", "setback", "moves"),
    *("can_undo", "can_redo", "can_restart", "progress", "check", "selection"),
}


class Recorded(NamedTuple):
    name: str
    request: Reply

    @property
    def file(self) -> str:
        return "-".join([self.name, *self.request.values()])


def recorded() -> Iterator[Recorded]:
    """The calls of the start screen and the rules."""
    yield Recorded("about", {})
    yield Recorded("courses", {})
    for genre in GENRES:
        yield Recorded("rules", {"genre": genre.name})
        if genre.primer().variants:
            yield Recorded("variant_pages", {"genre": genre.name})


@cache
def ready_puzzles() -> list[Reply]:
    """One of each genre."""
    made = (reply_to("make", ENGLISH, genre=genre.name, **_FIRST_PUZZLE) for genre in GENRES)
    return [
        {
            **{name: one["view"][name] for name in ("genre", "url", "share")},
            "about": one["game"]["about"],
        }
        for one in made
    ]


def ready_summaries(code: str) -> dict[str, str]:
    with speaking(code):
        return {
            one["url"]: summary_of(shared(one["share"]), one["about"]) for one in ready_puzzles()
        }


def blank_games(code: str) -> Reply:
    """For each genre, a new game with its tools and its rules. The browser adds a link's clues."""
    blanks = {}
    for genre in GENRES:
        opened = reply_to("open", code, text=f"{genre.name}/2/2")
        view = {name: held for name, held in opened["view"].items() if name not in _LEFT_TO_PAGE}
        with speaking(code):
            blanks[genre.name] = {
                "game": opened["game"],
                "view": view,
                "rules": str(genre.primer().brief),
                # The early grid reads only a flag, which is one letter.
                "variants": [one for one in all_variants(genre) if len(one["link_word"]) == 1],
            }
    return blanks


def reply_to(name: str, code: str, /, **request: Any) -> Reply:
    reply: Reply = json.loads(port.call(name, json.dumps({**request, "lang": code})))
    if "error" in reply:
        raise RuntimeError(f"the call {name!r} failed: {reply['error']}")
    return reply
