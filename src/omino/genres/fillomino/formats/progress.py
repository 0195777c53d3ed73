"""A solver's numbers, borders and joins in another program, as a position."""

from collections.abc import Iterable, Set

from omino.core.errors import PuzzleError
from omino.core.grid import Edge
from omino.core.puzzle import Filling
from omino.genres.fillomino.formats.link import LARGEST_CLUE
from omino.genres.fillomino.formats.outlined_regions import full_groups, with_outlined_regions
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.parts.pzprv3_layers import Saved


def saved_progress(
    puzzle: Fillomino, entered: Filling, drawn: Set[Edge], joined: Iterable[Edge]
) -> Saved[Fillomino]:
    """What is entered over a clue, or in or beside a hole, does not count."""
    clues = puzzle.clues()
    written = {cell: n for cell, n in entered.items() if cell not in puzzle.holes} | clues
    drawn = set(filter(puzzle.holes.isdisjoint, drawn))
    for cell, number in written.items():
        if number > LARGEST_CLUE:
            raise PuzzleError(f"the number at {cell} is past the limit of {LARGEST_CLUE}")
    can_write = len(clues) + len(puzzle.hidden) < puzzle.cell_count
    started = bool(drawn) or written != clues or not can_write
    position = with_outlined_regions(puzzle, written, drawn) if started else written
    losses = {
        "drawn borders that close no region": not _implies(position, drawn),
        "marks that join cells": not all(_joins(position, edge) for edge in joined),
    }
    return Saved(puzzle, position if started else None, tuple(filter(losses.get, losses)))


def parts(position: Filling, edge: Edge) -> bool:
    one, other = edge
    return one in position and other in position and position[one] != position[other]


def _implies(position: Filling, borders: Set[Edge]) -> bool:
    """Whether each border runs between unequal numbers, or around a full group."""
    full = full_groups(position, frozenset()) if borders else set()
    return all(
        parts(position, edge) or (not full.isdisjoint(edge) and not _joins(position, edge))
        for edge in borders
    )


def _joins(position: Filling, edge: Edge) -> bool:
    one, other = edge
    return one in position and position[one] == position.get(other)
