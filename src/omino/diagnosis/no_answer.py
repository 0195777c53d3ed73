"""What is wrong with a puzzle that has no answer: a conflict, and the slips that may explain it."""

from typing import NamedTuple

from omino.core.limit import Limit, Sublimit
from omino.core.puzzle import P
from omino.diagnosis.conflicts import Conflict, conflict_in
from omino.diagnosis.givens import Givens
from omino.diagnosis.typos import Typo, TypoSearch
from omino.prover.model import Prover

_STEPS = 600_000
# A grid of more cells than this gets more steps in proportion, as each solve costs more there.
_USUAL_AREA = 300
_SHARE_FOR_TYPOS = 0.8


class Faults(NamedTuple):
    conflict: Conflict
    typos: tuple[Typo, ...]
    has_tried_every_slip: bool
    is_late: bool

    @property
    def is_complete(self) -> bool:
        return self.conflict.minimal and self.has_tried_every_slip


def faults_in(
    prover: Prover[P], givens: Givens[P], puzzle: P, limit: Limit, steps: int = _STEPS
) -> Faults:
    """Typos are sought first, as they help a setter more and show where the conflict lies."""
    steps = steps * max(_USUAL_AREA, puzzle.grid.area) // _USUAL_AREA
    share = limit.share(_SHARE_FOR_TYPOS)
    search = TypoSearch(prover, givens, puzzle, Sublimit(share, steps))
    search.among_all_clues()
    was_late = share.is_late() and not search.is_complete
    conflict = conflict_in(prover, givens, puzzle, limit, steps, search.in_every_conflict)
    return Faults(conflict, search.typos(), search.is_complete, was_late or limit.is_late())
