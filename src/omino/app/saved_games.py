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
from omino.genres.parts.summary import Tally
from omino.languages.messages import Message

FORMAT = "omino-game"
VERSION = 1
SHARE_VERSION = 1
ABOUT = ("summary", "code", "grade", "status", "date")

_STOPS = tuple(".,;:!?)]>\"'”’…")
_MOST_STOPS = 4
# Earlier releases kept the figures of an answer only in the English of a `summary`.
_FIGURE = r"\d[\d,]{0,8}"
_RELEASED_SUMMARY = re.compile(
    rf"; (?P<squares>{_FIGURE}) squares in (?P<blocks>{_FIGURE}) blocks?$"
    rf"|; (?P<regions>{_FIGURE}) regions? of (?:(?P<least>{_FIGURE}) to )?(?P<most>{_FIGURE})"
    rf" cells?, (?:(?P<unclued>{_FIGURE}) with no clue|none without a clue)$"
)

Save = Mapping[str, Any]

_puzzle_at = lru_cache(maxsize=8)(read_link)


class DamagedError(FormatError):
    kind = "damaged"


class NewerError(FormatError):
    kind = "newer"


def new_save(game: Game, **about: object) -> Reply:
    start = {"format": FORMAT, "version": VERSION, "url": game.puzzle.url}
    return save_of(
        game,
        {
            **start,
            "about": dict.fromkeys((*ABOUT, "rating", "filled", "tally")) | about,
            "seconds": 0,
        },
    )


def about_answer(puzzle: Puzzle, answer: Filling | None) -> Reply:
    """All that a save keeps of its puzzle's only answer, if that is known."""
    genre = genre_of(puzzle)
    return {
        "tally": None if answer is None else genre.drawing.tally(puzzle, answer),
        "filled": None if answer is None else genre.controls(puzzle).filled_in(answer),
    }


def filled_of(save: Save) -> int | None:
    """How many cells the answer fills, if the save says."""
    filled: int | None = save["about"].get("filled")
    return tally_in(save["about"]).get("squares") if filled is None else filled


def summary_of(puzzle: Puzzle, about: Save) -> str:
    """A save holds no words, so that it opens in any language."""
    drawing = genre_of(puzzle).drawing
    try:
        return drawing.tallied_summary(puzzle, tally_in(about))
    except KeyError:
        # A game is worth more than the figures that it has lost.
        return drawing.summary(puzzle, None)


def tally_in(about: Save) -> Tally:
    tally: Tally | None = about.get("tally")
    if tally or not (found := _RELEASED_SUMMARY.search(about.get("summary") or "")):
        return tally or {}
    told = {name: int(text.replace(",", "")) for name, text in found.groupdict().items() if text}
    return {"least": told["most"], "unclued": 0} | told if "regions" in told else told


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
        for name in optional(save["about"], "tally", dict) or ():
            field(save["about"]["tally"], name, int)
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
