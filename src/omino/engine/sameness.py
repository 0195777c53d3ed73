"""Telling when two puzzles are one puzzle, turned or mirrored."""

import hashlib
from collections.abc import Iterator

from omino.engine.puzzle import P, Puzzle
from omino.grid import Cell, Grid


def canonical_key(puzzle: Puzzle) -> bytes:
    """Sixteen bytes that two puzzles share when one is the other, turned or mirrored."""
    link = min(way.url for way in ways_round(puzzle))
    return hashlib.blake2b(link.encode(), digest_size=16).digest()


def ways_round(puzzle: P) -> Iterator[P]:
    """A puzzle in all eight ways round, starting with its own."""
    for _ in range(4):
        yield puzzle
        yield (puzzle := _mirrored(puzzle))
        puzzle = puzzle.moved(Grid(puzzle.height, puzzle.width), lambda c: Cell(c.col, c.row))


def _mirrored(puzzle: P) -> P:
    return puzzle.moved(puzzle.grid, lambda cell: Cell(cell.row, puzzle.width - 1 - cell.col))
