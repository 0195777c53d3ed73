"""Where each block can lie, and the rules that narrow this with no regard to its chain."""

from copy import copy
from typing import NamedTuple, Self

from omino.core.limit import Limit
from omino.genres.evolomino.model.thresholds import DEFAULT_THRESHOLDS, EvolominoThresholds
from omino.prover.masks import Mask, MaskGrid, mask_of

# Bit n says whether a block may have n squares. So "one square more" is a shift by one.
Sizes = int

# A room of more cells than this is *wide*: the solver is slow to keep its block connected.
_WIDE_ROOM_CELLS = 40


class NoAnswerError(Exception):
    """The narrowing has left no way to fill the grid."""


class BlockBounds(NamedTuple):
    """What is known of the block on one arrow cell, should that cell hold a square."""

    spot: int
    core: Mask  # The block covers all of these cells.
    room: Mask  # The block covers no cell outside these.
    sizes: Sizes
    is_drawn: bool  # The arrow cell is sure to hold a square.

    @property
    def is_settled(self) -> bool:
        return self.is_drawn and self.core == self.room


class Blocks:
    """The known squares, and bounds for each arrow cell that may hold a square."""

    def __init__(
        self,
        masks: MaskGrid,
        on_arrows: list[int],
        squares: Mask,
        empty: Mask,
        limit: Limit,
        thresholds: EvolominoThresholds = DEFAULT_THRESHOLDS,
    ) -> None:
        self.masks = masks
        self.limit = limit
        self.thresholds = thresholds
        self.squares = squares
        self.bounds: dict[int, BlockBounds] = {}
        self.changes = 0
        self._owned = 0  # The cores of the blocks that are drawn.
        self._traced: dict[int, BlockBounds] = {}
        self._seen: dict[int, tuple[Mask, Mask]] = {}
        self._on_arrows = mask_of(on_arrows)
        free = masks.whole & ~empty & ~self._on_arrows
        # A block covers its arrow cell and perhaps every free cell: any size from 1 up to that.
        sizes = (4 << free.bit_count()) - 2
        for spot in on_arrows:
            limit.check()
            if not empty & (start := 1 << spot):
                self.bounds[spot] = BlockBounds(
                    spot, start, free | start, sizes, bool(squares & start)
                )
                self._owned |= squares & start

    def wide_rooms(self) -> int:
        """The cells of all wide rooms, added up."""
        cells = (block.room.bit_count() for block in self.bounds.values())
        return sum(count for count in cells if count > _WIDE_ROOM_CELLS)

    def reach_past(self, radius: int) -> bool:
        """Whether some block may reach more than this many steps past its core."""
        for block in self.bounds.values():
            self.limit.check()
            near = self.masks.near(block.core, block.room, radius)
            if self.masks.spread(near) & block.room != near:
                return True
        return False

    def confined(self, radius: int) -> Self:
        """A copy in which no block reaches more than this many steps past its core."""
        twin = copy(self)
        twin._traced, twin._seen = dict(self._traced), dict(self._seen)
        twin.bounds = dict(self.bounds)
        for block in self.bounds.values():
            self.limit.check()
            room = self.masks.near(block.core, block.room, radius)
            twin.tighten(block, block.core, room, block.sizes, block.is_drawn)
        return twin

    def trace(self, arrow: list[int], *, quick: bool) -> None:
        """Trace an arrow's blocks that have changed, or have a new square in or by their room."""
        squares, owned = self._seen.get(arrow[0], (0, 0))
        self._seen[arrow[0]] = self.squares, self._owned
        changed = self.squares ^ squares | self._owned ^ owned
        touched = changed and self.masks.spread(changed)
        bounds, traced = self.bounds, self._traced
        for spot in arrow:
            if block := bounds.get(spot):
                _, core, room, _, is_drawn = block
                if traced.get(spot) is not block or (
                    touched & room and (not is_drawn or self.masks.spread(room) & changed & ~core)
                ):
                    self._trace(block, quick)

    def forget_traces(self) -> None:
        """Have every room traced again, since a quick trace may have stopped early."""
        self._traced.clear()

    def claim_squares(self) -> None:
        """Every square is in a block, so a square in just one room is in that room's block."""
        if self.squares == self._owned:
            return
        once = twice = 0
        for _, core, room, _, is_drawn in self.bounds.values():
            if not is_drawn or core != room:
                self.limit.check()
                twice |= once & room
                once |= room
        if self.squares & ~self._owned & ~once:
            raise NoAnswerError
        self._leave_dead_ends(once)
        if sole := self.squares & ~self._owned & ~twice:
            for block in [block for block in self.bounds.values() if block.room & sole]:
                self.limit.check()
                core = block.core | block.room & sole
                self.tighten(block, core, block.room, block.sizes, is_drawn=True)

    def _leave_dead_ends(self, ways: Mask) -> None:
        """A path of squares leads from each square to an arrow, so out of any dead end.

        `ways` holds the room of every block that is not settled, so each such path lies inside it.
        A square in a dead end has one neighbour there, and that neighbour is a square too.
        """
        squares = self.squares & ~self._owned
        # No such path passes through a dead end, so taking those away may show more of them.
        while ends := self.masks.dead_ends(ways) & ~self._on_arrows:
            self.limit.check()
            ways ^= ends
            squares |= self.masks.spread(ends & squares) & ways
        if squares & ~self.squares:
            self.squares |= squares
            self.changes += 1

    def tighten(
        self, block: BlockBounds, core: Mask, room: Mask, sizes: Sizes, is_drawn: bool
    ) -> None:
        """Give a block new bounds. If they leave it no way to be, its arrow cell is empty."""
        spot = block.spot
        if not sizes or core & room != core:
            if is_drawn:
                raise NoAnswerError
            del self.bounds[spot]
            self.changes += 1
        elif (spot, core, room, sizes, is_drawn) != block:
            self.bounds[spot] = BlockBounds(spot, core, room, sizes, is_drawn)
            self.changes += 1
            if is_drawn and (core != block.core or not block.is_drawn):
                self.squares |= core
                self._owned |= core

    def _trace(self, block: BlockBounds, quick: bool) -> None:
        """A block is connected, takes in every square that it touches, and has one of its sizes."""
        masks = self.masks
        spot, core, room, sizes, is_drawn = block
        most_steps = self.thresholds.quick_steps if quick else None
        base = masks.base(room)
        core, room, start = core >> base, room >> base, 1 << (spot - base)
        around = masks.spread(room)
        squares = self.squares >> base & around
        # A square beside another arrow cell's block would join the two.
        if others := self._owned >> base & around & ~(core if is_drawn else 0):
            room &= ~masks.spread(others)
        while True:
            self.limit.check()
            if squares & ~core:
                # Squares that touch the core are in the block.
                core = masks.flood(core, squares)
            # The block is at least as large as its core.
            sizes &= -1 << core.bit_count()
            if not sizes or core & ~room:
                break
            known = core
            core, room, sizes = _walk(masks, start, core, room, sizes, most_steps)
            # The block is no larger than its room.
            sizes &= (2 << room.bit_count()) - 1
            # The block would take in any square that it touched, so it keeps away from the squares
            # that are joined to one outside its room.
            if foreign := squares & ~room:
                barred = masks.spread(masks.flood(foreign, squares)) & room
                if barred:
                    room ^= barred
                    continue
            # A block that is as large as its room fills it.
            if sizes == 1 << room.bit_count():
                core |= room
            if core == known:
                break
        self.tighten(block, core << base, room << base, sizes, is_drawn)
        if spot in self.bounds:
            self._traced[spot] = self.bounds[spot]


def _walk(
    masks: MaskGrid, start: Mask, core: Mask, room: Mask, sizes: Sizes, most_steps: int | None
) -> tuple[Mask, Mask, Sizes]:
    """Walk out from a cell of the core, a layer at a time, for as many squares as are to spare.

    A block is connected, and each layer off the core costs it at least one more square. So it lies
    within as many layers as its largest size has squares to spare. Returns the new core, room and
    sizes.
    """
    stride, known = masks.stride, core.bit_count()
    least, spare = (sizes & -sizes).bit_length() - 1, sizes.bit_length() - 1 - known
    reached = start if start == core else masks.flood(start, core)
    apart, needed = core ^ reached, 0
    for step in range(1, spare + 1):
        grown = (reached << 1 | reached >> 1 | reached << stride | reached >> stride) & room
        layer = grown & ~reached
        if not layer:
            break
        if most_steps is not None and step > most_steps:
            return core | needed, room, sizes
        # The block must go on if part of its core is still ahead, or if it cannot fit so far. If
        # just one cell leads on, it covers that cell.
        if not layer & (layer - 1) and (apart or reached.bit_count() < least):
            needed |= layer
        reached |= layer
        if apart:
            # To join the part of the core that is still ahead takes at least this many more
            # squares.
            sizes &= -1 << known + step
            reached = masks.flood(reached, apart)
            apart &= ~reached
    return core | needed, reached, 0 if apart else sizes
