"""Answers for the designed style: calm arrows, with chains of real shapes under them."""

from dataclasses import replace

from omino.core.grade import Grade
from omino.core.puzzle import Filling
from omino.generator.randomness import Chance
from omino.generator.recipe import Recipe
from omino.generator.symmetry import NO_SYMMETRY
from omino.generator.thinning.planter import Planted
from omino.genres.evolomino.generator.answers.fitting import TINY_AREA, Fitting, promising
from omino.genres.evolomino.generator.answers.layout import Layout
from omino.genres.evolomino.generator.answers.motifs import Motifs
from omino.genres.evolomino.generator.answers.reflection import Reflection
from omino.genres.evolomino.generator.answers.settling import settle
from omino.genres.evolomino.generator.answers.taste import TASTES
from omino.genres.evolomino.generator.designed.walls import walls_in
from omino.genres.evolomino.generator.planter import LayoutPlanter
from omino.genres.evolomino.puzzle import Evolomino
from omino.genres.evolomino.rules import blocks

# The search judges a layout after its first changes, and goes on only with a promising one.
_FIRST_CHANGES_PER_CELL = 0.6
_FURTHER_CHANGES_PER_CELL = 0.8
# With fewer arrows than one in so many cells, thinning nearly always leaves too many clues.
_CELLS_PER_ARROW = 16
# An echo is a symmetry of the arrows alone. Setters often give them one, so with these weights a
# design does too, even if no symmetry is asked for.
_ECHOES = {NO_SYMMETRY: 6, "rotational": 2, "mirror": 1, "quarter": 1}
# A smaller grid has so few symmetric layouts that codes would share puzzles.
_ROOM_FOR_AN_ECHO = 48
# How many cells in 100 a puzzle may have in walls. One with few walls prints more squares.
_WALLS = range(10, 24)

# A puzzle is good enough with clues on this many cells in 100.
_GOOD_CLUES = {Grade.EASY: 30, Grade.MEDIUM: 27, Grade.HARD: 26, Grade.EXPERT: 26}
_GOOD_LARGEST_BLOCK = {Grade.EASY: 4, Grade.MEDIUM: 7, Grade.HARD: 7, Grade.EXPERT: 7}
_ROOM_FOR_TWO_ARROWS = 30
# A puzzle may fall short by this many clues, since making another takes time.
_FORGIVEN = 1


class DesignPlanter(LayoutPlanter):
    def __init__(self, recipe: Recipe) -> None:
        super().__init__(recipe.grid, dict(recipe.settings))
        self.taste = TASTES[recipe.aim]
        self.top = Grade.EASY if recipe.aim is Grade.EASY else Grade.MEDIUM
        """The tier that must finish a layout when all its clues are printed."""
        self._good_largest = min(_GOOD_LARGEST_BLOCK[recipe.aim], self.grid.area // 8)

    def plant(self, chance: Chance) -> Planted[Evolomino] | None:
        area = self.grid.area
        if area > TINY_AREA:
            fitting = promising(
                lambda: self._fitting(chance), int(_FIRST_CHANGES_PER_CELL * area), self._flaws
            )
            fitting.improve(int(_FURTHER_CHANGES_PER_CELL * area))
        else:
            fitting = self._fitting(chance)
            fitting.start()
            fitting.improve(chance.below(area))
        return None if settle(fitting, self.top) else self.unless_worn(fitting.layout, chance)

    def planted(self, layout: Layout, chance: Chance) -> Planted[Evolomino]:
        """Black cells that stand in no wall go first, so that those which stay make lines."""
        planted = super().planted(layout, chance)
        if not self.partners.is_trivial:
            return planted
        empty = self.bits.all & ~layout.never_black()
        wanted = self.grid.area * chance.choice(_WALLS) // 100
        staying = walls_in(self.bits, empty, wanted, chance) | layout.squares
        order = sorted(planted.clue_sets, key=lambda cells: bool(cells & staying))
        return replace(planted, clue_sets=order)

    def shortfall(self, puzzle: Evolomino, answer: Filling, grade: Grade) -> float:
        area = self.grid.area
        return (
            max(0, len(puzzle.clues()) - _GOOD_CLUES.get(grade, 0) * area / 100)
            + 2 * max(0, self._good_largest - max(map(len, blocks(answer))))
            + 2 * (len(puzzle.arrows) == 1 and area >= _ROOM_FOR_TWO_ARROWS)
            # An arrow of three cells gives two squares at a glance, which is a clear way in.
            + 2 * (grade is Grade.EASY and area > TINY_AREA and min(map(len, puzzle.arrows)) > 3)
            - _FORGIVEN
        )

    def _fitting(self, chance: Chance) -> Fitting:
        motifs = Motifs(self._echo(chance), chance, self.taste.share_short)
        return Fitting(Layout(self.bits, self.partners), self.taste, chance, motifs)

    def _flaws(self, layout: Layout) -> int:
        """How many arrows a layout lacks, and how many squares its largest block does."""
        too_few = self.grid.area // _CELLS_PER_ARROW - len(layout.chains)
        return max(0, too_few) + max(0, self._good_largest - layout.largest_block())

    def _echo(self, chance: Chance) -> Reflection:
        if not self.partners.is_trivial or self.grid.area < _ROOM_FOR_AN_ECHO:
            return self.partners
        is_square = self.grid.width == self.grid.height
        weights = [weight * (is_square or name != "quarter") for name, weight in _ECHOES.items()]
        return Reflection(self.bits, list(_ECHOES)[chance.weighted(weights)])
