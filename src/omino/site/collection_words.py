"""What omino says of a collection, in the spoken language. The stored list has none of it."""

from datetime import date

from omino.app.request import Reply
from omino.app.saved_games import shared, summary_of
from omino.genres import title
from omino.languages.dates import date_in_words
from omino.languages.messages import say


def collection_words(collection: Reply) -> Reply:
    """The page lays each puzzle's words over its entry in the list."""
    puzzles = list(map(_words, collection["puzzles"]))
    return {"title": heading_in_words(collection), "puzzles": puzzles}


def heading_in_words(collection: Reply) -> str:
    return collection["title"] or say("collection-title")


def day_in_words(listed: Reply) -> str:
    """Empty if the puzzle has no date."""
    return date_in_words(date.fromisoformat(listed["date"])) if listed.get("date") else ""


def _words(listed: Reply) -> Reply:
    puzzle = shared(listed["share"])
    words = {"kind": title(puzzle), "summary": summary_of(puzzle, listed["about"])}
    return words if listed["title"] else {**words, "title": day_in_words(listed)}
