"""Saved games and share links. Both hold the puzzle itself, and both have a version."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal, NoReturn

from omino.app import changes
from omino.app.game import Game
from omino.app.request import FieldError, Reply, field, optional
from omino.core.errors import FormatError, OminoError
from omino.core.puzzle import LINK_START, Filling, Puzzle
from omino.core.sayable import Sayable
from omino.formats.link import read_link
from omino.genres import genre_of
from omino.languages.messages import Message

FORMAT = "omino-game"
VERSION = 1
SHARE_VERSION = 1
ABOUT = ("summary", "code", "grade", "status", "date")

_STOPS = tuple(".,;:!?)]>\"'”’…")
_MOST_STOPS = 4
_SQUARES_IN_RELEASED_SUMMARY = re.compile(r"; (\d[\d,]{0,8}) squares in ")

Save = Mapping[str, Any]

_puzzle_at = lru_cache(maxsize=8)(read_link)


class DamagedError(FormatError):
    kind = "damaged"


class NewerError(FormatError):
    kind = "newer"


def new_save(game: Game, **about: str | float | None) -> Reply:
    start = {"format": FORMAT, "version": VERSION, "url": game.puzzle.url}
    return save_of(
        game, {**start, "about": dict.fromkeys((*ABOUT, "rating", "filled")) | about, "seconds": 0}
    )


def about_answer(puzzle: Puzzle, answer: Filling | None) -> Reply:
    """All that a save keeps of its puzzle's only answer, if that is known."""
    genre = genre_of(puzzle)
    return {
        "summary": genre.drawing.summary(puzzle, answer),
        "filled": None if answer is None else genre.controls(puzzle).filled_in(answer),
    }


def filled_of(save: Save) -> int | None:
    """How many cells the answer fills, if the save says."""
    filled: int | None = save["about"].get("filled")
    return _migrated_filled(save["about"].get("summary") or "") if filled is None else filled


def _migrated_filled(summary: str) -> int | None:
    """Games that were saved before `filled` existed hold the number only in their English."""
    found = _SQUARES_IN_RELEASED_SUMMARY.search(summary)
    return int(found[1].replace(",", "")) if found else None


def save_of(game: Game, earlier: Save) -> Reply:
    """An earlier save of the same game, brought up to date."""
    return {
        **earlier,
        "entries": changes.written(game.slots),
        "history": list(game.history),
        "at": game.at,
    }


def resumed(save: object) -> Game:
    """The game in a save. Its past moves are not read, which keeps this quick."""
    if not isinstance(save, dict) or save.get("format") != FORMAT:
        raise DamagedError(Message("refusal-no-save"))
    version = save.get("version")
    if type(version) is int and version > VERSION:
        raise NewerError(Message("refusal-save-newer"))
    with as_damage():
        if field(save, "version", int) != VERSION:
            raise FormatError(f"no omino writes version {version}")
        for name in ABOUT:
            optional(field(save, "about", dict), name, str)
        if type(save["about"].get("rating")) not in (int, float, type(None)):
            raise FormatError("its rating is not a number")
        optional(save["about"], "filled", int)
        optional(save["about"], "theme", str)
        seconds = save.get("seconds", 0)
        if type(seconds) not in (int, float) or not 0 <= seconds < 1e12:
            raise FormatError("its time is not a number of seconds")
        history, at = tuple(field(save, "history", list)), field(save, "at", int)
        if not set(map(type, history)) <= {str} or not 0 <= at <= len(history):
            raise FormatError("its history is not a list of moves that holds its place")
        game = Game(_puzzle_at(field(save, "url", str)), history=history, at=at)
        text = field(save, "entries", str)
        return replace(game, entries=changes.read_entries(game.controls, text))


def loaded(given: object) -> tuple[Game, Save]:
    """A save or its JSON text, checked whole: every move can be undone and redone."""
    save: Any = given
    if isinstance(given, str):
        try:
            save = json.loads(given, parse_constant=_refuse)
        except (ValueError, RecursionError):
            raise _damaged("game", Message("refusal-not-json")) from None
    game = resumed(save)
    with as_damage():
        for undo, moves in (
            (True, game.history[: game.at][::-1]),
            (False, game.history[game.at :]),
        ):
            slots = dict(game.slots)
            for move in moves:
                filled = changes.make(slots, move, undo=undo)
                changes.read_entries(game.controls, changes.written(filled))
    return game, save


def share_of(url: str) -> str:
    return f"{SHARE_VERSION}/{url.removeprefix(LINK_START)}"


def shared(share: str) -> Puzzle:
    version, _, path = share.partition("/")
    if version != str(SHARE_VERSION):
        if version.isascii() and version.isdigit() and not version.startswith("0"):
            raise NewerError(Message("refusal-link-newer"))
        raise _damaged("link", Message("refusal-link-version"))
    with as_damage("link"):
        try:
            return read_link(LINK_START + path)
        except OminoError:
            # A link that ends a sentence may have taken its punctuation along.
            for _ in range(_MOST_STOPS):
                if not path.endswith(_STOPS) or re.fullmatch(r"\D+/\d+/\d+/?.", path):
                    break
                path = path[:-1]
                with suppress(OminoError):
                    return read_link(LINK_START + path)
            raise


@contextmanager
def as_damage(what: Literal["game", "link", "set"] = "game") -> Iterator[None]:
    try:
        yield
    except FieldError:
        raise _damaged(what, Message("refusal-garbled")) from None
    except OminoError as error:
        raise _damaged(what, error.message or str(error)) from None


def _damaged(what: str, problem: Sayable | str) -> DamagedError:
    message = Message("refusal-damaged-because", what=what, problem=problem)
    if isinstance(problem, str):
        return DamagedError(message.english()).with_gist(Message("refusal-damaged", what=what))
    return DamagedError(message)


def _refuse(constant: str) -> NoReturn:
    raise ValueError(constant)
