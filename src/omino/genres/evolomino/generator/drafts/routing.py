"""Drawing arrows through the blocks of an answer that a setter has chosen."""

from functools import cached_property

from omino.core.bitboard import BitGrid, Cells, union
from omino.generator.randomness import Chance
from omino.genres.evolomino.generator.answers.growth import Path

_TRIES_PER_BLOCK = 60


class Routing:
    """Link each block to one that it grows into or from. If there is no way, undo a link nearby."""

    def __init__(self, bits: BitGrid, squares: Cells, black: Cells, chance: Chance) -> None:
        self._bits = bits
        self._chance = chance
        self._blocks = list(bits.parts(squares))
        self._passable = bits.all & ~squares & ~black
        self._next: dict[Cells, Cells] = {}
        self._previous: dict[Cells, Cells] = {}
        self._paths: dict[Cells, Path] = {}
        """For each block with a next one, the way from its arrow cell to that block's."""

    def lonely(self) -> list[Cells]:
        """The blocks that are on no arrow."""
        return [one for one in self._blocks if one not in self._next and one not in self._previous]

    def arrows(self) -> list[Path] | None:
        """Arrows that make the blocks an answer, or None after a counted effort."""
        hopeless = [block for block in self._blocks if not self._kin[block]]
        for _ in range(_TRIES_PER_BLOCK * len(self._blocks)):
            if not (lonely := [block for block in self.lonely() if block not in hopeless]):
                break
            # A large block has the fewest partners, so the larger of two is linked first.
            block = max((self._chance.choice(lonely) for _ in range(2)), key=int.bit_count)
            if not self._link(block):
                self._make_way(block)
        if self.lonely():
            return None
        return [self._arrow_from(block) for block in self._next if block not in self._previous]

    @cached_property
    def _kin(self) -> dict[Cells, list[Cells]]:
        """For each block, those that could stand next to it in a chain."""
        kin: dict[Cells, list[Cells]] = {block: [] for block in self._blocks}
        by_size: dict[int, list[Cells]] = {}
        for block in self._blocks:
            by_size.setdefault(block.bit_count(), []).append(block)
        for block in self._blocks:
            for later in by_size.get(block.bit_count() + 1, ()):
                if self._bits.shifts_into(block, later):
                    kin[block].append(later)
                    kin[later].append(block)
        return kin

    def _arrow_from(self, block: Cells) -> Path:
        arrow = self._paths[block][:1]
        while block in self._next:
            arrow += self._paths[block][1:]
            block = self._next[block]
        return arrow

    def _doors(self, block: Cells) -> Cells:
        """The cells at which an arrow may still meet a block."""
        if block in self._next:
            return self._paths[block][0]
        return self._paths[self._previous[block]][-1] if block in self._previous else block

    def _link(self, block: Cells) -> bool:
        chance, size = self._chance, block.bit_count()
        partners = [
            other
            for other in self._kin[block]
            if other not in (self._previous if other.bit_count() > size else self._next)
        ]
        # The shortest way to the nearest partner makes calm arrows. It may leave another block
        # with no partner, so other ways are tried now and then.
        start = block if chance.below(2) else chance.cell(block)
        doors = union(map(self._doors, partners))
        if partners and not chance.below(3):
            doors = chance.cell(doors)
        if not (path := self._way(start, doors)):
            return False
        other = next(one for one in partners if one & path[-1])
        if other.bit_count() < size:
            block, other, path = other, block, path[::-1]
        self._next[block], self._previous[other], self._paths[block] = other, block, path
        self._passable &= ~sum(path)
        return True

    def _way(self, start: Cells, ends: Cells) -> Path:
        """A shortest way over free cells, which goes straight on where it can."""
        grow = self._bits.grow
        rings, seen = [start], start
        while not grow(rings[-1]) & ends:
            if not (ring := grow(rings[-1]) & self._passable & ~seen):
                return ()
            rings.append(ring)
            seen |= ring
        path = [self._chance.cell(grow(rings[-1]) & ends)]
        for ring in reversed(rings):
            steps_back = grow(path[-1]) & ring
            ahead = path[-1] * path[-1] // path[-2] if len(path) > 1 else 0
            path.append(steps_back & ahead or self._chance.cell(steps_back))
        return tuple(reversed(path))

    def _make_way(self, block: Cells) -> None:
        """Undo a link that takes one of a block's partners, or that fences the block in."""
        bits, chance = self._bits, self._chance
        fence = bits.grow(bits.flood(block, self._passable))
        if chance.below(2):
            fence = union(other for other in self._kin[block] if other & fence) or fence
        in_the_way = [one for one, path in self._paths.items() if sum(path) & fence]
        for _ in range(min(len(in_the_way), 1 + chance.below(2))):
            earlier = in_the_way.pop(chance.below(len(in_the_way)))
            del self._previous[self._next.pop(earlier)]
            self._passable |= sum(self._paths.pop(earlier)[1:-1])
