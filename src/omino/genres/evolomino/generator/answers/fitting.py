"""The search for a good layout: clear a patch, lay it again, and keep that if it is no worse."""

from collections.abc import Callable
from dataclasses import replace

from omino.core.bitboard import Cells, union
from omino.core.progress import report
from omino.generator.randomness import Chance
from omino.genres.evolomino.generator.answers.arrows import Arrows
from omino.genres.evolomino.generator.answers.dependence import independent_parts
from omino.genres.evolomino.generator.answers.growth import NO_CHAIN, Chain, Growth, Path
from omino.genres.evolomino.generator.answers.layout import Layout
from omino.genres.evolomino.generator.answers.taste import Taste
from omino.languages.messages import Message

# A grid up to this area has few best layouts, so a full search would lead every code to those.
TINY_AREA = 25
# A change may lose this much worth at first, which lets the search leave a poor layout.
_FIRST_SLACK = 20
# While leaks are being stopped, one costs so much that it outweighs the looks of any chain.
_LEAK_TO_STOP = 600
_CHANGES_TO_MEND = 60
_MOST_STARTS = 3
# Nobody takes in a larger grid as one puzzle.
_AREA_AT_A_GLANCE = 225


class Fitting:
    """With a source of `arrows`, it draws and erases arrows too. Else it changes only chains."""

    def __init__(
        self, layout: Layout, taste: Taste, chance: Chance, arrows: Arrows | None = None
    ) -> None:
        self.layout = layout
        self._bits = layout.bits
        self._taste = taste
        self._sealing = replace(taste, leak=_LEAK_TO_STOP)
        self._chance = chance
        self._arrows = arrows
        self._growth = Growth(layout.bits, chance)

    def start(self) -> None:
        """Give each bare arrow a chain of two small blocks, and draw arrows where there is room."""
        layout = self.layout
        for arrow in self._chance.shuffled(layout.chains):
            if not layout.chains[arrow].blocks:
                layout.put(arrow, self._best_chain(layout, arrow, 2))
        self._draw(layout, self._bits.all)

    def improve(self, changes: int) -> None:
        chance, apart, parts = self._chance, self._taste.apart, self._parts(self.layout)
        for done in range(changes):
            report(Message("doing-chains"), done / changes)
            layout = self.layout
            cells = self._bits.all & ~self._bits.grow(layout.lead) or self._bits.all
            if chance.below(2):
                cells = layout.lacking() or layout.room().off_arrows or cells
            changed = self._relaid(chance.cell(cells))
            slack = chance.below(_FIRST_SLACK * (changes - done) // changes + 1)
            gain = self._gain(changed, self._taste) + slack
            # Counting the parts is slow, so a change that could not pay is spared it.
            if gain >= -apart * (parts > 1):
                parts_now = self._parts(changed)
                if gain >= apart * (parts_now - parts):
                    self.layout, parts = changed, parts_now

    def _parts(self, layout: Layout) -> int:
        is_counted = self._taste.apart and self._bits.grid.area <= _AREA_AT_A_GLANCE
        return len(independent_parts(layout)) if is_counted else 1

    def stop_leaks(self, cells: Cells) -> None:
        """Try to let black cells shut in a block of each chain at these cells."""
        for done in range(_CHANGES_TO_MEND):
            if not (leaks := self.layout.leaks(cells)):
                break
            # Either the chain that leaks may change, or the one opposite its leak.
            changed = self._relaid(self._chance.cell(self.layout.partners.closed(leaks)))
            # Later changes may just move a leak, since it may be easier to stop somewhere else.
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
        while not (near := layout.arrows_at(patch)) and layout.chains and not self._arrows:
            patch = bits.grow(patch)
        bare = [arrow for arrow in near if not layout.chains[arrow].blocks]
        # A bare arrow goes first, and more of its neighbours make way for it.
        others = chance.shuffled(
            arrow for arrow in near if arrow not in bare and not arrow[0] & layout.lead
        )
        lifted = bare + others[: 1 + chance.below(4 if bare else 2)]
        squares = layout.squares
        for arrow in lifted:
            layout.put(arrow)
        if self._arrows and (not lifted or chance.fraction() < self._arrows.share_redrawn):
            erased = self._arrows.erased_with(union(map(sum, lifted)))
            for arrow in layout.arrows_at(erased):
                layout.erase(arrow)
            freed = squares & ~layout.squares
            self._draw(layout, freed | cell)
        else:
            freed = squares & ~layout.squares
            for arrow in lifted:
                largest = 2 if bare else self._size()
                self._put(layout, arrow, self._best_chain(layout, arrow, largest))
        for arrow in layout.arrows_at(bits.flood(freed & ~layout.squares, bits.all, 2)):
            if (chain := layout.chains[arrow]).blocks and not arrow[0] & layout.lead:
                room = layout.room(chain.squares)
                self._put(layout, arrow, self._growth.enlarged(chain, room, self._taste.largest))
        return layout

    def _size(self) -> int:
        """A limit on a chain's last block. It is often low, to leave room for other chains."""
        largest = self._taste.largest
        if self._taste.arrows and self._chance.below(2):
            return largest
        return min(largest, 2 + self._chance.below(2 * largest))

    def _draw(self, layout: Layout, seeds: Cells) -> None:
        """Draw arrows near these cells, for as long as chains fit under them."""
        if not self._arrows:
            return
        bits = self._bits
        most = self._taste.arrows or bits.grid.area
        while len(layout.chains) < most and (
            seeds := seeds & (for_blocks := layout.room().off_arrows)
        ):
            # Going from a wall inwards leaves the fewest gaps.
            seed = seeds & -seeds if self._chance.below(2) else 1 << seeds.bit_length() - 1
            passable = layout.passable()
            for _ in range(self._arrows.tries):
                arrows = self._arrows.propose(seed, passable, for_blocks)
                if 0 < len(arrows) <= most - len(layout.chains) and self._add(layout, arrows):
                    break
            seeds &= ~bits.grow(seed)

    def _add(self, layout: Layout, arrows: list[Path]) -> bool:
        """Draw all these arrows if each finds a chain, and else none."""
        for arrow in arrows:
            layout.put(arrow)
        for arrow in arrows:
            chain = self._best_chain(layout, arrow, self._size())
            if len(chain.blocks) < self._taste.fewest_blocks(arrow, self._chance):
                for one in arrows:
                    layout.erase(one)
                return False
            self._put(layout, arrow, chain)
        return True

    def _put(self, layout: Layout, arrow: Path, chain: Chain) -> None:
        layout.put(arrow, chain)
        if self._arrows and chain.blocks:
            self._arrows.adapt(layout, arrow, self._taste.largest)

    def _best_chain(self, layout: Layout, arrow: Path, largest: int) -> Chain:
        if len(arrow) < 3:
            return NO_CHAIN
        room = layout.room()
        chains = [
            self._growth.chain(arrow, room, largest) for _ in range(self._taste.chains_compared)
        ]
        return max(chains, key=lambda chain: self._taste.alone(layout, chain))


def promising(
    begin: Callable[[], Fitting], changes: int, flaws: Callable[[Layout], float]
) -> Fitting:
    """The first of a few searches whose layout has no flaws after some changes, or else the best.

    Starting again costs much less than thinning a dull answer and then throwing it away.
    """
    searches = []
    for _ in range(_MOST_STARTS):
        searches.append(fitting := begin())
        fitting.start()
        fitting.improve(changes)
        if flaws(fitting.layout) <= 0:
            break
    return min(searches, key=lambda one: flaws(one.layout))
