"""Techniques that go through the few ways to finish one group."""

from collections.abc import Callable, Iterable, Iterator

from omino.core.bitboard import Cells, each
from omino.core.grade import Grade
from omino.deduction.deduction import BUDGETS, Case, Deduction
from omino.deduction.reason import Claim, LetteredSubject, Lost, Outcome, Subject, Tried
from omino.deduction.technique import AnswerCells, Quiet
from omino.deduction.what_if import Suppose, SupposeNot, Therefore, ThereforeNot, cites_before
from omino.genres.fillomino.techniques.board import NumberBoard
from omino.genres.fillomino.techniques.grounds import Grounds, because_of, cites_of
from omino.genres.fillomino.techniques.harm import Harm
from omino.genres.fillomino.techniques.neighbours import only_exit, too_big
from omino.genres.fillomino.techniques.ways import LARGEST_ROOM, MOST_WAYS, WayList, told, way_list

_LEAST_COST_OF_FAILING = 2


class Trying(Suppose):
    """A supposition that fails at once, and so need not be kept in mind."""

    @property
    def cost(self) -> float:
        return 0.5


class TryingNot(SupposeNot):
    @property
    def cost(self) -> float:
        return 0.5


class FailingWay(Suppose):
    """The blanks that one of `count` ways takes."""

    is_heading = True
    place: int
    count: int

    @property
    def cost(self) -> float:
        return 1


class Way(Claim):
    """`beside` has the blanks that every way touches, if the step goes on to rule those out."""

    group: LetteredSubject
    guess: Tried
    place: int
    count: int
    beside: Lost
    number: int
    joined: Subject

    @property
    def cost(self) -> float:
        return 0.75


class AllCover(Claim):
    """`failed` counts the ways that were too large."""

    group: LetteredSubject
    failed: int
    outcome: Outcome


class AllTouch(AllCover):
    pass


class AllFailWith(Claim):
    outcome: Outcome

    @property
    def cost(self) -> float:
        return 0.5


class AllFail(AllFailWith):
    group: LetteredSubject


def few_shapes(board: NumberBoard, budget: float, cell: Cells) -> Deduction | Quiet:
    # The group's region is one of the ways to finish it. So it covers a cell that all of them
    # cover. It also touches a cell that all of them touch, which then cannot hold its number.
    group, number = board.group_at(cell)
    reach = board.reach(group, number)
    quiet = Quiet(group, board.joined(reach, number))
    if (reach & board.open).bit_count() > LARGEST_ROOM:
        return quiet
    listed = way_list(board, group, number, 0, _most_ways(budget))
    if not listed or not listed.fitting:
        return quiet
    covered, touched = agreed_on(board, listed.fitting, number)
    if not covered | touched or (count := len(listed.fitting + listed.too_large)) == 1:
        return quiet
    claims, grounds = told(board, listed)
    outcome = (covered or touched, number)
    shown = each_way(board, group, listed.fitting, count, 0 if covered else touched)
    failed = _cases(board, listed, (), len(listed.fitting))
    end = (AllCover if covered else AllTouch)(group, len(listed.too_large), outcome)
    return Deduction(
        grounds.because,
        (*claims, *shown, *failed, end),
        (outcome,) if covered else (),
        () if covered else (outcome,),
        grounds.cites,
    )


def agreed_on(board: NumberBoard, ways: Iterable[Cells], number: int) -> tuple[Cells, Cells]:
    """The blanks that all these ways cover, and those free for the number that all touch."""
    covered, touched = board.open, board.free_for(number)
    for way in ways:
        covered &= way
        touched &= board.bits.rim(way)
    return covered, touched


def each_way(
    board: NumberBoard, group: Cells, ways: Iterable[Cells], count: int, lost: Cells
) -> Iterator[Way]:
    """A claim that lays each way on the grid, and shows the blanks that would lose its number."""
    number, others = board.group_at(group & -group)[1], ~board.open & ~group
    for place, way in enumerate(ways, 1):
        guess = (way & board.open, number)
        yield Way(group, guess, place, count, (lost, number), number, way & others)


def _most_ways(budget: float) -> int:
    return int(min((budget - 1) / _LEAST_COST_OF_FAILING, MOST_WAYS))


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
    harm = Harm(board, number)
    exits = board.bits.grow(group) & board.free_for(number) & ~known
    for exit_ in each(exits):
        broken = harm.to_a_blank(exit_)
        if broken and (found := _fails_at_once(board, exit_, number, broken)).cost <= budget:
            return found
    return Quiet(group, harm.watch | board.joined(exits, number))


def crowding(board: NumberBoard, budget: float, cell: Cells, known: Cells = 0) -> Deduction | Quiet:
    # The group's region is one of the ways to finish it. A way is in no answer if it leaves another
    # group too little room, or a blank with no number. So if every way that avoids an exit does
    # such harm, the exit holds the number. If every way that takes it does, it cannot.
    group, number = board.group_at(cell)
    exits = board.bits.grow(group) & board.free_for(number)
    finder = _WayFinder(board, number, budget)
    finder.harmless += [known] if known else []
    # Ruling a number out seldom leads anywhere, so that waits for a larger budget.
    for takes in (False, True) if budget > BUDGETS[Grade.HARD] else (False,):
        for exit_ in each(exits):
            if any(bool(way & exit_) == takes for way in finder.harmless):
                continue
            if found := finder.refuted(exit_) if takes else finder.refuted(group, exit_):
                return found
    return Quiet(group, finder.harm.watch | known)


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
        finder = _WayFinder(board, number, budget)
        if found := finder.refuted(cell):
            return found
        watch |= finder.harm.watch
    return Quiet(cell, watch)


class _WayFinder:
    """Tries the ways to finish regions of one number."""

    def __init__(self, board: NumberBoard, number: int, budget: float) -> None:
        self._board, self._number, self._budget = board, number, budget
        self.harm = Harm(board, number)
        self.harmless: list[Cells] = []
        """The ways that are known to break no rule at once."""

    def refuted(self, seed: Cells, avoided: Cells = 0) -> Deduction | None:
        """The step, if every way fails for a group without some cell, or for a blank."""
        board, number = self._board, self._number
        start = board.joined(seed, number)
        reach = board.reach(start, number, avoided)
        self.harm.watch |= board.joined(reach, number)
        if (reach & board.open & ~seed).bit_count() > LARGEST_ROOM or start.bit_count() > number:
            return None
        if not (listed := way_list(board, seed, number, avoided, _most_ways(self._budget))):
            return None
        harms = []
        for way in listed.fitting:
            if not (broken := self.harm.of_any_kind(way)):
                self.harmless.append(way)
                return None
            harms.append(broken)
        if start.bit_count() == number:
            found = _fails_at_once(board, seed, number, *harms)
        elif len(listed.fitting + listed.too_large) == 1:
            found = _only_way_fails(board, listed, *harms)
        else:
            found = _fails_on_the_way(board, listed) or _all_fail(board, listed, harms)
        return found if found.cost <= self._budget else None


def _fails_at_once(board: NumberBoard, cell: Cells, number: int, broken: Deduction) -> Deduction:
    entry = (cell, number)
    reason = (Case((Trying(entry),), (entry,), stages=(broken,)), ThereforeNot(entry))
    because = board.joined(cell, number) | broken.because
    return Deduction(because, reason, (), (entry,), broken.cites)


def _only_way_fails(board: NumberBoard, listed: WayList, broken: Deduction) -> Deduction:
    claims, grounds = told(board, listed)
    taken = ((listed.fitting[0] & board.open & ~listed.seed, listed.number),)
    finishing = Deduction(grounds.because, tuple(claims), taken, (), grounds.cites)
    return _short_what_if(board, listed, (finishing, broken))


def _fails_on_the_way(board: NumberBoard, listed: WayList) -> Deduction | None:
    """The shorter step, if a rule is broken before the ways part, so that none need be drawn."""
    seed, number, after = listed.seed, listed.number, board.copy()
    if listed.avoided:
        after.rule_out(listed.avoided, number)
    elif broken := Harm(board, number).of_any_kind(board.joined(seed, number)):
        return _fails_at_once(board, seed, number, broken)
    else:
        after.fill(seed, number)
    growing = only_exit(after, 0, seed & -seed)
    if not isinstance(growing, Deduction) or not growing.sets:
        return None
    broken = Harm(after, number).of_any_kind(after.joined(growing.sets[0][0], number))
    return broken and _short_what_if(board, listed, (growing, broken))


def _short_what_if(board: NumberBoard, listed: WayList, stages: tuple[Deduction, ...]) -> Deduction:
    """The step in which a group does without a cell, or a blank has a number, and that fails."""
    entries = ((listed.avoided or listed.seed, listed.number),)
    because = because_of(stages) | board.joined(listed.seed, listed.number)
    cites = cites_before(board, stages)
    reason: tuple[Claim | Case, ...]
    if listed.avoided:
        reason = (Case((TryingNot(*entries),), (), entries, stages), Therefore(*entries))
        return Deduction(because, reason, entries, (), cites)
    reason = (Case((Trying(*entries),), entries, (), stages), ThereforeNot(*entries))
    return Deduction(because, reason, (), entries, cites)


def _all_fail(board: NumberBoard, listed: WayList, harms: list[Deduction]) -> Deduction:
    claims, grounds = told(board, listed)
    parts: list[Grounds | Deduction] = [grounds, *harms]
    cases = list(_cases(board, listed, harms))
    outcome = (listed.avoided or listed.seed, listed.number)
    reason: tuple[Claim | Case, ...]
    if listed.avoided:
        reason = (*claims, *cases, AllFail(outcome, listed.seed))
        return Deduction(because_of(parts), reason, (outcome,), (), cites_of(parts))
    reason = (*claims, *cases, AllFailWith(outcome))
    return Deduction(because_of(parts), reason, (), (outcome,), cites_of(parts))


def _cases(
    board: NumberBoard, listed: WayList, harms: Iterable[Deduction], shown: int = 0
) -> Iterator[Case]:
    """A case for each way after those that are `shown`. `harms` are for the ways that fit."""
    number, ways = listed.number, listed.fitting + listed.too_large
    ends = [*harms, *(too_big(way, number) for way in listed.too_large)]
    for place, (way, broken) in enumerate(zip(ways[shown:], ends, strict=True), shown + 1):
        entry = (way & board.open, number)
        yield Case((FailingWay(entry, place, len(ways)),), (entry,), stages=(broken,))
