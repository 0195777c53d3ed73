"""A short search for the answers of one pocket, by guessing on rough boards."""

from collections.abc import Mapping

from omino.core.bitboard import Cells
from omino.genres.fillomino.generator.rough.board import RoughBoard


def answers(board: RoughBoard, pocket: Cells, most_guesses: int) -> tuple[list[RoughBoard], bool]:
    """Up to two boards with the pocket filled, and whether the search showed there are no more."""
    found: list[RoughBoard] = []
    untried: list[tuple[RoughBoard, Cells, int]] = []
    one: RoughBoard | None = board
    for _ in range(most_guesses):
        if one and not one.open & pocket:
            found.append(one)
            if len(found) > 1:
                break
        elif one and (fork := one.fork(pocket)):
            untried.append((one, *fork))
            one = one.after(*fork)
            continue
        if not untried:
            return found, True
        before, cell, number = untried.pop()
        one = before.after(cell, number, holds=False)
    return found, False


def another_answer(
    board: RoughBoard, cell: Cells, known: Mapping[int, Cells], most_guesses: int
) -> bool | None:
    """Whether an answer differs from a known one at a blank. None if that takes too long to tell.

    A second answer is usually much like the known one, so the guesses that agree with it go first.
    """
    pocket = board.pocket_of(cell)
    untried = [(board, cell, next(n for n, cells in known.items() if cells & cell), False)]
    for _ in range(most_guesses):
        if not untried:
            return False
        before, cell, number, holds = untried.pop()
        if not (one := before.after(cell, number, holds)):
            continue
        if not one.open & pocket:
            return True
        if fork := one.fork(pocket):
            agrees = bool(fork[0] & known.get(fork[1], 0))
            untried += [(one, *fork, not agrees), (one, *fork, agrees)]
    return None
