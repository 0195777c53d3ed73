"""The technique for regions that a half turn leaves as they were: where can the centre lie?

The few centres that are left are dotted, and each then has a page of its own. It shows why that
centre fails, or why it too leads to the step's result.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from omino.core.bitboard import BitGrid, Cells, each, lowest, union
from omino.core.grid import Cell
from omino.deduction.deduction import Deduction
from omino.deduction.reason import (
    Avoided,
    Beside,
    Broken,
    Claim,
    Figure,
    Ghost,
    LetteredBroken,
    LetteredSubject,
    Numbered,
    Obstacle,
    Outcome,
    Room,
    Subject,
    Tried,
)
from omino.deduction.technique import Quiet
from omino.genres.fillomino.techniques.board import NumberBoard
from omino.genres.fillomino.techniques.grounds import Spread, grounds_for
from omino.genres.fillomino.techniques.half_turn import HalfTurn, half_turns, turned_shape
from omino.genres.fillomino.variants.geometry import SMALLEST_RING
from omino.languages.messages import Message

_MOST_CENTRES = 12
# Every shape of a smaller region is quickly drawn.
_LEAST_SIZE = 7
# What a step costs at least, besides 1 for each centre.
_LEAST_COST = 2


class TurnedCopy(Claim):
    group: LetteredSubject
    clause: Message | None
    shapes: Beside

    @property
    def cost(self) -> float:
        return 0.5


class _Centres(Spread):
    """The copy fits in the room in so many `places`, but is near enough only for the `centres`."""

    number: int
    is_odd: bool
    may_ring: bool
    room: Room
    finished: Obstacle
    places: int
    centres: tuple[Cell, ...]

    @property
    def dots(self) -> tuple[Cell, ...]:
        return self.centres

    @property
    def cost(self) -> float:
        return 1 + self.room.bit_count() / 24 + self.places / 12


class Centres(_Centres):
    group: LetteredSubject


class NoCentre(_Centres):
    group: LetteredBroken


class _About(Claim):
    """About one centre, the region holds the `copy`, with any cells that it has `joined`."""

    group: LetteredSubject
    number: int
    place: int
    count: int
    centre: Cell
    copy: Ghost
    is_odd: bool
    joined: bool

    @property
    def dots(self) -> tuple[Cell, ...]:
        return (self.centre,)

    @property
    def _linked(self) -> Cells:
        return 0

    def routes(self, bits: BitGrid) -> Iterator[list[Cells]]:
        """From some cells through the centre to their opposites, where those are in the grid."""
        for cell in bits.cells(self._linked):
            opposite = Cell(self.centre.row - cell.row, self.centre.col - cell.col)
            if opposite in bits.grid and opposite != cell:
                yield [bits.bit(cell), bits.bit(opposite)]


class CentreCovers(_About):
    cells: Subject

    @property
    def _linked(self) -> Cells:
        return lowest(self.cells)


class OnlyCentreCovers(_About):
    outcome: Outcome

    @property
    def _linked(self) -> Cells:
        return lowest(self.outcome[0])


class CentreShuts(_About):
    room: Room
    cells: Subject

    @property
    def _linked(self) -> Cells:
        return self.cells


class OnlyCentreShuts(_About):
    room: Room
    outcome: Outcome

    @property
    def _linked(self) -> Cells:
        return self.outcome[0]


class _Fails(_About):
    """The centre fails, once the `guess` is in the region or the `avoided` cell is not."""

    guess: Tried
    avoided: Avoided


class Unpaired(_Fails):
    """The region holds a cell whose opposite is not in the room, or else is the cell itself."""

    room: Room
    cell: Broken
    is_centre: bool

    @property
    def _linked(self) -> Cells:
        return self.cell


class CentreTooLarge(_Fails):
    room: Room
    link: Broken
    total: int

    @property
    def cost(self) -> float:
        return 1 + self.total / 12


class CentreCramped(_Fails):
    """The group can spread only to the `usable` cells. They are too few, or miss the copy."""

    room: Room
    usable: Numbered
    is_cut_off: bool

    @property
    def cost(self) -> float:
        return 1 + self.usable.bit_count() / 8


class _EveryCentre(Claim):
    count: int
    centres: tuple[Cell, ...]

    @property
    def dots(self) -> tuple[Cell, ...]:
        return self.centres

    @property
    def cost(self) -> float:
        return 0.5


class NoCentreLeft(_EveryCentre):
    group: LetteredBroken
    clause: Message | None


class EveryCentreTakes(_EveryCentre):
    group: LetteredSubject
    outcome: Outcome


class NoCentreTakes(_EveryCentre):
    group: LetteredSubject
    outcome: Outcome


class _Listed(NamedTuple):
    """What all the centres of one group share."""

    board: NumberBoard
    group: Cells
    number: int
    room: Cells
    centre_count: int


class _Option:
    """One of the listed centres."""

    def __init__(self, listed: _Listed, place: int, turn: HalfTurn) -> None:
        self._listed, self._place, self.turn = listed, place, turn
        self.paired = turn.paired()
        self._held = listed.board.holding[listed.number] & listed.room
        self._sticky = (self._held | turn.image(self._held)) & self.paired
        self.cells = self._with(0)
        """The cells that the region holds if this is its centre."""
        self.failure = self.fails()

    def _with(self, guess: Cells) -> Cells:
        # The region holds the opposite of each of its cells, and each cell of its number beside it.
        turn = self.turn
        seeds = self._listed.group | turn.copy | turn.core | guess | turn.image(guess)
        return self._listed.board.bits.flood(seeds, self._sticky)

    def about(
        self, guess: Cells = 0, *, with_joined: bool = True
    ) -> tuple[Cells, int, int, int, Cell, Cells, bool, bool]:
        _, group, number, _, count = self._listed
        turn, cells = self.turn, self._with(guess)
        copy = turn.copy | turn.core | turn.image(guess)
        joined = cells & ~(group | guess | copy) if with_joined else 0
        is_odd = bool(turn.core & ~group)
        return group, number, self._place, count, turn.centre, copy | joined, is_odd, bool(joined)

    def fails(self, guess: Cells = 0, avoided: Cells = 0) -> _Fails | None:
        """Why no region about this centre holds the guessed cells, or lacks the avoided one."""
        (board, group, number, room, _), turn = self._listed, self.turn
        tried = (guess, number), (avoided, number)
        bits, paired_guess = board.bits, guess & self.paired
        cells = self._with(paired_guess) if paired_guess else self.cells
        if lost := guess ^ paired_guess or lowest(bits.rim(cells) & self._held):
            fields = *self.about(paired_guess), *tried, room & ~group
            return Unpaired(*fields, lost, lost == turn.hollow)
        inside = self.paired & ~(avoided | turn.image(avoided))
        part = bits.flood(group, inside)
        shaded = room & ~(group | avoided | turn.hollow)
        if cells & ~part or part.bit_count() < number:
            about = self.about(guess, with_joined=False)
            return CentreCramped(*about, *tried, shaded, part & ~group, bool(cells & ~part))
        if not turn.can_link(cells, inside):
            link = turn.link(cells, inside)
            total = (cells | link).bit_count()
            return CentreTooLarge(*self.about(guess), *tried, shaded, link, total)
        return None


def find_the_centre(board: NumberBoard, budget: float, cell: Cells) -> Deduction | Quiet:
    # The group's region turns about one of the listed centres. So it takes a cell that it needs
    # about each of them. A cell beside the group that it can take about none of them does not hold
    # its number.
    group, number = board.group_at(cell)
    bits = board.bits
    if number < _LEAST_SIZE or group.bit_count() > number:
        return Quiet(group, at_any_cost=True)
    room, most = board.reach(group, number), int(min(budget - _LEAST_COST, _MOST_CENTRES))
    if room.bit_count() < number:
        # Counting the room says that more simply.
        return Quiet(group, room, at_any_cost=True)
    turns = half_turns(bits, group, number, room)
    plausible = list(islice(filter(HalfTurn.is_plausible, turns), most + 1))
    if len(plausible) > most:
        return Quiet(group, room)
    listed = _Listed(board, group, number, room, len(plausible))
    options = [_Option(listed, place, turn) for place, turn in enumerate(plausible, 1)]
    if not (ending := min(_endings(listed, options), key=lambda one: one.cost, default=None)):
        return Quiet(group, room, at_any_cost=True)
    return _with_opening(listed, plausible, ending)


def _with_opening(listed: _Listed, plausible: list[HalfTurn], ending: Deduction) -> Deduction:
    board, group, number, room, _ = listed
    inner = board.bits.flood(group, room, number - group.bit_count() - 1)
    finished, because, cites = grounds_for(board, inner, number)
    turns = list(half_turns(board.bits, group, number, room))
    shapes = (
        Figure(group, letter_of=group),
        Figure(turned_shape(board.bits, group), 0, Message("caption-turned")),
    )
    is_odd, centres = number % 2 == 1, tuple(turn.centre for turn in plausible)
    may_ring = not is_odd and number >= SMALLEST_RING
    places = sum(1 for turn in turns if turn.core or not is_odd)
    fields = number, is_odd, may_ring, room & ~group, finished, places, centres, group
    opening = (
        TurnedCopy(group, board.rules.half_turn_clause, shapes),
        Centres(*fields) if centres else NoCentre(*fields),
    )
    return ending._replace(because=because | room, reason=opening + ending.reason, cites=cites)


def _endings(listed: _Listed, options: list[_Option]) -> Iterator[Deduction]:
    """The steps that the centres allow, each without the pages that list them."""
    board, group, number, _, count = listed
    live = [one for one in options if not one.failure]
    centres = count, tuple(one.turn.centre for one in live or options)
    if not live:
        failures = tuple(one.failure for one in options if one.failure)
        end = (NoCentreLeft(*centres, group, board.rules.half_turn_clause),) if options else ()
        yield Deduction(0, failures + end)
        return

    def each_centre(guess: Cells, taken: Cells) -> Iterator[Deduction]:
        pages: list[Claim] = []
        for one in options:
            if one.failure:
                pages.append(one.failure)
            elif taken & one.cells:
                pages.append(CentreCovers(*one.about(), taken))
            elif guess & ~one.paired & ~one.turn.hollow:
                pages.append(CentreShuts(*one.about(), listed.room & ~group, guess))
            elif failure := one.fails(guess, taken):
                pages.append(failure)
            else:
                return
        outcome = (guess | taken, number)
        if taken:
            yield Deduction(0, (*pages, EveryCentreTakes(*centres, group, outcome)), (outcome,))
        else:
            yield Deduction(0, (*pages, NoCentreTakes(*centres, group, outcome)), (), (outcome,))

    exits = board.bits.grow(group) & listed.room & board.open
    covered = board.open & ~union(~one.cells for one in live)
    shut = exits & ~union(one.paired | one.turn.hollow for one in live)
    if count == 1 and covered:
        outcome = (covered, number)
        yield Deduction(0, (OnlyCentreCovers(*live[0].about(), outcome),), (outcome,))
    elif count == 1 and shut:
        outcome = (shut, number)
        claim = OnlyCentreShuts(*live[0].about(), listed.room & ~group, outcome)
        yield Deduction(0, (claim,), (), (outcome,))
    elif covered:
        yield from each_centre(0, covered)
    elif shut:
        yield from each_centre(shut, 0)
    else:
        for cell in each(board.open & ~union(~one.paired for one in live)):
            yield from each_centre(0, cell)
        for cell in each(exits):
            yield from each_centre(cell, 0)
