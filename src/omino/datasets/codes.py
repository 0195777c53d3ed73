"""The codes of a set: CODE-1, CODE-2 and so on."""

from dataclasses import dataclass
from typing import Self

from omino.core.errors import OptionError
from omino.generator.randomness import settle_code


@dataclass(frozen=True)
class Codes:
    text: str
    count: int

    @classmethod
    def of(cls, code: str | None, count: int) -> Self:
        """With no code, a new one. One that its number would make too long is refused now."""
        codes = cls(settle_code(code), count)
        codes.numbered(count)
        return codes

    def numbered(self, number: int) -> str:
        """In a set of one, the first is CODE itself."""
        try:
            return settle_code(self.text if number == self.count == 1 else f"{self.text}-{number}")
        except OptionError as error:
            raise OptionError(f"with the '-{number}' that a set adds, {error}") from None

    def number_of(self, code: str) -> int | None:
        """None if it is not one of these codes."""
        digits = code.rpartition("-")[2]
        for number in (1, int(digits) if digits.isdecimal() and len(digits) < 20 else 0):
            if number and code == self.numbered(number):
                return number
        return None
