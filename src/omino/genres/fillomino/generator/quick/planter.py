"""Planting a Fillomino: a pattern for the clues, regions to suit it, and an order for thinning."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from math import ceil

from omino.core.bitboard import Cells, each, index_of, union
from omino.core.grade import Grade
from omino.core.grid import Cell, Grid
from omino.core.puzzle import Filling
from omino.deduction.reasoner import Reasoner
from omino.generator.failure import Advice, AdvisedError
from omino.generator.randomness import Chance
from omino.generator.symmetry import orbit
from omino.generator.thinning.deriver import Scope
from omino.generator.thinning.planter import Planted, Planter
from omino.genres.fillomino.generator.marks import with_marks
from omino.genres.fillomino.generator.numbering.taste import plain_taste
from omino.genres.fillomino.generator.options import (
    MAX_REGION,
    NUMBERS,
    SYMMETRY,
    UNCLUED,
    USUAL_LARGEST,
    VARIANT,
)
from omino.genres.fillomino.generator.quick.few_numbers import FewNumbers
from omino.genres.fillomino.generator.quick.rough_deriver import RoughDeriver
from omino.genres.fillomino.generator.quick.tiling import Tiling
from omino.genres.fillomino.generator.region_filter import RegionFilter
from omino.genres.fillomino.generator.rough.board import Ground
from omino.genres.fillomino.generator.unclued import SHARES, lack_of_unclued
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.rules import groups
from omino.languages.messages import Message

_PATTERN_SHARE = 0.3
_STRIP_WIDTH, _STRIP_HEIGHT = 2, 5
# With `numbers`, the work for each cell: of one answer, of thinning it, and of all the tries.
_WORK_TO_PLANT, _WORK_TO_THIN, _WORK_FOR_NUMBERS = 800, 100, 5000
# Where variants defeat the tiling, the search for `numbers` has its try. So many in a row end it.
_MOST_FAILED_TILINGS = 10
_LEAST_AREA_FOR_WORK = 50
_LARGEST_WITH_ONLY_ONES = 25
# A puzzle is good enough with clues on this many cells in 100. Symmetry costs a few more.
_GOOD_CLUES = {Grade.EASY: 54, Grade.MEDIUM: 39, Grade.HARD: 37, Grade.EXPERT: 35}
_COST_OF_SYMMETRY = 5
# A puzzle this near to a good one is not worth the time of making another.
_FORGIVEN = 4


class FillominoPlanter(Planter[Fillomino]):
    sight = 4
    is_hard_without_guessing = True

    def __init__(
        self, grid: Grid, settings: Mapping[str, object], draft: Fillomino | None = None
    ) -> None:
        """A draft gives it its holes and its variants."""
        super().__init__(grid, settings)
        self.blank = draft or Fillomino(grid, variants=VARIANT.value_in(settings) or ())
        self._allowed = RegionFilter(self.blank)
        self.bits = self._allowed.bits
        self._symmetry: str = SYMMETRY.value_in(settings)
        self._unclued: str = UNCLUED.value_in(settings)
        self._largest: int = MAX_REGION.value_in(settings)
        self._numbers: tuple[int, ...] | None = NUMBERS.value_in(settings)
        self._taste = plain_taste(self.blank, settings)
        self._work_left = _WORK_FOR_NUMBERS * max(grid.area, _LEAST_AREA_FOR_WORK)
        self._tilings_left = _MOST_FAILED_TILINGS
        # Beside a 2 would lie two cells that can be neither 2s nor both 1s.
        least = 3 if min(grid.width, grid.height) > 1 else min(grid.area, 2)
        if self._largest < least:
            raise AdvisedError(
                Message("refusal-small-regions", size=grid),
                [Advice(MAX_REGION.name, Message("advice-at-least", number=least))],
            )
        if self._numbers:
            self._require_printable(self._numbers)

    def plant(self, chance: Chance) -> Planted[Fillomino] | None:
        bits = self.bits
        if self._numbers or self._tilings_left <= 0:
            return self._printable(chance)
        pairs = chance.shuffled(self.orbits())
        pattern = self._pattern(pairs)
        share = SHARES[self._unclued].planted
        regions = Tiling(self._allowed, chance, pattern, self._largest, share).regions()
        if regions is None:
            self._tilings_left -= bool(self.blank.variants)
            return self._printable(chance) if self.blank.variants else None
        self._tilings_left = _MOST_FAILED_TILINGS
        answer = {cell: region.bit_count() for region in regions for cell in bits.cells(region)}

        alike = {
            index_of(cell): (bits.grow(cell) & region).bit_count() - 1
            for region in regions
            for cell in each(region)
        }

        def order(clues: Cells) -> tuple[float, ...]:
            # A clue amid its region says least, and one off the pattern has a dull partner.
            dullness = sum(alike[index_of(cell)] for cell in each(clues)) / clues.bit_count()
            # Trials share most when clues are tried in narrow strips, one beside the other.
            row, col = bits.first(clues)
            strip = row // (2 * _STRIP_HEIGHT), col // _STRIP_WIDTH, row // _STRIP_HEIGHT
            return *strip, -dullness - (not clues & pattern)

        def exposure(region: Cells) -> tuple[bool, int]:
            # Each cell round it that is off the pattern may come to need a clue.
            return bool(region & pattern), (bits.grow(region) & ~pattern | region).bit_count()

        # These go first, while all around them is still given.
        count = ceil(SHARES[self._unclued].first * len(regions))
        first = map(self.with_partners, sorted(regions, key=exposure)[:count])
        places = sorted(pairs, key=lambda pair: not pair & pattern)
        return Planted(
            with_marks(self.blank.with_clues(answer), answer, bits, places),
            answer,
            [*first, *sorted(pairs, key=order)],
            regions if self._unclued == "none" else (),
        )

    def orbits(self) -> list[Cells]:
        """The sets of cells that the symmetry makes clues stand in together."""
        return list(dict.fromkeys(self._orbit_of.values()))

    def with_partners(self, cells: Cells) -> Cells:
        return union(self._orbit_of[index_of(cell)] for cell in each(cells))

    @cached_property
    def _orbit_of(self) -> dict[int, Cells]:
        bits, grid = self.bits, self.grid
        return {
            index_of(bits.bit(cell)): bits.set_of(orbit(self._symmetry, grid, cell))
            for cell in self.blank.cells()
        }

    def as_planted(self, puzzle: Fillomino, answer: Filling, chance: Chance) -> Planted[Fillomino]:
        """A puzzle from elsewhere, ready to lose clues as the options allow."""
        clued = self.bits.set_of(puzzle.clues())
        pairs = chance.shuffled(pair for pair in self.orbits() if pair & clued)
        regions = list(map(self.bits.set_of, groups(answer))) if self._unclued == "none" else []
        return Planted(puzzle, answer, sorted(pairs, key=self.patch), regions)

    def marked(self, puzzle: Fillomino, answer: Filling, chance: Chance) -> Fillomino:
        """With the marks of its variants, if they have any, on some of its clues."""
        if not puzzle.extra_rules.marks:
            return puzzle
        clued = self.bits.set_of(puzzle.clues())
        places = chance.shuffled(pair for pair in self.orbits() if pair & clued)
        return with_marks(puzzle, answer, self.bits, places)

    def shortfall(self, puzzle: Fillomino, answer: Filling, grade: Grade) -> float | None:
        clues = puzzle.clues()
        lacking = lack_of_unclued(self._unclued, puzzle, answer)
        if lacking.required:
            return None
        good = _GOOD_CLUES[grade] + _COST_OF_SYMMETRY * (self._symmetry != "none")
        return max(0, len(clues) - good * self.grid.area / 100) + 2 * lacking.wanted - _FORGIVEN

    def cut(self, puzzle: Fillomino, corner: Cell, grid: Grid) -> Fillomino:
        return replace(puzzle, numbers=(), hidden=frozenset()).cut(grid, corner)

    def deriver(
        self, puzzle: Fillomino, reasoner: Reasoner[Fillomino], top: Grade, scope: Scope
    ) -> RoughDeriver:
        return RoughDeriver(puzzle, reasoner.techniques, top, scope)

    def easing(self) -> list[Advice]:
        ways = [Advice(MAX_REGION.name, Message("advice-larger"))] * (self._largest < USUAL_LARGEST)
        ways += [Advice(MAX_REGION.name, Message("advice-smaller"))] * (
            self._largest > USUAL_LARGEST
        )
        if self._numbers:
            ways = [Advice(NUMBERS.name, Message("advice-more"))]
        ways += [Advice(SYMMETRY.name, Message("advice-none"))] * (self._symmetry != "none")
        ways += [Advice(VARIANT.name, Message("advice-fewer"))] * (len(self.blank.variants) > 1)
        # Regions of one number cannot touch, so they alone cannot fill a grid.
        may_clue_all = self._unclued != "none" and len(self._numbers or ()) != 1
        return ways + [Advice(UNCLUED.name, Message("advice-none"))] * may_clue_all

    def _pattern(self, pairs: list[Cells]) -> Cells:
        """The cells where clues are hoped for: of each two pairs, the one with fewer beside it."""
        grow = self.bits.grow
        pattern = 0
        for two in zip(pairs[::2], pairs[1::2], strict=False):
            if pattern.bit_count() < _PATTERN_SHARE * self.grid.area:
                pattern |= min(two, key=lambda pair: (grow(pair) & pattern).bit_count())
        return pattern

    def _require_printable(self, numbers: tuple[int, ...]) -> None:
        other = Advice(NUMBERS.name, Message("advice-others"))
        if numbers[0] > self._largest:
            larger = Advice(MAX_REGION.name, Message("advice-value", number=numbers[-1]))
            raise AdvisedError(Message("refusal-numbers-past-regions"), [larger, other])
        if numbers[0] > self.grid.area:
            raise AdvisedError(Message("refusal-numbers-past-grid", size=self.grid), [other])
        if numbers == (1,) and self.grid.area > _LARGEST_WITH_ONLY_ONES:
            more = Advice(NUMBERS.name, Message("advice-more-numbers"))
            raise AdvisedError(Message("refusal-only-ones", size=self.grid), [more])

    def _printable(self, chance: Chance) -> Planted[Fillomino] | None:
        if self._work_left <= 0:
            return None
        search = FewNumbers(self._ground, self._taste, self.with_partners, chance)
        found = search.answer(min(self._work_left, _WORK_TO_PLANT * self.grid.area))
        # Thinning is work too, so options that never give the grade are not tried for long.
        self._work_left -= search.work + _WORK_TO_THIN * self.grid.area
        if not found:
            return None
        answer, printed = found
        puzzle = self.blank.with_clues({cell: answer[cell] for cell in self.bits.cells(printed)})
        return self.as_planted(self.marked(puzzle, answer, chance), answer, chance)

    @cached_property
    def _ground(self) -> Ground:
        return Ground(self.blank, Grade.EASY)
