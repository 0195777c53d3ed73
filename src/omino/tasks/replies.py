"""Finding the part of a reply that gives its final answer."""

import re
from collections.abc import Iterator

_OPEN, _CLOSE = "<answer>", "</answer>"
# What stands between the tags when a reply only speaks of them, as the prompt does.
_MENTIONS = ("", "and", "...", "…")
_AROUND_A_MENTION = " \t\r\n`*\"'“”"

_THOUGHT = r"(?:think(?:ing)?|thoughts?|reasoning|scratchpad)"
# The marks that chat templates put round a model's thinking. One that is called a tag, or
# stands in quotes, is only spoken of.
_THINKING = re.compile(
    rf"<(?:{_THOUGHT}>|\|begin_of_thought\|>|\|channel\|>analysis"
    rf"|(?P<end>/{_THOUGHT}>|\|end_of_thought\|>|\|channel\|>final))"
    r"(?! tags?\b)"
)
_QUOTES = ("``", '""', "''", "“”")


def answer_texts(reply: str) -> Iterator[str]:
    """Where the answer may stand, in lower case. The first of these with a grid holds it."""
    text = _without_thinking(reply.lower())
    # A server that stops at the closing tag leaves that tag out.
    _, tag, rest = text.rpartition(_OPEN)
    if tag and _CLOSE not in rest:
        yield rest
    yield _tagged_or_all(text)


def _without_thinking(text: str) -> str:
    # A pattern that always starts with one character is found several times as fast.
    if "[" in text:
        text = text.replace("[think]", "<think>").replace("[/think]", "</think>")
    kept: list[str] = []
    start, is_thinking = 0, False
    for mark in _THINKING.finditer(text):
        around = text[mark.start() - 1 : mark.start()] + text[mark.end() : mark.end() + 1]
        if around in _QUOTES and not text.startswith("```", mark.end()):
            continue
        if not mark["end"]:
            if not is_thinking:
                kept.append(text[start : mark.start()])
            is_thinking = True
            continue
        if not is_thinking:
            # The template opened the thinking, so all before this mark is part of it.
            kept = []
        start, is_thinking = mark.end(), False
    # Thinking that never ends was cut off before any answer.
    return "\n".join(kept if is_thinking else [*kept, text[start:]])


def _tagged_or_all(text: str) -> str:
    end = len(text)
    while (close := text.rfind(_CLOSE, 0, end)) >= 0 and (end := text.rfind(_OPEN, 0, close)) >= 0:
        tagged = text[end + len(_OPEN) : text.find(_CLOSE, end)]
        if tagged.strip(_AROUND_A_MENTION) not in _MENTIONS:
            return tagged
    return text
