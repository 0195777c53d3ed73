"""Reading the body of a link one digit at a time, with errors that name the place."""

from omino.core.errors import FormatError
from omino.languages.messages import Message

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


class BodyReader:
    def __init__(self, body: str) -> None:
        self._body = body
        self._place = 0

    @property
    def at_end(self) -> bool:
        return self._place == len(self._body)

    def character(self, part: str) -> str:
        """The next character. `part` says what is being read, such as "cells"."""
        if self.at_end:
            raise FormatError(Message("refusal-link-short", count=self._place, part=part))
        self._place += 1
        return self._body[self._place - 1]

    def digit(self, base: int, part: str) -> int:
        value = DIGITS.find(self.character(part), 0, base)
        if value < 0:
            raise self.error(f"it cannot stand in the {part}")
        return value

    def error(self, why: str) -> FormatError:
        """An error about the character that was read last."""
        character = self._body[self._place - 1]
        gist = Message("refusal-link-garbled", text=repr(character), place=self._place)
        return FormatError(f"{gist.english()}: {why}").with_gist(gist)

    def finish(self) -> None:
        if not self.at_end:
            text = repr(self._body[self._place :][:12])
            raise FormatError(Message("refusal-link-long", text=text, place=self._place + 1))
