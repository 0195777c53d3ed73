"""What is wrong with a puzzle that has no answer: a conflict, and what may explain it."""

from typing import NamedTuple

from omino.core.limit import Limit, Sublimit
from omino.core.puzzle import P
from omino.diagnosis.conflicts import Conflict, conflict_in
from omino.diagnosis.givens import Givens
from omino.diagnosis.relaxations import Relaxation, relaxations_of
from omino.diagnosis.suspects import suspects_in
from omino.diagnosis.typos import Typo, TypoSearch
from omino.prover.model import Prover

_STEPS = 600_000
# A grid of more cells than this gets more steps in proportion, as each solve costs more there.
_USUAL_AREA = 300
_SHARE_FOR_TYPOS = 0.8
_SHARE_FOR_VARIANTS = 0.2
# Once a typo is found, the search for others and that for the conflict get only these shares.
_SHARE_FOR_MORE_TYPOS = 0.25
_SHARE_FOR_CONFLICT_BESIDE_A_TYPO = 0.05
# Beside a typo, a conflict is left as it is if narrowing needs more givens than this.
_MOST_WORTH_SHRINKING = 60


class Faults(NamedTuple):
    conflict: Conflict
    typos: tuple[Typo, ...]
    has_tried_every_slip: bool
    is_late: bool
    relaxations: tuple[Relaxation, ...]
    has_tried_every_variant: bool

    @property
    def is_complete(self) -> bool:
        return self.conflict.minimal and self.has_tried_every_slip and self.has_tried_every_variant


def faults_in(
    prover: Prover[P], givens: Givens[P], puzzle: P, limit: Limit, steps: int = _STEPS
) -> Faults:
    """Typos are sought before the conflict, as they help a setter more and show where it lies."""
    steps = steps * max(_USUAL_AREA, puzzle.grid.area) // _USUAL_AREA
    share = limit.share(_SHARE_FOR_VARIANTS)
    relaxations, has_tried_all = relaxations_of(
        prover, givens, puzzle, share, int(steps * _SHARE_FOR_VARIANTS)
    )
    was_late = share.is_late() and not has_tried_all
    share = limit.share(_SHARE_FOR_TYPOS)
    suspects = suspects_in(prover, givens, puzzle, Sublimit(share, steps))
    search = TypoSearch(prover, givens, puzzle, Sublimit(share, steps))
    search.among_clues(suspects, int(steps * _SHARE_FOR_MORE_TYPOS))
    was_late |= share.is_late() and not search.is_complete
    if search.typos():
        is_hopeless = suspects.is_plain and len(suspects.givens) > _MOST_WORTH_SHRINKING
        steps = 0 if is_hopeless else int(steps * _SHARE_FOR_CONFLICT_BESIDE_A_TYPO)
    needed = search.in_every_conflict
    conflict = conflict_in(prover, givens, puzzle, limit, steps, needed, suspects.givens)
    # A mark whose erasing leaves an answer is in every conflict, so only this one's are tried.
    search.among_marks(conflict.givens, Sublimit(limit, steps))
    is_late = was_late or limit.is_late()
    return Faults(conflict, search.typos(), search.is_complete, is_late, relaxations, has_tried_all)
