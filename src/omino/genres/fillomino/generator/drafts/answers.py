"""Choosing one of a draft's answers, in a way that no SAT solver's whim can change."""

from omino.core.bitboard import lowest
from omino.core.grade import Grade
from omino.core.limit import Limit, LimitReachedError, Sublimit
from omino.core.progress import report
from omino.core.puzzle import Filling
from omino.generator.randomness import Chance
from omino.genres.fillomino.generator.numbering.search import Search
from omino.genres.fillomino.generator.numbering.taste import Taste
from omino.genres.fillomino.generator.rough.board import Ground, RoughBoard
from omino.genres.fillomino.generator.rough.variant_board import rough_board
from omino.genres.fillomino.puzzle import Fillomino
from omino.languages.messages import Message
from omino.prover.model import Prover
from omino.prover.proof import any_answer

_WORK_PER_CELL = 300
_STEPS_PER_CELL = 30_000


def an_answer(
    prover: Prover[Fillomino], draft: Fillomino, taste: Taste, chance: Chance
) -> Filling | None:
    """The search finds one for a loose draft. A tight one needs the proof."""
    board = rough_board(Ground(draft, Grade.MEDIUM), draft.clues())
    board.settle()
    search = Search(draft, board.open, board.ground, taste, chance)
    setting = search.first(_WORK_PER_CELL * draft.grid.area)
    if not setting.board.open:
        return setting.board.position()
    try:
        return _by_verdicts(prover, draft, board, taste, chance)
    except LimitReachedError:
        return None


def _by_verdicts(
    prover: Prover[Fillomino], draft: Fillomino, board: RoughBoard, taste: Taste, chance: Chance
) -> Filling | None:
    """Give each open cell in turn the first number that leaves an answer.

    The answer that a solver happens to find only saves asking it again.
    """
    bits, limit = board.ground.bits, Sublimit(Limit(), _STEPS_PER_CELL * draft.grid.area)

    def witness(position: Filling) -> Filling | None:
        return any_answer(prover, draft, position, limit)

    if not (known := witness(board.position())):
        return None
    while board.open:
        report(Message("doing-choosing-answer"), 1 - board.open.bit_count() / draft.grid.area)
        cell, position = lowest(board.open), board.position()
        place = bits.first(cell)
        for number in dict.fromkeys(
            [*chance.shuffled(taste.costs), *range(1, draft.grid.area + 1)]
        ):
            if cell & board.free_for(number) and (
                found := known if known[place] == number else witness({**position, place: number})
            ):
                known = found
                board.fill(cell, number)
                board.settle()
                break
    return board.position()
