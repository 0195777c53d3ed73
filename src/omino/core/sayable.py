"""A `Message`, as the code below `languages/` knows it."""

from typing import Protocol, runtime_checkable


@runtime_checkable
class Sayable(Protocol):
    """`str` says it in the language that is being spoken."""

    def english(self) -> str: ...


def in_english(text: object) -> str:
    return text.english() if isinstance(text, Sayable) else str(text)
