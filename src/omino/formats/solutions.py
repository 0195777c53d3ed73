"""Knowing the answer that is typed below its puzzle, so that it does not pass for another."""

from collections import deque
from itertools import islice

from omino.core.puzzle import Puzzle
from omino.formats.entry import BadEntry, Entry
from omino.genres import genre_of
from omino.genres.titles import is_solution_label, names_a_solution

_MOST_REMEMBERED = 200


class Solutions:
    """It is told of each title and each entry of a text, in order."""

    def __init__(self) -> None:
        self._puzzles: deque[Puzzle] = deque(maxlen=_MOST_REMEMBERED)
        self._is_labelled = self._is_in_section = False

    def note_title(self, title: str) -> bool:
        """Whether the title says just that a solution follows."""
        self._is_in_section |= names_a_solution(title)
        self._is_labelled |= (is_label := is_solution_label(title))
        return is_label

    @property
    def doubt(self) -> str | None:
        """Of the next grid, if it is called a solution and no puzzle has come before it."""
        is_first = self._is_labelled and not self._puzzles
        return "read as a puzzle, though its title calls it a solution" if is_first else None

    def is_one(self, entry: Entry | BadEntry, *, is_typed: bool) -> bool:
        """Under "Solutions", each grid may answer any earlier puzzle, and otherwise the last."""
        is_labelled, self._is_labelled = self._is_labelled, False
        if is_typed and is_labelled and self._puzzles:
            return True
        if isinstance(entry, BadEntry):
            return False
        earlier = self._puzzles if self._is_in_section else islice(self._puzzles, 1)
        if is_typed and any(self._answers(entry.puzzle, one) for one in earlier):
            return True
        self._puzzles.appendleft(entry.puzzle)
        self._is_in_section = False
        return False

    def _answers(self, typed: Puzzle, puzzle: Puzzle) -> bool:
        if typed.grid != puzzle.grid or typed.genre != puzzle.genre:
            return False
        clues, filled = puzzle.clues(), typed.clues()
        if (
            not any(filled[cell] for cell in filled.keys() - clues)
            or clues | filled != filled | clues
        ):
            return False
        is_full = self._is_in_section and len(filled) == puzzle.cell_count
        return is_full or not genre_of(puzzle).broken_rules(puzzle, clues | filled)
