"""Answers for the designed style: calm arrows, with chains of real shapes under them."""

from dataclasses import replace

from omino.core.bitboard import Cells, union
from omino.core.grade import Grade
from omino.core.puzzle import Filling
from omino.generator.candidate import Candidate
from omino.generator.randomness import Chance
from omino.generator.recipe import Recipe
from omino.generator.spread import is_one_corner
from omino.generator.symmetry import NO_SYMMETRY
from omino.generator.thinning.planter import Planted
from omino.genres.evolomino.generator.answers.decoys import first_decoy, moved_decoys, turned_decoys
from omino.genres.evolomino.generator.answers.dependence import independent_parts, share_in_one_part
from omino.genres.evolomino.generator.answers.fitting import TINY_AREA, Fitting, promising
from omino.genres.evolomino.generator.answers.layout import Layout
from omino.genres.evolomino.generator.answers.reflection import Reflection
from omino.genres.evolomino.generator.answers.settling import settle
from omino.genres.evolomino.generator.answers.taste import TASTES
from omino.genres.evolomino.generator.designed import themes
from omino.genres.evolomino.generator.designed.lead import with_lead
from omino.genres.evolomino.generator.designed.walls import walls_in
from omino.genres.evolomino.generator.options import CHAIN, GIANT, SOLO, THEME
from omino.genres.evolomino.generator.planter import LayoutPlanter
from omino.genres.evolomino.puzzle import Evolomino
from omino.genres.evolomino.rules import blocks

# The search judges a layout after its first changes, and goes on only with a promising one.
_FIRST_CHANGES_PER_CELL = 0.4
_FURTHER_CHANGES_PER_CELL = 0.5
# With fewer arrows than one in so many cells, thinning nearly always leaves too many clues.
_CELLS_PER_ARROW = 19
# An echo is a symmetry of the arrows alone. Setters often give them one, so with these weights a
# design does too, even if no symmetry is asked for.
_ECHOES = {NO_SYMMETRY: 6, "rotational": 2, "mirror": 1, "quarter": 1}
# A smaller grid has so few symmetric layouts that codes would share puzzles.
_ROOM_FOR_AN_ECHO = 48
# How often the first block of a long lead has each size, from 0 up.
_FIRST_SIZE_WEIGHTS = (0, 1, 1, 3, 1)
_ROOM_FOR_THREE_GIANTS = 65
# A single chain has the whole grid, so it is longer. It should leave at most this share far away.
_ROOM_FOR_A_LONGER_SOLO = 36
_FAR_SHARE = 0.2
# How many cells in 100 a puzzle may have in walls. One with few walls prints more squares.
_WALLS = range(10, 24)

# A puzzle is good enough with clues on this many cells in 100.
_GOOD_CLUES = {Grade.EASY: 32, Grade.MEDIUM: 29, Grade.HARD: 28, Grade.EXPERT: 28}
_GOOD_LARGEST_BLOCK = {Grade.EASY: 4, Grade.MEDIUM: 6, Grade.HARD: 7, Grade.EXPERT: 7}
_ROOM_FOR_TWO_ARROWS = 30
# A puzzle may fall short by this many clues, since making another takes time.
_FORGIVEN = 1
_SHARE_IN_ONE_PART = 0.6
# How many more attempts it is worth to be rid of each fault.
_TRIES_FOR_SHAPE, _TRIES_FOR_SPREAD, _TRIES_FOR_ONE_PART = 20, 4, 1


class DesignPlanter(LayoutPlanter):
    thorough_area = 64

    def __init__(self, recipe: Recipe, theme: str | None = None) -> None:
        super().__init__(recipe.grid, dict(recipe.settings) | {THEME.name: theme})
        self._theme = theme
        self._teaches_a_hard_step = bool(recipe.teach) and recipe.aim is Grade.HARD
        self.taste = self.suited(TASTES[recipe.aim])
        self.top = Grade.EASY if recipe.aim is Grade.EASY else Grade.MEDIUM
        """The tier that must finish a layout when all its clues are printed."""
        self._good_largest = min(
            _GOOD_LARGEST_BLOCK[recipe.aim], self.grid.area // 8, self.taste.largest
        )
        self._wants_shape = themes.may_need_shape(recipe)
        self._must_need_shape = themes.must_need_shape(recipe)
        self._has_lead = theme in (CHAIN, GIANT, SOLO)
        if self._has_lead:
            self._good_largest = 0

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
        if self.misses_its_aim(fitting.layout) or settle(fitting, self.top):
            return None
        return self.unless_worn(fitting.layout, chance)

    def planted(self, layout: Layout, chance: Chance) -> Planted[Evolomino]:
        """The clues that would give a decoy away or part two chains go first, while that is easy.

        Black cells that stand in no wall go next, so that those which stay make lines.
        """
        planted = super().planted(layout, chance)
        decoys = self._decoy_cells(layout, chance)
        decoys |= union(part.unclued for part in independent_parts(layout))
        staying = 0
        if self._teaches_a_hard_step:
            # Those steps list shapes, which are few only while black cells hem a block in.
            staying = self.bits.all & ~layout.squares
        elif self.partners.is_trivial:
            empty = self.bits.all & ~layout.never_black() & ~decoys
            wanted = self.grid.area * chance.choice(_WALLS) // 100
            staying = walls_in(self.bits, empty, wanted, chance) | layout.squares
        order = sorted(planted.clue_sets, key=lambda one: (not one & decoys, bool(one & staying)))
        return replace(planted, clue_sets=order)

    def shortfall(self, puzzle: Evolomino, answer: Filling, grade: Grade) -> float | None:
        if self.misses_its_aim(layout := Layout.of(self.bits, puzzle, answer)):
            return None
        area = self.grid.area
        has_free_arrows = not self.arrows and not self._has_lead
        is_lone = len(puzzle.arrows) == 1 and area >= _ROOM_FOR_TWO_ARROWS
        # An arrow of three cells gives two squares at a glance, which is a clear way in.
        lacks_way_in = grade is Grade.EASY and area > TINY_AREA and min(map(len, puzzle.arrows)) > 3
        return (
            max(0, len(puzzle.clues()) - _GOOD_CLUES.get(grade, 0) * area / 100)
            + 2 * max(0, self._good_largest - max(map(len, blocks(answer))))
            + 2 * has_free_arrows * (is_lone + lacks_way_in)
            + 2 * layout.walled_in().bit_count()
            - _FORGIVEN
        )

    def further_tries(self, candidate: Candidate[Evolomino]) -> int:
        layout = Layout.of(self.bits, candidate.puzzle, candidate.answer)
        if self._wants_shape and not first_decoy(layout, is_turned=False):
            return _TRIES_FOR_SHAPE
        if self._teaches_a_hard_step:
            # The one step that was asked for is the puzzle's point, wherever it lies.
            return 0
        if is_one_corner(candidate.trace, self.bits):
            return _TRIES_FOR_SPREAD
        return _TRIES_FOR_ONE_PART * (share_in_one_part(layout) < _SHARE_IN_ONE_PART)

    def misses_its_aim(self, layout: Layout) -> bool:
        """Whether it lacks what it must have. More clues would not mend that."""
        return (
            not self.suits_the_options(len(layout.chains), layout.largest_block())
            or not themes.has_theme(self._theme, layout)
            or (self._must_need_shape and not first_decoy(layout, is_turned=False))
        )

    def _decoy_cells(self, layout: Layout, chance: Chance) -> Cells:
        """Those of one decoy for each chain that has any. A turned one is the likelier mistake."""
        never_black = layout.never_black()
        chosen = []
        for chain in layout.chains.values() if self._wants_shape else ():
            decoys = [*turned_decoys(layout, chain)] or [*moved_decoys(layout, chain)]
            if decoys:
                chosen.append(
                    min(chance.shuffled(decoys), key=lambda one: one.cells.bit_count()).cells
                )
        return union(chosen) & (layout.squares | ~never_black)

    def _fitting(self, chance: Chance) -> Fitting:
        layout = self.with_its_lead(Layout(self.bits, self.partners), chance)
        motifs = self.motifs(self._echo(chance), self.taste, chance)
        return Fitting(layout, self.taste, chance, motifs)

    def with_its_lead(self, layout: Layout, chance: Chance) -> Layout:
        """A layout with no arrows gains the chain that its theme starts from, if one fits."""
        if not self._has_lead:
            return layout
        least = themes.largest_needed(self._theme, self.grid)
        if self._theme == GIANT:
            count = 2 + (self.grid.area >= _ROOM_FOR_THREE_GIANTS) * chance.below(2)
            most = least + chance.below(3)
        else:
            count = themes.chain_length(self.grid)
            count += self._theme == SOLO and self.grid.area >= _ROOM_FOR_A_LONGER_SOLO
            most = count - 1 + chance.weighted(_FIRST_SIZE_WEIGHTS)
        if self.arrows == 1:
            most = max(most, self.taste.largest)
        sizes = range(least, min(most, self.max_block or most) + 1)
        led = with_lead(layout, self.taste, chance, blocks=min(count, sizes[-1]), sizes=sizes)
        return led or layout

    def _flaws(self, layout: Layout) -> int:
        """The arrows and squares that a layout lacks, and the cells that a single chain neglects.

        To lack its theme is worse.
        """
        far = layout.far_cells().bit_count() if self._theme == SOLO else 0
        wanted = self.arrows or (0 if self._has_lead else self.grid.area // _CELLS_PER_ARROW)
        return (
            max(0, wanted - len(layout.chains))
            + max(0, self._good_largest - layout.largest_block())
            + max(0, far - int(_FAR_SHARE * self.grid.area))
            + self.grid.area * (not themes.has_theme(self._theme, layout))
        )

    def _echo(self, chance: Chance) -> Reflection:
        is_free = self.partners.is_trivial and not self._has_lead and not self.arrows
        if not is_free or self.grid.area < _ROOM_FOR_AN_ECHO:
            return self.partners
        is_square = self.grid.width == self.grid.height
        weights = [weight * (is_square or name != "quarter") for name, weight in _ECHOES.items()]
        return Reflection(self.bits, list(_ECHOES)[chance.weighted(weights)])
