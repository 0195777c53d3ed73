"""The generator: plant an answer, thin its clues, and recount from the printed grid."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic

from omino.engine.chance import Chance
from omino.engine.genre import Genre
from omino.engine.limit import Limit
from omino.engine.logic import grade_of
from omino.engine.planter import Planter
from omino.engine.proof import Status, prove
from omino.engine.puzzle import Filling, P
from omino.engine.technique import TIERS, Grade
from omino.engine.thinning import Thinning
from omino.errors import JudgesDisagreeError, OptionError
from omino.words import listed

# Raise this whenever a change alters what any code makes.
GENERATOR_VERSION = 1
LARGEST_SIDE = 100

# Effort is counted, never timed. Small grids get more tries: each is cheap and less likely to hit.
_MOST_TRIES = 400
_FEWEST_TRIES = 6
_CELLS_TRIED = 12_000
_MOST_COMPARED = 5
_CELLS_COMPARED = 500


@dataclass(frozen=True)
class Graded(Generic[P]):
    puzzle: P
    answer: Filling
    grade: Grade


def make(
    genre: Genre[P], planter: Planter[P], code: str, wanted: Grade | None, *, minimal: bool
) -> Graded[P]:
    """A puzzle of the wanted grade. With none, a medium one, or an easy one if that is all."""
    top = wanted or Grade.MEDIUM
    settings = ",".join(f"{name}={value}" for name, value in planter.settings.items())
    chance = Chance(f"{genre.name}/{planter.grid}/{top}/{settings}/{code}")
    thinning, grade = _best(genre, planter, chance, top, may_settle=wanted is None)
    if minimal:
        thinning.by_proof()
    return _recounted(genre, thinning.puzzle(), thinning.answer, None if minimal else grade)


def _best(
    genre: Genre[P], planter: Planter[P], chance: Chance, top: Grade, *, may_settle: bool
) -> tuple[Thinning[P], Grade]:
    """The first good puzzle of a grade, or else the best of a few."""
    compared = max(1, min(_MOST_COMPARED, _CELLS_COMPARED // planter.grid.area))
    found: dict[Grade, list[tuple[float, Thinning[P]]]] = {tier: [] for tier in TIERS}
    for thinning, grade, shortfall in _attempts(genre, planter, chance, top):
        found[grade].append((shortfall, thinning))
        if grade is top and (not shortfall or len(found[top]) >= compared):
            break
    for grade in (top, Grade.EASY) if may_settle else (top,):
        for _, thinning in sorted(found[grade], key=lambda attempt: attempt[0]):
            if thinning.to_the_last_clue(top) is grade:
                return thinning, grade
    reached = [tier for tier in TIERS if found[tier] and tier is not top]
    ways = [f"the difficulty {listed(reached, 'or')}"] if reached else []
    raise OptionError(
        f"found no {'' if may_settle else f'{top} '}{genre.name} of size {planter.grid}"
        f" with these options: try {listed([*ways, *planter.easing(), 'a larger size'], 'or')}"
    )


def _attempts(
    genre: Genre[P], planter: Planter[P], chance: Chance, top: Grade
) -> Iterator[tuple[Thinning[P], Grade, float]]:
    """Thinned puzzles, each with its grade and its shortfall."""
    for _ in range(max(_FEWEST_TRIES, min(_MOST_TRIES, _CELLS_TRIED // planter.grid.area))):
        if planted := planter.plant(chance):
            thinning = Thinning(genre, planted)
            grade = thinning.by_techniques(top)
            shortfall = planter.shortfall(thinning.puzzle(), planted.answer, top)
            if grade is not Grade.BEYOND and shortfall is not None:
                yield thinning, grade, shortfall


def _recounted(genre: Genre[P], puzzle: P, answer: Filling, grade: Grade | None) -> Graded[P]:
    """Ask all three judges again, from the printed clues alone and with no limit."""
    verdict = prove(genre, puzzle, Limit())
    board = genre.board(puzzle, puzzle.clues(), Limit())
    regraded = grade_of(board)
    if (
        verdict.status is not Status.UNIQUE
        or verdict.answers[0] != answer
        or not board.position().items() <= answer.items()
        or grade not in (None, regraded)
    ):
        raise JudgesDisagreeError(f"the proof and the techniques disagree on {puzzle.url}")
    return Graded(puzzle, answer, regraded)
