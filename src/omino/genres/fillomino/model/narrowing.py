"""Fills in the cells that have one number in every answer, before any clause is built.

It ignores printed borders and variants. They only take answers away, so what holds in every
answer without them holds in every answer with them.

A *walk* goes out from a group, one layer of cells at a time. A cell is *free* for a number if it
is open and touches no finished region of that number.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from omino.genres.fillomino.model.indexed_grid import OPEN, IndexedGrid
from omino.genres.fillomino.model.thresholds import FillominoThresholds
from omino.prover.masks import Mask, MaskGrid, mask_of, spots

# A walk that has found room enough stops after this many steps.
_FARTHEST_WALK = 24
# A cell is tried as a bottleneck only this near to its group.
_FARTHEST_BOTTLENECK = 6
# A group is paired with at most so many others, to see whether a cell can join both.
_MOST_PAIRED = 4
# The walks for large numbers may cover this many more cells for each cell of the grid.
_WALKS_PER_CELL = 10


class _NoAnswerError(Exception):
    """The filled cells break a rule, however the rest is filled."""


class _GroupReach(NamedTuple):
    """Where an unfinished group may still grow. The masks are counted from `base`."""

    number: int
    base: int = 0
    reach: Mask = 0
    # The group is walked again once the free cells among `watched` differ from `seen`.
    watched: Mask = 0
    seen: Mask = -1


def narrow(indexed: IndexedGrid, thresholds: FillominoThresholds) -> bool:
    """Fill in some of the grid's numbers. False if that shows that there is no answer."""
    filler = _CellFiller(indexed, thresholds)
    try:
        filler.run()
    except _NoAnswerError:
        indexed.faults.append(filler.last_place())
        return False
    return True


class _CellFiller:
    def __init__(self, indexed: IndexedGrid, thresholds: FillominoThresholds) -> None:
        self._indexed = indexed
        self._masks = MaskGrid(indexed.grid)
        by_number = defaultdict(list)
        for cell, number in enumerate(indexed.numbers):
            if number != OPEN and cell not in indexed.holes:
                by_number[number].append(cell)
        # By number: the cells of its unfinished groups, and those beside its finished regions.
        self._growing: dict[int, Mask] = defaultdict(int)
        self._barred: dict[int, Mask] = defaultdict(int)
        self._open = self._masks.whole ^ mask_of(self._masks.spots_of_indices(indexed.holes))
        self._has_changed = True
        self._last_spot = 0
        self._large_number = thresholds.large_number
        self._cells_to_walk = thresholds.cells_to_walk + _WALKS_PER_CELL * indexed.area
        # Each unfinished group is listed under the spot of one of its cells.
        self._reaches: dict[int, _GroupReach] = {}
        for number, indices in by_number.items():
            places = self._masks.spots_of_indices(indices)
            indexed.charge(len(places))
            self._growing[number] = mask_of(places)
            self._open ^= self._growing[number]
            self._reaches.update(dict.fromkeys(places, _GroupReach(number)))

    def run(self) -> None:
        while self._has_changed:
            self._has_changed = False
            self._indexed.charge(len(self._reaches) // 4)
            for spot in list(self._reaches):
                if known := self._reaches.get(spot):
                    number, base, _, watched, seen = known
                    free = (self._open & ~self._barred[number]) >> base
                    if free & watched != seen:
                        self._last_spot = spot
                        self._grow(spot, number)
            if not self._has_changed:
                self._fill_pockets()

    def last_place(self) -> list[int]:
        return self._masks.indices_of(1 << self._last_spot, 0)

    def _fill(self, cells: Mask, base: int, number: int) -> None:
        self._has_changed = True
        self._open ^= cells << base
        self._growing[number] |= cells << base
        numbers = self._indexed.numbers
        for index in self._masks.indices_of(cells, base):
            numbers[index] = number

    def _grow(self, spot: int, number: int) -> None:
        """Give the group at a spot every cell that it cannot do without."""
        masks = self._masks
        # The region and its rim lie within `number` steps of the spot.
        base, window = masks.window(spot, min(number, self._indexed.grid.height))
        alike = self._growing[number] >> base & window
        free = (self._open & ~self._barred[number]) >> base & window
        group = masks.flood(1 << (spot - base), alike)
        while group.bit_count() < number:
            reach, needed = self._reach_and_needs(group, alike ^ group, free, number)
            if not needed:
                break
            self._fill(needed, base, number)
            free ^= needed
            alike |= needed
            group = masks.flood(group, alike)
            if needed & ~group:
                self._reaches.update(
                    dict.fromkeys(spots(needed & ~group, base), _GroupReach(number))
                )
        for place in spots(group, base):
            self._reaches.pop(place, None)
        if group.bit_count() < number:
            watched = masks.spread(reach)
            self._reaches[spot] = _GroupReach(number, base, reach, watched & window, free & watched)
        elif group.bit_count() == number:
            self._has_changed = True
            self._growing[number] ^= group << base
            # The region is finished, and one more cell of its number would make it too large.
            self._barred[number] |= masks.spread(group << base)
        else:
            raise _NoAnswerError

    def _reach_and_needs(
        self, group: Mask, others: Mask, free: Mask, number: int
    ) -> tuple[Mask, Mask]:
        """The cells that a group's region may cover, and free ones that it must."""
        if not self._may_walk(number, 1):
            self._indexed.charge(2)
            return group | free | others, 0
        reach, needed, suspects, steps = group, 0, 0, 0
        for steps, (layer, joined) in enumerate(self._walk(group, others, free, number), 1):
            size, width = reach.bit_count(), layer.bit_count()
            if size < number and width == 1:
                # The region does not fit in the cells so far, and this is the only way on.
                needed |= layer
            elif size + width <= number and steps <= _FARTHEST_BOTTLENECK:
                # A bottleneck has too few cells before it, so only the early layers can hold one.
                suspects |= layer
            elif size > number and steps > _FARTHEST_WALK:
                # The walk stops early, so every cell that it might have reached counts as reached.
                reach |= free | others
                break
            reach |= layer | joined
        if not self._may_walk(number, suspects.bit_count()):
            suspects = 0
        self._indexed.charge((2 + steps) * (1 + suspects.bit_count() // 2))
        # The region lies inside the reach. So too small a reach leaves no answer, and a reach of
        # just the right size is the region.
        if reach.bit_count() < number:
            raise _NoAnswerError
        if reach.bit_count() == number:
            return reach, reach & free
        while suspects:
            cell = suspects & -suspects
            suspects ^= cell
            size = group.bit_count()
            for layer, joined in self._walk(group, others, free ^ cell, number):
                size += (layer | joined).bit_count()
                if size >= number:
                    break
            else:
                # Without this cell the group reaches too few, so its region covers it.
                needed |= cell
        return reach, needed

    def _may_walk(self, number: int, walks: int) -> bool:
        """Whether the allowance of work covers these walks. To skip them is always sound."""
        if number > self._large_number:
            if number * walks > self._cells_to_walk:
                return False
            self._cells_to_walk -= number * walks
        return True

    def _walk(
        self, group: Mask, others: Mask, free: Mask, number: int
    ) -> Iterator[tuple[Mask, Mask]]:
        """Each layer of free cells that a group can reach, and the other groups that it joins."""
        # A region is connected, so a cell that is n layers out costs it at least n more cells. The
        # walk therefore ends after as many layers as the group lacks cells. It crosses other groups
        # at no cost, which can only make the reach larger.
        masks, stride = self._masks, self._masks.stride
        front = group
        beside_others = others and masks.beside(others)
        for spare in range(number - group.bit_count() - 1, -1, -1):
            layer = (front << 1 | front >> 1 | front << stride | front >> stride) & free
            joined = 0
            if layer & beside_others:
                joined, shut = _joins(masks, layer, others, spare)
                others ^= joined
                free &= ~shut
                layer &= free
            if not layer:
                return
            yield layer, joined
            free ^= layer
            front = layer | joined

    def _fill_pockets(self) -> None:
        """Fill each cell that has one number left.

        A pocket is up to three open cells that touch no other open cell. The region over one of
        them either holds a group, which must then reach it, or lies wholly in the pocket. In the
        second case it has at most three cells, and touches no other cell of its number.
        """
        masks = self._masks
        pockets = self._open & ~_in_parts_of(masks, self._open, 4)
        if not pockets:
            return
        places: dict[int, Mask] = defaultdict(int)
        self._indexed.charge(10 + len(self._reaches))
        reached = 0
        for number, base, reach, _, _ in self._reaches.values():
            if cells := reach << base & pockets:
                places[number] |= cells
                reached |= cells
        for number in (1, 2, 3):
            apart = pockets & ~self._barred[number] & ~masks.spread(self._growing[number])
            places[number] |= _in_parts_of(masks, apart, number)
        # A dead end that no group reaches can only share a region with its one open neighbour. If
        # that neighbour were a 1, the dead end would be a 1 too, and the two would touch.
        places[1] &= ~masks.beside(masks.dead_ends(pockets) & ~reached)
        once = twice = 0
        for cells in places.values():
            twice |= once & cells
            once |= cells
        # A cell that no number can cover leaves no answer.
        if once != pockets:
            self._last_spot = (once ^ pockets).bit_length() - 1
            raise _NoAnswerError
        for number, cells in places.items():
            if sure := cells & ~twice:
                self._fill(sure, 0, number)
                self._reaches.update(dict.fromkeys(spots(sure), _GroupReach(number)))


def _joins(masks: MaskGrid, layer: Mask, others: Mask, spare: int) -> tuple[Mask, Mask]:
    """The groups that a layer may join, and the cells that would bring in more than `spare`.

    A region that touches a group of its own number holds all of that group. So it cannot cover a
    cell beside one group, or two, with more cells than it has to spare.
    """
    joined = shut = 0
    rims: list[tuple[Mask, int]] = []
    touched = masks.beside(layer) & others
    while touched:
        other = masks.flood(touched & -touched, others)
        touched &= ~other
        rim, size = masks.beside(other), other.bit_count()
        if size > spare:
            shut |= rim
            continue
        for second_rim, second_size in rims[-_MOST_PAIRED:]:
            if size + second_size > spare:
                shut |= rim & second_rim
        joined |= other
        rims.append((rim, size))
    return joined, shut


def _in_parts_of(masks: MaskGrid, cells: Mask, least: int) -> Mask:
    """The cells whose connected part has at least so many cells. `least` is from 1 to 4."""
    if least == 1:
        return cells
    if least == 2:
        return cells & masks.beside(cells)
    inner = cells ^ masks.dead_ends(cells)
    if least == 3:
        return cells & masks.spread(inner)
    # Four cells make a T, or else two of them have two neighbours each and lie side by side.
    left, right, up, down = cells << 1, cells >> 1, cells << masks.stride, cells >> masks.stride
    forks = cells & (left & right & (up | down) | up & down & (left | right))
    return cells & masks.spread(forks | inner & masks.beside(inner))
