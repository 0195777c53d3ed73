"""Spreading values, such as the grades, over the days of a week."""

from collections.abc import Sequence
from typing import TypeVar

from omino.core.integers import shares

T = TypeVar("T")


def by_weekday(values: Sequence[T]) -> list[T]:
    """Seven values, from Monday on. Each lasts as long as the next, or one day longer."""
    runs = zip(values, shares(7, len(values)), strict=True)
    return [value for value, days in runs for _ in range(days)]
