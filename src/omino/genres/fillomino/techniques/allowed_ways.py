"""Techniques that list the ways to finish a region that keep the rules on shapes.

A reader must see that a list is complete. So all the ways are drawn with the barred ones crossed,
or the few shapes that the rules allow are drawn and then laid on the grid, or the group is grown
cell by cell and the ways that get stuck are drawn too.
"""

from typing import NamedTuple

from omino.core.bitboard import Cells, union
from omino.deduction.deduction import Deduction
from omino.deduction.reason import (
    Beside,
    Broken,
    Claim,
    Figure,
    LetteredBroken,
    LetteredSubject,
    Obstacle,
    Outcome,
    Refuted,
    Room,
    Subject,
    Tried,
)
from omino.deduction.technique import Quiet
from omino.genres.fillomino.techniques.barred_shapes import barred_at
from omino.genres.fillomino.techniques.board import NumberBoard
from omino.genres.fillomino.techniques.candidates import (
    by_elimination,
    largest_pocket,
    with_few_numbers,
)
from omino.genres.fillomino.techniques.flaws import Flaw, common_clause
from omino.genres.fillomino.techniques.grounds import Grounds, Spread, grounds_for
from omino.genres.fillomino.techniques.grown_ways import growth_of, told_growth
from omino.genres.fillomino.techniques.shape_list import ShapeList, shape_list_of
from omino.genres.fillomino.techniques.shapes import AllCover, AllTouch, agreed_on, each_way
from omino.genres.fillomino.techniques.ways import (
    LARGEST_ROOM,
    MOST_WAYS,
    WayList,
    figures_of,
    told,
    way_list,
)
from omino.languages.messages import Message

# In a larger pocket there are too many numbers to rule out one by one.
_LARGEST_POCKET = 12


class _BarredWays(Claim):
    """Of the ways just listed, those `barred` break a rule and those `too_large` are too large."""

    shapes: Beside
    barred: tuple[int, ...]
    too_large: tuple[int, ...]
    clause: Message | None

    @property
    def cost(self) -> float:
        return 0.5 + len(self.barred) / 4


class SomeWaysBarred(_BarredWays):
    group: LetteredSubject
    left: tuple[int, ...]


class OneWayLeft(_BarredWays):
    group: LetteredSubject
    outcome: Outcome


class NoWayLeft(_BarredWays):
    group: LetteredBroken


class NoWayLeftAt(_BarredWays):
    outcome: Outcome


class OnlyWayBarred(Spread):
    guess: Refuted
    number: int
    cells: Broken
    rest: Tried
    finished: Obstacle
    clause: Message | None

    @property
    def cost(self) -> float:
        return 1 + self.cells.bit_count() / 6


class Confined(Claim):
    cell: Subject
    room: Room
    size: int
    clause: Message | None
    shapes: Beside

    @property
    def cost(self) -> float:
        return 0.5 + len(self.shapes) / 2 + self.room.bit_count() / 8


class AllowedShapes(Claim):
    """`in_sight` keeps the picture on the cells that the step is about."""

    in_sight: Subject
    number: int
    clause: Message | None
    shapes: Beside

    @property
    def cost(self) -> float:
        return 0.5 + len(self.shapes) / 4


class _Fits(Spread):
    """The `turns` of the allowed shapes are laid in the room, and touch no other of their number.

    `others` says whether that keeps one out, and `is_marked` whether a mark does.
    """

    number: int
    room: Room
    finished: Obstacle
    others: bool
    is_marked: bool
    turns: int
    shapes: Beside

    @property
    def cost(self) -> float:
        return 0.5 + self.turns / 6 + self.room.bit_count() / 16


class ShapesFit(_Fits):
    group: LetteredSubject


class OneShapeFits(_Fits):
    group: LetteredSubject
    outcome: Outcome


class NoShapeFits(_Fits):
    group: LetteredBroken
    clause: Message | None


class NoShapeFitsAt(_Fits):
    cell: Subject
    outcome: Outcome


class _Sifted(NamedTuple):
    """A list of all the ways, in which those that keep the rules come first."""

    listed: WayList
    allowed: list[Cells]
    flaws: list[Flaw]


class _Laid(NamedTuple):
    shape_list: ShapeList
    allowed: list[Cells]
    touched: Cells
    """The cells of the number that keep some shape out, as it would touch them."""
    is_marked: bool


def allowed_shapes(board: NumberBoard, _budget: float, cell: Cells) -> Deduction | Quiet:
    # The group's region is one of the ways to finish it that keep the rules. So it covers a cell
    # that all of those cover, and a cell that all of them touch cannot hold its number.
    group, number = board.group_at(cell)
    # Each tier asks again about a step that the one before could not afford.
    found: Deduction | Quiet | None = board.memo.get(key := (allowed_shapes, group))
    if found is None:
        found = board.memo[key] = _cheapest_list(board, group, number)
    return found


def _cheapest_list(board: NumberBoard, group: Cells, number: int) -> Deduction | Quiet:
    reach = board.reach(group, number)
    quiet = Quiet(group, board.joined(reach, number), at_any_cost=True)
    if group.bit_count() > number:
        return quiet
    laid = _laid(board, group, number, reach, MOST_WAYS)
    if laid and laid.allowed and not any(agreed_on(board, laid.allowed, number)):
        return quiet
    steps = []
    if sifted := _sifted(board, group, number, reach):
        # With no barred way, or only one way, the plain techniques say it better.
        is_plain = not sifted.flaws or len(sifted.listed.fitting + sifted.listed.too_large) == 1
        if is_plain or not (step := _from_all_ways(board, sifted)):
            return quiet
        steps.append(step)
    if laid and len(laid.allowed) <= MOST_WAYS:
        steps.append(_from_shapes(board, group, number, laid))
    growth = growth_of(board, group, number)
    if growth and (not growth.allowed or any(agreed_on(board, growth.allowed, number))):
        claims, grounds = told_growth(board, group, number, growth)
        steps.append(_concluded(board, group, growth.allowed, claims, grounds))
    return min(steps, key=lambda step: step.cost, default=None) or quiet


def no_shape_fits(board: NumberBoard, budget: float, cell: Cells) -> Deduction | Quiet:
    # If a blank holds a number, its region is one of the ways to finish a group that starts there.
    # If none of those keeps the rules, it does not hold the number.
    bits, largest = board.bits, min(largest_pocket(budget), _LARGEST_POCKET)
    pocket = bits.flood_until(cell, board.open, largest + 1)
    widest = board.widest(cell)
    if widest and (found := _confined(board, cell, widest)) and found.cost <= budget:
        return found
    if widest or pocket.bit_count() <= largest or board.is_capped:
        # Any number is worth ruling out where one may be all that is left.
        cells, numbers = cell, board.few_numbers(cell)
        around = bits.grow(pocket | bits.grow(union(widest)))
        watch = board.whole(around & board.unfinished) | around
    else:
        # Elsewhere only a group's own is, and only where its shapes are few.
        beside = {number for _, number in board.groups_in(bits.grow(cell) & board.unfinished)}
        numbers = sorted(n for n in beside if shape_list_of(board.rules, n, bits.grid))
        cells, watch = cell if numbers else pocket & ~bits.grow(board.unfinished) | cell, pocket
    for number in numbers:
        start = board.joined(cell, number)
        if not cell & board.free_for(number) or start.bit_count() > number:
            continue
        reach = board.reach(start, number)
        watch |= board.joined(reach, number)
        found = barred_at(board, cell, number) or _no_way_at(board, cell, number, reach)
        if found and found.cost <= budget:
            return found
    return Quiet(cells, watch)


def _confined(board: NumberBoard, cell: Cells, widest: list[Cells]) -> Deduction | None:
    # The blank's region lies in one of these shapes, so it is no larger than the largest of them.
    size = max(shape.bit_count() for shape in widest)
    covers = board.covers_up_to(cell, size)[1]
    if not with_few_numbers(cell, covers, 1):
        return None
    shapes = tuple(Figure(shape, subject=cell) for shape in widest)
    bound = Confined(cell, union(widest) ^ cell, size, _shape_clause(board), shapes)
    step = by_elimination(board, cell, bound, size, covers)
    around = board.bits.grow(board.bits.grow(union(widest)))
    return step._replace(because=step.because | around | board.whole(around))


def _no_way_at(board: NumberBoard, cell: Cells, number: int, reach: Cells) -> Deduction | None:
    start = board.joined(cell, number)
    if reach.bit_count() < number or start.bit_count() == number:
        return None
    laid = _laid(board, start, number, reach, 0)
    if laid and laid.allowed:
        return None
    lost = (cell, number)
    if sifted := _sifted(board, cell, number, reach):
        if sifted.allowed or not sifted.flaws:
            return None
        claims, grounds = told(board, sifted.listed)
        if len(ways := sifted.listed.fitting) + len(sifted.listed.too_large) == 1:
            rest, clause = (ways[0] & board.open ^ cell, number), sifted.flaws[0].clause
            claims = [OnlyWayBarred(lost, number, ways[0], rest, grounds.finished, clause)]
        else:
            claims.append(NoWayLeftAt(*_barred_fields(sifted), lost))
    elif laid:
        shapes, fields, grounds = _laid_fields(board, cell, number, laid)
        claims = [shapes, NoShapeFitsAt(*fields, cell, lost)]
    else:
        return None
    return Deduction(grounds.because, tuple(claims), (), (lost,), grounds.cites)


def _sifted(board: NumberBoard, seed: Cells, number: int, reach: Cells) -> _Sifted | None:
    if (reach & board.open & ~seed).bit_count() > LARGEST_ROOM:
        return None
    if not (listed := way_list(board, seed, number, 0, MOST_WAYS)):
        return None
    flaws = {way: board.flaws.lasting(way, number, 0) for way in listed.fitting}
    allowed = [way for way, flaw in flaws.items() if not flaw]
    barred = {way: flaw for way, flaw in flaws.items() if flaw}
    return _Sifted(listed._replace(fitting=[*allowed, *barred]), allowed, [*barred.values()])


def _barred_fields(
    sifted: _Sifted,
) -> tuple[tuple[Figure, ...], tuple[int, ...], tuple[int, ...], Message | None]:
    listed, allowed, flaws = sifted
    shapes, first, last = list(figures_of(listed)), len(allowed), len(listed.fitting)
    for place, flaw in enumerate(flaws, first):
        shapes[place] = shapes[place]._replace(broken=flaw.cells)
    places = tuple(range(1, len(shapes) + 1))
    return tuple(shapes), places[first:last], places[last:], common_clause(flaws)


def _from_all_ways(board: NumberBoard, sifted: _Sifted) -> Deduction | None:
    group, number, allowed = sifted.listed.seed, sifted.listed.number, sifted.allowed
    if allowed and not any(agreed_on(board, allowed, number)):
        return None
    (claims, grounds), fields = told(board, sifted.listed), _barred_fields(sifted)
    if not allowed:
        claims.append(NoWayLeft(*fields, group))
    elif len(allowed) == 1:
        claims.append(OneWayLeft(*fields, group, (allowed[0] & board.open, number)))
    else:
        claims.append(SomeWaysBarred(*fields, group, tuple(range(1, len(allowed) + 1))))
    return _concluded(board, group, allowed, claims, grounds)


def _shape_clause(board: NumberBoard) -> Message | None:
    first, *others = board.rules.on_shapes
    return None if others else first.clause


def _laid(board: NumberBoard, start: Cells, number: int, reach: Cells, most: int) -> _Laid | None:
    """The ways that the allowed shapes give, up to one more than `most`."""
    bits = board.bits
    if not (shape_list := shape_list_of(board.rules, number, bits.grid)):
        return None
    held, allowed, touched, is_marked = board.holding.get(number, 0), [], 0, False
    for way in shape_list.laid_over(bits, start, reach):
        if outside := bits.rim(way) & held:
            touched |= outside
        elif board.flaws.marked and board.flaws.of(way, number):
            is_marked = True
        else:
            allowed.append(way)
            if len(allowed) > most:
                break
    return _Laid(shape_list, allowed, touched, is_marked)


def _laid_fields(
    board: NumberBoard, seed: Cells, number: int, laid: _Laid
) -> tuple[AllowedShapes, tuple[int, Cells, Cells, bool, bool, int, tuple[Figure, ...]], Grounds]:
    """The claim of the allowed shapes, the fields of the one that lays them, and its grounds."""
    start = board.joined(seed, number)
    reach = board.reach(start, number)
    inner = board.bits.flood(start, reach, number - start.bit_count() - 1)
    finished, because, cites = grounds_for(board, inner, number)
    others = board.whole(laid.touched)
    shapes = tuple(map(Figure, laid.shape_list.shapes))
    ways = figures_of(WayList(seed, number, 0, [], laid.allowed, []))
    turns, drawn = len(laid.shape_list.turned), ways if len(ways) > 1 else shapes
    fields = number, reach & ~seed, finished, bool(others), laid.is_marked, turns, drawn
    grounds = Grounds(finished, because | reach | others, cites)
    return AllowedShapes(seed, number, _shape_clause(board), shapes), fields, grounds


def _from_shapes(board: NumberBoard, group: Cells, number: int, laid: _Laid) -> Deduction:
    shapes, fields, grounds = _laid_fields(board, group, number, laid)
    fits: Claim
    if not (allowed := laid.allowed):
        fits = NoShapeFits(*fields, group, shapes.clause)
    elif len(allowed) == 1:
        fits = OneShapeFits(*fields, group, (allowed[0] & board.open, number))
    else:
        fits = ShapesFit(*fields, group)
    return _concluded(board, group, allowed, [shapes, fits], grounds)


def _concluded(
    board: NumberBoard, group: Cells, allowed: list[Cells], claims: list[Claim], grounds: Grounds
) -> Deduction:
    """The step whose claims have listed the allowed ways. With fewer than two, they end it too."""
    number, because = board.group_at(group & -group)[1], grounds.because | union(allowed)
    if not allowed:
        return Deduction(because, tuple(claims), cites=grounds.cites)
    covered, touched = agreed_on(board, allowed, number)
    outcome = (covered or touched, number)
    if len(allowed) > 1:
        claims += each_way(board, group, allowed, len(allowed), 0 if covered else touched)
        claims.append((AllCover if covered else AllTouch)(group, 0, outcome))
    sets, rules_out = ((outcome,), ()) if covered else ((), (outcome,))
    return Deduction(because, tuple(claims), sets, rules_out, grounds.cites)
