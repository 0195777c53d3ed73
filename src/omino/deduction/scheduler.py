"""Which technique to try where next. It remembers where each has looked in vain."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple, Self

from omino.core.bitboard import Cells
from omino.core.grade import Grade
from omino.deduction.board import Board
from omino.deduction.deduction import BUDGETS, Deduction
from omino.deduction.pages import FEW_PAGES, is_short_enough, pages_of
from omino.deduction.reason import Assignment
from omino.deduction.technique import AnswerCells, Found, Quiet, Technique

Look = Callable[[Cells], Deduction | Quiet]

_MOST_COMPARED = 8


class Turn(NamedTuple):
    """A technique with the budget of one tier. Its rank is its place in the list of turns."""

    technique: Technique[Any]
    tier: Grade
    budget: float
    earlier: tuple[int, ...]
    """The ranks of the same technique's turns at easier tiers."""


class Scheduler:
    """Runs techniques on one board: all of them with one tier's budget before any with the next.

    If it is given an answer, it skips the tries that would contradict it. No sound try of that
    kind succeeds, so the steps are the same.
    """

    def __init__(
        self, board: Board, techniques: Sequence[Technique[Any]], answer: AnswerCells | None = None
    ) -> None:
        self.board = board
        self.answer = answer or {}
        self.watched = 0
        """The cells whose change could have altered what techniques found so far."""
        self.held_back = 0
        """Cells that a technique could have set, but for a reason that costs too much."""
        self.turns, self._turns_up_to = _turns(tuple(techniques), board.has_variants)
        self._is_supposing = False
        self._asleep = [0] * len(self.turns)
        self._hopeless = [0] * len(self.turns)
        """For each turn, the cells where it found nothing and a larger budget would not help."""
        self._past_budgets = 0
        """The cell of the latest what-if that no tier's budget allowed, if there has been one."""
        self._watches: list[list[Quiet]] = [[] for _ in self.turns]
        self._changes: list[Cells] = []
        self._changes_seen = [0] * len(self.turns)

    def next_deduction(self, top: Grade, depth: int = 2) -> Found | None:
        """The first deduction of the easiest turn that has one, up to a tier and a depth."""
        for rank in range(self._turns_up_to[top]):
            technique = self.turns[rank].technique
            if technique.depth > depth or not (untried := self._untried(rank)):
                continue
            if found := (self._ahead if technique.looks_ahead else self._first)(rank, untried):
                return found
        return None

    def cheapest_deduction(self, top: Grade, *, by_pages: bool = False) -> Found | None:
        """As `next_deduction`, but above `easy` it compares a few finds and takes the cheapest.

        With `by_pages` it takes the one with the fewest pages, also of `easy` finds and what-ifs.
        """

        def size(found: Found) -> tuple[int, float]:
            deduction = found.deduction
            return pages_of(deduction, self.board.bits) if by_pages else 1, deduction.cost

        best = self.next_deduction(top)
        if best is None or best.tier is Grade.BEYOND:
            return best
        is_good_enough = best.tier is Grade.EASY or best.technique.looks_ahead
        if is_good_enough and (
            not by_pages or size(best)[0] <= (1 if best.tier is Grade.EASY else FEW_PAGES)
        ):
            return best
        rank, least = self._rank_of(best), size(best)
        untried = self._untried(rank) & ~best.cell
        for _ in range(_MOST_COMPARED):
            if least <= (1, 1) or not untried or not (found := self._first(rank, untried)):
                break
            if (its_size := size(found)) < least:
                best, least = found, its_size
            untried &= ~found.cell & ~self._asleep[rank]
        return best

    def allows(self, deduction: Deduction, tier: Grade) -> bool:
        """Whether a step is easy and short enough for a tier.

        Under a supposition it is a stage, and its pages count towards those of the whole what-if.
        """
        return deduction.cost <= BUDGETS[tier] and (
            self._is_supposing or is_short_enough(deduction, tier, self.board.bits)
        )

    def pass_over(self, found: Found) -> None:
        """Do not offer this deduction again, until a cell that it rests on changes."""
        rank = self._rank_of(found)
        self._asleep[rank] |= found.cell
        self._watches[rank].append(Quiet(found.cell, found.deduction.because))

    def apply(self, deduction: Deduction) -> None:
        self.enter(deduction.sets, deduction.rules_out)

    def enter(self, sets: Sequence[Assignment], rules_out: Sequence[Assignment] = ()) -> None:
        self._changes.append(self.board.enter(sets, rules_out))

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.board = self.board.copy()
        twin._asleep = self._asleep.copy()
        twin._hopeless = self._hopeless.copy()
        twin._watches = [watches.copy() for watches in self._watches]
        twin._changes = self._changes.copy()
        twin._changes_seen = self._changes_seen.copy()
        return twin

    def supposing(self, guess: Deduction) -> Self:
        """A copy in which a guess has been made."""
        twin = self.copy()
        # The guess is not from the known answer, so what follows from it need not be either.
        twin.answer = {}
        twin.watched = 0
        twin._is_supposing = True
        twin.apply(guess)
        return twin

    def may_refute(self, guess: Deduction) -> bool:
        """Whether a guess is worth following. No sound steps refute one that an answer holds."""
        held = self.answer.get
        return (
            not self.answer
            or any(cells & ~held(value, 0) for cells, value in guess.sets)
            or any(cells & held(value, 0) for cells, value in guess.rules_out)
        )

    def _rank_of(self, found: Found) -> int:
        return next(
            rank
            for rank, turn in enumerate(self.turns)
            if turn.technique is found.technique and turn.tier is found.tier
        )

    def _look(self, turn: Turn) -> Look:
        technique = turn.technique
        if technique.guided_look and self.answer:
            return partial(technique.guided_look, self.answer, self.board, turn.budget)
        return partial(technique.look, self if technique.looks_ahead else self.board, turn.budget)

    def _untried(self, rank: int, among: Cells = -1) -> Cells:
        """The cells where a turn may have something new to find."""
        turn = self.turns[rank]
        for earlier in turn.earlier:
            among &= ~self._hopeless[earlier]
        if not (cells := turn.technique.where(self.board) & among):
            return 0
        if self._changes_seen[rank] < len(self._changes):
            self._wake(rank)
        return cells & ~self._asleep[rank]

    def _ahead(self, rank: int, untried: Cells) -> Found | None:
        """As `_first`, for a what-if.

        Once a solve has needed one past every budget its grade is settled, and proving before each
        further one that none is shorter would take most of the time. So the `expert` turn is left
        out, and the search goes on round the grid from where it last succeeded.
        """
        tier = self.turns[rank].tier
        if self._past_budgets and tier is Grade.EXPERT:
            return None
        if tier is not Grade.BEYOND:
            return self._first(rank, untried)
        onward = untried & -self._past_budgets
        if found := self._first(rank, onward) or self._first(rank, untried & ~onward):
            self._past_budgets = found.cell
        return found

    def _first(self, rank: int, untried: Cells) -> Found | None:
        """What a turn finds at the first of these cells where it finds anything."""
        turn = self.turns[rank]
        look, check = self._look(turn), self.board.limit.check
        asleep = hopeless = watched = 0
        result = None
        while untried:
            check()
            found = look(cell := untried & -untried)
            if isinstance(found, Deduction):
                if self.allows(found, turn.tier):
                    result = Found(turn.technique, turn.tier, cell, found)
                    break
                found = Quiet(cell, found.because, found.because)
            asleep |= found.cells
            untried &= ~asleep
            if found.at_any_cost:
                hopeless |= found.cells
            if found.watch:
                watched |= found.watch
                self.held_back |= found.held_back
                self._watches[rank].append(found)
        if asleep:
            self._asleep[rank] |= asleep
            self._hopeless[rank] |= hopeless
            self.watched |= asleep | watched
        return result

    def _wake(self, rank: int) -> None:
        seen, self._changes_seen[rank] = self._changes_seen[rank], len(self._changes)
        if not self._asleep[rank]:
            return
        changed = 0
        for cells in self._changes[seen:]:
            changed |= cells
        woken = self.board.bits.grow(changed)
        if watches := self._watches[rank]:
            self._watches[rank] = kept = []
            for quiet in watches:
                if quiet.watch & changed:
                    woken |= quiet.cells
                else:
                    kept.append(quiet)
        self._asleep[rank] &= ~woken
        self._hopeless[rank] &= ~woken


@lru_cache(maxsize=8)
def _turns(
    techniques: tuple[Technique[Any], ...], has_variants: bool
) -> tuple[list[Turn], dict[Grade, int]]:
    """Every turn in order, and how many there are up to each tier."""
    order = list(Grade)
    techniques = tuple(one for one in techniques if has_variants or not one.is_for_variants)
    turns: list[Turn] = []
    up_to = {}
    for place, tier in enumerate(order):
        for technique in techniques:
            last = technique.last_tier or technique.tier
            if order.index(technique.tier) <= place <= order.index(last):
                earlier = (rank for rank, turn in enumerate(turns) if turn.technique is technique)
                turns.append(Turn(technique, tier, BUDGETS[tier], tuple(earlier)))
        up_to[tier] = len(turns)
    return turns, up_to
