"""The order of the search: small blocks first where that helps, and last every block."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from omino.engine.limit import Limit
from omino.engine.puzzle import Filling
from omino.evolomino.model.blocks import Blocks, NoAnswerError
from omino.evolomino.model.clauses import Clauses
from omino.evolomino.model.masks import Frame, Mask, spots
from omino.evolomino.model.narrowing import Narrowing
from omino.evolomino.puzzle import EMPTY, SQUARE, Evolomino
from omino.grid import Cell


class EvolominoModel:
    """The answers that fit one position."""

    def __init__(self, puzzle: Evolomino, position: Filling, limit: Limit) -> None:
        self._frame = Frame(puzzle.grid)
        self._stages = _stages(self._frame, puzzle, position, limit)
        self._clauses: Clauses | None = None
        self._differences: list[tuple[Mask, Mask]] = []

    def answer(self) -> Filling | None:
        while True:
            if self._clauses and (squares := self._clauses.answer()) is not None:
                drawn = set(spots(squares))
                spot = self._frame.spot
                return {c: SQUARE if spot(c) in drawn else EMPTY for c in self._frame.cells}
            self.close()
            narrowing = next(self._stages, None)
            if narrowing is None:
                return None
            self._clauses = Clauses(narrowing)
            for difference in self._differences:
                self._clauses.require_difference(*difference)

    def forbid(self, answer: Filling) -> None:
        self.require_difference(answer, self._frame.cells)

    def require_difference(self, answer: Filling, cells: Collection[Cell]) -> None:
        squares = self._frame.mask(cell for cell in cells if answer[cell] == SQUARE)
        self._differences.append((squares, self._frame.mask(cells)))
        if self._clauses:
            self._clauses.require_difference(*self._differences[-1])

    def close(self) -> None:
        if self._clauses:
            self._clauses.close()
            self._clauses = None


def _stages(
    frame: Frame, puzzle: Evolomino, position: Filling, limit: Limit
) -> Iterator[Narrowing]:
    given = [*puzzle.clues().items(), *position.items()]
    squares = frame.mask(cell for cell, value in given if value == SQUARE)
    empty = frame.mask(cell for cell, value in given if value == EMPTY)
    arrows = [[frame.spot(cell) for cell in arrow] for arrow in puzzle.arrows]
    on_arrows = [spot for arrow in arrows for spot in arrow]
    whole = Narrowing(Blocks(frame, on_arrows, squares, empty, limit), arrows)
    with suppress(NoAnswerError):
        yield from _trial(whole, 1)
        if not whole.narrow_in_haste():
            radius = 2
            while radius < 2 * (puzzle.width + puzzle.height):
                yield from _trial(whole, radius)
                radius *= 2
            whole.narrow()
        yield whole


def _trial(whole: Narrowing, radius: int) -> Iterator[Narrowing]:
    with suppress(NoAnswerError):
        trial = whole.trial(radius)
        trial.narrow()
        yield trial
