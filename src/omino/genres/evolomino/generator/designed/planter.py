"""Answers for the designed style: calm arrows, with chains of real shapes under them."""

from dataclasses import replace

from omino.core.grade import Grade
from omino.core.puzzle import Filling
from omino.generator.randomness import Chance
from omino.generator.recipe import Recipe
from omino.generator.symmetry import NO_SYMMETRY
from omino.generator.thinning.planter import Planted
from omino.genres.evolomino.generator.answers.arrows import Reflection
from omino.genres.evolomino.generator.answers.fitting import Fitting
from omino.genres.evolomino.generator.answers.layout import Layout
from omino.genres.evolomino.generator.answers.settling import settle
from omino.genres.evolomino.generator.answers.taste import TASTES
from omino.genres.evolomino.generator.designed.walls import walls_in
from omino.genres.evolomino.generator.planter import EvolominoPlanter
from omino.genres.evolomino.puzzle import Evolomino
from omino.genres.evolomino.rules import blocks

_CHANGES_PER_CELL = 2
# So small a grid has few best layouts, and a long search would lead every code to those.
_TINY_AREA = 25
# If no symmetry is asked for, the arrows alone still have one now and then, as setters' do.
_ECHOES = {NO_SYMMETRY: 6, "rotational": 2, "mirror": 1, "quarter": 1}
# A smaller grid has so few symmetric layouts that codes would share puzzles.
_ROOM_FOR_AN_ECHO = 48
# Each puzzle may have walls on so many cells in 100. With few, it prints more squares.
_WALLS = range(10, 24)

# A puzzle is good enough with clues on this many cells in 100.
_GOOD_CLUES = {Grade.EASY: 30, Grade.MEDIUM: 27, Grade.HARD: 26, Grade.EXPERT: 26}
_GOOD_LARGEST_BLOCK = {Grade.EASY: 4, Grade.MEDIUM: 7, Grade.HARD: 7, Grade.EXPERT: 7}
_ROOM_FOR_TWO_ARROWS = 30
# A puzzle this near to a good one is not worth the time of making another.
_FORGIVEN = 1


class DesignPlanter(EvolominoPlanter):
    def __init__(self, recipe: Recipe) -> None:
        super().__init__(recipe.grid, dict(recipe.settings))
        self.taste = TASTES[recipe.aim]
        self.top = Grade.EASY if recipe.aim is Grade.EASY else Grade.MEDIUM
        """The tier that must finish a layout when all its clues are printed."""

    def plant(self, chance: Chance) -> Planted[Evolomino] | None:
        fitting = Fitting(Layout(self.bits, self.partners), self.taste, chance, self._echo(chance))
        fitting.start()
        area = self.grid.area
        fitting.improve(_CHANGES_PER_CELL * area if area > _TINY_AREA else chance.below(area))
        if settle(fitting, self.top) or not fitting.layout.chains:
            return None
        return self.planted(fitting.layout, chance)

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
        good_largest = min(_GOOD_LARGEST_BLOCK.get(grade, 0), area // 8)
        return (
            max(0, len(puzzle.clues()) - _GOOD_CLUES.get(grade, 0) * area / 100)
            + 2 * max(0, good_largest - max(map(len, blocks(answer))))
            + 2 * (len(puzzle.arrows) == 1 and area >= _ROOM_FOR_TWO_ARROWS)
            # An arrow of three cells gives two squares at a glance, which is a clear way in.
            + 2 * (grade is Grade.EASY and area > _TINY_AREA and min(map(len, puzzle.arrows)) > 3)
            - _FORGIVEN
        )

    def _echo(self, chance: Chance) -> Reflection:
        if not self.partners.is_trivial or self.grid.area < _ROOM_FOR_AN_ECHO:
            return self.partners
        is_square = self.grid.width == self.grid.height
        weights = [weight * (is_square or name != "quarter") for name, weight in _ECHOES.items()]
        return Reflection(self.bits, list(_ECHOES)[chance.weighted(weights)])
