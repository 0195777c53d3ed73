"""`parse`: from text to a puzzle."""

from itertools import islice

from omino.engine.puzzle import Puzzle
from omino.errors import FormatError
from omino.formats.entry import BadEntry
from omino.formats.lines import Lines
from omino.formats.recognise import entries


def parse(text: str) -> Puzzle:
    """The one puzzle in a text: a link, a JSON record, or what the command printed."""
    if not isinstance(text, str):
        raise FormatError(f"expected a puzzle as text, not {type(text).__name__}")
    first, *others = islice(entries(Lines.of_text(text)), 2)
    for entry in (first, *others):
        if isinstance(entry, BadEntry):
            if "\n" in text.strip():
                raise type(entry.error)(f"line {entry.line}: {entry.error}")
            raise entry.error
    if others:
        raise FormatError(
            f"the text holds more than one puzzle: a second starts on line {others[0].line}"
        )
    assert not isinstance(first, BadEntry)
    return first.puzzle
