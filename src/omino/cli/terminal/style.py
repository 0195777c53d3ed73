"""What a stream can show: Unicode, colour, and how many columns."""

import locale
import os
import sys
from dataclasses import dataclass
from enum import Enum
from typing import Self, TextIO

_NEEDED = "┏╂┿═■□▶·▓○▒░"
_PLAIN_SIGNS = str.maketrans(
    {"×": "x", "≤": "<=", "≥": ">=", "−": "-", "–": "-", "～": "~", "…": "...", "\u00a0": " "}
    | dict.fromkeys("‚‘’", "'")
    | dict.fromkeys("„“”", '"')
)
_UMLAUTS = {"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ß": "ss"}
_PLAIN_LETTERS = str.maketrans(_UMLAUTS)


class TextColour(Enum):
    """Each value is an ANSI code. Only the basic colours follow the terminal's own theme."""

    PLAIN = ""
    FAINT = "2"
    BOLD = "1"
    ENTRY = "36"
    ARROW = "35"
    MARKED = "30;43"
    GOOD = "1;32"
    BAD = "1;31"


@dataclass(frozen=True)
class Style:
    """`columns` is None where lines may be of any length: in a file or a pipe."""

    unicode: bool = True
    colour: bool = False
    columns: int | None = None
    umlauts: bool = True

    @classmethod
    def of(cls, stream: TextIO, *, ascii_only: bool) -> Self:
        unicode = not ascii_only and can_show(stream.encoding, _NEEDED)
        umlauts = not ascii_only and can_show(stream.encoding, "".join(_UMLAUTS))
        if not stream.isatty():
            return cls(unicode, umlauts=umlauts)
        terminal = os.environ.get("TERM", "")
        if sys.platform == "win32":
            has_colour = bool(terminal or os.environ.get("WT_SESSION"))
        else:
            has_colour = terminal != "dumb"
            # Python writes UTF-8 even in the C locale, and Linux's console has no thick lines.
            unicode = unicode and can_show(locale.getencoding(), _NEEDED) and terminal != "linux"
        try:
            columns = os.get_terminal_size(stream.fileno()).columns or None
        except OSError:
            columns = None
        return cls(unicode, has_colour and not os.environ.get("NO_COLOR"), columns, umlauts)

    def spelled(self, text: str) -> str:
        """Prose with ASCII in the place of signs and umlauts that the stream should not get."""
        text = text if self.unicode else text.translate(_PLAIN_SIGNS)
        return text if self.umlauts else text.translate(_PLAIN_LETTERS)

    def inked(self, text: str, ink: TextColour) -> str:
        return f"\x1b[{ink.value}m{text}\x1b[0m" if self.colour and ink.value and text else text


def can_show(encoding: str | None, text: str) -> bool:
    try:
        text.encode(encoding or "utf-8")
    except (UnicodeError, LookupError):
        return False
    return True
