"""Messages on standard error, and making users' text safe for a terminal."""

import sys
from contextlib import suppress


def tell(message: str) -> None:
    """Write one line to standard error. If that is closed, the results still matter."""
    if sys.stderr is not None:
        with suppress(OSError):
            print(harmless(message), file=sys.stderr, flush=True)


def harmless(text: str) -> str:
    """Spell out every character that could move the cursor, end the line or reorder text."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
