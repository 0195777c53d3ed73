"""From a reply to its position, the rules that it breaks, and its reward."""

from collections.abc import Sequence
from typing import NamedTuple

from omino.core.puzzle import Filling, Puzzle, Violation
from omino.genres import genre_of
from omino.languages.messages import say
from omino.tasks.grid_finder import GridFinder
from omino.tasks.prompt import prompt_for
from omino.tasks.replies import answer_texts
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
        self._prompt = prompt_for(puzzle)
        self._puzzle = puzzle
        self._usual_sign = prompting.usual_sign
        self._rewards = [PartialReward(puzzle, one, prompting.idle_value) for one in answers]
        rows = (row for one in answers for row in genre.formats.write_rows(puzzle, one))
        likely_rows = (list(map(str, row)) for row in rows)
        self._finder = GridFinder(puzzle.grid, prompting.cell(puzzle), likely_rows)

    def judge(self, reply: object) -> Judgement:
        puzzle, genre = self._puzzle, genre_of(self._puzzle)
        texts = answer_texts(reply.replace(self._prompt, "\n") if isinstance(reply, str) else "")
        if (rows := next(filter(None, map(self._finder.last_in, texts)), None)) is None:
            return Judgement(None, (self._no_grid(),), 0.0)
        read, usual = genre.formats.read_typed_cell, self._usual_sign
        typed = [
            [read(usual(puzzle, cell, sign)) for cell, sign in zip(cells, row, strict=True)]
            for cells, row in zip(puzzle.grid.cells_by_row(), rows, strict=True)
        ]
        # A number in a hole is a mistake to score, but the reader of rows would refuse it.
        in_holes = {}
        for hole in puzzle.holes:
            if typed[hole.row][hole.col]:
                in_holes[hole], typed[hole.row][hole.col] = 1, 0
        position = genre.formats.read_rows(puzzle, typed)
        written = {**position, **in_holes}
        if violations := tuple(genre.violations(puzzle, written)):
            reward = max((one.of(written) for one in self._rewards), default=0.0)
            return Judgement(position, violations, reward)
        return Judgement(position, (), 1.0)

    def _no_grid(self) -> Violation:
        puzzle = self._puzzle
        form = genre_of(puzzle).prompting().answer_form
        text = say("attempt-no-grid", height=puzzle.height, width=puzzle.width, form=form)
        return Violation("malformed attempt", (), text)
