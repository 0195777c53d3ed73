"""What makes one chain better than another, and how widely the search looks for it.

The weights were tuned by eye, and against the number of clues that thinning leaves.
"""

from dataclasses import dataclass, replace

from omino.core.bitboard import Cells
from omino.core.grade import Grade
from omino.generator.randomness import Chance
from omino.genres.evolomino.generator.answers.growth import Chain, Path
from omino.genres.evolomino.generator.answers.layout import Layout

_SHARE_OF_LONG_PAIRS = 0.15

_SQUARE = 10
_BARE_ARROW = -10_000
_PRINTED_SQUARE = 2000
_WANTED_ARROW = 250
# A slab is two by two squares, and a bar is four in a line. They leave no shape to discover.
_SLAB = -6
_BAR = -8
# An arrow cell is idle with no square on it or beside it, and crowded beside another arrow.
_IDLE_CELL = -6
_CROWDED_CELL = -4


@dataclass(frozen=True)
class Taste:
    largest: int
    """The most squares in a block."""
    share_short: float
    """How many of the arrows that are tried have three cells."""
    starts: tuple[int, ...]
    """The worth of a chain whose first block has one square, two, and so on."""
    further: int
    """The worth of each block after a chain's second."""
    large: int
    """The worth of a chain that ends in a large block."""
    large_from: int
    """The fewest squares in a large block."""
    gap: int
    """The cost of each gap, which is a cell beside a block that only a black cell could close."""
    seal: int
    """The further cost of each gap around the block that has the fewest in its chain."""
    leak: int
    """The further cost of each of that block's gaps that the symmetry keeps from being black."""
    chains_compared: int = 2
    """How many chains are grown under an arrow, to keep the best."""
    apart: int = 0
    """The cost of each further part that the layout falls into."""
    arrows: int | None = None
    """How many arrows there must be, if that was asked for."""

    def fewest_blocks(self, arrow: Path, chance: Chance) -> int:
        """A new arrow that is long enough for three blocks is seldom drawn for a mere pair."""
        is_picky = self.further and len(arrow) > 4 and self.largest > 2 and not self.arrows
        return 3 if is_picky and chance.fraction() > _SHARE_OF_LONG_PAIRS else 2

    def alone(self, layout: Layout, chain: Chain) -> int:
        """The worth of a chain, whatever stands near it."""
        if not (blocks := chain.blocks):
            return _BARE_ARROW
        squares, stride = chain.squares, layout.bits.stride
        across, down = squares & squares >> 1, squares & squares >> stride
        bars = (across & across >> 2).bit_count() + (down & down >> 2 * stride).bit_count()
        return (
            _SQUARE * squares.bit_count()
            + _WANTED_ARROW * bool(self.arrows)
            + self.starts[min(blocks[0].bit_count(), len(self.starts)) - 1]
            + self.further * (len(blocks) - 2)
            + self.large * (blocks[-1].bit_count() >= self.large_from)
            + _SLAB * (across & across >> stride).bit_count()
            + _BAR * bars
            + _PRINTED_SQUARE * (squares & layout.printed).bit_count()
        )

    def around(self, layout: Layout, cells: Cells) -> int:
        """The worth of the chains at some cells, where they stand."""
        grow = layout.bits.grow
        never_black = layout.never_black()
        worth = 0
        for arrow in layout.arrows_at(cells):
            chain, its_cells = layout.chains[arrow], sum(arrow)
            gaps = layout.gaps(chain)
            seals = (
                self.seal * one.bit_count() + self.leak * (one & never_black).bit_count()
                for one in gaps
            )
            worth += (
                self.alone(layout, chain)
                - self.gap * sum(gaps).bit_count()
                - min(seals, default=0)
                + _IDLE_CELL * (its_cells & ~grow(chain.squares)).bit_count()
                + _CROWDED_CELL * (its_cells & grow(layout.on_arrows ^ its_cells)).bit_count()
            )
        return worth


_SHAPELY = Taste(
    9,
    0.22,
    starts=(-25, -5, 5),
    further=65,
    large=25,
    large_from=7,
    gap=4,
    seal=3,
    leak=20,
    apart=40,
)
# Easy steps only count squares, so they need a block in each chain that has no room to grow.
SHUT_IN = Taste(
    7, 0.25, starts=(-30, -10, -5), further=65, large=0, large_from=7, gap=2, seal=6, leak=100
)
TASTES = {
    Grade.EASY: replace(SHUT_IN, largest=5, apart=40),
    Grade.MEDIUM: replace(_SHAPELY, largest=8, large=15),
    Grade.HARD: _SHAPELY,
    Grade.EXPERT: _SHAPELY,
}
