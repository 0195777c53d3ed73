"""An argument that holds puzzles: as objects, as links, or as the paths of files."""

import os
from collections.abc import Iterable, Iterator, Sequence

from omino.api.doubts import heeded
from omino.api.generate import Made
from omino.core.errors import OptionError
from omino.core.files import note_input
from omino.core.puzzle import Puzzle
from omino.core.words import shown
from omino.formats.entry import BadEntry, Entry
from omino.formats.files import entries_with_places, opened_file, short_name
from omino.formats.lines import Lines
from omino.formats.other_rules import settled
from omino.formats.readers import entries, is_puzzle_text

_Source = Puzzle | Made | str | os.PathLike[str]
Puzzles = _Source | Iterable[_Source]


def entries_of(
    name: str, puzzles: object, variants: Sequence[str] = ()
) -> Iterator[tuple[str, Entry | BadEntry]]:
    """Every entry, after the words that say where it is. `name` is the argument's."""
    for place, entry in _entries_of(name, puzzles, variants):
        yield place, heeded(entry, place) if isinstance(entry, Entry) else entry


def _entries_of(
    name: str, puzzles: object, variants: Sequence[str]
) -> Iterator[tuple[str, Entry | BadEntry]]:
    sources = (
        puzzles if isinstance(puzzles, Iterable) and not isinstance(puzzles, str) else [puzzles]
    )
    for number, source in enumerate(sources, 1):
        place = f"puzzle {number}"
        if isinstance(source, Puzzle | Made):
            entry = Entry(1, source.puzzle if isinstance(source, Made) else source)
            yield place, settled(entry, variants)
        elif isinstance(source, str) and is_puzzle_text(source) and not os.path.lexists(source):
            yield from ((place, entry) for entry in entries(Lines.of_text(source), variants))
        elif isinstance(source, str | os.PathLike) and "\0" not in (path := os.fsdecode(source)):
            note_input(path)
            with opened_file(path) as stream:
                yield from entries_with_places(short_name(path), stream, variants)
        else:
            raise OptionError(f"{name} must hold puzzles, links or paths, not {shown(source)}")
