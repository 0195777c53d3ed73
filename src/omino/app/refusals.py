"""Errors and doubts as the page shows them: whole sentences, in the page's language.

The readers' rarer words are only in English. Other languages get a sentence that says what
happened, and the English as its `detail`.
"""

from omino.app.request import Reply
from omino.core.errors import FormatError, OminoError, PuzzleError, UnfitFormatError
from omino.core.sayable import Sayable
from omino.core.words import sentence
from omino.languages.messages import Message, is_english, say
from omino.languages.names import quoted


def format_label(name: str) -> Message:
    return Message(f"format-{name}")


def refusal(field: str, error: OminoError) -> Reply:
    """The fields of a reply that tell of an error."""
    if isinstance(error, UnfitFormatError):
        error = _with_labels(error)
    if error.message:
        return {field: whole(error.message)}
    gist = error.gist
    if not gist and isinstance(error, FormatError | PuzzleError):
        gist = Message("refusal-unreadable")
    return with_detail(field, whole(gist) if gist else None, str(error))


def with_detail(field: str, gist: str | None, english: str) -> Reply:
    """What has no gist is for a programmer, and stays in English."""
    text = sentence(english if english.endswith((".", "?")) else f"{english}.")
    return {field: text} if is_english() or not gist else {field: gist, "detail": text}


def whole(clause: Sayable | str) -> str:
    """An error's message as a sentence."""
    return say("refusal-sentence", text=clause)


def _with_labels(error: UnfitFormatError) -> FormatError:
    formats = tuple(quoted(format_label(name)) for name in error.others)
    advised = Message("refusal-export-as", problem=error.problem, formats=formats)
    if error.message:
        return FormatError(advised)
    gist = Message("refusal-export-as", problem=Message("refusal-unfit"), formats=formats)
    return FormatError(advised.english()).with_gist(gist)
