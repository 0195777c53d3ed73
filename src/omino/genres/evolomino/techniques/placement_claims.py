"""The claims about where the copy of a block can lie, and what each costs to confirm."""

from dataclasses import replace

from omino.core.bitboard import BitGrid
from omino.deduction.reason import (
    Claim,
    Ghost,
    LetteredObstacle,
    LetteredSubject,
    Obstacle,
    Result,
    Room,
)
from omino.genres.evolomino.techniques.slides import closest_slides, slid, whole

# Checking this many cells of a room, or this many places that turn out too large, adds one glance
# to a claim's cost.
CELLS_PER_GLANCE = 24
_TRIES_PER_GLANCE = 10
# At most this many are drawn of the places that fit the room but make the block too large.
_MOST_OVERSIZED = 3


class Follows(Claim):
    later: LetteredSubject
    earlier: LetteredSubject

    @property
    def cost(self) -> float:
        return 0.75


class IfFollows(Follows):
    @property
    def cost(self) -> float:
        """This costs more than `Follows`, since the reader must remember which case is meant."""
        return 1.25


class WouldFollow(Follows):
    pass


class TooLargeToFollow(Claim):
    """The later block has at least `least` squares, and the earlier one at most `most`."""

    later: LetteredSubject
    earlier: LetteredSubject
    least: int
    most: int


class TooSmallToFollow(TooLargeToFollow):
    """The earlier block has at least `least` squares, and the later one at most `most`."""


class WalledRoom(Claim):
    block: LetteredSubject
    other: LetteredObstacle
    room: Room
    is_shut: bool
    """Whether the room is only the block itself, so that nothing is shaded."""

    @property
    def cost(self) -> float:
        return 0.5 + self.room.bit_count() / CELLS_PER_GLANCE


class SizedRoom(WalledRoom):
    size: int


class RoomByNeighbour(SizedRoom):
    other_size: int


class Places(Claim):
    """The earlier block's squares fit the later one's room in just so many places."""

    later: LetteredSubject
    earlier: LetteredSubject
    room: Room
    places: int
    tried: int

    @property
    def cost(self) -> float:
        return 0.5 + self.tried / _TRIES_PER_GLANCE


class BestTry(Claim):
    """Nothing fits, and no try leaves fewer squares outside the room than this one."""

    later: LetteredSubject
    earlier: LetteredSubject
    room: Room
    ghost: Ghost
    outside: Obstacle
    misses: int


class BestTryBack(BestTry):
    pass


class Oversized(Claim):
    """A try that fits the room, but not the most squares that the later block can have."""

    later: LetteredSubject
    earlier: LetteredSubject
    room: Room
    ghost: Ghost
    size: int


class OversizedBack(Oversized):
    pass


def _tries(bits: BitGrid, claim: Places, *, is_back: bool) -> tuple[Claim, ...]:
    """What to draw where there is no place: the tries that are too large, or else the best."""
    moved, target = (claim.later, claim.earlier) if is_back else (claim.earlier, claim.later)
    slides = closest_slides(bits, whole(moved), claim.room, whole(target))
    where = claim.later, claim.earlier, claim.room
    if not (fitting := [ghost for misses, ghost in slides if misses <= is_back]):
        misses, ghost = slides[0]
        return ((BestTryBack if is_back else BestTry)(*where, ghost, ghost & ~claim.room, misses),)
    if not isinstance(claim, SizedPlaces | SizedPlacesBack):
        return (claim,)
    kind = OversizedBack if is_back else Oversized
    return (*(kind(*where, ghost, claim.size) for ghost in fitting[:_MOST_OVERSIZED]), claim)


class NoPlace(Places):
    def in_detail(self, bits: BitGrid) -> tuple[Claim, ...]:
        return _tries(bits, self, is_back=False)


class SizedPlaces(Places):
    size: int


class NoSizedPlace(SizedPlaces):
    def in_detail(self, bits: BitGrid) -> tuple[Claim, ...]:
        return _tries(bits, self, is_back=False)


class PlacesBack(Places):
    """All but one of the later block's squares fit the earlier one's room in so many places."""

    @property
    def cost(self) -> float:
        return 1 + self.tried / _TRIES_PER_GLANCE


class NoPlaceBack(PlacesBack):
    def in_detail(self, bits: BitGrid) -> tuple[Claim, ...]:
        return _tries(bits, self, is_back=True)


class SizedPlacesBack(PlacesBack):
    size: int


class NoSizedPlaceBack(SizedPlacesBack):
    def in_detail(self, bits: BitGrid) -> tuple[Claim, ...]:
        return _tries(bits, self, is_back=True)


class EarlierRoom(Claim):
    """Where the earlier block could grow, if the later one has at most a size."""

    later: LetteredSubject
    earlier: LetteredSubject
    room: Room
    size: int

    @property
    def cost(self) -> float:
        """This is free, because the claims about places that use the room include its cost."""
        return 0


class InPlace(Claim):
    """One of the places. The ghost is the earlier block shifted on, or the later shifted back."""

    number: int
    later: LetteredSubject
    earlier: LetteredSubject
    ghost: Ghost
    shift: tuple[int, ...]
    """Rows down and columns right, from the earlier block to its copy."""


class PlainPlace(InPlace):
    @property
    def cost(self) -> float:
        return 0.25


class CopyCovers(InPlace):
    cells: Result


class CopyOutside(InPlace):
    room: Room
    outside: Obstacle = 0

    def in_detail(self, bits: BitGrid) -> tuple[Claim, ...]:
        copy = slid(bits, whole(self.earlier), *self.shift)
        return (replace(self, outside=copy & ~self.room),)


class Outgrown(InPlace):
    """The room is all that the earlier block and its copy can both reach, which takes some work."""

    room: Room
    gain: int
    """How many of those cells the earlier block does not have yet."""

    @property
    def cost(self) -> float:
        return 1.25


class TwoExtra(Outgrown):
    extra: Obstacle


class TooFewShared(InPlace):
    room: Room
    gain: int
    size: int


class AllShared(TooFewShared):
    pass


class ExtraKnown(InPlace):
    room: Room
    extra: Obstacle
    cells: Result


class EarlierBarred(InPlace):
    room: Room
    cells: Result
    outside: Obstacle = 0
    """Where the copies of those cells would lie, if all are on the grid and outside the room."""
    is_off: bool = False
    """Whether all are off the grid."""

    def in_detail(self, bits: BitGrid) -> tuple[Claim, ...]:
        if not (copies := slid(bits, self.cells, *self.shift)):
            return (replace(self, is_off=True),)
        outside = copies & ~self.room
        is_all = outside.bit_count() == self.cells.bit_count()
        return (replace(self, outside=outside) if is_all else self,)


class LaterBarred(Outgrown):
    cells: Result
