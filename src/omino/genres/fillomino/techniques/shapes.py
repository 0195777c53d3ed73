"""Techniques that go through the few ways to finish one group."""

from collections.abc import Callable, Iterator
from itertools import islice

from omino.core.bitboard import Cells, each
from omino.core.grade import Grade
from omino.deduction.deduction import BUDGETS, Case, Deduction
from omino.deduction.reason import (
    Avoided,
    Claim,
    LetteredSubject,
    Obstacle,
    Outcome,
    Room,
    Subject,
    Supposition,
)
from omino.deduction.technique import AnswerCells, Quiet
from omino.genres.fillomino.techniques.board import NumberBoard
from omino.genres.fillomino.techniques.candidates import (
    largest_pocket,
    lone_hole,
    lone_pair,
    one_number_left,
)
from omino.genres.fillomino.techniques.grounds import (
    Grounds,
    because_of,
    cites_of,
    cost_of_counting,
    grounds_for,
)
from omino.genres.fillomino.techniques.room import too_little_room

# A person must be able to see that there are no more ways than those that are drawn.
_LARGEST_ROOM = 8
_MOST_WAYS = 6

_BUDGET_OF_HARM = 3
_LEAST_COST_OF_FAILING = 2


class Ways(Claim):
    """How many ways there are to finish a group, with the `taken` cell or without the `avoided`.

    `others` are groups of its number in its room, which make some ways too large.
    """

    group: LetteredSubject
    number: int
    taken: Subject
    avoided: Avoided
    finished: Obstacle
    others: Room
    room: Room
    count: int

    @property
    def cost(self) -> float:
        return 0.5 + cost_of_counting(self.room) / (1 if self.others else 2)


class WaysAt(Claim):
    """How many regions of a number could cover a blank."""

    cell: Subject
    number: int
    finished: Obstacle
    others: Room
    room: Room
    count: int

    @property
    def cost(self) -> float:
        return 0.5 + cost_of_counting(self.room) / (1 if self.others else 2)


class Trying(Claim):
    guess: Supposition


class Way(Claim):
    """A whole region. Its `place` among the ways is 0 if it is the only one.

    `beside` has the blanks that every way touches, if the step goes on to rule those out.
    """

    place: int
    guess: Supposition
    beside: Obstacle

    @property
    def cost(self) -> float:
        return 0.5


class FailingWay(Way):
    """A way that breaks a rule. It costs more, as a reader must keep it in mind to see why."""

    @property
    def cost(self) -> float:
        return 1


class Taking(Claim):
    group: LetteredSubject
    guess: Supposition


class AllCover(Claim):
    group: LetteredSubject
    count: int
    outcome: Outcome


class AllTouch(AllCover):
    pass


class AllFail(Claim):
    outcome: Outcome

    @property
    def cost(self) -> float:
        return 0.5


class AllFailWith(AllFail):
    pass


class Fails(AllFail):
    pass


def few_shapes(board: NumberBoard, budget: float, cell: Cells) -> Deduction | Quiet:
    # The group's region is one of the ways to finish it. So it covers a cell that all of them
    # cover. It also touches a cell that all of them touch, which then cannot hold its number.
    group, number = board.group_at(cell)
    reach = board.reach(group, number)
    quiet = Quiet(group, board.joined(reach, number))
    if (reach & board.open).bit_count() > _LARGEST_ROOM:
        return quiet
    ways, covered, touched = [], board.open, board.free_for(number)
    for way in _ways(board, group, number, board.free_for(number)):
        ways.append(way)
        covered &= way
        touched &= board.bits.rim(way)
        if not covered | touched or len(ways) > min(budget, _MOST_WAYS):
            return quiet
    claim, grounds = _counted(board, group, number, 0, 0, len(ways))
    if not ways:
        return Deduction(grounds.because, (claim,), cites=grounds.cites)
    outcome = (covered or touched, number)
    beside = 0 if covered else touched
    cases = (
        _case(board, Way(int(place), (way, number), beside))
        for place, way in enumerate(ways, len(ways) > 1)
    )
    return Deduction(
        grounds.because,
        (claim, *cases, (AllCover if covered else AllTouch)(group, len(ways), outcome)),
        (outcome,) if covered else (),
        () if covered else (outcome,),
        grounds.cites,
    )


class _Harm:
    """The search for a rule that some new cells of one number break at once."""

    def __init__(self, board: NumberBoard, number: int) -> None:
        self._board = board
        self._number = number
        self._known: dict[Cells, Deduction | None] = {}
        self.watch = 0

    def of_every_way(
        self, start: Cells, free: Cells, harmless: list[Cells], budget: float
    ) -> dict[Cells, Deduction] | None:
        """Each way with the rule that it breaks, or None unless they are few and all break one.

        A way that breaks none is added to `harmless`.
        """
        failed: dict[Cells, Deduction] = {}
        most = int(min((budget - 1) / _LEAST_COST_OF_FAILING, _MOST_WAYS))
        ways = list(islice(_ways(self._board, start, self._number, free), most + 1))
        if len(ways) > most:
            return None
        for way in ways:
            if not (broken := self._of_any_kind(way)):
                harmless.append(way)
                return None
            failed[way] = broken
        return failed

    def _of_any_kind(self, cells: Cells) -> Deduction | None:
        if cells not in self._known:
            after = self._after(cells)
            self._known[cells] = self._crowded(after, cells) or (
                self._stranded(after, cells) if self._leaves_a_pocket(cells) else None
            )
        return self._known[cells]

    def to_a_blank(self, cells: Cells) -> Deduction | None:
        if not self._leaves_a_pocket(cells):
            return None
        return self._stranded(self._after(cells), cells)

    def _leaves_a_pocket(self, cells: Cells) -> bool:
        """Whether a blank beside these cells could be stranded. It saves copying the board."""
        board = self._board
        blanks, largest = board.open & ~cells, largest_pocket(_BUDGET_OF_HARM)
        beside = board.bits.grow(board.joined(cells, self._number)) & blanks
        # A blank that may be a 1 is not stranded, unless the cells are a 1 beside it.
        self.watch |= board.bits.grow(beside)
        beside &= ~board.free_for(1) if self._number > 1 else -1
        while beside and not board.is_capped:
            pocket = board.bits.flood_until(beside & -beside, blanks, largest + 1)
            self.watch |= pocket
            if pocket.bit_count() <= largest:
                break
            beside &= ~pocket
        return bool(beside)

    def _after(self, cells: Cells) -> NumberBoard:
        after = self._board.copy()
        self.watch |= after.fill(cells & after.open, self._number)
        return after

    def _crowded(self, after: NumberBoard, cells: Cells) -> Deduction | None:
        bits = after.bits
        near = bits.grow(bits.grow(after.whole(cells)))
        self.watch |= near
        for group, number in after.groups_in(near & after.unfinished):
            room = bits.flood_until(group, after.room_for(number), number)
            self.watch |= room
            if room.bit_count() < number:
                return too_little_room(after, group, number, room)
        return None

    def _stranded(self, after: NumberBoard, cells: Cells) -> Deduction | None:
        beside = after.bits.grow(after.whole(cells)) & after.open
        self.watch |= after.bits.grow(beside)
        holes = beside & after.bits.alone(after.open)
        for hole in each(holes & ~after.free_for(1)):
            found = lone_hole(after, _BUDGET_OF_HARM, hole)
            if isinstance(found, Deduction) and found.broken:
                return found
        beside &= ~holes
        for tip in each(beside & after.bits.tips(after.open)):
            found = lone_pair(after, _BUDGET_OF_HARM, tip)
            if isinstance(found, Deduction) and found.broken:
                return found
        while beside:
            found = one_number_left(after, _BUDGET_OF_HARM, beside & -beside, most_left=0)
            if isinstance(found, Deduction):
                return found
            self.watch |= found.watch
            beside &= ~found.cells
        return None


def guided(
    look: Callable[[NumberBoard, float, Cells, Cells], Deduction | Quiet],
) -> Callable[[AnswerCells, NumberBoard, float, Cells], Deduction | Quiet]:
    """Give a look the group's region in the known answer.

    That region breaks no rule, so the look can skip any argument that would have to refute it.
    """

    def guided_look(
        answer: AnswerCells, board: NumberBoard, budget: float, cell: Cells
    ) -> Deduction | Quiet:
        group, number = board.group_at(cell)
        return look(board, budget, cell, board.bits.flood(group, answer.get(number, 0)))

    return guided_look


def stranded_cell(
    board: NumberBoard, budget: float, cell: Cells, known: Cells = 0
) -> Deduction | Quiet:
    # Every cell needs a number. If taking an exit leaves a blank with none, no answer takes it.
    group, number = board.group_at(cell)
    harm = _Harm(board, number)
    exits = board.bits.grow(group) & board.free_for(number) & ~known
    for exit_ in each(exits):
        if broken := harm.to_a_blank(exit_):
            entry = (exit_, number)
            case = Case((Taking(group, entry),), (entry,), stages=(broken,))
            because = board.joined(exit_, number) | broken.because
            found = Deduction(because, (case, Fails(entry)), (), (entry,), broken.cites)
            if found.cost <= budget:
                return found
    return Quiet(group, harm.watch | board.joined(exits, number))


def crowding(board: NumberBoard, budget: float, cell: Cells, known: Cells = 0) -> Deduction | Quiet:
    # The group's region is one of the ways to finish it. A way is in no answer if it leaves another
    # group too little room, or a blank with no number. So if every way that avoids an exit does
    # such harm, the exit holds the number. If every way that takes it does, it cannot.
    group, number = board.group_at(cell)
    free = board.free_for(number)
    exits = board.bits.grow(group) & free
    harm = _Harm(board, number)
    harmless = [known] if known else []
    # Ruling a number out seldom leads anywhere, so that waits for a larger budget.
    for takes in (False, True) if budget > BUDGETS[Grade.HARD] else (False,):
        for exit_ in each(exits):
            if any(bool(way & exit_) == takes for way in harmless):
                continue
            taken, avoided = (exit_, 0) if takes else (0, exit_)
            start = board.joined(group | taken, number)
            reach = board.reach(start, number, avoided)
            harm.watch |= board.joined(reach, number)
            if (reach & board.open).bit_count() > _LARGEST_ROOM or start.bit_count() > number:
                continue
            if (failed := harm.of_every_way(start, free & ~avoided, harmless, budget)) is None:
                continue
            if (found := _all_fail(board, group, taken, avoided, failed)).cost <= budget:
                return found
    return Quiet(group, harm.watch | known)


def guided_awkward_number(
    answer: AnswerCells, board: NumberBoard, budget: float, cell: Cells
) -> Deduction | Quiet:
    # The number that a cell has in an answer cannot be ruled out there.
    known = next((number for number, cells in answer.items() if cells & cell), 0)
    return awkward_number(board, budget, cell, known)


def awkward_number(
    board: NumberBoard, budget: float, cell: Cells, known: int = 0
) -> Deduction | Quiet:
    # If a blank holds a number, its region is one of the ways to finish a group that starts there.
    # If each way leaves a group too little room, or a blank with no number, it does not hold it.
    blanks, covers = board.few_covers(cell)
    around = board.bits.grow(blanks)
    watch = around | board.whole(around & board.unfinished)
    if not covers:
        return Quiet(blanks, watch)
    for number, cells in covers.items():
        is_beside = board.bits.grow(cell) & board.holding.get(number, 0)
        if not cells & cell or number == known or is_beside:
            continue
        harm = _Harm(board, number)
        reach = board.reach(cell, number)
        failed = None
        if (reach & board.open).bit_count() <= _LARGEST_ROOM + 1:
            failed = harm.of_every_way(cell, board.free_for(number), [], budget)
        watch |= harm.watch | board.joined(reach, number)
        if failed is not None and (found := _misfit(board, cell, number, failed)).cost <= budget:
            return found
    return Quiet(cell, watch)


def _misfit(
    board: NumberBoard, cell: Cells, number: int, failed: dict[Cells, Deduction]
) -> Deduction:
    outcome = (cell, number)
    if number == 1:
        broken = failed[cell]
        case = Case((Trying(outcome),), (outcome,), stages=(broken,))
        return Deduction(
            broken.because | cell, (case, Fails(outcome)), (), (outcome,), broken.cites
        )
    claim, grounds = _counted(board, cell, number, 0, 0, len(failed))
    parts: list[Grounds | Deduction] = [grounds, *failed.values()]
    reason: tuple[Claim | Case, ...] = (claim, *_cases(board, number, failed), AllFailWith(outcome))
    return Deduction(because_of(parts), reason, (), (outcome,), cites_of(parts))


def _cases(board: NumberBoard, number: int, failed: dict[Cells, Deduction]) -> Iterator[Case]:
    for place, (way, broken) in enumerate(failed.items(), len(failed) > 1):
        yield _case(board, FailingWay(int(place), (way, number), 0), broken)


def _all_fail(
    board: NumberBoard, group: Cells, taken: Cells, avoided: Cells, failed: dict[Cells, Deduction]
) -> Deduction:
    number = board.group_at(group & -group)[1]
    claim, grounds = _counted(board, group, number, taken, avoided, len(failed))
    outcome = (taken | avoided, number)
    parts: list[Grounds | Deduction] = [grounds, *failed.values()]
    end = (AllFailWith if taken else AllFail)(outcome)
    return Deduction(
        because_of(parts),
        (claim, *_cases(board, number, failed), end),
        () if taken else (outcome,),
        (outcome,) if taken else (),
        cites_of(parts),
    )


def _ways(board: NumberBoard, start: Cells, number: int, free: Cells) -> Iterator[Cells]:
    """Every region that holds `start`, takes only free blanks, and holds each group it touches."""
    start = board.joined(start, number)
    if start.bit_count() == number:
        yield start
    elif start.bit_count() < number:
        for cell in each(board.bits.grow(start) & free & ~start):
            yield from _ways(board, start | cell, number, free)
            free &= ~cell


def _counted(
    board: NumberBoard, group: Cells, number: int, taken: Cells, avoided: Cells, count: int
) -> tuple[Claim, Grounds]:
    """The claim that a group, or a blank with a number, has just so many ways."""
    start = board.joined(group | taken, number)
    reach = board.reach(start, number, avoided)
    missing = number - start.bit_count()
    inner = board.bits.flood(start, reach, missing - 1) if missing > 0 else 0
    grounds = grounds_for(board, inner, number, avoided)
    joined = board.joined(reach, number) | board.whole(reach)
    others, room = joined & ~board.open & ~start, reach & board.open & ~taken
    claim: Claim
    if group & board.open:
        claim = WaysAt(group, number, grounds.finished, others, room & ~group, count)
    else:
        claim = Ways(group, number, taken, (avoided, number), grounds.finished, others, room, count)
    return claim, grounds._replace(because=grounds.because | joined)


def _case(board: NumberBoard, way: Way, *stages: Deduction) -> Case:
    region, number = way.guess
    return Case((way,), ((region & board.open, number),), stages=stages)
