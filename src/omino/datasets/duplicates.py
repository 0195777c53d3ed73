"""Telling when two puzzles, or two answers, are the same but turned or mirrored."""

import hashlib
from collections.abc import Iterator

from omino.core.grid import Cell, Grid
from omino.core.puzzle import Filling, P, Puzzle

_KEY_SIZE = 16


class Keys:
    """A set of keys packed end to end. Python's `set` would take four times the memory."""

    def __init__(self) -> None:
        self._runs = [b""] * 2**16
        self._sum = 0

    def __contains__(self, key: bytes) -> bool:
        # This could match the end of one key and the start of the next, but that is as unlikely as
        # two puzzles having one key.
        return key in self._runs[int.from_bytes(key[:2])]

    def __bool__(self) -> bool:
        return any(self._runs)

    def add(self, key: bytes) -> bool:
        """Whether the key is new."""
        if key in self:
            return False
        self._runs[int.from_bytes(key[:2])] += key
        self._sum ^= int.from_bytes(key)
        return True

    def digest(self) -> str:
        """A short name for these keys, in whatever order they came."""
        return self._sum.to_bytes(_KEY_SIZE)[:6].hex()


def canonical_key(puzzle: Puzzle) -> bytes:
    """Sixteen bytes that two puzzles share when one is the other, turned or mirrored."""
    link = min(way.url for way in ways_round(puzzle))
    return _key_of(link)


def answer_key(puzzle: Puzzle, answer: Filling) -> bytes:
    """The same for answers. Only the values count, and not which of them were printed."""
    rows = [tuple(answer.get(cell, 0) for cell in row) for row in puzzle.grid.cells_by_row()]
    ways = []
    for _ in range(4):
        rows = list(zip(*rows[::-1], strict=True))
        ways += [rows, rows[::-1]]
    return _key_of(f"{puzzle.genre} {min(ways)}")


def _key_of(text: str) -> bytes:
    return hashlib.blake2b(text.encode(), digest_size=_KEY_SIZE).digest()


def ways_round(puzzle: P) -> Iterator[P]:
    """A puzzle in all eight ways round, starting with its own."""
    for _ in range(4):
        yield puzzle
        yield (puzzle := _mirrored(puzzle))
        puzzle = puzzle.moved(Grid(puzzle.height, puzzle.width), lambda c: Cell(c.col, c.row))


def _mirrored(puzzle: P) -> P:
    return puzzle.moved(puzzle.grid, lambda cell: Cell(cell.row, puzzle.width - 1 - cell.col))
