"""The one way from the browser to Python: a call's name and JSON in, JSON out."""

import json
from collections.abc import Mapping
from typing import Any

from omino.api.generate import generate
from omino.app.calls import answers, editor, hints, learn, moves, new_game, worksheets
from omino.app.refusals import refusal, whole, with_detail
from omino.app.request import Call, Reply, Request
from omino.core.errors import JudgesDisagreeError, OminoError
from omino.core.progress import Progress
from omino.genres import GENRES
from omino.languages.catalogue import catalogue_of
from omino.languages.messages import Message, speaking

CALLS: Mapping[str, Call] = {
    **new_game.CALLS,
    **moves.CALLS,
    **hints.CALLS,
    **answers.CALLS,
    **worksheets.CALLS,
    **learn.CALLS,
    **editor.CALLS,
}


def call(name: str, request: str) -> str:
    """The reply to a request. Bad input gives a reply too, with `error` and `kind`."""
    fields = _fields(request)
    try:
        with speaking(fields.pop("lang", None) if fields else None):
            reply = _reply(name, fields)
            return json.dumps(reply, separators=(",", ":"), check_circular=False, default=_said)
    except OminoError as error:
        return json.dumps(failure(str(error)))


def language_of(request: str) -> str | None:
    """For what a transport says itself. The call refuses a language that there is not."""
    try:
        return catalogue_of((_fields(request) or {}).get("lang")).code
    except OminoError:
        return None


def progress_message(progress: Progress) -> str:
    """What a transport may send any number of times before a long call's reply."""
    return json.dumps({"doing": str(progress.doing), "share": round(progress.share, 3)})


def is_long(name: str) -> bool:
    return name in CALLS and CALLS[name].long


def is_background(name: str) -> bool:
    return name in CALLS and CALLS[name].background


def warm_up() -> None:
    """Import the generator, the proof and the techniques before anyone waits for them."""
    for genre in GENRES:
        generate(genre.name, size=4, difficulty="easy", code="warm")


def failure(message: str | Message, kind: str = "input") -> Reply:
    return {**refusal("error", OminoError(message)), "kind": kind}


def crash_reply(request: str, error: Exception) -> str:
    """For a transport to send when a call raises."""
    with speaking(language_of(request)):
        return json.dumps(_bug(f"this is a bug in omino: {error!r:.200}"))


def _bug(english: str) -> Reply:
    return {**with_detail("error", whole(Message("refusal-bug")), english), "kind": "bug"}


def _fields(request: str) -> dict[str, Any] | None:
    try:
        fields = json.loads(request)
    except (ValueError, RecursionError):
        return None
    return fields if isinstance(fields, dict) else None


def _said(value: object) -> str:
    """A reply may hold messages, which are said as it is written."""
    if isinstance(value, Message):
        return str(value)
    raise TypeError(f"a reply cannot hold a {type(value).__name__}")


def _reply(name: str, request: Request | None) -> Reply:
    if name not in CALLS:
        return failure(f"there is no call {name!r:.40}")
    if request is None:
        return failure("a request must be a JSON object")
    try:
        return CALLS[name].run(request)
    except OminoError as error:
        return {**refusal("error", error), "kind": getattr(error, "kind", "input")}
    except MemoryError:
        return failure(Message("refusal-memory"))
    except JudgesDisagreeError as error:
        return _bug(f"this is a bug in omino, please report it: {error}")
