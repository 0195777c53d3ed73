"""Building the reason that goes through each place where one block can lie on another."""

from omino.core.bitboard import Cells, shifted
from omino.deduction.deduction import Deduction
from omino.deduction.reason import Figure
from omino.genres.evolomino.puzzle import SQUARE
from omino.genres.evolomino.techniques.anchors import Anchor
from omino.genres.evolomino.techniques.argument import Argument
from omino.genres.evolomino.techniques.board import SquareBoard
from omino.genres.evolomino.techniques.counting import counted_past
from omino.genres.evolomino.techniques.outlook import Outlook
from omino.genres.evolomino.techniques.pair import Pair, Place, all_fail
from omino.genres.evolomino.techniques.placement_claims import (
    Covered,
    CoveredBack,
    NoPlace,
    OnePlace,
    Places,
    PlacesBack,
    Reach,
    TooMany,
    TwoExtra,
    caption,
)
from omino.genres.evolomino.techniques.slides import rows_and_columns, slid
from omino.languages.messages import Message


def tell_room(board: SquareBoard, outlook: Outlook, argument: Argument, anchor: Anchor) -> None:
    """Say why a block's room ends, unless black cells, dots and the grid's edge show that."""
    size = 0
    if anchor.most.neighbours and anchor.room != anchor.counted:
        size = outlook.facts.at_most(argument, anchor, anchor.most.size)
    inner = board.bits.flood(anchor.core, anchor.free, max(0, size - anchor.core.bit_count() - 1))
    barred = board.barred(inner if size else anchor.room, anchor.free)
    if size == anchor.core.bit_count():
        # Its size alone stops it.
        barred = 0
    argument.seen |= anchor.room
    if size or barred:
        argument.add(Reach(anchor.core, anchor.shaded, barred, size))


def side_by_side(pair: Pair) -> tuple[Figure, ...]:
    return tuple(Figure(one.core, letter_of=one.core) for one in (pair.earlier, pair.later))


def misfit(board: SquareBoard, outlook: Outlook, pair: Pair) -> Deduction | None:
    """The shortest reason why two blocks cannot both stand, if they cannot."""
    ways = [
        Comparison(board, outlook, pair, is_back=is_back).refutation()
        for is_back, places in ((False, pair.forwards), (True, pair.backwards))
        if all_fail(places) and not (is_back and pair.forwards == [])
    ]
    return min(ways, key=lambda way: way.cost, default=None)


class Comparison:
    """One block slid onto the other: the earlier onto the later, or the later back."""

    def __init__(self, board: SquareBoard, outlook: Outlook, pair: Pair, *, is_back: bool) -> None:
        self._board, self._outlook, self._pair, self._is_back = board, outlook, pair, is_back
        self.host = pair.earlier if is_back else pair.later
        self._shape = (pair.later if is_back else pair.earlier).core
        self._places = (pair.backwards if is_back else pair.forwards) or []
        self._blocks = pair.earlier.core, pair.later.core, self.host.shaded

    def covering(self, cells: Cells) -> Deduction:
        """That the host covers some cells, as it does in each place that works."""
        argument, outcome, places = self._opening(), (cells, SQUARE), self._places
        if len(places) == 1 and not self._is_back:
            claim = OnePlace(*self._blocks, places[0].given, outcome)
            return argument.conclude(self._board, claim, outcome)
        argument.add(self._listing())
        if any(place.is_too_large for place in places):
            argument.add(self._too_many(argument))
        left = [place for place in places if not place.is_too_large]
        told = self.host.core, *self._drawn(left), self._numbers(left), outcome
        if not self._is_back:
            return argument.conclude(self._board, Covered(*told), outcome)
        back = CoveredBack(*told, self.host.shaded, self._shape, self._extra(left))
        return argument.conclude(self._board, back, outcome)

    def refutation(self) -> Deduction:
        argument = self._opening()
        if not self._places:
            return argument.conclude(self._board, self.no_place())
        argument.add(self._listing())
        return argument.conclude(self._board, self._too_many(argument))

    def no_place(self, number: int = 0) -> NoPlace:
        is_over = self._is_back and self._pair.later.is_finished
        return NoPlace(*self._blocks, number, self._is_back, is_over, self._shape)

    def _extra(self, places: list[Place]) -> Cells:
        """If there is one place, the extra square in its block and where it lands on the grid."""
        if len(places) > 1:
            return 0
        return self._whole_figure(places[0]).extra | self._ghost(places[0]) & ~self.host.room

    def _opening(self) -> Argument:
        argument = Argument(self._outlook.cells | self._shape)
        tell_room(self._board, self._outlook, argument, self.host)
        return argument

    def _listing(self) -> Places:
        told = *self._blocks, *self._drawn(self._places), tuple(one.shift for one in self._places)
        if self._is_back:
            return PlacesBack(*told, self._extra(self._places), self._pair.later.is_finished)
        return Places(*told)

    def _numbers(self, places: list[Place]) -> tuple[int, ...]:
        is_listed = len(self._places) > 1
        return tuple(self._places.index(place) + 1 for place in places if is_listed)

    def _ghost(self, place: Place) -> Cells:
        return slid(self._board.bits, self._shape, place.shift, self.host.room)

    def _figure(self, place: Place) -> Figure:
        name = caption(self._places.index(place) + 1)
        core, room = self.host.core, self.host.room
        return Figure(core, caption=name, ghost=place.given, room=room, subject=core, slide=(0, 0))

    def _whole_figure(self, place: Place) -> Figure:
        """The figure with its extra square, which shows even if it lands off the grid."""
        shape, room = self._shape, self.host.room
        slide = rows_and_columns(self._board.bits, shape, place.shift, room)
        extra = shape & ~shifted(self._ghost(place) & room, -place.shift)
        return self._figure(place)._replace(ghost=shape, slide=slide, extra=extra)

    def _drawn(self, places: list[Place]) -> tuple[Cells, tuple[Figure, ...]]:
        """One place as a ghost on the grid. Several are figures, and so is one that leaves it."""
        if len(places) > 1:
            return 0, tuple(map(self._whole_figure, places))
        if (ghost := self._ghost(places[0])).bit_count() == self._shape.bit_count():
            return ghost, ()
        return ghost, (
            self._whole_figure(places[0])._replace(caption=Message("caption-over-the-edge")),
        )

    def _too_many(self, argument: Argument) -> TooMany:
        pair, host = self._pair, self.host
        by_extras = not self._is_back and pair.steps == 1 and pair.earlier.is_finished
        by_extras = by_extras and host.most.size == self._shape.bit_count() + 1
        most = 1 if by_extras else self._outlook.facts.at_most(argument, host, host.most.size)
        failing, figures = [place for place in self._places if place.is_too_large], []
        for place in failing:
            squares = self._board.least_joining(host.core, place.given, host.free)
            argument.seen |= squares
            squares &= ~place.given if by_extras else -1
            counted, surplus = counted_past(self._board.bits, host.core, squares, most)
            figures.append(self._figure(place)._replace(numbered=counted, broken=surplus))
        kind, numbers, one = TwoExtra if by_extras else TooMany, self._numbers(failing), figures[0]
        sizes = most, min(figure.numbered.bit_count() for figure in figures)
        if len(failing) == 1:
            return kind(host.core, one.ghost, one.numbered, one.broken, (), numbers, *sizes)
        # The block itself breaks the rule only if no place is left.
        broken = host.core if all_fail(self._places) else 0
        return kind(host.core, 0, 0, broken, tuple(figures), numbers, *sizes)
