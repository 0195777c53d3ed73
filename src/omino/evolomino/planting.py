"""Planting an Evolomino: packed chains, their arrows, and an order to drop clues in."""

from collections.abc import Mapping

from omino.bitboard import each
from omino.engine.chance import Chance
from omino.engine.planter import Planted, Planter
from omino.engine.technique import Grade
from omino.errors import OptionError
from omino.evolomino.packing import Chain, Packing
from omino.evolomino.puzzle import EMPTY, SQUARE, Evolomino
from omino.grid import Grid

_CELLS_PER_REFILL = 4


class EvolominoPlanter(Planter[Evolomino]):
    def __init__(self, grid: Grid, options: Mapping[str, object]) -> None:
        super().__init__(grid, options)
        if max(grid.width, grid.height) < 4 and grid.area < 6:
            raise OptionError(
                f"no evolomino fits in {grid}: an arrow with two blocks needs at least 4x1 or 3x2"
            )

    def plant(self, chance: Chance, grade: Grade) -> Planted[Evolomino] | None:
        frame = self.frame
        packing = Packing(frame, chance)
        chains = packing.chains(self.grid.area // _CELLS_PER_REFILL)
        if not chains:
            return None
        chains = self._with_longer_arrows(chance, chains, packing.space_left(chains).for_arrows)
        squares = sum(chain.squares for chain in chains)
        black = frame.all & ~sum(chain.cells for chain in chains)
        puzzle = Evolomino(
            self.grid,
            frozenset(frame.cells(black)),
            frozenset(frame.cells(squares)),
            tuple(tuple(map(frame.first, chain.arrow)) for chain in chains),
        )
        answer = {cell: SQUARE if cell in puzzle.printed else EMPTY for cell in self.grid.cells()}
        # Squares go first: drawing them is the puzzle, and black cells give less of it away.
        return Planted(
            puzzle, answer, chance.shuffled(each(squares)) + chance.shuffled(each(black))
        )

    def _with_longer_arrows(self, chance: Chance, chains: list[Chain], free: int) -> list[Chain]:
        """Let some arrows run on past an end block, so that an end is no sure square.

        One cell more is always safe: it lies beside a square, so it is plainly empty.
        """
        longer = []
        for blocks, arrow in chains:
            for _ in ("head", "tail"):
                beyond = self.frame.rim(arrow[-1]) & free
                if beyond and chance.fraction() < 0.3:
                    arrow += (chance.cell(beyond),)
                    free &= ~arrow[-1]
                arrow = arrow[::-1]
            longer.append(Chain(blocks, arrow))
        return longer
