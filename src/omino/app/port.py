"""The one way from the browser to Python: a call's name and JSON in, JSON out."""

import json
from collections.abc import Mapping

from omino.api.generate import generate
from omino.app.calls import answers, editor, hints, learn, moves, new_game, worksheets
from omino.app.format_labels import refusal
from omino.app.request import Call, Reply, Request
from omino.core.errors import JudgesDisagreeError, OminoError
from omino.core.progress import Progress
from omino.genres import GENRES
from omino.languages.messages import speaking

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
    return json.dumps(_reply(name, request), separators=(",", ":"), check_circular=False)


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


def _reply(name: str, text: str) -> Reply:
    if name not in CALLS:
        return failure(f"there is no call {name!r:.40}")
    try:
        request = json.loads(text)
    except (ValueError, RecursionError):
        request = None
    if not isinstance(request, dict):
        return failure("a request must be a JSON object")
    try:
        with speaking(request.pop("lang", None)):
            return _answer(CALLS[name], request)
    except OminoError as error:
        return failure(str(error))


def _answer(called: Call, request: Request) -> Reply:
    try:
        return called.run(request)
    except OminoError as error:
        return failure(refusal(error), getattr(error, "kind", "input"))
    except MemoryError:
        return failure("this puzzle needs more memory than there is")
    except JudgesDisagreeError as error:
        return failure(f"this is a bug in omino, please report it: {error}", "bug")
