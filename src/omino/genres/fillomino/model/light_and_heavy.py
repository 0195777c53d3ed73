"""The model: a light search, and a heavy one that takes turns with it once it stalls."""

from collections.abc import Callable, Collection
from math import inf

from omino.core.grid import Cell
from omino.core.limit import Limit
from omino.core.puzzle import Filling
from omino.genres.fillomino.model.encoding import FREE
from omino.genres.fillomino.model.groups import Groups
from omino.genres.fillomino.model.indexed_grid import IndexedGrid
from omino.genres.fillomino.model.narrowing import narrow
from omino.genres.fillomino.model.roster import Roster, roster_of
from omino.genres.fillomino.model.search import Search
from omino.genres.fillomino.model.thresholds import DEFAULT_THRESHOLDS, FillominoThresholds
from omino.genres.fillomino.model.whole_grid import (
    clauses_for_whole_grid,
    forbid_plain_crossings,
    state_whole_grid,
)
from omino.genres.fillomino.puzzle import Fillomino
from omino.prover.stints import first_to_end

# A stint of the heavy search is this many times as long as one of the light search.
_HEAVY_SHARE = 4
# Where a variant adds clauses as the search goes on, its rule and not the room is what stalls it.
# The heavy search would have to learn all of those again, so it gets only this share.
_SMALL_HEAVY_SHARE = 0.25


def is_plainly_broken(puzzle: Fillomino, limit: Limit) -> bool:
    return not narrow(IndexedGrid(puzzle, puzzle.clues(), limit), DEFAULT_THRESHOLDS)


class FillominoModel:
    """The answers that agree with a position, all of whose numbers count as clues.

    Both searches allow exactly the same answers, so whichever ends first is right. The heavy one
    is far better where room is short, and the light one where there is plenty.
    """

    def __init__(
        self,
        puzzle: Fillomino,
        position: Filling,
        limit: Limit,
        thresholds: FillominoThresholds = DEFAULT_THRESHOLDS,
    ) -> None:
        self._indexed = IndexedGrid(puzzle, position, limit)
        self.faults = self._indexed.faults
        self._groups = Groups(self._indexed, thresholds)
        self._thresholds = thresholds
        self._light = Search(self._indexed, self._groups, thresholds)
        # The search that works next comes first.
        self._searches = [self._light]
        self._patience: float = thresholds.patience
        self._roster: Roster | None = None
        self._awaits_heavy = True
        free_cells = len(self._light.encoding.holds[FREE]) if puzzle.variants else 0
        self._steps_before_probe: float = thresholds.steps_before_probe * free_cells
        # What the heavy search must be told when it starts.
        self._demands: list[Callable[[Search], None]] = []

    def answer(self) -> Filling | None:
        return first_to_end(self._searches, self._run_stint, self._try_harder)

    def forbid(self, answer: Filling) -> None:
        # A hole stands as a 1.
        numbers = [answer.get(cell, 1) for cell in self._light.cells]
        self._demand(lambda search: search.forbid(numbers))

    def require_difference(self, answer: Filling, cells: Collection[Cell]) -> None:
        numbers = {self._indexed.index(cell): answer[cell] for cell in sorted(cells)}
        self._demand(lambda search: search.require_difference(numbers))

    def close(self) -> None:
        for search in self._searches:
            search.close()

    def _demand(self, demand: Callable[[Search], None]) -> None:
        for search in self._searches:
            demand(search)
        if self._awaits_heavy:
            self._demands.append(demand)

    def _run_stint(self, search: Search) -> Filling | None:
        share = _SMALL_HEAVY_SHARE if search.learns_from_variants else _HEAVY_SHARE
        return search.answer(self._patience * (1 if search is self._light else share))

    def _try_harder(self) -> None:
        """The first stall adds cheap clauses to the light search. The second starts the heavy."""
        if 0 < self._steps_before_probe <= self._patience:
            self._light.start_probe()
        self._steps_before_probe -= self._patience
        if self._roster is None:
            self._roster = roster_of(self._groups, self._indexed.area)
            forbid_plain_crossings(self._light.encoding, self._roster)
            self._plan_heavy(self._roster)
        elif self._awaits_heavy:
            self._awaits_heavy = False
            heavy = Search(self._indexed, self._groups, self._thresholds)
            self._searches.append(heavy)
            state_whole_grid(heavy.encoding, self._roster)
            for demand in self._demands:
                demand(heavy)
            self._demands.clear()

    def _plan_heavy(self, roster: Roster) -> None:
        thresholds, has_variants = self._thresholds, bool(self._indexed.extra_rules)
        clauses = clauses_for_whole_grid(self._light.encoding, roster)
        # With no group left to grow, it would only repeat the light search's work on the variants.
        if clauses <= thresholds.most_clauses and (roster.growing or not has_variants):
            # The light search goes on for about as long as the heavy one would take to build.
            self._patience = max(self._patience, clauses // thresholds.clauses_per_step)
        else:
            self._awaits_heavy = False
            # A probe takes turns with the light search, so then the stints must still end.
            self._patience = self._patience if has_variants else inf
