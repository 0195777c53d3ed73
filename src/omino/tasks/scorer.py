"""From a reply to its position, the rules that it breaks, and its reward."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from omino.core.puzzle import Filling, Puzzle, Violation
from omino.core.words import counted
from omino.genres import genre_of
from omino.tasks.prompt import prompt_for
from omino.tasks.replies import GridFinder, answer_text
from omino.tasks.reward import PartialReward


class Judgement(NamedTuple):
    position: Filling | None
    violations: tuple[Violation, ...]
    reward: float


class Scorer:
    """The rules alone say what is solved. `answers` only measure how near another grid comes."""

    def __init__(self, puzzle: Puzzle, answers: Sequence[Filling]) -> None:
        genre = genre_of(puzzle)
        prompting = genre.prompting()
        self.prompt = prompt_for(puzzle)
        self._puzzle = puzzle
        self._rewards = [PartialReward(puzzle, one, prompting.idle_value) for one in answers]
        rows = (row for one in answers for row in genre.formats.write_rows(puzzle, one))
        # The prompt shows a hole as #, which a reply may copy.
        cell = re.compile(f"{prompting.cell.pattern}|#") if puzzle.holes else prompting.cell
        self._finder = GridFinder(puzzle.grid, cell, (list(map(str, r)) for r in rows))

    def judge(self, reply: object) -> Judgement:
        puzzle, genre = self._puzzle, genre_of(self._puzzle)
        text = answer_text(reply.replace(self.prompt, "\n")) if isinstance(reply, str) else ""
        if (rows := self._finder.last_in(text)) is None:
            return Judgement(None, (self._no_grid(),), 0.0)
        read = genre.formats.read_typed_cell
        typed = [[read("." if sign == "#" else sign) for sign in row] for row in rows]
        # A number in a hole is a mistake to score, but the reader of rows would refuse it.
        in_holes = {}
        for hole in puzzle.holes:
            if typed[hole.row][hole.col]:
                in_holes[hole], typed[hole.row][hole.col] = 1, 0
        position = genre.formats.read_rows(puzzle, typed)
        if violations := tuple(genre.violations(puzzle, {**position, **in_holes})):
            reward = max((one.of(position) for one in self._rewards), default=0.0)
            return Judgement(position, violations, reward)
        return Judgement(position, (), 1.0)

    def _no_grid(self) -> Violation:
        rows, cells = counted(self._puzzle.height, "row"), counted(self._puzzle.width, "cell")
        text = (
            f"The reply's answer is not a grid of {rows} with {cells} in each."
            f" {genre_of(self._puzzle).prompting().answer_form}"
        )
        return Violation("malformed attempt", (), text)
