"""The puzzles of other sets, which a new set must not repeat."""

from collections.abc import Callable, Iterable, Iterator

from omino.core.errors import OminoError
from omino.core.puzzle import Puzzle
from omino.core.words import at
from omino.datasets.duplicates import Keys, canonical_key
from omino.formats.entry import BadEntry, Entry
from omino.workers.pool import Workers


def excluded_keys(
    entries: Iterable[tuple[str, Entry | BadEntry]],
    workers: Workers,
    advance: Callable[[], None] = lambda: None,
) -> Keys:
    """The key of every entry. Each entry is paired with its place, for messages."""
    keys = Keys()
    for key in workers.map(canonical_key, _puzzles(entries)):
        keys.add(key)
        advance()
    return keys


def _puzzles(entries: Iterable[tuple[str, Entry | BadEntry]]) -> Iterator[Puzzle]:
    for place, entry in entries:
        # A puzzle that cannot be read could not be excluded, so the new set might repeat it.
        if isinstance(entry, BadEntry):
            raise OminoError(f"--exclude: {at(place, entry.error)}")
        yield entry.puzzle
