"""What the planters of both styles share: which grids hold a puzzle, and the order of thinning."""

from collections import Counter
from collections.abc import Mapping
from itertools import groupby

from omino.core.bitboard import Cells, each
from omino.core.errors import OptionError
from omino.core.grid import Cell, Grid
from omino.generator.failure import Advice
from omino.generator.randomness import Chance
from omino.generator.thinning.planter import Planted, Planter
from omino.genres.evolomino.generator.answers.layout import Layout
from omino.genres.evolomino.generator.answers.reflection import Reflection
from omino.genres.evolomino.generator.options import SYMMETRY
from omino.genres.evolomino.puzzle import Evolomino

# A tiny grid has so few layouts that the same ones come again and again.
_MOST_USES = 3
# A grid that is one cell wide rarely holds a hard puzzle, and more tries hardly help.
_CELLS_TRIED_IN_A_LINE = 1200


class LayoutPlanter(Planter[Evolomino]):
    sight = 8

    def __init__(self, grid: Grid, settings: Mapping[str, object]) -> None:
        super().__init__(grid, settings)
        if max(grid.width, grid.height) < 4 and grid.area < 6:
            raise OptionError(
                f"no evolomino fits in {grid}: an arrow with two blocks needs at least 4x1 or 3x2"
            )
        self.partners = Reflection(self.bits, SYMMETRY.value_in(settings))
        self.is_line = min(grid.width, grid.height) == 1
        if self.is_line:
            self.cells_tried = _CELLS_TRIED_IN_A_LINE
        self._uses: Counter[object] = Counter()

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
        return [] if self.partners.is_trivial else [Advice(SYMMETRY.name, "the {} none")]
