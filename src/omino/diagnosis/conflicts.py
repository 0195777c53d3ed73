"""A search for a few entries, or a few of a puzzle's givens, that no answer fits together."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

from omino.core.grid import Cell, beside, connected
from omino.core.limit import Limit, LimitReachedError, Sublimit
from omino.core.puzzle import Filling, P, Puzzle
from omino.diagnosis.givens import Given, Givens
from omino.prover.model import Prover
from omino.prover.proof import has_answer

Suspect = TypeVar("Suspect")

# Few clues on a large grid can be far harder to solve than all of them, so each solve is limited.
_STEPS_EACH = 20_000
_STEPS_EACH_PER_CELL = 5
# If a conflict has more givens than this, a smaller one is sought around other centres.
_LARGE = 24
_MOST_CENTRES = 4
# A conflict past this size tells a person little. Those searches are costly there too, so they stop
# at the first that finds no smaller one.
_HOPELESS = 40
# To speed up a solve, the parts of a known answer that are more than `_CLEARANCE` steps from the
# conflict are filled in first. That is tried only if they cover this share of the grid.
_CLEARANCE = 2
_LEAST_FAR_SHARE = 0.15


@dataclass(frozen=True)
class Conflict:
    """Givens that no answer fits, whatever the other clues are.

    `puzzle` has these and no other clue, and has no answer. If `minimal`, it is proved to have
    one once any of them is erased.
    """

    givens: tuple[Given, ...]
    puzzle: Puzzle
    minimal: bool


def is_too_large_to_read(conflict: Conflict) -> bool:
    return len(conflict.givens) > _HOPELESS


def shrink_conflict(
    suspects: list[Suspect],
    still_conflict: Callable[[list[Suspect]], bool],
    first_share: float = 0.5,
) -> list[Suspect]:
    """Drop suspects from a conflict, the earliest first, until each one that is left is needed.

    If the limit comes first, those that are left still conflict, but some may be needless.
    The first try drops `first_share` of them, or at least one.
    """
    with suppress(LimitReachedError):
        start, run, successes = 0, max(1, int(len(suspects) * first_share)), 0
        while start < len(suspects):
            # Needless suspects tend to lie next to each other in the list. So more are dropped at
            # once after successes, and fewer after a failure.
            run = min(run, len(suspects) - start)
            rest = suspects[:start] + suspects[start + run :]
            if still_conflict(rest):
                suspects, successes = rest, successes + 1
                run *= 2 if successes > 1 else 1
            else:
                start += run == 1
                run, successes = max(1, run // 2), 0
    return suspects


def rough_conflict(
    prover: Prover[P], givens: Givens[P], puzzle: P, suspects: list[Given], limit: Limit
) -> list[Given] | None:
    """As few suspects as narrowing can refute, or None if it does not refute them all."""
    narrowing = _SubsetSolver(prover, givens, puzzle, limit)
    with suppress(LimitReachedError):
        if narrowing.plainly_conflict(suspects):
            return shrink_conflict(suspects, narrowing.plainly_conflict)
    return None


def conflict_in(
    prover: Prover[P],
    givens: Givens[P],
    puzzle: P,
    limit: Limit,
    steps: int,
    needed: Mapping[Cell, Filling] | None = None,
    rough: list[Given] | None = None,
) -> Conflict:
    """A small conflict in a puzzle that is proved to have no answer.

    `needed` has clues that are known to be in every conflict, each with an answer that fits all
    the other givens. The conflict is then sought around them. `rough` is a conflict that
    is already known.
    """
    needed = needed or {}
    suspects = givens.erasable(puzzle)
    core = [given for given in suspects if len(given.cells) == 1 and given.cells[0] in needed]
    # A mark may share the cell of a clue that is needed, and yet be needless.
    core = [given for given in core if not givens.is_mark(given)]
    narrowing = _SubsetSolver(prover, givens, puzzle, Sublimit(limit, steps // 2))
    if rough is None or len(rough) > _LARGE:
        suspects = _plain_conflict(core, suspects, rough or suspects, narrowing)
    else:
        suspects = rough
    sublimit = Sublimit(limit, steps)
    while True:
        subsets = _SubsetSolver(prover, givens, puzzle, sublimit)
        if needed:
            subsets.lean_on(next(iter(needed.values())), suspects)
        # In a conflict that is already small, most givens prove to be needed.
        first_share = 0.5 if len(suspects) > _LARGE else 0
        kept = _shrunk_towards(core, core, suspects, subsets.conflict, first_share)
        puzzle = givens.keeping(puzzle, kept)
        # Erasing some givens can make others erasable.
        if set(suspects := givens.erasable(puzzle)) == set(kept):
            unsure = [given for given in kept if given not in core]
            return Conflict(tuple(suspects), puzzle, subsets.show_needed(unsure, kept))


def _plain_conflict(
    core: list[Given], suspects: list[Given], best: list[Given], subsets: "_SubsetSolver[P]"
) -> list[Given]:
    """The fewest suspects that narrowing is found to refute, or else the `best` so far.

    A wrong clue may clash in several directions, so a large conflict is sought again from others.
    """
    with suppress(LimitReachedError):
        if subsets.plainly_conflict(best):
            best = _shrunk_towards(core, core, best, subsets.plainly_conflict)
            around = core if len(core) > 1 else [given for given in best if given not in core]
            for centre in around[:: len(around) // _MOST_CENTRES + 1]:
                if len(best) <= max(_LARGE, len(core)):
                    break
                other = _shrunk_towards([centre], core, suspects, subsets.plainly_conflict)
                if len(other) >= len(best) > _HOPELESS:
                    break
                best = min(best, other, key=len)
    return best


def _shrunk_towards(
    centre: list[Given],
    core: list[Given],
    suspects: list[Given],
    conflict: Callable[[list[Given]], bool],
    first_share: float = 0.5,
) -> list[Given]:
    """Keep the core and drop the farthest suspects first, so that those left lie together."""
    kept = set(core)
    others = farthest_first([one for one in suspects if one not in kept], list(map(_place, centre)))
    return core + shrink_conflict(others, lambda rest: conflict(core + rest), first_share)


def farthest_first(givens: list[Given], centre: list[Cell]) -> list[Given]:
    """With no centre, they are in patches."""

    def nearness(given: Given) -> int:
        row, col = _place(given)
        return -min(((row - at.row) ** 2 + (col - at.col) ** 2 for at in centre), default=0)

    return sorted(in_patches(givens, _place), key=nearness)


def in_patches(things: list[Suspect], place: Callable[[Suspect], Cell]) -> list[Suspect]:
    """Order things so that neighbours in the list lie close together on the grid.

    They are halved across their longer side, and each half is ordered in the same way.
    """
    if len(things) < 2:
        return things
    rows, cols = zip(*map(place, things), strict=True)
    way = 1 if max(rows) - min(rows) >= max(cols) - min(cols) else -1
    ordered = sorted(things, key=lambda thing: place(thing)[::way])
    half = len(ordered) // 2
    return in_patches(ordered[:half], place) + in_patches(ordered[half:], place)


def _place(given: Given) -> Cell:
    return given.cells[0] if given.cells else Cell(0, 0)


class _SubsetSolver(Generic[P]):
    """Solves a puzzle with some of its givens, and remembers the sets that have an answer."""

    def __init__(self, prover: Prover[P], givens: Givens[P], puzzle: P, limit: Limit) -> None:
        self._prover = prover
        self._givens = givens
        self._puzzle = puzzle
        self._limit = limit
        self._steps_each = _STEPS_EACH + _STEPS_EACH_PER_CELL * puzzle.grid.area
        self._solvable: list[frozenset[Given]] = []
        self._parts: list[Filling] = []
        self._far_cells: Filling = {}

    def lean_on(self, answer: Filling, conflict: list[Given]) -> None:
        """Look first for answers that are like this one, away from the conflict.

        That leaves far fewer cells open. To find none proves nothing, so the full search follows.
        """
        parts = connected(answer, lambda one, other: answer[one] == answer[other])
        self._parts = [{cell: answer[cell] for cell in part} for part in parts]
        self._keep_clear_of(conflict)

    def plainly_conflict(self, givens: list[Given]) -> bool:
        self._limit.check()
        part = self._givens.keeping(self._puzzle, givens)
        with suppress(LimitReachedError), self._limit.loan(self._steps_each) as limit:
            return self._prover.is_plainly_broken(part, limit)
        return False

    def conflict(self, givens: list[Given]) -> bool:
        """Whether it is proved that no answer fits these givens."""
        area = self._puzzle.grid.area
        self._limit.spend(area)
        kept = frozenset(givens)
        if any(kept <= solvable for solvable in self._solvable):
            return False
        part = self._givens.keeping(self._puzzle, kept)
        clues = part.clues()
        is_solvable = (
            len(self._far_cells) > area * _LEAST_FAR_SHARE
            and self._has_answer(part, {**self._far_cells, **clues})
        ) or self._has_answer(part, clues)
        if is_solvable:
            self._solvable.append(kept)
        elif is_solvable is not None:
            self._keep_clear_of(givens)
            return True
        return False

    def show_needed(self, some: list[Given], givens: list[Given]) -> bool:
        """Whether each of `some` is proved needed: the givens without it have an answer."""
        kept = frozenset(givens)
        lacking = {kept - solvable for solvable in self._solvable}
        return all(frozenset([given]) in lacking for given in some)

    def _has_answer(self, part: P, position: Filling) -> bool | None:
        with suppress(LimitReachedError), self._limit.loan(self._steps_each) as limit:
            return has_answer(self._prover, part, position, limit)
        return None

    def _keep_clear_of(self, conflict: list[Given]) -> None:
        near = {cell for given in conflict for cell in given.cells}
        for _ in range(_CLEARANCE):
            near.update([other for cell in near for other in beside(cell)])
        far = (part for part in self._parts if near.isdisjoint(part))
        self._far_cells = {cell: value for part in far for cell, value in part.items()}
