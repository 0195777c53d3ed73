"""Trying to derive clues again, on as little of the grid as holds them and their surroundings."""

from collections.abc import Iterable
from typing import Generic, NamedTuple, Self

from omino.bitboard import Cells, Frame
from omino.engine.genre import Genre
from omino.engine.limit import Limit
from omino.engine.planter import Planted, Planter
from omino.engine.puzzle import P
from omino.engine.technique import Board, Grade
from omino.grid import Cell, Grid


class Cutout:
    """The smallest rectangle around some cells, as a grid of its own."""

    def __init__(self, whole: Frame, cells: Cells) -> None:
        listed = whole.cells(cells)
        left, right = min(cell.col for cell in listed), max(cell.col for cell in listed)
        self.corner = Cell(listed[0].row, left)
        self.frame = Frame(Grid(right - left + 1, listed[-1].row - listed[0].row + 1))
        self._whole = whole
        self._start = self.corner.row * whole.stride + left
        self._span = (1 << self.frame.grid.height * whole.stride) - 1
        self._row = (1 << self.frame.grid.width) - 1
        self.cut_edge = self.inward(whole.grow(whole.all & ~self.outward(self.frame.all)))
        """The cells that have lost a neighbour."""

    def inward(self, cells: Cells) -> Cells:
        return self._restrided(cells >> self._start & self._span, self._whole, self.frame)

    def outward(self, cells: Cells) -> Cells:
        return self._restrided(cells, self.frame, self._whole) << self._start

    def _restrided(self, cells: Cells, old: Frame, new: Frame) -> Cells:
        if old.stride == new.stride:
            return cells
        moved = 0
        while cells:
            row = (cells.bit_length() - 1) // old.stride
            last = cells >> row * old.stride
            cells ^= last << row * old.stride
            moved |= (last & self._row) << row * new.stride
        return moved


class _Part(NamedTuple):
    cutout: Cutout
    board: Board


class Trial:
    """A position on the cutouts around some clues. Its cells are those of the whole grid.

    Every operation on a set of cells takes time with the size of the board, so a small board is
    what keeps the time for each cell of a large grid flat.
    """

    def __init__(self, parts: Iterable[_Part]) -> None:
        self._parts = list(parts)

    def copy(self) -> Self:
        return type(self)(_Part(cutout, board.copy()) for cutout, board in self._parts)

    def give(self, clues: Cells) -> Self:
        for cutout, board in self._parts:
            if new := cutout.inward(clues) & board.open:
                answer = board.answer.items()
                board.enter([(cells & new, value) for value, cells in answer if cells & new])
        return self

    def derive(self, cells: Cells, top: Grade, guessing_at: Cells = 0) -> bool:
        """Whether techniques fill these cells, with what-ifs at the second cells only."""
        are_filled = True
        for cutout, board in self._parts:
            if top is Grade.EXPERT:
                board.expert_focus = cutout.inward(guessing_at)
            are_filled &= board.derive(cutout.inward(cells) & board.focus, top)
        return are_filled

    @property
    def open(self) -> Cells:
        """The open cells where techniques are tried."""
        return sum(cutout.outward(board.open & board.focus) for cutout, board in self._parts)

    @property
    def is_held_back(self) -> bool:
        return any(board.held_back & board.open for _, board in self._parts)


class Trials(Generic[P]):
    """Starts the trials of one planted puzzle."""

    def __init__(self, genre: Genre[P], planter: Planter[P], planted: Planted[P]) -> None:
        self._genre, self._planter, self._puzzle = genre, planter, planted.puzzle
        self._latest: tuple[Cells, Trial] | None = None
        """Copies of one trial share what the genre's board remembers."""
        self.answer: dict[int, Cells] = {}
        """The cells of each value."""
        for cell, value in planted.answer.items():
            self.answer[value] = self.answer.get(value, 0) | planter.frame.bit(cell)

    def blank(self, focus: Cells) -> Trial:
        """A trial with no clues, where techniques are tried at the focus alone."""
        whole = self._planter.frame
        if self._latest is None or self._latest[0] != focus:
            seen = whole.parts(whole.flood(focus, whole.all, self._planter.sight))
            self._latest = focus, Trial(self._part(Cutout(whole, one), focus & one) for one in seen)
        return self._latest[1].copy()

    def _part(self, cutout: Cutout, focus: Cells) -> _Part:
        puzzle = self._planter.cut(self._puzzle, cutout.corner, cutout.frame.grid)
        board = self._genre.board(puzzle, {}, Limit())
        board.focus = cutout.inward(focus)
        board.cut_edge = cutout.cut_edge
        board.answer = {value: cutout.inward(cells) for value, cells in self.answer.items()}
        return _Part(cutout, board)
