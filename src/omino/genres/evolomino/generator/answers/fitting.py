"""The search for a good layout: clear a patch, lay it again, and keep that if it is no worse."""

from dataclasses import replace

from omino.core.bitboard import Cells, union
from omino.core.progress import report
from omino.generator.randomness import Chance
from omino.genres.evolomino.generator.answers.arrows import Motifs, Reflection
from omino.genres.evolomino.generator.answers.growth import NO_CHAIN, Chain, Growth, Path
from omino.genres.evolomino.generator.answers.layout import Layout
from omino.genres.evolomino.generator.answers.taste import Taste

_CHAINS_COMPARED = 3
_ARROWS_TRIED = 5
_SHARE_REDRAWN = 0.5
# A change may lose this much worth at first, which lets the search leave a poor layout.
_FIRST_SLACK = 20
_LEAK_TO_STOP = 600
_CHANGES_TO_MEND = 60


class Fitting:
    """With `symmetry`, which is that of the arrows, it draws arrows too. Else it moves none."""

    def __init__(
        self, layout: Layout, taste: Taste, chance: Chance, symmetry: Reflection | None = None
    ) -> None:
        self.layout = layout
        self._bits = layout.bits
        self._taste = taste
        self._sealing = replace(taste, leak=_LEAK_TO_STOP)
        self._chance = chance
        self._symmetry = symmetry
        self._growth = Growth(layout.bits, chance)
        self._motifs = Motifs(layout.bits, chance, taste.share_short)

    def start(self) -> None:
        """Give each bare arrow the least that it needs, or draw arrows wherever there is room."""
        layout = self.layout
        for arrow in self._chance.shuffled(layout.chains):
            if not layout.chains[arrow].blocks:
                layout.put(arrow, self._best_chain(layout, arrow, 2))
        self._draw(layout, self._bits.all)

    def improve(self, changes: int) -> None:
        chance = self._chance
        for done in range(changes):
            report("fitting chains to arrows", done / changes)
            layout = self.layout
            cells = self._bits.all
            if chance.below(2):
                cells = layout.lacking() or layout.room().off_arrows or cells
            changed = self._relaid(chance.cell(cells))
            slack = chance.below(_FIRST_SLACK * (changes - done) // changes + 1)
            if self._gain(changed, self._taste) >= -slack:
                self.layout = changed

    def stop_leaks(self, cells: Cells) -> None:
        """Try to let black cells shut in a block of each chain at these cells."""
        for done in range(_CHANGES_TO_MEND):
            if not (leaks := self.layout.leaks(cells)):
                break
            # Either the chain that leaks may change, or the one opposite its leak.
            changed = self._relaid(self._chance.cell(self.layout.partners.closed(leaks)))
            # In the end a leak may move instead, as it may be easier to stop somewhere else.
            slack = _LEAK_TO_STOP // 2 * (done >= _CHANGES_TO_MEND // 2)
            if self._gain(changed, self._sealing) >= -slack:
                self.layout = changed

    def shake(self, cells: Cells) -> None:
        """Lay a patch again even if that is worse, but not so that it leaks or lacks anything."""
        for _ in range(_CHANGES_TO_MEND):
            changed = self._relaid(self._chance.cell(cells))
            is_new = changed.chains != self.layout.chains
            if is_new and self._gain(changed, self._sealing) > -_LEAK_TO_STOP // 2:
                self.layout = changed
                return

    def _gain(self, changed: Layout, taste: Taste) -> int:
        old, grow = self.layout, self._bits.grow
        cells = old.partners.closed(old.squares ^ changed.squares)
        cells = grow(grow(cells | old.on_arrows ^ changed.on_arrows))
        return taste.around(changed, cells) - taste.around(old, cells)

    def _relaid(self, cell: Cells) -> Layout:
        bits, chance, layout = self._bits, self._chance, self.layout.copy()
        patch = bits.grow(bits.grow(cell))
        while not (near := layout.arrows_at(patch)) and layout.chains and not self._symmetry:
            patch = bits.grow(patch)
        bare = [arrow for arrow in near if not layout.chains[arrow].blocks]
        # A bare arrow goes first, and more of its neighbours make way for it.
        others = chance.shuffled(arrow for arrow in near if arrow not in bare)
        lifted = bare + others[: 1 + chance.below(4 if bare else 2)]
        squares = layout.squares
        for arrow in lifted:
            layout.put(arrow)
        if self._symmetry and (not lifted or chance.fraction() < _SHARE_REDRAWN):
            erased = self._symmetry.closed(union(map(sum, lifted)))
            for arrow in layout.arrows_at(erased):
                layout.erase(arrow)
            freed = squares & ~layout.squares
            self._draw(layout, freed | cell)
        else:
            freed = squares & ~layout.squares
            for arrow in lifted:
                layout.put(arrow, self._best_chain(layout, arrow, 2 if bare else self._size()))
        for arrow in layout.arrows_at(bits.flood(freed & ~layout.squares, bits.all, 2)):
            if (chain := layout.chains[arrow]).blocks:
                room = layout.room(chain.squares)
                if (larger := self._growth.enlarged(chain, room, self._taste.largest)) != chain:
                    layout.put(arrow, larger)
        return layout

    def _size(self) -> int:
        """The most for a last block. A chain that takes all it can may starve the next."""
        largest = self._taste.largest
        return min(largest, 2 + self._chance.below(2 * largest))

    def _draw(self, layout: Layout, seeds: Cells) -> None:
        """Draw arrows near these cells, for as long as chains fit under them."""
        if not self._symmetry:
            return
        bits = self._bits
        while seeds := seeds & (for_blocks := layout.room().off_arrows):
            # Going from a wall inwards leaves the fewest gaps.
            seed = seeds & -seeds if self._chance.below(2) else 1 << seeds.bit_length() - 1
            passable = bits.all & ~(layout.black | layout.squares | layout.on_arrows)
            for _ in range(_ARROWS_TRIED):
                arrow = self._motifs.arrow(seed, passable, for_blocks)
                if arrow and self._add(layout, self._symmetry.images(arrow), passable):
                    break
            seeds &= ~bits.grow(seed)

    def _add(self, layout: Layout, arrows: list[Path], passable: Cells) -> bool:
        if not arrows or union(map(sum, arrows)) & ~passable:
            return False
        for arrow in arrows:
            layout.put(arrow)
        for arrow in arrows:
            if not (chain := self._best_chain(layout, arrow, self._size())).blocks:
                for one in arrows:
                    layout.erase(one)
                return False
            layout.put(arrow, chain)
        return True

    def _best_chain(self, layout: Layout, arrow: Path, largest: int) -> Chain:
        if len(arrow) < 3:
            return NO_CHAIN
        room = layout.room()
        chains = [self._growth.chain(arrow, room, largest) for _ in range(_CHAINS_COMPARED)]
        return max(chains, key=lambda chain: self._taste.alone(layout, chain))
