"""Where each block can lie, and the rules that narrow this with no regard to its chain."""

from collections.abc import Iterable
from copy import copy
from typing import NamedTuple, Self

from omino.engine.limit import Limit
from omino.evolomino.model.masks import Frame, Mask, mask_of, spots

# In haste, a room is not traced to its edge if that lies more steps away than this.
_HASTY_STEPS = 30


class NoAnswerError(Exception):
    """The narrowing has left no way to fill the grid."""


class Bounds(NamedTuple):
    """What is known of the block on one arrow cell, should that cell hold a square."""

    spot: int
    core: Mask  # The block covers all of these cells,
    room: Mask  # and none but these.
    squares: Mask  # The cells of the room that hold a square, of this block or of another.


class Blocks:
    """The known squares, and bounds for each arrow cell that may hold a square."""

    def __init__(
        self, frame: Frame, on_arrows: list[int], squares: Mask, empty: Mask, limit: Limit
    ) -> None:
        self.frame = frame
        self.limit = limit
        self.squares = squares
        self.square_spots = set(spots(squares))
        self.bounds: dict[int, Bounds] = {}
        self.changes = 0
        self._traced: dict[int, Bounds] = {}
        free = frame.whole & ~empty & ~mask_of(on_arrows)
        for spot in on_arrows:
            limit.check()
            if not empty & (start := 1 << spot):
                self.bounds[spot] = Bounds(spot, start, free | start, 0)

    def reach_past(self, radius: int) -> bool:
        """Whether some block may reach more than this many steps past its core."""
        for block in self.bounds.values():
            self.limit.check()
            near = self.frame.near(block.core, block.room, radius)
            if self.frame.spread(near) & block.room != near:
                return True
        return False

    def confined(self, radius: int) -> Self:
        """A copy in which no block reaches more than this many steps past its core."""
        twin = copy(self)
        twin.square_spots = set(self.square_spots)
        twin._traced = dict(self._traced)
        twin.bounds = dict(self.bounds)
        for block in self.bounds.values():
            self.limit.check()
            twin.tighten(block, block.core, self.frame.near(block.core, block.room, radius))
        return twin

    def trace(self, starts: Iterable[int], *, hasty: bool) -> None:
        """A block is connected, and takes in every square that it touches."""
        for start in starts:
            self.limit.check()
            block = self.bounds.get(start)
            if block and (
                self._traced.get(start) is not block
                or self.frame.spread(block.room) & self.squares != block.squares
            ):
                self._trace(block, hasty)

    def forget_haste(self) -> None:
        """Have every room traced again."""
        self._traced.clear()

    def claim_squares(self) -> None:
        """Every square is in a block, so a square in just one room is in that room's block."""
        once = twice = 0
        for block in self.bounds.values():
            self.limit.check()
            twice |= once & block.room
            once |= block.room
        if self.squares & ~once:
            raise NoAnswerError
        owned = self.squares & ~twice
        for block in list(self.bounds.values()):
            self.limit.check()
            if own := block.room & owned:
                self.draw(1 << block.spot)
                self.tighten(block, block.core | own, block.room)

    def tighten(self, block: Bounds, core: Mask, room: Mask) -> None:
        """Give a block new bounds. If they cross, its arrow cell is empty."""
        spot = block.spot
        if core & room != core:
            if spot in self.square_spots:
                raise NoAnswerError
            del self.bounds[spot]
            self.changes += 1
            return
        if spot in self.square_spots:
            self.draw(core)
        tighter = Bounds(spot, core, room, room & self.squares)
        if tighter != block:
            self.bounds[spot] = tighter
            self.changes += 1

    def draw(self, squares: Mask) -> None:
        if fresh := squares ^ (squares & self.squares):
            self.squares |= fresh
            self.square_spots.update(spots(fresh))
            self.changes += 1

    def _trace(self, block: Bounds, hasty: bool) -> None:
        frame = self.frame
        base = frame.base(block.room)
        squares, room, start = self.squares >> base, block.room >> base, 1 << (block.spot - base)
        core = frame.flood(block.core >> base, squares & frame.spread(room))
        while core & room == core:
            self.limit.check()
            near = frame.near(start, room, _HASTY_STEPS) if hasty else frame.flood(start, room)
            if frame.spread(near) & room == near:
                room = near
            foreign = frame.spread(room) & squares & ~room
            if not foreign:
                break
            room &= ~frame.spread(frame.flood(foreign, squares))
        self.tighten(block, core << base, room << base)
        if block.spot in self.bounds:
            self._traced[block.spot] = self.bounds[block.spot]
