"""The order in which the cases are taken up, so that no hard one holds back an easy one."""

from collections import deque
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, pairwise, product
from random import Random

from omino.core.limit import Limit
from omino.genres.evolomino.model.sparse.plane import Plane
from omino.genres.evolomino.model.sparse.routes import routed
from omino.genres.evolomino.model.sparse.sketch import Sketch
from omino.prover.masks import Mask, mask_of

# A search yields after each short piece of work: some squares that it has found, or else None. It
# ends only when it has yielded every way that there is. It may yield one more than once.
Search = Iterator[Mask | None]

# An arrow's number, and the squares that its chain must cover.
_Task = tuple[int, Mask]

# Once a route has been guessed for the first block, this many cases are tried to place the added
# squares.
_FINISHING_CASES = 12
# Dividing a case on one cell of a route seldom settles it, so the parts of such a case are put this
# much further back in the queue.
_ROUTE_DELAY = 3


class Cases:
    """Every answer of a position, by cases."""

    def __init__(
        self, plane: Plane, arrows: list[list[int]], squares: Mask, empty: Mask, limit: Limit
    ) -> None:
        self._plane = plane
        self._arrows = arrows
        self._on_arrows = [mask_of(arrow) for arrow in arrows]
        self._squares = squares
        self._white = plane.whole & ~empty
        self._limit = limit
        self._chance = Random(0)
        # For each task, its search with no other chain in the way. Once that search has decided, it
        # is replaced by whether it found a chain.
        self._alone: dict[_Task, Search | bool] = {}

    def search(self) -> Search:
        """Squares that are joined lie in one block, so each piece of them belongs to one arrow."""
        numbers = range(len(self._arrows))
        pieces = self._plane.pieces(self._squares)
        owners = [[n for n in numbers if self._on_arrows[n] & p] or numbers for p in pieces]
        searches = deque[Search]()
        for share in product(*owners):
            self._limit.check()
            owned = list(zip(pieces, share, strict=True))
            searches.append(
                self._shared([(n, sum(p for p, o in owned if o == n)) for n in numbers])
            )
        return _in_turns(searches)

    def _shared(self, tasks: list[_Task]) -> Search:
        """The answers in which each arrow covers just these of the given squares."""
        # Other chains can only be in the way. So a task that fails alone fails in every answer.
        while len(tasks) > 1 and (waiting := [t for t in tasks if self._alone.get(t) is not True]):
            for task in waiting:
                if not self._may_succeed_alone(task):
                    return
                yield None
        # Each order holds every answer, so the first to end ends the search.
        tasks.sort(key=lambda task: -task[1].bit_count())
        orders = [tasks[first:] + tasks[:first] for first in range(len(tasks))]
        for found in zip(*(self._one_by_one(order, 0) for order in orders), strict=False):
            yield from found

    def _may_succeed_alone(self, task: _Task) -> bool:
        if task not in self._alone:
            self._alone[task] = self._chains(task, 0)
        search = self._alone[task]
        if isinstance(search, bool):
            return search
        found = next(search, 0)
        if found is not None:
            self._alone[task] = bool(found)
        return found != 0

    def _one_by_one(self, tasks: Sequence[_Task], drawn: Mask) -> Search:
        """Draw a chain for the first task in every way, and for each way go on to the others."""
        searches = deque[Search]()

        def first() -> Search:
            for chain in self._chains(tasks[0], drawn):
                if chain and len(tasks) > 1:
                    searches.append(self._one_by_one(tasks[1:], drawn | chain))
                yield drawn | chain if chain and len(tasks) == 1 else None

        searches.append(first())
        return _in_turns(searches)

    def _chains(self, task: _Task, drawn: Mask) -> Search:
        """Each chain that does a task, and keeps clear of all other squares, drawn or given."""
        number, squares = task
        white = self._white & ~self._plane.spread(drawn | self._squares & ~squares)
        free = white & ~sum(self._on_arrows)
        sketches = (
            Sketch(self._plane, starts, squares, free, self._limit)
            for starts in _starts(self._arrows[number], white, squares)
        )
        seen = set()
        for chain in self._explored(sketches):
            yield None if chain in seen else chain
            seen.add(chain)

    def _explored(self, sketches: Iterator[Sketch]) -> Search:
        """Explore cases in order of a penalty, so that no branch is followed for ever.

        The nth part of a divided case has n times the penalty of its first part.
        """
        ticket = count()
        queue = [(1.0, next(ticket), 1, sketches)]
        while queue:
            wait, _, place, parts = heappop(queue)
            sketch = next(parts, None)
            if sketch is None:
                continue
            if not sketch.narrow():
                heappush(queue, (wait, next(ticket), place, parts))
                yield None
                continue
            heappush(queue, (wait * (place + 1) / place, next(ticket), place + 1, parts))
            yield sketch.answer()
            parts, by_route = sketch.cases()
            if by_route:
                yield from self._guesses(sketch)
            heappush(queue, (wait * (_ROUTE_DELAY if by_route else 1), next(ticket), 1, parts))

    def _guesses(self, sketch: Sketch) -> Search:
        """Try to guess some of a sketch's chains. Dividing it would find them too, but later."""
        core, room, clear = sketch.cores[0], sketch.rooms[0], sketch.clear[0]
        block = routed(self._plane, core, room, clear, self._chance, self._limit)
        if block is None or block == core:
            return
        stack = [sketch.covering(0, block)]
        for _ in range(_FINISHING_CASES):
            if stack and (sketch := stack.pop()).narrow():
                yield sketch.answer()
                stack += sketch.cases()[0]


def _starts(arrow: list[int], white: Mask, squares: Mask) -> list[list[int]]:
    """The arrow cells that a chain may use: two or more, no two in a row, and all with squares."""
    choices: list[list[int]] = [[]]
    for before, spot in pairwise([-1, *arrow]):
        taken = [[*c, spot] for c in choices if white >> spot & 1 and before not in c]
        choices = taken if squares >> spot & 1 else choices + taken
    return sorted((choice for choice in choices if len(choice) > 1), key=len)


def _in_turns(searches: deque[Search]) -> Search:
    while searches:
        search = searches.popleft()
        for found in search:
            searches.append(search)
            yield found
            break
