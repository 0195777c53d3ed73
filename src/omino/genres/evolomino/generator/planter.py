"""What the planters of both styles share: which grids hold a puzzle, and the order of thinning."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import groupby
from math import sqrt

from omino.core.bitboard import Cells, each
from omino.core.errors import OptionError
from omino.core.grid import Cell, Grid
from omino.generator.failure import Advice
from omino.generator.randomness import Chance
from omino.generator.thinning.planter import Planted, Planter
from omino.genres.evolomino.generator.answers.layout import Layout
from omino.genres.evolomino.generator.answers.motifs import Motifs, long_motifs
from omino.genres.evolomino.generator.answers.reflection import Reflection
from omino.genres.evolomino.generator.answers.taste import Taste
from omino.genres.evolomino.generator.capacity import most_arrows
from omino.genres.evolomino.generator.options import (
    ARROWS,
    MAX_BLOCK,
    SYMMETRY,
    THEME,
    arrows_of,
    symmetry_of,
)
from omino.genres.evolomino.puzzle import Evolomino
from omino.languages.messages import Message

# A tiny grid has so few layouts that the same ones come again and again.
_MOST_USES = 3
_CELLS_PER_USUAL_ARROW = 14
_LONGEST_ARROW = 30
_EASING = (
    Advice(THEME.name, Message("advice-another")),
    Advice(ARROWS.name, Message("advice-another-count")),
    Advice(MAX_BLOCK.name, Message("advice-larger")),
    Advice(SYMMETRY.name, Message("advice-the-none")),
)
# A grid that is one cell wide rarely holds a hard puzzle, and more tries hardly help.
_CELLS_TRIED_IN_A_LINE = 1200


class LayoutPlanter(Planter[Evolomino]):
    sight = 8

    def __init__(self, grid: Grid, settings: Mapping[str, object]) -> None:
        super().__init__(grid, settings)
        if max(grid.width, grid.height) < 4 and grid.area < 6:
            raise OptionError(Message("refusal-no-room-for-arrow", size=grid))
        self.arrows: int | None = arrows_of(settings)
        self.max_block: int | None = MAX_BLOCK.value_in(settings)
        if self.max_block == 1:
            raise OptionError(Message("refusal-block-of-one"))
        if (self.arrows or 0) > (most := most_arrows(grid)):
            raise OptionError(Message("refusal-many-arrows", size=grid, count=most))
        self.partners = Reflection(self.bits, symmetry_of(settings))
        self.is_line = min(grid.width, grid.height) == 1
        if self.is_line:
            self.cells_tried = _CELLS_TRIED_IN_A_LINE
        self._settings = settings
        self._uses: Counter[object] = Counter()

    def suited(self, taste: Taste) -> Taste:
        """A style's taste, changed to suit the options."""
        largest, area = taste.largest, self.grid.area
        if self.arrows:
            share = area / self.arrows
            # Two blocks of n squares use about 4n cells, with the empty ones around them.
            largest = max(2, min(int(share / 2), max(largest, round(1.3 * sqrt(share)))))
            taste = replace(taste, arrows=self.arrows, share_short=min(1, (6 / share) ** 2))
            if share < _CELLS_PER_USUAL_ARROW:
                return replace(taste, largest=min(largest, self.max_block or largest))
        if self.max_block:
            largest = min(self.max_block, max(largest, round(sqrt(area)) + 2))
        return replace(taste, largest=largest)

    def motifs(self, symmetry: Reflection, taste: Taste, chance: Chance) -> Motifs:
        """Few arrows must be long, if their chains are to fill the grid."""
        share = self.grid.area / (self.arrows or self.grid.area)
        if share <= 1.5 * _CELLS_PER_USUAL_ARROW:
            return Motifs(symmetry, chance, taste.share_short)
        length = min(_LONGEST_ARROW, round(share / 4) + chance.below(3))
        return Motifs(symmetry, chance, taste.share_short, long_motifs(length, self.grid, chance))

    def suits_the_options(self, arrows: int, largest: int) -> bool:
        return self.arrows in (None, arrows) and largest <= (self.max_block or largest)

    def unless_worn(self, layout: Layout, chance: Chance) -> Planted[Evolomino] | None:
        """None for a layout that is empty, or that has been thinned often enough to know it."""
        self._uses[key := (layout.squares, frozenset(layout.chains))] += 1
        is_worn = not layout.chains or self._uses[key] > _MOST_USES
        return None if is_worn else self.planted(layout, chance)

    def planted(self, layout: Layout, chance: Chance) -> Planted[Evolomino]:
        """A layout, with the order in which to drop those clues that are not a draft's."""
        bits, squares, on_arrows = self.bits, layout.squares, layout.on_arrows
        black = bits.all & ~layout.never_black()

        def dullness(clue: Cells) -> float:
            # The dullest clues are dropped first. The least dull is a tip of a large block, off its
            # arrow, because it shapes the whole chain.
            if clue & black:
                return (bits.rim(clue) & on_arrows).bit_count() / 2 + chance.fraction()
            return (
                2 * (bits.rim(clue) & squares).bit_count()
                + 1.5 * bool(clue & on_arrows)
                - 0.3 * bits.flood(clue, squares).bit_count()
                + chance.fraction() / 2
            )

        # Squares go first: drawing them is the puzzle, and black cells give less of it away.
        order = []
        for arrow in sorted(layout.chains, key=lambda arrow: self.patch(arrow[0])):
            spare = layout.chains[arrow].squares & ~layout.printed
            order += sorted(each(spare), key=dullness, reverse=True)
        together = dict.fromkeys(map(self.partners.closed, each(black & ~layout.black)))
        order += sorted(together, key=lambda cells: (self.patch(cells), -dullness(cells)))
        return Planted(layout.puzzle(), layout.answer(), order)

    def cut(self, puzzle: Evolomino, corner: Cell, grid: Grid) -> Evolomino:
        pieces = []
        for arrow in puzzle.arrows:
            moved = (Cell(row - corner.row, col - corner.col) for row, col in arrow)
            pieces += [tuple(run) for inside, run in groupby(moved, grid.__contains__) if inside]
        return Evolomino(grid, arrows=tuple(pieces))

    def easing(self) -> list[Advice]:
        return [advice for advice in _EASING if self._settings.get(advice.option)]
