"""Arrows on a grid with the chains under them, as a search changes them."""

from collections.abc import Iterable
from typing import Self

from omino.core.bitboard import BitGrid, Cells, union
from omino.core.puzzle import Filling
from omino.generator.symmetry import NO_SYMMETRY
from omino.genres.evolomino.generator.answers.growth import NO_CHAIN, Chain, Path, Room, chain_under
from omino.genres.evolomino.generator.answers.reflection import Reflection
from omino.genres.evolomino.puzzle import EMPTY, SQUARE, Evolomino


class Layout:
    """`black` and `printed` are a draft's. `partners` is the symmetry of black cells."""

    def __init__(
        self, bits: BitGrid, partners: Reflection, black: Cells = 0, printed: Cells = 0
    ) -> None:
        self.bits, self.partners = bits, partners
        self.black, self.printed = black, printed
        self.chains: dict[Path, Chain] = {}
        self.squares = self.on_arrows = 0
        self._spans: dict[Path, Cells] = {}
        self._partnered: dict[Path, Cells] = {}
        self.lead = 0
        """The cells of the arrows that a theme has laid. The search leaves their chains alone."""

    @classmethod
    def of(cls, bits: BitGrid, puzzle: Evolomino, answer: Filling) -> Self:
        """A puzzle's answer, with all its clues standing as a draft's do."""
        black, printed = bits.set_of(puzzle.black), bits.set_of(puzzle.printed)
        layout = cls(bits, Reflection(bits, NO_SYMMETRY), black, printed)
        arrows = (tuple(map(bits.bit, arrow)) for arrow in puzzle.arrows)
        layout.put_answer(arrows, bits.by_value(answer).get(SQUARE, 0))
        return layout

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.chains, twin._spans = self.chains.copy(), self._spans.copy()
        twin._partnered = self._partnered.copy()
        return twin

    def put(self, arrow: Path, chain: Chain = NO_CHAIN) -> None:
        """Draw an arrow if it is new, and let this be its chain."""
        self.squares = self.squares & ~self.chains.get(arrow, NO_CHAIN).squares | chain.squares
        self.on_arrows |= (cells := sum(arrow))
        self.chains[arrow] = chain
        self._spans[arrow] = cells | chain.squares
        if not self.partners.is_trivial:
            self._partnered[arrow] = self.partners.closed(chain.squares)

    def put_answer(self, arrows: Iterable[Path], squares: Cells) -> None:
        """Let these arrows, which include any that are drawn, have the chains of an answer."""
        for arrow in arrows:
            self.put(arrow, chain_under(self.bits, arrow, squares))
        self.squares = squares

    def erase(self, arrow: Path) -> None:
        self.squares &= ~self.chains.pop(arrow).squares
        self.on_arrows &= ~sum(arrow)
        del self._spans[arrow]
        self._partnered.pop(arrow, None)

    def arrows_at(self, cells: Cells) -> list[Path]:
        """The arrows that meet these cells, themselves or with their chains."""
        return [arrow for arrow, span in self._spans.items() if span & cells]

    def room(self, own: Cells = 0) -> Room:
        """Where a chain may stand, if these squares are its own."""
        others = self.squares ^ own
        free = self.bits.all & ~self.black & ~self.bits.grow(others)
        return Room(free & self.on_arrows, free & ~self.on_arrows, self.printed & ~others)

    def passable(self) -> Cells:
        """Where a new arrow may run."""
        return self.bits.all & ~(self.black | self.squares | self.on_arrows)

    def never_black(self) -> Cells:
        """The cells of squares and arrows, and the partners of squares."""
        return union(self._partnered.values()) | self.squares | self.on_arrows

    def gaps(self, chain: Chain) -> list[Cells]:
        """For each block, the cells beside it that only a black cell could close."""
        grow, squares = self.bits.grow, self.squares
        free = ~(squares | self.on_arrows | self.black)
        return [grow(block) & free & ~grow(squares ^ block) for block in chain.blocks]

    def leaks(self, cells: Cells) -> Cells:
        """The gaps that cannot be black, around the block with the fewest in each chain here.

        If black cells can shut in one block of a chain, its size is known, and so are the others'.
        """
        never_black, leaks = self.never_black(), 0
        for arrow in self.arrows_at(cells):
            of_each_block = (gaps & never_black for gaps in self.gaps(self.chains[arrow]))
            leaks |= min(of_each_block, key=int.bit_count, default=0)
        return leaks

    def largest_block(self) -> int:
        lasts = (chain.blocks[-1] for chain in self.chains.values() if chain.blocks)
        return max(map(int.bit_count, lasts), default=0)

    def far_cells(self) -> Cells:
        """The cells that are on no arrow and beside no square. Nothing happens there."""
        return self.bits.all & ~self.bits.grow(self.squares) & ~self.on_arrows

    def walled_in(self) -> Cells:
        """The white cells that black ones cut off from every arrow."""
        white = self.bits.all & ~self.black
        return white & ~self.bits.flood(self.on_arrows, white)

    def lacking(self) -> Cells:
        """The arrows with no chain, and the printed squares in no block. An answer has none."""
        bare = (self._spans[arrow] for arrow, chain in self.chains.items() if not chain.blocks)
        return union(bare) | self.printed & ~self.squares

    def puzzle(self) -> Evolomino:
        """The puzzle with every clue that can be printed."""
        bits = self.bits
        return Evolomino(
            bits.grid,
            frozenset(bits.cells(bits.all & ~self.never_black())),
            frozenset(bits.cells(self.squares)),
            tuple(tuple(map(bits.first, arrow)) for arrow in self.chains),
        )

    def answer(self) -> Filling:
        empty = dict.fromkeys(self.bits.grid.cells(), EMPTY)
        return empty | dict.fromkeys(self.bits.cells(self.squares), SQUARE)
