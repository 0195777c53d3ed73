"""The layers of a pzprv3 file: rows of tokens, one for each cell or for each edge."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Generic

from omino.core.errors import FormatError
from omino.core.grid import Cell, Edge, Grid
from omino.core.puzzle import Filling, P
from omino.core.words import counted


@dataclass(frozen=True)
class Saved(Generic[P]):
    """A puzzle, any progress that was saved with it, and the names of what neither can hold."""

    puzzle: P
    position: Filling | None = None
    losses: tuple[str, ...] = ()


class LayerReader:
    """Takes layers from a file's rows, which are never blank. A missing layer has no tokens."""

    def __init__(self, grid: Grid, rows: Iterator[str], name: str, variants: Sequence[str]) -> None:
        """The file has a `name` for its genre, and may list `variants` after a `v:`."""
        self.grid, self.name, self.variants = grid, name, variants
        self._rows = rows

    def flag(self, name: str) -> bool:
        """Take the next row if it is just this flag."""
        row = next(self._rows, None)
        if row is not None and row != name:
            self._rows = chain([row], self._rows)
        return row == name

    def cells(self, part: str, token: str) -> dict[Cell, str]:
        """Each cell's token. `part` names the layer, and `token` is the pattern of its tokens."""
        tokens = self._tokens(part, token, [self.grid.width] * self.grid.height)
        return dict(zip(self.grid.cells(), tokens, strict=False))

    def edges(self, part: str, token: str) -> dict[Edge, str]:
        lengths = [length for length in _edge_line_lengths(self.grid) if length]
        return dict(zip(self.grid.edges(), self._tokens(part, token, lengths), strict=False))

    def _tokens(self, part: str, token: str, lengths: list[int]) -> list[str]:
        pattern = re.compile(token, re.ASCII)
        tokens: list[str] = []
        for number, length in enumerate(lengths, 1):
            row = next(self._rows, None)
            if row is None and number == 1:
                break
            place = f"row {number} of the pzprv3 file's {part}"
            if row is None:
                raise FormatError(f"{place} is missing, so the file was probably cut")
            if len(found := row.split()) != length:
                raise FormatError(f"{place} has {counted(len(found), 'token')}, not {length}")
            for text in found:
                if not pattern.fullmatch(text):
                    raise FormatError(f"{place} holds {text!r:.20}, which cannot stand there")
            tokens += found
        return tokens


def cell_layer(grid: Grid, tokens: Mapping[Cell, str]) -> list[str]:
    return ["".join(f"{tokens.get(cell, '.')} " for cell in row) for row in grid.cells_by_row()]


def edge_layer(grid: Grid, tokens: Mapping[Edge, str]) -> list[str]:
    edges = iter(grid.edges())
    return [
        "".join(f"{tokens.get(next(edges), '0')} " for _ in range(length))
        for length in _edge_line_lengths(grid)
    ]


def _edge_line_lengths(grid: Grid) -> list[int]:
    return [grid.width - 1] * grid.height + [grid.width] * (grid.height - 1)
