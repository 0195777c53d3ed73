"""The order of the search.

A *probe* looks only among small blocks that lie close together. It finds answers quickly, but can
prove nothing. The last stage has no such restriction, and so holds every answer.

On a sparse grid, the stages take turns with a proof by cases, which holds every answer too.
"""

from collections.abc import Collection, Iterator
from contextlib import suppress

from omino.core.grid import Cell
from omino.core.limit import Limit, LimitReachedError
from omino.core.puzzle import Filling
from omino.genres.evolomino.model.blocks import Blocks, NoAnswerError
from omino.genres.evolomino.model.clauses import Clauses
from omino.genres.evolomino.model.narrowing import Narrowing
from omino.genres.evolomino.model.sparse import CaseFinder, is_sparse
from omino.genres.evolomino.model.thresholds import DEFAULT_THRESHOLDS, EvolominoThresholds
from omino.genres.evolomino.puzzle import EMPTY, SQUARE, Evolomino
from omino.prover.masks import Mask, MaskGrid, mask_of, spots
from omino.prover.stints import SolverStintLimit, StintLimit, StintOverError, first_to_end

# Up to this area, narrowing the whole grid costs no more than a probe.
_SMALL_AREA = 100
# Probes are worth running once the untried shifts and the cells of wide rooms add up to more than
# this many for each cell of the grid.
_OPENNESS = 4
# The proof by cases gets this many steps for each step of the clauses, because its steps are
# quicker and more often end the search.
_CASE_STEPS_PER_STEP = 20


def is_plainly_broken(puzzle: Evolomino, limit: Limit) -> bool:
    masks, given = MaskGrid(puzzle.grid), list(puzzle.clues().items())
    try:
        _narrowing(masks, puzzle, given, limit, DEFAULT_THRESHOLDS).narrow_quickly()
    except NoAnswerError:
        return True
    return False


class EvolominoModel:
    """The answers that fit one position."""

    def __init__(
        self,
        puzzle: Evolomino,
        position: Filling,
        limit: Limit,
        thresholds: EvolominoThresholds = DEFAULT_THRESHOLDS,
    ) -> None:
        self._puzzle = puzzle
        self._thresholds = thresholds
        self._masks = masks = MaskGrid(puzzle.grid)
        self._spots = {cell: masks.spot(cell) for cell in puzzle.grid.cells()}
        # The stages read these only when the first answer is asked for.
        self._given = [*puzzle.clues().items(), *position.items()]
        # A grid that is not sparse has no proof by cases, and so no stints.
        self._stints: list[StintLimit] = []
        self._clauses_stint: StintLimit | None = None
        self._stint_steps = 0
        if is_sparse(masks, puzzle, self._given, thresholds):
            self._stints = [SolverStintLimit(limit), StintLimit(limit)]
            limit = self._clauses_stint = self._stints[0]
            if puzzle.grid.area > _SMALL_AREA:
                self._stints.reverse()
        self._stages = _stages(masks, puzzle, self._given, limit, thresholds)
        self._clauses: Clauses | None = None
        self._cases: CaseFinder | None = None
        self._differences: list[tuple[Mask, Mask]] = []
        self._cut_short = False

    def answer(self) -> Filling | None:
        # A stage that was cut short is lost, and must never pass for one with no answer.
        if self._cut_short:
            raise LimitReachedError
        self._cut_short = True
        squares = self._in_stints() if self._stints else self._by_clauses()
        self._cut_short = False
        if squares is None:
            return None
        drawn = set(spots(squares))
        return {cell: SQUARE if spot in drawn else EMPTY for cell, spot in self._spots.items()}

    def forbid(self, answer: Filling) -> None:
        self.require_difference(answer, self._spots)

    def require_difference(self, answer: Filling, cells: Collection[Cell]) -> None:
        if len(cells) == 1:
            # That gives the cell's value, which narrowing can use if it has not begun.
            self._given += [(cell, EMPTY if answer[cell] == SQUARE else SQUARE) for cell in cells]
            self._cases = None
        squares = mask_of(self._spots[cell] for cell in cells if answer[cell] == SQUARE)
        self._differences.append((squares, mask_of(self._spots[cell] for cell in cells)))
        if self._clauses:
            self._clauses.require_difference(*self._differences[-1])

    def close(self) -> None:
        self._cut_short = True
        self._cases = None
        self._end_stage()

    def _end_stage(self) -> None:
        if self._clauses:
            self._clauses.close()
            self._clauses = None

    def _in_stints(self) -> Mask | None:
        self._stint_steps = self._thresholds.first_stint
        for stint in self._stints:
            stint.left = 0
        return first_to_end(self._stints, self._run_stint, self._lengthen_stints)

    def _run_stint(self, stint: StintLimit) -> Mask | None:
        if stint is not self._clauses_stint:
            stint.left += _CASE_STEPS_PER_STEP * self._stint_steps
            return self._by_cases(stint)
        stint.left += self._stint_steps
        stint.pause()
        return self._by_clauses()

    def _lengthen_stints(self) -> None:
        self._stint_steps += self._stint_steps // 4 + 1

    def _by_cases(self, stint: StintLimit) -> Mask | None:
        if not is_sparse(self._masks, self._puzzle, self._given, self._thresholds):
            raise StintOverError
        self._cases = self._cases or CaseFinder(
            self._masks, self._puzzle, self._given, self._differences, stint
        )
        return self._cases.answer()

    def _by_clauses(self) -> Mask | None:
        while not self._clauses or (squares := self._clauses.answer()) is None:
            self._end_stage()
            if self._clauses_stint:
                self._clauses_stint.pause()
            narrowing = next(self._stages, None)
            if narrowing is None:
                return None
            self._clauses = Clauses(narrowing)
            for difference in self._differences:
                narrowing.blocks.limit.check()
                self._clauses.require_difference(*difference)
        return squares


def _narrowing(
    masks: MaskGrid,
    puzzle: Evolomino,
    given: list[tuple[Cell, int]],
    limit: Limit,
    thresholds: EvolominoThresholds,
) -> Narrowing:
    squares = masks.mask(cell for cell, value in given if value == SQUARE)
    empty = masks.mask(cell for cell, value in given if value == EMPTY)
    arrows = [[masks.spot(cell) for cell in arrow] for arrow in puzzle.arrows]
    on_arrows = [spot for arrow in arrows for spot in arrow]
    return Narrowing(Blocks(masks, on_arrows, squares, empty, limit, thresholds), arrows)


def _stages(
    masks: MaskGrid,
    puzzle: Evolomino,
    given: list[tuple[Cell, int]],
    limit: Limit,
    thresholds: EvolominoThresholds,
) -> Iterator[Narrowing]:
    """The stages end only after the one that holds every answer, or a proof that there is none."""
    squares = masks.mask(cell for cell, value in given if value == SQUARE)
    on_arrows = masks.mask(puzzle.arrow_cells)
    whole = _narrowing(masks, puzzle, given, limit, thresholds)
    with suppress(NoAnswerError):
        # With no square far from an arrow, the smallest blocks may do, and cost the least.
        if puzzle.grid.area > _SMALL_AREA and not squares & ~masks.spread(on_arrows):
            yield from _probe(whole, 1)
        untried = whole.narrow_quickly()
        if untried + whole.blocks.wide_rooms() > _OPENNESS * puzzle.grid.area:
            yield from _widening_probes(whole, puzzle.width + puzzle.height)
        if untried:
            whole.narrow()
        yield whole


def _widening_probes(whole: Narrowing, widest: int) -> Iterator[Narrowing]:
    radius = 1
    while radius < widest and whole.blocks.reach_past(radius):
        radius *= 2
        yield from _probe(whole, radius)


def _probe(whole: Narrowing, radius: int) -> Iterator[Narrowing]:
    # A probe covers only some of the answers, so if it has none that proves nothing.
    with suppress(NoAnswerError):
        probe = whole.probe(radius)
        probe.narrow()
        yield probe
