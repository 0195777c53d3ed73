"""The one way from the browser to Python: a call's name and JSON in, JSON out."""

import json
from collections.abc import Mapping
from typing import Any

from omino.api.generate import generate
from omino.app.calls import answers, editor, hints, learn, moves, new_game, worksheets
from omino.app.format_labels import refusal
from omino.app.request import Call, Reply, Request
from omino.core.errors import JudgesDisagreeError, OminoError
from omino.core.progress import Progress
from omino.genres import GENRES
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
        with speaking(None if fields is None else fields.pop("lang", None)):
            reply = _reply(name, fields)
            return json.dumps(reply, separators=(",", ":"), check_circular=False, default=_said)
    except OminoError as error:
        return json.dumps(failure(str(error)))


def progress_message(progress: Progress) -> str:
    """What a transport may send any number of times before a long call's reply."""
    return json.dumps({"doing": progress.doing, "share": round(progress.share, 3)})


def is_long(name: str) -> bool:
    return name in CALLS and CALLS[name].long


def is_background(name: str) -> bool:
    return name in CALLS and CALLS[name].background


def warm_up() -> None:
    """Import the generator, the proof and the techniques before anyone waits for them."""
    for genre in GENRES:
        generate(genre.name, size=4, difficulty="easy", code="warm")


def failure(message: str, kind: str = "input") -> Reply:
    sentence = message[:1].upper() + message[1:]
    return {"error": sentence if sentence.endswith((".", "?")) else f"{sentence}.", "kind": kind}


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
        return failure(refusal(error), getattr(error, "kind", "input"))
    except MemoryError:
        return failure("this puzzle needs more memory than there is")
    except JudgesDisagreeError as error:
        return failure(f"this is a bug in omino, please report it: {error}", "bug")
