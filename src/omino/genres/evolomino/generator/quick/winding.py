"""Winding arrows: each starts short, and is drawn on to wherever a further block has room."""

from collections.abc import Iterable

from omino.core.bitboard import BitGrid, Cells, each, index_of, lowest, shifted
from omino.generator.randomness import Chance
from omino.genres.evolomino.generator.answers.arrows import Arrows
from omino.genres.evolomino.generator.answers.growth import Growth, Path, chain_under
from omino.genres.evolomino.generator.answers.layout import Layout

_FIRST_LENGTHS = (3, 4)
# The most arrow cells between two blocks.
_LONGEST_LINK = 3
_SHARE_OF_OVERHANGS = 0.25


class Winding(Arrows):
    share_redrawn = 1
    tries = 2

    def __init__(self, bits: BitGrid, chance: Chance) -> None:
        self._bits = bits
        self._chance = chance
        self._growth = Growth(bits, chance)

    def propose(self, near: Cells, passable: Cells, for_blocks: Cells) -> list[Path]:
        """A short arrow that ends at the cell."""
        bits, chance = self._bits, self._chance
        steps = chance.choice(_FIRST_LENGTHS) - 2
        within = bits.flood(near, passable, steps)
        tails = bits.rim(within) & for_blocks or within & for_blocks & ~bits.grow(near)
        arrow = self._link(chance.cell(tails), near, passable) if tails else ()
        return [arrow] if arrow else []

    def adapt(self, layout: Layout, arrow: Path, largest: int) -> None:
        """Cut the arrow back to its end blocks, and let its chain take all the room it can."""
        chain = layout.chains[arrow]
        held = [place for place, cell in enumerate(arrow) if cell & chain.squares]
        layout.erase(arrow)
        arrow = arrow[held[0] : held[-1] + 1]
        layout.put(arrow, chain)
        for is_head in (True, False):
            while True:
                blocks = layout.chains[arrow].blocks
                shapes = self._larger(blocks[-1], largest) if is_head else self._smaller(blocks[0])
                if not (found := self._attached(layout, shapes, arrow[-1 if is_head else 0])):
                    break
                block, link = found
                layout.erase(arrow)
                arrow = arrow[:-1] + link[::-1] if is_head else link + arrow[1:]
                layout.put(arrow, chain_under(self._bits, arrow, sum(blocks) | block))
        chain = layout.chains[arrow]
        layout.put(arrow, self._growth.enlarged(chain, layout.room(chain.squares), largest))

    def add_overhangs(self, layout: Layout) -> None:
        """Let some arrows run on past an end block, so that an arrow's end is no sure square.

        One cell more is always safe: it lies beside a square, so it is plainly empty.
        """
        for arrow, chain in list(layout.chains.items()):
            layout.erase(arrow)
            for _ in ("head", "tail"):
                beyond = (
                    self._bits.rim(arrow[-1]) & layout.passable() & ~(chain.squares | sum(arrow))
                )
                if beyond and self._chance.fraction() < _SHARE_OF_OVERHANGS:
                    arrow += (self._chance.cell(beyond),)
                arrow = arrow[::-1]
            layout.put(arrow, chain)

    def _larger(self, block: Cells, largest: int) -> Iterable[Cells]:
        if block.bit_count() < largest:
            for cell in self._chance.shuffled(each(self._bits.rim(block))):
                yield block | cell

    def _smaller(self, block: Cells) -> Iterable[Cells]:
        for cell in self._chance.shuffled(each(block)):
            if (shape := block ^ cell) and self._bits.flood(lowest(shape), shape) == shape:
                yield shape

    def _attached(
        self, layout: Layout, shapes: Iterable[Cells], end: Cells
    ) -> tuple[Cells, Path] | None:
        """A copy of one of the shapes near an end of an arrow, and the link from it to that end."""
        bits, passable, free = self._bits, layout.passable(), layout.room().off_arrows
        near = bits.flood(end, passable, _LONGEST_LINK + 1) & free
        for shape in shapes if near else ():
            start = index_of(lowest(shape))
            room = bits.flood(near, free, shape.bit_count() - 1)
            landings = each(bits.shifts_into(shape, room))
            copies = (shifted(shape, index_of(landing) - start) for landing in landings)
            if copies_near := [copy for copy in copies if copy & near]:
                # The snuggest copy spoils the fewest cells for other blocks.
                copy = min(copies_near, key=lambda copy: (bits.grow(copy) & free).bit_count())
                if link := self._link(copy, end, passable):
                    return copy, link
        return None

    def _link(self, block: Cells, end: Cells, passable: Cells) -> Path:
        """A shortest way over empty cells from a block to the end of an arrow, if it is short."""
        grow, chance = self._bits.grow, self._chance
        passable &= ~block
        rings, seen = [end], end
        while not grow(rings[-1]) & block:
            ring = grow(rings[-1]) & passable & ~seen
            if not ring or len(rings) > _LONGEST_LINK:
                return ()
            rings.append(ring)
            seen |= ring
        # Prefer to start on a cell that the arrow can also leave, so that the chain can go on.
        starts = list(each(grow(rings[-1]) & block))
        open_ended = [cell for cell in starts if (grow(cell) & passable).bit_count() > 1]
        link = [chance.choice(open_ended or starts)]
        for ring in reversed(rings):
            link.append(chance.cell(grow(link[-1]) & ring))
        return tuple(link)
