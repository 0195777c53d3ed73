"""Two limits that geometry sets: blocks cannot cross, and a block cannot touch its own copies."""

from collections.abc import Iterable
from functools import cache
from itertools import product

from omino.core.grid import Cell, Grid
from omino.prover.masks import Mask, MaskGrid, moved

# A shift of at most this many steps is short enough to forbid a block some runs of three moves.
SHORT_SHIFT = 4

# Two moves of a path, and each move that may come next.
_Turns = dict[tuple[int, int], list[int]]


class Plane(MaskGrid):
    """Spots with a whole grid's width to spare after each row, so that no shift wraps round."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self.stride = stride = 2 * grid.width + 2
        self.steps = (-stride, -1, 1, stride)
        row = (1 << grid.width) - 1
        self.whole = whole = sum(row << self.spot(Cell(place, 0)) for place in range(grid.height))
        # About how many of a limit's steps a flood across the grid is worth.
        self.effort = 1 + (grid.width + grid.height) * (1000 + grid.area) // 20_000
        self._rim = whole & ~(whole << 1 & whole >> 1 & whole << stride & whole >> stride)

    def down_and_right(self, shift: int) -> tuple[int, int]:
        down, right = divmod(shift + self.stride // 2, self.stride)
        return down, right - self.stride // 2

    def length(self, shift: int) -> int:
        down, right = self.down_and_right(shift)
        return abs(down) + abs(right)

    def pieces(self, cells: Mask) -> list[Mask]:
        found = []
        while cells:
            found.append(self.flood(cells & -cells, cells))
            cells ^= found[-1]
        return found

    def multiples(self, shift: int) -> list[int]:
        """Shifts under which a block keeps clear of its copy, if it does so under this one.

        Draw each square as a cross from its centre to the middles of its sides. A block is then one
        figure, which meets a copy just if the two blocks overlap or touch. By the universal chord
        theorem, a connected figure that has a chord has one of a half, a third and so on of it. So
        a figure that misses its copy under a shift misses it under every multiple of that shift.
        """
        down, right = map(abs, self.down_and_right(shift))
        found, times = [], 1
        while shift and times * down <= self._grid.height and times * right <= self._grid.width:
            found += [times * shift, -times * shift]
            times += 1
        return found

    def shadow(self, core: Mask, shifts: Iterable[int]) -> Mask:
        """The cells in or beside the core's copies under these shifts."""
        around, shadow = self.spread(core), 0
        for shift in shifts:
            shadow |= moved(around, shift)
        return shadow

    def cut_off(self, core: Mask, room: Mask, other_core: Mask, other_room: Mask) -> Mask:
        """Cells that a block cannot cover, because it would have to cross another to do so.

        Each block is extended from its core through cells that the other cannot cover, and the two
        extensions share no cell. So in any answer, these are two connected sets that do not meet.
        Such sets cannot alternate round the rim of the grid. All the rim cells of one therefore lie
        on a single stretch of rim between those of the other. If its extension is on two stretches
        already, the block is left no cell at all.
        """
        wall = self.flood(other_core, self.whole & ~room)
        if (wall & self._rim).bit_count() < 2:
            return 0
        ends = self.flood(core, self.whole & ~other_room & ~wall) & self._rim
        if not ends:
            return 0
        beyond = self._rim & ~self.flood(ends & -ends, self._rim & ~wall)
        return self.whole if ends & beyond else beyond

    def winding_reach(self, start: Mask, room: Mask, shifts: tuple[int, ...]) -> Mask:
        """The cells that a block can reach from some of its own, clear of its copies.

        A shortest path in the block leads from the start to each of its cells. Such a path never
        comes back beside itself, and none of its cells is in or beside a copy of another. This
        follows every path in which that holds for each four cells in a row.
        """
        firsts, turns = _moves(self.steps, shifts)
        room &= ~start
        after = {move: moved(start, move) & room for move in firsts}
        front = {(one, two): moved(after[one], two) & room for one, two in turns}
        seen = dict(front)
        while front:
            behind, front = front, {}
            for (one, two), cells in behind.items():
                for three in turns[one, two]:
                    if fresh := moved(cells, three) & room & ~seen[two, three]:
                        seen[two, three] |= fresh
                        front[two, three] = front.get((two, three), 0) | fresh
        for cells in (*after.values(), *seen.values()):
            start |= cells
        return start


@cache
def _moves(steps: tuple[int, ...], shifts: tuple[int, ...]) -> tuple[list[int], _Turns]:
    """The first moves and the turns that these shifts, either way, leave to a shortest path."""
    near = {0, *steps}
    barred = {way * shift + step for shift in shifts for way in (1, -1) for step in near}
    firsts = [move for move in steps if move not in barred]
    barred |= near
    pairs = [pair for pair in product(firsts, firsts) if sum(pair) not in barred]
    return firsts, {
        (one, two): [
            three for three in firsts if (two, three) in pairs and one + two + three not in barred
        ]
        for one, two in pairs
    }
