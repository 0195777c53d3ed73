"""`parse`: from text to a puzzle."""

from collections.abc import Iterable
from itertools import islice

from omino.api.doubts import heeded
from omino.core.errors import FormatError
from omino.core.puzzle import Puzzle
from omino.formats.entry import BadEntry, Entry
from omino.formats.lines import LONGEST_TEXT, TOO_LONG, Lines
from omino.formats.readers import entries
from omino.genres.fillomino.generator.options import VARIANT
from omino.languages.messages import Message


def parse(text: str, *, variant: Iterable[str] | str | None = None) -> Puzzle:
    """The one puzzle in a text, in any format that omino reads.

    Text with two likely readings raises FormatError. Any lesser doubt is a ReadWarning.
    `variant` gives the rules of a Fillomino that does not name its own.
    """
    return heeded(only_entry(text, variant)).puzzle


def variants_of(variant: object) -> tuple[str, ...]:
    """The names in a `variant` argument, which may be None."""
    return () if variant is None else VARIANT.checked(variant) or ()


def only_entry(text: str, variant: object = None) -> Entry:
    """What `parse` reads, with all that came with the puzzle."""
    if not isinstance(text, str):
        raise FormatError(f"expected a puzzle as text, not {type(text).__name__}")
    if len(text) > LONGEST_TEXT:
        raise FormatError(TOO_LONG)
    first, *others = islice(entries(Lines.of_text(text), variants_of(variant)), 2)
    for entry in (first, *others):
        if isinstance(entry, BadEntry):
            if "\n" in text.strip():
                placed = type(entry.error)(f"line {entry.line}: {entry.error}")
                raise placed.with_gist(entry.error.message or entry.error.gist)
            raise entry.error
    if others:
        raise FormatError(Message("refusal-several", line=others[0].line))
    assert not isinstance(first, BadEntry)
    return first
