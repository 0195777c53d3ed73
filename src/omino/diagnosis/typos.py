"""A search for the single slips that make a puzzle unique once they are mended."""

from collections import Counter
from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import Generic, NamedTuple

from omino.core.grid import Cell
from omino.core.limit import Limit, LimitReachedError, Sublimit
from omino.core.puzzle import Filling, P, Puzzle
from omino.diagnosis.conflicts import in_patches
from omino.diagnosis.givens import Given, Givens
from omino.diagnosis.partners import LoneClue
from omino.diagnosis.slips import Slip, Slips
from omino.diagnosis.suspects import Suspects, quick_steps
from omino.languages.messages import Message, say
from omino.prover.model import Prover
from omino.prover.proof import Status, confirm, has_answer, prove

NO_TYPO = Message("typo-none")

_MOST = 5
# A slip is not worth naming beside one that is this many times as likely.
_FAR_LIKELIER = 200
_LONG_PROOF = 6
# Clues are searched in this order: the nearest to the trouble in full, then only the likeliest
# slips of those that are near, and then all the rest.
_NEAREST = 6
_NEAR = 60
# If narrowing refutes so few clues, or a grid this small, a full search of each is quick enough.
_FEW = 10
_SMALL_AREA = 200
# Once a typo is found among more such clues, the unlikely slips share this many short proofs.
_PROOFS_FOR_UNLIKELY_SLIPS = 2
# Several clues can be cleared by one test, which is wasted if any of them is at fault. A solve
# wastes more than narrowing does. So where the test needs a solve, it takes in one clue for every
# this many that have just been cleared in a row.
_STREAK_PER_SOLVED_CLUE = 3
_PARTNER_STEPS = 300_000


@dataclass(frozen=True)
class Typo:
    """`cell` holds `was` and should hold `now`, where None is a blank cell.

    A clue in the wrong cell leaves that cell blank and goes `to` its neighbour. `puzzle` is the
    mended puzzle, which is proved unique. For a mark too many, `was` and `now` are both None.
    """

    cell: Cell
    was: int | None
    now: int | None
    to: Cell | None
    text: str
    puzzle: Puzzle


class Unpartnered(NamedTuple):
    """The clues that spoil a symmetric pattern, and the slips that would explain them."""

    clues: tuple[LoneClue, ...]
    typos: tuple[Typo, ...]
    has_tried_every_slip: bool


def unpartnered_in(
    prover: Prover[P], givens: Givens[P], puzzle: P, limit: Limit, steps: int = _PARTNER_STEPS
) -> Unpartnered:
    """For a puzzle that has several answers."""
    search = TypoSearch(prover, givens, puzzle, Sublimit(limit, steps))
    lone = search.slips.symmetries.lone_clues()
    search.around(lone)
    return Unpartnered(tuple(lone), search.typos(), search.is_complete)


class TypoSearch(Generic[P]):
    """Keeps the likeliest slips so far, so a search that is cut short still has some to name."""

    def __init__(self, prover: Prover[P], givens: Givens[P], puzzle: P, limit: Limit) -> None:
        self._prover = prover
        self._givens = givens
        self._puzzle = puzzle
        self._limit = limit
        self._clues = puzzle.clues()
        self._quick_steps = quick_steps(puzzle)
        self._is_plain = False
        self._steps_after_a_find = _PARTNER_STEPS
        self._searched: set[Cell] = set()
        # Slips that are put off: the likelier values of known suspects, and all the others.
        self._hopeful: list[Slip] = []
        self._later: list[Slip] = []
        # Each slip whose proof reached its limit, with the steps that it had.
        self._undecided: dict[Slip, int] = {}
        self._decided: set[Slip] = set()
        self._best: list[tuple[float, Slip]] = []
        self._stray_marks: list[Typo] = []
        self.slips = Slips(givens, puzzle)
        self.is_complete = False
        # The clues that are in every conflict, each with an answer that fits all the others.
        self.in_every_conflict: dict[Cell, Filling] = {}

    def typos(self) -> tuple[Typo, ...]:
        slips = self.slips
        found = [Typo(*slip, slips.text(slip), slips.mended(slip)) for _, slip in self._best]
        # Marks have no odds. They come last, but one always has a place.
        return (*found[: _MOST - bool(self._stray_marks)], *self._stray_marks)[:_MOST]

    def among_marks(self, suspects: Iterable[Given], limit: Limit) -> None:
        """Find those of some givens that are marks, and whose erasing leaves one answer."""
        givens, puzzle = self._givens, self._puzzle
        for mark in filter(givens.is_mark, suspects):
            mended = givens.keeping(puzzle, [one for one in givens.erasable(puzzle) if one != mark])
            steps = _LONG_PROOF * self._quick_steps
            status = prove(self._prover, mended, Sublimit(limit, steps)).status
            self.is_complete &= status is not Status.UNKNOWN
            if status is Status.UNIQUE:
                text = say("typo-extra-mark", given=mark.text)
                self._stray_marks.append(Typo(mark.cells[0], None, None, None, text, mended))

    def among_clues(self, suspects: Suspects, steps_after_a_find: int) -> None:
        """Search a puzzle with no answer.

        A clue is *innocent* if the puzzle still has no answer once that clue is erased.
        """
        self._is_plain, self._quick_steps = suspects.is_plain, suspects.proof_steps
        self._steps_after_a_find = steps_after_a_find
        cells = [one.cells[0] for one in suspects.givens if self._is_clue(one)]
        near = cells if self._is_plain else cells[:_NEAR]
        with suppress(LimitReachedError):
            if (len(cells) > _FEW and self._puzzle.grid.area > _SMALL_AREA) or not self._is_plain:
                self._try_likeliest(near[:_NEAREST])
                self._search_in_full(near[:_NEAREST])
                self._try_likeliest(near[_NEAREST:])
                if self._is_plain:
                    # Narrowing refutes most wrong slips here, so an undecided one is promising.
                    self._try(list(self._undecided), _LONG_PROOF * self._quick_steps)
                if self._is_plain and self._best:
                    steps = _PROOFS_FOR_UNLIKELY_SLIPS * self._quick_steps
                    self._limit = Sublimit(self._limit, steps)
            self._search_in_full(near + in_patches(cells[len(near) :], lambda cell: cell))
            if not self._best:
                # These are far likelier than the rest, so they do not wait for their long proofs.
                self._try(list(self._undecided), _LONG_PROOF * self._quick_steps)
            self._finish(self._later)

    def around(self, lone: list[LoneClue]) -> None:
        """Search a puzzle with several answers, for a partner that is left out or out of place."""
        slips = []
        for clue in lone:
            slips += self.slips.values_for(clue.gap)
            slips += self.slips.moves_of(clue.cell) if clue.cell in self._clues else []
        with suppress(LimitReachedError):
            self._finish([slip for slip in slips if self.slips.symmetry_gain(slip) > 0])

    def _is_clue(self, given: Given) -> bool:
        is_in_a_cell = len(given.cells) == 1 and not self._givens.is_mark(given)
        return is_in_a_cell and given.cells[0] in self._clues

    def _try_likeliest(self, cells: list[Cell]) -> None:
        for cell in cells:
            if self._is_plain and self._are_innocent([cell]):
                self._searched.add(cell)
                continue
            self._try(self.slips.likeliest_for(cell), self._quick_steps)
            # Where one value mends the puzzle, another often does too.
            if any(slip.cell == cell for _, slip in self._best):
                self._search_in_full([cell])

    def _search_in_full(self, cells: list[Cell]) -> None:
        cells = [cell for cell in cells if cell not in self._searched]
        self._searched.update(cells)
        start = streak = 0
        while start < len(cells):
            # Innocent clues tend to lie together, so after several in a row the next few are
            # tested at once.
            run = max(1, streak if self._is_plain else streak // _STREAK_PER_SOLVED_CLUE)
            patch = cells[start : start + run]
            is_innocent = self._are_innocent(patch) if run > 1 else self._search_at(*patch)
            start += run if is_innocent or run == 1 else 0
            streak = streak + run if is_innocent else streak // 4 * (run > 1)
        self._try(self._hopeful, self._quick_steps)
        self._hopeful = []

    def _finish(self, slips: list[Slip]) -> None:
        """Give every slip a short proof, and only then give the undecided ones a long proof."""
        self._try(slips, self._quick_steps)
        hard, self._undecided = list(self._undecided), {}
        self._try(hard, _LONG_PROOF * self._quick_steps)
        self.is_complete = not self._undecided

    def _are_innocent(self, cells: list[Cell]) -> bool:
        self._limit.check()
        rest = {cell: self._clues[cell] for cell in sorted(self._clues.keys() - cells)}
        erased = self._puzzle.with_clues(rest)
        with suppress(LimitReachedError), self._limit.loan(self._quick_steps) as limit:
            if self._is_plain:
                return self._prover.is_plainly_broken(erased, limit)
            return not has_answer(self._prover, erased, rest, limit)
        return False

    def _search_at(self, cell: Cell) -> bool:
        """Try the values that seem right and put off other slips. Say if the clue is innocent."""
        self._limit.check()
        if self._is_plain and self._are_innocent([cell]):
            return True
        was = self._clues[cell]
        seen, has_all_values = self._answers_without(cell)
        if has_all_values and not seen:
            return True
        counts = Counter(answer[cell] for answer in seen)
        values = [
            Slip(cell, was, now)
            for now, count in counts.items()
            if count == 1 and self._puzzle.can_hold_clue(cell, now)
        ]
        if has_all_values:
            self._try(values, self._quick_steps)
        else:
            unseen = [slip for slip in self.slips.values_for(cell) if slip.now not in counts]
            likeliest = self.slips.likeliest_for(cell)
            easy = [slip for slip in unseen if slip in likeliest]
            self._hopeful += values + easy
            self._later += [slip for slip in unseen if slip not in easy]
        if len(seen) < 2:
            self._later.append(Slip(cell, was, None))
        has_all_answers = has_all_values and len(counts) == len(seen)
        for move in self.slips.moves_of(cell):
            fitting = sum(move.to is not None and answer[move.to] == was for answer in seen)
            if fitting == 1 or (fitting == 0 and not has_all_answers):
                self._later.append(move)
        return False

    def _answers_without(self, cell: Cell) -> tuple[list[Filling], bool]:
        """Up to two answers for each value of an erased clue, and whether no value is missing.

        One model serves for all the values, which costs far less than a proof for each.
        """
        erased = self.slips.mended(Slip(cell, self._clues[cell], None))
        clues = erased.clues()
        seen: list[Filling] = []
        with (
            suppress(LimitReachedError),
            self._limit.loan(self._quick_steps) as limit,
            closing(self._prover.model(erased, clues, limit)) as model,
        ):
            while (answer := model.answer()) is not None:
                if not seen:
                    confirm(self._prover, erased, clues, answer)
                    self.in_every_conflict[cell] = answer
                is_second = any(other[cell] == answer[cell] for other in seen)
                seen.append(answer)
                if is_second:
                    model.require_difference(answer, [cell])
                else:
                    model.forbid(answer)
            return seen, True
        return seen, False

    def _try(self, slips: list[Slip], steps: int) -> None:
        rated = []
        for slip in slips:
            self._limit.check()
            if slip not in self._decided and self._undecided.get(slip, 0) < steps:
                rated.append((self.slips.odds(slip), slip))
        for odds, slip in sorted(rated, key=lambda pair: -pair[0]):
            if self._is_worth_naming(odds) and (answer := self._only_answer(slip, steps)):
                if not self._best:
                    self._limit = Sublimit(self._limit, self._steps_after_a_find)
                self._best.append((odds * self.slips.odds_of_answer(slip, answer), slip))
                self._best.sort(key=lambda pair: -pair[0])
                self._best = [pair for pair in self._best[:_MOST] if self._is_near_best(pair[0])]

    def _is_worth_naming(self, odds: float) -> bool:
        return self._is_near_best(odds) and (len(self._best) < _MOST or odds > self._best[-1][0])

    def _is_near_best(self, odds: float) -> bool:
        return not self._best or odds * _FAR_LIKELIER >= self._best[0][0]

    def _only_answer(self, slip: Slip, steps: int) -> Filling | None:
        """The proof starts afresh from the mended puzzle, as it would be printed."""
        self._limit.check()
        mended = self.slips.mended(slip)
        with self._limit.loan(steps) as limit:
            verdict = prove(self._prover, mended, limit)
        if verdict.status is Status.UNKNOWN:
            self._undecided[slip] = steps
        else:
            self._decided.add(slip)
        if verdict.answers and slip.was is not None:
            self.in_every_conflict.setdefault(slip.cell, verdict.answers[0])
        return verdict.answers[0] if verdict.status is Status.UNIQUE else None
