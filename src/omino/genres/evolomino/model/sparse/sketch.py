"""One case of one arrow's chain: what it implies, and how it divides into smaller cases."""

from collections.abc import Iterator
from copy import copy
from itertools import permutations
from typing import Self

from omino.core.limit import Limit
from omino.genres.evolomino.model.sparse.plane import SHORT_SHIFT, Plane
from omino.prover.masks import Mask, moved, spots


class Sketch:
    """The chains that have blocks on just these arrow cells, and cover all of these squares.

    Each block covers its core and lies within its room. Link n joins block n to the next, by one
    of `shifts[n]`, or by any shift while that is None.
    """

    def __init__(
        self, plane: Plane, starts: list[int], squares: Mask, free: Mask, limit: Limit
    ) -> None:
        self.plane = plane
        self._limit = limit
        self._starts = starts
        self._squares = squares
        self.cores = [1 << start for start in starts]
        self.rooms = [free | core for core in self.cores]
        self.shifts: list[list[int] | None] = [None] * (len(starts) - 1)
        # The links whose shift is chosen, and the shifts under which each block misses its copy.
        self._chosen: dict[int, int] = {}
        self.clear: list[list[int]] = [[] for _ in starts]

    @property
    def has_every_shift(self) -> bool:
        return len(self._chosen) == len(self.shifts)

    def answer(self) -> Mask | None:
        """The cores of a narrowed sketch, if they are a whole chain as they stand.

        Narrowing has kept them apart, and has copied each into the next.
        """
        if not self.has_every_shift or self._squares & ~sum(self.cores):
            return None
        size = self.cores[0].bit_count()
        for place, core in enumerate(self.cores):
            if core.bit_count() != size + place or self.plane.flood(core & -core, core) != core:
                return None
        return sum(self.cores)

    def covering(self, block: int, cells: Mask) -> Self:
        twin = self._twin()
        twin.cores[block] |= cells
        return twin

    def avoiding(self, block: int, cells: Mask) -> Self:
        twin = self._twin()
        twin.rooms[block] &= ~cells
        return twin

    def narrow(self) -> bool:
        """Apply the rules until nothing changes. False if they leave no chain."""
        cores, rooms = self.cores, self.rooms
        while True:
            self._limit.spend(self.plane.effort * len(cores))
            before = cores + rooms
            if not (self._copy_blocks() and self._trace_blocks() and self._claim_squares()):
                return False
            if before == cores + rooms:
                self._keep_from_crossing()
                if before == cores + rooms:
                    self._wind()
                    if before == cores + rooms:
                        return True

    def _twin(self) -> Self:
        twin = copy(self)
        twin.cores, twin.rooms, twin.shifts = self.cores[:], self.rooms[:], self.shifts[:]
        return twin

    def _copy_blocks(self) -> bool:
        """A later block is the copy of the earlier one, and one square beside that copy."""
        cores, rooms = self.cores, self.rooms
        for link, shift in self._chosen.items():
            rooms[link] &= moved(rooms[link + 1], -shift)
            if cores[link] & ~rooms[link]:
                return False
            copies = moved(rooms[link], shift)
            cores[link + 1] |= moved(cores[link], shift)
            added = cores[link + 1] & ~copies
            rooms[link + 1] &= self.plane.spread(copies)
            if added & (added - 1) or added & ~rooms[link + 1]:
                return False
            if added:
                # The added square is known, so the blocks agree on every other cell.
                rooms[link + 1] &= copies | added
                cores[link] |= moved(cores[link + 1] ^ added, -shift)
            if rooms[link + 1].bit_count() <= cores[link].bit_count():
                return False
        return True

    def _trace_blocks(self) -> bool:
        """A block is connected, and keeps clear of its copies and of every square not its own."""
        plane, cores, rooms = self.plane, self.cores, self.rooms
        for block, start in enumerate(self._starts):
            foreign = self._squares & ~rooms[block]
            for other, core in enumerate(cores):
                if other != block:
                    foreign |= core
            barred = plane.spread(foreign) | plane.shadow(cores[block], self.clear[block])
            room = rooms[block] & ~barred
            rooms[block] = room & plane.flood(1 << start, room)
            if cores[block] & ~rooms[block]:
                return False
        return True

    def _claim_squares(self) -> bool:
        """Every square is in a block, so a square in just one room is in that room's block."""
        once = twice = 0
        for room in self.rooms:
            twice |= once & room
            once |= room
        for block, room in enumerate(self.rooms):
            self.cores[block] |= self._squares & room & ~twice
        return not self._squares & ~once

    def _keep_from_crossing(self) -> None:
        cores, rooms = self.cores, self.rooms
        for one, other in permutations(range(len(cores)), 2):
            self._limit.spend(self.plane.effort)
            rooms[one] &= ~self.plane.cut_off(cores[one], rooms[one], cores[other], rooms[other])
            if not rooms[one]:
                return

    def _wind(self) -> None:
        plane = self.plane
        for link in self._chosen:
            short = {abs(s) for s in self.clear[link] if plane.length(s) <= SHORT_SHIFT}
            for piece in plane.pieces(self.cores[link]) if short else ():
                self._limit.spend(4 * plane.effort)
                self.rooms[link] &= plane.winding_reach(
                    piece, self.rooms[link], tuple(sorted(short))
                )

    def cases(self) -> tuple[Iterator[Self], bool]:
        """Sketches that between them hold every chain of this narrowed one, the likeliest first.

        There are none if it is settled. Also says whether they divide it by cells of a route.
        """
        self._sift_shifts()
        if [] in self.shifts:
            return iter(()), False
        if loose := self._squares & ~sum(self.cores):
            square = self._farthest(loose)
            owners = [block for block, room in enumerate(self.rooms) if room & square]
            return (self.covering(block, square) for block in reversed(owners)), False
        if doubt := self._doubt_about_added():
            return iter((self.covering(*doubt), self.avoiding(*doubt))), False
        if not self.has_every_shift:
            left = (link for link in range(len(self.shifts)) if link not in self._chosen)
            link = min(left, key=lambda link: len(self.shifts[link] or ()))
            return (self._shifted(link, shift) for shift in self.shifts[link] or ()), False
        if doubt := self._next_cell():
            return iter((self.covering(*doubt), self.avoiding(*doubt))), True
        return iter(()), True

    def _sift_shifts(self) -> None:
        """Keep the shifts that copy the earlier core, and all of the later core but one square."""
        plane = self.plane
        for link, shifts in enumerate(self.shifts):
            if link in self._chosen:
                continue
            core, later_core = self.cores[link : link + 2]
            room, later_room = self.rooms[link : link + 2]
            if shifts is None:
                start, later_start = self._starts[link : link + 2]
                shifts = spots(later_room, -start)
                shifts.sort(key=lambda shift: plane.length(start + shift - later_start))
            self._limit.spend(len(shifts) * plane.effort / 50)
            around = plane.spread(room)
            self.shifts[link] = [
                shift
                for shift in shifts
                if moved(later_room, -shift) & core == core
                and moved(around, shift) & later_core == later_core
                and (later_core & ~moved(room, shift)).bit_count() < 2
            ]

    def _shifted(self, link: int, shift: int) -> Self:
        twin = self._twin()
        twin._chosen = chosen = self._chosen | {link: shift}
        # Each later block holds a copy of this one, and no two of those blocks touch.
        twin.clear = []
        for block in range(len(self.cores)):
            offsets = [0]
            while (last := block + len(offsets) - 1) in chosen:
                offsets.append(offsets[-1] + chosen[last])
            gaps = {abs(one - other) for one, other in permutations(offsets, 2)}
            twin.clear.append([s for gap in sorted(gaps) for s in self.plane.multiples(gap)])
        return twin

    def _farthest(self, cells: Mask) -> Mask:
        return 1 << max(spots(cells), key=lambda spot: self.plane.length(spot - self._starts[0]))

    def _doubt_about_added(self) -> tuple[int, Mask] | None:
        """A block and a cell that say which square is the added one, or where that is joined on."""
        for link, shift in self._chosen.items():
            earlier, later = self.cores[link : link + 2]
            extra = later & ~moved(earlier, shift)
            if unsure := moved(extra, -shift) & self.rooms[link]:
                return link, unsure & -unsure
            if extra and not self.plane.beside(extra) & later:
                beside = self.plane.beside(extra) & self.rooms[link + 1]
                return link + 1, beside & -beside
        return None

    def _next_cell(self) -> tuple[int, Mask] | None:
        """A block and a cell beside its core, or None if every core fills its room."""
        plane, cores, rooms = self.plane, self.cores, self.rooms
        pieces = plane.pieces(cores[0])
        if len(pieces) > 1:
            # The piece with the fewest ways out is the soonest found to have none.
            exits = min((plane.spread(p) & rooms[0] & ~p for p in pieces), key=int.bit_count)
            return 0, exits & -exits
        # A block that lacks its added square comes first.
        lacking = [n + 1 for n in self._chosen if cores[n].bit_count() == cores[n + 1].bit_count()]
        for block in (*sorted(lacking), *range(len(cores))):
            if exits := plane.spread(cores[block]) & rooms[block] & ~cores[block]:
                return block, exits & -exits
        return None
