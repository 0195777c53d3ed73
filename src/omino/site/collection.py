"""The owner's own puzzles, each proved and graded afresh, as a visitor's browser reads them."""

import json
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from itertools import islice

from omino.app.request import Reply
from omino.app.saved_games import about_answer, share_of, tally_in
from omino.books.given_puzzles import distinct_entries, unique_solution
from omino.books.reporter import Reporter
from omino.core.errors import OminoError, OptionError
from omino.core.puzzle import Puzzle
from omino.core.words import at
from omino.dailies.options import date_of
from omino.formats.entry import BadEntry, Entry
from omino.site.collection_words import collection_words, day_in_words
from omino.workers.pool import Workers

MOST_PUZZLES = 1000
_LONGEST_TEXT = 200
_LONGEST_IN_A_MESSAGE = 60
_SHOWN = ("title", "author")
# What a set or a series of dailies adds to its code for each puzzle.
_ENDING = re.compile(r"(-\d{4}-W\d\d-\d)?(-\d+)?\+*$")
_SHORTEST_SECRET = 4
_RELEASED_HEADING = "Our puzzles"

# A puzzle, its name in a message, and the words that are published with it.
_Given = tuple[Puzzle, str, dict[str, str]]


def collection_of(
    entries: Iterable[tuple[str, Entry | BadEntry]],
    heading: str,
    timeout: float,
    reporter: Reporter,
    workers: Workers,
) -> Reply:
    """In the order given. It holds no answer and no code, for anyone can read a site's files.

    Nor does it hold omino's own words: an empty heading or title is filled in for each language.
    """
    placed = list(islice(entries, MOST_PUZZLES + 1))
    if not placed:
        raise OptionError("--puzzles holds no puzzles")
    if len(placed) > MOST_PUZZLES:
        raise OptionError(f"--puzzles holds more than a collection's limit of {MOST_PUZZLES}")
    # Whatever is quick to refuse is refused before the first proof.
    given = [
        _given(entry.puzzle, name, _words(entry, name, reporter))
        for name, entry in distinct_entries(placed, reporter)
    ]
    listed = []
    with reporter.bar("Proving", len(given), "puzzle") as advance:
        proved = workers.map(partial(_listed, timeout=timeout), given)
        for (_, name, _), one in zip(given, proved, strict=True):
            if one["about"]["grade"] is None:
                reporter.warn(at(name, "time ran out, so it has no grade: try a longer --timeout"))
            listed.append(one)
            advance()
    return {"title": heading, "puzzles": listed}


def kept_collection(stored: bytes, reporter: Reporter) -> Reply:
    """A site's collection, less any code that it holds. ValueError if it is no collection."""
    try:
        collection = json.loads(stored)
        if "kind" in collection["puzzles"][0]:
            collection = _without_english(collection)
        puzzles = [_without_code(one, reporter) for one in collection["puzzles"]]
        kept = {"title": _one_line("its title", collection["title"]), "puzzles": puzzles}
        # What cannot be put into words is found before anything is written.
        collection_words(kept)
        return kept
    except (LookupError, TypeError, AttributeError, RecursionError, OminoError) as error:
        raise ValueError("it is no collection") from error


def heading_of(text: str) -> str:
    if not (heading := _one_line("--title", text)):
        raise OptionError("--title cannot be empty")
    return heading


def _without_english(collection: Reply) -> Reply:
    """Earlier releases stored each puzzle's kind and summary, and titles that omino had made up."""
    puzzles = [
        {
            **{name: held for name, held in one.items() if name != "kind"},
            "title": "" if one["title"] == day_in_words(one) else one["title"],
            "about": {**one["about"], "summary": None, "tally": tally_in(one["about"]) or None},
        }
        for one in collection["puzzles"]
    ]
    is_own = collection["title"] != _RELEASED_HEADING
    return {"title": collection["title"] if is_own else "", "puzzles": puzzles}


def _without_code(listed: Reply, reporter: Reporter) -> Reply:
    codes, about = [listed["about"]["code"]], {**listed["about"], "code": None}
    words = {key: listed[key] for key in _SHOWN}
    return {**listed, **_public(words, codes, listed["url"], reporter), "about": about}


def _words(entry: Entry, name: str, reporter: Reporter) -> dict[str, str]:
    """All that is published of a record's fields."""
    fields = entry.fields
    words = {key: _one_line(at(name, f"the {key}"), fields.get(key)) for key in _SHOWN}
    words = _public(words, [fields.get("code"), fields.get("series")], name, reporter)
    with suppress(OptionError):
        words["date"] = str(date_of(fields.get("date")))
    return words


def _public(
    words: dict[str, str], codes: Iterable[object], name: str, reporter: Reporter
) -> dict[str, str]:
    """A text that quotes a code is left out, since the code makes the rest of its set."""
    seeds = (_ENDING.sub("", code) for code in codes if isinstance(code, str))
    # A short code is not hidden: anyone could guess it, and it may be an ordinary word of the
    # title.
    secrets = [re.escape(seed) for seed in seeds if len(seed) >= _SHORTEST_SECRET]
    public = dict(words)
    for key, text in words.items():
        if any(re.search(rf"(?<![^\W_]){secret}(?![^\W_])", text) for secret in secrets):
            reporter.warn(at(name, f"its {key} is left out, for it holds the puzzle's code"))
            public[key] = ""
    return public


def _given(puzzle: Puzzle, name: str, words: dict[str, str]) -> _Given:
    if title := words["title"] or day_in_words(words):
        name += f" ({title[:_LONGEST_IN_A_MESSAGE]!r})"
    return puzzle, name, words


def _listed(given: _Given, timeout: float) -> Reply:
    puzzle, name, words = given
    found = unique_solution(puzzle, name, timeout)
    return {
        "url": puzzle.url,
        "share": share_of(puzzle.url),
        **words,
        "about": {
            **about_answer(puzzle, found.verdict.answers[0]),
            "code": None,
            "grade": found.grade,
            "rating": found.rating,
            "status": found.verdict.status,
        },
    }


def _one_line(what: str, value: object) -> str:
    """Empty for what is neither text nor a number."""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return ""
    text = " ".join(str(value).split())
    if len(text) > _LONGEST_TEXT:
        raise OptionError(f"{what} is longer than the limit of {_LONGEST_TEXT} characters")
    return "".join(sign for sign in text if unicodedata.category(sign) not in ("Cc", "Cs"))
