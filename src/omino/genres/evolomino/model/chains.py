"""The links that may join the blocks of an arrow, and how they narrow those blocks."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from omino.genres.evolomino.model.blocks import BlockBounds, Blocks, NoAnswerError, Sizes
from omino.genres.evolomino.model.overlays import BlockPair, Overlay


class NarrowingLevel(IntEnum):
    """Which links have their shifts tried: none, the cheap ones, or all.

    The other links only compare their blocks' sizes.
    """

    SIZES = 0
    QUICK = 1
    FULL = 2


class ChainLink(NamedTuple):
    """Two blocks that may follow each other, by one of these shifts."""

    shifts: list[int]
    overlay: Overlay

    def lies_within(self, earlier: BlockBounds, later: BlockBounds, sizes: Sizes) -> bool:
        """Whether these bounds add nothing to the link, so that its shifts need no new test."""
        fit, core, room, later_core, later_room = self.overlay
        return (
            fit == sizes
            and earlier.room & room == room
            and later.room & later_room == later_room
            and earlier.core & core == earlier.core
            and later.core & later_core == later.core
        )


# A possible link holds the places of two blocks along their arrow, the sizes that the earlier may
# have if they are linked, and the `ChainLink` once its shifts have been tried.
_PossibleLink = tuple[int, int, Sizes, ChainLink | None]


class Chains:
    """Narrows blocks by their chains. With a radius, it keeps only the links of a probe."""

    def __init__(self, blocks: Blocks, radius: int | None = None) -> None:
        self._blocks = blocks
        self._thresholds = blocks.thresholds
        self._radius = radius
        self._links: dict[tuple[int, int], ChainLink] = {}
        self._followed: dict[int, tuple[list[BlockBounds], NarrowingLevel]] = {}
        # About how many shifts each unfinished arrow has yet to try, by its tail.
        self.put_off: dict[int, int] = {}

    def for_probe(self, blocks: Blocks, radius: int) -> "Chains":
        """Chains for a narrower copy of the blocks. What is known of the links holds there too."""
        twin = Chains(blocks, radius)
        twin._links, twin._followed = dict(self._links), dict(self._followed)
        twin.put_off = dict(self.put_off)
        return twin

    def links(self, arrow: list[int]) -> Iterator[tuple[BlockBounds, BlockBounds, ChainLink]]:
        """The links of an arrow that has been followed in full, each after its two blocks."""
        live = self._live(arrow)
        for one, other, _, link in self._possible_links(live):
            assert link is not None
            yield live[one], live[other], link

    def follow(self, arrow: list[int], level: NarrowingLevel) -> None:
        """Narrow the blocks of an arrow, unless none has changed since the last time."""
        live, tail = self._live(arrow), arrow[0]
        before, last_level = self._followed.get(tail, (None, level))
        if before == live and (level <= last_level or tail not in self.put_off):
            return
        self._followed[tail] = live, level
        self.put_off.pop(tail, None)
        if level < NarrowingLevel.FULL and _has_gap_past(live, self._thresholds.quick_arrow_cells):
            self.put_off[tail] = len(live) * sum(block.room.bit_count() for block in live)
            return
        parts = []
        for one, other, sizes, link in self._possible_links(live):
            earlier, later = live[one], live[other]
            if link is None or not link.lies_within(earlier, later, sizes):
                link = self._sifted(earlier, later, sizes, link, level) if level else None
            if link is None:
                shifts = later.room.bit_count() if level else 0
                self.put_off[tail] = self.put_off.get(tail, 0) + shifts
            parts.append((one, other, link.overlay if link else (sizes, 0, -1, 0, -1)))
        self._narrow_by_links(live, parts)

    def _live(self, arrow: list[int]) -> list[BlockBounds]:
        return list(filter(None, map(self._blocks.bounds.get, arrow)))

    def _possible_links(self, live: list[BlockBounds]) -> list[_PossibleLink]:
        """The pairs that are linked in some whole chain whose sizes rise by one at each link.

        A chain skips no drawn block, and never uses two arrow cells that share a side. One pass
        finds the sizes that a chain can have on arriving at each block, and a pass backwards finds
        those from which it can be finished. Every answer's links pass both.
        """
        count, links, limit = len(live), self._links, self._blocks.limit
        beside = self._blocks.masks.steps
        span = count if self._radius is None else 3 * self._radius
        # The sizes that each block may have when a chain arrives at it from the tail.
        ahead = [0] * count
        steps = []
        may_start = True
        for one, (spot, _, _, sizes, is_drawn) in enumerate(live):
            limit.check()
            if not may_start:
                sizes &= ahead[one]
            may_start = may_start and not is_drawn
            for other in range(one + 1, count) if sizes else ():
                later = live[other]
                # A probe's links are short, but for the one that leads to the next known square.
                if later.spot - spot not in beside and (other - one <= span or later.is_drawn):
                    link = links.get((spot, later.spot))
                    if fit := sizes & later.sizes >> 1 & (link.overlay[0] if link else -1):
                        ahead[other] |= fit << 1
                        steps.append((one, other, fit, link))
                if later.is_drawn:
                    break
        # The sizes from which a chain can be finished. From the last drawn block on, any size will
        # do, since the chain may end there.
        behind = [0] * count
        for place in reversed(range(count)):
            behind[place] = -1
            if live[place].is_drawn:
                break
        whole = []
        for one, other, fit, link in reversed(steps):
            if fit := fit & behind[other] >> 1:
                behind[one] |= fit
                whole.append((one, other, fit, link))
        return whole[::-1]

    def _narrow_by_links(
        self, live: list[BlockBounds], parts: list[tuple[int, int, Overlay]]
    ) -> None:
        """A block starts its chain, ends it, or has a link on both sides.

        Each link says what its two blocks must and may cover. So in each of those three roles, a
        block covers what all its possible links require, and lies within what any of them allows.
        Only a block that no drawn block comes before can start the chain, and likewise for the end.
        """
        count = len(live)
        sizes, furthest = [0] * count, [0] * count
        cores, rooms, later_cores, later_rooms = (
            [-1] * count,
            [0] * count,
            [-1] * count,
            [0] * count,
        )
        for one, other, (fit, core, room, later_core, later_room) in parts:
            if fit:
                sizes[one] |= fit
                sizes[other] |= fit << 1
                cores[one] &= core
                rooms[one] |= room
                later_cores[other] &= later_core
                later_rooms[other] |= later_room
                furthest[one] = other
        drawn = [place for place, block in enumerate(live) if block.is_drawn]
        start_by, end_from = (drawn[0], drawn[-1]) if drawn else (count, 0)
        starts = [place for place, room in enumerate(rooms) if room and place <= start_by]
        ends = [place for place, room in enumerate(later_rooms) if room and place >= end_from]
        # Every arrow has at least two blocks, and so a first link and a last one.
        if not starts or not ends:
            raise NoAnswerError
        blocks = self._blocks
        jumped_to = 0
        for place, block in enumerate(live):
            core, room = cores[place] | later_cores[place], rooms[place] & later_rooms[place]
            if place <= start_by:
                core, room = core & cores[place], room | rooms[place]
            if place >= end_from:
                core, room = core & later_cores[place], room | later_rooms[place]
            # If no chain starts after this cell, ends before it or jumps over it, every chain uses
            # it.
            is_drawn = block.is_drawn or (starts[-1] <= place <= ends[0] and jumped_to <= place)
            jumped_to = max(jumped_to, furthest[place])
            blocks.tighten(block, block.core | core, block.room & room, sizes[place], is_drawn)

    def _sifted(
        self,
        earlier: BlockBounds,
        later: BlockBounds,
        sizes: Sizes,
        old: ChainLink | None,
        level: NarrowingLevel,
    ) -> ChainLink | None:
        """A link with the shifts that still serve it, or None if it is put off."""
        quick, thresholds = level < NarrowingLevel.FULL, self._thresholds
        if (
            quick
            and min(earlier.room.bit_count(), later.room.bit_count()) > thresholds.quick_room_cells
        ):
            return None
        pair = BlockPair(self._blocks, earlier, later, sizes)
        shifts = (
            old.shifts
            if old
            else pair.shifts(None if self._radius is None else thresholds.probe_reach)
        )
        if quick and len(shifts) > thresholds.quick_shifts:
            return None
        shifts, (sizes, core, room, later_core, later_room) = pair.sift(shifts)
        base = pair.base
        left = sizes, core << base, room << base, later_core << base, later_room << base
        link = self._links[earlier.spot, later.spot] = ChainLink(shifts, left)
        return link


def _has_gap_past(live: list[BlockBounds], most: int) -> bool:
    """Whether more than so many arrow cells in a row may or may not hold squares."""
    longest = run = 0
    for block in live if len(live) > most else ():
        run = 0 if block.is_drawn else run + 1
        longest = max(longest, run)
    return longest > most
