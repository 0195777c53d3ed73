"""What reading gives: one entry for each puzzle, good or bad."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from omino.core.errors import OminoError
from omino.core.puzzle import Puzzle
from omino.genres import genre_of
from omino.genres.parts.pzprv3_layers import Saved


@dataclass(frozen=True)
class Entry:
    """A puzzle, the line that it starts on, and the fields of a record that came with it."""

    line: int
    puzzle: Puzzle
    fields: Mapping[str, object] = field(default_factory=dict)
    losses: tuple[str, ...] = ()
    """The names of what was saved with the puzzle, but has no place in a record."""
    doubt: str | None = None
    """How the text was read, if there was another and less likely way."""
    is_genre_guessed: bool = False
    """Whether only the signs in its cells tell its genre."""
    assumed: frozenset[str] = frozenset()
    """The variants that only its marks tell of. It is refused unless something names them."""

    def doubting(self, doubt: str | None) -> Self:
        if not doubt or doubt in (self.doubt or ""):
            return self
        return replace(self, doubt=f"{self.doubt}; and {doubt}" if self.doubt else doubt)

    @classmethod
    def of_saved(
        cls, line: int, saved: Saved[Any], fields: Mapping[str, object] | None = None
    ) -> Self:
        progress = {}
        if saved.position is not None:
            progress["position"] = genre_of(saved.puzzle).formats.write_rows(
                saved.puzzle, saved.position
            )
        return cls(line, saved.puzzle, {**progress, **(fields or {})}, saved.losses)


def credits(values: Mapping[str, str]) -> dict[str, str]:
    """The title and the author among a file's values, as fields of a record."""
    return {name: values[name][:200] for name in ("title", "author") if values.get(name)}


@dataclass(frozen=True)
class BadEntry:
    """Text that stands where a puzzle should, and why it is none."""

    line: int
    error: OminoError
    fields: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Scrap:
    """Text such as "12" or "---". Alone, it is read as a grid. Otherwise it is a label or ruler."""

    text: str
    alone: Entry | BadEntry
