"""A short search for the answers of one pocket, by guessing on rough boards."""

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
