"""Making sure that the techniques can finish a layout if every possible clue is printed.

That is in doubt where an empty cell cannot be black: on an arrow, or opposite a square.
"""

from omino.core.bitboard import Cells, each
from omino.core.grade import Grade
from omino.core.limit import Limit
from omino.core.progress import report
from omino.generator.thinning.trial_scheduler import TrialScheduler
from omino.genres.evolomino.generator.answers.fitting import Fitting
from omino.genres.evolomino.generator.answers.layout import Layout
from omino.genres.evolomino.techniques import REASONER
from omino.languages.messages import Message

_ROUNDS = 12
_CELLS_PER_FURTHER_ROUND = 50


def unsettled(layout: Layout, top: Grade) -> Cells:
    """The cells that techniques up to a tier leave open, with every possible clue."""
    # An empty arrow cell beside a square is plainly empty, as a block meets one arrow cell only.
    if layout.partners.is_trivial and not layout.on_arrows & ~layout.bits.grow(layout.squares):
        return 0
    puzzle = layout.puzzle()
    board = REASONER.board(puzzle, puzzle.clues(), Limit())
    answer = layout.bits.by_value(layout.answer())
    TrialScheduler(board, REASONER.techniques, answer).derive(board.open, top)
    return board.open


def settle(fitting: Fitting, top: Grade) -> Cells:
    """Lay chains again where the techniques stall. Returns the cells where that did not help."""
    bits = fitting.layout.bits
    rounds = _ROUNDS + bits.grid.area // _CELLS_PER_FURTHER_ROUND
    for done in range(rounds):
        report(Message("doing-gaps"), done / rounds)
        if not (stuck := _trouble(fitting.layout, top)):
            return 0
        for part in bits.parts(bits.grow(bits.grow(stuck))):
            if leaks := fitting.layout.leaks(part):
                for leak in each(leaks):
                    fitting.stop_leaks(bits.flood(leak, bits.all, 2))
            else:
                fitting.shake(part & stuck)
    return _trouble(fitting.layout, top)


def _trouble(layout: Layout, top: Grade) -> Cells:
    return layout.lacking() or unsettled(layout, top)
