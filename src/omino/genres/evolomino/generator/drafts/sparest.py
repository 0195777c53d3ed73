"""An answer for a draft so tight that growing chains at random does not find one."""

from omino.core.limit import Limit, LimitReachedError, Sublimit
from omino.core.progress import report
from omino.core.puzzle import Filling
from omino.genres.evolomino.puzzle import EMPTY, SQUARE, Evolomino
from omino.languages.messages import Message
from omino.prover.model import Prover
from omino.prover.proof import any_answer

_STEPS = 1_000_000


def sparest_answer(prover: Prover[Evolomino], puzzle: Evolomino, effort: int) -> Filling | None:
    """The answer that leaves each cell in turn empty if it can. None if none is found in time.

    Only the solver's verdicts shape it, so every solver leads to the same one.
    """
    limit = Sublimit(Limit(), effort * _STEPS)
    position = puzzle.clues()
    try:
        if (answer := any_answer(prover, puzzle, position, limit)) is None:
            return None
        for done, cell in enumerate(puzzle.grid.cells()):
            report(Message("doing-finding-answer"), done / puzzle.grid.area)
            if answer[cell] == SQUARE and cell not in position:
                answer = any_answer(prover, puzzle, position | {cell: EMPTY}, limit) or answer
            position[cell] = answer[cell]
    except LimitReachedError:
        return None
    return answer
