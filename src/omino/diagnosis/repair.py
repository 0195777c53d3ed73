"""Choosing a few more clues that leave a puzzle with one answer."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from typing import Generic

from omino.core.errors import JudgesDisagreeError
from omino.core.grid import Cell
from omino.core.limit import Limit, LimitReachedError, Sublimit
from omino.core.puzzle import Filling, P
from omino.diagnosis.ambiguity import Varying
from omino.prover.model import Model, Prover
from omino.prover.proof import Status, prove

_Clue = tuple[Cell, int]

# Each clue is chosen from about this many answers.
_SAMPLE = 12

_CELLS_PER_STEP = 50
_CHOOSING_STEPS = 400_000
_PRUNING_STEPS = 200_000
_PRUNING_STEPS_EACH = 40_000
_RECOUNT_STEPS = 500_000


@dataclass(frozen=True)
class Addition:
    """Clues that leave just this answer. If `minimal`, it is proved that each is needed."""

    clues: Filling
    answer: Filling
    minimal: bool


def clues_to_add(
    prover: Prover[P],
    puzzle: P,
    varying: Varying,
    known: Sequence[Filling],
    limit: Limit,
    *,
    choosing_steps: int = _CHOOSING_STEPS,
    pruning_steps: int = _PRUNING_STEPS,
    recount_steps: int = _RECOUNT_STEPS,
) -> Addition | None:
    """Clues that make a puzzle unique, or None at a limit. `known` holds two answers or more."""
    try:
        limit.check()
        search = _RepairSearch(prover, puzzle, varying, known)
        answer = search.choose(Sublimit(limit, choosing_steps))
    except LimitReachedError:
        return None
    minimal = search.prune(answer, Sublimit(limit, pruning_steps))
    repaired = puzzle.with_clues(puzzle.clues() | search.added)
    recount = prove(prover, repaired, Sublimit(limit, recount_steps))
    if recount.status is Status.UNKNOWN:
        return None
    if recount.answers != (answer,):
        raise JudgesDisagreeError(f"the clues that were added to {puzzle.url} fail their recount")
    return Addition(dict(sorted(search.added.items())), answer, minimal)


class _RepairSearch(Generic[P]):
    def __init__(
        self, prover: Prover[P], puzzle: P, varying: Varying, known: Sequence[Filling]
    ) -> None:
        self._prover = prover
        self._puzzle = puzzle
        self._known = list(known)
        self.added: dict[Cell, int] = {}
        # Filling in the cells that all answers share loses no answer, and shortens the search.
        self._shared = puzzle.clues()
        if varying.exact:
            steady = sorted(known[0].keys() - varying.cells)
            self._shared = {cell: known[0][cell] for cell in steady}
        self._open = [cell for cell in puzzle.cells() if cell not in self._shared]

    def choose(self, limit: Limit) -> Filling:
        """Add clues until one answer is left, and return it."""
        sample = self._known.copy()
        seen = self._tally(sample, limit)
        limit.spend(self._puzzle.grid.area)
        with closing(self._prover.model(self._puzzle, self._shared, limit)) as model:
            for answer in sample:
                model.forbid(answer)
            fresh = self._fresh_answers(model, limit)
            while True:
                sample += islice(fresh, max(0, _SAMPLE - len(sample)))
                if len(sample) == 1:
                    return sample[0]
                cell, value = self._rarest_clue(self._tally(sample, limit), seen)
                self.added[cell] = value
                sample = [answer for answer in sample if answer[cell] == value]

    def prune(self, answer: Filling, limit: Limit) -> bool:
        """Drop the clues that later ones made needless. Say whether every one was decided."""
        decided = True
        for cell in list(self.added):
            try:
                if not self._is_needed(cell, answer, Sublimit(limit, _PRUNING_STEPS_EACH)):
                    del self.added[cell]
            except LimitReachedError:
                decided = False
        return decided

    def _fresh_answers(self, model: Model, limit: Limit) -> Iterator[Filling]:
        """Answers that fit the clues added so far. One model serves, as building it is costly."""
        while (answer := model.answer()) is not None:
            limit.spend(len(answer))
            misfits = [cell for cell, value in self.added.items() if answer[cell] != value]
            for cell in misfits:
                model.require_difference(answer, [cell])
            if not misfits:
                model.forbid(answer)
                self._known.append(answer)
                yield answer

    def _tally(self, sample: list[Filling], limit: Limit) -> Counter[_Clue]:
        """How many of these answers each clue fits."""
        fits: Counter[_Clue] = Counter()
        for answer in sample:
            limit.spend(len(self._open) / _CELLS_PER_STEP)
            fits.update((cell, answer[cell]) for cell in self._open)
        return fits

    def _rarest_clue(self, fits: Counter[_Clue], seen: Counter[_Clue]) -> _Clue:
        """The clue that the fewest answers in `fits` have. A tie goes to the rarest in `seen`.

        Where two answers differ, at least one of the two values can be printed. So some clue
        always rules out an answer, and choosing never comes to a dead end.
        """
        printable = (clue for clue in fits if self._puzzle.can_hold_clue(*clue))
        return min(printable, key=lambda clue: (fits[clue], seen[clue], clue[1], clue[0]))

    def _is_needed(self, cell: Cell, answer: Filling, limit: Limit) -> bool:
        limit.spend(self._puzzle.grid.area)
        rest = {other: value for other, value in self.added.items() if other != cell}
        if any(rest.items() <= other.items() for other in self._known if other != answer):
            return True
        with closing(self._prover.model(self._puzzle, self._shared | rest, limit)) as model:
            model.require_difference(answer, [cell])
            return model.answer() is not None
