"""The expert technique of every genre: assume, follow a few easier steps, and break a rule."""

from omino.bitboard import Cells
from omino.engine.logic import needed_for
from omino.engine.technique import Board, Deduction, Found, Grade, Quiet

# Anything longer is a search in disguise. The broken rule counts as a step.
MOST_STEPS = 8
# Steps that lead nowhere are not counted, but they are not followed for ever either.
_MOST_TRIED = 24


def what_if(board: Board, cell: Cells, top: Grade) -> Deduction | Quiet:
    """Refute a guess at this cell with techniques up to an easier tier."""
    # Each step holds in every answer that fits the guess. If they break a rule, there is none.
    watch = cell
    for guess, opposite in board.assumptions(cell):
        steps, watched = _refuting(board, guess, top, with_text=False)
        if steps:
            for step in steps:
                cell |= step.deduction.because
            return _refutation(board, guess, opposite, top, cell)
        watch |= watched
    return cell, board.frame.grow(watch)


def _refuting(
    board: Board, guess: Deduction, top: Grade, *, with_text: bool
) -> tuple[list[Found], Cells]:
    """The few steps from a guess to a broken rule, if there are such, and the cells looked at."""
    trial = board.copy()
    trial.watched = 0
    trial.apply(guess)
    steps: list[Found] = []
    while len(steps) < _MOST_TRIED and (found := trial.next_deduction(top)):
        step = found.with_text_fixed() if with_text else found
        trial.watched |= step.deduction.because
        if step.deduction.broken:
            needed = needed_for(step, steps)
            return needed if len(needed) <= MOST_STEPS else [], trial.watched
        steps.append(step)
        trial.apply(step.deduction)
    return [], trial.watched


def _refutation(
    board: Board, guess: Deduction, opposite: Deduction, top: Grade, because: Cells
) -> Deduction:
    def text() -> str:
        steps, _ = _refuting(board, guess, top, with_text=True)
        story = " ".join(
            f"({number}) " * (len(steps) > 1) + step.deduction.text()
            for number, step in enumerate(steps, 1)
        )
        return f"Suppose that {guess.text()}. {story} That cannot be, so {opposite.text()}."

    return Deduction(because, text, opposite.sets, opposite.rules_out)
