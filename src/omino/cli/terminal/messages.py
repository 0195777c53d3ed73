"""Messages on standard error, and making users' text safe for a terminal."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from omino.cli.terminal import progress
from omino.core.words import at

if TYPE_CHECKING:
    from omino.formats.entry import Entry


def tell(message: str) -> None:
    """Write one line to standard error. If that is closed, the results still matter."""
    if sys.stderr is not None:
        with suppress(OSError), progress.hidden():
            print(harmless(message), file=sys.stderr, flush=True)


def warn(place: str, message: str) -> None:
    tell(f"omino: warning: {at(place, message)}")


def warn_of_losses(place: str, losses: Sequence[str]) -> None:
    for warning in loss_warnings(losses):
        warn(place, warning)


def entry_warnings(entry: "Entry", *, uses_position: bool) -> list[str]:
    doubts = [entry.doubt] if entry.doubt else []
    return doubts + (loss_warnings(entry.losses) if uses_position else [])


def loss_warnings(losses: Sequence[str]) -> list[str]:
    warning = f"a position cannot hold these, so they are left out: {', '.join(losses)}"
    return [warning] if losses else []


def harmless(text: str) -> str:
    """Spell out every character that could move the cursor, end the line or reorder text."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
