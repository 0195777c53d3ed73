"""Planting an Evolomino: packed chains, their arrows, and an order for thinning."""

from collections.abc import Mapping
from itertools import groupby

from omino.core.bitboard import Cells, each
from omino.core.errors import OptionError
from omino.core.grade import Grade
from omino.core.grid import Cell, Grid
from omino.core.puzzle import Filling
from omino.generator.failure import Advice
from omino.generator.randomness import Chance
from omino.generator.thinning.planter import Planted, Planter
from omino.genres.evolomino.generator.answers.arrows import Reflection
from omino.genres.evolomino.generator.answers.fitting import Fitting
from omino.genres.evolomino.generator.answers.layout import Layout
from omino.genres.evolomino.generator.answers.settling import settle
from omino.genres.evolomino.generator.answers.taste import SHUT_IN
from omino.genres.evolomino.generator.chains import PlantedChain
from omino.genres.evolomino.generator.options import SYMMETRY
from omino.genres.evolomino.generator.packing import packed
from omino.genres.evolomino.puzzle import Evolomino
from omino.genres.evolomino.rules import blocks

_MOST_PACKINGS = 3
_SHARE_OF_OVERHANGS = 0.25
_MOST_CHANGES = 1000

# A puzzle is good enough with clues on this many cells in 100, and this share of squares printed.
_GOOD_CLUES = {Grade.EASY: 30, Grade.MEDIUM: 23, Grade.HARD: 20, Grade.EXPERT: 20}
_GOOD_PRINTED = {Grade.EASY: 0.36, Grade.MEDIUM: 0.3, Grade.HARD: 0.25, Grade.EXPERT: 0.3}
_GOOD_LARGEST_BLOCK = 6
_ROOM_FOR_TWO_ARROWS = 20
# A puzzle within so many clues in 100 cells of a good one is not worth the time of making another.
_FORGIVEN = 4


class EvolominoPlanter(Planter[Evolomino]):
    sight = 8

    def __init__(self, grid: Grid, settings: Mapping[str, object]) -> None:
        super().__init__(grid, settings)
        if max(grid.width, grid.height) < 4 and grid.area < 6:
            raise OptionError(
                f"no evolomino fits in {grid}: an arrow with two blocks needs at least 4x1 or 3x2"
            )
        self.partners = Reflection(self.bits, SYMMETRY.value_in(settings))
        self._good_largest = min(_GOOD_LARGEST_BLOCK, grid.area // 8)

    def plant(self, chance: Chance) -> Planted[Evolomino] | None:
        layout = Layout(self.bits, self.partners)
        if self.partners.is_trivial:
            chains = self._with_overhangs(chance, self._packed(chance))
            squares = sum(chain.squares for chain in chains)
            layout.put_answer((chain.arrow for chain in chains), squares)
        else:
            # Packing draws each arrow to suit its blocks, so it cannot give the arrows a symmetry.
            fitting = Fitting(layout, SHUT_IN, chance, self.partners)
            fitting.start()
            fitting.improve(min(_MOST_CHANGES, self.grid.area))
            if settle(fitting, Grade.EASY):
                return None
            layout = fitting.layout
        return self.planted(layout, chance) if layout.chains else None

    def planted(self, layout: Layout, chance: Chance) -> Planted[Evolomino]:
        """A layout, with the order in which to drop those clues that are not a draft's."""
        bits, squares, on_arrows = self.bits, layout.squares, layout.on_arrows
        black = bits.all & ~layout.never_black()

        def dullness(clue: Cells) -> float:
            # The tip of a large block, off its arrow, says most: it shapes the whole chain.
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

    def shortfall(self, puzzle: Evolomino, answer: Filling, grade: Grade) -> float:
        sizes = [len(block) for block in blocks(answer)]
        return (
            max(0, len(puzzle.clues()) - _GOOD_CLUES[grade] * self.grid.area / 100)
            + max(0, len(puzzle.printed) - _GOOD_PRINTED[grade] * sum(sizes))
            + 3 * max(0, self._good_largest - max(sizes))
            + 2 * (len(puzzle.arrows) == 1 and self.grid.area >= _ROOM_FOR_TWO_ARROWS)
            - _FORGIVEN * self.grid.area / 100
        )

    def cut(self, puzzle: Evolomino, corner: Cell, grid: Grid) -> Evolomino:
        pieces = []
        for arrow in puzzle.arrows:
            moved = (Cell(row - corner.row, col - corner.col) for row, col in arrow)
            pieces += [tuple(run) for inside, run in groupby(moved, grid.__contains__) if inside]
        return Evolomino(grid, arrows=tuple(pieces))

    def easing(self) -> list[Advice]:
        return [] if self.partners.is_trivial else [Advice(SYMMETRY.name, "the {} none")]

    def _packed(self, chance: Chance) -> list[PlantedChain]:
        """Packing again for a large block is much cheaper than thinning a dull answer in vain."""
        chains: list[PlantedChain] = []
        for _ in range(_MOST_PACKINGS):
            chains = packed(self.bits, chance)
            if any(chain.blocks[-1].bit_count() >= self._good_largest for chain in chains):
                break
        return chains

    def _with_overhangs(self, chance: Chance, chains: list[PlantedChain]) -> list[PlantedChain]:
        """Let some arrows run on past an end block, so that an arrow's end is no sure square.

        One cell more is always safe: it lies beside a square, so it is plainly empty.
        """
        free = self.bits.all & ~sum(chain.cells for chain in chains)
        longer = []
        for chain in chains:
            arrow = chain.arrow
            for _ in ("head", "tail"):
                beyond = self.bits.rim(arrow[-1]) & free
                if beyond and chance.fraction() < _SHARE_OF_OVERHANGS:
                    arrow += (chance.cell(beyond),)
                    free &= ~arrow[-1]
                arrow = arrow[::-1]
            longer.append(PlantedChain(chain.blocks, arrow))
        return longer
