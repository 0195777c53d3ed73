"""The calls that start a game: from the generator, the calendar, text, a file or a share link."""

import base64
import datetime
import io
import re
from collections.abc import Iterator
from typing import Any

from omino.app.game import Enter, Game, apply
from omino.app.option_fields import advising, form_fields, further_options
from omino.app.refusals import with_detail
from omino.app.request import Call, Reply, Request, field, optional
from omino.app.saved_games import about_answer, new_save, shared
from omino.app.variants import all_variants
from omino.app.view import view
from omino.core.errors import FormatError, OminoError, OptionError
from omino.core.grade import TIERS
from omino.core.options import Option
from omino.core.words import at, listed, sentence, shown
from omino.dailies.week import by_weekday
from omino.formats.entry import BadEntry, Entry
from omino.formats.files import entries_in, entries_on_lines
from omino.formats.lines import LONGEST_TEXT, TOO_LONG, Lines
from omino.formats.link import read_link
from omino.formats.rows import position_in
from omino.generator.certification import Certified
from omino.generator.randomness import settle_code
from omino.generator.recipe import DIFFICULTY, LARGEST_MADE_SIDE, MINIMAL, SIZE, TEACH, Recipe
from omino.genres import GENRES, genre_named, genre_of, title
from omino.genres.parts.genre import Genre
from omino.genres.parts.primer import Sample
from omino.languages.messages import Message, is_english, paragraph, say
from omino.languages.names import genre_title, option_label, quoted
from omino.prover.proof import Status
from omino.version import GENERATOR_VERSION, __version__

_SIZES = (5, 6, 7, 8, 10, 12, 15, 20)
_MOST_TITLES = 200
_DAILY = "daily-"


def about(request: Request) -> Reply:
    genres = [
        {
            "name": genre.name,
            "title": genre_title(genre.name),
            "sizes": sorted({*_SIZES, genre.default_size}),
            "default_size": genre.default_size,
            "largest_size": LARGEST_MADE_SIDE,
            "options": form_fields(genre),
            "rules": genre.primer().brief,
            "variants": all_variants(genre),
            "sample": _sample(genre.primer().sample),
        }
        for genre in GENRES
    ]
    versions = {"version": __version__, "generator": GENERATOR_VERSION}
    return {**versions, "genres": genres, "difficulties": TIERS, "opening": None}


def make(request: Request) -> Reply:
    genre = genre_named(field(request, "genre", str))
    with advising(genre.options()):
        recipe, code = recipe_in(request), settle_code(optional(request, "code", str))
        date = _date_in(code.removeprefix(_DAILY)) if code.startswith(_DAILY) else None
        is_daily = date is not None and recipe == _daily_recipe(genre, date)
        return _started(genre.make(recipe, code), str(date) if is_daily else None)


def check_recipe(request: Request) -> Reply:
    """It fails if `make` would refuse these settings before it began to search."""
    with advising(genre_named(field(request, "genre", str)).options()):
        recipe_in(request)
    return {}


def recipe_in(request: Request) -> Recipe:
    genre = genre_named(field(request, "genre", str))
    further = further_options(genre)
    given = dict(optional(request, "options", dict) or {})
    for name, value in given.items():
        if name not in further:
            raise OptionError(f"'options' cannot hold {name!r:.40} for {genre.name}")
        if further[name].kind == "flag":
            optional(given, name, bool)
        elif isinstance(value, str) or (further[name].kind == "number" and value is not None):
            given[name] = _typed(further[name], str(value))
    if given.get(MINIMAL.name) and given.get(TEACH.name):
        first, second = (quoted(option_label(one.name)) for one in (MINIMAL, TEACH))
        raise OptionError(Message("refusal-choose-one", first=first, second=second))
    # A form always has a difficulty chosen, but a minimal puzzle may have any grade.
    difficulty = None if given.get(MINIMAL.name) else optional(request, "difficulty", str)
    return genre.recipe({**given, SIZE.name: request.get("size"), DIFFICULTY.name: difficulty})


def _typed(option: Option, text: str) -> object:
    """A form gives what was typed, and an empty field leaves the default."""
    try:
        return option.parsed(text) if text.strip() else None
    except OptionError as error:
        label = quoted(option_label(option.name))
        is_count = option.kind == "number"
        problem = Message("refusal-count", text=shown(text)) if is_count else error.message
        raise OptionError(
            Message("refusal-in-field", option=label, problem=problem or error)
        ) from None


def daily(request: Request) -> Reply:
    genre, text = genre_named(field(request, "genre", str)), field(request, "date", str)
    if (date := _date_in(text)) is None:
        raise OptionError(f"{text!r:.30} is not a date such as 2026-01-31")
    with advising(()):
        return _started(genre.make(_daily_recipe(genre, date), f"{_DAILY}{date}"), text)


def _date_in(text: str) -> datetime.date | None:
    try:
        return datetime.date.fromisoformat(text if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else "")
    except ValueError:
        return None


def _daily_recipe(genre: Genre[Any], date: datetime.date) -> Recipe:
    """The week starts easy and ends hard."""
    return genre.recipe({DIFFICULTY.name: by_weekday(TIERS)[date.weekday()]})


def make_ahead(request: Request) -> Reply:
    """A game that the browser keeps until the player asks for it."""
    return {"game": (daily if "date" in request else make)(request)["game"]}


def open_puzzle(request: Request) -> Reply:
    if (share := optional(request, "share", str)) is not None:
        found: list[tuple[str, Entry | BadEntry]] = [("", Entry(1, shared(share)))]
    else:
        found = list(_placed_entries(request))
    index = optional(request, "index", int)
    if index is None:
        index = next((number for number, (_, one) in enumerate(found) if isinstance(one, Entry)), 0)
    if not 0 <= index < len(found):
        raise OptionError(Message("refusal-index", number=index + 1, count=len(found)))
    place, entry = found[index]
    if isinstance(entry, BadEntry):
        if len(found) == entry.line == 1:
            raise entry.error
        raise FormatError(at(place, entry.error)).with_gist(entry.error.message or entry.error.gist)
    titles = [_title(number, *one) for number, one in enumerate(found[:_MOST_TITLES], 1)]
    return {**opened(entry), "index": index, "count": len(found), "titles": titles}


def opened(entry: Entry) -> Reply:
    """A game of what was read. Its position is the first move, so restarting clears it."""
    puzzle = entry.puzzle
    game = Game(puzzle)
    notes = {"opened-doubt": entry.doubt} if entry.doubt else {}
    if entry.losses:
        notes["opened-losses"] = f"it was opened without its {listed(entry.losses)}"
    if (rows := entry.fields.get("position")) is not None:
        try:
            game = apply(game, Enter(position_in(puzzle, rows)))
        except OminoError as error:
            notes["opened-no-position"] = f"it was opened without its position, because {error}"
    code = entry.fields.get("code")
    save = new_save(game, code=code[:200] if isinstance(code, str) else None)
    english = " ".join(f"{sentence(note).removesuffix('.')}." for note in notes.values())
    told = with_detail("note", paragraph(*map(say, notes)), english) if notes else {"note": None}
    return {"game": save, "view": view(game, save), **told}


def _sample(sample: Sample) -> Reply:
    puzzle = read_link(sample.link)
    game, genre = Game(puzzle), genre_of(puzzle)
    answer = genre.formats.read_rows(puzzle, sample.answer)
    blank = game.controls.blank_value
    game = apply(game, Enter({cell: value for cell, value in answer.items() if value != blank}))
    return {"motto": sample.motto, "scene": view(game, new_save(game))["scene"]}


def _started(made: Certified[Any], date: str | None = None) -> Reply:
    game, of_answer = Game(made.puzzle), about_answer(made.puzzle, made.answer)
    known = {"code": made.code, "grade": made.grade.value, "status": Status.UNIQUE.value}
    save = new_save(game, date=date, rating=made.rating, theme=made.theme, **of_answer, **known)
    return {"game": save, "view": view(game, save)}


def _placed_entries(request: Request) -> Iterator[tuple[str, Entry | BadEntry]]:
    if (encoded := optional(request, "base64", str)) is None:
        text = field(request, "text", str)
        if len(text) > LONGEST_TEXT:
            raise FormatError(TOO_LONG)
        return entries_on_lines(Lines.of_text(text))
    try:
        stream: Any = io.BytesIO(base64.b64decode(encoded, validate=True))
    except ValueError:
        raise OptionError("the field 'base64' does not hold base64") from None
    return entries_in(io.BufferedReader(stream))


def _title(number: int, place: str, entry: Entry | BadEntry) -> str:
    if isinstance(entry, BadEntry):
        # The readers name a place only in English.
        where = sentence(place) if is_english() else say("opened-place", number=number)
        return say("opened-unreadable", place=where)
    name = entry.fields.get("id")
    kind = title(entry.puzzle)
    return kind if name is None else say("list-middle", first=kind, next=f"{name!s:.60}")


CALLS = {
    "about": Call(about),
    "make": Call(make, long=True),
    "check_recipe": Call(check_recipe, long=True),
    "daily": Call(daily, long=True),
    "make_ahead": Call(make_ahead, long=True, background=True),
    "open": Call(open_puzzle),
}
