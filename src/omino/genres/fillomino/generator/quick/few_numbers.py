"""An answer that can be solved from only some numbers.

Regions that are laid one by one seldom fit together in so few sizes. So every cell is numbered as a
clue would be, and small regions of other sizes fill the gaps.
"""

from collections.abc import Callable
from dataclasses import replace

from omino.core.bitboard import Cells, union
from omino.core.puzzle import Filling
from omino.generator.randomness import Chance
from omino.genres.fillomino.generator.numbering.search import Search
from omino.genres.fillomino.generator.numbering.setter import Setting
from omino.genres.fillomino.generator.numbering.taste import Taste
from omino.genres.fillomino.generator.region_filter import possible_sizes
from omino.genres.fillomino.generator.rough.board import Ground
from omino.genres.fillomino.generator.rough.variant_board import rough_board

# The larger a region with no clue is, the less likely it is to be found. So only the
# smallest sizes fill gaps, at these costs.
_COSTS_OF_FILLERS = (20, 40, 60)
_WORK_PER_CHANGE = 500
_SPREAD = 30
_PATIENCE = 5


class FewNumbers:
    def __init__(
        self, ground: Ground, taste: Taste, partners: Callable[[Cells], Cells], chance: Chance
    ) -> None:
        """The `taste` has the numbers. A cell is printed only if its `partners` can be too."""
        self._numbers, self._partners, self._chance = taste.costs, partners, chance
        fillers = () if taste.unclued is None else _COSTS_OF_FILLERS
        sizes = possible_sizes(ground.puzzle.extra_rules, taste.largest)
        costs = dict(zip(sizes, fillers, strict=False))
        taste = replace(taste, costs=costs | dict(taste.costs))
        self._search = Search(ground.puzzle, ground.bits.all, ground, taste, chance)

    @property
    def work(self) -> int:
        return self._search.ground.work

    def answer(self, until: int) -> tuple[Filling, Cells] | None:
        """An answer, and all its cells that may be printed. Easy steps fill the rest."""
        search = self._search
        if not search.is_finished(setting := search.first(until)):
            return None
        doubts = self._doubts(setting)
        while doubts and self.work < until:
            # A filler keeps its partners from being printed, so the cause may lie at those.
            other = search.varied(setting, self._chance.cell(self._partners(doubts)), _SPREAD)
            other = search.mended(other, self.work + _WORK_PER_CHANGE)
            if search.is_finished(other):
                left = self._doubts(other)
                # A change for the worse is kept now and then, to get out of a dead end.
                if left.bit_count() <= doubts.bit_count() + self._chance.below(_PATIENCE):
                    setting, doubts = other, left
        return None if doubts else (search.answer(setting), self._printed(setting))

    def _printed(self, setting: Setting) -> Cells:
        holding = setting.board.holding.items()
        fillers = union(cells for number, cells in holding if number not in self._numbers)
        return self._search.ground.bits.all & ~self._partners(fillers)

    def _doubts(self, setting: Setting) -> Cells:
        """The cells that easy steps leave open, though all is printed that may be."""
        board, printed = rough_board(self._search.ground, {}), self._printed(setting)
        for number, cells in setting.board.holding.items():
            board.fill_all(cells & printed, number)
        board.settle()
        return board.open
