"""Filling a pattern: set it a tile at a time, and set a few clues again wherever solving stalls."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import groupby, islice
from math import inf

from omino.core.bitboard import Cells, each, index_of
from omino.core.progress import report
from omino.core.puzzle import Filling
from omino.generator.randomness import Chance
from omino.genres.fillomino.generator.numbering.knots import Knots
from omino.genres.fillomino.generator.numbering.setter import Setter, Setting
from omino.genres.fillomino.generator.numbering.taste import Taste
from omino.genres.fillomino.generator.rough.board import Ground, RoughBoard
from omino.genres.fillomino.generator.rough.variant_board import rough_board
from omino.genres.fillomino.puzzle import Fillomino
from omino.languages.messages import Message

_TILE_SIDE = 10
_MOST_SHARES = 3
_FIRST_WIDTH = 8
_WIDTH = 4
_WIDTH_FOR_KNOTS = 12
_SET_FOR_A_KNOT = (1, 2, 2, 2, 3)
_FEWEST_SET_AGAIN = 3
_USUAL_SPREAD = 4
_MOST_SPREAD = 10
# A change for the worse may be kept if it loses less than a few times this. The bound rises with
# the tries at its place.
_PATIENCE = 30
_TRIES_BEFORE_BREAKING_A_WISH = 12
_TRIES_BEFORE_GAIN = 16
_TRIES_BEFORE_SHIFTING = 4
# An open cell this near to a clue that is still to come is no stall yet.
_REACH_OF_LATER_CLUES = 4


class Search:
    """Its effort is counted in `ground.work`, and each method stops when that is `until`."""

    def __init__(
        self, draft: Fillomino, pattern: Cells, ground: Ground, taste: Taste, chance: Chance
    ) -> None:
        """Raise BrokenError if the draft's own clues plainly have no answer."""
        self.ground = ground.renewed(pattern)
        self.gain: Callable[[Cells], Cells] | None = None
        """If the pattern may grow, the cells that it gains for a stall at a cell."""
        self.partners: Callable[[Cells], Cells] | None = None
        """If the pattern may lose cells that take no number, the cells that go with each."""
        self.most_tries = inf
        """How often it tries to mend one place before it gives up."""
        self.goes_past_stalls = False
        """Whether the later tiles get their numbers though an earlier one has stalled."""
        self._draft, self._taste, self._chance = draft, taste, chance
        self._bits = self.ground.bits
        self._setter = Setter(self.ground, pattern, taste, chance)
        self._tries: Counter[Cells] = Counter()
        self._later = pattern
        """The pattern's cells in the tiles that have not had their turn."""
        self._ahead = self._bits.all
        """All the cells of those tiles."""
        board = rough_board(self.ground, draft.clues())
        board.settle()
        self.closest = self._start = Setting(board)
        """The setting with the fewest stalled cells so far."""

    def first(self, until: int) -> Setting:
        """The whole pattern, numbered. It may not be finished."""
        setting = self._start
        for tile in self._tiles():
            # One tile may take more than its share, but a hopeless one must not take it all.
            share = _MOST_SHARES * until * len(tile) // self._bits.grid.area
            if self.goes_past_stalls:
                share //= _MOST_SHARES
            cells = [cell for cell in tile if cell & self._later]
            self._ahead &= ~sum(tile)
            self._later &= self._ahead
            # Wishes go first, so that the other numbers are chosen to suit them.
            cells.sort(key=lambda cell: cell not in self._taste.wishes)
            self.closest = self._setter.best(setting, cells, self._later, _FIRST_WIDTH)[0]
            setting = self.mended(self.closest, min(until, self.ground.work + share))
            if self.stalled(setting) and not self.goes_past_stalls:
                break
        return setting

    def favour_variants(self, plain: RoughBoard) -> None:
        """Before `first`: prefer numbers that fill less of this board, which has no variants."""
        self._start = self._start._replace(plain=plain)

    def read_off(self, holding: Mapping[int, Cells]) -> Setting:
        """In place of `first`: the whole pattern, with the numbers of an answer."""
        self._ahead = self._later = 0
        return self._setter.read_off(self._start, holding)

    def mended(self, setting: Setting, until: int) -> Setting:
        chance, score = self._chance, self._setter.score
        while (stalled := self.stalled(setting)) and self.ground.work < until:
            report(
                Message("doing-numbers"), 1 - setting.board.open.bit_count() / self._bits.grid.area
            )
            cell = chance.cell(self._unnumbered(setting) or stalled)
            if (tries := self._tries[cell]) >= self.most_tries:
                break
            patience = _TRIES_BEFORE_SHIFTING if self.partners else _TRIES_BEFORE_GAIN
            if self.gain and tries >= patience and not cell & self.ground.clued:
                self._add(self.gain(cell))
            elif self.partners and tries >= patience and cell & self._unnumbered(setting):
                setting = self._without(setting, self.partners(cell))
            self._tries.update(each(self._bits.flood(cell, stalled, 2)))
            other = self.varied(setting, cell, min(_USUAL_SPREAD + tries // 3, _MOST_SPREAD))
            loss = score(other, self._later) - score(setting, self._later)
            if loss <= chance.below(_PATIENCE * (4 + tries)):
                setting = other
                if self.stalled(setting).bit_count() < self.stalled(self.closest).bit_count():
                    self.closest = setting
        return setting

    def varied(self, setting: Setting, cell: Cells, spread: int = _USUAL_SPREAD) -> Setting:
        """The best other way to set a few clues near a cell, if there is one."""
        count = _FEWEST_SET_AGAIN + self._chance.below(spread)
        return next(self._others(setting, cell, count, _WIDTH), setting)

    def knotted(self, setting: Setting, cell: Cells, knots: Knots) -> Setting:
        """The best other finished way to set a clue or two near a cell, with any knots it makes."""
        self.allow(knots)
        others = self._others(setting, cell, self._chance.choice(_SET_FOR_A_KNOT), _WIDTH_FOR_KNOTS)
        return next(filter(self.is_finished, others), setting)

    def allow(self, knots: Knots) -> None:
        """From now on, a pocket may stall the rough board if it is one of these knots."""
        self._setter.knots = knots

    def answer(self, setting: Setting) -> Filling:
        """Of a finished setting."""
        answer = dict(setting.board.position())
        for knot in setting.knots:
            for number, cells in knot.filled.holding.items():
                answer |= dict.fromkeys(self._bits.cells(cells & knot.pocket), number)
        return answer

    def stalled(self, setting: Setting) -> Cells:
        """The cells that are open, or lack their clue, though their turn has passed."""
        blanks = setting.open
        waiting = self._bits.flood(self._ahead & blanks, blanks, _REACH_OF_LATER_CLUES)
        return blanks & ~waiting | self._unnumbered(setting)

    def is_finished(self, setting: Setting) -> bool:
        return not setting.open and not self._setter.pattern & ~setting.cells

    def puzzle(self, setting: Setting) -> Fillomino:
        added = {self._bits.first(one.cell): one.number for one in setting.history()}
        return self._draft.with_clues({**self._draft.clues(), **added})

    def _others(self, setting: Setting, cell: Cells, count: int, width: int) -> Iterator[Setting]:
        self.ground.work += width
        cells = self._nearest(cell, count)
        if self._tries[cell] < _TRIES_BEFORE_BREAKING_A_WISH:
            wishes, holding = self._taste.wishes, setting.board.holding
            cells = [
                one for one in cells if not one & setting.cells & holding.get(wishes.get(one, 0), 0)
            ]
        base = self._setter.without(setting, sum(cells))
        for other in self._setter.best(base, cells, self._later, width):
            if other.cells != setting.cells or not all(
                one.cell & setting.board.holding.get(one.number, 0)
                for one in islice(other.history(), len(cells))
            ):
                yield other

    def _add(self, cells: Cells) -> None:
        cells &= ~self.ground.clued
        self._setter.pattern |= cells
        self.ground.clued |= cells
        self._later |= cells & self._ahead
        for cell in each(self._bits.flood(cells, self._bits.all, 3)):
            del self._tries[cell]

    def _without(self, setting: Setting, cells: Cells) -> Setting:
        """Take cells out of the pattern."""
        self._setter.pattern &= ~cells
        self.ground.clued &= ~cells
        self._later &= ~cells
        for cell in each(cells):
            del self._tries[cell]
        return self._setter.without(setting, cells)

    def _unnumbered(self, setting: Setting) -> Cells:
        return self._setter.pattern & ~self._later & ~setting.cells

    def _nearest(self, cell: Cells, count: int) -> list[Cells]:
        """Some cells of the pattern that have had their turn, from about the nearest outwards."""
        bits, due = self._bits, self._setter.pattern & ~self._later
        row, col = divmod(index_of(cell), bits.stride)
        near = cell
        while (near & due).bit_count() < 2 * count and (wider := bits.grow(near)) != near:
            near = wider

        def distance(other: Cells) -> int:
            its_row, its_col = divmod(index_of(other), bits.stride)
            return (its_row - row) ** 2 + (its_col - col) ** 2 + self._chance.below(4)

        return sorted(each(near & due), key=distance)[:count]

    def _tiles(self) -> Iterator[list[Cells]]:
        """The cells of each tile, in a sweep from a corner of the grid."""
        grid, chance = self._bits.grid, self._chance
        down, across = (max(1, round(side / _TILE_SIDE)) for side in (grid.height, grid.width))
        is_upward, is_leftward = chance.below(2), chance.below(2)
        places = {}
        for cell in grid.cells():
            row = grid.height - 1 - cell.row if is_upward else cell.row
            col = grid.width - 1 - cell.col if is_leftward else cell.col
            places[cell] = (row * down // grid.height, col * across // grid.width, row + col, row)
        for _, cells in groupby(sorted(places, key=places.__getitem__), lambda c: places[c][:2]):
            yield list(map(self._bits.bit, cells))
