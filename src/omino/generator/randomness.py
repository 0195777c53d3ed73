"""Codes, and the randomness that they seed."""

import hashlib
import random
import secrets
import unicodedata
from collections.abc import Iterable, Sequence
from typing import TypeVar

from omino.core.bitboard import Cells
from omino.core.errors import OptionError
from omino.languages.messages import Message

T = TypeVar("T")

LONGEST_CODE = 200
_FEW_CELLS = 8
_CONSONANTS = "bdfghjklmnprstvz"
_VOWELS = "aeiou"


def settle_code(code: str | None) -> str:
    """A code as it is compared and printed. With none, a new one such as `kavo-limu-resa`."""
    if code is not None and not isinstance(code, str):
        raise OptionError(f"a code is text, not {type(code).__name__}")
    code = unicodedata.normalize("NFC", code or "").strip()
    if len(code) > LONGEST_CODE:
        raise OptionError(Message("refusal-long-code", count=len(code), longest=LONGEST_CODE))
    if any(unicodedata.category(character) == "Cs" for character in code):
        raise OptionError("the code holds bytes that are not text in this system's encoding")
    return code or "-".join(_syllable() + _syllable() for _ in range(3))


def _syllable() -> str:
    return secrets.choice(_CONSONANTS) + secrets.choice(_VOWELS)


class Chance:
    """Random choices that repeat on every platform.

    All are built on `Random.random`, the one method that Python promises not to change.
    """

    def __init__(self, seed: str) -> None:
        digest = hashlib.sha256(seed.encode()).digest()
        self.fraction = random.Random(int.from_bytes(digest)).random

    def below(self, count: int) -> int:
        return int(self.fraction() * count)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, weights: Sequence[int]) -> int:
        """An index, as likely as its weight."""
        left = self.below(sum(weights))
        for index, weight in enumerate(weights):
            left -= weight
            if left < 0:
                return index
        raise ValueError("no weight is above 0")

    def cell(self, cells: Cells) -> Cells:
        skipped, start = self.below(cells.bit_count()), 0
        # Halving gets there sooner than passing thousands of cells one by one.
        while skipped > _FEW_CELLS:
            half = cells.bit_length() // 2
            low = cells & (1 << half) - 1
            if skipped < (count := low.bit_count()):
                cells = low
            else:
                cells, skipped, start = cells >> half, skipped - count, start + half
        for _ in range(skipped):
            cells &= cells - 1
        return (cells & -cells) << start

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())
