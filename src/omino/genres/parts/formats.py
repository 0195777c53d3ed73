"""What the formats ask of a genre."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from omino.core.grid import Cell, Edge, Grid
from omino.core.puzzle import Filling, P, Rows
from omino.genres.parts.notation import Notation
from omino.genres.parts.pzprv3_layers import LayerReader, Saved


@dataclass(frozen=True, kw_only=True)
class Formats(Generic[P]):
    link_names: tuple[str, ...]
    """What pzprjs calls the genre. The first is the name that pzprjs writes."""
    tatham_name: str | None = None
    read_link: Callable[[Grid, str, str, str, Sequence[str]], P]
    """The puzzle of a link's size, flags, body, name for its genre, and names after its `v:`."""
    variant_link_names: tuple[str, ...] = ()
    """What pzprjs calls those of its variants that are genres there."""

    read_layers: Callable[[LayerReader], Saved[P]]
    """The puzzle and the progress in the layers of a pzprv3 file."""
    write_layers: Callable[[P, Filling], list[str]]
    """The lines of a pzprv3 file that follow its size, with what they hold of a position."""

    notation: Notation
    read_typed_clues: Callable[[Grid, Mapping[Cell, str]], P]
    """The puzzle with this text in its cells. Each text fits the notation's `clue`.

    It has the variants that its marks belong to.
    """
    write_typed_clues: Callable[[P], Mapping[Cell, str]]
    """The text of each cell that is not blank. It raises FormatError if the cells need more."""
    rare_marks: Callable[[P], list[str]] = lambda _puzzle: []
    """The names of what a puzzle holds beyond the usual clues of its genre."""
    with_borders: Callable[[P, frozenset[Edge]], P] | None = None
    """The puzzle with these given borders, if its genre has any."""
    variants: Mapping[str, Callable[[P], P]] = field(default_factory=dict)
    """How a puzzle becomes each variant that omino can solve, by its id in `genres/names.py`."""
    first_mark: Callable[[P], str] = lambda _puzzle: ""
    """What and where the first mark of a variant is, if the puzzle has any."""

    read_rows: Callable[[P, object], Filling]
    """A position from a user's rows. A clue whose cell they leave open is filled in."""
    read_typed_cell: Callable[[str], object]
    """What a record's rows would hold for a cell that a person typed this way."""
    write_rows: Callable[[P, Filling], Rows]
    """A position or an answer as the rows of a record."""
