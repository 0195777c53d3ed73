"""Setting numbers forwards, as people do: one clue after another, with the best few boards kept."""

from bisect import insort
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from omino.core.bitboard import Cells, each
from omino.generator.randomness import Chance
from omino.genres.fillomino.generator.numbering.knots import Knot, Knots
from omino.genres.fillomino.generator.numbering.taste import Taste
from omino.genres.fillomino.generator.rough.board import BrokenError, Ground, RoughBoard
from omino.genres.fillomino.generator.rough.guessing import answers

_COST_OF_OPEN = 10
# An open cell costs more with each step that it lies from the clues that are still to come.
_COSTS_OF_DISTANCE = (10, 20, 20, 20)
_COST_OF_SPARE_CLUE = 12
_COST_OF_MISSING_CLUE = 200
_COST_OF_BROKEN_WISH = 200
_WORTH_OF_DISCOVERY = 22
# For each of a few cells that only a variant fills, and for a pocket that surely needs it.
_WORTH_OF_LEAD = 10
_MOST_LEAD = 8
_WORTH_OF_NEED = 400
_MOST_GUESSES = 12
_NOISE = 16
_SLACK = 20


class Setting(NamedTuple):
    """Some clues, as the latest of them and the setting before it, with what follows from them."""

    board: RoughBoard
    cells: Cells = 0
    """The cells of the pattern that have their numbers."""
    cost: int = 0
    cell: Cells = 0
    number: int = 0
    before: "Setting | None" = None
    knots: tuple[Knot, ...] = ()
    knotted: Cells = 0
    """The blanks of the knots."""
    examined: Cells = 0
    """The blanks of all the pockets that no clue is left to enter, knots or not."""
    plain: RoughBoard | None = None
    """What would follow without the variants, if the search is to make them count."""

    @property
    def open(self) -> Cells:
        """The blanks that nothing fills."""
        return self.board.open & ~self.knotted

    @property
    def worth(self) -> int:
        return sum(knot.worth for knot in self.knots)

    def history(self) -> Iterator["Setting"]:
        """Itself, and each earlier one that has a clue."""
        setting = self
        while setting.before:
            yield setting
            setting = setting.before


class Setter:
    def __init__(self, ground: Ground, pattern: Cells, taste: Taste, chance: Chance) -> None:
        self._ground, self._taste, self._chance = ground, taste, chance
        self.pattern = pattern
        """The cells that are to get a number."""
        self.knots: Knots | None = None
        """What finds the knots, if they are allowed."""
        self._has_two_answers: dict[tuple[Cells, ...], bool] = {}

    def best(
        self, start: Setting, cells: Sequence[Cells], later: Cells, width: int
    ) -> list[Setting]:
        """Ways to number some cells in turn, best first. The `later` ones will follow.

        A cell that takes no number is passed over.
        """
        ranked, unset = [start], later | sum(cells)
        below = self._chance.below
        for cell in cells:
            unset ^= cell
            longer = self._longer(ranked[:width], cell, unset, width)
            scored = [(score + below(_NOISE), at, one) for at, (score, one) in enumerate(longer)]
            ranked = [setting for _, _, setting in sorted(scored)] or ranked
        return ranked

    def _longer(
        self, settings: Sequence[Setting], cell: Cells, unset: Cells, width: int
    ) -> Iterator[tuple[int, Setting]]:
        """The settings with a number in one more cell, each after its score.

        The settings are much alike, so a number changes each one's score by about as much. It is
        not tried where its best change so far would leave it well outside the best `width`.
        """
        wish = self._taste.wishes.get(cell)
        changes: dict[int, int] = {}
        scores: list[int] = []
        for setting in settings:
            board = setting.board
            sure = wish if cell & board.open else board.number_at(cell)
            if sure and (after := self._tried(setting, cell, sure, unset)):
                yield self.score(after, unset), after
                continue
            before = self.score(setting, unset | cell)
            for number in self._taste.costs:
                is_known = len(scores) >= width and number in changes
                if is_known and before + changes[number] > scores[width - 1] + _SLACK:
                    continue
                if after := self._tried(setting, cell, number, unset):
                    insort(scores, score := self.score(after, unset))
                    changes[number] = min(changes.get(number, score), score - before)
                    yield score, after

    def without(self, setting: Setting, cells: Cells) -> Setting:
        """Go back to before the first of these cells was set, and enter the others again."""
        kept = []
        while setting.before and setting.cells & cells:
            if not setting.cell & cells:
                kept.append(setting)
            setting = setting.before
        for one in reversed(kept):
            setting = self._extended(setting, one.cell, one.number) or setting
        return setting

    def read_off(self, setting: Setting, holding: Mapping[int, Cells]) -> Setting:
        """Give the pattern the numbers of an answer."""
        for cell in each(self.pattern):
            number = next(number for number, cells in holding.items() if cells & cell)
            setting = self._extended(setting, cell, number) or setting
        return setting

    def _tried(self, setting: Setting, cell: Cells, number: int, unset: Cells) -> Setting | None:
        after = self._extended(setting, cell, number)
        return self._with_knots(after, unset) if after and self.knots else after

    def _extended(self, setting: Setting, cell: Cells, number: int) -> Setting | None:
        """With one more number. None if that breaks a rule or an option."""
        board, cells, cost, _, _, _, knots, knotted, examined, plain = setting
        taste = self._taste
        self._ground.work += 1
        cells |= cell
        cost += taste.costs.get(number, 0)
        if taste.wishes.get(cell, number) != number:
            cost += _COST_OF_BROKEN_WISH
        if not cell & board.open:
            cost += _COST_OF_SPARE_CLUE
        if not cell & board.holding.get(number, 0):
            after = cell & board.free_for(number) and board.after(cell, number)
            if not after or not self._suits(after, cells):
                return None
            board = after
        # A clue changes only its own pocket, which is closed only if the pattern has grown since.
        if cell & examined:
            knots, knotted, examined = (), 0, 0
        if plain and cell & plain.open:
            plain = plain.after(cell, number)
        return Setting(board, cells, cost, cell, number, setting, knots, knotted, examined, plain)

    def _with_knots(self, setting: Setting, unset: Cells) -> Setting | None:
        """With the knots among the pockets with no `unset` cell. None if one has no answer."""
        assert self.knots
        board, knots, knotted = setting.board, setting.knots, setting.knotted
        waiting = (unset | self.pattern & ~setting.cells) & board.open
        closed = board.open & ~setting.examined & ~board.pocket_of(waiting)
        if not closed:
            return setting
        for pocket in board.pockets(closed):
            try:
                knot = self.knots.at(board, pocket)
            except BrokenError:
                return None
            if knot and self._suits(knot.filled, -1):
                knots, knotted = (*knots, knot), knotted | pocket
        return setting._replace(knots=knots, knotted=knotted, examined=setting.examined | closed)

    def score(self, setting: Setting, unset: Cells) -> int:
        """Lower is better. The `unset` cells are those whose turn is yet to come."""
        board, grow = setting.board, self._ground.bits.grow
        blanks = board.open & ~setting.knotted
        score = (
            setting.cost
            + _COST_OF_OPEN * blanks.bit_count()
            + _COST_OF_MISSING_CLUE * (self.pattern & ~setting.cells & ~unset).bit_count()
        )
        if board.unclued and (cost := self._taste.unclued):
            # A 1 is a mere leftover. A larger region that no clue speaks of is a discovery.
            larger = board.unclued & ~board.holding.get(1, 0)
            score += cost * board.unclued.bit_count() - _WORTH_OF_DISCOVERY * larger.bit_count()
        if setting.knots:
            score -= setting.worth
        if setting.plain:
            score -= self._worth_of_variants(setting.plain, board, unset)
        near, count = unset & blanks, blanks.bit_count()
        for step in _COSTS_OF_DISTANCE:
            if near and near != blanks:
                near = grow(near) & blanks
            score += step * (count - near.bit_count())
        return score

    def _worth_of_variants(self, plain: RoughBoard, board: RoughBoard, unset: Cells) -> int:
        """Most if a pocket that no clue will enter has two answers without the variants."""
        if not (lead := plain.open & ~board.open):
            return 0
        waiting = plain.pocket_of(unset & plain.open)
        for pocket in plain.pockets(lead & ~waiting):
            if not pocket & board.open:
                around = plain.surroundings(pocket)
                key = (pocket, *(cells & around for cells in plain.holding.values()))
                if key not in self._has_two_answers:
                    self._has_two_answers[key] = len(answers(plain, pocket, _MOST_GUESSES)[0]) > 1
                if self._has_two_answers[key]:
                    return _WORTH_OF_NEED
        return _WORTH_OF_LEAD * min((lead & waiting).bit_count(), _MOST_LEAD)

    def _suits(self, board: RoughBoard, numbered: Cells) -> bool:
        taste = self._taste
        if taste.unclued is None and board.unclued:
            return False
        if board.holding.keys() <= taste.costs.keys():
            return True
        waiting = self.pattern & ~numbered
        return not any(
            number > taste.largest or (number not in taste.costs and cells & waiting)
            for number, cells in board.holding.items()
        )
