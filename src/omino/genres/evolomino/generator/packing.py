"""Packing chains into a grid: as many squares as will fit, in long chains of large blocks."""

from omino.core.bitboard import BitGrid, Cells, index_of, lowest, union
from omino.core.progress import report
from omino.generator.randomness import Chance
from omino.generator.thinning.tiles import Cutout, tiles
from omino.genres.evolomino.generator.chains import LONGEST_GAP, ChainBuilder, PlantedChain, Space

_LARGE_BLOCK = 6
_CHAINS_COMPARED = 4
_CELLS_PER_REFILL = 4
# So small a grid has few best packings, and refills would lead every code to those.
_TINY_AREA = 25
# Chains may run this far out of their tile, so that no seam shows.
_OVERLAP = 6


def packed(bits: BitGrid, chance: Chance) -> list[PlantedChain]:
    """Pack one tile after another. Each may lift and enlarge the chains that its cutout holds."""
    # This gives each puzzle a character: a few long chains, or more and shorter ones.
    cost_of_a_chain = chance.below(min(bits.grid.area // 2, 50) + 1)
    chains: list[PlantedChain] = []
    for tile in tiles(bits):
        report("laying out an answer", tile.bit_length() / bits.all.bit_length())
        cutout = Cutout(bits, bits.flood(tile, bits.all, _OVERLAP))
        inside = [one.moved(cutout.inward) for one in chains if not one.cells & cutout.outside]
        chains = [chain for chain in chains if chain.cells & cutout.outside]
        squares = union(chain.squares for chain in chains)
        arrows = union(chain.on_arrow for chain in chains)
        room = Space(bits.all, bits.all).less(bits, squares, arrows)
        packing = _Packing(cutout.bits, Space(*map(cutout.inward, room)), chance, cost_of_a_chain)
        chains += [one.moved(cutout.outward) for one in packing.of(cutout.inward(tile), inside)]
    return chains


class _Packing:
    """Fill a tile greedily, then again and again clear a patch and keep a better refill."""

    def __init__(self, bits: BitGrid, room: Space, chance: Chance, cost_of_a_chain: int) -> None:
        self._bits = bits
        self._room = room
        self._chance = chance
        self._cost_of_a_chain = cost_of_a_chain
        self._builder = ChainBuilder(bits, chance)
        self._chains: list[PlantedChain] = []
        self._squares = self._on_arrows = 0

    def of(self, tile: Cells, laid: list[PlantedChain]) -> list[PlantedChain]:
        bits = self._bits
        for chain in laid:
            self._lay(chain)
        self._fill(tile)
        area = tile.bit_count()
        for _ in range(area // _CELLS_PER_REFILL if area > _TINY_AREA else 0):
            before = self._chains.copy(), self._squares, self._on_arrows
            unused = self._space().for_blocks
            patch = bits.grow(self._chance.cell(unused & tile or tile))
            gain = 0
            for chain in self._chance.shuffled(self._near(bits.grow(patch)))[:2]:
                gain -= self._lift(chain)
            gain += self._fill(bits.grow(self._space().for_blocks & ~unused) | patch)
            if gain < 0:
                self._chains, self._squares, self._on_arrows = before
        return self._chains

    def _near(self, cells: Cells) -> list[PlantedChain]:
        return [chain for chain in self._chains if chain.cells & cells]

    def _lay(self, chain: PlantedChain) -> int:
        self._chains.append(chain)
        self._squares |= chain.squares
        self._on_arrows |= chain.on_arrow
        return self._worth(chain)

    def _lift(self, chain: PlantedChain) -> int:
        self._chains.remove(chain)
        self._squares &= ~chain.squares
        self._on_arrows &= ~chain.on_arrow
        return self._worth(chain)

    def _space(self) -> Space:
        return self._room.less(self._bits, self._squares, self._on_arrows)

    def _fill(self, seeds: Cells) -> int:
        """Lay new chains at these cells and enlarge those near. Returns the worth gained."""
        gain = 0
        near = self._bits.flood(seeds, self._bits.all, LONGEST_GAP)
        while seeds := seeds & (space := self._space()).for_blocks:
            seed = self._corner(seeds)
            tried = [self._builder.new_chain(seed, space) for _ in range(_CHAINS_COMPARED)]
            if found := [chain for chain in tried if chain]:
                gain += self._lay(max(found, key=lambda chain: self._thrift(chain, space)))
            seeds &= ~seed
        for chain in self._near(near):
            gain -= self._lift(chain)
            gain += self._lay(self._builder.enlarged(chain, self._space()))
        return gain

    def _worth(self, chain: PlantedChain) -> int:
        """The weights were fitted so that thinning leaves few clues.

        A small first block and a long arrow save clues. A large last block is for the looks.
        """
        arrow, stride = chain.on_arrow, self._bits.stride
        bends = arrow & (arrow << 1 | arrow >> 1) & (arrow << stride | arrow >> stride)
        return (
            10 * chain.squares.bit_count()
            + 20 * len(chain.blocks)
            + 7 * len(chain.arrow)
            - 3 * bends.bit_count()
            - 12 * chain.blocks[0].bit_count()
            + 60 * (chain.blocks[-1].bit_count() >= _LARGE_BLOCK)
            - self._cost_of_a_chain
        )

    def _corner(self, seeds: Cells) -> Cells:
        """The first or last of the seeds, so that chains are packed from the walls inwards."""
        return lowest(seeds) if self._chance.below(2) else 1 << index_of(seeds)

    def _thrift(self, chain: PlantedChain, space: Space) -> int:
        """What a chain is worth for each cell that it takes from other blocks."""
        used = (self._bits.grow(chain.squares) | chain.cells) & space.for_blocks
        return 1000 * self._worth(chain) // used.bit_count()
