"""The rules as clauses, over the cells that the narrowing has left open."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations

from omino.genres.evolomino.model.blocks import BlockBounds
from omino.genres.evolomino.model.chains import ChainLink
from omino.genres.evolomino.model.narrowing import Narrowing
from omino.genres.evolomino.model.overlays import BlockPair
from omino.prover.masks import Mask, mask_of, moved, spots
from omino.prover.sat import Candidate, Sat

# Literals by spot. A spot that is absent is false.
Literals = dict[int, int]

# Up to this many literals exclude each other pair by pair.
_MOST_PAIRWISE = 6


class Clauses:
    """A solver whose accepted candidates are exactly the answers inside a narrowing."""

    def __init__(self, narrowing: Narrowing) -> None:
        self._narrowing = narrowing
        self._blocks = blocks = narrowing.blocks
        self._masks = blocks.masks
        self._limit = blocks.limit
        self._sat = Sat(blocks.limit)
        self._add = self._sat.add
        self._true = self._sat.variable()
        self._add([self._true])
        self._square: Literals = {}
        # These two hold the literals of each block, by the spot of its arrow cell.
        self._covers: dict[int, Literals] = {}
        self._copied: dict[int, Literals] = {}
        self._owners: dict[int, list[int]] = defaultdict(list)
        self._waiting: dict[int, tuple[BlockPair, int]] = {}
        # The narrowing has proved each settled block whole and apart from all others, and each
        # link between two of them right. They need no clauses.
        unsettled = [block for block in blocks.bounds.values() if not block.is_settled]
        self._name_cells(unsettled)
        self._open = [(spot, v) for spot, v in self._square.items() if v != self._true]
        self._each_square_is_in_one_block()
        for block in unsettled:
            self._block_is_whole(block.spot)
            if narrowing.is_probe:
                self._block_grows_outward(block.spot)
        for arrow in narrowing.arrows:
            if not self._covers.keys().isdisjoint(arrow):
                self._arrow_has_a_chain(arrow)
        self._on_arrows = mask_of(blocks.bounds)
        self._sat.prefer([-v for v in range(2, self._sat.variable() + 1)])

    def answer(self) -> Mask | None:
        """The squares of an answer that is still allowed."""
        return self._sat.search(self._refine)

    def require_difference(self, squares: Mask, cells: Mask) -> None:
        """Allow only the answers that differ from these squares in one of these cells."""
        # A difference in a settled cell is met by every answer, and needs no clause.
        settled = cells & ~mask_of(spot for spot, _ in self._open)
        if not (squares ^ self._blocks.squares) & settled:
            drawn, asked = set(spots(squares)), set(spots(cells))
            self._add([-v if spot in drawn else v for spot, v in self._open if spot in asked])

    def close(self) -> None:
        self._sat.close()

    def _name_cells(self, blocks: list[BlockBounds]) -> None:
        """Give a literal to "this cell holds a square" and to "this block covers this cell"."""
        variable = self._sat.variable
        for block in blocks:
            self._limit.check()
            for spot in spots(block.room):
                self._owners[spot].append(block.spot)
        known = set(spots(self._blocks.squares))
        for spot in sorted(self._owners):
            self._square[spot] = self._true if spot in known else variable()
        for block in blocks:
            self._limit.check()
            covers = dict.fromkeys(spots(block.core), self._square[block.spot])
            for spot in spots(block.room & ~block.core):
                covers[spot] = self._square[spot] if len(self._owners[spot]) == 1 else variable()
            self._covers[block.spot] = covers

    def _each_square_is_in_one_block(self) -> None:
        for spot, owners in self._owners.items():
            self._limit.check()
            square = self._square[spot]
            covers = [self._covers[owner][spot] for owner in owners]
            if covers != [square]:
                self._add([-square, *covers])
                for literal in covers:
                    self._add([-literal, square])
                self._at_most_one(covers)

    def _block_is_whole(self, start: int) -> None:
        """A block takes in each square that it touches, and no square of it stands alone."""
        add, square, covers = self._add, self._square, self._covers[start]
        for spot, literal in covers.items():
            self._limit.check()
            beside = []
            for step in self._masks.steps:
                near = spot + step
                if near in covers:
                    beside.append(covers[near])
                    if covers[near] not in (square[near], literal):
                        add([-literal, -square[near], covers[near]])
                elif near in square:
                    add([-literal, -square[near]])
            if spot != start:
                add([-literal, covers[start]])
                add([-literal, *beside])

    def _block_grows_outward(self, start: int) -> None:
        """In a probe only: each square lies beside one that is a step nearer to the core."""
        block, covers = self._blocks.bounds[start], self._covers[start]
        inner = self._masks.flood(1 << start, block.core)
        ring = set(spots(inner))
        while outer := self._masks.spread(inner) & block.room & ~inner:
            self._limit.check()
            for spot in spots(outer):
                nearer = [covers[spot + s] for s in self._masks.steps if spot + s in ring]
                self._add([-covers[spot], *nearer])
            inner, ring = inner | outer, set(spots(outer))

    def _arrow_has_a_chain(self, arrow: list[int]) -> None:
        """Two or more blocks lie on an arrow, and a link joins each to the next."""
        add, square = self._add, self._square
        live = [spot for spot in arrow if spot in self._blocks.bounds]
        for spot in live:
            if spot not in self._covers:
                square[spot] = self._true
                self._covers[spot] = dict.fromkeys(
                    spots(self._blocks.bounds[spot].core), self._true
                )
        rank = {spot: place for place, spot in enumerate(live)}
        leaving: dict[int, list[int]] = defaultdict(list)
        arriving: dict[int, list[int]] = defaultdict(list)
        for earlier, later, link in self._narrowing.chains.links(arrow):
            one, other = earlier.spot, later.spot
            linked = self._sat.variable()
            leaving[one].append(linked)
            arriving[other].append(linked)
            add([-linked, square[one]])
            add([-linked, square[other]])
            for spot in live[rank[one] + 1 : rank[other]]:
                add([-linked, -square[spot]])
            if not (earlier.is_settled and later.is_settled):
                pair = BlockPair(self._blocks, earlier, later, link.overlay[0])
                self._link_has_a_shift(pair, link, linked)
        add([linked for links in leaving.values() for linked in links])
        self._linked_unless_at_the_end(live, arriving)
        self._linked_unless_at_the_end(live[::-1], leaving)

    def _linked_unless_at_the_end(self, live: list[int], links: dict[int, list[int]]) -> None:
        """A square that comes after another, in this order, has one of its links."""
        passed = -self._true
        for spot in live:
            square, passing = self._square[spot], self._sat.variable()
            self._add([-square, -passed, *links[spot]])
            self._add([-square, passing])
            self._add([-passed, passing])
            passed = passing

    def _link_has_a_shift(self, pair: BlockPair, link: ChainLink, linked: int) -> None:
        shifts = {self._sat.variable(): shift for shift in link.shifts}
        eager = len(shifts) * link.overlay[2].bit_count() <= self._blocks.thresholds.most_eager
        self._add([-linked, *shifts])
        for chosen, shift in shifts.items():
            self._limit.check()
            self._add([-chosen, linked])
            if eager:
                self._shift_copies_the_block(pair, shift, chosen)
            else:
                self._waiting[chosen] = pair, shift

    def _shift_copies_the_block(self, pair: BlockPair, shift: int, chosen: int) -> None:
        """Under this shift, the later block less its added square is the earlier block."""
        add, spread = self._add, self._masks.spread
        left = pair.overlay(shift)
        if left is None:
            add([-chosen])
            return
        base, room = pair.base, left[2]
        covers, copied = self._covers[pair.spot + base], self._copies(pair.later_spot + base)
        for spot in spots(room, base):
            here, there = covers[spot], copied[spot + shift]
            add([-chosen, -here, there])
            add([-chosen, here, -there])
        # Both blocks are connected, so forbidding the cells around the overlap keeps them inside
        # it. The added square is no copy and could bridge one such cell, so for the later block two
        # rings of cells are forbidden.
        for spot in spots(spread(room) & ~room & pair.room, base):
            add([-chosen, -covers[spot]])
        room = moved(room, shift)
        for spot in spots(spread(spread(room) & pair.later_room) & pair.later_room & ~room, base):
            add([-chosen, -copied[spot]])

    def _copies(self, start: int) -> Literals:
        """Literals for "this square of the block is a copy". All but one are, in a later block."""
        if start not in self._copied:
            add, variable = self._add, self._sat.variable
            self._copied[start] = {}
            added = []
            for spot, covered in self._covers[start].items():
                self._limit.check()
                copy, new = variable(), variable()
                self._copied[start][spot] = copy
                added.append(new)
                add([-covered, copy, new])
                add([-copy, covered])
                add([-new, covered])
                add([-copy, -new])
            # A first block is free to call any one of its squares the added one.
            add([-self._square[start], *added])
            self._at_most_one(added)
        return self._copied[start]

    def _at_most_one(self, literals: Sequence[int]) -> None:
        """Pair by pair if they are few. Otherwise within small sets, and then among the sets."""
        add = self._add
        while len(literals) > _MOST_PAIRWISE:
            sets = []
            for start in range(0, len(literals), 4):
                self._limit.check()
                few, some = literals[start : start + 4], self._sat.variable()
                self._at_most_one(few)
                for literal in few:
                    add([-literal, some])
                sets.append(some)
            literals = sets
        for one, other in combinations(literals, 2):
            add([-one, -other])

    def _refine(self, candidate: Candidate) -> Mask | None:
        """The candidate's squares if they are an answer. Otherwise add what it has broken."""
        squares = self._blocks.squares | mask_of(
            spot for spot, v in self._open if candidate[v - 1] > 0
        )
        picked = [chosen for chosen in self._waiting if candidate[chosen - 1] > 0]
        for chosen in picked:
            self._limit.check()
            self._shift_copies_the_block(*self._waiting.pop(chosen), chosen)
        strays = squares & ~self._masks.flood(squares & self._on_arrows, squares)
        if not picked and not strays:
            return squares
        while strays:
            self._limit.check()
            stray = self._masks.flood(strays & -strays, strays)
            strays ^= stray
            self._block_is_connected(stray, squares, candidate)
        return None

    def _block_is_connected(self, stray: Mask, squares: Mask, candidate: Candidate) -> None:
        """A block that covers a cell of the stray has a path from there to its arrow cell."""
        spot = stray.bit_length() - 1
        inside = spots(stray)
        for owner in self._owners[spot]:
            covers = self._covers[owner]
            self._path_leaves(covers, inside, stray)
            if candidate[covers[spot] - 1] > 0:
                self._path_leaves(covers, inside, self._masks.flood(1 << owner, squares))

    def _path_leaves(self, covers: Literals, inside: Iterable[int], part: Mask) -> None:
        """The part holds one end of such a path but not the other, so the path crosses its rim."""
        self._limit.check()
        rim = [covers[s] for s in spots(self._masks.spread(part) & ~part) if s in covers]
        self._sat.each_needs_one([covers[spot] for spot in inside if spot in covers], rim)
