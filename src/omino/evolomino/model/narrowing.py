"""Cheap, sound narrowing of where each block can lie, before any clause is built."""

from collections.abc import Iterator
from typing import NamedTuple

from omino.engine.limit import Limit
from omino.evolomino.model.growth import Bounds, Growth, growth
from omino.evolomino.model.masks import Frame, Mask, mask_of, spots

# A room with more steps than this from its arrow cell to its edge is not traced in haste.
_HASTY_STEPS = 30
_HASTY_CELLS = 250
_HASTY_ARROW = 24


class NoAnswerError(Exception):
    """The narrowing has left no way to fill the grid."""


class Link(NamedTuple):
    """Two arrow cells whose blocks may follow each other, and the bounds last tried on them."""

    earlier: Bounds
    later: Bounds
    growth: Growth


class Narrowing:
    """Bounds for each arrow cell that may hold a square, and the links that may join them."""

    def __init__(
        self, frame: Frame, arrows: list[list[int]], squares: Mask, empty: Mask, limit: Limit
    ) -> None:
        self.frame = frame
        self.arrows = arrows
        self.limit = limit
        self.squares = squares
        self.sure = set(spots(squares))
        self.blocks: dict[int, Bounds] = {}
        self.links: dict[tuple[int, int], Link] = {}
        self.span = max(map(len, arrows), default=0)
        self._changed = False
        self._tidied: dict[int, Bounds] = {}
        self._chained: dict[int, object] = {}
        free = frame.whole & ~empty & ~mask_of(spot for arrow in arrows for spot in arrow)
        for arrow in arrows:
            for spot in arrow:
                limit.check()
                if not empty >> spot & 1:
                    self.blocks[spot] = Bounds(spot, 1 << spot, free | 1 << spot, 0)

    def confined(self, radius: int) -> "Narrowing | None":
        """A copy with only the answers of small blocks, close together. None if that is all."""
        other = Narrowing(self.frame, [], self.squares, 0, self.limit)
        other.arrows = self.arrows
        other.span = 4 * radius
        other.links = dict(self.links)
        for spot, block in self.blocks.items():
            self.limit.check()
            room = self.frame.near(block.core, block.room, radius)
            other.blocks[spot] = block._replace(room=room)
        return None if other.blocks == self.blocks and other.span >= self.span else other

    def narrow(self, *, hasty: bool = False) -> bool:
        """Apply the rules until nothing changes. Say whether every arrow was looked at."""
        while True:
            self._changed = False
            for block in list(self.blocks.values()):
                self._tidy(block, hasty)
            self._give_squares_to_blocks()
            if self._changed:
                continue
            skipped = False
            for arrow in self.arrows:
                for spot in arrow:
                    if spot in self.blocks:
                        self._tidy(self.blocks[spot], hasty)
                if hasty and self._is_costly(arrow):
                    skipped = True
                else:
                    self._follow_chain(arrow)
            if not self._changed:
                return not skipped

    def links_of(self, arrow: list[int]) -> Iterator[Link]:
        """The links of an arrow that some shift may still serve."""
        for pair in self._pairs(arrow):
            if (link := self.links[pair]).growth.shifts:
                yield link

    def _is_costly(self, arrow: list[int]) -> bool:
        rooms = [self.blocks[spot].room.bit_count() for spot in arrow if spot in self.blocks]
        return len(rooms) > _HASTY_ARROW or sum(room > _HASTY_CELLS for room in rooms) > 1

    def _tidy(self, block: Bounds, hasty: bool) -> None:
        """A block is connected, and takes in every square that it touches."""
        self.limit.check()
        frame, squares = self.frame, self.squares
        spot, core, room, _ = block
        touched = frame.spread(room) & squares
        if self._tidied.get(spot) is block and touched == block.squares:
            return
        core = frame.flood(core, squares)
        while True:
            if room >> spot & 1:
                near = frame.near(1 << spot, room, _HASTY_STEPS) if hasty else 1 << spot
                if not hasty or frame.spread(near) & room == near:
                    room = frame.flood(near, room)
            foreign = frame.spread(room) & squares & ~room
            if not foreign or core & ~room:
                break
            room &= ~frame.spread(frame.flood(foreign, squares))
        self._bound(block, core, room)
        if spot in self.blocks:
            self._tidied[spot] = self.blocks[spot]

    def _give_squares_to_blocks(self) -> None:
        """Every square is in a block, so a square in just one room is in that block."""
        once = twice = 0
        for block in self.blocks.values():
            twice |= once & block.room
            once |= block.room
        if self.squares & ~once:
            raise NoAnswerError
        owned = self.squares & ~twice
        for block in list(self.blocks.values()):
            self.limit.check()
            if own := block.room & owned:
                self._draw(1 << block.spot)
                self._bound(block, block.core | own, block.room)

    def _follow_chain(self, arrow: list[int]) -> None:
        """Each block grows from the one before it, or into the one after it, or both."""
        state = [(self.blocks.get(spot), spot in self.sure) for spot in arrow]
        if self._chained.get(arrow[0]) == state:
            return
        self._chained[arrow[0]] = state
        live = [spot for spot in arrow if spot in self.blocks]
        rank = {spot: place for place, spot in enumerate(live)}
        as_later = dict.fromkeys(live, _NO_WAY)
        as_earlier = dict.fromkeys(live, _NO_WAY)
        jumped: set[int] = set()
        for one, other in self._pairs(arrow):
            grown = self._growth(one, other)
            if grown.shifts:
                as_earlier[one] = as_earlier[one].either(grown.earlier_core, grown.earlier_room)
                as_later[other] = as_later[other].either(grown.later_core, grown.later_room)
                jumped.update(live[rank[one] + 1 : rank[other]])
        sure = [rank[spot] for spot in live if spot in self.sure] or [len(live), -1]
        firsts = [rank[spot] for spot in live[: sure[0] + 1] if as_earlier[spot].room]
        lasts = [rank[spot] for spot in live[max(sure[-1], 0) :] if as_later[spot].room]
        if not firsts or not lasts:
            raise NoAnswerError
        for place, spot in enumerate(live):
            self.limit.check()
            before, after = as_later[spot], as_earlier[spot]
            way = _Way(before.core | after.core, before.room & after.room)
            if place <= sure[0]:
                way = way.either(*after)
            if place >= sure[-1]:
                way = way.either(*before)
            # No chain starts after this cell, ends before it or jumps over it.
            if firsts[-1] <= place <= lasts[0] and spot not in jumped:
                self._draw(1 << spot)
            block = self.blocks[spot]
            self._bound(block, block.core | way.core, block.room & way.room)

    def _pairs(self, arrow: list[int]) -> Iterator[tuple[int, int]]:
        """The arrow cells that may hold squares with none between them."""
        for place, one in enumerate(arrow):
            if one in self.blocks:
                for other in arrow[place + 1 : place + 1 + self.span]:
                    self.limit.check()
                    if other in self.blocks and abs(one - other) not in self.frame.steps:
                        yield one, other
                    if other in self.sure:
                        break

    def _growth(self, one: int, other: int) -> Growth:
        earlier, later = self.blocks[one], self.blocks[other]
        link = self.links.get((one, other))
        if link and (not link.growth.shifts or (link.earlier, link.later) == (earlier, later)):
            return link.growth
        grown = growth(self.frame, earlier, later, link.growth.shifts if link else None, self.limit)
        self.links[one, other] = Link(earlier, later, grown)
        return grown

    def _bound(self, block: Bounds, core: Mask, room: Mask) -> None:
        """Tighten a block's bounds. If they cross, its arrow cell is empty."""
        spot = block.spot
        if core & ~room:
            if spot in self.sure:
                raise NoAnswerError
            del self.blocks[spot]
            self._changed = True
            return
        if spot in self.sure:
            self._draw(core)
        tighter = Bounds(spot, core, room, room & self.squares)
        if tighter != block:
            self.blocks[spot] = tighter
            self._changed = True

    def _draw(self, squares: Mask) -> None:
        if fresh := squares & ~self.squares:
            self.squares |= fresh
            self.sure.update(spots(fresh))
            self._changed = True


class _Way(NamedTuple):
    """The core and room of a block that plays some part in its chain."""

    core: Mask
    room: Mask

    def either(self, core: Mask, room: Mask) -> "_Way":
        return _Way(self.core & core, self.room | room)


_NO_WAY = _Way(-1, 0)
