"""The last resort, for a puzzle that a user brings: a what-if with further what-ifs inside it.

It picks each guess by trying both values of several cells. `nested_what_if` picks by counting the
ways to go on, and gives much longer steps in this genre.
"""

from collections import Counter
from collections.abc import Iterator

from omino.core.bitboard import Cells, each, lowest
from omino.core.grade import Grade
from omino.deduction.deduction import Deduction
from omino.deduction.replay import sliced
from omino.deduction.scheduler import Scheduler
from omino.deduction.technique import Quiet
from omino.deduction.what_if import refuted
from omino.genres.evolomino.techniques.board import SquareBoard

# For each round: how many of the best cells are tried, and how many inner guesses each may make.
_ROUNDS = ((6, 40), (1, 8000))
# The next cell to guess at is chosen among this many of the nearest cells, this many of the nearest
# arrow cells, and this many of those where earlier guesses most often broke a rule. Arrow cells are
# worth trying, since they settle which block comes next after which.
_CELLS_COMPARED = 6
_ARROW_CELLS_COMPARED = 6
_TROUBLED_CELLS_COMPARED = 3


def turning_points(board: SquareBoard) -> Cells:
    return board.open & (board.on_arrows | board.bits.grow(board.squares))


def first_turning_point(board: SquareBoard) -> Cells:
    """`deep_what_if` chooses its own cell, so it is asked only once."""
    return lowest(turning_points(board))


def deep_what_if(scheduler: Scheduler, _budget: float, cell: Cells) -> Deduction | Quiet:
    # As in any what-if, each step holds in every answer that fits the guess. That is true of an
    # inner what-if too. So if the steps break a rule, every answer has the opposite of the guess.
    board = scheduler.board
    assert isinstance(board, SquareBoard)
    forks = [_fork(scheduler, at) for at in each(turning_points(board))]
    if at_once := [line.conclusion() for fork in forks for line in fork if line.is_broken]:
        return min(at_once, key=lambda deduction: deduction.cost)
    forks.sort(key=_promise, reverse=True)
    for cells, guesses in _ROUNDS:
        for line in (line for fork in forks[:cells] for line in fork):
            if scheduler.may_refute(line.guess):
                again = _Line(scheduler, line.guess, line.opposite)
                if found := _Search(board.open, guesses).refutation(again):
                    return found
    return Quiet(cell, board.bits.all)


class _Line:
    """A guess, and all that follows from it with no further what-if."""

    def __init__(self, scheduler: Scheduler, guess: Deduction, opposite: Deduction) -> None:
        self.guess, self.opposite = guess, opposite
        self.scheduler = scheduler.supposing(guess)
        self._board_before = scheduler.board
        self._stages: list[Deduction] = []
        self.is_broken = False
        if first := self.scheduler.next_deduction(Grade.BEYOND, depth=1):
            self.go_on_from(first.deduction)

    @property
    def filled(self) -> int:
        return (self._board_before.open ^ self.scheduler.board.open).bit_count()

    def go_on_from(self, stage: Deduction) -> None:
        """Take a step, and then all that follow with no further what-if."""
        while True:
            self._stages.append(stage)
            if stage.broken:
                self.is_broken = True
                return
            self.scheduler.apply(stage)
            if not (found := self.scheduler.next_deduction(Grade.BEYOND, depth=1)):
                return
            stage = found.deduction

    def conclusion(self) -> Deduction:
        """The opposite of the guess, by those stages that the broken rule rests on."""
        stages = tuple(sliced(self._stages, lambda stage: stage))
        return refuted(self._board_before, self.guess, stages, self.opposite)


class _Search:
    def __init__(self, open_at_first: Cells, guesses: int) -> None:
        self._open_at_first = open_at_first
        self._guesses_left = guesses
        self._trouble: Counter[Cells] = Counter()
        """How often a guess at each cell has broken a rule at once."""

    def refutation(self, line: _Line) -> Deduction | None:
        while not line.is_broken:
            inner = self._next_line(line.scheduler) if self._guesses_left > 0 else None
            if not inner or not (stage := self.refutation(inner)):
                return None
            line.go_on_from(stage)
        return line.conclusion()

    def _next_line(self, scheduler: Scheduler) -> _Line | None:
        board, forks = scheduler.board, []
        assert isinstance(board, SquareBoard)
        cells = list(self._nearest(board))
        troubled = sorted(filter(self._trouble.get, cells), key=lambda cell: -self._trouble[cell])
        on_arrows = [cell for cell in cells if cell & board.on_arrows][:_ARROW_CELLS_COMPARED]
        compared = troubled[:_TROUBLED_CELLS_COMPARED] + on_arrows + cells[:_CELLS_COMPARED]
        for cell in dict.fromkeys(compared):
            forks.append(fork := _fork(scheduler, cell))
            self._guesses_left -= len(fork)
            if fork[-1].is_broken:
                self._trouble[cell] += 1
                return fork[-1]
        return max(max(forks, key=_promise), key=lambda line: line.filled) if forks else None

    def _nearest(self, board: SquareBoard) -> Iterator[Cells]:
        """The cells that bear on what is supposed, from the nearest outwards."""
        near = self._open_at_first & ~board.open
        left = turning_points(board) & board.bearing_on(board.bits.grow(near) & ~board.empty)
        while left:
            yield from each(left & (near := board.bits.grow(near)))
            left &= ~near


def _fork(scheduler: Scheduler, cell: Cells) -> list[_Line]:
    """A line for each value of a cell. One that breaks a rule is the last."""
    lines = []
    for guess, opposite in scheduler.board.assumptions(cell):
        lines.append(line := _Line(scheduler, guess, opposite))
        if line.is_broken:
            break
    return lines


def _promise(fork: list[_Line]) -> int:
    """A cell is good to split on if much follows from each of its values."""
    return fork[0].filled * fork[1].filled
