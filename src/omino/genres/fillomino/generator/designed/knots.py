"""Knots: pockets where the rough board stalls, though they have just one answer.

A short search by trial and error finds them. Only the techniques can say how hard one is.
"""

from omino.core.bitboard import Cells
from omino.genres.fillomino.generator.rough.board import RoughBoard

_MOST_TRIES = 16

Props = tuple[tuple[Cells, int], ...]


def untied(board: RoughBoard, pocket: Cells) -> Props | None:
    """The numbers that get a board past a knot, and None if the pocket has no answer.

    There are no numbers if it has several answers, or if that takes too long to tell.
    """
    answers: list[RoughBoard] = []
    untried: list[tuple[RoughBoard, Cells, int]] = []
    one: RoughBoard | None = board
    for _ in range(_MOST_TRIES):
        if one and not one.open & pocket:
            if answers:
                return ()
            answers.append(one)
        elif one and (fork := one.fork(pocket)):
            untried.append((one, *fork))
            one = one.after(*fork)
            continue
        if not untried:
            return _props(board, pocket, answers[0]) if answers else None
        before, cell, number = untried.pop()
        one = before.after(cell, number, holds=False)
    return ()


def _props(board: RoughBoard, pocket: Cells, answer: RoughBoard) -> Props:
    props: Props = ()
    while board.open & pocket and (fork := board.fork(pocket)):
        cell = fork[0]
        props += ((cell, answer.number_at(cell)),)
        board = board.copy()
        board.fill(*props[-1])
        board.settle()
    return props
