"""The links that may join the blocks of an arrow, and how they narrow those blocks."""

from collections.abc import Iterator
from typing import NamedTuple

from omino.evolomino.model.blocks import Blocks, Bounds, NoAnswerError
from omino.evolomino.model.growth import Overlay, Pair
from omino.evolomino.model.masks import Mask

# In haste, an arrow or a link that passes one of these is put off. It narrows nothing meanwhile.
_HASTY_ARROW_CELLS = 24
_HASTY_ROOM_CELLS = 250
_HASTY_SHIFTS = 48

# In a trial, the most steps from an arrow cell's copy to the next block's arrow cell.
_TRIAL_REACH = 4


class Link(NamedTuple):
    """Two blocks that may follow each other, by one of these shifts."""

    earlier: Bounds
    later: Bounds
    shifts: list[int]
    left: Overlay
    base: int  # The masks of `left` are counted from here.


class _Part(NamedTuple):
    """The core and room of a block, if it plays a certain part in its chain."""

    core: Mask = -1
    room: Mask = 0

    def either(self, core: Mask, room: Mask) -> "_Part":
        return _Part(self.core & core, self.room | room)


class Chains:
    """Narrows blocks by their chains. With a radius, it keeps only the links of a trial."""

    def __init__(self, blocks: Blocks, radius: int | None = None) -> None:
        self._blocks = blocks
        self._radius = radius
        self._links: dict[tuple[int, int], Link] = {}
        self._followed: dict[int, list[tuple[Bounds | None, bool]]] = {}
        self.put_off: set[int] = set()  # The tails of the arrows that haste has left unfinished.

    def links(self, arrow: list[int]) -> Iterator[Link]:
        """The links of an arrow that has been followed in full."""
        for pair in self._pairs(arrow):
            if (link := self._links[pair]).shifts:
                yield link

    def follow(self, arrow: list[int], *, hasty: bool) -> None:
        """Narrow the blocks of an arrow, unless none has changed since the last time."""
        blocks, tail = self._blocks, arrow[0]
        state = [(blocks.bounds.get(spot), spot in blocks.square_spots) for spot in arrow]
        if self._followed.get(tail) == state and (hasty or tail not in self.put_off):
            return
        self._followed[tail] = state
        self.put_off.discard(tail)
        live = [spot for spot in arrow if spot in blocks.bounds]
        if hasty and len(live) > _HASTY_ARROW_CELLS:
            self.put_off.add(tail)
            return
        rank = {spot: place for place, spot in enumerate(live)}
        as_earlier, as_later = [_Part()] * len(live), [_Part()] * len(live)
        jumped: set[int] = set()
        for pair in self._pairs(arrow):
            if left := self._left_by_link(pair, tail, hasty):
                one, other = rank[pair[0]], rank[pair[1]]
                as_earlier[one] = as_earlier[one].either(left.core, left.room)
                as_later[other] = as_later[other].either(left.later_core, left.later_room)
                jumped.update(range(one + 1, other))
        self._each_block_plays_a_part(live, as_earlier, as_later, jumped)

    def _each_block_plays_a_part(
        self, live: list[int], as_earlier: list[_Part], as_later: list[_Part], jumped: set[int]
    ) -> None:
        """A block starts its chain, ends it, or has a link on both sides."""
        blocks = self._blocks
        drawn = [place for place, spot in enumerate(live) if spot in blocks.square_spots]
        start_by, end_from = min(drawn, default=len(live)), max(drawn, default=0)
        starts = [place for place, part in enumerate(as_earlier) if part.room and place <= start_by]
        ends = [place for place, part in enumerate(as_later) if part.room and place >= end_from]
        if not starts or not ends:
            raise NoAnswerError
        for place, (spot, earlier, later) in enumerate(
            zip(live, as_earlier, as_later, strict=True)
        ):
            blocks.limit.check()
            part = _Part(earlier.core | later.core, earlier.room & later.room)
            if place <= start_by:
                part = part.either(*earlier)
            if place >= end_from:
                part = part.either(*later)
            # No chain starts after this cell, ends before it or jumps over it.
            if starts[-1] <= place <= ends[0] and place not in jumped:
                blocks.draw(1 << spot)
            block = blocks.bounds[spot]
            blocks.tighten(block, block.core | part.core, block.room & part.room)

    def _pairs(self, arrow: list[int]) -> Iterator[tuple[int, int]]:
        """The arrow cells that may hold squares with none between them."""
        blocks = self._blocks
        live = [spot for spot in arrow if spot in blocks.bounds]
        span = len(live) if self._radius is None else 3 * self._radius
        stop = len(live)
        for place in reversed(range(len(live))):
            one = live[place]
            # A trial's links are short, but for the one that leads to the next known square.
            for other in live[place + 1 : min(stop, place + 1 + span)] + live[stop : stop + 1]:
                blocks.limit.check()
                if other - one not in blocks.frame.steps:
                    yield one, other
            if one in blocks.square_spots:
                stop = place

    def _left_by_link(self, pair: tuple[int, int], tail: int, hasty: bool) -> Overlay | None:
        """What a link leaves of its blocks, or None if no shift serves it."""
        earlier, later = self._blocks.bounds[pair[0]], self._blocks.bounds[pair[1]]
        link = self._links.get(pair)
        if link is None or (link.shifts and (link.earlier, link.later) != (earlier, later)):
            link = self._sifted(earlier, later, link, hasty)
            if link is None:
                self.put_off.add(tail)
                return Overlay(earlier.core, earlier.room, later.core, later.room)
            self._links[pair] = link
        return Overlay(*[mask << link.base for mask in link.left]) if link.shifts else None

    def _sifted(self, earlier: Bounds, later: Bounds, old: Link | None, hasty: bool) -> Link | None:
        """A link with the shifts that still serve it, or None if haste puts it off."""
        if hasty and min(earlier.room.bit_count(), later.room.bit_count()) > _HASTY_ROOM_CELLS:
            return None
        pair = Pair(self._blocks.frame, earlier, later, self._blocks.limit)
        shifts = old.shifts if old else pair.shifts(None if self._radius is None else _TRIAL_REACH)
        if hasty and len(shifts) > _HASTY_SHIFTS:
            return None
        return Link(earlier, later, *pair.sift(shifts), pair.base)
