"""Whole numbers: knowing one, which may be NumPy's, and sharing one out."""

from numbers import Integral


def whole(value: object) -> int | None:
    """The value as an int, if it is a whole number. True and False are not."""
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else None


def shares(count: int, takers: int) -> list[int]:
    """Earlier takers get what does not divide evenly."""
    share, rest = divmod(count, takers)
    return [share + (place < rest) for place in range(takers)]
