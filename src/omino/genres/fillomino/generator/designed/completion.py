"""Completing a search that has stalled under a variant.

Variants leave so few answers that a stalled pocket often has none, and setting its clues again
seldom finds one. So regions are laid over the stall, and the clues are read off that answer.
"""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, replace
from typing import NamedTuple

from omino.core.bitboard import Cells, union
from omino.generator.randomness import Chance
from omino.genres.fillomino.generator.designed.patterns import Pattern
from omino.genres.fillomino.generator.numbering.search import Search
from omino.genres.fillomino.generator.numbering.setter import Setting
from omino.genres.fillomino.generator.numbering.taste import Taste, costs_of
from omino.genres.fillomino.generator.quick.tiling import Tiling
from omino.genres.fillomino.generator.rough.board import Ground, RoughBoard
from omino.genres.fillomino.generator.rough.variant_board import rough_board

# The effort for each cell that goes into laying regions again, in the rough board's units.
_WORK_PER_CELL = 120
_REPAIRS_PER_CHANGE = 4
_GAINS_COMPARED = 5
# Regions up to this size are laid even if the taste prints none, as few sizes seldom fit together.
_LEAST_LARGEST = 7
_UNCLUED_SHARE = 0.1
_COST_OF_WRONG_CLUING = 8


class _Fit(NamedTuple):
    regions: list[Cells]
    holding: dict[int, Cells]
    board: RoughBoard
    """What follows from the clues."""
    cost: int


@dataclass(frozen=True)
class Completion:
    ground: Ground
    pattern: Pattern
    taste: Taste
    chance: Chance
    fixed: Cells
    """The cells that keep their clues, whatever the pattern loses."""

    def finished(self, stalled: Setting) -> tuple[Search, Setting] | None:
        """A new search, and a finished setting that keeps what it can of the stalled one."""
        ground, bits = self.ground, self.ground.bits
        held = stalled.board.holding.items()
        kept = [part for n, cells in held for part in bits.parts(cells) if part.bit_count() == n]
        if not (fit := self._fit(kept, None)):
            return None
        fit = self._improved(fit)
        given = bits.set_of(ground.puzzle.clues())
        costs = costs_of(sorted({*self.taste.costs, *fit.holding}))
        taste, fresh = replace(self.taste, costs=costs, wishes={}), copy(ground)
        fresh.clued = given
        search = Search(ground.puzzle, self._clued(fit) & ~given, fresh, taste, self.chance)
        search.ground.work = ground.work
        setting = search.read_off(fit.holding)
        return (search, setting) if search.is_finished(setting) else None

    def _improved(self, fit: _Fit) -> _Fit:
        """Lay a few regions again and again, where the clues leave the answer in doubt."""
        ground, chance, bits = self.ground, self.chance, self.ground.bits
        until = ground.work + _WORK_PER_CELL * bits.all.bit_count()
        while fit.cost and ground.work < until:
            cell = chance.cell(fit.board.open or bits.all)
            near = bits.flood(cell, bits.all, 1 + chance.below(2))
            other = self._fit([region for region in fit.regions if not region & near], fit)
            if other and other.cost <= fit.cost + chance.below(2):
                fit = other
        return fit

    def _clued(self, fit: _Fit) -> Cells:
        """The cells with clues, once the pattern has gained enough motifs to settle an answer."""
        ground, board, clued = self.ground, fit.board, self.ground.clued
        while board.open:
            clued |= self.pattern.gain(self._most_helpful(board, fit.holding))
            board = _given(board, fit.holding, clued)
        if clued != ground.clued and self.taste.unclued is not None:
            # A motif that was gained may do the work of an earlier one.
            for family in self.pattern.families:
                rest = clued & ~union(map(ground.bits.set_of, family)) | self.fixed
                if not _given(rough_board(ground, {}), fit.holding, rest).open:
                    clued = rest
        return clued

    def _fit(self, kept: list[Cells], before: _Fit | None) -> _Fit | None:
        """An answer with these regions, as far as it can keep them. None if it finds no new one."""
        ground, wants_unclued = self.ground, self.taste.unclued is not None
        largest = min(self.taste.largest, max(_LEAST_LARGEST, *self.taste.costs))
        share = _UNCLUED_SHARE * wants_unclued
        tiling = Tiling(ground.allowed, self.chance, ground.clued, largest, share)
        regions = tiling.regions(kept, _REPAIRS_PER_CHANGE if before else None)
        ground.work += 1 + tiling.work
        if not regions or (before and set(regions) == set(before.regions)):
            return None
        holding: dict[int, Cells] = {}
        for region in regions:
            holding[region.bit_count()] = holding.get(region.bit_count(), 0) | region
        board = _given(rough_board(ground, {}), holding, ground.clued)
        unclued = sum(not region & ground.clued for region in regions)
        may_be_one = not ground.allowed.rules.against_size(1)
        wrong = int(not unclued and may_be_one) if wants_unclued else unclued
        return _Fit(regions, holding, board, board.open.bit_count() + _COST_OF_WRONG_CLUING * wrong)

    def _most_helpful(self, board: RoughBoard, holding: Mapping[int, Cells]) -> Cells:
        cells = [self.chance.cell(board.open) for _ in range(_GAINS_COMPARED)]
        return min(cells, key=lambda cell: _given(board, holding, cell).open.bit_count())


def _given(board: RoughBoard, holding: Mapping[int, Cells], cells: Cells) -> RoughBoard:
    """A settled copy in which some cells have their numbers."""
    board = board.copy()
    for number, held in holding.items():
        board.fill_all(held & cells & board.open, number)
    board.settle()
    return board
