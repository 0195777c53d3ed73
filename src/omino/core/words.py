"""Small pieces of English for text that people read."""

from collections.abc import Iterable

from omino.core.grid import Cell


def counted(count: int, noun: str) -> str:
    """Such as "no arrows", "1 arrow" or "3 arrows"."""
    return f"1 {noun}" if count == 1 else f"{count or 'no'} {noun}s"


def listed(items: Iterable[object], last: str = "and") -> str:
    """Such as "3, 4 and 5"."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def rc_name(cell: Cell) -> str:
    """Such as "r2c3", for errors and prompts. Players read `omino.text.phrases.coordinates`."""
    return f"r{cell.row + 1}c{cell.col + 1}"


def sentence(text: str) -> str:
    """Start text with a capital, and leave the rest of it alone."""
    return text[:1].upper() + text[1:]


def at(place: str, message: str | Exception) -> str:
    """A message, after its place if it has one."""
    return f"{place}: {message}" if place else str(message)


def shown(value: object) -> str:
    """A value, short enough for a message."""
    try:
        return f"{value!r:.30}"
    except ValueError:  # Python refuses to write out a huge int.
        return "a number that large"
