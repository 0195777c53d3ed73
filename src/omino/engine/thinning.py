"""Dropping clues from a planted puzzle: those that techniques can derive, or that a proof can."""

from collections.abc import Iterator
from contextlib import closing, suppress
from typing import Generic

from omino.bitboard import Cells
from omino.engine.genre import Genre
from omino.engine.limit import Limit, LimitReachedError
from omino.engine.logic import derives, grade_of
from omino.engine.planter import Planted
from omino.engine.puzzle import Filling, P
from omino.engine.technique import TIERS, Board, Grade

# Up to this area every clue is tested against the whole grid. On a larger one techniques look
# only within _FAR steps of it, so that the time grows with the area.
_WHOLE_GRID_AREA = 100
_NEAR, _FAR = 2, 6

# Steps of the SAT solver. `--minimal` shares its steps among all its counts.
_SHORTCUT_STEPS = 2_000
_MINIMAL_STEPS = 1_500_000
_MINIMAL_STEPS_EACH = 100_000


class Thinning(Generic[P]):
    def __init__(self, genre: Genre[P], planted: Planted[P]) -> None:
        self._genre = genre
        self._planted = planted
        self.answer = planted.answer
        self._board = genre.board(planted.puzzle, planted.puzzle.clues(), Limit())
        self._frame = self._board.frame
        self._is_small = planted.puzzle.grid.area <= _WHOLE_GRID_AREA
        self._dropped: list[Cells] = []
        self._needed: set[Cells] = set()
        """Clue sets without which there is a second answer. Dropping others cannot change that."""

    def puzzle(self) -> P:
        return self._planted.puzzle.with_clues(self._board.position())

    def by_techniques(self, top: Grade) -> Grade:
        """Drop what techniques up to a tier can derive again, and grade what is left."""
        # The cheaper tiers go first, so that an expert puzzle needs few what-ifs, not dozens.
        for tier in (Grade.HARD, top) if top is Grade.EXPERT else (top,):
            for clues in self._droppable():
                if self._can_derive(clues, tier):
                    self._drop(clues)
        # A bounded search may find with more clues what it misses with fewer, and the reverse.
        while (grade := grade_of(board := self._board.without(0), top)) is Grade.BEYOND:
            if not self._restore(board.open):
                return grade
        return grade

    def to_the_last_clue(self, top: Grade) -> Grade:
        """On a small grid, go on until a solve from scratch is stuck without any one clue set."""
        is_thinner = self._is_small
        while is_thinner:
            is_thinner = False
            for clues in self._droppable():
                if clues not in self._needed and self._finishes_without(clues, top):
                    self._drop(clues)
                    is_thinner = True
        return grade_of(self._board.without(0), top)

    def by_proof(self) -> None:
        """Drop every clue that the answer is provably unique without."""
        steps_left = _MINIMAL_STEPS
        for clues in self._droppable():
            # Building a model is work too, and grows with the area.
            steps_left -= self._frame.grid.area
            if steps_left <= 0:
                return
            limit = Limit(steps=(allowed := min(steps_left, _MINIMAL_STEPS_EACH)))
            with suppress(LimitReachedError):
                if not self._differs(self._board.without(clues).position(), clues, limit):
                    self._drop(clues)
            steps_left -= allowed - int(limit.steps_left)

    def _droppable(self) -> Iterator[Cells]:
        for clue_set in self._planted.clue_sets:
            clues = clue_set & ~self._board.open
            left = ~self._board.open & ~clues
            if clues and all(cells & left for cells in self._planted.keep_clued if cells & clues):
                yield clues

    def _drop(self, clues: Cells) -> None:
        self._board.clear(clues)
        self._dropped.append(clues)

    def _restore(self, stuck: Cells) -> bool:
        """Print again the latest clues that were dropped where the techniques are stuck."""
        clues = next((clues for clues in reversed(self._dropped) if clues & stuck), 0)
        for cell in self._frame.cells(clues):
            self._board.fill(self._frame.bit(cell), self.answer[cell])
        if clues:
            self._dropped.remove(clues)
            self._needed.clear()
        return bool(clues)

    def _can_derive(self, clues: Cells, top: Grade) -> bool:
        if clues in self._needed:
            return False
        frame, trial = self._frame, self._board.without(clues)
        trial.focus = frame.flood(clues, frame.all, _NEAR)
        if derives(trial, clues, min(top, Grade.MEDIUM, key=TIERS.index)):
            return True
        trial.focus = frame.all if self._is_small else frame.flood(clues, frame.all, _FAR)
        return self._goes_on_to(trial, clues, clues, top)

    def _finishes_without(self, clues: Cells, top: Grade) -> bool:
        return self._goes_on_to(self._board.without(clues), self._frame.all, clues, top)

    def _goes_on_to(self, trial: Board, goal: Cells, clues: Cells, top: Grade) -> bool:
        if top is Grade.EXPERT and not derives(trial, goal, Grade.HARD):
            # No what-if can settle a cell that has two values, and SAT sees that sooner. This
            # only saves time: the result is the same whatever the solver does.
            position = {**self._answer_outside(trial.focus), **trial.position()}
            with suppress(LimitReachedError):
                if self._differs(position, clues, Limit(steps=_SHORTCUT_STEPS)):
                    self._needed.add(clues)
                    return False
        return derives(trial, goal, top)

    def _answer_outside(self, cells: Cells) -> Filling:
        return {cell: self.answer[cell] for cell in self._frame.cells(self._frame.all & ~cells)}

    def _differs(self, position: Filling, clues: Cells, limit: Limit) -> bool:
        """Whether an answer that fits the position differs from the planted one at the clues."""
        puzzle = self._planted.puzzle.with_clues({})
        with closing(self._genre.model(puzzle, position, limit)) as model:
            model.require_difference(self.answer, self._frame.cells(clues))
            return model.answer() is not None
