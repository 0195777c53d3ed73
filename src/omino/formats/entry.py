"""What reading gives: one entry for each puzzle, good or bad."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from omino.engine.puzzle import Puzzle
from omino.errors import OminoError


@dataclass(frozen=True)
class Entry:
    """A puzzle, the line that it starts on, and the fields of a record that came with it."""

    line: int
    puzzle: Puzzle
    fields: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class BadEntry:
    """Text that stands where a puzzle should, and why it is none."""

    line: int
    error: OminoError
    fields: Mapping[str, object] = field(default_factory=dict)
