"""The technique for blanks whose region cannot be small."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple, cast

from omino.core.bitboard import Cells, each, union
from omino.deduction.deduction import Deduction
from omino.deduction.reason import (
    Assignment,
    Broken,
    Claim,
    Ghost,
    Numbered,
    Obstacle,
    Outcome,
    Result,
    Room,
    Subject,
)
from omino.deduction.technique import Quiet
from omino.genres.fillomino.techniques.blank_shapes import (
    MarkTakes,
    RegionMisshapen,
    flaw_of,
    needed_sides,
    shut_off,
)
from omino.genres.fillomino.techniques.board import NumberBoard
from omino.genres.fillomino.techniques.candidates import BarredSizes
from omino.genres.fillomino.techniques.grounds import cost_of_counting
from omino.languages.messages import Message

_LARGEST_AREA = 60


class MustCover(Claim):
    """Some cells are in one region. It is none of `numbers`, so it has at least `least` cells.

    `touched` has those of the numbers that a finished region beside it keeps out.
    """

    cells: Subject
    finished: Obstacle
    numbers: tuple[int, ...]
    touched: tuple[int, ...]
    struck: tuple[int, ...]
    least: int
    covered: Room

    @property
    def cost(self) -> float:
        return 1 + len(self.numbers) / 4 + cost_of_counting(self.covered) / 2


class MustCoverByRule(MustCover):
    """A variant's rule bars the other numbers below `least`, or keeps it off the `shut` cells."""

    barred: tuple[int, ...]
    clause: Message | None
    shut: Obstacle


class RegionCramped(MustCoverByRule):
    """All the room that it has is `covered`, and that is too little."""

    rule = "region too small"
    broken: Broken


class SameRegion(Claim):
    cells: Subject
    rest: Ghost
    size: int


class FillsPocket(Claim):
    cells: Numbered
    outcome: Outcome

    @property
    def cost(self) -> float:
        return 0.5


class CoversGroup(Claim):
    cells: Subject
    number: int
    outcome: Outcome

    @property
    def cost(self) -> float:
        return 0.5


class SameNumber(Claim):
    """The `source` cannot hold some numbers, so neither can the other cells of its region.

    `untold` counts those of the numbers that the step's first claim did not account for.
    """

    cells: Subject
    source: Subject
    finished: Obstacle
    numbers: tuple[int, ...]
    touched: tuple[int, ...]
    struck: tuple[int, ...]
    untold: int
    losing: Result


class _Core(NamedTuple):
    """Cells that are known to lie in one region, and why."""

    cells: Cells
    reason: tuple[Claim, ...] = ()
    because: Cells = 0
    cites: tuple[Assignment, ...] = ()
    is_broken: bool = False

    @property
    def cost(self) -> float:
        return sum(claim.cost for claim in self.reason)


def seeds_of(board: NumberBoard) -> Cells:
    """The blanks whose region is known to be too large to end in them."""
    seeds = board.open & ~board.free_for_one()
    if 1 in board.barred_sizes:
        # That is every blank, so those are left out that have more neighbours than they need.
        bits, passable = board.bits, board.open | board.unfinished
        small = next((number for number in (2, 3) if number not in board.barred_sizes), 0)
        narrow = bits.tips(passable) | board.flaws.marked
        if small == 3:
            narrow |= bits.grow(narrow)
        seeds &= narrow | ~board.free_for(small) if small else -1
    return seeds


def least_size(board: NumberBoard, budget: float, cell: Cells) -> Deduction | Quiet:
    # Cells of one region have one number. So a number that is ruled out of one of them is ruled out
    # of all, and the least that is left is a least size. The region covers each cell without which
    # it could not be that large, and that cell may rule out more numbers. Two such regions that
    # share a cell are one.
    best = None
    watch = cell
    for core in _cores(board, budget, cell):
        watch |= core.because
        if core.cost >= budget:
            break
        if (found := _concluded(board, core)) and found.cost <= budget:
            if not found.rules_out:
                return found
            best = found
    passable = board.open | board.unfinished
    return best or Quiet(cell, board.bits.flood(watch, passable, 2))


def _cores(board: NumberBoard, budget: float, cell: Cells) -> Iterator[_Core]:
    """Larger and larger sets of cells that are known to lie in the region over a blank."""
    core = _Core(cell)
    pocket = board.bits.flood_until(cell, board.open, _LARGEST_AREA)
    is_shut = not board.bits.rim(pocket) & (board.open | board.unfinished)
    # Only in a pocket that no group can enter are other blanks worth trying.
    seeds = pocket & seeds_of(board) if is_shut else 0
    others: list[_Core] | None = None
    while True:
        if grown := _grown(board, core):
            core = grown
        elif core.cells == cell or core.is_broken:
            return
        else:
            if others is None:
                others = [_settled(board, budget, seed) for seed in each(seeds & ~core.cells)]
            meeting = [one for one in others if one.cells & core.cells and one.cells & ~core.cells]
            if not meeting:
                return
            other = max(meeting, key=lambda one: (one.cells & ~core.cells).bit_count() / one.cost)
            cells = core.cells | other.cells
            same = SameRegion(core.cells, other.cells, cells.bit_count())
            reason = (*core.reason, *other.reason, same)
            core = _Core(cells, reason, core.because | other.because, core.cites + other.cites)
        yield core


def _settled(board: NumberBoard, budget: float, cell: Cells) -> _Core:
    # Each blank of a pocket asks about all the others.
    if (known := board.memo.get((_Core, budget, cell))) is not None:
        return cast("_Core", known)
    core = _Core(cell)
    while (grown := _grown(board, core)) and grown.cost < budget and not grown.is_broken:
        core = grown
    board.memo[_Core, budget, cell] = core
    return core


def _grown(board: NumberBoard, core: _Core) -> _Core | None:
    """The core with more cells that its region must cover, or None if none is known."""
    if core.cells & ~board.open or core.is_broken:
        return None
    if not board.rules.on_shapes:
        return _by_size(board, core)
    if grown := _by_shape(board, core) or _by_size(board, core):
        return grown
    if shut := shut_off(board, core.cells):
        return _by_size(board, core._replace(reason=(*core.reason, shut)), shut.shut)
    return None


def _by_shape(board: NumberBoard, core: _Core) -> _Core | None:
    cells, reason = core.cells, core.reason
    for cell in each(cells & board.flaws.marked):
        if (sides := needed_sides(board, cell)) and sides.are_enough and sides.cells & ~cells:
            because, cites = core.because | sides.because, core.cites + sides.cites
            return _Core(cells | sides.cells, reason + sides.told(MarkTakes), because, cites)
    if not reason or not (flaw := flaw_of(board, cells)):
        return None
    around = board.bits.grow(cells)
    because = core.because | around | board.whole(around)
    reason += (RegionMisshapen(flaw.cells, flaw.clause, flaw.is_need),)
    return _Core(cells, reason, because, core.cites, is_broken=True)


def _by_size(board: NumberBoard, core: _Core, shut: Cells = 0) -> _Core | None:
    """The cells that a least size forces it to cover, if it cannot take those that are `shut`."""
    bits, cells, barred = board.bits, core.cells, board.barred_sizes
    size = cells.bit_count()
    least = next(n for n in count(size) if not cells & ~board.free_for(n) and n not in barred)
    if least == size:
        return None
    # The region cannot take in a group whose number it cannot have.
    near = bits.flood(cells, board.open | board.unfinished, least)
    inside = board.open | union(group for group, number in board.groups_in(near) if number >= least)
    inside &= ~shut
    seen = bits.flood_until(cells, inside, least)
    is_cramped = seen.bit_count() < least
    suspects, covered = 0 if is_cramped else seen & ~cells, 0
    while suspects:
        gate = suspects & -suspects
        room = bits.flood_until(cells, inside & ~gate, least)
        if room.bit_count() < least:
            covered, seen, suspects = covered | gate, seen | room, suspects ^ gate
        else:
            suspects &= room
    # With no cell shut, too little room is a small pocket, which other techniques see to.
    if not covered and not (is_cramped and shut):
        return None
    numbers = tuple(number for number in range(size, least) if number not in barred)
    finished, touched, struck, cites = _bars(board, cells, numbers)
    fields = cells, finished, numbers, touched, struck, least
    claim = MustCover(*fields, covered)
    if (by_rule := tuple(n for n in range(size, least) if n in barred)) or shut:
        rule = by_rule, board.size_clause(by_rule) if by_rule else None, shut
        claim = (
            RegionCramped(*fields, seen & ~cells, *rule, cells)
            if is_cramped
            else MustCoverByRule(*fields, covered, *rule)
        )
    premises = (
        [BarredSizes(cells, by_rule, board.size_clause(by_rule))] if by_rule and numbers else []
    )
    around = bits.grow(seen)
    because = core.because | finished | around | board.whole(around)
    reason = (*core.reason, *premises, claim)
    return _Core(cells | covered, reason, because, core.cites + cites, is_cramped)


class _Bars(NamedTuple):
    finished: Cells
    touched: tuple[int, ...]
    struck: tuple[int, ...]
    cites: tuple[Assignment, ...]


def _bars(board: NumberBoard, cells: Cells, numbers: tuple[int, ...]) -> _Bars:
    """For each number, a finished region or a rule-out that keeps it out of one of the cells."""
    finished, touched, cites = 0, [], []
    for number in numbers:
        if regions := board.finished_beside(cells, number):
            finished |= board.group_at(regions & -regions)[0]
            touched.append(number)
        elif struck := cells & board.ruled_out(number):
            cites.append((struck & -struck, number))
    return _Bars(finished, tuple(touched), tuple(number for _, number in cites), tuple(cites))


def _concluded(board: NumberBoard, core: _Core) -> Deduction | None:
    cells, reason, because, cites, is_broken = core
    if is_broken:
        return Deduction(because, reason, cites=cites)
    size, around = cells.bit_count(), board.bits.grow(cells)
    if filled := cells & ~board.open:
        outcome = (cells & board.open, board.group_at(filled & -filled)[1])
        if outcome[0] & ~board.free_for(outcome[1]):
            return None
        return Deduction(
            because, (*reason, CoversGroup(cells, outcome[1], outcome)), (outcome,), (), cites
        )
    exits = around & ~cells & ~board.finished
    if exits and board.rules.on_shapes and (shut := shut_off(board, cells)) and shut.shut == exits:
        reason, exits = (*reason, shut), 0
    if not exits:
        if cells & ~board.free_for(size):
            return None
        end = FillsPocket(cells, (cells, size))
        because |= around | board.whole(around)
        return Deduction(because, (*reason, end), ((cells, size),), (), cites)
    return _narrowed(board, core)


def _narrowed(board: NumberBoard, core: _Core) -> Deduction | None:
    """Rule out of the whole core the numbers that one of its cells cannot hold."""
    cells, reason, because, cites, _ = core
    free = {n: some for n in sorted(board.barred_numbers()) if (some := cells & board.free_for(n))}
    lost = {
        cell: tuple(n for n, some in free.items() if n <= board.largest and not some & cell)
        for cell in each(cells)
    }
    source = max(lost, key=lambda cell: len(lost[cell]))
    if not (numbers := lost[source]):
        return None
    rules_out = tuple((free[number], number) for number in numbers)
    losing = union(some for some, _ in rules_out)
    finished, touched, struck, more = _bars(board, source, numbers)
    first = reason[0]
    told = first.numbers if isinstance(first, MustCover) and first.cells == source else ()
    untold = len({*numbers} - {*told})
    last = SameNumber(cells, source, finished, numbers, touched, struck, untold, losing)
    return Deduction(because | finished, (*reason, last), (), rules_out, cites + more)
