"""Answers for the quick style: a short search for long chains that start small."""

from collections.abc import Mapping

from omino.core.grade import Grade
from omino.core.grid import Grid
from omino.core.puzzle import Filling
from omino.generator.randomness import Chance
from omino.generator.thinning.planter import Planted
from omino.genres.evolomino.generator.answers.fitting import TINY_AREA, Fitting, promising
from omino.genres.evolomino.generator.answers.layout import Layout
from omino.genres.evolomino.generator.answers.settling import settle
from omino.genres.evolomino.generator.answers.taste import SHUT_IN, Taste
from omino.genres.evolomino.generator.planter import LayoutPlanter
from omino.genres.evolomino.generator.quick.tiling import tile_by_tile
from omino.genres.evolomino.generator.quick.winding import Winding
from omino.genres.evolomino.puzzle import Evolomino
from omino.genres.evolomino.rules import blocks

# These weights follow a regression of the clues that thinning leaves: each square and each chain
# saves clues, and a large first block costs some. A large last block is there for the looks.
# Gaps cost nothing, since blocks that are shut in would leave too few medium steps.
_FEW_CLUES = Taste(
    9,
    0,
    starts=(20, 12, 4, -4, -12),
    further=0,
    large=40,
    large_from=6,
    gap=0,
    seal=0,
    leak=0,
    chains_compared=1,
)
_CELLS_PER_CHANGE = 4
_MOST_SYMMETRIC_CHANGES = 1000

# A puzzle is good enough with clues on this many cells in 100, and this share of squares printed.
_GOOD_CLUES = {Grade.EASY: 30, Grade.MEDIUM: 23, Grade.HARD: 20, Grade.EXPERT: 20}
_GOOD_PRINTED = {Grade.EASY: 0.36, Grade.MEDIUM: 0.3, Grade.HARD: 0.25, Grade.EXPERT: 0.3}
_GOOD_LARGEST_BLOCK = 6
_ROOM_FOR_TWO_ARROWS = 20
# A puzzle may have this many clues too many in 100 cells, since making another takes time.
_FORGIVEN = 4
# However few its clues are, they make up for only this much unevenness in its solve.
_UNEVENNESS_FORGIVEN = 1


class EvolominoPlanter(LayoutPlanter):
    def __init__(self, grid: Grid, settings: Mapping[str, object]) -> None:
        super().__init__(grid, settings)
        self._taste = self.suited(_FEW_CLUES)
        self._good_largest = min(_GOOD_LARGEST_BLOCK, grid.area // 8, self._taste.largest)

    def plant(self, chance: Chance) -> Planted[Evolomino] | None:
        layout = Layout(self.bits, self.partners)
        is_long_line = self.is_line and self.grid.area > TINY_AREA
        if self.partners.is_trivial and not is_long_line and not self.arrows:
            tile_by_tile(layout, lambda tile: self._winding(tile, chance))
            Winding(self.bits, chance).add_overhangs(layout)
            return self.unless_worn(layout, chance)
        # A winding arrow follows its own blocks, so it cannot have the shape of its partner. On a
        # long grid that is one cell wide, it seldom gives more than an easy puzzle. And tiles
        # cannot count the arrows of the whole grid.
        taste = self.suited(SHUT_IN)
        fitting = Fitting(layout, taste, chance, self.motifs(self.partners, taste, chance))
        fitting.start()
        fitting.improve(min(_MOST_SYMMETRIC_CHANGES, self.grid.area))
        return None if settle(fitting, Grade.EASY) else self.unless_worn(fitting.layout, chance)

    def shortfall(self, puzzle: Evolomino, answer: Filling, grade: Grade) -> float | None:
        sizes = [len(block) for block in blocks(answer)]
        if not self.suits_the_options(len(puzzle.arrows), max(sizes)):
            return None
        excess = (
            max(0, len(puzzle.clues()) - _GOOD_CLUES[grade] * self.grid.area / 100)
            + max(0, len(puzzle.printed) - _GOOD_PRINTED[grade] * sum(sizes))
            + 3 * max(0, self._good_largest - max(sizes))
            + 2
            * (
                not self.arrows
                and len(puzzle.arrows) == 1
                and self.grid.area >= _ROOM_FOR_TWO_ARROWS
            )
        )
        return max(-_UNEVENNESS_FORGIVEN, excess - _FORGIVEN * self.grid.area / 100)

    def _winding(self, layout: Layout, chance: Chance) -> Layout:
        arrows, area = Winding(layout.bits, chance), layout.bits.grid.area
        changes = area // _CELLS_PER_CHANGE
        fitting = promising(
            lambda: Fitting(layout.copy(), self._taste, chance, arrows),
            changes if area > TINY_AREA else chance.below(changes + 1),
            lambda found: self._good_largest - found.largest_block(),
        )
        return fitting.layout
