"""Dropping clues from a planted puzzle: those that techniques can derive, or that a proof can."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import Generic

from omino.bitboard import Cells, union
from omino.engine.genre import Genre
from omino.engine.limit import Allowance, Limit, LimitReachedError
from omino.engine.logic import deductions, derives, hardest
from omino.engine.planter import Planted
from omino.engine.puzzle import Filling, P
from omino.engine.technique import Board, Grade
from omino.errors import JudgesDisagreeError

# A larger grid is thinned a tile at a time, with techniques looking only a margin past the
# tile, so that the time grows with the area.
_TILE_SIDE = 20
_MARGIN = 4
# Up to this area, no clue is left that a solve from scratch could do without.
_SMALL_AREA = 100
# On any other grid, what-ifs are tried only this near to a clue.
_WHAT_IF_REACH = 2
# And only until they have let a clue set go for each so many cells: that makes it expert enough.
_CELLS_PER_WHAT_IF = 75

# Steps of a proof. `minimal` shares its steps among all its counts.
_SHORTCUT_STEPS = 10_000
_MINIMAL_STEPS = 3_000_000
_MINIMAL_STEPS_EACH = 300_000


class Thinning(Generic[P]):
    def __init__(self, genre: Genre[P], planted: Planted[P]) -> None:
        self._genre = genre
        self._planted = planted
        self.answer = planted.answer
        self._board = genre.board(planted.puzzle, planted.puzzle.clues(), Limit())
        self._frame = self._board.frame
        self._is_small = planted.puzzle.grid.area <= _SMALL_AREA
        self.grade = Grade.BEYOND
        self.steps_of_grade = 0
        self._won_by_what_if = 0
        self._dropped: list[Cells] = []
        self._needed: set[Cells] = set()
        """Clue sets without which there is a second answer. Dropping others cannot change that."""

    def puzzle(self) -> P:
        return self._planted.puzzle.with_clues(self._board.position())

    def by_techniques(self, top: Grade) -> None:
        """Drop what techniques up to a tier can derive again."""
        for batch in self._batches():
            trial = self._board.without(union(batch))
            if max(self._frame.grid.width, self._frame.grid.height) > _TILE_SIDE:
                trial.focus = self._around(union(batch), _MARGIN)
            self._thin(trial, batch, top)
        # A small search may find with more clues what it misses with fewer, and the reverse.
        while (stuck := self._graded(top)).open and self._restore(stuck, top):
            pass

    def to_the_last_clue(self, top: Grade) -> None:
        """On a small grid, go on until a solve from scratch is stuck without any one clue set."""
        dropped = None
        while self._is_small and dropped != len(self._dropped):
            dropped = len(self._dropped)
            for clues in self._droppable():
                if clues not in self._needed and self._finishes_without(clues, top):
                    self._drop(clues)
            if dropped != len(self._dropped):
                self._graded(top)

    def by_proof(self) -> None:
        """Drop every clue that the answer is provably unique without."""
        shared = Limit(steps=_MINIMAL_STEPS)
        for clues in self._droppable():
            with suppress(LimitReachedError):
                shared.spend(self._frame.grid.area)
                limit = Allowance(shared, _MINIMAL_STEPS_EACH)
                if not self._differs(self._board.without(clues).position(), clues, limit):
                    self._drop(clues)
        self._graded(Grade.EXPERT)

    def _graded(self, top: Grade) -> Board:
        """Solve the printed puzzle from scratch, as a user's `grade` would."""
        puzzle = self.puzzle()
        board = self._genre.board(puzzle, puzzle.clues(), Limit())
        tiers = Counter(found.technique.tier for found in deductions(board, top))
        self.grade = Grade.BEYOND if board.open else hardest(tiers)
        self.steps_of_grade = tiers[self.grade]
        if not board.position().items() <= self.answer.items():
            raise JudgesDisagreeError(f"the techniques miss the planted answer of {puzzle.url}")
        return board

    def _droppable(self) -> Iterator[Cells]:
        for clue_set in self._planted.clue_sets:
            if (clues := clue_set & ~self._board.open) and self._may_drop(clues):
                yield clues

    def _may_drop(self, clues: Cells) -> bool:
        left = ~self._board.open & ~clues
        return all(cells & left for cells in self._planted.keep_clued if cells & clues)

    def _drop(self, clues: Cells) -> None:
        self._board.clear(clues)
        self._dropped.append(clues)

    def _restore(self, stuck: Board, top: Grade) -> bool:
        """Print again the latest clues dropped where a board is stuck, until it can finish."""
        self._needed.clear()
        while not derives(stuck, stuck.open, top):
            clues = next((clues for clues in reversed(self._dropped) if clues & stuck.open), 0)
            if not clues:
                return False
            self._dropped.remove(clues)
            self._given(self._board, clues)
            self._given(stuck, clues)
        return True

    def _batches(self) -> Iterator[list[Cells]]:
        """The clue sets in their order, as runs that share no cell and lie in one tile."""
        tiles: dict[tuple[int, int], list[Cells]] = {}
        for clue_set in self._planted.clue_sets:
            row, col = self._frame.first(clue_set)
            tiles.setdefault((row // _TILE_SIDE, col // _TILE_SIDE), []).append(clue_set)
        for clue_sets in tiles.values():
            batch: list[Cells] = []
            taken = 0
            for clue_set in clue_sets:
                if clue_set & taken:
                    yield batch
                    batch, taken = [], 0
                if clues := clue_set & ~self._board.open:
                    batch.append(clues)
                    taken |= clues
            yield batch

    def _thin(self, trial: Board, batch: list[Cells], top: Grade) -> None:
        """Try each clue set of a batch in turn, on a board that has all clues but the batch's.

        What follows from the other clues is deduced once for the whole batch, and halving the
        batch shares the rest, so that no trial starts from scratch.
        """
        derives(trial, union(batch), _below_expert(top))
        if len(batch) > 1:
            first, second = batch[: len(batch) // 2], batch[len(batch) // 2 :]
            self._thin(self._given(trial.copy(), union(second)), first, top)
            self._thin(self._given(trial, union(first) & ~self._board.open), second, top)
            return
        for clues in filter(self._may_drop, batch):
            if not trial.open & clues or self._by_what_if(trial, clues, clues, top):
                self._drop(clues)

    def _given(self, board: Board, clues: Cells) -> Board:
        cells = self._frame.cells(clues & board.open)
        board.enter([(self._frame.bit(cell), self.answer[cell]) for cell in cells])
        return board

    def _finishes_without(self, clues: Cells, top: Grade) -> bool:
        trial = self._board.without(clues)
        return derives(trial, trial.open, _below_expert(top)) or self._by_what_if(
            trial, trial.open, clues, top
        )

    def _by_what_if(self, stuck: Board, goal: Cells, clues: Cells, top: Grade) -> bool:
        """Whether the expert tier, if it is wanted, gets a board without these clues to a goal."""
        if top is not Grade.EXPERT:
            return False
        if not self._is_small:
            if self._won_by_what_if * _CELLS_PER_WHAT_IF >= self._frame.grid.area:
                return False
            stuck.expert_focus = self._around(clues, _WHAT_IF_REACH)
        is_won = not self._is_needed(clues, stuck) and derives(stuck, goal, top)
        self._won_by_what_if += is_won
        return is_won

    def _is_needed(self, clues: Cells, stuck: Board) -> bool:
        """Whether a short proof finds a second answer without these clues.

        No what-if could settle them then, and SAT sees that sooner. This only saves time: the
        puzzle is the same whatever the solver does.
        """
        outside = self._frame.cells(self._frame.all & ~stuck.focus)
        position = {cell: self.answer[cell] for cell in outside} | dict(stuck.position())
        with suppress(LimitReachedError):
            if self._differs(position, clues, Allowance(Limit(), _SHORTCUT_STEPS)):
                self._needed.add(clues)
        return clues in self._needed

    def _differs(self, position: Filling, clues: Cells, limit: Limit) -> bool:
        """Whether an answer that fits the position differs from the planted one at the clues."""
        puzzle = self._planted.puzzle.with_clues({})
        with closing(self._genre.model(puzzle, position, limit)) as model:
            model.require_difference(self.answer, self._frame.cells(clues))
            return model.answer() is not None

    def _around(self, cells: Cells, steps: int) -> Cells:
        return self._frame.flood(cells, self._frame.all, steps)


def _below_expert(tier: Grade) -> Grade:
    return Grade.HARD if tier is Grade.EXPERT else tier
